#include "runner/summary.h"

#include "facts/gpus.h"
#include "os/diag.h"
#include "runner/advice.h"
#include "runner/digest.h"

#include <stdlib.h>
#include <string.h>

// These keep the whole within one screen.
enum { MOST_REPAIRS = 10, MOST_WARNINGS = 3, LONGEST_CAUSE = 200 };

static int commonest_first(const void *a, const void *b) {
    const Tally *first = a, *second = b;
    return first->count != second->count ? (first->count < second->count ? 1 : -1) : strcmp(first->id, second->id);
}

static void say_repairs(Tallies *repairs) {
    Buffer lines = {0};
    qsort(repairs->items, repairs->count, sizeof *repairs->items, commonest_first);
    for (size_t i = 0; i < repairs->count; i++) {
        const Tally *repair = &repairs->items[i];
        if (i < MOST_REPAIRS)
            buffer_format(&lines, "\n  %s (%zu): %s", repair->id, repair->count, repair->text);
        else
            buffer_format(&lines, "%s%s (%zu)", i == MOST_REPAIRS ? "\n  and " : ", ", repair->id, repair->count);
    }
    diag_say("repairs in this build:%s", lines.data);
}

static void say_warnings(const Tallies *warnings) {
    Buffer lines = {0};
    for (size_t i = 0; i < warnings->count; i++) {
        const Tally *warning = &warnings->items[i];
        if (i >= MOST_WARNINGS)
            buffer_format(&lines, "%s%s", i == MOST_WARNINGS ? "\n  and see above for " : ", ",
                          warning->id ? warning->id : "");
        else
            buffer_format(&lines, "\n  %s%s", warning->text,
                          warning->count > 1 ? text_format(" (and %zu more)", warning->count - 1) : "");
    }
    diag_say("these may change results:%s", lines.data);
}

static void suggest_local_targets(const Config *config, const Digest *digest) {
    enum { FEWEST_COMPILES = 5, LEAST_GAIN = 3 };
    if (config->local_targets || digest->cuda_compiles < FEWEST_COMPILES ||
        digest->targets < LEAST_GAIN * digest->cuda_compiles)
        return;
    size_t gpus = gpus_find(config).kinds.count, targets = digest->targets / digest->cuda_compiles;
    if (gpus && targets >= LEAST_GAIN * gpus)
        diag_say("each CUDA file was built for about %zu targets. NVCC_SHIM_TARGETS=local builds for the GPUs here "
                 "alone, and faster",
                 targets);
}

// Where the shim has changed nothing and knows no better, the compiler's own words are the last.
static void say_cause(const Digest *digest) {
    if (digest->cause && (digest->hint || digest->repairs.count))
        diag_say("first cause of the failure: %.*s\n  next: %s", LONGEST_CAUSE, digest->cause,
                 digest->hint ? digest->hint
                              : "no rule mends this. nvcc-shim explain -- COMMAND shows what a command gets");
}

// `failure` is the output of a build that failed, or NULL.
static void advise_on_reach(const Build *build, const Digest *digest, const char *failure, bool explained) {
    // A makefile that finds no toolkit may go on to build for the CPU alone.
    if (!failure && !digest->nvcc_calls && digest->host_calls)
        advise_on_missing_toolkit(build, "");
    if (!failure || digest->hint || advise_on_missing_toolkit(build, failure) || digest->failures ||
        advise_on_uncaught_compiler(build, failure))
        return;
    if (!digest->nvcc_calls && !explained && !strstr(failure, "nvcc-shim: cannot run"))
        diag_say("the build failed and never called the shim's nvcc");
}

void summary_print(const Build *build, const Outcome *outcome, const char *output) {
    const Config *config = &build->setup.config;
    size_t size = 0;
    const char *journal = build->journal ? os_map_file(build->journal, &size) : NULL;
    Digest digest = digest_read(journal, journal ? size : 0);
    if (!config->quiet && digest.repairs.count) {
        say_repairs(&digest.repairs);
        suggest_local_targets(config, &digest);
    }
    if (!config->quiet && digest.warnings.count)
        say_warnings(&digest.warnings);
    bool failed = outcome->status && !outcome->signal && !os_interrupted();
    if (failed && !config->quiet)
        say_cause(&digest);
    bool explained = failed && (advise_on_errors(&build->setup, output) || digest.hint);
    if (!config->quiet && build->shadow && build->journal)
        advise_on_reach(build, &digest, failed ? output : NULL, explained);
}
