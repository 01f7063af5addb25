#include "formats/size.h"

#include "base/string.h"

#include <math.h>
#include <string.h>

static bool share_a_line(const Row *first, const Row *second)
{
    return second->at < line_end(first->at);
}

/* Whether each of several lines has equally many rows, and more than one, with no slash to part
 * them. */
static bool stand_side_by_side(const Table *table)
{
    const Row *rows = table->body.rows;
    const size_t count = table->body.row_count;
    size_t across = 1;
    if (rows->in_brackets)
        return false;
    for (const char *end = line_end(rows->at); across < count && rows[across].at < end;)
        across++;
    if (across == 1 || across == count || count % across != 0 || strchr(rows->at, '/'))
        return false;
    for (size_t i = across; i < count; i += across)
        if (share_a_line(&rows[i - 1], &rows[i]) || !share_a_line(&rows[i], &rows[i + across - 1]))
            return false;
    return true;
}

/* Blank lines may double-space a board or stray into it; otherwise they part two boards. */
static bool check_rows(Table *table, bool height_known, Error *error)
{
    Text *text = &table->text;
    const Row *rows = table->body.rows, *first_gap = NULL;
    const size_t height = table->body.row_count, width = rows->length;
    size_t gaps = 0;
    for (const Row *row = rows + 1; row < rows + height; row++) {
        if (row->after_gap && gaps++ == 0)
            first_gap = row;
        if (row->length == width)
            continue;
        if (row->after_gap && row - rows > 1 && gaps == 1)
            return FAIL_IN(text, row->at, error, SECOND_BOARD);
        return FAIL_IN(text, row->at, error, "this row has %zu %s, but the first has %zu",
                       row->length, plural(row->length, "cell", "cells"), width);
    }
    if (height_known || height == width)
        return true;
    if (stand_side_by_side(table))
        return FAIL_IN(text, rows[1].at, error,
                       "several rows seem to share each line; give one board, a row a line and a "
                       "symbol a cell, or give its size");
    if (table->underline && height == width + 1)
        return FAIL_IN(text, table->underline, error,
                       "this may be a row or a line under the title; remove it, or give the size");
    return !first_gap || gaps + 1 == height ||
           FAIL_IN(text, first_gap->at, error,
                   "a second board seems to start here; give one at a time, or its size");
}

static const char *first_cell(const Row *row)
{
    return row->at + strspn(row->at, BLANKS "|");
}

/* A row that does not line up with the one above. The first may have lost its indent in a paste. */
static const char *find_uneven_row(Table *table)
{
    const Rows *body = &table->body;
    for (size_t i = 1; i < body->row_count && !body->rows->in_brackets; i++) {
        const Row *row = &body->rows[i];
        if (share_a_line(row - 1, row))
            return NULL;
        const char *above = first_cell(row - 1), *own = first_cell(row);
        const int column = text_place(&table->text, above).column;
        if (row->is_word != row[-1].is_word ||
            (i > 1 && !table->labels.on_rows && text_place(&table->text, own).column != column))
            return own;
    }
    return NULL;
}

/* Blanks and empty fields may be dark cells or mere layout. */
static bool check_blanks(Table *table, size_t width, size_t height, Error *error)
{
    Text *text = &table->text;
    const size_t columns = table->labels.columns;
    const bool has_empty_cells = strchr(table->symbols, EMPTY_FIELD);
    const bool all_lit = *table->symbols && !table->symbols[1] && !is_dark(text, *table->symbols);
    if (columns == width)
        return true;
    if (columns > 0 && (has_empty_cells || table->labels.on_rows) &&
        columns != width + table->labels.on_rows)
        return FAIL_IN(text, table->body.rows->at, error,
                       "this row has %zu %s, but %zu columns have labels", width,
                       plural(width, "cell", "cells"), columns);
    if (table->empty_edge && (has_empty_cells ? width != height : height == width + 1))
        return FAIL_IN(text, table->empty_edge, error,
                       has_empty_cells
                           ? "the empty fields at the edge may be dark cells or not; write 0 or . "
                             "for one, or give the size"
                           : "a column may be missing here; fill it in, or give the size");
    const char *blank = table->body.wide_space;
    if (all_lit && !blank && width < height)
        blank = find_uneven_row(table);
    return !all_lit || !blank ||
           FAIL_IN(text, blank, error,
                   "a blank may be meant as a dark cell; write 0 or . for one, or give the size");
}

/* The shape of a board that is one line or a list, where only a stated size can tell. */
static bool shape_loose_cells(Table *table, const Expectation *expected, int *width, int *height,
                              Error *error)
{
    const Rows *body = &table->body;
    const Rules *known = &expected->rules;
    const int cells = body->row_count ? (int)body->rows->length : 0,
              root = (int)lround(sqrt(cells));
    if (known->width && known->height) {
        *width = known->width;
        *height = known->height;
    } else if (body->size.place.line > 0) {
        const StatedSize *size = &body->size;
        if (!size->ordered && size->first != size->second && MIN(size->first, size->second) > 1)
            return FAIL_AT(error, size->place, "which of these is the width? Write WxH");
        *width = size->ordered ? size->first : MAX(size->first, size->second);
        *height = size->ordered ? size->second : MIN(size->first, size->second);
    } else if (cells == 0) {
        *width = *height = CLASSIC_SIDE;
    } else {
        const bool one_row = table->labels.on_rows || table->labels.columns == (size_t)cells;
        *width = known->width                       ? known->width
                 : known->height                    ? cells / known->height
                 : root * root == cells && !one_row ? root
                                                    : cells;
        *height = *width ? cells / *width : known->height;
        /* Among boards on one line each, a single row is far more likely a cell short. */
        if (expected->one_line && *height == 1 && cells > 1 && table->settings.count == 0)
            return FAIL_IN(&table->text, body->rows->at, error,
                           "%d cells do not make a square; give --size, or part the rows with /",
                           cells);
    }
    return cells == 0 || (size_t)*width * (size_t)*height == (size_t)cells ||
           FAIL_IN(&table->text, body->rows->at, error, "%d cells do not make a board of %dx%d",
                   cells, *width, *height);
}

bool find_size(Table *table, Expectation *expected, Error *error)
{
    const Rows *body = &table->body;
    const StatedSize *size = &body->size;
    const bool stated = size->place.line > 0;
    int width = body->row_count ? (int)body->rows->length : 0, height = (int)body->row_count;
    if (height > 1 ? !check_rows(table, stated || expected->rules.height, error)
                   : !shape_loose_cells(table, expected, &width, &height, error))
        return false;
    if (body->row_count > 0 && !stated && !expected->rules.width &&
        !check_blanks(table, (size_t)width, (size_t)height, error))
        return false;
    if (stated && (size->first != width || size->second != height) &&
        (size->first != height || size->second != width))
        return FAIL_AT(error, size->place, "this says %dx%d, but the board is %dx%d", size->first,
                       size->second, width, height);
    const char *first = body->row_count    ? body->rows->at
                        : body->name_count ? body->names->text
                                           : body->empty_list;
    return expect_size(expected, width, height, text_place(&table->text, first), error);
}
