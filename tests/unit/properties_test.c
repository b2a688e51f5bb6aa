// Seeded random commands, on every release in the table and with several sets of GPUs.
#include "unit.h"

#include "base/memory.h"
#include "config/embedded.h"
#include "decide/plan.h"

enum { ROUNDS = 6000 };

typedef struct {
    uint64_t seed;
    Config config;
    Toolkit toolkit;
    Facts facts;
    TextList given, bystanders;
} World;

static size_t below(World *world, size_t limit) {
    world->seed = world->seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (size_t)(world->seed >> 33) % limit;
}

static const char *one_of(World *world, TextList choices) {
    return choices.items[below(world, choices.count)];
}

static void choose_machine(World *world) {
    RuleSet *rules = &world->config.rules;
    const Release *release = &rules->releases.items[below(world, rules->releases.count)];
    world->toolkit = (Toolkit){.root = "", .version = release->version, .default_arch = release->default_arch};
    TextList numbers = text_split(release->architectures, " ");
    for (size_t i = 0; i < numbers.count; i++) {
        Arch arch = {text_number(numbers.items[i], NULL), 0};
        arch_list_add_new(&world->toolkit.reals, arch);
        if (arch.number != 21)
            arch_list_add_new(&world->toolkit.virtuals, arch);
    }
    rules_activate(rules, release->version, &(TextList){0}, &(TextList){0});
    world->facts = (Facts){.config = &world->config,
                           .toolkit = &world->toolkit,
                           .shim = "shim",
                           .scanned = true,
                           .scan.sightings = memory_zeroed(rules->count, sizeof(Sighting)),
                           .lowering_works = ANSWERED_YES,
                           .older_toolkit_installed = ANSWERED_NO};
    for (size_t i = below(world, 3); i > 0; i--)
        arch_list_add_new(
            &world->facts.gpus.kinds,
            (Arch){text_number(one_of(world, LIST("21", "35", "52", "61", "75", "86", "90", "120")), NULL), 0});
}

static void add_words(TextList *list, const char *line) {
    TextList words = text_split(line, "|");
    list_extend(list, &words);
}

static void choose_command(World *world) {
    world->given = world->bystanders = (TextList){0};
    for (size_t i = below(world, 8); i > 0; i--) {
        const char *number =
            one_of(world, LIST("13", "20", "30", "35", "52", "61", "70", "75", "86", "90", "101", "120"));
        const char *bystander = one_of(world, LIST("-DX=a b", "-Xcompiler|-arch=sm_20", "-o|-gencode", "--what=ever",
                                                   "-I\xff", "-Xptxas|-v,\"x y\"", "-lm", "--maxrregcount|64"));
        TextList targets =
            LIST(text_format("-arch=sm_%s", number), text_format("-gencode|arch=compute_%s,code=sm_%s", number, number),
                 text_format("-gencode=arch=compute_%s,code=\\\"sm_%s,compute_%s\\\"", number, number, number),
                 text_format("--generate-code=arch=compute_%s,code=compute_%s", number, number), "-O|-g", "-G0");
        bool is_bystander = below(world, 2);
        add_words(&world->given, is_bystander ? bystander : one_of(world, targets));
        add_words(&world->bystanders, is_bystander ? bystander : "");
    }
    const char *ending = one_of(world, LIST("-c|a.cu", "-dc|a.cu", "a.cu", "-M|a.cu", "-dlink|a.o", "-c|a.cpp"));
    add_words(&world->given, ending);
    add_words(&world->bystanders, ending);
}

static Plan plan_for(World *world, TextList words) {
    Command command = command_of(&tool_nvcc, words);
    return plan_make(&command, &world->facts);
}

static void check(World *world, bool holds, const TextList *got) {
    if (!holds)
        fail_msg("CUDA %d, %zu GPUs from %d: %s\n  became %s", world->toolkit.version, world->facts.gpus.kinds.count,
                 world->facts.gpus.kinds.count ? world->facts.gpus.kinds.items[0].number : 0,
                 list_join(&world->given, " "), list_join(got, " "));
}

static void for_each_command(void (*property)(World *, const Plan *, const TextList *)) {
    World world = {.seed = 2026, .config.rules = rules_copy(&embedded_rules)};
    for (int round = 0; round < ROUNDS; round++) {
        choose_machine(&world);
        choose_command(&world);
        Plan plan = plan_for(&world, world.given);
        TextList got = command_render(&plan.command).argv;
        property(&world, &plan, &got);
    }
}

static void bystanders_survive(World *world, const Plan *plan, const TextList *got) {
    size_t found = 0;
    for (size_t i = 0; i < got->count && found < world->bystanders.count; i++)
        found += text_equal(got->items[i], world->bystanders.items[found]);
    check(world, found == world->bystanders.count && (plan->count || list_equal(got, &world->given)), got);
}

static void rewriting_is_done(World *world, const Plan *plan, const TextList *got) {
    (void)plan;
    Plan second = plan_for(world, *got);
    TextList again = command_render(&second.command).argv;
    check(world, list_equal(got, &again), &again);
}

static void toolkit_has_the_targets(World *world, const Plan *plan, const TextList *got) {
    Request request = request_read(&plan->command);
    check(world, !request.unreadable && !request.misspelled.count && !request.nonsense.count, got);
    for (size_t i = 0; i < request.targets.count; i++) {
        const Target *target = &request.targets.items[i];
        const ArchList *codes = target->kind == CODE_CUBIN ? &world->toolkit.reals : &world->toolkit.virtuals;
        check(world, arch_list_has(&world->toolkit.virtuals, target->from) && arch_list_has(codes, target->code), got);
    }
}

static void gpus_are_served_or_named(World *world, const Plan *plan, const TextList *got) {
    const ArchList *gpus = &world->facts.gpus.kinds;
    for (size_t i = 0; list_has(got, "a.cu") && i < gpus->count; i++) {
        bool served = plan->warnings.count > 0;
        for (size_t j = 0; j < plan->targets.count; j++)
            served |= arch_runs_on(plan->targets.items[j].code, plan->targets.items[j].kind, gpus->items[i].number);
        check(world, served, got);
    }
}

#define PROPERTY(name)                                                                                                 \
    static void test_##name(void **state) {                                                                            \
        (void)state;                                                                                                   \
        for_each_command(name);                                                                                        \
    }
PROPERTY(bystanders_survive)
PROPERTY(rewriting_is_done)
PROPERTY(toolkit_has_the_targets)
PROPERTY(gpus_are_served_or_named)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_bystanders_survive),
        cmocka_unit_test(test_rewriting_is_done),
        cmocka_unit_test(test_toolkit_has_the_targets),
        cmocka_unit_test(test_gpus_are_served_or_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
