#include "stones/read.h"

#include "base/string.h"

#include <string.h>
#include <strings.h>

/* Enough to see that a triangle is too large, and to say so in this game's terms. */
enum { MAX_ROWS_READ = 100 };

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

static bool read_stated_side(const Sketch *sketch, int *side, Error *error)
{
    for (const SketchSetting *setting = sketch->settings;
         setting < sketch->settings + sketch->setting_count; setting++) {
        int stated = 0;
        if (strcasecmp(setting->key, "side") != 0 && strcasecmp(setting->key, "size") != 0)
            return FAIL_AT(error, setting->place,
                           "'%s' belongs to Lights Out, not to Solomon's Stones", setting->key);
        if (!parse_stones_side(setting->value, &stated, error))
            return FAIL_AT(error, setting->place, "%s", error->text);
        if (!agree_on_side(side, stated, setting->place, error))
            return false;
    }
    return sketch->size.place.line == 0 ||
           agree_on_side(side, sketch->size.first, sketch->size.place, error);
}

static bool read_list(const Sketch *sketch, int side, Stones *position, Error *error)
{
    for (const SketchName *name = sketch->names; name < sketch->names + sketch->name_count;
         name++) {
        const Stones stone = stone_parse(name->text, side);
        if (!stone)
            return FAIL_AT(error, name->place, "%s is outside the triangle of side %d", name->text,
                           side);
        if (*position & stone)
            return FAIL_AT(error, name->place, "%s is listed twice", name->text);
        *position |= stone;
    }
    return true;
}

/* Every row may be filled up with gaps to the full side, and all rows may stand on one line. */
static bool read_triangle(const Sketch *sketch, int *side, Stones *position, Error *error)
{
    int rows = (int)sketch->row_count;
    while (sketch->row_count == 1 && (size_t)stone_index(rows, 0) < sketch->cell_count)
        rows++;
    if (sketch->row_count == 1 && (size_t)stone_index(rows, 0) != sketch->cell_count)
        return FAIL_AT(error, sketch->rows[0].place, "%zu cells do not make a triangle",
                       sketch->cell_count);
    for (int i = 0; i < 2; i++)
        if (sketch->symbols[i] && !strchr("o.10", sketch->symbols[i]))
            return FAIL_AT(error, sketch->symbol_places[i], "write %s, not '%c'", sketch->advice,
                           sketch->symbols[i]);
    const bool stone[2] = {strchr("o1", sketch->symbols[0]) != NULL,
                           sketch->symbols[1] && strchr("o1", sketch->symbols[1])};
    if (sketch->symbols[1] && (stone[0] == stone[1] || (memchr(sketch->symbols, 'o', 2) &&
                                                        memchr(sketch->symbols, '0', 2))))
        return FAIL_AT(error, sketch->symbol_places[1],
                       "'%c' and '%c' cannot be told apart; write O and .", sketch->symbols[0],
                       sketch->symbols[1]);

    for (size_t row = 0, cell = 0; row < (size_t)rows; row++) {
        const SketchRow *line = &sketch->rows[MIN(row, sketch->row_count - 1)];
        const size_t length = sketch->row_count == 1 ? row + 1 : line->length;
        if (row == MAX_STONES_SIDE)
            return agree_on_side(side, rows, line->place, error);
        if (length != row + 1 && length != (size_t)rows)
            return FAIL_AT(error, line->place, "row %c has %zu %s, but needs %zu", (int)('A' + row),
                           length, plural(length, "cell", "cells"), row + 1);
        for (size_t column = 0; column < length; column++) {
            if (!stone[bit_get(sketch->cells, cell++)])
                continue;
            if (column > row)
                return FAIL_AT(error, line->place, "%c%zu is outside the triangle",
                               (int)('A' + row), column + 1);
            *position |= stone_at((int)row, (int)column);
        }
    }
    return agree_on_side(side, rows, sketch->rows[0].place, error);
}

Sketch position_sketch_new(void)
{
    Alphabet alphabet = alphabet_new(0);
    for (const char *gap = "xX-_~"; *gap; gap++)
        alphabet.symbol[(int)*gap] = '.';
    return sketch_new(alphabet, "O for a stone and X or . for none", MAX_ROWS_READ);
}

bool read_position(Source *source, int *side, Stones *position, Error *error)
{
    Sketch sketch = position_sketch_new();

    *position = 0;
    bool read = sketch_read(&sketch, source, error) &&
                sketch_check_content(&sketch, "position", error) &&
                read_stated_side(&sketch, side, error);
    if (read && sketch.cell_count == 0) {
        *side = *side ? *side : STANDARD_SIDE;
        read = read_list(&sketch, *side, position, error);
    } else if (read) {
        read = read_triangle(&sketch, side, position, error);
    }
    sketch_free(&sketch);
    return read;
}

void write_position(FILE *out, int side, Stones position)
{
    for (int row = 0; row < side; row++)
        for (int column = 0; column <= row; column++)
            fprintf(out, "%c%c", position & stone_at(row, column) ? 'O' : '.',
                    column < row ? ' ' : '\n');
}
