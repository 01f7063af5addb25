/* Each member becomes the value that our notation would have for it. The marks of JSON turn into
 * blanks and commas, so that every word keeps its place. */
#include "formats/exact/outline.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/exact/json_parser.h"

#include <stdlib.h>

static const char ANSWER_KEYS[] = "solvable solver presses shortest moves target weights witnesses "
                                  "solutions closest nullity rank";

bool json_states_shape(const Value *object)
{
    const Value *shape = value_member(object, "shape");
    if (shape && is_shape_word(shape->text))
        return true;
    const Value *buttons = value_member(object, "buttons");
    return buttons && buttons->has_keys && *buttons->text.from == '{' &&
           value_member(object, "lamps");
}

/* A comma ends a list, so that ["5"] is a name and no count. Within a button's object, a colon
 * stands before a step. */
static char likeness(char mark, int *depth)
{
    if (is_among(mark, "[{"))
        ++*depth;
    else if (is_among(mark, "]}"))
        --*depth;
    if (mark == ']')
        return ',';
    if (mark == ':' && *depth > 0)
        return '*';
    return (char)(is_among(mark, "[{}") ? ' ' : mark);
}

/* Returns where a name in a list has a character that would part it, or NULL. */
static const char *flatten(const Text *text, Slice json, char *flat)
{
    bool in_string = false;
    int depth = 0;
    for (const char *at = json.from; at < json.to;) {
        const char *start = at;
        uint32_t code = *at == '\\' ? json_unescape(&at) : text_exact_code(text, at++);
        if (*start == '"') {
            in_string = !in_string;
            code = ' ';
        } else if (!in_string && code < 0x80) {
            code = (uint32_t)likeness((char)code, &depth);
        } else if (depth > 0 && (code <= ' ' || code == ',')) {
            return start;
        }
        if (!is_invisible(code))
            flat = utf8_put(flat, code ? code : REPLACEMENT_CHARACTER);
    }
    return NULL;
}

static bool add(Settings *settings, SettingKey key, Text *text, Slice json, Error *error)
{
    char *flat = allocate(4 * slice_length(json) + 1, 1);
    const char *fault = flatten(text, json, flat);
    if (!fault)
        settings_add(settings, (Setting){key, flat, text_place(text, json.from)});
    free(flat);
    return !fault || FAIL_IN(text, fault, error, "a name is one word, without blanks or commas");
}

/* The members of an object with their keys, or the items of a list. */
static bool add_each(Settings *settings, SettingKey key, Text *text, const Value *group,
                     Error *error)
{
    if (group->kind != VALUE_GROUP)
        return FAIL_IN(text, group->text.from, error, "this must be a list or an object");
    for (const Value *item = value_first(group); item; item = value_next(group, item))
        if (!add(settings, key, text, value_whole(item), error))
            return false;
    return true;
}

static bool take_member(Outline *outline, Sheet *sheet, const Value *member, Error *error)
{
    Text *text = &sheet->text;
    if (slice_is(member->key, ANSWER_KEYS) ||
        (member->kind == VALUE_WORD && slice_is(member->text, "null")))
        return true;
    if (slice_is(member->key, "lamps"))
        return add(&outline->lamps, SET_NOTHING, text, member->text, error);
    if (slice_is(member->key, "start"))
        return add(&outline->start, SET_NOTHING, text, member->text, error);
    if (slice_is(member->key, "lit"))
        return add(&outline->lit, SET_NOTHING, text, member->text, error);
    if (slice_is(member->key, "edges"))
        return add_each(&outline->edges, SET_NOTHING, text, member, error);
    if (slice_is(member->key, "buttons wires"))
        return add_each(&outline->settings, SET_WIRE, text, member, error);
    if (slice_is(member->key, "shape"))
        return add(&outline->settings, SET_RULES, text, member->text, error);
    if (is_our_key(member->key))
        return add(&outline->settings, setting_key(member->key), text, member->text, error);
    sheet_assume(sheet, ASSUMED_SKIPPED, value_whole(member));
    return true;
}

bool outline_take_json(Outline *outline, Sheet *sheet, const Value *object, Error *error)
{
    outline->repeats_shape = true;
    for (const Value *member = value_first(object); member; member = value_next(object, member))
        if (!take_member(outline, sheet, member, error))
            return false;
    return true;
}
