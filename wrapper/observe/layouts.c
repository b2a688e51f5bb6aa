#include "observe/layouts.h"

#include "base/memory.h"
#include "base/textset.h"
#include "observe/parts.h"

typedef struct {
    TextList braces; // for each open one: the name of the class that it starts, or NULL
    // The statement so far.
    const char *place, *last_name, *class_name;
    bool names_class, has_call, has_value, takes_no_room, is_virtual;
} Reader;

typedef struct {
    TextList keys, classes, places;
    TextSet known; // the keys, and the classes
} Members;

static bool is_one_of(const Token *token, TextList words) {
    return list_has(&words, text_copy(token->text, token->length));
}

// A member goes by its class and name, so that one which moves from one branch to the other is the same.
static void end_statement(Reader *reader, Members *members) {
    const char *owner = reader->braces.count ? reader->braces.items[reader->braces.count - 1] : NULL;
    bool takes_room = reader->is_virtual || !(reader->has_call || reader->takes_no_room);
    if (owner && takes_room && reader->last_name) {
        const char *key = text_format("%s %s", owner, reader->last_name);
        textset_put(&members->known, key, strlen(key), 1);
        list_add(&members->keys, key);
        list_add(&members->classes, owner);
        list_add(&members->places, reader->place);
    }
    *reader = (Reader){.braces = reader->braces};
}

static void read_token(Reader *reader, Members *members, const Token *token, const char *file) {
    if (token_is(token, ";") || token_is(token, "{") || token_is(token, "}")) {
        const char *opened =
            token_is(token, "{") && !reader->has_call && !reader->has_value ? reader->class_name : NULL;
        reader->takes_no_room |= opened != NULL;
        end_statement(reader, members);
        if (opened)
            textset_put(&members->known, opened, strlen(opened), 1);
        if (token_is(token, "{"))
            list_add(&reader->braces, opened);
        reader->braces.count -= token_is(token, "}") && reader->braces.count;
        return;
    }
    reader->has_value |= token_is(token, "=") || token_is(token, "[");
    reader->has_call |= token_is(token, "(") && !reader->has_value;
    if (token->kind != TOKEN_NAME || reader->has_call || reader->has_value)
        return;
    bool is_enum = text_equal(reader->last_name, "enum");
    if (reader->names_class)
        reader->class_name = text_copy(token->text, token->length);
    reader->names_class = !is_enum && is_one_of(token, LIST("struct", "class", "union"));
    if (reader->names_class)
        reader->class_name = text_format("(unnamed in %s)", file);
    reader->takes_no_room |=
        is_one_of(token, LIST("typedef", "using", "static", "friend", "enum", "template", "operator"));
    reader->is_virtual |= token_is(token, "virtual");
    reader->last_name =
        is_one_of(token, LIST("public", "private", "protected")) ? NULL : text_copy(token->text, token->length);
    reader->place = text_format("%s:%u", file, token->line);
}

static Members members_of(const char *text, const char *source, const TextList *foreign_folders) {
    Parts parts = parts_of_project(text, foreign_folders);
    Scope scope = {.exact = true};
    Reader reader = {0};
    Members members = {0};
    for (size_t i = 0; i < parts.count; i++) {
        TokenList tokens =
            text_equal(parts.items[i].file, source) ? (TokenList){0} : part_tokens(&parts.items[i], &scope);
        for (size_t j = 0; j < tokens.count; j++)
            read_token(&reader, &members, &tokens.items[j], parts.items[i].file);
        memory_free(tokens.items);
    }
    return members;
}

static bool knows(const Members *members, const char *key) {
    return textset_get(&members->known, key, strlen(key));
}

// A class that only one dialect has cannot be shared with a file in the other.
static const char *first_missing(const Members *members, const Members *others) {
    for (size_t i = 0; i < members->keys.count; i++)
        if (knows(others, members->classes.items[i]) && !knows(others, members->keys.items[i]))
            return members->places.items[i];
    return NULL;
}

const char *layouts_differ(const char *first, const char *second, const char *source, const TextList *foreign_folders) {
    Members one = members_of(first, source, foreign_folders), other = members_of(second, source, foreign_folders);
    const char *place = first_missing(&one, &other);
    return place ? place : first_missing(&other, &one);
}
