#include "stones/read.h"

#include "base/string.h"
#include "text/table.h"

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
    const StatedSize *size = &table->body.size;
    return size->place.line == 0 || agree_on_side(side, size->first, size->place, error);
}

static bool read_list(Table *table, int *side, Stones *position, Error *error)
{
    *side = *side ? *side : STANDARD_SIDE;
    for (size_t i = 0; i < table->body.name_count; i++) {
        const Token *word = &table->body.names[i];
        const Place place = text_place(&table->text, word->text);
        char name[16];
        put_text(name, sizeof name, "%.*s", (int)word->length, word->text);
        const Stones stone = stone_parse(name, *side);
        if (!stone)
            return FAIL_AT(error, place, "%s is outside the triangle of side %d", name, *side);
        if (*position & stone)
            return FAIL_AT(error, place, "%s is listed twice", name);
        *position |= stone;
    }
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
            if (!is_among(cells[column], "oO1"))
                continue;
            if (column > row)
                return FAIL_AT(error, place, "%c%d is outside the triangle", 'A' + row, column + 1);
            *position |= stone_at(row, column);
        }
    }
    return agree_on_side(side, rows, start, error);
}

static bool read_table(Table *table, Source *source, Error *error)
{
    const Dialect dialect = {.triangle = true};
    table_begin(table, &dialect);
    return text_read(&table->text, source, error) && table_read(table, &dialect, error);
}

bool read_position(Source *source, int *side, Stones *position, Note *note, Error *error)
{
    Table table = {0};
    *position = 0;
    const bool read =
        read_table(&table, source, error) && table_check_content(&table, "position", error) &&
        read_stated_side(&table, side, error) && check_symbols(&table, error) &&
        (table.body.row_count ? read_triangle : read_list)(&table, side, position, error);
    if (read && note) {
        *note = (Note){0};
        put_text(note->text, sizeof note->text, "read %d %s in a triangle of side %d",
                 word_count(*position), plural((size_t)word_count(*position), "stone", "stones"),
                 *side);
        text_finish_note(&table.text, table.had_prefix || table.labels.on_rows, note);
    }
    table_free(&table);
    return read;
}

bool read_position_text(const void *bytes, size_t size, int *side, Stones *position, Note *note,
                        Error *error)
{
    Source source = source_from_memory(bytes, size);
    return read_position(&source, side, position, note, error);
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
