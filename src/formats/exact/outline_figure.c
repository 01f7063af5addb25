/* The lights of a row, ring, hexagon or triangle, drawn in rows. */
#include "base/string.h"
#include "formats/exact/outline_lines.h"
#include "formats/lit_symbol.h"

static const char BETWEEN_CELLS[] = BLANKS ",/[]()";

static bool begins_word(const char *at)
{
    return (is_letter(at[0]) && is_letter(at[1]) && to_lower(at[0]) != to_lower(at[1])) ||
           ((unsigned char)at[0] >= FIRST_GLYPH && (unsigned char)at[1] >= FIRST_GLYPH);
}

/* A # may be a lamp here, so only the last run of them before a word begins a comment. */
static Slice row_of(const OutlineLine *line)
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

/* Steps to the next row, which is then the line's value. */
static bool next_row(OutlineLine *line)
{
    while (next_line(line)) {
        line->value = row_of(line);
        if (line->kind == LINE_OTHER && !slice_has_only(line->value, BETWEEN_CELLS))
            return true;
    }
    return false;
}

static bool inverts_our_symbols(const Legend *legend)
{
    for (size_t i = 0; i < legend->count; i++) {
        const uint32_t symbol = legend->meanings[i].symbol;
        if (legend->meanings[i].is_lit == (symbol == '0' || symbol == '.'))
            return true;
    }
    return false;
}

static bool has_only_our_symbols(const Sheet *sheet)
{
    for (OutlineLine row = before_lines(sheet); next_row(&row);)
        if (!slice_has_only(row.value, BLANKS ",/[]()xX." DIGITS) &&
            !slice_contains(row.value, "on off"))
            return false;
    return !sheet->dialect.lit && !inverts_our_symbols(&sheet->legend);
}

/* Any other two symbols are told apart as on a grid. */
static bool find_lit(Sheet *sheet, Symbols *symbols, char *lit, Error *error)
{
    for (OutlineLine row = before_lines(sheet); next_row(&row);) {
        for (const char *c = row.value.from; c < row.value.to; c++)
            if (!is_among(*c, BETWEEN_CELLS))
                sheet_add_cell(sheet, *c, c);
        sheet_end_row(sheet);
    }
    if (sheet->row_count == 0)
        return true;
    *symbols = symbols_of(sheet_block(sheet));
    return check_two_symbols(sheet, symbols, error) &&
           choose_lit(sheet, symbols, false, lit, error);
}

static void copy_in_our_symbols(Slice row, const Symbols *symbols, char lit, char *copy)
{
    for (const char *c = row.from; c < row.to; c++) {
        const char ours = symbol_of(symbols, *c) == lit ? 'x' : '.';
        *copy++ = (char)(is_among(*c, BETWEEN_CELLS) ? ' ' : ours);
    }
    *copy = '\0';
}

bool outline_take_figure(Outline *outline, Sheet *sheet, Error *error)
{
    const bool has_start = outline->start.count > 0, is_ours = has_only_our_symbols(sheet);
    Symbols symbols = {{0}};
    char lit = 0;
    if (!is_ours && !find_lit(sheet, &symbols, &lit, error))
        return false;
    for (OutlineLine row = before_lines(sheet); next_row(&row);) {
        if (has_start)
            return FAIL_IN(&sheet->text, row.value.from, error, "the lights are stated twice");
        char *value = outline_add(&outline->start, SET_NOTHING, &sheet->text, row.value, false);
        if (!is_ours)
            copy_in_our_symbols(row.value, &symbols, lit, value);
        replace_each(value, "[]()", ' ');
    }
    return true;
}
