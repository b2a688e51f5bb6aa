// Run by the build: prints the C source of config/embedded.h's tables. Its arguments are all the program's sources.
#include "os/diag.h"
#include "config/rule_format.h"
#include "os/os.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// All families' headers go into one folder of the shadow.
static const char header_folder[] = "/include/";

static void print_string(const char *bytes, size_t size) {
    putchar('"');
    for (size_t i = 0; i < size; i++) {
        unsigned char c = (unsigned char)bytes[i];
        if (isprint(c) && !strchr("\"\\?", c))
            putchar(c);
        else
            printf("\\%03o%s", c, c == '\n' ? "\"\n\"" : "");
    }
    fputs("\",", stdout);
}

static void print_text(const char *text) {
    print_string(text, strlen(text));
}

static void print_texts(const TextList *texts) {
    fputs("{(const char *[]){", stdout);
    for (size_t i = 0; i < texts->count; i++)
        print_text(texts->items[i]);
    printf("0}, %zu},", texts->count);
}

static void print_fields(const void *record, const Field *fields) {
    for (const Field *field = fields; field->name; field++) {
        const void *place = (const char *)record + field->offset;
        const char *member = field->member;
        if (field->type == FIELD_FLAG && *(const bool *)place) {
            printf(".%s = 1,", member);
        } else if (field->type == FIELD_TEXT && *(const char *const *)place) {
            printf(".%s = ", member);
            print_text(*(const char *const *)place);
        } else if (field->type == FIELD_TEXTS && ((const TextList *)place)->count) {
            printf(".%s = ", member);
            print_texts(place);
        }
    }
}

#define MEMBER(type, member) FIELD(Rule, #member, type, member)

static const Field members[] = {MEMBER(FIELD_TEXT, id),
                                MEMBER(FIELD_TEXT, reason),
                                MEMBER(FIELD_TEXT, port),
                                MEMBER(FIELD_TEXT, toolkits),
                                MEMBER(FIELD_TEXT, pack),
                                MEMBER(FIELD_TEXT, search),
                                MEMBER(FIELD_TEXT, rename),
                                MEMBER(FIELD_TEXT, warn),
                                MEMBER(FIELD_TEXT, refuse),
                                MEMBER(FIELD_TEXT, hint),
                                MEMBER(FIELD_TEXT, install),
                                MEMBER(FIELD_FLAG, is_sign),
                                MEMBER(FIELD_FLAG, takes_value),
                                MEMBER(FIELD_FLAG, foretold_by_use),
                                MEMBER(FIELD_FLAG, drop),
                                MEMBER(FIELD_FLAG, only_if_it_builds),
                                MEMBER(FIELD_TEXTS, tools),
                                MEMBER(FIELD_TEXTS, option),
                                MEMBER(FIELD_TEXTS, value),
                                MEMBER(FIELD_TEXTS, without),
                                MEMBER(FIELD_TEXTS, header_has),
                                MEMBER(FIELD_TEXTS, header_lacks),
                                MEMBER(FIELD_TEXTS, error),
                                MEMBER(FIELD_TEXTS, warning),
                                MEMBER(FIELD_TEXTS, source.uses),
                                MEMBER(FIELD_TEXTS, source.device_uses),
                                MEMBER(FIELD_TEXTS, source.includes),
                                MEMBER(FIELD_TEXTS, source.also_uses),
                                MEMBER(FIELD_TEXTS, source.unless),
                                MEMBER(FIELD_TEXTS, source.forecast),
                                MEMBER(FIELD_TEXTS, build_text),
                                MEMBER(FIELD_TEXTS, also_drop),
                                MEMBER(FIELD_TEXTS, replace),
                                MEMBER(FIELD_TEXTS, add),
                                MEMBER(FIELD_TEXTS, add_first),
                                MEMBER(FIELD_TEXTS, rewrite),
                                MEMBER(FIELD_TEXTS, library_headers),
                                {0}};

static void print_rule(const Rule *rule, size_t index) {
    printf("{.state = states + %zu, .first_version = %d, .last_version = %d, .since = %d, .dropped = %d, .kind = %d, "
           ".about = %d, .facts = %u, .alternative = %d,",
           index, rule->first_version, rule->last_version, rule->since, rule->dropped, (int)rule->kind,
           (int)rule->about, rule->facts, rule->alternative);
    print_fields(rule, members);
    for (size_t i = 0; i < rule->headers.count; i++) {
        fputs(i ? "{" : ".headers = {(HeaderEdit[]){{", stdout);
        print_fields(&rule->headers.items[i], header_keys);
        printf(i + 1 < rule->headers.count ? "}," : "}}, %zu},", rule->headers.count);
    }
    for (size_t i = 0; i < rule->search_paths.count; i++) {
        fputs(i ? "{" : ".search_paths = {(SearchPath[]){{", stdout);
        print_text(rule->search_paths.items[i].variable);
        print_texts(&rule->search_paths.items[i].folders);
        printf(i + 1 < rule->search_paths.count ? "}," : "}}, %zu},", rule->search_paths.count);
    }
    puts("},");
}

static void print_architectures(const char *member, const ArchList *list) {
    printf(".%s = {(Arch[]){", member);
    for (size_t i = 0; i < list->count; i++)
        printf("{%d, 0},", list->items[i].number);
    printf("{0}}, %zu},\n", list->count);
}

static void print_rules(const RuleSet *rules) {
    printf("static Activation states[%zu];\n", rules->count);
    printf("const RuleSet embedded_rules = {.count = %zu, .items = (Rule[]){\n", rules->count);
    for (size_t i = 0; i < rules->count; i++)
        print_rule(&rules->items[i], i);
    puts("}, .releases = {(Release[]){");
    for (size_t i = 0; i < rules->releases.count; i++) {
        const Release *release = &rules->releases.items[i];
        printf("{%d, \"%s\", %d},\n", release->version, release->architectures, release->default_arch);
    }
    printf("}, %zu},\n", rules->releases.count);
    print_architectures("tegra", &rules->tegra);
    print_architectures("renames", &rules->renames);
    puts("};");
}

// Gives the fault, or NULL.
static const char *read_rules(RuleSet *rules, const char *path) {
    Document document = document_read(path);
    for (const Node *key = document.root ? node_keys(&document, document.root) : NULL; key; key = key->next->next)
        if (!rules_read_key(rules, &document, key))
            document_fault(&document, key, "unknown key '%s'", key->text);
    return document.error;
}

int main(int argc, char **argv) {
    uint64_t hash = 0;
    RuleSet rules = {0};
    puts("#include \"config/embedded.h\"\nconst EmbeddedFile embedded_headers[] = {");
    for (int i = 1; i < argc; i++) {
        const char *path = argv[i], *error = text_ends(path, ".yaml") ? read_rules(&rules, path) : NULL;
        Buffer contents = {0};
        if (error || os_read_file(path, DOCUMENT_BYTES, &contents) != READ_DONE) {
            diag_say("%s", error ? error : text_format("cannot read %s", path));
            return 1;
        }
        if (text_ends(path, ".so"))
            path = text_format("rules%spreload/%s", header_folder, path_name(path));
        hash = text_hash(text_hash(hash, path, strlen(path)), contents.data, contents.size);
        if (strstr(path, header_folder)) {
            printf("{\"%s\",", strstr(path, header_folder) + strlen(header_folder));
            print_string(contents.data, contents.size);
            printf("%zu},\n", contents.size);
        }
    }
    puts("{0}};");
    print_rules(&rules);
    printf("const char embedded_build_id[] = \"%016" PRIx64 "\";\n", hash);
    return fflush(stdout) != 0;
}
