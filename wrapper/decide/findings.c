#include "decide/findings.h"

#include "base/memory.h"

#include <string.h>

static const char name_characters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-./";

// A name stands between `before` and `after`. GNU's tools put it between `start` and `end`.
typedef struct {
    const char *before, *after, *start, *end;
} Wording;

static const Wording wordings[] = {
    {"use of undeclared identifier '", "'", "'", "' was not declared in this scope"},
    {"call to undeclared function '", "'", "implicit declaration of function '", "'"},
    {"no member named '", "' in namespace 'std'", "'", "' is not a member of 'std'"},
    {"no member named '", "' in namespace 'thrust'", "'", "' is not a member of 'thrust'"},
    {"no member named '", "' in the global namespace", "'", "' was not declared in this scope"},
    {"no template named '", "' in namespace 'std'", "'", "' in namespace 'std' does not name a template type"},
    {"no template named '", "' in namespace 'thrust'", "'", "' in namespace 'thrust' does not name a template type"},
    {"no type named '", "' in namespace 'std'", "'", "' in namespace 'std' does not name a type"},
    {"unknown type name '", "'", "'", "' does not name a type"},
    {"implicit instantiation of undefined template '", "'", "'", "' has incomplete type"},
    {"call to '", "' is ambiguous", "call of overloaded '", "()' is ambiguous"},
    {"no matching function for call to '", "'", "no matching function for call to '", "('"},
    {"'", "' file not found", "", ": No such file or directory"},
    {"unable to find library -l", "", "cannot find -l", ": No such file or directory"},
    {"library not found: ", "", "cannot find -l", ": No such file or directory"},
    // Before binutils 2.37, ld gave no cause.
    {"cannot find -l", "", "cannot find -l", ": No such file or directory"},
    {"undefined reference to '", "'", "undefined reference to `", "'"},
    {"undefined symbol: ", "", "undefined reference to `", "'"},
};

// NULL if GNU's tools would say the same.
static const char *in_gnu_words(const char *line) {
    for (size_t i = 0; i < COUNT_OF(wordings); i++) {
        const Wording *wording = &wordings[i];
        const char *before = strstr(line, wording->before), *name = before ? before + strlen(wording->before) : "";
        const char *after = *wording->after ? strchr(name, '\'') : strstr(name, ": ") ? NULL : name + strlen(name);
        if (before && after && text_starts(after, wording->after))
            return text_format("%.*s%s%.*s%s", (int)(before - line), line, wording->start, (int)(after - name), name,
                               wording->end);
    }
    return NULL;
}

void findings_add_gnu_words(TextList *lines) {
    for (size_t i = 0, count = lines->count; i < count; i++) {
        const char *line = in_gnu_words(lines->items[i]);
        if (line)
            list_add(lines, line);
    }
}

bool findings_has(const Findings *findings, Finding finding) {
    for (const Finding *known = findings->items; known && known < findings->items + findings->count; known++)
        if (known->rule == finding.rule && known->lost == finding.lost && text_equal(known->name, finding.name) &&
            text_equal(known->place, finding.place))
            return true;
    return false;
}

void findings_add_new(Findings *findings, Finding finding) {
    if (!findings_has(findings, finding))
        *APPEND(findings) = finding;
}

// `pattern` has {} where the name stands, or {one|other} for one of those.
static void catch_names(Findings *findings, const Rule *rule, const char *pattern, const TextList *lines) {
    const char *open = strchr(pattern, '{'), *close = open + strcspn(open, "}"), *start = open;
    while (start > pattern && start[-1] != '*')
        start--;
    const char *before = text_copy(start, (size_t)(open - start));
    const char *whole = text_format("*%.*s*%s*", (int)(open - pattern), pattern, close + (*close != '\0'));
    TextList allowed = text_split(text_copy(open + 1, (size_t)(close - open - 1)), "| ");
    for (size_t i = 0; i < lines->count; i++) {
        const char *at = text_matches(lines->items[i], whole) ? strstr(lines->items[i], before) : NULL;
        const char *name = at ? text_copy(at + strlen(before), strspn(at + strlen(before), name_characters)) : "";
        if (*name && (!allowed.count || text_matches_any(name, &allowed)))
            findings_add_new(findings, (Finding){.rule = rule, .name = name});
    }
}

// "file:line:column: error" gives "file:line".
static const char *gcc_place_of(const char *line) {
    size_t file = strcspn(line, ":");
    return text_format("%.*s:%d", (int)file, line, line[file] ? text_number(line + file + 1, NULL) : 0);
}

static void catch_places(Findings *findings, const Rule *rule, const TextList *lines) {
    for (size_t i = 0; i < lines->count; i++)
        if (text_line_holding(lines->items[i], &rule->error))
            findings_add_new(findings, (Finding){.rule = rule, .place = gcc_place_of(lines->items[i])});
}

// The functions that C declared by itself, on lines where an integer then becomes a pointer.
static void catch_undeclared_pointers(Findings *findings, const Rule *rule, const TextList *lines) {
    static const char sign[] = "implicit declaration of function '";
    TextList places = {0};
    for (size_t i = 0; i < lines->count; i++)
        if (text_line_holding(lines->items[i], &rule->warning))
            list_add_new(&places, gcc_place_of(lines->items[i]));
    for (size_t i = 0; places.count && i < lines->count; i++) {
        const char *name = strstr(lines->items[i], sign);
        if (name && list_has(&places, gcc_place_of(lines->items[i])))
            findings_add_new(findings,
                             (Finding){.rule = rule,
                                       .place = gcc_place_of(lines->items[i]),
                                       .name = text_copy(name + strlen(sign), strcspn(name + strlen(sign), "'"))});
    }
}

static void find_by(Findings *findings, const Rule *rule, const TextList *patterns, const TextList *lines) {
    bool catches =
        patterns->count && (strstr(list_join(&rule->add, " "), "{}") ||
                            strstr(list_join(&rule->add_first, " "), "{}") || text_ends(patterns->items[0], " {}"));
    for (size_t i = 0; i < patterns->count; i++) {
        if (catches && strchr(patterns->items[i], '{')) {
            catch_names(findings, rule, patterns->items[i], lines);
            continue;
        }
        const char *anywhere = text_format("*%s*", patterns->items[i]);
        for (size_t j = 0; j < lines->count; j++) {
            if (text_matches(lines->items[j], anywhere)) {
                findings_add_new(findings, (Finding){.rule = rule});
                break;
            }
        }
    }
}

// Template errors run to megabytes, and most of that is context, which no rule reads.
static TextList telling_lines(const char *output) {
    enum { LONGEST_LINE = 2000, MOST_LINES = 5000 };
    TextList all = text_split(output, "\r\n"), lines = {0};
    for (size_t i = 0; i < all.count && lines.count < MOST_LINES; i++) {
        const char *line = all.items[i], *after_number = line + strspn(line, " 0123456789");
        if (*after_number != '|' && !strstr(line, "required from "))
            list_add(&lines, strlen(line) > LONGEST_LINE ? text_copy(line, LONGEST_LINE) : line);
    }
    return lines;
}

void findings_match(Findings *findings, const Rule *rule, const TextList *lines, bool failed) {
    if (failed && text_equal(rule->id, RULE_POINTER_ZERO))
        catch_places(findings, rule, lines);
    else if (failed)
        find_by(findings, rule, &rule->error, lines);
    if (text_equal(rule->id, RULE_UNDECLARED_POINTER))
        catch_undeclared_pointers(findings, rule, lines);
    else
        find_by(findings, rule, &rule->warning, lines);
}

Findings findings_in(const RuleSet *rules, const Tool *tool, const char *output, bool failed) {
    Findings findings = {0};
    TextList lines = telling_lines(output);
    findings_add_gnu_words(&lines);
    for (const Rule *rule = rules->items; rule < rules->items + rules->count; rule++)
        if ((rule->state->active || rule->state->dormant) && rule_serves(rule, tool))
            findings_match(&findings, rule, &lines, failed);
    return findings;
}

Findings evidence_of(const Evidence *evidence, const Rule *rule) {
    Findings own = {0};
    for (size_t i = 0; rule && i < evidence->findings.count; i++)
        if (evidence->findings.items[i].rule == rule)
            *APPEND(&own) = evidence->findings.items[i];
    return own;
}

bool evidence_shows(const Evidence *evidence, const Rule *rule) {
    for (size_t i = 0; rule && i < evidence->findings.count; i++)
        if (evidence->findings.items[i].rule == rule)
            return true;
    return false;
}

bool evidence_loses(const Evidence *evidence, Bet bet) {
    return findings_has(&evidence->findings, (Finding){.lost = bet});
}

const char *evidence_plain_text(const char *output) {
    static const char left_quote[] = "\xE2\x80\x98", right_quote[] = "\xE2\x80\x99";
    Buffer plain = {0};
    while (*output) {
        if (text_starts(output, "\033[")) {
            output += 2 + strspn(output + 2, "0123456789;?");
            output += *output != '\0';
        } else if (text_starts(output, "\033]")) { // a link, which ends in BEL or in ESC and a backslash
            output += 2 + strcspn(output + 2, "\a\033\n");
            output += text_starts(output, "\033\\") ? 2 : *output == '\a';
        } else if (text_starts(output, left_quote) || text_starts(output, right_quote)) {
            buffer_add_char(&plain, '\'');
            output += strlen(left_quote);
        } else {
            size_t length = 1 + strcspn(output + 1, "\033\xE2");
            buffer_add(&plain, output, length);
            output += length;
        }
    }
    return buffer_text(&plain);
}

const char *evidence_error_in(const char *line) {
    static const char *const signs[] = {"error:",
                                        "error #",
                                        "error :",
                                        "error   :",
                                        "error C",
                                        "fatal   :",
                                        "ndefined reference",
                                        "undefined symbol",
                                        "multiple definition",
                                        "cannot find",
                                        "library not found",
                                        "relocation ",
                                        "No such file"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(line, signs[i]))
            return strstr(line, signs[i]);
    return NULL;
}

const char *evidence_place_of(const char *line) {
    size_t file = strcspn(line, ":(");
    const char *end = NULL;
    return line[file] && text_number(line + file + 1, &end) ? text_copy(line, (size_t)(end - line)) : "";
}

TextList evidence_errors(const char *output) {
    TextList lines = telling_lines(output), errors = {0};
    for (size_t i = 0; i < lines.count; i++)
        if (evidence_error_in(lines.items[i]))
            list_add(&errors, lines.items[i]);
    return errors;
}
