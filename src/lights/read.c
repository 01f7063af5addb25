#include "lights/read.h"

#include "base/string.h"
#include "lights/pbm.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static bool agree_on_side(int *known, int stated, const char *what, Error *error)
{
    if (*known && stated && *known != stated)
        return FAIL(error, "the %s is %d here, but was given as %d", what, stated, *known);
    *known = MAX(*known, stated);
    return true;
}

static bool parse_setting(const SketchSetting *setting, Rules *stated, Error *error)
{
    static const char *const answers[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    const char *key = setting->key, *value = setting->value;
    int unused = 0;
    if (strcasecmp(key, "rules") == 0)
        return rules_parse(value, stated, error);
    if (strcasecmp(key, "piece") == 0)
        return piece_parse(value, &stated->piece, error);
    if (strcasecmp(key, "width") == 0 || strncasecmp(key, "col", 3) == 0)
        return parse_board_size(value, &stated->width, &unused, error);
    if (strcasecmp(key, "height") == 0)
        return parse_board_size(value, &unused, &stated->height, error);
    if (strcasecmp(key, "torus") != 0 && strcasecmp(key, "quinto") != 0)
        return parse_board_size(value, &stated->width, &stated->height, error);

    const int answer = find_word(value, answers, COUNT_OF(answers));
    if (strcasecmp(key, "torus") == 0)
        stated->torus = answer % 2 == 1;
    else
        stated->goal = answer % 2 == 1 ? GOAL_ON : GOAL_OFF;
    return answer >= 0 || FAIL(error, "%s is true or false, not '%s'", key, value);
}

bool apply_setting(const SketchSetting *setting, Expectation *expected, Error *error)
{
    Rules stated = {0}, *rules = &expected->rules;
    if (!parse_setting(setting, &stated, error) ||
        !agree_on_side(&rules->width, stated.width, "width", error) ||
        !agree_on_side(&rules->height, stated.height, "height", error))
        return FAIL_AT(error, setting->place, "%s", error->text);

    if (stated.piece.leaps) {
        if (expected->piece_given && !piece_equal(stated.piece, rules->piece))
            return FAIL_AT(error, setting->place, "'%s' contradicts the piece that was given",
                           setting->value);
        rules->piece = stated.piece;
        expected->piece_given = true;
    }
    rules->torus |= stated.torus;
    rules->no_self |= stated.no_self;
    if (rules_are_quinto(&stated))
        rules->goal = GOAL_ON;
    return true;
}

bool apply_size(int width, int height, Place place, Expectation *expected, Error *error)
{
    Rules *rules = &expected->rules;
    if ((rules->width && rules->width != width) || (rules->height && rules->height != height))
        return FAIL_AT(error, place, "this board is %dx%d, but its size was given as %dx%d", width,
                       height, rules->width ? rules->width : width,
                       rules->height ? rules->height : height);
    rules->width = width;
    rules->height = height;
    return rules_check_size(rules, expected->for_window, error) ||
           FAIL_AT(error, place, "%s", error->text);
}

/* Blank lines may double-space a board or stray into it; otherwise they part two boards. */
static bool check_rows(const Sketch *sketch, bool height_known, Error *error)
{
    const SketchRow *rows = sketch->rows, *first_gap = NULL;
    size_t gaps = 0;
    for (const SketchRow *row = rows + 1; row < rows + sketch->row_count; row++) {
        if (row->after_gap && gaps++ == 0)
            first_gap = row;
        if (row->length == rows->length)
            continue;
        if (row->after_gap && row - rows > 1)
            return FAIL_AT(error, row->place, "a second board starts here; give one at a time");
        return FAIL_AT(error, row->place, "this row has %zu %s, but the first has %zu", row->length,
                       plural(row->length, "cell", "cells"), rows->length);
    }
    if (sketch->underlined && sketch->row_count == rows->length + 1 && !height_known)
        return FAIL_AT(error, rows->place,
                       "this may be a row or a line under the title; remove it, or give the size");
    if (sketch->trailing.line > 0 && sketch->row_count == rows->length + 1 && !height_known)
        return FAIL_AT(error, sketch->trailing,
                       "a column may be missing here; fill it in, or give the size");
    if (!first_gap || gaps + 1 == sketch->row_count || sketch->row_count == rows->length ||
        height_known)
        return true;
    return FAIL_AT(error, first_gap->place,
                   "a second board seems to start here; give one at a time, or its size");
}

/* The shape of a board that is one line or a list, where only a stated size can tell. */
static bool shape_loose_cells(const Sketch *sketch, const Rules *known, int *width, int *height,
                              Error *error)
{
    const SketchSize *size = &sketch->size;
    const int cells = (int)sketch->cell_count, root = (int)lround(sqrt(cells));
    if (known->width && known->height) {
        *width = known->width;
        *height = known->height;
    } else if (size->place.line > 0) {
        if (!size->ordered && size->first != size->second && MIN(size->first, size->second) > 1)
            return FAIL_AT(error, size->place, "which of these is the width? Write WxH");
        *width = size->ordered ? size->first : MAX(size->first, size->second);
        *height = size->ordered ? size->second : MIN(size->first, size->second);
    } else if (cells == 0) {
        *width = *height = CLASSIC_SIDE;
    } else {
        *width = root * root == cells ? root : cells;
        *height = cells / *width;
    }
    if (cells == 0 || (size_t)*width * (size_t)*height == (size_t)cells)
        return true;
    return FAIL_AT(error, sketch->rows[0].place, "%d cells do not make a board of %dx%d", cells,
                   *width, *height);
}

static bool find_size(const Sketch *sketch, Expectation *expected, Error *error)
{
    const SketchSize *size = &sketch->size;
    int width = 0, height = 0;
    if (sketch->row_count > 1) {
        if (!check_rows(sketch, expected->rules.height || size->place.line, error))
            return false;
        width = (int)sketch->rows[0].length;
        height = (int)sketch->row_count;
    } else if (!shape_loose_cells(sketch, &expected->rules, &width, &height, error)) {
        return false;
    }
    if (size->place.line > 0 && (size->first != width || size->second != height) &&
        (size->first != height || size->second != width))
        return FAIL_AT(error, size->place, "this says %dx%d, but the board is %dx%d", size->first,
                       size->second, width, height);
    return apply_size(width, height,
                      sketch->row_count    ? sketch->rows[0].place
                      : sketch->name_count ? sketch->names[0].place
                                           : sketch->empty_list,
                      expected, error);
}

/* Whether everyone who writes `lit` beside `other`, or alone if that is 0, means it as lit. */
static bool is_plainly_lit(char lit, char other)
{
    const bool other_is_dark = other && strchr("0.-_~", other);
    switch (lit) {
    case 'x':
        return other_is_dark || !other || other == 'o';
    case '1':
    case '*':
        return other_is_dark || !other;
    case '#':
        return other_is_dark;
    case 'o':
        return other_is_dark && other != '0';
    default:
        return false;
    }
}

/* Sets *first_is_lit for the sketch's first symbol. */
static bool find_lit_symbol(const Sketch *sketch, char lit, bool *first_is_lit, Error *error)
{
    const char first = sketch->symbols[0], second = sketch->symbols[1];
    const Place place = sketch->symbol_places[second != 0];
    if (lit) {
        *first_is_lit = first == to_lower(lit);
        if (*first_is_lit || (second ? second == to_lower(lit) : !is_plainly_lit(first, 0)))
            return true;
        return FAIL_AT(error, place, "--lit names '%c', but no cell is written so", lit);
    }
    *first_is_lit = is_plainly_lit(first, second);
    if (*first_is_lit || (second ? is_plainly_lit(second, first) : strchr("0.-_~", first) != NULL))
        return true;
    if (!second)
        return FAIL_AT(
            error, place,
            "every cell is '%c', which may be lit or dark; say which symbol is lit with --lit",
            first);
    return FAIL_AT(error, place, "either '%c' or '%c' may be lit; say which with --lit", first,
                   second);
}

static bool fill_from_cells(const Sketch *sketch, char lit, bool sized, Grid *lights, Error *error)
{
    bool first_is_lit = false;
    if (!find_lit_symbol(sketch, lit, &first_is_lit, error))
        return false;
    if (first_is_lit && !sketch->symbols[1] && sketch->blank.line > 0 && !sized)
        return FAIL_AT(
            error, sketch->blank,
            "a blank may be meant as a dark cell; write 0 or . for one, or give the size");
    for (int y = 0; y < lights->height; y++)
        bits_extract(grid_row(lights, y), sketch->cells, (size_t)y * (size_t)lights->width,
                     (size_t)lights->width);
    if (first_is_lit)
        grid_invert(lights);
    return true;
}

static bool fill_from_names(const Sketch *sketch, Puzzle *puzzle, Error *error)
{
    for (const SketchName *name = sketch->names; name < sketch->names + sketch->name_count;
         name++) {
        Cell cell;
        if (!cell_parse(&puzzle->rules, name->text, &cell))
            return FAIL_AT(error, name->place,
                           "%s is not on a board of %dx%d; --size gives another", name->text,
                           puzzle->rules.width, puzzle->rules.height);
        if (grid_get(&puzzle->lights.bits, cell.x, cell.y))
            return FAIL_AT(error, name->place, "%s is listed twice", name->text);
        grid_flip(&puzzle->lights.bits, cell.x, cell.y);
    }
    return true;
}

Sketch board_sketch_new(const Expectation *expected)
{
    return sketch_new(alphabet_new(expected->lit), "x and . or 1 and 0",
                      expected->for_window ? MAX_WINDOW_SIDE : rules_max_side(&expected->rules));
}

bool puzzle_from_sketch(const Sketch *sketch, const Expectation *expected, Puzzle *puzzle,
                        Error *error)
{
    Expectation settled = *expected;
    if (!sketch_check_content(sketch, "board", error))
        return false;
    for (size_t i = 0; i < sketch->setting_count; i++)
        if (!apply_setting(&sketch->settings[i], &settled, error))
            return false;
    const bool sized = settled.rules.width || sketch->size.place.line;
    if (!find_size(sketch, &settled, error))
        return false;

    *puzzle = puzzle_new(&settled.rules);
    if (sketch->cell_count == 0
            ? fill_from_names(sketch, puzzle, error)
            : fill_from_cells(sketch, expected->lit, sized, &puzzle->lights.bits, error))
        return true;
    puzzle_free(puzzle);
    return false;
}

bool read_puzzle(Source *source, const Expectation *expected, Puzzle *puzzle, Error *error)
{
    if (pbm_comes_next(source))
        return pbm_read(source, expected, puzzle, error);
    Sketch sketch = board_sketch_new(expected);
    const bool read =
        sketch_read(&sketch, source, error) && puzzle_from_sketch(&sketch, expected, puzzle, error);
    sketch_free(&sketch);
    return read;
}
