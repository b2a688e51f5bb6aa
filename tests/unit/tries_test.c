// The retry logic, with a compiler that answers from a script.
#include "unit.h"

#include "base/memory.h"
#include "config/embedded.h"
#include "config/version.h"
#include "call/tries.h"

#include <signal.h>

#define NARROWING "a.cpp:1:1: error: narrowing conversion of '1' from 'int' to 'char'\n"
#define TYPO "a.cpp:9:1: error: 'typo' was not declared in this scope\n"
#define NEEDS_PERMISSIVE "a.cpp:2:1: error: taking address of rvalue [-fpermissive]\n"
#define NEEDS_17 "a.h:1:1: error: Boost.Math requires C++17\n"
#define NO_RETURN "a.cpp:3:1: warning: no return statement in function returning non-void\n"
#define LINK_FAILS "collect2: error: ld returned 1 exit status\n"

// The first answer whose `word` is in the command counts. One with no word always fits.
typedef struct {
    const char *word, *messages;
    int status, signal;
} Reply;

static const Reply *script;
static Setup setup;

static bool has(const Job *job, const char *word) {
    TextList words = command_flatten(&job->plan.command, 0, true);
    return strstr(list_join(&words, " "), word) != NULL;
}

static Outcome answer(const Job *job, const TextList *stop_at) {
    const Reply *reply = script;
    while (reply->word && !has(job, reply->word))
        reply++;
    Outcome outcome = {.status = reply->status, .signal = reply->signal};
    outcome.stopped = stop_at && text_line_holding(reply->messages, stop_at);
    buffer_add_text(&outcome.err, reply->messages);
    return outcome;
}

typedef struct {
    Job job;
    Outcome outcome;
} Result;

static Result settle(const char *program, const char *words, const Reply *replies) {
    TextList arguments = text_split(words, " ");
    Command command = job_parse(&setup.config, program, &arguments);
    Result result = {.job = job_for_host(&setup, &command, text_equal(program, "nvcc") ? NULL : program)};
    Facts *facts = &result.job.facts;
    facts->scan.sightings = memory_zeroed(setup.config.rules.count, sizeof(Sighting));
    facts->scanned = result.job.ready = true;
    facts->shim = "nvcc";
    facts->lowering_works = ANSWERED_YES;
    facts->evidence.preprocessed = facts->symbols_read = ANSWERED_NO;
    script = replies;
    job_plan(&result.job);
    result.outcome = tries_settle(&(Tries){.job = &result.job, .run = answer});
    return result;
}

#define SETTLE(program, words, ...) settle(program, words, (const Reply[]){__VA_ARGS__})

static void expect(const Result *result, int status, int tries, const char *messages) {
    assert_int_equal(result->outcome.status, status);
    assert_int_equal(result->job.tries, tries);
    assert_string_equal(buffer_text(&result->outcome.err), messages);
}

static void a_success_and_an_unknown_error_take_one_try(void **state) {
    (void)state;
    Result result = SETTLE("g++", "-c a.cpp", {NULL, "", 0, 0});
    expect(&result, 0, 1, "");
    result = SETTLE("g++", "-c a.cpp", {NULL, TYPO, 1, 0});
    expect(&result, 1, 1, TYPO);
}

static void a_known_error_is_repaired(void **state) {
    (void)state;
    Result result = SETTLE("g++", "-c a.cpp", {"-Wno-narrowing", "", 0, 0}, {NULL, NARROWING, 1, 0});
    expect(&result, 0, 2, "");
    assert_true(has(&result.job, "-Wno-narrowing"));
}

static void a_repair_that_removes_no_error_is_withdrawn(void **state) {
    (void)state;
    Result result = SETTLE("g++", "-c a.cpp", {NULL, NARROWING, 1, 0});
    expect(&result, 1, 2, NARROWING);
    assert_false(has(&result.job, "-Wno-narrowing"));
}

static void a_repair_that_only_swaps_the_error_is_withdrawn(void **state) {
    (void)state;
    Result result =
        SETTLE("g++", "-c a.cpp", {"-Wno-narrowing", "a.cpp:1:1: error: other\n", 1, 0}, {NULL, NARROWING, 1, 0});
    expect(&result, 1, 2, NARROWING);
    assert_false(has(&result.job, "-Wno-narrowing"));
}

static void the_user_sees_the_errors_that_no_repair_removed(void **state) {
    (void)state;
    Result result = SETTLE("g++", "-c a.cpp", {"-Wno-narrowing", TYPO, 1, 0}, {NULL, NARROWING TYPO, 1, 0});
    expect(&result, 1, 2, TYPO);
    assert_true(has(&result.job, "-Wno-narrowing"));
}

static void a_tentative_repair_stays_only_if_the_call_ends_well(void **state) {
    (void)state;
    Result result = SETTLE("g++", "-c a.cpp", {"-fpermissive", TYPO, 1, 0}, {NULL, NEEDS_PERMISSIVE TYPO, 1, 0});
    expect(&result, 1, 2, NEEDS_PERMISSIVE TYPO);
    assert_false(has(&result.job, "-fpermissive"));
    result = SETTLE("g++", "-c a.cpp", {"-Wno-narrowing", "", 0, 0}, {"-fpermissive", NARROWING, 1, 0},
                    {NULL, NEEDS_PERMISSIVE, 1, 0});
    expect(&result, 0, 3, "");
    assert_true(has(&result.job, "-fpermissive"));
}

static void a_repair_that_forgives_waits_for_the_others(void **state) {
    (void)state;
    static const char errors[] = NEEDS_17 NARROWING NEEDS_PERMISSIVE;
    Result result = SETTLE("g++", "-c a.cpp", {"-std=gnu++17", "", 0, 0}, {NULL, errors, 1, 0});
    expect(&result, 0, 2, "");
    assert_false(has(&result.job, "-fpermissive"));
    assert_false(has(&result.job, "-Wno-narrowing"));
    result = SETTLE("g++", "-c a.cpp", {"-fpermissive", "", 0, 0}, {"-std=gnu++17", NEEDS_PERMISSIVE, 1, 0},
                    {NULL, errors, 1, 0});
    expect(&result, 0, 3, "");
    assert_true(has(&result.job, "-std=gnu++17"));
}

static void a_safeguard_that_breaks_the_compile_gives_the_first_result_back(void **state) {
    (void)state;
    Result result = SETTLE("g++", "-c a.cpp", {"-fsanitize", TYPO, 1, 0}, {NULL, NO_RETURN, 0, 0});
    expect(&result, 0, 3, NO_RETURN);
    assert_false(has(&result.job, "-fsanitize"));
}

static void a_compiler_that_was_killed_is_not_tried_again(void **state) {
    (void)state;
    Result result = SETTLE("g++", "-c a.cpp", {NULL, NARROWING, 128 + SIGKILL, SIGKILL});
    expect(&result, 128 + SIGKILL, 1, NARROWING);
}

static void link_repairs_are_tried_one_at_a_time(void **state) {
    (void)state;
    Result result = SETTLE("gcc", "-lm a.o", {"-lstdc++", "", 0, 0},
                           {NULL, "a.o: undefined reference to `__gxx_personality_v0'\n" LINK_FAILS, 1, 0});
    expect(&result, 0, 3, "");
    assert_false(has(&result.job, "--start-group"));
}

static void a_try_that_was_cut_short_runs_to_its_end_before_it_is_shown(void **state) {
    (void)state;
    Result result =
        SETTLE("g++", "-std=c++20 -c a.cpp", {NULL, "a.h:1:1: error: #error Protobuf only supports C++17\n", 1, 0});
    assert_int_equal(result.job.tries, 2);
    assert_false(result.outcome.stopped);
}

static void lockstep_is_given_up_only_for_a_fault_of_the_source(void **state) {
    (void)state;
    static const char command[] = "-arch=sm_35 -c a.cu", lowered[] = "--nvcc-shim-lower";
    Result result = SETTLE("nvcc", command, {lowered, "a.cu(1): error: newer\n", 1, 0}, {NULL, "", 0, 0});
    expect(&result, 0, 2, "");
    assert_false(has(&result.job, lowered));
    assert_int_equal(result.job.plan.warnings.count, 1);
    result = SETTLE("nvcc", command, {lowered, "a.cu(1): error: No space left on device\n", 1, 0}, {NULL, "", 0, 0});
    assert_int_equal(result.outcome.status, 1);
    assert_true(has(&result.job, lowered));
    result = SETTLE("nvcc", command, {NULL, "a.cu(1): error: a mistake\n", 1, 0});
    assert_true(has(&result.job, lowered));
    assert_int_equal(result.job.plan.warnings.count, 0);
}

int main(void) {
    static Arch architectures[] = {{75, 0}, {90, 0}};
    os_set_variable("LANGUAGE", "en");
    setup.config = (Config){.rules = embedded_rules};
    setup.toolkit = (Toolkit){.nvcc = "/cuda/bin/nvcc",
                              .root = "/cuda",
                              .version = VERSION(13, 0),
                              .virtuals = {architectures, 2},
                              .reals = {architectures, 2},
                              .default_arch = 75};
    rules_activate(&setup.config.rules, setup.toolkit.version, &(TextList){0}, &(TextList){0});
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_success_and_an_unknown_error_take_one_try),
        cmocka_unit_test(a_known_error_is_repaired),
        cmocka_unit_test(a_repair_that_removes_no_error_is_withdrawn),
        cmocka_unit_test(a_repair_that_only_swaps_the_error_is_withdrawn),
        cmocka_unit_test(the_user_sees_the_errors_that_no_repair_removed),
        cmocka_unit_test(a_tentative_repair_stays_only_if_the_call_ends_well),
        cmocka_unit_test(a_repair_that_forgives_waits_for_the_others),
        cmocka_unit_test(a_safeguard_that_breaks_the_compile_gives_the_first_result_back),
        cmocka_unit_test(a_compiler_that_was_killed_is_not_tried_again),
        cmocka_unit_test(link_repairs_are_tried_one_at_a_time),
        cmocka_unit_test(a_try_that_was_cut_short_runs_to_its_end_before_it_is_shown),
        cmocka_unit_test(lockstep_is_given_up_only_for_a_fault_of_the_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
