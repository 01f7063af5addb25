/* A line such as "-----" is a row only if it has the board's width, and one of its symbols. */
#include "base/string.h"
#include "formats/loose/stages.h"
#include "formats/loose/tally.h"

/* What the rulers are measured against. */
typedef struct {
    size_t top;    /* the rulers above all other rows */
    size_t banner; /* of those, the ones that frame a title */
    size_t width;  /* of the first other row */
    bool is_titled, has_names, in_list;
    Symbols symbols;
} Layout;

static Slice cells_of(const Row *row)
{
    return slice_trim(row->cells, EMPTY_FIELDS);
}

static bool is_ruler_word(const Row *row)
{
    return row_is_word(row) && !row->in_list && is_ruler(row->cells);
}

static Layout measure(const Sheet *sheet, const Doubts *doubts)
{
    Layout layout = {.symbols = list_symbols(sheet, false), .is_titled = doubts->above};
    for (; layout.top < sheet->row_count && is_ruler_word(&sheet->rows[layout.top]); layout.top++)
        if (layout.top > 0 && sheet->rows[layout.top].parting & PARTED_BY_TEXT)
            layout.banner = layout.top + 1;
    if (layout.top < sheet->row_count) {
        const Row *first = &sheet->rows[layout.top];
        layout.has_names = first->is_name;
        layout.in_list = first->in_list;
        layout.width = first->is_name ? 0 : slice_length(cells_of(first));
        layout.is_titled |= layout.banner > 0 || first->parting & PARTED_BY_TEXT;
    }
    return layout;
}

static bool is_drawn_line(const Layout *layout, const Row *row, size_t index)
{
    const Slice cells = cells_of(row);
    const bool at_top = index < layout->top;
    const bool is_third_symbol =
        layout->symbols.list[1] && !is_among(*cells.from, layout->symbols.list);
    if (index < layout->banner || is_third_symbol || (at_top && layout->in_list))
        return true;
    if (!is_ruler_word(row) || (layout->width == 0 && !layout->has_names))
        return false;
    /* One cell more or less is a ragged row, unless the line belongs to a title. */
    const size_t slack = at_top && layout->is_titled ? 0 : 1, length = slice_length(cells);
    return length > layout->width + slack || (at_top && length + slack < layout->width);
}

/* Says so where dashes are kept as a row, but stand where a rule would. */
static void keep_as_row(Sheet *sheet, const Layout *layout, size_t index, Doubts *doubts)
{
    const Row *row = &sheet->rows[index];
    const bool under_title = index == 0 && doubts->above && is_ruler_word(row) &&
                             row->at == line_at(doubts->above->start).to + 1;
    const bool under_header = index == 1 && row->has_bars;
    const bool is_only_one = layout->symbols.list[0] && !is_among('-', layout->symbols.list);
    if (under_title)
        doubts->underline = row->at;
    if (slice_has_only(cells_of(row), "-") && !row->in_list &&
        (under_title || under_header || is_only_one))
        assume(&sheet->assumptions, ASSUMED_DASHES, "%ld", text_place(&sheet->text, row->at).line);
}

void settle_rulers(Scan *scan, Doubts *doubts)
{
    Sheet *sheet = scan->sheet;
    const Layout layout = measure(sheet, doubts);
    const size_t count = sheet->dialect.triangle ? layout.top : sheet->row_count;
    for (size_t i = 0; i < count; i++) {
        Row *row = &sheet->rows[i];
        const Slice cells = cells_of(row);
        if (row->is_name || cells.from == cells.to)
            continue;
        if (is_ruler(cells) && !row->in_list && is_drawn_line(&layout, row, i)) {
            sheet_assume(sheet, ASSUMED_SKIPPED, row_is_word(row) ? row->cells : line_at(row->at));
            row->cells.to = row->cells.from;
        } else if (is_ruler(cells) || slice_has_only(cells, "-")) {
            keep_as_row(sheet, &layout, i, doubts);
        }
    }
    sheet_drop_empty_rows(sheet);
}
