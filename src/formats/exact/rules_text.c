/* Reads rules as we write them. The lines of a list or graph are gone through twice: first for the
 * names, which make the shape, and then for what they say about its cells. */
#include "formats/exact/notation.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/exact/shape_draft.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *key;
    bool (*draft)(ShapeDraft *draft, const char *text, Place place, Error *error);
    bool (*parse)(const char *text, Place place, Rules *rules, Error *error);
} kinds[] = {
    {"lamps:", draft_lamps, NULL}, {"edge ", draft_edges, NULL},
    {"holes:", NULL, parse_holes}, {"goal:", NULL, parse_goal},
    {"wire ", NULL, parse_wire},   {"button ", draft_button, parse_wire},
};

static bool parse_first_line(const char *line, ShapeDraft *draft, Rules *rules, Error *error)
{
    static const char key[] = "rules:";
    if (strncmp(line, key, strlen(key)) != 0)
        return FAIL(error, "this is not a line of rules");
    line += strlen(key);
    if (!draft_take_shape(draft, &line, error))
        return false;
    if (draft->kind != SHAPE_GRID) {
        char as_grid[RULES_TEXT_SIZE];
        put_text(as_grid, sizeof as_grid, "W 1%s", line);
        return rules_parse(as_grid, rules, error);
    }
    return rules_parse(line, rules, error) &&
           (rules->width > 0 || FAIL(error, "the size is missing")) &&
           rules_check_size(rules, false, error);
}

/* With a draft, it is the first time through. */
static bool parse_line(const char *line, long number, ShapeDraft *draft, Rules *rules, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const size_t length = strlen(kinds[i].key);
        const Place place = {number, (int)length + 1};
        if (strncmp(line, kinds[i].key, length) != 0)
            continue;
        if (draft)
            return !kinds[i].draft || kinds[i].draft(draft, line + length, place, error);
        if (kinds[i].parse)
            return kinds[i].parse(line + length, place, rules, error);
        if (rules->shape)
            return true;
    }
    return FAIL_AT(error, ((Place){number, 1}), "this is not a line of rules");
}

/* Those after the first. Each ends with a zero. */
static bool parse_lines(const char *first, const char *end, ShapeDraft *draft, Rules *rules,
                        Error *error)
{
    long number = 2;
    for (const char *line = first + strlen(first) + 1; line < end; line += strlen(line) + 1)
        if (!parse_line(line, number++, draft, rules, error))
            return false;
    return true;
}

bool parse_rules_text(const char *text, Rules *rules, Error *error)
{
    char *lines = copy_string(text);
    const char *end = lines + strlen(lines);
    replace_each(lines, "\n", '\0');

    const Place first = {1, 1};
    ShapeDraft draft = {0};
    *rules = (Rules){0};
    bool valid =
        parse_first_line(lines, &draft, rules, error) || FAIL_AT(error, first, "%s", error->text);
    if (valid && draft.kind != SHAPE_GRID)
        valid = parse_lines(lines, end, &draft, rules, error) &&
                draft_finish(&draft, first, rules, error);
    valid = valid && parse_lines(lines, end, NULL, rules, error);
    draft_free(&draft);
    free(lines);
    if (!valid)
        rules_free(rules);
    return valid;
}
