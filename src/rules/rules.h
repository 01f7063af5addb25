/* The rules of one variant, the limits on them, and the names of cells.
 *
 * Whatever is zero in Rules is as in the classic game, so (Rules){WAZIR, 7, 7} is complete. Rules
 * without holes, wires or a goal board are plain values. The others share their CellRules: a
 * copy made with = only borrows them, while rules_clone makes one that may be kept and changed. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "rules/board.h"
#include "rules/piece.h"
#include "rules/switches.h"

enum {
    CLASSIC_SIDE = 5,
    MAX_WINDOW_SIDE = 64,
    MAX_GENERAL_SIDE = 128, /* with more states, holes or wires */
    MAX_RIDER_SIDE = 128,
    MAX_LEAPER_SIDE = 2000,
    MAX_SIDE = 20000, /* the Wazir on a plain board */
    CELL_NAME_SIZE = 16,
    RULES_TEXT_SIZE = 64,
};

/* A goal from 0 up is the state that every lamp must reach. */
enum {
    GOAL_BOARD = -2, /* a state for each lamp */
    GOAL_SAME = -1,  /* any one state */
    GOAL_OFF = 0,
    GOAL_ON = 1, /* Quinto */
};

/* The lamps that one cell's press reaches, in reading order. */
typedef struct {
    size_t count;
    Cell lamps[];
} Wire;

typedef struct CellRules CellRules;

typedef struct {
    Piece piece;
    int width, height;
    bool torus;
    bool no_self;     /* a press skips its own cell, unless it is wired */
    int extra_states; /* beyond two */
    int goal;
    CellRules *cell_rules; /* the holes, the wires and a goal board; NULL if there are none */
} Rules;

#define CLASSIC_RULES ((Rules){WAZIR, CLASSIC_SIDE, CLASSIC_SIDE})

Rules rules_clone(const Rules *rules);
void rules_free(Rules *rules);

bool rules_equal(const Rules *a, const Rules *b);

/* Whether presses act alike under both; the goal does not enter into it. */
bool rules_same_moves(const Rules *a, const Rules *b);

/* ---- Questions ---- */

static inline size_t rules_cells(const Rules *rules)
{
    return (size_t)rules->width * (size_t)rules->height;
}

/* Cells are numbered in reading order, from 0. */
static inline size_t cell_number(const Rules *rules, Cell cell)
{
    return (size_t)cell.y * (size_t)rules->width + (size_t)cell.x;
}

static inline Cell cell_at(const Rules *rules, size_t number)
{
    return (Cell){(int)(number % (size_t)rules->width), (int)(number / (size_t)rules->width)};
}

static inline int rules_states(const Rules *rules)
{
    return 2 + rules->extra_states;
}

static inline bool rules_are_quinto(const Rules *rules)
{
    return rules->goal == GOAL_ON;
}

bool rules_switch(const Rules *rules, Switch which);

size_t rules_hole_count(const Rules *rules);
size_t rules_wire_count(const Rules *rules);

/* Two states, and neither holes nor wires: every cell is a lamp and a button like any other. */
bool rules_are_regular(const Rules *rules);

/* The classic game's presses, on a board of any size. */
bool rules_are_plain_wazir(const Rules *rules);

bool rules_is_lamp(const Rules *rules, Cell cell);

/* Whether it can be pressed: a lamp without a wire, or any cell with a wire that is not empty. */
bool rules_is_button(const Rules *rules, Cell cell);

/* NULL if the cell moves as the piece does. It lasts until the rules change. */
const Wire *rules_wire(const Rules *rules, Cell cell);

/* The boards that count as solved: one, or under GOAL_SAME one for each state of a lamp. */
static inline int rules_target_count(const Rules *rules)
{
    const bool any_state = rules->goal == GOAL_SAME && rules_hole_count(rules) < rules_cells(rules);
    return any_state ? rules_states(rules) : 1;
}

/* Sets `board` to one of them. Holes are 0. */
void rules_target(const Rules *rules, int target, Board *board);

/* The state that a cell must reach: 0 for a hole, and GOAL_SAME where any will do. */
int rules_goal_at(const Rules *rules, Cell cell);

/* Only under GOAL_BOARD. It lasts until the rules change. */
const Board *rules_goal_board(const Rules *rules);

/* A new board of this size and states, with every cell 0. */
Board rules_board(const Rules *rules);

/* Sets every cell that is no lamp, or no button, to 0. */
void rules_keep_lamps(const Rules *rules, Board *board);
void rules_keep_buttons(const Rules *rules, Board *board);

/* ---- Changes, to rules that are yours. The piece is simply assigned. ---- */

void rules_set_switch(Rules *rules, Switch which, bool on);

/* A new hole leaves every wire that led to it. Its own wire stays. */
void rules_set_hole(Rules *rules, Cell cell, bool hole);

/* The lamps come in any order. Repeats, holes and cells off the board are dropped. */
void rules_set_wire(Rules *rules, Cell cell, const Cell *lamps, size_t count);
void rules_remove_wire(Rules *rules, Cell cell);

/* A state, or GOAL_SAME. */
void rules_set_goal(Rules *rules, int goal);

/* After these, a goal board that has every lamp in one state is that state. */
void rules_set_goal_board(Rules *rules, const Board *goal);
void rules_set_goal_at(Rules *rules, Cell cell, int state);

/* Both keep holes, wires and the goal, from the top left, as far as it fits. */
void rules_set_size(Rules *rules, int width, int height);
void rules_set_states(Rules *rules, int states);

/* ---- Limits and names ---- */

int rules_max_side(const Rules *rules);
bool rules_check_size(const Rules *rules, bool for_window, Error *error);

/* "N" or "WxH". */
bool parse_board_size(const char *text, int *width, int *height, Error *error);

/* "2" to "10". */
bool parse_states(const char *text, int *states, Error *error);

/* "Wazir 5x5 torus Quinto states 3 no-self". It leaves out holes, wires and any other goal. */
void rules_describe(const Rules *rules, char text[RULES_TEXT_SIZE]);

/* Adds what follows the size there, with this spelling of Quinto. */
void rules_append_words(const Rules *rules, const char *quinto, char *text, size_t size);

/* Reads such a text, of which all but the piece may be missing. The width is 0 without a size. */
bool rules_parse(const char *text, Rules *rules, Error *error);

/* As in chess: a1 is at the bottom left, and aa follows z. */
void column_name(int x, char name[CELL_NAME_SIZE]);
void cell_name(const Rules *rules, Cell cell, char name[CELL_NAME_SIZE]);

/* False if the text is no name, or the cell is off the board. */
bool cell_parse(const Rules *rules, const char *name, Cell *cell);

#endif
