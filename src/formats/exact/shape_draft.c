#include "formats/exact/shape_draft.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/exact/cursor.h"
#include "formats/settings.h"

#include <stdlib.h>
#include <string.h>

void draft_free(ShapeDraft *draft)
{
    names_free(&draft->names);
    free(draft->edges);
    *draft = (ShapeDraft){0};
}

bool parse_shape_kind(const char *text, ShapeKind *kind, Error *error)
{
    const int found = find_word(text, shape_words, SHAPE_KINDS);
    *kind = (ShapeKind)MAX(found, 0);
    return found >= 0 ||
           FAIL(error, "'%.40s' is no shape; there are row, ring, hexagon, triangle and graph",
                text);
}

/* Copies the next word, and returns what follows it. */
static const char *copy_word(const char *text, char word[RULES_TEXT_SIZE])
{
    text += strspn(text, " \t,");
    const size_t length = strcspn(text, " \t,");
    put_text(word, RULES_TEXT_SIZE, "%.*s", (int)MIN(length, RULES_TEXT_SIZE), text);
    return text + length;
}

bool draft_take_shape(ShapeDraft *draft, const char **rules_line, Error *error)
{
    char word[RULES_TEXT_SIZE];
    const char *rest = copy_word(*rules_line, word);
    const int kind = find_word(word, shape_words, SHAPE_KINDS);
    if (kind <= SHAPE_GRID)
        return true;
    if (draft->kind != SHAPE_GRID && draft->kind != (ShapeKind)kind)
        return FAIL(error, "this is a %s, but a %s was given", word, shape_words[draft->kind]);
    draft->kind = (ShapeKind)kind;
    *rules_line = rest;

    rest = copy_word(rest, word);
    if (!shape_is_figure(draft->kind) || !is_digit(*word))
        return true;
    uint64_t size = 0;
    if (!parse_number(word, INT32_MAX, &size) || size == 0)
        return FAIL(error, "'%.40s' is not the size of a %s; write one number", word,
                    shape_words[kind]);
    *rules_line = rest;
    return agree_on(&draft->size, (int)size, "size", error);
}

bool draft_take_size(ShapeDraft *draft, const Rules *rules, Error *error)
{
    if (!shape_is_figure(draft->kind) || rules->width == 0)
        return true;
    if (rules->height != rules->width && rules->height != 1)
        return FAIL(error, "the size of a %s is one number", shape_words[draft->kind]);
    const int stated = draft->size;
    draft->size = rules->width;
    return agree_on(&draft->size, stated, "size", error);
}

static bool fail_past_limit(const char *what, Place place, Error *error)
{
    return FAIL_AT(error, place, "this is past the limit of %d %s", MAX_LAMPS, what);
}

static bool number_lamps(ShapeDraft *draft, const char *digits, Place place, Error *error)
{
    const long count = strtol(digits, NULL, 10);
    if (count > MAX_LAMPS)
        return fail_past_limit("lamps", place, error);
    draft->names = names_numbered(1, (int)count);
    return true;
}

static bool name_lamps(ShapeDraft *draft, Cursor *cursor, Error *error)
{
    while (cursor_find_word(cursor)) {
        const Place place = cursor_place(cursor, cursor->next);
        char name[CELL_NAME_SIZE];
        if (!cursor_take_name(cursor, name, error))
            return false;
        if (names_find(&draft->names, name) >= 0)
            return FAIL_AT(error, place, "%s is listed twice", name);
        if (names_add(&draft->names, name) == MAX_LAMPS)
            return fail_past_limit("lamps", place, error);
    }
    return true;
}

bool draft_lamps(ShapeDraft *draft, const char *text, Place place, Error *error)
{
    if (draft->names.count > 0)
        return FAIL_AT(error, place, "the lamps are stated twice");
    if (shape_is_figure(draft->kind))
        return FAIL_AT(error, place, "the lamps of a %s have numbers, and cannot be listed",
                       shape_words[draft->kind]);
    Cursor cursor = {text, text, place};
    cursor_find_word(&cursor);
    place = cursor_place(&cursor, cursor.next);
    const char *after_digits = cursor.next + strspn(cursor.next, "0123456789");
    const bool is_count = after_digits[strspn(after_digits, " \t")] == '\0';
    const bool valid = is_count ? number_lamps(draft, cursor.next, place, error)
                                : name_lamps(draft, &cursor, error);
    if (!valid)
        return false;
    draft->listed = draft->names.count;
    return draft->listed > 0 || FAIL_AT(error, place, "give the lamps' names, or their number");
}

bool draft_button(ShapeDraft *draft, const char *text, Place place, Error *error)
{
    Cursor cursor = {text, text + strspn(text, " \t"), place};
    char name[CELL_NAME_SIZE];
    if (draft->kind != SHAPE_LIST)
        return true;
    return cursor_take_name(&cursor, name, error) &&
           (names_add(&draft->names, name) < draft->listed + MAX_LAMPS ||
            fail_past_limit("buttons", place, error));
}

void draft_add_edge(ShapeDraft *draft, Edge edge)
{
    draft->edges =
        reserve(draft->edges, &draft->edge_capacity, draft->edge_count + 1, sizeof(Edge));
    draft->edges[draft->edge_count++] = edge;
}

static bool take_vertex(ShapeDraft *draft, Cursor *cursor, int *vertex, Error *error)
{
    const Place place = cursor_place(cursor, cursor->next);
    char name[CELL_NAME_SIZE];
    if (!cursor_take_name(cursor, name, error))
        return false;
    if (draft->listed > 0 && names_find(&draft->names, name) < 0)
        return FAIL_AT(error, place, "'%s' is not among the lamps", name);
    *vertex = names_add(&draft->names, name);
    return *vertex < MAX_LAMPS || fail_past_limit("lamps", place, error);
}

bool draft_edges(ShapeDraft *draft, const char *text, Place place, Error *error)
{
    Cursor cursor = {text, text + strspn(text, " \t"), place};
    Edge edge;
    if (draft->kind != SHAPE_GRAPH)
        return FAIL_AT(error, place, "only a graph has edges; add --shape graph");
    if (!take_vertex(draft, &cursor, &edge.from, error))
        return false;
    cursor_find_word(&cursor);
    const bool has_colon = *cursor.next == ':';
    if (has_colon)
        cursor.next++;
    for (int taken = 0; cursor_find_word(&cursor); taken++) {
        if (taken > 0 && !has_colon)
            return FAIL_AT(error, cursor_place(&cursor, cursor.next),
                           "an edge is two names of one word each, and this is a third");
        if (!take_vertex(draft, &cursor, &edge.to, error))
            return false;
        draft_add_edge(draft, edge);
    }
    return true;
}

static bool finish_figure(const ShapeDraft *draft, Place place, Rules *rules, Error *error)
{
    const char *word = shape_words[draft->kind];
    const int largest = shape_size_within(draft->kind, MAX_LAMPS);
    if (draft->size == 0)
        return FAIL_AT(error, place, "the size of the %s is missing", word);
    if (draft->size > largest)
        return FAIL_AT(error, place, "a %s of size %d is past the limit of %d lamps, or size %d",
                       word, draft->size, MAX_LAMPS, largest);
    rules_set_shape(rules, shape_new(draft->kind, draft->size));
    return true;
}

bool draft_finish(ShapeDraft *draft, Place place, Rules *rules, Error *error)
{
    if (shape_is_figure(draft->kind))
        return finish_figure(draft, place, rules, error);
    if (draft->kind == SHAPE_LIST && draft->listed == 0)
        return FAIL_AT(error, place, "a list needs a line such as 'lamps: 6' or 'lamps: sun moon'");
    if (draft->names.count == 0)
        return FAIL_AT(error, place, "this graph has no vertices");
    if (draft->kind == SHAPE_LIST)
        rules_set_shape(rules, shape_new_list(draft->names, draft->listed));
    else
        rules_set_shape(rules, shape_new_graph(draft->names, draft->edges, draft->edge_count));
    draft->names = (Names){0};
    return true;
}
