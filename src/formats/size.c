#include "formats/size.h"

#include "base/string.h"

#include <math.h>

typedef struct {
    int width, height;
} Size;

static int side_of_square(int cells)
{
    const int side = (int)lround(sqrt(cells));
    return side * side == cells ? side : 0;
}

/* Whether its rows have the lengths of a figure of that kind. */
static bool is_figure(Block block, ShapeKind kind, size_t size)
{
    for (size_t i = 0; i < block.count; i++)
        if (slice_length(block.rows[i].cells) != (size_t)shape_row_length(kind, (int)size, (int)i))
            return false;
    return true;
}

static const char *cure_for_ragged(const Sheet *sheet, Block block)
{
    if (sheet->states > MAX_STATES - 1)
        return "; each cell is one digit, so write 0 for 10";
    if (is_figure(block, SHAPE_TRIANGLE, block.count))
        return "; for a triangle, begin with 'rules: triangle'";
    const bool is_hexagon =
        block.count % 2 == 1 && is_figure(block, SHAPE_HEXAGON, (block.count + 1) / 2);
    return is_hexagon ? "; for a hexagon, begin with 'rules: hexagon'" : "";
}

/* Blank lines may double-space a board or stray into it; otherwise they part two boards. */
static bool check_rows(Sheet *sheet, Block block, bool height_known, Error *error)
{
    const Row *first_gap = NULL;
    const size_t width = slice_length(block.rows->cells);
    size_t gaps = 0;
    for (const Row *row = block.rows + 1; row < block.rows + block.count; row++) {
        const bool after_gap = row->parting & (PARTED_BY_GAP | PARTED_BY_RULE);
        const size_t length = slice_length(row->cells);
        if (after_gap && gaps++ == 0)
            first_gap = row;
        if (length == width)
            continue;
        if (row == first_gap && row - block.rows > 1)
            return FAIL_IN(&sheet->text, row->at, error, SECOND_BOARD);
        return FAIL_IN(&sheet->text, row->at, error, "this row has %zu %s, but the first has %zu%s",
                       length, plural(length, "cell", "cells"), width,
                       cure_for_ragged(sheet, block));
    }
    const bool is_double_spaced = gaps + 1 == block.count;
    if (!first_gap || is_double_spaced || height_known || block.count == width)
        return true;
    return FAIL_IN(
        &sheet->text, first_gap->at, error,
        "a second board seems to start here; give one at a time or its size, or use solve --each");
}

static bool size_as_stated(const StatedSize *stated, Size *size, Error *error)
{
    const int longer = MAX(stated->first, stated->second),
              shorter = MIN(stated->first, stated->second);
    if (!stated->ordered && shorter != longer && shorter > 1)
        return FAIL_AT(error, stated->place, "which of these is the width? Write WxH");
    *size = stated->ordered ? (Size){stated->first, stated->second} : (Size){longer, shorter};
    return true;
}

/* A batch's lines are squares, as the manual promises, so there it needs no word. */
static Size fold_line(Sheet *sheet, int cells, const Rules *known)
{
    const int side = side_of_square(cells);
    if (known->width)
        return (Size){known->width, cells / known->width};
    if (known->height)
        return (Size){cells / known->height, known->height};
    if (side < 2 || sheet->is_one_row)
        return (Size){cells, 1};
    if (!sheet->dialect.one_line)
        assume(&sheet->assumptions, ASSUMED_SQUARE, "%d", cells);
    return (Size){side, side};
}

/* For one line of cells, or for names, of which there are then 0. */
static bool size_without_rows(Sheet *sheet, const Row *line, const StatedSize *stated,
                              const Expectation *expected, Size *size, Error *error)
{
    const Rules *known = &expected->rules;
    const int cells = line->is_name ? 0 : (int)slice_length(line->cells);
    if (known->width && known->height) {
        *size = (Size){known->width, known->height};
    } else if (size_is_stated(stated)) {
        if (!size_as_stated(stated, size, error))
            return false;
    } else if (line->is_name) {
        *size = (Size){CLASSIC_SIDE, CLASSIC_SIDE};
    } else {
        *size = fold_line(sheet, cells, known);
        /* Among boards on one line each, a single row is far more likely a cell short. */
        if (sheet->dialect.one_line && size->height == 1 && cells > 1 && !expected->has_settings)
            return FAIL_IN(&sheet->text, line->at, error,
                           "%d cells do not make a square; give --size, or part the rows with /",
                           cells);
    }
    return line->is_name || (size_t)size->width * (size_t)size->height == (size_t)cells ||
           FAIL_IN(&sheet->text, line->at, error, "%d cells do not make a board of %dx%d", cells,
                   size->width, size->height);
}

/* As in ["110011100", "000010000"]. Our own x and . never come a board to a row. */
static void tell_if_rows_may_be_boards(Sheet *sheet, Block block, Size size)
{
    const int side = side_of_square(size.width);
    const bool is_ours = !block.rows->in_list && slice_has_only(block.rows->cells, "x.");
    if (side > 2 && size.height != size.width && !is_ours && !sheet->dialect.one_line)
        assume(&sheet->assumptions, ASSUMED_ONE_BOARD, "%dx%d", side, side);
}

bool find_size(Sheet *sheet, Block block, const StatedSize *stated, Expectation *expected,
               Error *error)
{
    const bool is_stated = size_is_stated(stated),
               height_known = is_stated || expected->rules.height;
    Size size = {(int)slice_length(block.rows->cells), (int)block.count};
    if (block.count == 1 || block.rows->is_name) {
        if (!size_without_rows(sheet, block.rows, stated, expected, &size, error))
            return false;
    } else if (!check_rows(sheet, block, height_known, error)) {
        return false;
    } else if (!height_known) {
        tell_if_rows_may_be_boards(sheet, block, size);
    }

    const bool agrees = stated->first == size.width && stated->second == size.height;
    const bool agrees_turned = stated->first == size.height && stated->second == size.width;
    if (is_stated && !agrees && !agrees_turned)
        return FAIL_AT(error, stated->place, "this says %dx%d, but the board is %dx%d",
                       stated->first, stated->second, size.width, size.height);
    return expect_size(expected, size.width, size.height, text_place(&sheet->text, block.rows->at),
                       error);
}
