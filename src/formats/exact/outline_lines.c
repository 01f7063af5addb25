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

OutlineLine before_lines(const Sheet *sheet)
{
    return (OutlineLine){sheet->dialect.one_line ? "#;\n" : "#\n", sheet->text.start};
}

bool next_line(OutlineLine *line)
{
    if (!*line->next)
        return false;
    const char *end = line->next + strcspn(line->next, line->ends);
    line->value = slice_trim((Slice){line->next, end}, BLANKS);
    line->next = (*end == '#' ? strchr(end, '\n') : end) + 1;
    if (slice_starts(line->value, "// % ```"))
        line->value.to = line->value.from;
    line->kind = kind_of(&line->value);
    return true;
}

static bool is_empty(const OutlineLine *line)
{
    return line->kind == LINE_OTHER && slice_length(line->value) == 0;
}

bool next_other_line(OutlineLine *line)
{
    while (next_line(line))
        if (line->kind == LINE_OTHER && !is_empty(line))
            return true;
    return false;
}

bool is_shape_word(Slice word)
{
    for (ShapeKind kind = SHAPE_ROW; kind < SHAPE_KINDS; kind++)
        if (slice_is(word, shape_words[kind]))
            return true;
    return false;
}

bool rules_line_names_shape(Slice rules)
{
    return is_shape_word((Slice){rules.from, slice_seek(rules, BLANKS ",")});
}

typedef struct {
    bool lamps, lights, button, shape;
} Mentions;

/* Skips the lines before the next colon, so that a huge grid is passed over at once. */
static bool next_line_with_colon(OutlineLine *line, bool one_line)
{
    const char *start = strchr(line->next, ':');
    if (!start)
        return false;
    while (start > line->next && !is_among(start[-1], one_line ? ";\n" : "\n"))
        start--;
    line->next = start;
    return next_line(line);
}

static Mentions find_mentions(const Sheet *sheet)
{
    Mentions found = {0};
    for (OutlineLine line = before_lines(sheet);
         next_line_with_colon(&line, sheet->dialect.one_line);) {
        found.lamps |= line.kind == LINE_LAMPS;
        found.lights |= line.kind == LINE_START || line.kind == LINE_LIT;
        found.button |= line.kind == LINE_BUTTON;
        found.shape |= line.kind == LINE_RULES && rules_line_names_shape(line.value);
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

static size_t count_like_buttons(const Sheet *sheet)
{
    size_t count = 0;
    for (OutlineLine line = before_lines(sheet); next_other_line(&line);)
        if (is_like_button(line.value))
            count++;
    return count;
}

/* A list with a slip in it must not pass for a grid, as its start: line alone would. */
bool lines_state_shape(const Sheet *sheet)
{
    const Mentions found = find_mentions(sheet);
    if (found.shape || (found.button && (found.lamps || found.lights)))
        return true;
    return found.lamps && found.lights && count_like_buttons(sheet) > 1;
}

bool lines_begin_list(const Sheet *sheet)
{
    const Mentions found = find_mentions(sheet);
    return found.lamps || found.button;
}

bool lines_are_settings(const Sheet *sheet)
{
    for (OutlineLine line = before_lines(sheet); next_line(&line);)
        if (line.kind > LINE_GOAL && !is_empty(&line))
            return false;
    return true;
}

char *outline_add(Settings *settings, SettingKey key, Text *text, Slice value, bool has_names)
{
    const size_t size = 4 * slice_length(value) + 8;
    char *copy = allocate(size, 1);
    if (has_names)
        text_copy_names(text, value, copy, size);
    else
        text_copy(text, value, copy, size);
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
    for (OutlineLine line = before_lines(sheet); next_line(&line);)
        if (line.kind != LINE_OTHER)
            outline_add(homes[line.kind].to, homes[line.kind].key, &sheet->text, line.value,
                        homes[line.kind].has_names);
}

bool outline_take_other_lines(Outline *outline, Sheet *sheet, Error *error)
{
    if (outline->draft.kind == SHAPE_GRAPH)
        return outline_take_graph(outline, sheet, error);
    if (outline->draft.kind != SHAPE_LIST)
        return outline_take_figure(outline, sheet, error);
    OutlineLine line = before_lines(sheet);
    return !next_other_line(&line) ||
           FAIL_IN(&sheet->text, line.value.from, error,
                   "%s is no line of a list, which has rules:, lamps:, start:, lit:, goal: and "
                   "'button NAME:'; a comment begins with #",
                   text_quote(&sheet->text, line.value).text);
}
