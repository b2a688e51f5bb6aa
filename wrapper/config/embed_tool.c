// Run by the build: prints the C source of config/embedded.h's tables. Its arguments are all the program's sources.
#include "base/diag.h"
#include "base/text.h"
#include "config/tape.h"
#include "os/os.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char header_folder[] = "rules/include/";

static void print_array(Buffer *table, int number, const char *name, const Buffer *contents) {
    enum { PER_LINE = 32 };
    printf("static const unsigned char file%d[] = {", number);
    for (size_t i = 0; i < contents->size; i++)
        printf("%s%u,", i % PER_LINE ? "" : "\n", (unsigned char)contents->data[i]);
    puts("0};");
    buffer_format(table, "{\"%s\", (const char *)file%d, %zu},\n", name, number, contents->size);
}

// The rules go first, and so lie together: every call reads them, and few read the headers.
static bool print_table(const char *table_name, bool rules, int count, char **paths, uint64_t *hash) {
    Buffer table = {0};
    for (int i = 1; i < count; i++) {
        if (text_ends(paths[i], ".yaml") != rules)
            continue;
        Buffer contents = {0}, tape = {0};
        const char *error = text_format("cannot read %s", paths[i]);
        if (os_read_file(paths[i], YAML_FILE_BYTES, &contents) != READ_DONE ||
            (rules && !tape_from_yaml(paths[i], buffer_text(&contents), contents.size, &tape, &error))) {
            diag_say("%s", error);
            return false;
        }
        *hash = text_hash(text_hash(*hash, paths[i], strlen(paths[i])), contents.data, contents.size);
        if (rules)
            print_array(&table, i, paths[i], &tape);
        else if (text_starts(paths[i], header_folder))
            print_array(&table, i, paths[i] + strlen(header_folder), &contents);
    }
    printf("const EmbeddedFile %s[] = {\n%s{0}};\n", table_name, buffer_text(&table));
    return true;
}

int main(int argc, char **argv) {
    uint64_t hash = 0;
    puts("#include \"config/embedded.h\"");
    if (!print_table("embedded_rules", true, argc, argv, &hash) ||
        !print_table("embedded_headers", false, argc, argv, &hash))
        return 1;
    printf("const char embedded_build_id[] = \"%016" PRIx64 "\";\n", hash);
    return fflush(stdout) != 0;
}
