#include "observe/ptx_warps.h"

#include "base/memory.h"

#include <string.h>

static const char *operand(const PtxInstruction *instruction, size_t index) {
    return index < instruction->operands.count ? instruction->operands.items[index] : "";
}

static bool is_store(const PtxInstruction *instruction) {
    return ptx_is(instruction, "st") || ptx_is(instruction, "red");
}

static bool writes_memory(const PtxInstruction *instruction) {
    return is_store(instruction) || ptx_is(instruction, "atom");
}

static bool has_word(const PtxInstruction *instruction, const char *word) {
    return strstr(instruction->opcode, word) != NULL;
}

// A function that is given a pointer uses generic addresses, which may be shared ones.
static bool is_volatile_shared(const PtxInstruction *instruction, const char *kind) {
    return ptx_is(instruction, kind) && has_word(instruction, ".volatile") && !has_word(instruction, ".global") &&
           !has_word(instruction, ".local");
}

static const char *base_of(const PtxInstruction *instruction) {
    return operand(instruction, is_store(instruction)          ? 0
                                : has_word(instruction, ".v4") ? 4
                                : has_word(instruction, ".v2") ? 2
                                                               : 1);
}

// "BASE OFFSET". The offset is there if the instruction has one operand more than it needs.
static const char *address_of(const PtxInstruction *instruction) {
    size_t width = has_word(instruction, ".v4") ? 4 : has_word(instruction, ".v2") ? 2 : 1;
    size_t needed = ptx_is(instruction, "atom") ? (has_word(instruction, ".cas") ? 4 : 3) : 1 + width;
    size_t offset = is_store(instruction) ? 1 : width + 1;
    return text_format("%s %s", base_of(instruction),
                       instruction->operands.count > needed ? operand(instruction, offset) : "0");
}

static bool sets(const PtxInstruction *instruction, const char *name) {
    return !is_store(instruction) && !ptx_is(instruction, "bra") && text_equal(operand(instruction, 0), name);
}

static bool reads(const PtxInstruction *instruction, const char *name) {
    for (size_t i = is_store(instruction) ? 0 : 1; i < instruction->operands.count; i++)
        if (text_equal(instruction->operands.items[i], name))
            return true;
    return false;
}

typedef struct {
    size_t first, last;
} Loop;

// The nearest branch that leads back over the instruction; `last` is 0 if there is none.
static Loop loop_around(const PtxFunction *function, size_t index) {
    for (size_t i = index; i < function->count; i++) {
        const char *label = ptx_is(&function->items[i], "bra") ? operand(&function->items[i], 0) : "";
        int target = textset_get(&function->labels, label, strlen(label));
        if (target > 0 && (size_t)target - 1 <= index)
            return (Loop){(size_t)target - 1, i};
    }
    return (Loop){0};
}

static bool changes_in(const PtxFunction *function, Loop loop, const char *name) {
    for (size_t i = loop.first; i <= loop.last; i++)
        if (sets(&function->items[i], name))
            return true;
    return false;
}

static bool is_compared(const PtxFunction *function, Loop loop, size_t index, const char *with) {
    for (size_t i = index + 1; i <= loop.last; i++)
        if (ptx_is(&function->items[i], "setp") && reads(&function->items[i], operand(&function->items[index], 0)) &&
            (!with || reads(&function->items[i], with)))
            return true;
    return false;
}

// Whether a comparison of the instruction's result decides if the loop goes on.
static bool ends_loop(const PtxFunction *function, Loop loop, size_t index) {
    TextList values = LIST(operand(&function->items[index], 0));
    for (size_t i = index + 1; i <= loop.last; i++) {
        const PtxInstruction *next = &function->items[i];
        const char *label = operand(next, 0);
        int target = ptx_is(next, "bra") && next->guard ? textset_get(&function->labels, label, strlen(label)) : 0;
        bool leaves =
            target > 0 && (i + 1 >= loop.last || (size_t)target - 1 > loop.last || (size_t)target - 1 <= loop.first);
        if (leaves && list_has(&values, next->guard + (*next->guard == '!')))
            return true;
        for (size_t j = 0, count = values.count; !writes_memory(next) && !ptx_is(next, "ld") && j < count; j++)
            if (reads(next, values.items[j]))
                list_add_new(&values, operand(next, 0));
    }
    return false;
}

// It reads one address until another thread has changed it. A compare-and-swap whose expected value changes is only an
// atomic operation written by hand.
static bool polls(const PtxFunction *function, size_t index) {
    const PtxInstruction *instruction = &function->items[index];
    bool swaps = ptx_is(instruction, "atom") && has_word(instruction, ".cas");
    bool may_poll = ptx_is(instruction, "atom") || (ptx_is(instruction, "ld") && (has_word(instruction, ".volatile") ||
                                                                                  has_word(instruction, ".acquire") ||
                                                                                  has_word(instruction, ".relaxed")));
    Loop loop = may_poll ? loop_around(function, index) : (Loop){0};
    if (!loop.last || changes_in(function, loop, base_of(instruction)))
        return false;
    const char *last = operand(instruction, instruction->operands.count - 1);
    if (has_word(instruction, ".add") || has_word(instruction, ".inc") || has_word(instruction, ".dec"))
        return text_equal(last, "0") && ends_loop(function, loop, index);
    return !(swaps && is_compared(function, loop, index, operand(instruction, instruction->operands.count - 2)) &&
             changes_in(function, loop, last) && *last == '%' && !sets(&function->items[index - 1], last)) &&
           ends_loop(function, loop, index);
}

// Each lane stores its mark and reads it back, until its own has stayed: the old way to count into a histogram.
static bool checks_own_store(const PtxFunction *function, size_t load) {
    Loop loop = loop_around(function, load);
    for (size_t i = load; loop.last && i-- > loop.first;) {
        const PtxInstruction *store = &function->items[i];
        if (is_volatile_shared(store, "st") && text_equal(address_of(store), address_of(&function->items[load])))
            return is_compared(function, loop, load, operand(store, store->operands.count - 1));
    }
    return false;
}

static TextSet written_addresses(const PtxFunction *function) {
    TextSet written = {0};
    for (size_t i = 0; i < function->count; i++) {
        const char *address = writes_memory(&function->items[i]) ? address_of(&function->items[i]) : NULL;
        if (address)
            textset_put(&written, address, strlen(address), 1);
    }
    return written;
}

// What the instruction does to which address. An operation cannot release a lock for which it is itself waiting.
static const char *effect_of(const PtxInstruction *instruction) {
    return text_format("%s %s %s", address_of(instruction), instruction->opcode,
                       operand(instruction, instruction->operands.count - 1));
}

static bool may_release(const PtxFunction *function, size_t poll) {
    const PtxInstruction *waiting = &function->items[poll];
    const char *base = base_of(waiting), *address = address_of(waiting), *effect = effect_of(waiting);
    for (size_t i = 0; i < function->count; i++) {
        const PtxInstruction *other = &function->items[i];
        bool only_reads = has_word(other, ".add") && text_equal(operand(other, other->operands.count - 1), "0");
        if (writes_memory(other) && !only_reads && text_equal(base_of(other), base) &&
            text_equal(address_of(other), address) && !text_equal(effect_of(other), effect))
            return true;
    }
    return false;
}

// A lane that holds a lock must get its turn while the others wait, which lockstep would not give it.
static bool needs_turns(const PtxFunction *function) {
    for (size_t i = 0; i < function->count; i++)
        if (ptx_is(&function->items[i], "bar.warp.sync") ||
            (polls(function, i) && may_release(function, i) && !checks_own_store(function, i)))
            return true;
    return false;
}

// Code that asks which lanes are present, and then only shuffles among them, takes them all to be.
static bool shuffles_by_active_mask(const PtxFunction *function, size_t index) {
    const char *mask = operand(&function->items[index], 0);
    bool moves_along = false;
    for (size_t i = 0; i < function->count; i++) {
        const PtxInstruction *user = &function->items[i];
        if (reads(user, mask) && !ptx_is(user, "shfl") && !ptx_is(user, "vote"))
            return false;
        moves_along |= reads(user, mask) && ptx_is(user, "shfl") && !has_word(user, ".idx");
    }
    return moves_along;
}

static bool relies_on_lockstep(const PtxFunction *function) {
    TextSet written = written_addresses(function);
    bool stored = false;
    for (size_t i = 0; i < function->count; i++) {
        const PtxInstruction *instruction = &function->items[i];
        const char *address = is_volatile_shared(instruction, "ld") ? address_of(instruction) : NULL;
        // In a loop, the store of one round comes before the load of the next.
        Loop loop = address && !stored ? loop_around(function, i) : (Loop){0};
        bool follows_store = stored;
        for (size_t j = loop.first; loop.last && j <= loop.last; j++) {
            if (ptx_is(&function->items[j], "bar") || ptx_is(&function->items[j], "barrier")) {
                follows_store = false;
                break;
            }
            follows_store |= is_volatile_shared(&function->items[j], "st");
        }
        if (address && follows_store &&
            (!textset_get(&written, address, strlen(address)) || checks_own_store(function, i)))
            return true;
        if (ptx_is(instruction, "activemask") && shuffles_by_active_mask(function, i))
            return true;
        stored = is_volatile_shared(instruction, "st") ||
                 (stored && !ptx_is(instruction, "bar") && !ptx_is(instruction, "barrier"));
    }
    return false;
}

static bool polls_global_memory(const PtxFunction *function) {
    for (size_t i = 0; i < function->count; i++)
        if (!has_word(&function->items[i], ".shared") && polls(function, i))
            return true;
    return false;
}

static const PtxFunction *function_named(const PtxModule *module, const char *name) {
    int number = textset_get(&module->functions, name, strlen(name));
    return number ? &module->items[number - 1] : NULL;
}

static TextList with_callees(const PtxModule *module, const PtxFunction *function) {
    TextList names = LIST(function->name);
    for (size_t i = 0; i < names.count; i++) {
        const PtxFunction *caller = function_named(module, names.items[i]);
        for (size_t j = 0; caller && j < caller->count; j++)
            if (caller->items[j].callee && function_named(module, caller->items[j].callee))
                list_add_new(&names, caller->items[j].callee);
    }
    return names;
}

typedef bool Test(const PtxFunction *function);

static bool any_passes(const PtxModule *module, const TextList *names, Test *test) {
    for (size_t i = 0; test && i < names->count; i++)
        if (function_named(module, names->items[i]) && test(function_named(module, names->items[i])))
            return true;
    return false;
}

// In relocatable code a function may be called from another file, and so counts as a kernel.
static TextList pick(const PtxModule *module, Test *wanted, Test *excluded) {
    TextList picked = {0};
    for (size_t i = 0; i < module->count; i++) {
        const PtxFunction *function = &module->items[i];
        TextList names = function->is_kernel || function->is_visible ? with_callees(module, function) : (TextList){0};
        if (any_passes(module, &names, wanted) && !any_passes(module, &names, excluded))
            list_extend(&picked, &names);
    }
    return picked;
}

TextList ptx_relying_on_lockstep(const PtxModule *module) {
    return pick(module, relies_on_lockstep, needs_turns);
}

TextList ptx_polling_global_memory(const PtxModule *module) {
    return pick(module, polls_global_memory, NULL);
}

static bool starts_one_of(const char *line, const TextList *functions) {
    for (size_t i = 0; i < functions->count; i++)
        if (strstr(line, text_format(" %s(", functions->items[i])))
            return true;
    return false;
}

const char *ptx_load_past_l1(const char *text, const TextList *functions) {
    static const char load[] = "\tld.global.";
    TextList plain = LIST("v?.*", "?8*", "?16*", "?32*", "?64*");
    Buffer changed = {0};
    bool inside = false, any = false;
    for (const char *at = text; *at;) {
        size_t length = strcspn(at, "\n");
        length += at[length] != '\0';
        const char *line = text_copy(at, length);
        if (*line == '.' && (strstr(line, ".entry ") || strstr(line, ".func ")))
            inside = starts_one_of(line, functions);
        bool is_plain = inside && text_starts(line, load) && text_matches_any(line + strlen(load), &plain);
        buffer_add_text(&changed, is_plain ? text_format("%scg.%s", load, line + strlen(load)) : line);
        any |= is_plain;
        at += length;
    }
    return any ? changed.data : NULL;
}
