// Links that fail in the host's linker, where the cure depends on the inputs.
#include "decide/passes.h"

#include "base/memory.h"
#include "base/path.h"

#include <string.h>

static bool is_library(const Argument *argument) {
    if (argument->name || !argument->words.count)
        return argument_is(argument, "-l");
    return text_ends(argument->value, ".a") || text_ends(argument->value, ".so") || strstr(argument->value, ".so.");
}

static void follow_linkage(const Argument *argument, bool *is_static) {
    TextList to_static = LIST("-Bstatic", "-dn", "-non_shared", "-static"),
             to_shared = LIST("-Bdynamic", "-dy", "-call_shared");
    bool is_passed = argument_is(argument, "-Wl,") || argument_is(argument, "-Xlinker");
    TextList words = text_split(is_passed ? argument->value : NULL, ", ");
    for (size_t i = 0; i < words.count; i++)
        *is_static = list_has(&to_static, words.items[i]) || (*is_static && !list_has(&to_shared, words.items[i]));
}

// Inside a group, the linker goes round until nothing more is needed.
static void repeat_libraries(Planner *planner, const Rule *rule) {
    const Command *command = planner->command;
    TextList group = {0};
    size_t first = command->count;
    bool followed = false, is_static = false;
    for (size_t i = 0; i < command->count; i++) {
        const Argument *argument = &command->items[i];
        follow_linkage(argument, &is_static);
        followed |= i > first && !argument->edited && (!argument->name || is_library(argument));
        if (!is_library(argument) || argument->edited || strchr(argument->value, ','))
            continue;
        first = i < first ? i : first;
        const char *word = argument->name ? text_format("-l%s", argument->value) : argument->value;
        list_add_new(&group,
                     is_static && argument->name ? text_format("--push-state,-Bstatic,%s,--pop-state", word) : word);
    }
    if (followed)
        planner_insert(planner, (Fix){.rule = rule},
                       LIST(text_format("-Xlinker=--start-group,%s,--end-group", list_join(&group, ","))));
}

static void link_device_code(Planner *planner, const Rule *rule) {
    const Facts *facts = planner->facts;
    const char *object = path_join(facts->work_folder, "device-link.o");
    TextList step = LIST(facts->shim, "-dlink", "-Xcompiler=-fPIC", "-o", object);
    for (size_t i = 0; i < facts->symbols.count; i++)
        if (facts->symbols.items[i].kind == SYMBOL_UNDEFINED &&
            text_starts(facts->symbols.items[i].name, "__cudaRegisterLinkedBinary") &&
            !text_ends(facts->symbols.items[i].file, ".so"))
            list_add_new(&step, facts->symbols.items[i].file);
    if (text_equal(step.items[step.count - 1], object))
        return;
    const char *libraries = path_join(path_parent(path_parent(facts->shim)), "lib64");
    planner_step(planner, (Fix){.rule = rule, .words = step}, STEP_RUN);
    // It needs members of the archives, so it comes before them.
    planner_insert(planner, (Fix){.rule = rule, .with.leads = true}, LIST(object));
    planner_insert(planner, (Fix){.rule = rule}, LIST(path_join(libraries, "libcudadevrt.a")));
}

// The linker gets a copy of the symbol's file, changed by objcopy.
static void change_symbol(Planner *planner, const Rule *rule, const Symbol *symbol, const char *option) {
    const char *copy = text_format("%s/%zu-%s", planner->facts->work_folder, symbol->argument, path_name(symbol->file));
    // Only an argument that is a copy already has a step, and that is most often the last one.
    for (size_t i = text_equal(planner->command->items[symbol->argument].value, copy) ? planner->plan.count : 0;
         i-- > 0;) {
        Fix *fix = &planner->plan.items[i];
        if (fix->kind == FIX_STEP && fix->step == STEP_RUN && text_equal(fix->words.items[2], copy)) {
            list_add(&fix->words, option);
            return;
        }
    }
    Argument argument = planner->command->items[symbol->argument];
    argument.option = NULL;
    argument.name = NULL;
    argument.value = copy;
    argument.words = LIST(copy);
    planner_step(planner, (Fix){.rule = rule, .words = LIST("objcopy", symbol->file, copy, option)}, STEP_RUN);
    planner_replace(planner, (Fix){.rule = rule, .implied = true}, symbol->argument, argument);
}

// For each name, the index plus one of the definition that -fcommon would have kept: the one with a value, else the
// largest.
static TextSet strongest_definitions(const Symbols *symbols) {
    TextSet strongest = {0};
    for (size_t i = 0; i < symbols->count; i++) {
        const Symbol *symbol = &symbols->items[i];
        int known = textset_get(&strongest, symbol->name, strlen(symbol->name));
        const Symbol *best = known ? &symbols->items[known - 1] : NULL;
        if (!best || symbol->kind > best->kind || (symbol->kind == best->kind && symbol->size > best->size))
            textset_put(&strongest, symbol->name, strlen(symbol->name), (int)i + 1);
    }
    return strongest;
}

static void merge_common_symbols(Planner *planner, const Rule *rule) {
    const Symbols *symbols = &planner->facts->symbols;
    TextSet strongest = strongest_definitions(symbols);
    for (size_t i = 0; i < symbols->count; i++) {
        const Symbol *symbol = &symbols->items[i];
        const Symbol *kept = symbol->kind == SYMBOL_TENTATIVE
                                 ? &symbols->items[textset_get(&strongest, symbol->name, strlen(symbol->name)) - 1]
                                 : symbol;
        // objcopy changes all the members of an archive, so there the kept one must be no better than the rest.
        bool weakens_kept =
            kept->argument == symbol->argument && (kept->kind != symbol->kind || kept->size != symbol->size);
        if (kept != symbol && !weakens_kept)
            change_symbol(planner, rule, symbol, text_format("--weaken-symbol=%s", symbol->name));
    }
}

// A mangled name without the inline namespaces in which Thrust and CUB record the architectures.
static const char *without_architectures(const char *name) {
    TextList namespaces = LIST("THRUST_*_SM_*NS", "CUB_*_SM_*", "_V_*_SM_*");
    Buffer plain = {0};
    while (*name) {
        const char *after = name;
        size_t length = (size_t)text_number(name, &after);
        length = length <= strlen(after) ? length : 0;
        const char *part = text_copy(after, length);
        if (!text_matches_any(part, &namespaces))
            buffer_add(&plain, name, after > name ? (size_t)(after - name) + length : 1);
        else
            buffer_add(&plain, part, (size_t)(strstr(part, "_SM_") - part));
        name = after > name ? after + length : name + 1;
    }
    return buffer_text(&plain);
}

static void join_thrust_names(Planner *planner, const Rule *rule) {
    const Symbols *symbols = &planner->facts->symbols;
    TextSet defined = {0};
    for (size_t i = 0; i < symbols->count; i++) {
        const char *name = symbols->items[i].name, *plain = without_architectures(name);
        if (symbols->items[i].kind == SYMBOL_DEFINED) {
            textset_put(&defined, name, strlen(name), (int)i + 1);
            textset_put(&defined, plain, strlen(plain), (int)i + 1);
        }
    }
    for (size_t i = 0; i < symbols->count; i++) {
        const Symbol *symbol = &symbols->items[i];
        if (symbol->kind != SYMBOL_UNDEFINED || textset_get(&defined, symbol->name, strlen(symbol->name)) ||
            text_ends(symbol->file, ".so"))
            continue;
        const char *plain = without_architectures(symbol->name);
        int twin = textset_get(&defined, plain, strlen(plain));
        if (twin)
            change_symbol(planner, rule, symbol,
                          text_format("--redefine-sym=%s=%s", symbol->name, symbols->items[twin - 1].name));
    }
}

void plan_host_link(Planner *planner) {
    static const struct {
        const char *id;
        void (*repair)(Planner *planner, const Rule *rule);
    } by_symbols[] = {{RULE_LINK_DEVICE_CODE, link_device_code},
                      {RULE_COMMON_SYMBOLS, merge_common_symbols},
                      {RULE_THRUST_NAMESPACE, join_thrust_names}};
    if (planner->phase != PHASE_LINK)
        return;
    for (size_t i = 0; i < COUNT_OF(by_symbols); i++) {
        const Rule *rule = rule_settle(planner, by_symbols[i].id);
        if (rule && !planner->facts->symbols_read)
            planner_need(planner, (Need){.kind = NEED_SYMBOLS});
        else if (rule && planner->facts->symbols_read == ANSWERED_YES)
            by_symbols[i].repair(planner, rule);
    }
    const Rule *rule = rule_settle(planner, RULE_LINK_ORDER);
    if (rule)
        repeat_libraries(planner, rule);
}
