#include "call/caches.h"

#include "call/fingerprint.h"
#include "os/builds.h"

#include <inttypes.h>
#include <string.h>

bool caches_ask(const Command *command) {
    return command_last(command, "-E") && text_ends(os_parent_name(), "ccache");
}

// A repair may change the dialect or the target, and so compile lines and headers that the preprocessor has just left
// out. The scan reads them all. ccache watches each file that a line marker names.
static const char *extension(Job *job) {
    Buffer text = {0};
    if (!job->facts.scanned)
        facts_scan(&job->facts, &job->command);
    const TextList *files = &job->facts.scan.spellings;
    for (size_t i = 0; i < files->count; i++)
        if (!strpbrk(files->items[i], "\"\\\n"))
            buffer_format(&text, "# 1 \"%s\"\n", files->items[i]);
    // sccache has no setting that would run `nvcc-shim fingerprint`.
    const char *fingerprint = text_equal(os_parent_name(), "sccache") ? fingerprint_of(job->facts.compiler) : NULL;
    buffer_format(&text, "/* %016" PRIx64 " %s */\n", job->facts.scan.digest, fingerprint ? fingerprint : "");
    return text.data;
}

void caches_extend_output(Job *job, Outcome *outcome) {
    if (outcome->status || !caches_ask(&job->command) || !job_get_ready(job))
        return;
    const char *text = extension(job), *file = command_value(&job->command, "-o");
    if (file && !text_equal(file, "-"))
        os_append_file(file, text, strlen(text));
    else
        buffer_add_text(&outcome->out, text);
}
