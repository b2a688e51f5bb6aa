// Stands in for nvcc.exe 13.0. Like the real one, it sees its arguments and opens its files through the ANSI code page.
// It writes what it got to received.* in the folder MOCK_RECORDS, and "compiles" by joining a source and its headers.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { TEXT = 4096, MOST_FOLDERS = 64, LINGER_MS = 120000, CLEANUP_MS = 300 };

static const char *folders[MOST_FOLDERS], *source, *output;
static int folder_count;
static bool relocatable;

static _Noreturn void fail(const char *format, const char *detail) {
    fprintf(stderr, format, detail);
    // nvcc's own faults end it with 1, and those of cl.exe with 2.
    exit(strstr(format, "nvcc fatal") ? 1 : 2);
}

static FILE *open_in(const char *folder, const char *name, const char *mode) {
    char path[2 * TEXT];
    snprintf(path, sizeof path, "%s\\%s", folder ? folder : "", name);
    return fopen(path, mode);
}

static void record(const char *name, const char *text) {
    FILE *file = open_in(getenv("MOCK_RECORDS"), name, "ab");
    fprintf(file, "%s\n", text);
    fclose(file);
}

static void record_call(int argc, char **argv) {
    const char *const names[] = {"received.arguments", "received.line", "received.temp"};
    for (int i = 0; i < 3; i++)
        fclose(open_in(getenv("MOCK_RECORDS"), names[i], "wb"));
    for (int i = 1; i < argc; i++)
        record(names[0], argv[i]);
    record(names[1], GetCommandLineA());
    record(names[2], getenv("TEMP") ? getenv("TEMP") : "");
}

static void read_arguments(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i], *dot = strrchr(word, '.');
        if (strstr(word, "compute_52"))
            fail("nvcc fatal   : Unsupported gpu architecture '%s'\n", "compute_52");
        relocatable |= !strcmp(word, "-rdc=true");
        if (!strcmp(word, "-o") && i + 1 < argc)
            output = argv[++i];
        else if (!strncmp(word, "-I", 2) && folder_count < MOST_FOLDERS)
            folders[folder_count++] = word[2] ? word + 2 : argv[++i];
        else if (word[0] != '-' && dot && !strcmp(dot, ".cu"))
            source = word;
    }
}

static void copy_lines(FILE *from, FILE *to, const char *own_folder) {
    for (char line[TEXT], name[TEXT]; fgets(line, TEXT, from);) {
        if (!relocatable && strstr(line, "__global__") && strstr(line, "<<<"))
            fail("%s(1): error: kernel launch from __device__ or __global__ functions requires separate compilation "
                 "mode\n",
                 source);
        if (sscanf(line, "#include \"%255[^\"]", name) != 1) {
            fputs(line, to);
            continue;
        }
        FILE *header = open_in(own_folder, name, "rb");
        for (int i = 0; !header && i < folder_count; i++)
            header = open_in(folders[i], name, "rb");
        if (!header)
            fail("fatal error C1083: Cannot open include file: '%s'\n", name);
        copy_lines(header, to, own_folder);
    }
    fclose(from);
}

static void compile(void) {
    char full[TEXT], object[TEXT], *name = NULL;
    FILE *generated = open_in(getenv("TEMP"), "tmpxft_mock.c", "wb");
    if (!generated)
        fail("nvcc fatal   : Could not open output file '%s/tmpxft_mock'\n", getenv("TEMP"));
    fclose(generated);
    // The real one, too, hands its tools the source's full path.
    GetFullPathNameA(source, TEXT, full, &name);
    FILE *from = fopen(getenv("MOCK_KEEPS_RELATIVE") ? source : full, "rb");
    if (!from)
        fail("c1xx: fatal error C1083: Cannot open source file: '%s'\n", full);
    snprintf(object, TEXT, "%.*s.obj", (int)(strlen(name) - strlen(".cu")), name);
    FILE *to = fopen(output ? output : object, "wb");
    if (!to)
        fail("fatal error C1083: Cannot open compiler generated file: '%s'\n", output ? output : object);
    name[-1] = '\0';
    copy_lines(from, to, full);
    fclose(to);
}

// Starts a copy that only sleeps, and records its id.
static void leave_child(void) {
    char line[TEXT];
    PROCESS_INFORMATION child;
    snprintf(line, TEXT, "\"%s\" --sleep", getenv("MOCK_LEAVES"));
    if (!CreateProcessA(NULL, line, NULL, NULL, FALSE, 0, NULL, NULL, &(STARTUPINFOA){.cb = sizeof(STARTUPINFOA)},
                        &child))
        fail("cannot start %s\n", line);
    snprintf(line, TEXT, "%lu", child.dwProcessId);
    record("received.child", line);
}

// Slowly, so that a shim that did not wait would end first. Wine's own handler would exit with 0.
static BOOL WINAPI end_after_cleanup(DWORD event) {
    (void)event;
    Sleep(CLEANUP_MS);
    record("received.cleanup", "done");
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

int main(int argc, char **argv) {
    const char *first = argc > 1 ? argv[1] : "";
    if (!strcmp(first, "--version"))
        return puts("Cuda compilation tools, release 13.0, V13.0.0") < 0;
    if (!strcmp(first, "--help"))
        return puts("--gpu-architecture <arch> (-arch)\n        Allowed values for this option:  'compute_75',"
                    "'compute_86','compute_90','sm_75','sm_86','sm_90'.") < 0;
    if (!strcmp(first, "--sleep")) {
        Sleep(LINGER_MS);
        return 0;
    }
    SetConsoleCtrlHandler(end_after_cleanup, TRUE);
    record_call(argc, argv);
    if (getenv("MOCK_LEAVES"))
        leave_child();
    if (getenv("MOCK_HANGS"))
        Sleep(LINGER_MS);
    if (getenv("MOCK_SAYS"))
        puts(getenv("MOCK_SAYS"));
    if (getenv("MOCK_STATUS"))
        return (int)strtoul(getenv("MOCK_STATUS"), NULL, 0);
    read_arguments(argc, argv);
    if (source)
        compile();
    return 0;
}
