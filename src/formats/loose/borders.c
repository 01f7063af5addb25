/* What is drawn around and between the cells. */
#include "formats/loose/stages.h"
#include "formats/loose/tally.h"
#include "formats/words.h"

#include <string.h>

static bool is_drawn(const Line *line)
{
    return line->role == ROLE_OPEN && slice_length(line->text) > 1 &&
           slice_has_only(line->text, BLANKS "-=+|:");
}

/* "```", perhaps with the name of a language, but not with a row. */
static bool is_fence(const Scan *scan, const Line *line)
{
    return slice_starts(line->text, "```") && line->end - line->first <= 1 &&
           (glance_at(scan, line).cell_words == 0 || slice_is(line->text, "```c ```r"));
}

/* "|---|---|" or "|:-:|". Single dashes may be cells, so mark_underlines judges them later. */
static bool is_markdown_rule(const Line *line)
{
    size_t columns = 0;
    for (const Token *token = line->first; token < line->end; token++)
        if (token_is_word(token))
            columns++;
    const size_t dashes = slice_count(line->text, '-');
    return slice_has(line->text, "|") && dashes > 0 &&
           (slice_has(line->text, ":") || (columns > 1 && dashes >= 2 * columns));
}

/* What the whole text has, which shows whether a plus is a corner or a cell. */
typedef struct {
    bool other_lit_symbol, bars, dots;
} Surroundings;

/* Labels, such as "A B C" or "1 2 3", have none. */
static bool has_lit_symbol(Slice text)
{
    for (const char *c = text.from; c < text.to; c++)
        if (is_among(*c, "xXoO#*") || (unsigned char)*c >= FIRST_GLYPH)
            return true;
    return slice_has(text, "01") && !slice_has(text, "23456789+");
}

static Surroundings look_around(const Scan *scan)
{
    Surroundings around = {0};
    for (const Line *line = scan->lines; line < scan->end; line++) {
        const Glance glance = glance_at(scan, line);
        around.other_lit_symbol |= line->role == ROLE_CODE;
        if (line->role != ROLE_OPEN || !is_mostly_cells(&glance))
            continue;
        around.bars |= slice_has(line->text, "|");
        around.dots |= slice_has(line->text, ".");
        around.other_lit_symbol |= has_lit_symbol(line->text);
    }
    return around;
}

static bool has_corners(const Line *line, const Surroundings *around)
{
    if (!slice_has(line->text, "+"))
        return false;
    if (around->other_lit_symbol)
        return true;
    if (slice_has(line->text, BLANKS "|"))
        return line->end - line->first <= 3 && slice_contains(line->text, "---+---");
    return around->bars || (around->dots && slice_contains(line->text, "+--"));
}

static bool has_bars(const Scan *scan, const Line *line)
{
    return line >= scan->lines && line < scan->end && slice_has(line->text, "|");
}

static bool is_second_line_of_table(const Scan *scan, const Line *line)
{
    return line > scan->lines && has_bars(scan, line - 1) &&
           (line - 1 == scan->lines || !has_bars(scan, line - 2));
}

void mark_borders(Scan *scan)
{
    const bool has_pluses = strchr(scan->sheet->text.start, '+') != NULL;
    const Surroundings around = has_pluses ? look_around(scan) : (Surroundings){0};
    for (Line *line = scan->lines; line < scan->end; line++) {
        if (line->role == ROLE_OPEN && is_fence(scan, line))
            line->role = ROLE_RULE;
        if (!is_drawn(line))
            continue;
        if (is_markdown_rule(line))
            line->role = is_second_line_of_table(scan, line) ? ROLE_UNDERLINE : ROLE_RULE;
        else if (slice_has(line->text, "=") || has_corners(line, &around))
            line->role = ROLE_RULE;
    }
}

/* Whether a table's second line, such as "|-|-|", may be dark cells: dashes stand in other rows
 * too, or nothing but one letter does. */
static bool may_be_dark_row(const Scan *scan, const Line *dashes)
{
    const Line *first = dashes - 1;
    const char lit[] = {*slice_skip(first->text, BLANKS "|"), ' ', '|', '\0'};
    bool all_lit = !is_among(*lit, DIGITS);
    if (tally_of(scan, first).other_words > 1)
        return false;
    for (const Line *line = first; has_bars(scan, line); line++) {
        if (line == dashes)
            continue;
        if (slice_has(line->text, "-"))
            return true;
        const Tally tally = tally_of(scan, line);
        all_lit &= tally.cells == tally.fields && slice_has_only(line->text, lit);
    }
    return all_lit;
}

static bool has_more_rules(const Scan *scan, const Line *underline)
{
    for (const Line *line = underline + 1; has_bars(scan, line); line++)
        if (line->role == ROLE_RULE)
            return true;
    return false;
}

void mark_underlines(Scan *scan)
{
    for (Line *line = scan->lines; line < scan->end; line++) {
        const bool is_dashes =
            is_drawn(line) && slice_has(line->text, "-") && !slice_has(line->text, "+");
        if (is_dashes && has_bars(scan, line) && is_second_line_of_table(scan, line) &&
            !may_be_dark_row(scan, line))
            line->role = ROLE_UNDERLINE;
        /* Markdown wants a header, even one without titles. */
        if (line->role == ROLE_UNDERLINE && slice_has_only(line[-1].text, BLANKS "|") &&
            !has_more_rules(scan, line))
            line[-1].role = ROLE_HEADER;
    }
}
