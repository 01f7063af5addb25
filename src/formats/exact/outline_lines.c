#include "formats/exact/outline.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/lit_symbol.h"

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

typedef struct {
    bool lamps, button, shape;
} Mentions;

/* It goes from colon to colon, so that a huge grid is passed over at once. */
static Mentions find_mentions(const Text *text, bool one_line)
{
    Mentions found = {0};
    for (const char *at = text->start, *start; (start = strchr(at, ':')) != NULL;) {
        while (start > at && !is_among(start[-1], one_line ? ";\n" : "\n"))
            start--;
        const Line line = read_line(start, one_line);
        found.lamps |= line.kind == LINE_LAMPS;
        found.button |= line.kind == LINE_BUTTON;
        found.shape |= line.kind == LINE_RULES && rules_line_names_shape(line.value);
        at = line.next;
    }
    return found;
}

bool lines_state_shape(const Text *text, bool one_line)
{
    const Mentions found = find_mentions(text, one_line);
    return found.shape || (found.lamps && found.button);
}

bool lines_begin_list(const Text *text)
{
    const Mentions found = find_mentions(text, false);
    return found.lamps || found.button;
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

/* Names are copied exactly. Elsewhere a character's ASCII likeness serves better.
 * Returns the copy. */
static char *add(Settings *settings, SettingKey key, Text *text, Slice value, bool has_names)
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
    char *value = add(&outline->edges, SET_NOTHING, &sheet->text, line, true);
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

/* ---- The rows of a figure ---- */

static const char BETWEEN_CELLS[] = BLANKS ",/[]()";

static bool begins_word(const char *at)
{
    return (is_letter(at[0]) && is_letter(at[1]) && to_lower(at[0]) != to_lower(at[1])) ||
           ((unsigned char)at[0] >= FIRST_GLYPH && (unsigned char)at[1] >= FIRST_GLYPH);
}

/* A # may be a lamp here, so only the last run of them before a word begins a comment. */
static Slice row_of(const Line *line)
{
    const Slice whole = {line->value.from, line->next - 1};
    const char *mark = slice_skip((Slice){line->value.to, whole.to}, BLANKS);
    if (*mark != '#')
        return line->value;
    for (const char *c = mark + 1; c < whole.to; c++) {
        if (begins_word(c))
            return slice_trim((Slice){whole.from, mark}, BLANKS);
        if (*c == '#' && c[-1] != '#')
            mark = c;
    }
    return slice_trim(whole, BLANKS);
}

static bool next_row(const Sheet *sheet, const char **at, Slice *row)
{
    while (**at) {
        const Line line = read_line(*at, sheet->dialect.one_line);
        *at = line.next;
        *row = row_of(&line);
        if (line.kind == LINE_OTHER && !slice_has_only(*row, BETWEEN_CELLS))
            return true;
    }
    return false;
}

static bool has_only_our_symbols(const Sheet *sheet)
{
    Slice row;
    for (const char *at = sheet->text.start; next_row(sheet, &at, &row);)
        if (!slice_has_only(row, BLANKS ",/[]()xX." DIGITS) && !slice_contains(row, "on off"))
            return false;
    return !sheet->dialect.lit;
}

/* Any other two symbols are told apart as on a grid. */
static bool find_lit(Sheet *sheet, Symbols *symbols, char *lit, Error *error)
{
    Slice row;
    for (const char *at = sheet->text.start; next_row(sheet, &at, &row); sheet_end_row(sheet))
        for (const char *c = row.from; c < row.to; c++)
            if (!is_among(*c, BETWEEN_CELLS))
                sheet_add_cell(sheet, *c, c);
    if (sheet->row_count == 0)
        return true;
    *symbols = symbols_of(sheet_block(sheet));
    return check_two_symbols(sheet, sheet_block(sheet), symbols, error) &&
           choose_lit(sheet, sheet_block(sheet), symbols, false, lit, error);
}

static bool take_figure(Outline *outline, Sheet *sheet, Error *error)
{
    const bool has_start = outline->start.count > 0, is_ours = has_only_our_symbols(sheet);
    Symbols symbols = {{0}};
    char lit = 0;
    if (!is_ours && !find_lit(sheet, &symbols, &lit, error))
        return false;
    Slice row;
    for (const char *at = sheet->text.start; next_row(sheet, &at, &row);) {
        if (has_start)
            return FAIL_IN(&sheet->text, row.from, error, "the lights are stated twice");
        char *value = add(&outline->start, SET_NOTHING, &sheet->text, row, false);
        for (size_t i = 0; !is_ours && i < slice_length(row); i++)
            value[i] = (char)(is_among(row.from[i], BETWEEN_CELLS)
                                  ? ' '
                                  : ".x"[symbol_of(&symbols, row.from[i]) == lit]);
        if (!is_ours)
            value[slice_length(row)] = '\0';
        blank_out(value, "[]()");
    }
    return true;
}

bool outline_take_other_lines(Outline *outline, Sheet *sheet, ShapeKind kind, Error *error)
{
    if (kind == SHAPE_GRAPH)
        return take_graph(outline, sheet, error);
    if (kind != SHAPE_LIST)
        return take_figure(outline, sheet, error);
    const char *at = sheet->text.start;
    Slice line;
    return !next_other(sheet, &at, &line) ||
           FAIL_IN(&sheet->text, line.from, error,
                   "%s is no line of a list, which has rules:, lamps:, start:, lit:, goal: and "
                   "'button NAME:'; a comment begins with #",
                   text_quote(&sheet->text, line).text);
}
