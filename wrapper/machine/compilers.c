#include "machine/compilers.h"

#include "machine/locate.h"
#include "os/os.h"

// Build trees of release 0.1.0 hold links that each have a note of their compiler.
static const char *note_of(const char *link) {
    return text_format("%s/../real/%s", path_parent(link), path_name(link));
}

const char *compilers_find_real(const char *program) {
    enum { NOTE_BYTES = 4096 };
    TextList passed = text_split(os_variable(COMPILERS_PASSED_VARIABLE), "\n");
    Buffer note = {0};
    if (path_name(program) != program && os_read_file(note_of(program), NOTE_BYTES, &note) == READ_DONE &&
        os_is_program(buffer_text(&note)) && !list_has(&passed, note.data))
        return note.data;
    return locate_real_program(path_name(program), &passed);
}
