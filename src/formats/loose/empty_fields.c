/* What the empty fields of a table mean: dark cells, or only padding. */
#include "formats/lit_symbol.h"
#include "formats/loose/stages.h"
#include "formats/loose/tally.h"

static size_t inner_length(const Row *row)
{
    return slice_length(slice_trim(row->cells, EMPTY_FIELDS));
}

static bool fail_out_of_line(Sheet *sheet, const Row *row, const char *field, Error *error)
{
    const char *cell = slice_skip((Slice){field, row->cells.to}, EMPTY_FIELDS);
    return FAIL_AT(error, cell_place(sheet, row, cell),
                   "an empty field puts this cell out of line; write 0 or . for a dark cell");
}

/* Beside a dark symbol, empty fields may only pad the rows, and all alike. */
static bool drop_empty_fields(Sheet *sheet, Doubts *doubts, Error *error)
{
    ptrdiff_t usual_indent = -1;
    for (Row *row = sheet->rows; row < sheet->rows + sheet->row_count; row++) {
        const Slice inner = slice_trim(row->cells, EMPTY_FIELDS);
        const ptrdiff_t indent = inner.from - row->cells.from;
        if (inner.from < inner.to && !row_is_word(row)) {
            usual_indent = usual_indent < 0 ? indent : usual_indent;
            const bool only_lacks_a_bar = row->has_bars && indent <= 1;
            if (slice_has(inner, EMPTY_FIELDS))
                return fail_out_of_line(sheet, row, slice_seek(inner, EMPTY_FIELDS), error);
            if (indent != usual_indent && !only_lacks_a_bar)
                return fail_out_of_line(sheet, row, inner.from, error);
            if (inner.to < row->cells.to && !row->has_bars)
                doubts->empty_edge = line_at(row->at).to - 1;
        }
        row->cells = inner;
    }
    return true;
}

static bool is_empty_column(const Sheet *sheet, bool last)
{
    for (const Row *row = sheet->rows; row < sheet->rows + sheet->row_count; row++)
        if (*(last ? row->cells.to - 1 : row->cells.from) != EMPTY_FIELD)
            return false;
    return true;
}

/* Empty fields are the dark cells, but for those outside a table's bars. */
static void darken_empty_fields(Sheet *sheet, Doubts *doubts)
{
    Row *const first = sheet->rows, *const last = first + sheet->row_count - 1;
    const bool left = is_empty_column(sheet, false), right = is_empty_column(sheet, true);
    const bool has_empty_edge =
        left || right || inner_length(first) == 0 || inner_length(last) == 0;
    if (first->has_bars ? !left || !right : has_empty_edge)
        doubts->empty_edge = first->at;
    for (Row *row = first; row <= last && first->has_bars; row++) {
        if (left)
            row->cells.from++;
        if (right && row->cells.from < row->cells.to)
            row->cells.to--;
    }
    for (char *cell = sheet->spare; cell < sheet->spare + sheet->spare_used; cell++)
        if (*cell == EMPTY_FIELD)
            *cell = ' ';
}

/* Empty fields are padding beside a dark symbol, or two others. Beside one lit symbol they are dark
 * cells, unless the rows fit their size, or each other, only without them. */
static bool are_padding(const Sheet *sheet, const char *symbols)
{
    if (sheet->dialect.triangle || !symbols[0] || (symbols[1] && sheet->states == 2))
        return true;
    for (const char *symbol = symbols; *symbol; symbol++)
        if (is_dark_symbol(&sheet->text, *symbol))
            return true;

    const size_t width = (size_t)(sheet->dialect.width ? sheet->dialect.width : sheet->size.first);
    bool exceed_width = width > 0, ragged_with = false, even_without = true;
    for (const Row *row = sheet->rows; row < sheet->rows + sheet->row_count; row++) {
        if (row_is_word(row))
            return true;
        const size_t length = slice_length(row->cells), inner = inner_length(row);
        ragged_with |= length != slice_length(sheet->rows->cells);
        even_without &= inner == inner_length(sheet->rows);
        exceed_width &= inner == 0 || (inner == width && length > inner);
    }
    return exceed_width || (ragged_with && even_without);
}

bool settle_empty_fields(Scan *scan, Doubts *doubts, Error *error)
{
    Sheet *sheet = scan->sheet;
    const Symbols symbols = list_symbols(sheet, true);
    if (!symbols.seen[EMPTY_FIELD])
        return true;
    if (!are_padding(sheet, symbols.list))
        darken_empty_fields(sheet, doubts);
    else if (!drop_empty_fields(sheet, doubts, error))
        return false;
    sheet_drop_empty_rows(sheet);
    return true;
}
