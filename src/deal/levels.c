#include "deal/levels.h"

#include "base/string.h"
#include "deal/games.h"
#include "deal/level_sheets.h"
#include "deal/tangle.h"
#include "rules/reach.h"

#include <ctype.h>
#include <string.h>

/* ---- One level's part of a sheet ---- */

typedef struct {
    const char *const *rows;
    int left, width, height;
} Sketch;

/* A blank for any place outside it. */
static char symbol_at(const Sketch *sketch, int x, int y)
{
    if (x < 0 || x >= sketch->width || y < 0 || y >= sketch->height)
        return ' ';
    const char *row = sketch->rows[y];
    if (sketch->left + x >= (int)strlen(row))
        return ' ';
    return row[sketch->left + x];
}

static int band_height(const char *const *rows)
{
    int height = 0;
    while (*rows[height])
        height++;
    return height;
}

static Sketch find_sketch(const LevelSheet *sheet, int level)
{
    const char *const *band = sheet->rows;
    for (int i = 0; i < (level - 1) / sheet->across; i++)
        band += band_height(band) + 1;
    const Sketch slot = {band, (level - 1) % sheet->across * sheet->pitch, sheet->pitch,
                         band_height(band)};
    Sketch sketch = {slot.rows, slot.left, 0, 0};
    for (int y = 0; y < slot.height; y++) {
        for (int x = 0; x < slot.width; x++) {
            if (symbol_at(&slot, x, y) != ' ') {
                sketch.width = MAX(sketch.width, x + 1);
                sketch.height = y + 1;
            }
        }
    }
    return sketch;
}

/* -1 for a symbol that is no lamp. */
static int state_of(char symbol)
{
    if (symbol == '.')
        return 0;
    if (symbol == '#')
        return 1;
    return is_digit(symbol) ? symbol - '0' : -1;
}

/* A sketch and a puzzle both have their lamps in reading order, whatever their shape. */
static void copy_lights(const Sketch *sketch, Puzzle *puzzle)
{
    Cell lamp = {0, 0};
    for (int at = 0; at < sketch->width * sketch->height; at++) {
        const int state = state_of(symbol_at(sketch, at % sketch->width, at / sketch->width));
        if (state < 0)
            continue;
        while (!rules_is_lamp(&puzzle->rules, lamp))
            board_step(&puzzle->lights, &lamp);
        board_set(&puzzle->lights, lamp, state);
        board_step(&puzzle->lights, &lamp);
    }
}

/* ---- The rules that a sketch shows, as changes to those that its pack starts from ---- */

/* Lamps are three characters apart, and each has a stroke towards every lamp that it reaches. */
static void read_tangle(const Sketch *sketch, Rules *rules)
{
    rules_set_size(rules, sketch->width / 3 + 1, sketch->height / 3 + 1);
    for (size_t i = 0; i < rules_cells(rules); i++) {
        const Cell cell = cell_at(rules, i);
        Patch patch = 0;
        for (int dy = -1; dy <= 1; dy++)
            for (int dx = -1; dx <= 1; dx++)
                if (symbol_at(sketch, 3 * cell.x + dx, 3 * cell.y + dy) != ' ')
                    patch |= patch_of(dx, dy);
        tangle_set_patch(rules, cell, patch);
    }
}

static void read_island(const Sketch *sketch, Rules *rules)
{
    rules_set_size(rules, sketch->width, sketch->height);
    for (int y = 0; y < sketch->height; y++)
        for (int x = 0; x < sketch->width; x++)
            rules_set_hole(rules, (Cell){x, y}, symbol_at(sketch, x, y) == ' ');
}

/* A triangle is widest in its last row, and a hexagon in its middle one. */
static void read_honeycomb(const Sketch *sketch, Rules *rules)
{
    if (symbol_at(sketch, 0, sketch->height - 1) != ' ')
        rules_set_shape(rules, shape_new(SHAPE_TRIANGLE, sketch->height));
    else
        rules_set_shape(rules, shape_new(SHAPE_HEXAGON, (sketch->height + 1) / 2));
}

/* ---- The packs ---- */

typedef struct {
    const char *title, *note;
    LevelSheet sheet;
    Piece piece;
    const char *game; /* the key of a named game whose rules it starts from, or NULL */
    void (*read_rules)(const Sketch *sketch, Rules *rules); /* NULL if all levels have the same */
    const char *picture;
} Pack;

static Pack pack_at(int pack)
{
    switch (pack) {
    case PACK_CLASSIC:
        return (Pack){"Lights Out", "a press flips a light and its four neighbours",
                      piece_sheet(pack), WAZIR};
    case PACK_TANGLES:
        return (Pack){"Tangles", "each light flips the shape that is drawn on it", tangles_sheet,
                      WAZIR, .read_rules = read_tangle};
    case PACK_ISLANDS:
        return (Pack){"Islands",
                      "outlines with gaps, which no press jumps",
                      islands_sheet,
                      WAZIR,
                      .read_rules = read_island,
                      .picture = " .x. /.xxx./.. ../...../ ... "};
    case PACK_HONEYCOMB:
        return (Pack){"Honeycomb", "a press flips a light and all that touch it", honeycomb_sheet,
                      WAZIR, .read_rules = read_honeycomb};
    case PACK_2000:
        return (Pack){"Lights Out 2000", "each light goes through three states", three_states_sheet,
                      .game = "2000", .picture = ".1../113./.311/..1."};
    case PACK_CUBE:
        return (Pack){"Cube", "six faces, and presses go over the edges", cube_sheet,
                      .game = "cube",
                      .picture = "...    /...    /..x    /       /.xx x../..x .../... ..."};
    default:
        return (Pack){named_pieces[pack].name, named_pieces[pack].description, piece_sheet(pack),
                      piece_named(pack)};
    }
}

const char *pack_title(int pack)
{
    return pack_at(pack).title;
}

const char *pack_picture(int pack)
{
    return pack_at(pack).picture;
}

void pack_describe(int pack, char text[PACK_NOTE_SIZE])
{
    put_text(text, PACK_NOTE_SIZE, "%s", pack_at(pack).note);
    text[0] = (char)toupper((unsigned char)text[0]);
}

static Rules starting_rules(const Pack *pack)
{
    Error unused;
    if (pack->game)
        return named_game_rules(named_game_find(pack->game, &unused));
    return (Rules){pack->piece, CLASSIC_SIDE, CLASSIC_SIDE};
}

Puzzle level_puzzle(int pack, int level)
{
    const Pack chosen = pack_at(pack);
    const Sketch sketch = find_sketch(&chosen.sheet, level);
    Rules rules = starting_rules(&chosen);
    if (chosen.read_rules)
        chosen.read_rules(&sketch, &rules);
    Puzzle puzzle = puzzle_new(&rules);
    rules_free(&rules);
    copy_lights(&sketch, &puzzle);
    return puzzle;
}

/* The classic board, or a larger one if the piece would leap off that from its middle. */
static int side_to_show(Piece piece)
{
    int side = CLASSIC_SIDE;
    for (int i = 0; i < LEAP_COUNT; i++)
        if (piece.leaps >> i & 1)
            side = MAX(side, 2 * leaps[i].far + 1);
    return side;
}

/* Level 1 is one press, but those of the pieces are cut off by the edge. */
Puzzle pack_move(int pack)
{
    if (pack >= NAMED_PIECES)
        return level_puzzle(pack, 1);
    const int side = side_to_show(piece_named(pack));
    Puzzle puzzle = puzzle_new(&(Rules){piece_named(pack), side, side});
    Reach reach = reach_new(&puzzle.rules);
    reach_press(&reach, (Cell){side / 2, side / 2}, 1, &puzzle.lights);
    reach_free(&reach);
    return puzzle;
}
