#include "shadow/forwarders.h"

#include "base/memory.h"
#include "shadow/guard.h"
#include "base/tokens.h"

#include <string.h>

enum { MOST_PARAMETERS = 32, DEEPEST_CONDITION = 8 };

// "RESULT PREFIX*SUFFIX(..., TYPE, TYPE)"
typedef struct {
    const char *result, *prefix, *suffix;
    TextList last_types; // without blanks
    TextList words;      // a header that lacks one of these need not be read
} Shape;

typedef struct {
    const Token *first, *end, *name;
} Parameter;

// RESULT NAME(PARAMETERS);
typedef struct {
    const Token *name, *semicolon;
    Parameter parameters[MOST_PARAMETERS];
    size_t count;
} Declaration;

typedef struct {
    const HeaderEdit *edit;
    Shape shape;
    const char *guard;
    // For each open #if, its lines up to the present branch. Those of the include guard stay empty.
    Buffer conditions[DEEPEST_CONDITION];
    size_t depth;
    TextSet written, undeclared;
    Buffer *out, scratch;
} Writer;

static bool read_shape(const char *text, Shape *shape) {
    TextList parts = text_split(text, "(,)");
    TextList head = text_split(parts.count > 1 ? parts.items[0] : NULL, " ");
    const char *star = head.count == 2 ? strchr(head.items[1], '*') : NULL;
    if (!star)
        return false;
    *shape = (Shape){head.items[0], text_copy(head.items[1], (size_t)(star - head.items[1])), star + 1, {0}, {0}};
    for (size_t i = 2; i < parts.count; i++) {
        TextList words = text_split(parts.items[i], " ");
        list_add(&shape->last_types, list_join(&words, ""));
        list_extend(&shape->words, &words);
    }
    return true;
}

static bool is_any(const Token *token, const char *const *words) {
    while (*words && !token_is(token, *words))
        words++;
    return *words != NULL;
}

// NULL for a parameter without one, which cannot be passed on.
static const Token *parameter_name(const Token *first, const Token *end) {
    static const char *const qualifiers[] = {"const", "volatile", "struct", "union", "enum", NULL};
    static const char *const types[] = {"char", "short", "int", "long", "float", "double", "const", NULL};
    const Token *name = first;
    while (name + 1 < end && !token_is(name + 1, "["))
        name++;
    while (first < name && is_any(first, qualifiers))
        first++;
    return first < name && name->kind == TOKEN_NAME && !is_any(name, types) ? name : NULL;
}

static bool read_declaration(const Token *at, const Token *end, Declaration *declaration) {
    if (end - at < 5 || at[1].kind != TOKEN_NAME || !token_is(at + 2, "("))
        return false;
    declaration->name = at + 1;
    declaration->count = 0;
    const Token *first = at + 3;
    for (at = first; at + 1 < end && !strchr("(;{}#", at->text[0]) && declaration->count < MOST_PARAMETERS; at++) {
        if (!token_is(at, ",") && !token_is(at, ")"))
            continue;
        declaration->parameters[declaration->count++] = (Parameter){first, at, parameter_name(first, at)};
        first = at + 1;
        if (token_is(at, ")")) {
            declaration->semicolon = first;
            return token_is(first, ";");
        }
    }
    return false;
}

static void add_token(Buffer *out, const Token *token) {
    buffer_add(out, token->text, token->length);
}

static bool has_type(const Parameter *parameter, const char *type) {
    for (const Token *at = parameter->first; at < parameter->end; at++) {
        if (at == parameter->name)
            continue;
        if (strlen(type) < at->length || memcmp(type, at->text, at->length) != 0)
            return false;
        type += at->length;
    }
    return !*type;
}

// If it has the shape, cuts the name down to what * stands for, and the parameters to those that ... stands for.
static bool fit(const Shape *shape, Declaration *declaration, Token *stem) {
    const Token *name = declaration->name;
    size_t prefix = strlen(shape->prefix), suffix = strlen(shape->suffix);
    if (name->length <= prefix + suffix || declaration->count <= shape->last_types.count ||
        memcmp(name->text, shape->prefix, prefix) != 0 ||
        memcmp(name->text + name->length - suffix, shape->suffix, suffix) != 0)
        return false;
    *stem = (Token){.text = name->text + prefix, .length = (uint32_t)(name->length - prefix - suffix)};
    declaration->count -= shape->last_types.count;
    for (size_t i = 0; i < shape->last_types.count; i++)
        if (!has_type(&declaration->parameters[declaration->count + i], shape->last_types.items[i]))
            return false;
    for (size_t i = 0; i < declaration->count; i++)
        if (!declaration->parameters[i].name)
            return false;
    return true;
}

static void add_parameters(Buffer *out, const Declaration *declaration, bool with_types) {
    for (size_t i = 0; i < declaration->count; i++) {
        const Parameter *parameter = &declaration->parameters[i];
        const Token *first = with_types ? parameter->first : parameter->name;
        for (const Token *at = first; at < (with_types ? parameter->end : first + 1); at++) {
            buffer_add_text(out, at > first ? " " : i ? ", " : "");
            add_token(out, at);
        }
    }
}

static void add_filled(Buffer *out, const char *text, const Token *stem, const Declaration *declaration) {
    for (const char *brace; (brace = strchr(text, '{')); text = brace + 1) {
        buffer_add(out, text, (size_t)(brace - text));
        if (text_starts(brace, "{name}")) {
            add_token(out, stem);
        } else if (text_starts(brace, "{parameters}") || text_starts(brace, "{arguments}")) {
            add_parameters(out, declaration, text_starts(brace, "{parameters}"));
        } else {
            buffer_add_char(out, '{');
            continue;
        }
        brace += strcspn(brace, "}");
    }
    buffer_add_text(out, text);
}

// The text goes under the same conditions as the declaration, since it does not compile without that.
static void write_forwarder(Writer *writer, Declaration *declaration) {
    const Token *name = declaration->name;
    Token stem;
    if (writer->depth > DEEPEST_CONDITION || !fit(&writer->shape, declaration, &stem) ||
        (writer->edit->except && token_is(name, writer->edit->except)) ||
        textset_get(&writer->written, name->text, name->length))
        return;
    textset_put(&writer->written, name->text, name->length, 1);
    for (size_t i = 0; i < writer->depth; i++)
        buffer_add_text(writer->out, buffer_text(&writer->conditions[i]));
    add_filled(writer->out, writer->edit->append, &stem, declaration);
    buffer_add_char(writer->out, '\n');
    for (size_t i = 0; i < writer->depth; i++)
        buffer_add_text(writer->out, writer->conditions[i].size ? "#endif\n" : "");
    if (writer->edit->undeclare) {
        writer->scratch.size = 0;
        add_filled(&writer->scratch, writer->edit->undeclare, &stem, declaration);
        textset_put(&writer->undeclared, buffer_text(&writer->scratch), writer->scratch.size, 1);
    }
}

static void follow_directive(Writer *writer, const Token *hash, const Token *end) {
    static const char *const openers[] = {"if", "ifdef", "ifndef", NULL}, *const branches[] = {"elif", "else", NULL};
    const Token *name = hash + 1;
    if (name == end)
        return;
    if (token_is(name, "endif") && writer->depth && --writer->depth < DEEPEST_CONDITION)
        buffer_free(&writer->conditions[writer->depth]);
    writer->depth += is_any(name, openers);
    if (!(is_any(name, openers) || is_any(name, branches)) || !writer->depth || writer->depth > DEEPEST_CONDITION)
        return;
    for (const Token *at = name; writer->guard && at < end; at++)
        if (token_is(at, writer->guard))
            return;
    Buffer *lines = &writer->conditions[writer->depth - 1];
    for (const Token *at = hash; at < end; at++) {
        add_token(lines, at);
        buffer_add_text(lines, at + 1 == end ? "\n" : at->text + at->length == at[1].text ? "" : " ");
    }
}

typedef struct {
    const Token *name, *semicolon;
} Place;

typedef struct {
    Place *items;
    size_t count;
} Places;

// Gives the places of all the declarations that have the shape's result.
static Places write_all(Writer *writer, const TokenList *tokens) {
    Places places = {0};
    bool starts_statement = true;
    for (const Token *at = tokens->items, *end = at + tokens->count; at < end; at++) {
        Declaration declaration;
        if (at->starts_line && token_is(at, "#")) {
            const Token *hash = at;
            while (at + 1 < end && !at[1].starts_line)
                at++;
            follow_directive(writer, hash, at + 1);
            continue;
        }
        if (starts_statement && token_is(at, writer->shape.result) && read_declaration(at, end, &declaration)) {
            *APPEND(&places) = (Place){declaration.name, declaration.semicolon};
            write_forwarder(writer, &declaration);
            at = declaration.semicolon;
        }
        starts_statement = at->kind == TOKEN_PUNCTUATION && strchr(";{}", at->text[0]);
    }
    return places;
}

static void undeclare(Buffer *header, const Place *place) {
    const Token *result = place->name - 1;
    for (char *at = header->data + (result->text - header->data); at <= place->semicolon->text; at++)
        *at = *at == '\n' ? '\n' : ' ';
}

bool forwarders_write(Buffer *out, Buffer *header, const HeaderEdit *edit) {
    Writer writer = {.edit = edit, .out = out};
    if (!header->size || !read_shape(edit->for_each, &writer.shape))
        return false;
    for (size_t i = 0; i < writer.shape.words.count; i++)
        if (!strstr(header->data, writer.shape.words.items[i]))
            return false;
    TokenList tokens = tokens_read(header->data, header->size);
    writer.guard = guard_of_tokens(&tokens);
    // What follows is not the project's code, and must not trip its warning options.
    buffer_add_text(out, "#ifdef __GNUC__\n#pragma GCC system_header\n#endif\n");
    Places places = tokens.count ? write_all(&writer, &tokens) : (Places){0};
    for (size_t i = 0; i < places.count; i++)
        if (textset_get(&writer.undeclared, places.items[i].name->text, places.items[i].name->length))
            undeclare(header, &places.items[i]);
    memory_free(places.items);
    memory_free(tokens.items);
    return writer.written.count > 0;
}
