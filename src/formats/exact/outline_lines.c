#include "formats/exact/outline_lines.h"

#include "base/memory.h"
#include "base/string.h"

#include <stdlib.h>
#include <string.h>

static const char *const first_words[LINE_OTHER] = {"rules", "holes",  "goal", "lamps", "start",
                                                    "lit",   "button", "wire", "edge"};

void outline_free(Outline *outline)
{
    settings_free(&outline->settings);
    settings_free(&outline->lamps);
    settings_free(&outline->edges);
    settings_free(&outline->lit);
    settings_free(&outline->start);
    draft_free(&outline->draft);
}

static LineKind kind_of(Slice *line)
{
    const char *colon = slice_seek(*line, ":");
    if (colon == line->to)
        return LINE_OTHER;
    const Slice head = slice_trim((Slice){line->from, colon}, BLANKS);
    const Slice word = {head.from, slice_seek(head, BLANKS)};
    const bool has_name = word.to < head.to;
    for (LineKind kind = 0; kind < LINE_OTHER; kind++) {
        if (slice_is(word, first_words[kind]) && has_name == (kind >= LINE_BUTTON)) {
            *line = slice_trim((Slice){has_name ? word.to : colon + 1, line->to}, BLANKS);
            return kind;
        }
    }
    return LINE_OTHER;
}

OutlineLine outline_read_line(const char *at, bool one_line)
{
    const char *end = at + strcspn(at, one_line ? ";#\n" : "#\n");
    OutlineLine line = {.value = slice_trim((Slice){at, end}, BLANKS)};
    line.next = (*end == '#' ? strchr(end, '\n') : end) + 1;
    if (slice_starts(line.value, "// % ```"))
        line.value.to = line.value.from;
    line.kind = kind_of(&line.value);
    return line;
}

bool rules_line_names_shape(Slice rules)
{
    rules.to = slice_seek(rules, BLANKS ",");
    for (ShapeKind kind = SHAPE_ROW; kind < SHAPE_KINDS; kind++)
        if (slice_is(rules, shape_words[kind]))
            return true;
    return false;
}

typedef struct {
    bool lamps, lights, button, shape;
} Mentions;

/* It goes from colon to colon, so that a huge grid is passed over at once. */
static Mentions find_mentions(const Text *text, bool one_line)
{
    Mentions found = {0};
    for (const char *at = text->start, *start; (start = strchr(at, ':')) != NULL;) {
        while (start > at && !is_among(start[-1], one_line ? ";\n" : "\n"))
            start--;
        const OutlineLine line = outline_read_line(start, one_line);
        found.lamps |= line.kind == LINE_LAMPS;
        found.lights |= line.kind == LINE_START || line.kind == LINE_LIT;
        found.button |= line.kind == LINE_BUTTON;
        found.shape |= line.kind == LINE_RULES && rules_line_names_shape(line.value);
        at = line.next;
    }
    return found;
}

/* As are "knob left: sun moon" and "button A 1 2". */
static bool is_like_button(Slice line)
{
    const Slice head = {line.from, slice_seek(line, ":")};
    if (head.to == line.to)
        return slice_is((Slice){line.from, slice_seek(line, BLANKS)}, "button");
    return head.to + 1 < line.to && setting_key(slice_trim(head, BLANKS)) == SET_NOTHING;
}

static size_t count_like_buttons(const Text *text, bool one_line)
{
    size_t count = 0;
    for (const char *at = text->start; *at;) {
        const OutlineLine line = outline_read_line(at, one_line);
        count += line.kind == LINE_OTHER && is_like_button(line.value);
        at = line.next;
    }
    return count;
}

/* A list with a slip in it must not pass for a grid, as its start: line alone would. */
bool lines_state_shape(const Text *text, bool one_line)
{
    const Mentions found = find_mentions(text, one_line);
    if (found.shape || (found.button && (found.lamps || found.lights)))
        return true;
    return found.lamps && found.lights && count_like_buttons(text, one_line) > 1;
}

bool lines_begin_list(const Text *text)
{
    const Mentions found = find_mentions(text, false);
    return found.lamps || found.button;
}

bool lines_are_settings(const Text *text, bool one_line)
{
    for (const char *at = text->start; *at;) {
        const OutlineLine line = outline_read_line(at, one_line);
        const bool is_empty = line.kind == LINE_OTHER && slice_length(line.value) == 0;
        if (line.kind > LINE_GOAL && !is_empty)
            return false;
        at = line.next;
    }
    return true;
}

char *outline_add(Settings *settings, SettingKey key, Text *text, Slice value, bool has_names)
{
    const size_t size = 4 * slice_length(value) + 8;
    char *copy = allocate(size, 1);
    (has_names ? text_copy_names : text_copy)(text, value, copy, size);
    settings_add(settings, (Setting){key, copy, text_place(text, value.from)});
    free(copy);
    return settings->items[settings->count - 1].value;
}

void outline_take_own_lines(Outline *outline, Sheet *sheet)
{
    const struct {
        Settings *to;
        bool has_names;
        SettingKey key;
    } homes[LINE_OTHER] = {
        [LINE_RULES] = {&outline->settings, false, SET_RULES},
        [LINE_HOLES] = {&outline->settings, true, SET_HOLES},
        [LINE_GOAL] = {&outline->settings, false, SET_GOAL},
        [LINE_BUTTON] = {&outline->settings, true, SET_WIRE},
        [LINE_WIRE] = {&outline->settings, true, SET_WIRE},
        [LINE_LAMPS] = {&outline->lamps, true},
        [LINE_EDGE] = {&outline->edges, true},
        [LINE_LIT] = {&outline->lit, true},
        [LINE_START] = {&outline->start, false},
    };
    for (const char *at = sheet->text.start; *at;) {
        const OutlineLine line = outline_read_line(at, sheet->dialect.one_line);
        if (line.kind != LINE_OTHER)
            outline_add(homes[line.kind].to, homes[line.kind].key, &sheet->text, line.value,
                        homes[line.kind].has_names);
        at = line.next;
    }
}

bool next_other_line(const Sheet *sheet, const char **at, Slice *other)
{
    while (**at) {
        const OutlineLine line = outline_read_line(*at, sheet->dialect.one_line);
        *at = line.next;
        *other = line.value;
        if (line.kind == LINE_OTHER && slice_length(line.value) > 0)
            return true;
    }
    return false;
}

void blank_out(char *text, const char *characters)
{
    while ((text = strpbrk(text, characters)) != NULL)
        *text = ' ';
}

bool outline_take_other_lines(Outline *outline, Sheet *sheet, Error *error)
{
    if (outline->draft.kind == SHAPE_GRAPH)
        return outline_take_graph(outline, sheet, error);
    if (outline->draft.kind != SHAPE_LIST)
        return outline_take_figure(outline, sheet, error);
    const char *at = sheet->text.start;
    Slice line;
    return !next_other_line(sheet, &at, &line) ||
           FAIL_IN(&sheet->text, line.from, error,
                   "%s is no line of a list, which has rules:, lamps:, start:, lit:, goal: and "
                   "'button NAME:'; a comment begins with #",
                   text_quote(&sheet->text, line).text);
}
