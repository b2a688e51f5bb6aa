// Stands in for the preprocessor of MSVC 19.39, which is all of it that the real nvcc.exe needs for a cubin. It answers
// nvcc's question about the compiler, and passes a source on as it is, without the toolkit's headers.
#include <stdio.h>
#include <string.h>

enum { LINE = 1 << 15 };

// nvcc names the source last in its response file, between quotes. The file is shown, for the tests to read.
static const char *source_in(const char *response_file) {
    static char line[LINE];
    FILE *file = fopen(response_file, "r");
    if (!file || !fgets(line, LINE, file) || fclose(file) != 0)
        return response_file;
    fputs(line, stderr);
    *strrchr(line, '"') = '\0';
    return strrchr(line, '"') + 1;
}

int main(int argc, char **argv) {
    if (argv[argc - 1][0] != '@')
        return puts("__NV_CPLUSPLUS 199711L\n__NV_MSC_VER 1939\n__NV_MSVC_LANG 201402L\n__NV_MSC_FULL_VER 193933523") <
               0;
    const char *source = source_in(argv[argc - 1] + 1);
    FILE *file = fopen(source, "r");
    if (!file) {
        fprintf(stderr, "c1xx: fatal error C1083: Cannot open source file: '%s'\n", source);
        return 2;
    }
    for (int byte; (byte = getc(file)) != EOF;)
        putchar(byte);
    return fclose(file) != 0;
}
