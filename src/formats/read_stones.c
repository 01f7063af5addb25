#include "formats/read_stones.h"

#include "base/string.h"
#include "formats/loose/table.h"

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
    if (*side && *side != stated)
        return FAIL_AT(error, place, "the side is %d here, but was given as %d", stated, *side);
    *side = stated;
    return true;
}

static bool read_stated_side(const Table *table, int *side, Error *error)
{
    for (size_t i = 0; i < table->settings.count; i++) {
        const Setting *setting = &table->settings.items[i];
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

static bool agree_with_size_line(const Table *table, int *side, Error *error)
{
    const StatedSize *size = &table->body.size;
    return size->place.line == 0 || agree_on_side(side, size->first, size->place, error);
}

static bool read_list(Table *table, int *side, Stones *position, Error *error)
{
    const int limit = *side ? *side : MAX_STONES_SIDE;
    for (size_t i = 0; i < table->body.name_count; i++) {
        const Token *word = &table->body.names[i];
        const Place place = text_place(&table->text, word->text);
        char name[16];
        put_text(name, sizeof name, "%.*s", (int)word->length, word->text);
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

static bool check_symbols(Table *table, Error *error)
{
    const char *symbols = table->symbols;
    for (size_t i = 0; symbols[i]; i++) {
        Place place = {0, 0};
        table_count(table, symbols[i], &place);
        if (!is_among(symbols[i], "o.10\2"))
            return FAIL_AT(error, place, "write %s, not %s", table->body.advice,
                           symbol_name(&table->text, symbols[i]).text);
        for (size_t j = 0; j < i; j++)
            if (is_among(symbols[i], "o1") == is_among(symbols[j], "o1") ||
                (is_among(symbols[i], "o0") && is_among(symbols[j], "o0")))
                return FAIL_AT(error, place, "%s and %s cannot be told apart; write O and .",
                               symbol_name(&table->text, symbols[j]).text,
                               symbol_name(&table->text, symbols[i]).text);
    }
    return true;
}

static bool is_stone(char cell)
{
    return is_among(cell, "oO1");
}

/* Every row may be filled up with gaps to the full side, and all rows may stand on one line. */
static bool read_triangle(Table *table, int *side, Stones *position, Error *error)
{
    const Rows *body = &table->body;
    const bool one_line = body->row_count == 1;
    const Place start = text_place(&table->text, body->rows->at);
    int rows = (int)body->row_count;
    while (one_line && (size_t)stone_index(rows, 0) < body->rows->length)
        rows++;
    if (one_line && (size_t)stone_index(rows, 0) != body->rows->length)
        return FAIL_AT(error, start, "%zu cells do not make a triangle", body->rows->length);

    for (int row = 0; row < rows; row++) {
        const Row *line = &body->rows[one_line ? 0 : row];
        const char *cells = line->cells + (one_line ? stone_index(row, 0) : 0);
        const int length = one_line ? row + 1 : (int)line->length;
        const Place place = text_place(&table->text, line->at);
        if (row == MAX_STONES_SIDE)
            return agree_on_side(side, rows, place, error);
        if (length != row + 1 && length != rows)
            return FAIL_AT(error, place, "row %c has %d %s, but needs %d", 'A' + row, length,
                           plural((size_t)length, "cell", "cells"), row + 1);
        for (int column = 0; column < length; column++) {
            if (!is_stone(cells[column]))
                continue;
            if (column > row)
                return FAIL_AT(error, place, "%c%d is outside the triangle", 'A' + row, column + 1);
            *position |= stone_at(row, column);
        }
    }
    return agree_on_side(side, rows, start, error);
}

/* The side of the least triangle that holds the stones in its bottom left corner. */
static int side_to_hold(const Rows *body)
{
    int side = (int)body->row_count;
    for (int row = 0; row < (int)body->row_count; row++)
        for (int column = 0; column < (int)body->rows[row].length; column++)
            if (is_stone(body->rows[row].cells[column]))
                side = MAX(side, (int)body->row_count - row + column);
    return side;
}

/* A square with no stone above its diagonal is a triangle, filled up with gaps. */
static bool is_rectangle(const Rows *body)
{
    for (size_t row = 1; row < body->row_count; row++)
        if (body->rows[row].length != body->rows->length)
            return false;
    return body->row_count > 1 &&
           (body->row_count != body->rows->length || side_to_hold(body) > (int)body->row_count);
}

static bool read_rectangle(Table *table, int *side, Stones *position, Rectangle *rectangle,
                           Error *error)
{
    const Rows *body = &table->body;
    const StatedSize *size = &body->size;
    const int width = (int)body->rows->length, height = (int)body->row_count;
    const int needed = side_to_hold(body), limit = *side ? *side : MAX_STONES_SIDE;
    if (size->place.line > 0 && (size->first != width || size->second != height) &&
        (size->ordered || size->first != height || size->second != width))
        return FAIL_AT(error, size->place, "this is not the size of the %dx%d below", width,
                       height);
    if (needed > limit)
        return FAIL_AT(error, text_place(&table->text, body->rows->at),
                       "this %dx%d rectangle needs a triangle of side %d, past the %s of %d", width,
                       height, needed, *side ? "given side" : "limit", limit);

    *side = *side ? *side : needed;
    *rectangle = (Rectangle){width, height};
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++)
            if (is_stone(body->rows[row].cells[column]))
                *position |= stone_at(*side - height + row, column);
    return true;
}

static bool read_stones(Table *table, int *side, Stones *position, Rectangle *rectangle,
                        Error *error)
{
    if (rectangle && is_rectangle(&table->body))
        return read_rectangle(table, side, position, rectangle, error);
    return agree_with_size_line(table, side, error) &&
           (table->body.row_count ? read_triangle : read_list)(table, side, position, error);
}

static bool read_table(Table *table, Source *source, Error *error)
{
    const Dialect dialect = {.triangle = true};
    table_begin(table, &dialect);
    return text_read(&table->text, source, error) && table_read(table, &dialect, error);
}

bool read_position(Source *source, int *side, Stones *position, Rectangle *rectangle, Note *note,
                   Error *error)
{
    Table table = {0};
    *position = 0;
    if (rectangle)
        *rectangle = (Rectangle){0};
    const bool read = read_table(&table, source, error) &&
                      table_check_content(&table, "position", error) &&
                      read_stated_side(&table, side, error) && check_symbols(&table, error) &&
                      read_stones(&table, side, position, rectangle, error);
    if (read && note) {
        *note = (Note){0};
        put_text(note->text, sizeof note->text, "read %d %s in a ", word_count(*position),
                 plural((size_t)word_count(*position), "stone", "stones"));
        if (rectangle && rectangle->width)
            append_text(note->text, sizeof note->text, "%dx%d rectangle", rectangle->width,
                        rectangle->height);
        else
            append_text(note->text, sizeof note->text, "triangle of side %d", *side);
        text_finish_note(&table.text, table.had_prefix || table.labels.on_rows, note);
    }
    table_free(&table);
    return read;
}

bool read_position_text(const void *bytes, size_t size, int *side, Stones *position, Note *note,
                        Error *error)
{
    Source source = source_from_memory(bytes, size);
    return read_position(&source, side, position, NULL, note, error);
}

bool is_position_text(const void *bytes, size_t size, bool playing_stones)
{
    Table table = {0};
    Source source = source_from_memory(bytes, size);
    const char *start = bytes;
    const bool picture = size > 2 && start[0] == 'P' && is_digit(start[1]);
    const bool read = !picture && read_table(&table, &source, &(Error){0});
    const Row *rows = table.body.rows;
    const bool stones = read && table.body.row_count > 1
                            ? rows[0].length == 1 && rows[1].length == 2
                            : playing_stones && !picture && table.settings.count == 0 &&
                                  (read || !memchr(bytes, ':', size));
    table_free(&table);
    return stones;
}

void write_position(FILE *out, int side, Stones position)
{
    for (int row = 0; row < side; row++)
        for (int column = 0; column <= row; column++)
            fprintf(out, "%c%c", position & stone_at(row, column) ? 'O' : '.',
                    column < row ? ' ' : '\n');
}
