#include "run/summary.h"

#include "base/quote.h"
#include "machine/gpus.h"
#include "os/diag.h"
#include "run/advice.h"
#include "run/digest.h"

#include <stdlib.h>
#include <string.h>

// These keep the whole within one screen.
enum { MOST_REPAIRS = 10, MOST_WARNINGS = 3, LONGEST_CAUSE = 200, LONGEST_COMMAND = 400 };

static int commonest_first(const void *a, const void *b) {
    const Tally *first = a, *second = b;
    return first->count != second->count ? (first->count < second->count ? 1 : -1) : strcmp(first->id, second->id);
}

// Routine repairs share a line, so that those which bear on results stand out.
static void say_repairs(Tallies *repairs) {
    Buffer lines = {0}, others = {0}, routine = {0};
    qsort(repairs->items, repairs->count, sizeof *repairs->items, commonest_first);
    for (size_t i = 0, shown = 0; i < repairs->count; i++) {
        const Tally *repair = &repairs->items[i];
        Buffer *folded = repair->is_routine ? &routine : shown++ >= MOST_REPAIRS ? &others : NULL;
        if (folded)
            buffer_format(folded, "%s%s (%zu)",
                          folded->size         ? ", "
                          : folded == &routine ? "\n  routine: "
                                               : "\n  and ",
                          repair->id, repair->count);
        else
            buffer_format(&lines, "\n  %s (%zu): %s", repair->id, repair->count, repair->text);
    }
    diag_say("repairs in this build:%s%s%s", buffer_text(&routine), buffer_text(&lines), buffer_text(&others));
}

static void say_warnings(const Tallies *warnings, bool failed) {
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
    diag_say("%s:%s", failed ? "warnings" : "these may change results", lines.data);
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

static void say_outcome(const Digest *digest, const Outcome *outcome) {
    if (outcome->signal || os_interrupted())
        diag_say("the build was interrupted");
    else if (outcome->status)
        diag_say("the build failed");
    else if (digest->real_failures)
        diag_say("the build ended with status 0, but %zu of its compiles failed", digest->real_failures);
    else
        diag_say("the build succeeded");
}

static const char *next_step(const Digest *digest) {
    const char *command = quote_shell_words(&digest->command);
    if (digest->hint)
        return digest->hint;
    if (strlen(command) > LONGEST_COMMAND || !digest->directory)
        return "no rule mends this. To see what else the project will need: nvcc-shim survey";
    bool is_here = text_equal(digest->directory, os_working_folder());
    return text_format("no rule mends this. To see what that compile got:\n    %snvcc-shim explain -- %s",
                       is_here ? "" : text_format("env -C %s ", quote_shell(digest->directory)), command);
}

static void say_cause(const Digest *digest, bool has_hints) {
    if (digest->is_refusal)
        diag_say("first cause of the failure: %s", digest->cause);
    else if (digest->cause && has_hints && !digest->hint)
        diag_say("first cause of the failure: %.*s", LONGEST_CAUSE, digest->cause);
    else if (digest->cause)
        diag_say("first cause of the failure: %.*s\n  next: %s", LONGEST_CAUSE, digest->cause, next_step(digest));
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
    bool failed = outcome->status && !outcome->signal && !os_interrupted();
    bool has_news = digest.repairs.count || digest.warnings.count || digest.hint || digest.is_refusal;
    // A project without CUDA may well go on after a compile that it was only trying.
    has_news |= !outcome->status && digest.real_failures && digest.nvcc_calls;
    TextList hints = failed ? advice_on_errors(build, output) : (TextList){0};
    if (!config->quiet && has_news) {
        say_outcome(&digest, outcome);
        if (digest.repairs.count) {
            say_repairs(&digest.repairs);
            suggest_local_targets(config, &digest);
        }
        if (digest.warnings.count)
            say_warnings(&digest.warnings, failed);
        if (failed || !outcome->status)
            say_cause(&digest, hints.count > 0);
    }
    for (size_t i = 0; i < hints.count; i++)
        if (!strstr(output, hints.items[i]))
            diag_say("hint: %s", hints.items[i]);
    bool explained = failed && (hints.count || digest.hint);
    if (!config->quiet && failed && !has_news && !explained && digest.real_failures)
        diag_say("the build failed, and no rule mends the compiler's error");
    if (!config->quiet && build->shadow && build->journal)
        advise_on_reach(build, &digest, failed ? output : NULL, explained);
}
