#include "machine/trial.h"

#include "base/path.h"
#include "command/lowering.h"
#include "machine/cache.h"

#include <string.h>

typedef enum { TRIAL_PASSED, TRIAL_FAILED, TRIAL_NOT_RUN } Verdict;

static Verdict compile(const Toolkit *toolkit, const char *source, const TextList *options) {
    const char *folder = os_make_unique_folder(path_join(os_temporary_folder(), "nvcc-shim-trial-"));
    if (!folder)
        return TRIAL_NOT_RUN;
    const char *path = path_join(folder, "trial.cu");
    TextList arguments = LIST(path, "-o", path_join(folder, "trial.out"));
    list_extend(&arguments, options);
    Process process = toolkit_query(toolkit, &arguments);
    Verdict verdict = TRIAL_NOT_RUN;
    if (os_write_file_in_place(path, source, strlen(source))) {
        Outcome outcome = os_run(&process);
        bool disturbed = outcome.signal || os_interrupted() || strstr(buffer_text(&outcome.err), "No space left");
        verdict = !outcome.status ? TRIAL_PASSED : disturbed ? TRIAL_NOT_RUN : TRIAL_FAILED;
    }
    os_remove(folder);
    return verdict;
}

// A failure may come from this call's surroundings, so it is not kept.
static bool remember(const char *key, Verdict verdict) {
    if (verdict == TRIAL_PASSED)
        cache_put("trial", key, "passed");
    return verdict != TRIAL_FAILED;
}

bool trial_host_compiler(const Toolkit *toolkit, const char *compiler) {
    // Only preprocessed: with a new glibc, a whole compile needs the shadow's headers.
    static const char source[] = "#include <vector>\n__global__ void kernel() {}\n";
    const char *key = text_format("host %s %s", toolkit->key, cache_file_key(compiler));
    TextList options = LIST("-E", "-ccbin", compiler);
    return cache_get("trial", key) || remember(key, compile(toolkit, source, &options));
}

static Verdict try_lowering(const Toolkit *toolkit, const char *shim, const char *compiler) {
    // The shuffle is declared only under the lowered macro, and assembles only under the lowered PTX target.
    static const char source[] = "__global__ void kernel(int *v) { *v = __shfl_down(*v, 1); }\n";
    static const char nothing[] = "__global__ void kernel() {}\n";
    int lowest = toolkit_lowest(toolkit);
    TextList plain = LIST("-cubin", text_format("-arch=sm_%d", lowest), compiler ? "-ccbin" : NULL, compiler);
    TextList lowered = lowering_options(shim, (Lowering){lowest, LOWERING_PASCAL});
    list_extend(&lowered, &plain);
    Verdict verdict = compile(toolkit, source, &lowered);
    // If nothing compiles, the fault is elsewhere, and says nothing about the route.
    if (verdict == TRIAL_FAILED && compile(toolkit, nothing, &plain) != TRIAL_PASSED)
        verdict = TRIAL_NOT_RUN;
    return verdict;
}

bool trial_lowering(const Toolkit *toolkit, const char *shim, const char *compiler) {
    const char *key = text_format("lowering %s", toolkit->key);
    if (cache_get("trial", key))
        return true;
    // Under make -j, the first call runs it for all.
    intptr_t lock = cache_lock("trial");
    bool works = cache_get("trial", key) || remember(key, try_lowering(toolkit, shim, compiler));
    os_unlock(lock);
    return works;
}
