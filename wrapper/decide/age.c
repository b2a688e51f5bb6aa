#include "decide/age.h"

#include "base/memory.h"
#include "config/version.h"

#include <string.h>

static void note_present(Age *age, int release, const char *evidence) {
    if (release > age->from) {
        age->from = release;
        age->from_evidence = evidence;
    }
}

void age_note_dropped(Age *age, int release, const char *evidence) {
    if (release && !age->stated && (!age->before || release < age->before)) {
        age->before = release;
        age->before_evidence = evidence;
    }
}

static void read_dialect(Age *age, const Command *command) {
    static const struct {
        const char *pattern;
        int release;
    } dialects[] = {{"*++11", VERSION(6, 5)},  {"*++14", VERSION(7, 5)},  {"*++17", VERSION(11, 0)},
                    {"*++2?", VERSION(12, 0)}, {"*++23", VERSION(13, 0)}, {"*++26", VERSION(13, 0)},
                    {"c2?", VERSION(12, 0)},   {"gnu2?", VERSION(12, 0)}};
    const char *dialect = command_value(command, "-std");
    for (size_t i = 0; dialect && i < COUNT_OF(dialects); i++)
        if (text_matches(dialect, dialects[i].pattern))
            note_present(age, dialects[i].release, text_format("-std=%s", dialect));
}

// The first release whose lowest architecture is above this one; with `brought`, that has it.
static int first_release(const RuleSet *rules, int arch, bool brought) {
    int first = 0;
    for (size_t i = 0; i < rules->releases.count; i++) {
        const Release *release = &rules->releases.items[i];
        const char *at = release->architectures;
        bool fits = !brought && text_number(at, NULL) > arch;
        for (; brought && !fits && *(at += strcspn(at, "0123456789")); at += strspn(at, "0123456789"))
            fits = text_number(at, NULL) == arch;
        if (fits && (!first || release->version < first))
            first = release->version;
    }
    return first;
}

static void read_targets(Age *age, const Command *command, const RuleSet *rules) {
    TargetList targets = command->tool == &tool_nvcc ? request_read(command).targets : (TargetList){0};
    int lowest = 0, highest = 0;
    for (size_t i = 0; i < targets.count; i++) {
        int number = targets.items[i].from.number;
        lowest = !lowest || number < lowest ? number : lowest;
        highest = number > highest ? number : highest;
    }
    if (lowest)
        age_note_dropped(age, first_release(rules, lowest, false), text_format("the target sm_%d", lowest));
    // Builds take a single target from the GPU. A list that no release could build has been extended since.
    int brought = 0, newest = 0;
    for (size_t i = 0; highest > lowest && i < targets.count; i++) {
        int release = first_release(rules, targets.items[i].from.number, true);
        newest = release > brought ? targets.items[i].from.number : newest;
        brought = release > brought ? release : brought;
    }
    // The oldest release in the table stands for all before it, and so dates nothing.
    if (brought && brought > rules->releases.items[0].version && (!age->before || brought < age->before))
        note_present(age, brought, text_format("the target sm_%d", newest));
}

Age age_of_command(const Command *command, const Config *config) {
    if (config->written_for)
        return (Age){config->written_for, config->written_for + 1, .stated = true};
    Age age = {0};
    read_targets(&age, command, &config->rules);
    read_dialect(&age, command);
    return age;
}

bool age_predates(const Age *age, int release) {
    return age->before && age->before <= release && age->from < release;
}

bool age_follows(const Age *age, int release) {
    return release && age->from >= release;
}

const char *age_words(const Age *age) {
    if (age->stated)
        return text_format("CUDA %s, as the setting written-for says", version_name(age->from));
    TextList parts = {0};
    if (age->from)
        list_add(&parts, text_format("CUDA %s or later, by %s", version_name(age->from), age->from_evidence));
    if (age->before)
        list_add(&parts, text_format("a CUDA before %s, by %s", version_name(age->before), age->before_evidence));
    return parts.count ? list_join(&parts, "; ") : NULL;
}
