#include "formats/read_stones.h"

#include "base/string.h"
#include "formats/lit_symbol.h"
#include "formats/read_shape.h"
#include "formats/read_sheet.h"

#include <string.h>

bool parse_stones_side(const char *text, int *side, Error *error)
{
    uint64_t number = 0;
    if (!parse_number(text, MAX_STONES_SIDE, &number) || number == 0)
        return FAIL(error, "'%.40s' is not a side from 1 to the limit of %d", text,
                    MAX_STONES_SIDE);
    *side = (int)number;
    return true;
}

static bool agree_on_side(int *side, int stated, Place place, Error *error)
{
    if (stated > MAX_STONES_SIDE)
        return FAIL_AT(error, place, "side %d is past the limit of %d", stated, MAX_STONES_SIDE);
    return agree_on(side, stated, "side", error) || FAIL_AT(error, place, "%s", error->text);
}

static bool read_stated_side(const Sheet *sheet, int *side, Error *error)
{
    for (size_t i = 0; i < sheet->settings.count; i++) {
        const Setting *setting = &sheet->settings.items[i];
        int stated = 0;
        if (setting->key != SET_SIZE)
            return FAIL_AT(error, setting->place,
                           "this belongs to Lights Out, not to Solomon's Stones");
        if (!parse_stones_side(setting->value, &stated, error))
            return FAIL_AT(error, setting->place, "%s", error->text);
        if (!agree_on_side(side, stated, setting->place, error))
            return false;
    }
    return true;
}

static bool agree_with_size_line(const Sheet *sheet, int *side, Error *error)
{
    const StatedSize *size = &sheet->size;
    return !size_is_stated(size) || agree_on_side(side, size->first, size->place, error);
}

static bool read_list(Sheet *sheet, int *side, Stones *position, Error *error)
{
    const int limit = *side ? *side : MAX_STONES_SIDE;
    for (const Row *row = sheet->rows; row < sheet->rows + sheet->row_count; row++) {
        const Place place = text_place(&sheet->text, row->at);
        char name[16];
        text_copy(&sheet->text, row->cells, name, sizeof name);
        if (!*name)
            continue;
        const Stones stone = stone_parse(name, limit);
        if (!stone)
            return FAIL_AT(error, place, "%s is outside the triangle of side %d", name, limit);
        if (*position & stone)
            return FAIL_AT(error, place, "%s is listed twice", name);
        *position |= stone;
    }
    if (!*side)
        *side = *position & ~full_triangle(STANDARD_SIDE) ? MAX_STONES_SIDE : STANDARD_SIDE;
    return true;
}

static bool is_stone(char cell)
{
    return is_among(cell, "oO1");
}

/* A symbol among those that came earlier which this one could be mistaken for, or 0. */
static char find_rival(char symbol, Slice earlier)
{
    const char *rivals = is_among(symbol, "o0") ? "o0" : "";
    if (is_stone(symbol) && slice_has(earlier, "o1"))
        rivals = "o1";
    return (char)(slice_has(earlier, rivals) ? *slice_seek(earlier, rivals) : 0);
}

/* Stones are O or 1. Gaps are any of X . - _ ~ and a blank, or else 0, which is too like an O. */
static bool check_symbols(Sheet *sheet, Error *error)
{
    const Symbols symbols = symbols_of(sheet_block(sheet));
    for (const char *symbol = symbols.list; *symbol; symbol++) {
        const Occurrence found = find_symbol(sheet, &symbols, *symbol);
        const char rival = find_rival(*symbol, (Slice){symbols.list, symbol});
        if (!is_stone(*symbol) && !is_among(*symbol, "x.-_~ 0"))
            return FAIL_AT(error, found.place, "write O for a stone and X or . for none, not %s",
                           found.quoted.text);
        if (rival)
            return FAIL_AT(error, found.place, "%s and %s cannot be told apart; write O and .",
                           find_symbol(sheet, &symbols, rival).quoted.text, found.quoted.text);
    }
    return true;
}

/* All the rows on one line. */
static bool read_flat_triangle(Sheet *sheet, int *side, Stones *position, Error *error)
{
    const Slice cells = sheet->rows->cells;
    const Place place = text_place(&sheet->text, sheet->rows->at);
    int rows = 1;
    while ((size_t)stone_index(rows, 0) < slice_length(cells))
        rows++;
    if ((size_t)stone_index(rows, 0) != slice_length(cells))
        return FAIL_AT(error, place, "%zu cells do not make a triangle", slice_length(cells));
    if (!agree_on_side(side, rows, place, error))
        return false;
    for (size_t i = 0; i < slice_length(cells); i++)
        if (is_stone(cells.from[i]))
            *position |= (Stones)1 << i;
    return true;
}

/* Every row may be filled up with gaps to the full side. */
static bool read_triangle(Sheet *sheet, int *side, Stones *position, Error *error)
{
    const int rows = (int)sheet->row_count;
    if (rows == 1)
        return read_flat_triangle(sheet, side, position, error);
    for (int row = 0; row < rows; row++) {
        const Slice cells = sheet->rows[row].cells;
        const int length = (int)slice_length(cells);
        const Place place = text_place(&sheet->text, sheet->rows[row].at);
        if (row == MAX_STONES_SIDE)
            return agree_on_side(side, rows, place, error);
        if (length != row + 1 && length != rows)
            return FAIL_AT(error, place, "row %c has %d %s, but needs %d", 'A' + row, length,
                           plural((size_t)length, "cell", "cells"), row + 1);
        for (int column = 0; column < length; column++) {
            if (!is_stone(cells.from[column]))
                continue;
            if (column > row)
                return FAIL_AT(error, place, "%c%d is outside the triangle", 'A' + row, column + 1);
            *position |= stone_at(row, column);
        }
    }
    return agree_on_side(side, rows, text_place(&sheet->text, sheet->rows->at), error);
}

/* The side of the least triangle that holds the stones in its bottom left corner. */
static int side_to_hold(const Sheet *sheet)
{
    int side = (int)sheet->row_count;
    for (int row = 0; row < (int)sheet->row_count; row++)
        for (int column = 0; column < (int)slice_length(sheet->rows[row].cells); column++)
            if (is_stone(sheet->rows[row].cells.from[column]))
                side = MAX(side, (int)sheet->row_count - row + column);
    return side;
}

/* A square with no stone above its diagonal is a triangle, filled up with gaps. */
static bool is_rectangle(const Sheet *sheet)
{
    if (sheet->row_count == 1 || !rows_are_even(sheet))
        return false;
    const bool is_square = sheet->row_count == slice_length(sheet->rows->cells);
    return !is_square || side_to_hold(sheet) > (int)sheet->row_count;
}

static bool read_rectangle(Sheet *sheet, int *side, Stones *position, Rectangle *rectangle,
                           Error *error)
{
    const StatedSize *size = &sheet->size;
    const int width = (int)slice_length(sheet->rows->cells), height = (int)sheet->row_count;
    const int needed = side_to_hold(sheet), limit = *side ? *side : MAX_STONES_SIDE;
    const bool agrees = size->first == width && size->second == height;
    const bool agrees_turned = !size->ordered && size->first == height && size->second == width;
    if (size_is_stated(size) && !agrees && !agrees_turned)
        return FAIL_AT(error, size->place, "this is not the size of the %dx%d below", width,
                       height);
    if (needed > limit)
        return FAIL_IN(&sheet->text, sheet->rows->at, error,
                       "this %dx%d rectangle needs a triangle of side %d, past the %s of %d", width,
                       height, needed, *side ? "given side" : "limit", limit);

    *side = *side ? *side : needed;
    *rectangle = (Rectangle){width, height};
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++)
            if (is_stone(sheet->rows[row].cells.from[column]))
                *position |= stone_at(*side - height + row, column);
    return true;
}

static bool read_stones(Sheet *sheet, int *side, Stones *position, Rectangle *rectangle,
                        Error *error)
{
    if (!check_one_block(sheet, sheet_block(sheet), error) || !read_stated_side(sheet, side, error))
        return false;
    if (sheet->rows->is_name)
        return agree_with_size_line(sheet, side, error) && read_list(sheet, side, position, error);
    if (!check_symbols(sheet, error))
        return false;
    if (rectangle && is_rectangle(sheet))
        return read_rectangle(sheet, side, position, rectangle, error);
    return agree_with_size_line(sheet, side, error) && read_triangle(sheet, side, position, error);
}

static bool read_triangle_sheet(Sheet *sheet, Source *source, Error *error)
{
    return read_sheet_text(sheet, source, error) &&
           read_sheet(sheet, &(Dialect){.triangle = true}, error);
}

static void tell_result(int side, Stones position, const Rectangle *rectangle,
                        Assumptions *assumptions)
{
    const int count = word_count(position);
    put_text(assumptions->result, DETAIL_SIZE, "%d %s in a ", count,
             plural((size_t)count, "stone", "stones"));
    if (rectangle && rectangle->width)
        append_text(assumptions->result, DETAIL_SIZE, "%dx%d rectangle", rectangle->width,
                    rectangle->height);
    else
        append_text(assumptions->result, DETAIL_SIZE, "triangle of side %d", side);
}

bool read_position(Source *source, int *side, Stones *position, Rectangle *rectangle,
                   Assumptions *assumptions, Error *error)
{
    Sheet sheet = {0};
    *position = 0;
    if (rectangle)
        *rectangle = (Rectangle){0};
    const bool read = read_triangle_sheet(&sheet, source, error) &&
                      read_stones(&sheet, side, position, rectangle, error);
    if (read && assumptions) {
        *assumptions = sheet.assumptions;
        tell_result(*side, *position, rectangle, assumptions);
    }
    sheet_free(&sheet);
    return read;
}

bool read_position_text(const void *bytes, size_t size, int *side, Stones *position,
                        Assumptions *assumptions, Error *error)
{
    Source source = source_from_memory(bytes, size);
    return read_position(&source, side, position, NULL, assumptions, error);
}

bool is_position_text(const void *bytes, size_t size, bool playing_stones)
{
    const char *start = bytes;
    if (size > 2 && start[0] == 'P' && is_digit(start[1])) /* PBM */
        return false;
    Sheet sheet = {0};
    Source source = source_from_memory(bytes, size);
    const bool read = read_triangle_sheet(&sheet, &source, &(Error){0});
    const bool is_shape = sheet.text.start && is_shape_text(&sheet, NULL, &NO_EXPECTATION);
    const bool is_grid = read && !is_shape && sheet.row_count > 1 && !sheet.rows->is_name;
    const bool is_triangle =
        is_grid && slice_length(sheet.rows[0].cells) == 1 && slice_length(sheet.rows[1].cells) == 2;
    const bool has_rules =
        is_shape || sheet.settings.count > 0 || (!read && memchr(bytes, ':', size));
    sheet_free(&sheet);
    return is_grid ? is_triangle : playing_stones && !has_rules;
}

void write_position(FILE *out, int side, Stones position)
{
    for (int row = 0; row < side; row++)
        for (int column = 0; column <= row; column++)
            fprintf(out, "%c%c", position & stone_at(row, column) ? 'O' : '.',
                    column < row ? ' ' : '\n');
}
