// One function for each parser. The input's size picks the machine, so that seeds stay plain text.
#include "fuzz.h"

#include "base/memory.h"
#include "base/quote.h"
#include "command/words.h"
#include "call/job.h"
#include "observe/binary.h"
#include "apply/cubin.h"
#include "machine/cache.h"
#include "run/digest.h"
#include "apply/replace.h"
#include "observe/difference.h"
#include "observe/layouts.h"
#include "observe/leading_macros.h"
#include "observe/returns.h"

#include <string.h>

static void put_text(const char *name, const char *text) {
    fuzz_put_file(name, text, strlen(text));
}

static void put_sources(void) {
    put_text("a.cu", "__global__ void k(int *v) { *v = __shfl(*v, 0); }\n#if __CUDA_ARCH__ >= 700\n#endif\n");
    put_text("b.cu", "__global__ void c() {}\n__global__ void k() { c<<<1, 1>>>(); cudaDeviceSynchronize(); }\n");
}

// An argument on each line; form feeds start the two flag variables.
void fuzz_command(const Input *input) {
    TextList parts = text_split(input->text, "\f");
    CommandLine line = {text_split(parts.count ? parts.items[0] : "", "\n"), parts.count > 1 ? parts.items[1] : NULL,
                        parts.count > 2 ? parts.items[2] : NULL};
    Facts facts = fuzz_machine(input->size);
    put_sources();
    put_text("f", "-arch sm_20 -Xptxas -abi=no,-v\n");
    fuzz_plan(&facts, &tool_nvcc, &line);
    fuzz_plan(&facts, &tool_gcc, &(CommandLine){.argv = line.argv});
    Buffer json = {0};
    quote_json_list(&json, &line.argv);
    REQUIRE(!strchr(buffer_text(&json), '\n'));
}

void fuzz_options(const Input *input) {
    Facts facts = fuzz_machine(input->size);
    fuzz_split_files(input, LIST("f", "g", "h"));
    fuzz_plan(&facts, &tool_gcc, &(CommandLine){.argv = LIST("@f", "a.cpp")});
    fuzz_plan(&facts, &tool_nvcc,
              &(CommandLine){.argv = LIST("-optf", "f", "a.cu"), .append = input->size % 3 ? NULL : "-optf g"});
}

void fuzz_scanner(const Input *input) {
    Facts facts = fuzz_machine(input->size);
    fuzz_split_files(input, LIST("a.cu", "b.h", "c.h"));
    fuzz_plan_words(&facts, "-arch=sm_35 -I. -DA=1 -c a.cu");
    Buffer copy = {0};
    buffer_add(&copy, input->bytes, input->size);
    Replacements replacements = {0};
    replace_ordered_zeros(&replacements, &copy, 1);
    replace_in(&copy, &replacements);
    REQUIRE(copy.size >= input->size);
}

void fuzz_preprocessed(const Input *input) {
    Facts facts = fuzz_machine(input->size);
    TextList foreign = LIST("/usr/include");
    Queries queries = rules_queries(&facts.config->rules);
    scan_preprocessed(input->text, &foreign, &queries);
    difference_find(input->text, input->text + input->size / 2, &foreign);
    TextList macros = LIST("_*_SOURCE", "NDEBUG");
    leading_macros(input->text, &macros);
    layouts_differ(input->text, input->text + input->size / 2, "a.cu", &foreign);
    REQUIRE(!layouts_differ(input->text, input->text, "a.cu", &foreign));
    REQUIRE(!difference_find(input->text, input->text, &foreign).file);
}

static void plan_on_toolkit(Facts facts, const Toolkit *toolkit) {
    facts.toolkit = toolkit;
    fuzz_plan_words(&facts, "-gencode arch=compute_20,code=sm_21 -gencode arch=compute_90a,code=compute_90a -c a.cu");
}

void fuzz_help(const Input *input) {
    Toolkit toolkit = {.root = "/cuda"};
    toolkit_read_version(&toolkit, input->text);
    toolkit_read_help(&toolkit, input->text);
    toolkit.default_arch = toolkit_lowest(&toolkit);
    plan_on_toolkit(fuzz_machine(input->size), &toolkit);
}

// The input as an answer, as the damaged file of an entry, and as the records that the cache holds.
void fuzz_cache(const Input *input) {
    cache_put("kind", "key", "answer");
    fuzz_put_file(fuzz_last_file(), input->bytes, input->size);
    const char *damaged = cache_get("kind", "key");
    REQUIRE(!damaged || text_equal(damaged, "answer"));

    const char *nvcc = "/cuda/bin/nvcc", *key = cache_file_key(nvcc);
    cache_put("toolkit", key, input->text);
    REQUIRE(text_equal(cache_get("toolkit", key), input->text));
    Facts facts = fuzz_machine(input->size);
    Toolkit toolkit = toolkit_inspect(nvcc, &facts.config->rules);
    facts.gpus = gpus_read_report(input->text);
    plan_on_toolkit(facts, &toolkit);
}

void fuzz_rules(const Input *input) {
    Config config;
    fuzz_put_file(".nvcc-shim.yaml", input->bytes, input->size);
    const char *error = config_load(&config);
    if (error) {
        REQUIRE(text_starts(error, "/project/.nvcc-shim.yaml:") && !strchr(error, '\n'));
        return;
    }
    put_sources();
    Facts facts = fuzz_machine_with(&config, input->size);
    fuzz_plan_words(&facts, "-arch=sm_35 -x -y=1 -lnppi -Xptxas -v,-O1 a.cu b.cu");
}

void fuzz_objects(const Input *input) {
    Facts facts = fuzz_machine(input->size);
    objects_read_bytes(&facts.objects, "a.o", input->bytes, input->size);
    Binary binary = binary_read((Bytes){input->bytes, input->size});
    Verdict verdict = binary_judge(&binary, 90, facts.gpus.driver);
    REQUIRE(fate_fails(verdict.fate) == (verdict.failing > 0));
    Buffer cubin = {0};
    buffer_add(&cubin, input->bytes, input->size);
    cubin_remove_yields(&cubin, NULL);
    cubin_set_virtual_architecture(&cubin, 90);
    REQUIRE(cubin.size == input->size);
    if (facts.objects.count)
        fuzz_plan_words(&facts, input->size % 3 ? "-dlink a.o" : "-arch=sm_35 a.o");
}

// The input as what a compiler printed, and as objdump's list of an object's symbols.
void fuzz_output(const Input *input) {
    Facts facts = fuzz_machine(input->size);
    const Tool *tool = input->size % 2 ? &tool_gcc : &tool_nvcc;
    const char *output = evidence_plain_text(input->text);
    facts.evidence.findings = findings_in(&facts.config->rules, tool, output, true);
    facts.failure = output;
    put_text("stdout", input->text);
    Command link = job_parse(facts.config, "gcc", &(TextList){(const char *[]){"a.o"}, 1});
    facts_read_symbols(&facts, &link);
    evidence_errors(output);
    put_sources();
    returns_without_false_alarms(output);
    fuzz_plan(&facts, tool, &(CommandLine){.argv = LIST("a.o", "-lm", "a.cu", "b.c", "-std=c++11")});
}

void fuzz_journal(const Input *input) {
    Digest digest = digest_read(input->bytes, input->size);
    REQUIRE(digest.cuda_compiles <= digest.targets);
}
