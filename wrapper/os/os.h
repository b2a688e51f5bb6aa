// Everything that the program asks of the operating system. posix_*.c and windows_*.c each implement all of it.
// Paths are bytes on POSIX and UTF-8 on Windows. Nothing here prints.
#ifndef OS_OS_H
#define OS_OS_H

#include "base/buffer.h"
#include "base/path.h"
#include "base/text.h"

#include <stdbool.h>
#include <stdint.h>

#ifdef _WIN32
#define OS_PROGRAM_SUFFIX ".exe"
#define OS_OBJECT_SUFFIX ".obj"
#define OS_PATH_LIST_SEPARATOR ";"
#define OS_USUAL_TOOLKIT_PLACES "Program Files\\NVIDIA GPU Computing Toolkit\\CUDA"
#else
#define OS_PROGRAM_SUFFIX ""
#define OS_OBJECT_SUFFIX ".o"
#define OS_PATH_LIST_SEPARATOR ":"
#define OS_USUAL_TOOLKIT_PLACES "/usr/local/cuda*, /opt/cuda* and /usr/lib/nvidia-cuda-toolkit"
#endif

// --- Files ---

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } FileKind;

typedef struct {
    FileKind kind;
    uint64_t size;
    int64_t modified; // nanoseconds
    uint64_t device, inode;
    bool trusted; // owned by this user or the administrator
} FileInfo;

// Follows links.
FileInfo os_file_info(const char *path);
bool os_is_program(const char *path);
bool os_is_link(const char *path);
bool os_can_read(const char *path);
bool os_can_write_in(const char *folder);

// Absolute, with links resolved; NULL if there is no such file.
const char *os_real_path(const char *path);

// The names in a folder, sorted; none if it cannot be read.
TextList os_list_folder(const char *folder);

typedef enum { READ_DONE, READ_FAILED, READ_TOO_LARGE } ReadStatus;

// Appends a regular file to `contents`; of one that is too large, its first `limit` bytes. Never opens a device or a
// FIFO for reading.
ReadStatus os_read_file(const char *path, size_t limit, Buffer *contents);

// A regular file's bytes, valid until os_unmap_file; NULL if it is empty or cannot be read.
const char *os_map_file(const char *path, size_t *size);
void os_unmap_file(const char *bytes, size_t size);

// Replaces the file, or a link in its place, in one step: readers see the old contents or all of the new.
bool os_write_file(const char *path, const void *bytes, size_t size, bool executable);

// For a file that nobody else sees yet, or a device. The path must not be a link into someone else's files.
bool os_write_file_in_place(const char *path, const void *bytes, size_t size);

// One write, so that lines from parallel calls stay whole.
bool os_append_file(const char *path, const void *bytes, size_t size);
bool os_set_modified(const char *path, int64_t modified);
bool os_make_folders(const char *path);
bool os_make_link(const char *target, const char *path);

// A new folder, named `prefix` and some random characters, that only this user can write. NULL on failure.
const char *os_make_unique_folder(const char *prefix);

// Moves the folder `fresh` to `path` in one step, and removes what was there.
bool os_replace_folder(const char *fresh, const char *path);

// Removes a file or a whole folder. Links are removed, not followed.
void os_remove(const char *path);

// Waits for a lock that ends with os_unlock or with the process. Negative if there is none to be had.
intptr_t os_lock(const char *path);
void os_unlock(intptr_t lock);

// Between a call with true and one with false, Ctrl-C and termination requests wait. Pairs may nest.
void os_hold_interruptions(bool hold);

// Why the last of these calls failed.
const char *os_last_error(void);

// --- Text ---

// Encodings go by their Windows numbers, such as 936 for GBK.
enum {
    CODE_PAGE_UTF16_LE = 1200,
    CODE_PAGE_UTF16_BE = 1201,
    CODE_PAGE_EUC_JP = 20932,
    CODE_PAGE_LATIN_1 = 28591,
    CODE_PAGE_GB18030 = 54936,
    CODE_PAGE_UTF8 = 65001,
};

// Appends the bytes as UTF-8. False, and nothing appended, if they are not valid in that encoding.
bool os_decode(int code_page, const char *bytes, size_t size, Buffer *utf8);

// --- The process and its surroundings ---

// Prepares the standard streams, and gives the program's arguments.
TextList os_start(int argc, char **argv);

// NULL if the variable is unset.
const char *os_variable(const char *name);

// NULL unsets it.
void os_set_variable(const char *name, const char *value);
const char *os_working_folder(void);

// This program's file, with links resolved.
const char *os_own_path(void);

// A name by which this program can be read and run, even after its file was replaced.
const char *os_own_image(void);

typedef enum { FOLDER_DATA, FOLDER_CACHE, FOLDER_CONFIG, FOLDER_SYSTEM_CONFIG } UserFolder;

// The shim's own folder of that kind, which may not exist yet. NULL if there is no home.
const char *os_user_folder(UserFolder kind);

// A lasting folder in the temporary directory that only this user can write; made if need be. NULL on failure.
const char *os_private_folder(void);

// A temporary directory that nvcc can use: the user's if it can, else another.
const char *os_temporary_folder(void);

// If nvcc cannot use the user's temporary directory: the NAME=value settings that give it os_temporary_folder.
TextList os_temporary_folder_repair(void);

// Where toolkits are usually installed, best first: the roots that exist.
TextList os_usual_toolkit_roots(void);

// Cheap signs that change with the driver, the GPUs, or which of them this process may see.
const char *os_driver_signs(void);

// One word of the command lines that nvcc gives to the system's shell.
const char *os_quote_for_nvcc(const char *word);

// --- Names as nvcc sees them: on Windows, through the ANSI code page ---

typedef struct {
    int number; // 0 where programs take names as bytes
    bool double_byte;
} CodePage;

CodePage os_code_page(void);
bool os_fits_code_page(const char *text);

// The 8.3 form of an existing path; NULL unless that is all ASCII.
const char *os_short_path(const char *path);

// Absolute, with links left as they are. The file need not exist.
const char *os_full_path(const char *path);
bool os_set_working_folder(const char *folder);

// Replaces what is at `to`.
bool os_move_file(const char *from, const char *to);

#ifdef _WIN32
// Shows UTF-8 text whatever the console's code page. False if standard error is not a console.
bool os_write_to_console(const char *text);
#else
#define os_write_to_console(text) false
#endif

// --- Other processes ---

typedef struct {
    const char *program;  // a path, or a name to look up on PATH; NULL means the first argument
    TextList arguments;   // with the program's own name first
    TextList environment; // changes: NAME=value sets, NAME alone unsets
    bool capture;         // collect its output instead of sharing ours
    bool as_if_direct;    // with `capture`: a terminal stays one, and streams that go to one place arrive in `err`, in
                          // order
    bool shares_stdout;   // with that: stdout is collected only if it goes to that one place
    bool no_input;
    const char *input;       // a file for its standard input, or NULL
    int time_limit_ms;       // 0 for none
    const TextList *stop_at; // with `capture`: its helpers are ended once an #error holds one of these patterns
} Process;

enum { OS_CANNOT_START = 127 };

typedef struct {
    int status; // as a shell reports it: 127 if it could not start, 128 + n after signal n
    int signal; // the signal that ended it, or 0
    bool timed_out;
    bool stopped; // by `stop_at`
    Buffer out, err;
} Outcome;

// Runs it and waits. Ctrl-C and termination requests are passed on to it, and noted for os_interrupted.
Outcome os_run(const Process *process);

// Becomes that process, or behaves as if. Returns only if it could not start.
void os_exec(const Process *process);

// Whether this program was asked to stop. os_run then starts nothing more.
bool os_interrupted(void);

// Ends this program the way that the other one ended, or by the signal that interrupted it.
_Noreturn void os_exit_like(const Outcome *outcome);

#endif
