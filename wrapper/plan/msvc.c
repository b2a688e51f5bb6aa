// What only Windows needs: paths and headers seen through a code page, and MSVC's linker.
#include "plan/passes.h"

#include "base/path.h"

#include <string.h>

// No Windows name holds a question mark, but for the \\?\ that starts an extended path.
static bool is_damaged(const char *path) {
    const char *mark = strchr(path, '?');
    return mark && (mark - path < 2 || !text_starts(mark - 2, "\\\\?\\") || strchr(mark + 1, '?'));
}

static void check_path(Planner *planner, const char *path) {
    int page = planner->facts->code_page.number;
    if (is_damaged(path))
        planner_warn(planner, "damaged-path",
                     text_format("%s: the program that called nvcc turned characters outside its code page into '?', "
                                 "and they cannot be recovered. Rename the folder or file, map the folder to a drive "
                                 "with subst, or turn on UTF-8 in Windows's system locale",
                                 path));
    else if (!os_fits_code_page(path))
        planner_warn(planner, "unreachable-path",
                     text_format("%s: nvcc cannot spell this in code page %d, and it is missing or has no other name. "
                                 "Rename the folder or file, or map the folder to a drive with subst",
                                 path, page));
}

static void plan_paths(Planner *planner) {
    const Command *command = &planner->plan.command;
    for (size_t i = 0; i < command->substitutes.count; i++) {
        const Substitute *substitute = &command->substitutes.items[i];
        planner_edit(planner, substitute->rule, text_format("%s -> %s", substitute->path, substitute->name));
    }
    for (size_t i = 0; i < command->count; i++) {
        const Argument *argument = &command->items[i];
        bool is_path = argument->option ? argument->option->traits & OPTION_PATH : !argument->name;
        if (is_path && argument->value && !argument->file_end)
            check_path(planner, argument->value);
    }
}

static void silence_code_page_warning(Planner *planner) {
    Command *command = &planner->plan.command;
    TextList host = command_tool_words(command, "-Xcompiler"), words = LIST("-Xcompiler=/wd4819");
    TextList decided = LIST("*4819", "?utf-8", "?source-charset:*");
    for (size_t i = 0; i < host.count; i++)
        if (text_matches_any(host.items[i], &decided))
            return;
    // A link compiles a stub that includes the toolkit's headers, too.
    if (planner->facts->code_page.double_byte && planner_edit(planner, "code-page-warning", "added -Xcompiler=/wd4819"))
        command_add(command, &words);
}

static bool names_library(const Command *command, const char *stem) {
    TextList names = command_inputs(command, INPUT_LINKED), by_option = command_list(command, "-l");
    list_extend(&names, &by_option);
    for (size_t i = 0; i < names.count; i++)
        if (text_equal_any_case(path_without_extension(path_name(names.items[i])), stem))
            return true;
    return false;
}

// MSBuild hands the device link the list of libraries that link.exe will get, so the gap shows here first.
static void plan_device_runtime(Planner *planner) {
    Command *command = &planner->plan.command;
    TextList words = LIST("cudadevrt.lib");
    bool lists_libraries = names_library(command, "cudart") || names_library(command, "cudart_static");
    if (planner->phase != PHASE_DEVICE_LINK || !lists_libraries || names_library(command, "cudadevrt") ||
        command_last(command, "-cudadevrt") || !planner_edit(planner, "device-runtime-library", "added cudadevrt.lib"))
        return;
    command_add(command, &words);
    planner_warn(planner, "device-runtime-library",
                 "the project does not link cudadevrt.lib. If link.exe reports LNK2001 for __fatbinwrap_..., add it to "
                 "Linker > Input > Additional Dependencies in the project's properties");
}

void plan_windows(Planner *planner) {
    plan_paths(planner);
    silence_code_page_warning(planner);
    plan_device_runtime(planner);
}
