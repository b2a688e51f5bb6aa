#include "run/torch.h"

#include "os/diag.h"
#include "os/os.h"

#include <string.h>

#define ARCH_LIST "TORCH_CUDA_ARCH_LIST"

static bool is_active(const Config *config, const char *id) {
    const Rule *rule = rules_find(&config->rules, id);
    return rule && rule->state->active;
}

// The list with PyTorch's oldest architecture in place of older ones, or NULL if it has none of those. The nvcc face
// then treats that one as it would have treated them.
static const char *with_oldest_raised(const char *list) {
    TextList entries = text_split(list, "; "), raised = {0}, too_old = LIST("1.?", "2.?", "3.0", "3.2", "Fermi");
    bool changed = false;
    for (size_t i = 0; i < entries.count; i++) {
        const char *entry = entries.items[i], *suffix = entry + strcspn(entry, "+");
        bool is_old = text_matches_any(text_copy(entry, (size_t)(suffix - entry)), &too_old);
        list_add_new(&raised, is_old ? text_format("3.5%s", suffix) : entry);
        changed |= is_old;
    }
    return changed ? list_join(&raised, ";") : NULL;
}

// What PyTorch would choose if it saw these GPUs: each, and PTX for the newest.
static const char *list_for_gpus(const ArchList *gpus) {
    TextList entries = {0};
    int newest = 0;
    for (size_t i = 0; i < gpus->count; i++)
        newest = gpus->items[i].number > newest ? gpus->items[i].number : newest;
    for (size_t i = 0; i < gpus->count; i++) {
        int gpu = gpus->items[i].number;
        list_add_new(&entries, text_format("%s%s", arch_gpu_name(gpu), gpu == newest ? "+PTX" : ""));
    }
    return list_join(&entries, ";");
}

// The second is WSL's.
static bool may_see_gpu(void) {
    return OS_WINDOWS || os_file_info("/dev/nvidiactl").kind != FILE_MISSING ||
           os_file_info("/dev/dxg").kind != FILE_MISSING;
}

void torch_set_architectures(TextList *settings, const Config *config) {
    const char *given = os_variable(ARCH_LIST);
    const char *raised = is_active(config, "torch-arch-list-old") ? with_oldest_raised(given) : NULL;
    bool asks_the_gpu = !given || !*given || text_equal(given, "native");
    if (raised) {
        list_add(settings, text_format(ARCH_LIST "=%s", raised));
        if (!config->quiet)
            diag_say("PyTorch knows no architecture below 3.5, so " ARCH_LIST " is now '%s' [torch-arch-list-old]",
                     raised);
    } else if (asks_the_gpu && config->gpus.count && is_active(config, "torch-arch-list-missing") && !may_see_gpu()) {
        list_add(settings, text_format(ARCH_LIST "=%s", list_for_gpus(&config->gpus)));
    }
}
