// A name here is any bytes, and every program sees the same ones.
#include "os/os.h"

#include "base/path.h"

#include <stdio.h>
#include <unistd.h>

CodePage os_code_page(void) {
    return (CodePage){0};
}

bool os_fits_code_page(const char *text) {
    (void)text;
    return true;
}

const char *os_short_path(const char *path) {
    (void)path;
    return NULL;
}

const char *os_full_path(const char *path) {
    return path_join(os_working_folder(), path);
}

bool os_set_working_folder(const char *folder) {
    return chdir(folder) == 0;
}

bool os_move_file(const char *from, const char *to) {
    return rename(from, to) == 0;
}
