#include "observe/ptx_waits.h"

#include "base/memory.h"
#include "observe/ptx.h"

// What a call of a function may do, its own calls included.
enum { OBSERVES = 1, MEETS = 2, RETURNS_AFTER_WAIT = 4 };

// How an instruction was reached. A failure may be reported, since the program's results are then void.
typedef enum { UNREACHED, AFTER_FAILURE, AFTER_SUCCESS } Reach;

typedef struct {
    PtxModule module;
    unsigned char *traits; // of each function
} Proof;

typedef struct {
    size_t *items;
    size_t count;
} Indices;

static bool is_any(const PtxInstruction *instruction, const char *const *starts) {
    while (*starts && !ptx_is(instruction, *starts))
        starts++;
    return *starts != NULL;
}

// The device runtime's names are cudaX, or __cudaCDP2X.
static bool calls_runtime(const PtxInstruction *instruction, const char *call) {
    const char *callee = instruction->callee ? instruction->callee : "";
    return (text_starts(callee, "cuda") && text_equal(callee + strlen("cuda"), call)) ||
           (text_starts(callee, "__cudaCDP2") && text_equal(callee + strlen("__cudaCDP2"), call));
}

static bool asks_last_error(const PtxInstruction *instruction) {
    return calls_runtime(instruction, "GetLastError") || calls_runtime(instruction, "PeekAtLastError");
}

static unsigned callee_traits(const Proof *proof, const PtxInstruction *call) {
    int number = textset_get(&proof->module.functions, call->callee, strlen(call->callee));
    if (number)
        return proof->traits[number - 1];
    bool harmless = asks_last_error(call) || calls_runtime(call, "GetErrorString") ||
                    calls_runtime(call, "GetErrorName") || calls_runtime(call, "StreamDestroy") ||
                    calls_runtime(call, "EventDestroy");
    return harmless ? 0 : OBSERVES;
}

// Children cannot reach a parent's registers, local memory or shared memory. A store to shared memory could still tell
// another thread that they are done.
static unsigned traits_of(const Proof *proof, const PtxInstruction *instruction) {
    static const char *const harmless[] = {
        "abs",      "add",      "and",         "bfe",   "bfi",   "bfind",    "bra",      "brev",     "clz",
        "cnot",     "cos",      "copysign",    "cvt",   "cvta",  "div",      "ex2",      "exit",     "fence",
        "fma",      "lg2",      "lop3",        "mad",   "mad24", "max",      "membar",   "min",      "mov",
        "mul",      "mul24",    "neg",         "not",   "or",    "popc",     "prmt",     "rcp",      "rem",
        "ret",      "rsqrt",    "selp",        "set",   "setp",  "shf",      "shl",      "shr",      "sin",
        "slct",     "sqrt",     "sub",         "testp", "xor",   "ld.const", "ld.local", "ld.param", "ld.shared",
        "st.local", "st.param", PTX_WAIT_MARK, NULL};
    if (instruction->callee)
        return callee_traits(proof, instruction);
    if (ptx_is(instruction, "bar") || ptx_is(instruction, "barrier"))
        return MEETS;
    return is_any(instruction, harmless) ? 0 : OBSERVES;
}

static bool reports_failure(const PtxInstruction *instruction) {
    return ptx_is(instruction, "trap") || text_equal(instruction->callee, "vprintf") ||
           text_equal(instruction->callee, "__assertfail");
}

static bool waits(const Proof *proof, const PtxInstruction *instruction) {
    return text_equal(instruction->opcode, PTX_WAIT_MARK) ||
           (instruction->callee && (callee_traits(proof, instruction) & RETURNS_AFTER_WAIT));
}

static const char *operand(const PtxInstruction *instruction, size_t index) {
    return index < instruction->operands.count ? instruction->operands.items[index] : "";
}

// The instruction that last set `name` before `index`, if no branch leads in between; or NULL.
static const PtxInstruction *setter_before(const PtxFunction *function, size_t index, const char *name) {
    while (index && !function->items[index].labelled) {
        const PtxInstruction *before = &function->items[--index];
        if (text_equal(operand(before, 0), name))
            return before->guard ? NULL : before;
    }
    return NULL;
}

// For a branch on cudaGetLastError(): 1 if it is taken on a failure, -1 if it is taken on success. Else 0.
static int taken_on_failure(const PtxFunction *function, size_t index) {
    const char *guard = function->items[index].guard;
    bool negated = guard && guard[0] == '!';
    const PtxInstruction *test = guard ? setter_before(function, index, guard + negated) : NULL;
    if (!test || test->operands.count != 3 || !text_equal(operand(test, 2), "0") ||
        !(text_equal(test->opcode, "setp.eq.s32") || text_equal(test->opcode, "setp.ne.s32")))
        return 0;
    const PtxInstruction *load = setter_before(function, (size_t)(test - function->items), operand(test, 1));
    if (!load || load == function->items || load->labelled || !ptx_is(load, "ld.param") || !asks_last_error(load - 1) ||
        !text_equal(operand(load, 1), operand(load - 1, 0)))
        return 0;
    return ptx_is(test, "setp.ne") != negated ? 1 : -1;
}

static bool falls_through(const PtxInstruction *instruction) {
    static const char *const leaving[] = {"bra", "ret", "exit", "trap", NULL};
    return instruction->guard || !is_any(instruction, leaving);
}

// Where a branch leads; or `count`, for another instruction or a label that is not known.
static size_t target_of(const PtxFunction *function, const PtxInstruction *instruction) {
    const char *label = operand(instruction, 0);
    int number = ptx_is(instruction, "bra") ? textset_get(&function->labels, label, strlen(label)) : 0;
    return number > 0 ? (size_t)number - 1 : function->count;
}

static void reach(unsigned char *reached, Indices *pending, size_t index, Reach how) {
    if (reached[index] < how) {
        reached[index] = (unsigned char)how;
        *APPEND(pending) = index;
    }
}

// The first instruction on the ways from the pending ones that could observe a child; or NULL.
static const PtxInstruction *follow(const Proof *proof, const PtxFunction *function, unsigned char *reached,
                                    Indices *pending) {
    while (pending->count) {
        size_t index = pending->items[--pending->count];
        const PtxInstruction *instruction = &function->items[index];
        Reach how = (Reach)reached[index];
        size_t target = target_of(function, instruction);
        bool branches = ptx_is(instruction, "bra");
        bool excused = how == AFTER_FAILURE && reports_failure(instruction);
        if ((branches && target == function->count) || (!excused && (traits_of(proof, instruction) & OBSERVES)))
            return instruction;
        int on_failure = branches ? taken_on_failure(function, index) : 0;
        if (branches)
            reach(reached, pending, target, on_failure > 0 ? AFTER_FAILURE : how);
        if (falls_through(instruction))
            reach(reached, pending, index + 1, on_failure < 0 ? AFTER_FAILURE : how);
    }
    return NULL;
}

static bool *leading_to(const PtxFunction *function, size_t wait) {
    bool *leads = memory_zeroed(function->count + 1, sizeof *leads);
    leads[wait] = true;
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = function->count; i-- > 0;) {
            const PtxInstruction *instruction = &function->items[i];
            if (!leads[i] && (leads[target_of(function, instruction)] || (falls_through(instruction) && leads[i + 1])))
                changed = leads[i] = true;
        }
    }
    return leads;
}

// Other threads learn of a wait at a barrier. That may be one on another branch, which the waiting thread completes by
// reaching its own or by ending; so all that follows a barrier counts, unless the barrier comes before the wait.
static const PtxInstruction *observer_after(Proof *proof, const PtxFunction *function, size_t wait) {
    unsigned char *reached = memory_zeroed(function->count + 1, 1);
    bool *earlier = leading_to(function, wait);
    Indices pending = {0};
    for (size_t i = 0; i < function->count; i++)
        if (!earlier[i] && (traits_of(proof, &function->items[i]) & MEETS))
            reach(reached, &pending, i, AFTER_SUCCESS);
    reach(reached, &pending, wait + 1, AFTER_SUCCESS);
    const PtxInstruction *observer = follow(proof, function, reached, &pending);
    for (size_t i = 0; i < function->count; i++)
        if (reached[i] && ptx_is(&function->items[i], "ret"))
            proof->traits[function - proof->module.items] |= RETURNS_AFTER_WAIT;
    memory_free(pending.items);
    memory_free(earlier);
    memory_free(reached);
    return observer;
}

static void spread_traits(Proof *proof) {
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < proof->module.count; i++) {
            const PtxFunction *function = &proof->module.items[i];
            unsigned before = proof->traits[i];
            for (size_t j = 0; j < function->count; j++)
                proof->traits[i] |= traits_of(proof, &function->items[j]) & (OBSERVES | MEETS);
            changed |= proof->traits[i] != before;
        }
    }
}

static const char *objection(Proof *proof, const PtxFunction *function, bool linked_further) {
    for (size_t i = 0; i < function->count; i++) {
        const PtxInstruction *observer = waits(proof, &function->items[i]) ? observer_after(proof, function, i) : NULL;
        if (observer)
            return text_format("%s goes on to %s%s", function->name, observer->callee ? "call " : "",
                               observer->callee ? observer->callee : observer->opcode);
    }
    if (function->is_kernel || !(proof->traits[function - proof->module.items] & RETURNS_AFTER_WAIT))
        return NULL;
    if (textset_get(&proof->module.mentioned, function->name, strlen(function->name)))
        return text_format("%s returns to whatever calls it through a pointer", function->name);
    return function->is_visible && linked_further ? text_format("%s may return to another file", function->name) : NULL;
}

const char *ptx_wait_that_matters(const char *ptx, bool linked_further) {
    Proof proof = {.module = ptx_read(ptx, PTX_WAIT_MARK)};
    proof.traits = memory_zeroed(proof.module.count + 1, 1);
    spread_traits(&proof);
    // A function that returns after a wait makes each call of it a wait.
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < proof.module.count; i++) {
            unsigned before = proof.traits[i];
            const char *reason = objection(&proof, &proof.module.items[i], linked_further);
            if (reason)
                return reason;
            changed |= proof.traits[i] != before;
        }
    }
    return NULL;
}
