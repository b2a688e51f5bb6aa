#include "plan/evidence.h"

#include "base/memory.h"
#include "plan/wordings.h"

#include <string.h>

static const char name_characters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-./";

// `pattern` has {} where the name stands, or {one|other} for one of those.
static void catch_names(TextList *findings, const Rule *rule, const char *pattern, const TextList *lines) {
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
            list_add_new(findings, text_format("%s %s", rule->id, name));
    }
}

// "file:line:column: error" gives "file:line".
static void catch_places(TextList *findings, const Rule *rule, const TextList *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = lines->items[i], *colon = strchr(line, ':');
        if (colon && text_line_holding(line, &rule->error))
            list_add_new(findings,
                         text_format("%s %.*s:%d", rule->id, (int)(colon - line), line, text_number(colon + 1, NULL)));
    }
}

// The functions that C declared by itself, on lines where an integer then becomes a pointer; each as "NAME FILE:LINE".
static void catch_undeclared_pointers(TextList *findings, const Rule *rule, const TextList *lines) {
    static const char sign[] = "implicit declaration of function '";
    TextList places = {0};
    for (size_t i = 0; i < lines->count; i++)
        if (text_line_holding(lines->items[i], &rule->warning))
            list_add_new(&places, evidence_place_of(lines->items[i]));
    for (size_t i = 0; places.count && i < lines->count; i++) {
        const char *name = strstr(lines->items[i], sign);
        if (name && list_has(&places, evidence_place_of(lines->items[i])))
            list_add_new(findings, text_format("%s %.*s %s", rule->id, (int)strcspn(name + strlen(sign), "'"),
                                               name + strlen(sign), evidence_place_of(lines->items[i])));
    }
}

static void find_by(TextList *findings, const Rule *rule, const TextList *patterns, const TextList *lines) {
    bool catches =
        patterns->count && (strstr(list_join(&rule->add, " "), "{}") || text_ends(patterns->items[0], " {}"));
    for (size_t i = 0; i < patterns->count; i++) {
        if (catches && strchr(patterns->items[i], '{')) {
            catch_names(findings, rule, patterns->items[i], lines);
            continue;
        }
        const char *anywhere = text_format("*%s*", patterns->items[i]);
        for (size_t j = 0; j < lines->count; j++) {
            if (text_matches(lines->items[j], anywhere)) {
                list_add_new(findings, rule->id);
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

TextList evidence_find(const RuleSet *rules, const Tool *tool, const char *output, bool failed) {
    TextList findings = {0}, lines = telling_lines(output);
    for (size_t i = 0, count = lines.count; i < count; i++)
        if (wordings_as_gnu(lines.items[i]))
            list_add(&lines, wordings_as_gnu(lines.items[i]));
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        if (!(rule->state->active || rule->state->dormant) || !rule_serves(rule, tool))
            continue;
        if (failed && text_equal(rule->id, RULE_POINTER_ZERO))
            catch_places(&findings, rule, &lines);
        else if (failed)
            find_by(&findings, rule, &rule->error, &lines);
        if (text_equal(rule->id, RULE_UNDECLARED_POINTER))
            catch_undeclared_pointers(&findings, rule, &lines);
        else
            find_by(&findings, rule, &rule->warning, &lines);
    }
    return findings;
}

// What follows the id in a finding of that rule; NULL if it is another's.
static const char *after_id(const char *finding, const char *id) {
    return text_starts(finding, id) && strchr(" ", finding[strlen(id)]) ? finding + strlen(id) : NULL;
}

bool evidence_shows(const Evidence *evidence, const char *id) {
    for (size_t i = 0; i < evidence->findings.count; i++)
        if (after_id(evidence->findings.items[i], id))
            return true;
    return false;
}

TextList evidence_names(const Evidence *evidence, const Rule *rule) {
    TextList names = {0};
    for (size_t i = 0; i < evidence->findings.count; i++) {
        const char *rest = after_id(evidence->findings.items[i], rule->id);
        if (rest && *rest)
            list_add(&names, rest + 1);
    }
    return names;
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
