// What the fuzz targets share. Nothing that an input names reaches the real disk, and no process is started.
#ifndef FUZZ_H
#define FUZZ_H

#include "observe/facts.h"

#include <stdlib.h>

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))

// `bytes` ends exactly at `size`; `text` is a copy with a NUL after it.
typedef struct {
    const char *bytes, *text;
    size_t size;
} Input;

void fuzz_command(const Input *input);
void fuzz_options(const Input *input);
void fuzz_scanner(const Input *input);
void fuzz_preprocessed(const Input *input);
void fuzz_help(const Input *input);
void fuzz_cache(const Input *input);
void fuzz_rules(const Input *input);
void fuzz_output(const Input *input);
void fuzz_journal(const Input *input);
void fuzz_objects(const Input *input);
void fuzz_forwarders(const Input *input);
void fuzz_ptx(const Input *input);
void fuzz_messages(const Input *input);

_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

// A made-up machine with the built-in rules. `choice` picks its toolkit, GPUs and driver.
Facts fuzz_machine(uint64_t choice);

// The same with other rules and settings.
Facts fuzz_machine_with(Config *config, uint64_t choice);

// Parses, scans and plans, answering what the plan asks for.
Plan fuzz_plan(Facts *facts, const Tool *tool, const CommandLine *line);
Plan fuzz_plan_words(Facts *facts, const char *words);

// Keeps what has been allocated so far; and frees all that came after.
void fuzz_keep_memory(void);
void fuzz_release_memory(void);

// The files that the program sees; those named stdout and stderr are what any process prints. Those of fuzz_split_files
// are the pieces of the input between form feeds.
void fuzz_clear_files(void);
void fuzz_put_file(const char *name, const char *bytes, size_t size);
void fuzz_split_files(const Input *input, TextList names);

// The name of the file that was written last.
const char *fuzz_last_file(void);

#endif
