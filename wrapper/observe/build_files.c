#include "observe/build_files.h"

#include "base/memory.h"
#include "os/os.h"
#include "os/preload.h"

enum { FILE_BYTES = 1 << 20, MOST_MENTIONS = 200 };

typedef struct {
    BuildFiles found;
    const RuleSet *rules;
    TextSet options; // the names that rules know
    const char *path;
    int line;
    TextList target_variables; // those that the file puts after sm_ or compute_
    bool names_new_target;     // the file names one that no toolkit has beside the old ones
} Reader;

const char *mentions_place(const Mentions *mentions, const char *text) {
    for (size_t i = 0; i < mentions->count; i++)
        if (text_equal(mentions->items[i].text, text))
            return mentions->items[i].place;
    return NULL;
}

static void mention(const Reader *reader, Mentions *mentions, const char *text) {
    if (mentions->count < MOST_MENTIONS && !mentions_place(mentions, text))
        *APPEND(mentions) = (Mention){text_copy(text, strlen(text)), text_format("%s:%d", reader->path, reader->line)};
}

static void mention_target(Reader *reader, int number) {
    enum { FIRST_NEW_TARGET = 100 };
    reader->names_new_target |= number >= FIRST_NEW_TARGET;
    mention(reader, &reader->found.targets, text_format("sm_%d", number));
}

static const char *const prefixes[] = {"sm_", "compute_"};

static TextList target_variables_in(const char *text) {
    TextList names = {0};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        for (const char *at = text; names.count < MOST_MENTIONS && (at = strstr(at, prefixes[i]));) {
            at += strlen(prefixes[i]);
            const char *name = at + strspn(at, "$({");
            if (*at == '$')
                list_add_new(&names, text_copy(name, strcspn(name, ")} \t\r\n\"\\,")));
        }
    }
    return names;
}

static bool sets_target_variable(const Reader *reader, const char *line) {
    TextList words = reader->target_variables.count ? text_split(line, " \t(:?+=") : (TextList){0};
    TextList commands = LIST("export", "set", "SET");
    size_t name = words.count && list_has(&commands, words.items[0]);
    return name < words.count && list_has(&reader->target_variables, words.items[name]);
}

static void read_targets(Reader *reader, const char *line) {
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        for (const char *at = line; (at = strstr(at, prefixes[i])); at++)
            if (text_number(at + strlen(prefixes[i]), NULL) >= 10)
                mention_target(reader, text_number(at + strlen(prefixes[i]), NULL));
    // A list of bare numbers, from which the build makes its options.
    static const char *lists[] = {"SMS *=*", "*CUDA_ARCH*", "*gpu_archs *", "*GPU_ARCH*"};
    const TextList names = {lists, COUNT_OF(lists)};
    bool is_list =
        (text_matches_any(line, &names) && !strstr(line, "__CUDA_ARCH")) || sets_target_variable(reader, line);
    TextList words = is_list ? text_split(line, " \t\"();=,") : (TextList){0};
    for (size_t i = 0; i < words.count; i++)
        if ((strlen(words.items[i]) == 2 || text_matches(words.items[i], "1??")) &&
            strspn(words.items[i], "0123456789") == strlen(words.items[i]))
            mention_target(reader, text_number(words.items[i], NULL));
}

static void read_toolkit(Reader *reader, const char *word, bool tests) {
    MissingToolkit missing = preload_missing_toolkit(word, os_working_folder());
    if (!missing.length)
        return;
    const char *root = text_copy(word, missing.length);
    mention(reader, &reader->found.toolkits, root);
    if (tests && !reader->found.tested.text)
        reader->found.tested = (Mention){root, text_format("%s:%d", reader->path, reader->line)};
}

static void read_words(Reader *reader, char *line) {
    static const char separators[] = " \t\"',()[];";
    bool tests = strstr(line, "wildcard") || strstr(line, " -d ") || strstr(line, "EXISTS") || strstr(line, "path.");
    if (strstr(line, "-fPIC") || strstr(line, " SHARED "))
        mention(reader, &reader->found.options, "-fPIC");
    for (char *word = line + strspn(line, separators), *next; *word; word = next + strspn(next, separators)) {
        next = word + strcspn(word, separators);
        next += *next ? (*next = '\0', 1) : 0;
        size_t name = text_starts(word, "-l") ? strlen("-l") : strcspn(word, "=");
        if (*word == '-' && !strchr(word, '$') && textset_get(&reader->options, word, name) &&
            (word[name] || name > strlen("-O")))
            mention(reader, &reader->found.options, word);
        const char *path = strchr(word, '/');
        if (path && strstr(path, "cuda") && (path == word || strchr("=IL", path[-1])))
            read_toolkit(reader, path, tests);
    }
}

// Each entry is "FILE PATTERN: TEXT".
static void read_texts(Reader *reader, const char *text) {
    for (size_t i = 0; i < reader->rules->count; i++) {
        const Rule *rule = &reader->rules->items[i];
        for (size_t j = 0; rule->state->active && j < rule->build_text.count; j++) {
            const char *entry = rule->build_text.items[j], *wanted = strstr(entry, ": ");
            const char *at = wanted ? strstr(text, wanted + strlen(": ")) : NULL;
            if (!at || !text_matches(path_name(reader->path), text_copy(entry, (size_t)(wanted - entry))))
                continue;
            for (reader->line = 1; at > text; at--)
                reader->line += at[-1] == '\n';
            mention(reader, &reader->found.rules, rule->id);
        }
    }
}

static void read_file(Reader *reader, const char *path) {
    Buffer text = {0};
    os_read_file(path, FILE_BYTES, &text);
    reader->path = path;
    reader->names_new_target = false;
    reader->target_variables = target_variables_in(buffer_text(&text));
    size_t earlier_targets = reader->found.targets.count;
    const char *versions[] = {"CUDA_MAJOR", "CUDA_VERSION", "NVCC_VERSION", "Toolkit_VERSION", "CUDA_COMPILER_VERSION"};
    bool asks_version = false;
    for (size_t i = 0; i < COUNT_OF(versions); i++)
        asks_version |= strstr(buffer_text(&text), versions[i]) != NULL;
    read_texts(reader, buffer_text(&text));
    reader->line = 0;
    for (char *line = text.data, *next; line && *line; line = next) {
        next = line + strcspn(line, "\n");
        next += *next != '\0';
        line[strcspn(line, text_ends(path, ".m") ? "%\r\n" : "#\r\n")] = '\0';
        reader->line++;
        read_targets(reader, line);
        read_words(reader, line);
    }
    // Such a file keeps its old targets for old toolkits.
    if (asks_version && reader->names_new_target)
        reader->found.targets.count = earlier_targets;
    buffer_free(&text);
}

// Options that take the next word, or mean something else to other tools, cannot be judged out of their command.
static TextSet known_options(const RuleSet *rules) {
    TextSet options = {0};
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        bool stands_alone =
            (rule->dropped && !rule->takes_value) || (rule->refuse && !rule->value.count) || rule->rename;
        for (size_t j = 0; stands_alone && j < rule->option.count; j++)
            textset_put(&options, rule->option.items[j], strlen(rule->option.items[j]),
                        !text_starts(rule->option.items[j], "-X"));
    }
    TextList telling = LIST("-std", "--std", "-rdc", "-dc");
    for (size_t i = 0; i < telling.count; i++)
        textset_put(&options, telling.items[i], strlen(telling.items[i]), 1);
    return options;
}

BuildFiles build_files_read(const TextList *paths, const RuleSet *rules) {
    Reader reader = {.rules = rules, .options = known_options(rules)};
    for (size_t i = 0; i < paths->count; i++)
        read_file(&reader, paths->items[i]);
    return reader.found;
}
