#include "formats/exact/outline.h"

#include "base/memory.h"
#include "base/string.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    LINE_RULES,
    LINE_HOLES,
    LINE_GOAL,
    LINE_LAMPS,
    LINE_START,
    LINE_LIT,
    LINE_BUTTON, /* from here on, a name stands between the word and the colon */
    LINE_WIRE,
    LINE_EDGE,
    LINE_OTHER,
} LineKind;

static const char *const first_words[LINE_OTHER] = {"rules", "holes",  "goal", "lamps", "start",
                                                    "lit",   "button", "wire", "edge"};

typedef struct {
    LineKind kind;
    Slice value;      /* without its comment; all of a line that is not ours */
    const char *next; /* where the line after it begins */
} Line;

void outline_free(Outline *outline)
{
    Settings *const all[] = {&outline->settings, &outline->lamps, &outline->edges, &outline->lit,
                             &outline->start};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        settings_free(all[i]);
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

/* In a line of a batch, semicolons part the lines too. */
static Line read_line(const char *at, bool one_line)
{
    const char *end = at + strcspn(at, one_line ? ";#\n" : "#\n");
    Line line = {.value = slice_trim((Slice){at, end}, BLANKS)};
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

/* It goes from colon to colon, so that a huge grid is passed over at once. */
bool lines_state_shape(const Text *text, bool one_line)
{
    bool has_lamps = false, has_buttons = false;
    for (const char *at = text->start, *colon; (colon = strchr(at, ':')) != NULL;) {
        while (colon > at && !is_among(colon[-1], one_line ? ";\n" : "\n"))
            colon--;
        const Line line = read_line(colon, one_line);
        has_lamps |= line.kind == LINE_LAMPS;
        has_buttons |= line.kind == LINE_BUTTON;
        if ((has_lamps && has_buttons) ||
            (line.kind == LINE_RULES && rules_line_names_shape(line.value)))
            return true;
        at = line.next;
    }
    return false;
}

bool lines_are_settings(const Text *text, bool one_line)
{
    for (const char *at = text->start; *at;) {
        const Line line = read_line(at, one_line);
        const bool is_empty = line.kind == LINE_OTHER && slice_length(line.value) == 0;
        if (line.kind > LINE_GOAL && !is_empty)
            return false;
        at = line.next;
    }
    return true;
}

/* Names are copied exactly. Elsewhere a character's ASCII likeness serves better. */
static void add(Settings *settings, SettingKey key, Text *text, Slice value, bool has_names)
{
    const size_t size = 4 * slice_length(value) + 8;
    char *copy = allocate(size, 1);
    (has_names ? text_copy_names : text_copy)(text, value, copy, size);
    settings_add(settings, (Setting){key, copy, text_place(text, value.from)});
    free(copy);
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
        const Line line = read_line(at, sheet->dialect.one_line);
        if (line.kind != LINE_OTHER)
            add(homes[line.kind].to, homes[line.kind].key, &sheet->text, line.value,
                homes[line.kind].has_names);
        at = line.next;
    }
}

/* Steps to the next line that is neither ours nor empty. */
static bool next_other(const Sheet *sheet, const char **at, Slice *other)
{
    while (**at) {
        const Line line = read_line(*at, sheet->dialect.one_line);
        *at = line.next;
        *other = line.value;
        if (line.kind == LINE_OTHER && slice_length(line.value) > 0)
            return true;
    }
    return false;
}

static void blank_out(char *text, const char *characters)
{
    while ((text = strpbrk(text, characters)) != NULL)
        *text = ' ';
}

/* A spreadsheet may quote the names, or part them by a semicolon. NetworkX ends each with {}. */
static void add_edge(Outline *outline, Sheet *sheet, Slice line)
{
    if (slice_ends(line, "{}"))
        line.to -= 2;
    add(&outline->edges, SET_NOTHING, &sheet->text, line, true);
    char *value = outline->edges.items[outline->edges.count - 1].value;
    blank_out(value, "\"");
    if (!slice_has(line, BLANKS ","))
        blank_out(value, ";");
}

static bool is_column_heads(Slice line)
{
    line = slice_trim(line, QUOTES);
    const Slice first = {line.from, slice_seek(line, BLANKS QUOTES ",;")};
    const Slice second = slice_trim((Slice){first.to, line.to}, BLANKS QUOTES ",;");
    return slice_is(first, "source from") && slice_is(second, "target to");
}

static bool is_one_word(Slice line)
{
    return !slice_has((Slice){line.from + 1, line.to}, BLANKS ",;:");
}

/* One name alone may be a vertex of an edge list, so graph6 is where no line has two. */
static bool take_graph(Outline *outline, Sheet *sheet, Error *error)
{
    Slice line;
    bool has_pairs = false;
    for (const char *at = sheet->text.start; !has_pairs && next_other(sheet, &at, &line);)
        has_pairs = !is_one_word(line);

    bool is_first = true;
    for (const char *at = sheet->text.start; next_other(sheet, &at, &line); is_first = false) {
        if (!has_pairs && !is_first)
            return FAIL_IN(&sheet->text, line.from, error,
                           "this is a second graph; --batch takes one a line");
        if (!has_pairs)
            outline->graph6 = line;
        else if (is_first && is_column_heads(line))
            sheet_assume(sheet, ASSUMED_HEADER, line);
        else
            add_edge(outline, sheet, line);
    }
    return true;
}

/* With --lit, every other symbol is dark. */
static void add_row(Outline *outline, Sheet *sheet, Slice row)
{
    add(&outline->start, SET_NOTHING, &sheet->text, row, false);
    char *value = outline->start.items[outline->start.count - 1].value;
    if (!sheet->dialect.lit)
        return;
    for (const char *c = row.from; c < row.to; c++) {
        const bool is_lit = text_code(&sheet->text, *c) == sheet->dialect.lit;
        *value++ = (char)(is_among(*c, BLANKS ",/") ? *c : ".x"[is_lit]);
    }
    *value = '\0';
}

bool outline_take_other_lines(Outline *outline, Sheet *sheet, ShapeKind kind, Error *error)
{
    if (kind == SHAPE_GRAPH)
        return take_graph(outline, sheet, error);
    const bool has_start = outline->start.count > 0;
    Slice line;
    for (const char *at = sheet->text.start; next_other(sheet, &at, &line);) {
        if (kind == SHAPE_LIST)
            return FAIL_IN(&sheet->text, line.from, error,
                           "%s is no line of a list, which has rules:, lamps:, start:, lit:, "
                           "goal: and 'button NAME:'; a comment begins with #",
                           text_quote(&sheet->text, line).text);
        if (has_start)
            return FAIL_IN(&sheet->text, line.from, error, "the lights are stated twice");
        add_row(outline, sheet, line);
    }
    return true;
}
