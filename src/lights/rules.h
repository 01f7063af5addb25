/* The rules of one variant, the limits on them, and the names of cells. */
#ifndef LIGHTS_RULES_H
#define LIGHTS_RULES_H

#include "gf2/grid.h"
#include "lights/piece.h"

enum {
    CLASSIC_SIDE = 5,
    MAX_WINDOW_SIDE = 64,
    MAX_RIDER_SIDE = 128,
    MAX_LEAPER_SIDE = 2000,
    MAX_SIDE = 20000, /* the Wazir on a plain board */
    CELL_NAME_SIZE = 16,
    RULES_TEXT_SIZE = 64,
};

typedef struct {
    Piece piece;
    int width, height;
    bool torus;
    bool quinto; /* the goal is to light every cell */
} Rules;

#define CLASSIC_RULES ((Rules){WAZIR, CLASSIC_SIDE, CLASSIC_SIDE, false, false})

typedef struct {
    Rules rules;
    Grid lights;
} Puzzle;

typedef struct {
    int x, y; /* from the top left */
} Cell;

static inline size_t rules_cells(const Rules *rules)
{
    return (size_t)rules->width * (size_t)rules->height;
}

/* Whether presses act alike under both; the goal does not enter into it. */
static inline bool rules_same_moves(const Rules *a, const Rules *b)
{
    return piece_equal(a->piece, b->piece) && a->width == b->width && a->height == b->height &&
           a->torus == b->torus;
}

static inline bool rules_are_plain_wazir(const Rules *rules)
{
    return piece_equal(rules->piece, WAZIR) && !rules->torus;
}

int rules_max_side(const Rules *rules);
bool rules_check_size(const Rules *rules, bool for_window, Error *error);

/* "N" or "WxH". */
bool parse_board_size(const char *text, int *width, int *height, Error *error);

/* "Wazir 5x5 torus Quinto". */
void rules_describe(const Rules *rules, char text[RULES_TEXT_SIZE]);

/* Reads such a text, of which all but the piece may be missing. The width is 0 without a size. */
bool rules_parse(const char *text, Rules *rules, Error *error);

/* Every cell dark. */
Puzzle puzzle_new(const Rules *rules);

/* Sets `changes` to the cells that have to be toggled: the lit ones, or in Quinto the dark. */
void puzzle_changes(const Puzzle *puzzle, Grid *changes);

/* As in chess: a1 is at the bottom left, and aa follows z. */
void column_name(int x, char name[CELL_NAME_SIZE]);
void cell_name(const Rules *rules, Cell cell, char name[CELL_NAME_SIZE]);

/* False if the text is no name, or the cell is off the board. */
bool cell_parse(const Rules *rules, const char *name, Cell *cell);

#endif
