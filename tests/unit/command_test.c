#include "unit.h"

#include "command/arch.h"
#include "command/words.h"
#include "machine/toolkit.h"
#include "faces/steps.h"

#include <string.h>

static const char *joined(TextList list) {
    return list_join(&list, "|");
}

static Command parse(const char *line) {
    return command_of(&tool_nvcc, text_split(line, " "));
}

static void each_spelling_names_one_option(void **state) {
    (void)state;
    for (const Option *option = nvcc_options; option->name; option++) {
        assert_ptr_equal(option_find(nvcc_options, option->name, strlen(option->name)), option);
        assert_ptr_equal(option_find(nvcc_options, option->long_name, strlen(option->long_name)), option);
    }
}

static void values_are_read_as_nvcc_reads_them(void **state) {
    (void)state;
    Command command = parse("-o -arch=sm_20 -lineinfo -libverbs -Ofc -DX=1\\,2,Y --include-path=a,b -t 4 -x cu z.o");
    assert_null(command_last(&command, "-arch"));
    assert_string_equal(joined(command_list(&command, "-l")), "ibverbs");
    assert_string_equal(joined(command_list(&command, "-D")), "X=1,2|Y");
    assert_string_equal(joined(command_list(&command, "-I")), "a|b");
    assert_string_equal(joined(command_inputs(&command, INPUT_CUDA)), "z.o");
}

static void the_earliest_phase_wins(void **state) {
    (void)state;
    Command command = parse("-c -ptx a.cu -lib");
    assert_int_equal(command_phase(&command), PHASE_PTX);
    command = parse("-cubin -dlink a.o");
    assert_int_equal(command_phase(&command), PHASE_DEVICE_LINK);
}

static void each_source_has_its_own_quoting(void **state) {
    (void)state;
    assert_string_equal(joined(words_from_variable("-DA=\"x y\"\t'b c'")), "-DA=\"x y\"|'b|c'");
    assert_string_equal(joined(words_from_options_file("-DA=\"x y\"\r\na\\ b \\\"c\\\" \\\\\\\"d")),
                        "-DA=x y|a b|c|\\\"d");
}

static void gencode_spellings_are_told_apart(void **state) {
    (void)state;
    TextList accepted =
        LIST("arch=compute_80,code=[sm_80,compute_80]", "arch=compute_80,code=\"sm_80,compute_80\"",
             "arch=compute_80,\"code=sm_80,compute_80\"", "code=[\"sm_80\",\"compute_80\"],arch=compute_80,");
    TextList rejected =
        LIST("arch=compute_80,code=\\\"sm_80,compute_80\\\"", "arch=compute_80,code=sm_80,compute_80",
             "arch=compute_80,code=\"[sm_80,compute_80]\"", "\"arch=compute_80,code=sm_80,compute_80\"");
    for (size_t i = 0; i < accepted.count; i++) {
        Command good = parse(text_format("-gencode %s", accepted.items[i]));
        Command bad = parse(text_format("-gencode %s", rejected.items[i]));
        assert_int_equal(request_read(&good).targets.count, 2);
        assert_int_equal(request_read(&good).misspelled.count, 0);
        assert_int_equal(request_read(&bad).targets.count, 2);
        assert_int_equal(request_read(&bad).misspelled.count, 1);
    }
}

static void only_the_list_in_the_help_counts(void **state) {
    (void)state;
    Toolkit toolkit = {0};
    toolkit_read_version(&toolkit, "Cuda compilation tools, release 5.0, V0.2.1221");
    toolkit_read_help(
        &toolkit, "--x\n Allowed values for this option: 'sm_11'.\n--gpu-architecture <arch>\n such as 'compute_30'.\n"
                  " Allowed values for this option:  'compute_35',\r\n 'sm_35','sm_90a'.\n'sm_12'");
    assert_int_equal(toolkit.version, 5000);
    assert_int_equal(toolkit_lowest(&toolkit), 35);
    assert_int_equal(toolkit.reals.count, 2);
}

static void the_lowered_list_stays_sorted(void **state) {
    (void)state;
    Lowering lowering = {80, 60};
    assert_string_equal(steps_lower_macro(lowering, "-D__CUDA_ARCH_LIST__=750,800"), "-D__CUDA_ARCH_LIST__=600,750");
    assert_string_equal(steps_lower_macro(lowering, "-D__CUDA_ARCH__=800"), "-D__CUDA_ARCH__=600");
    assert_string_equal(steps_lower_macro(lowering, "-D__CUDA_ARCH__=750"), "-D__CUDA_ARCH__=750");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spelling_names_one_option),   cmocka_unit_test(values_are_read_as_nvcc_reads_them),
        cmocka_unit_test(the_earliest_phase_wins),          cmocka_unit_test(each_source_has_its_own_quoting),
        cmocka_unit_test(gencode_spellings_are_told_apart), cmocka_unit_test(only_the_list_in_the_help_counts),
        cmocka_unit_test(the_lowered_list_stays_sorted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
