#include "unit.h"

#include "base/text.h"
#include "observe/ptx_waits.h"

#define WAIT "\n" PTX_WAIT_MARK "\n"
#define READ "ld.global.u32 %r1, [%rd1];"
#define LAST_ERROR "{ call.uni (retval0),\n__cudaCDP2GetLastError,\n(\n); ld.param.b32 %r1, [retval0+0]; }"
#define PRINT "{ call.uni (retval0), vprintf, (param0, param1); }"
#define HELPER(linkage, body) linkage " .func (.param .b32 result) helper(.param .b64 helper_param_0) {" body "ret; }\n"
#define CALL_HELPER "{ .param .b64 param0; call.uni (retval0), helper, (param0); }"

static const char *verdict_in(const char *before, const char *kernel, bool linked_further) {
    const char *reason = ptx_wait_that_matters(
        text_format(
            ".version 9.0\n.target sm_75\n.address_size 64\n.extern .func vprintf(.param .b64 a)\n;\n%s\n"
            ".visible .entry k(\n.param .u64 k_param_0\n)\n.maxntid 32, 1, 1\n{\n.reg .b32 %%r<4>;\n%s\nret;\n}\n",
            before, kernel),
        linked_further);
    return reason ? reason : "can go";
}

static const char *verdict(const char *kernel) {
    return verdict_in("", kernel, false);
}

static void a_last_wait_can_go(void **state) {
    (void)state;
    assert_string_equal(verdict(READ "bar.sync 0;" READ WAIT "bar.sync 0; add.s32 %r1, %r1, 1;"), "can go");
    assert_string_equal(verdict("@%p1 bra other;" WAIT "bra.uni end; other: " READ "end:"), "can go");
    assert_string_equal(verdict(WAIT "/* " READ " */ // " READ), "can go");
    assert_string_equal(verdict(WAIT "call.uni (retval0), __cudaCDP2StreamDestroy, (param0);"), "can go");
}

static void memory_and_unknown_instructions_observe(void **state) {
    (void)state;
    static const char *const observers[] = {"ld.global.nc.u32",  "ld.u32",  "st.global.u32",
                                            "st.shared.u32",     "trap",    "atom.global.add.u32",
                                            "tex.1d.v4.f32.s32", "brx.idx", "addendum"};
    for (size_t i = 0; i < sizeof observers / sizeof *observers; i++)
        assert_string_equal(verdict(text_format(WAIT ".loc 1 7 3\n%s {%%r1, %%r2}, [%%rd1];", observers[i])),
                            text_format("k goes on to %s", observers[i]));
    assert_string_equal(verdict(WAIT PRINT), "k goes on to call vprintf");
    assert_string_equal(verdict(WAIT "call %rd1, (param0), prototype;"), "k goes on to call %rd1");
}

static void every_branch_is_followed(void **state) {
    (void)state;
    assert_string_equal(verdict("again:" READ WAIT "@!%p1 bra again;"), "k goes on to ld.global.u32");
    assert_string_equal(verdict(WAIT "@%p1 ret;" READ), "k goes on to ld.global.u32");
    assert_string_equal(verdict("{ twice: }" WAIT "{ twice: @%p1 bra twice; }"), "k goes on to bra");
}

static void a_barrier_on_another_branch_passes_the_wait_on(void **state) {
    (void)state;
    assert_string_equal(verdict("@%p1 bra others;" WAIT "ret; others: bar.sync 0;" READ), "k goes on to ld.global.u32");
    assert_string_equal(
        verdict_in(HELPER("", "bar.sync 0;"), "@%p1 bra others;" WAIT "ret; others:" CALL_HELPER READ, false),
        "k goes on to ld.global.u32");
}

static void only_a_failure_may_be_reported(void **state) {
    (void)state;
    assert_string_equal(verdict(WAIT LAST_ERROR "setp.eq.s32 %p1, %r1, 0; @%p1 bra end;" PRINT "trap; end:"), "can go");
    assert_string_equal(verdict(WAIT LAST_ERROR "setp.ne.s32 %p1, %r1, 0; @!%p1 bra end;" PRINT "end:"), "can go");
    static const char *const others[] = {
        "setp.ne.s32 %p1, %r1, 0; @%p1 bra end;" PRINT "end:",
        "setp.eq.s32 %p1, %r2, 0; @%p1 bra end;" PRINT "end:",
        "setp.eq.s32 %p1, %r1, 0; @%p1 bra end; mov.u32 %r2, 1; end:" PRINT,
        "mov.u32 %r1, 1; setp.eq.s32 %p1, %r1, 0; @%p1 bra end;" PRINT "end:",
    };
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        assert_string_equal(verdict(text_format("%s%s", WAIT LAST_ERROR, others[i])), "k goes on to call vprintf");
    assert_string_equal(verdict(WAIT LAST_ERROR "setp.eq.s32 %p1, %r1, 0; @%p1 bra end;" READ "end:"),
                        "k goes on to ld.global.u32");
}

static void callers_and_callees_count(void **state) {
    (void)state;
    assert_string_equal(verdict_in(HELPER("", READ WAIT), CALL_HELPER, true), "can go");
    assert_string_equal(verdict_in(HELPER("", WAIT), CALL_HELPER READ, false), "k goes on to ld.global.u32");
    assert_string_equal(verdict_in(".func outer() {" CALL_HELPER "}" HELPER("", WAIT), "call outer, ();" READ, false),
                        "k goes on to ld.global.u32");
    assert_string_equal(verdict_in(HELPER("", READ), WAIT CALL_HELPER, false), "k goes on to call helper");
    assert_string_equal(verdict_in(HELPER("", "mov.u32 %r1, 1;"), WAIT CALL_HELPER, false), "can go");
}

static void unseen_callers_forbid_a_return(void **state) {
    (void)state;
    static const char by_pointer[] = "helper returns to whatever calls it through a pointer";
    assert_string_equal(verdict_in(HELPER(".visible", WAIT), CALL_HELPER, false), "can go");
    assert_string_equal(verdict_in(HELPER(".weak", WAIT), CALL_HELPER, true), "can go");
    assert_string_equal(verdict_in(HELPER(".visible", WAIT), "", true), "helper may return to another file");
    assert_string_equal(verdict_in(HELPER("", WAIT), "mov.u64 %rd1, helper;", false), by_pointer);
    assert_string_equal(verdict_in(HELPER("", WAIT) ".global .u64 table[2] = {0, helper};", "", false), by_pointer);
    assert_string_equal(verdict_in(HELPER("", WAIT) ".global .u64 pointer = helper;", "", false), by_pointer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_last_wait_can_go),
        cmocka_unit_test(memory_and_unknown_instructions_observe),
        cmocka_unit_test(every_branch_is_followed),
        cmocka_unit_test(a_barrier_on_another_branch_passes_the_wait_on),
        cmocka_unit_test(only_a_failure_may_be_reported),
        cmocka_unit_test(callers_and_callees_count),
        cmocka_unit_test(unseen_callers_forbid_a_return),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
