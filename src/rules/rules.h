/* The rules of one variant, the limits on them, and the names of cells.
 *
 * Whatever is zero in Rules is as in the classic game, so (Rules){WAZIR, 7, 7} is complete. Rules
 * without a shape, holes, wires or a goal board are plain values. The others share those: a copy
 * made with = only borrows them, while rules_clone makes one that may be kept and changed. */
#ifndef RULES_RULES_H
#define RULES_RULES_H

#include "rules/board.h"
#include "rules/piece.h"
#include "rules/shape.h"
#include "rules/switches.h"

enum {
    CLASSIC_SIDE = 5,
    MAX_WINDOW_SIDE = 64,
    MAX_GENERAL_SIDE = 128, /* with more states, holes or wires */
    MAX_RIDER_SIDE = 128,
    MAX_LEAPER_SIDE = 2000,
    MAX_SIDE = 20000,           /* the Wazir on a plain board */
    MAX_NULLITY_SIDE = 1000000, /* for its nullity alone */
    CELL_NAME_SIZE = 128,
    RULES_TEXT_SIZE = 96,
};

/* A goal from 0 up is the state that every lamp must reach. */
enum {
    GOAL_BOARD = -2, /* a state for each lamp */
    GOAL_SAME = -1,  /* any one state */
    GOAL_OFF = 0,
    GOAL_ON = 1, /* Quinto */
};

/* A lamp, and what a press adds to it. The step is kept as it was given, so that -1 stays one back
 * under any number of states. */
typedef struct {
    Cell lamp;
    int step;
} Link;

/* The lamps that one cell's press reaches, in reading order. */
typedef struct {
    size_t count;
    size_t dormant; /* so many more follow, which lead to holes and wait for them to be filled */
    Link links[];
} Wire;

/* Either may be NULL. */
bool wires_equal(const Wire *a, const Wire *b);

typedef struct CellRules CellRules;

typedef struct {
    Piece piece;
    int width, height;
    bool torus;
    bool no_self;     /* a press skips its own cell, unless it is wired */
    bool both_ways;   /* a press may go backwards, at the same cost */
    int extra_states; /* beyond two */
    int first_state;  /* the number, 0 or 1, by which the user knows dark. Boards count from 0. */
    int goal;
    CellRules *cell_rules; /* the holes, the wires and a goal board; NULL if there are none */
    Shape *shape;          /* NULL for a grid. It takes the place of the piece and sets the size. */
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

/* How many digits, from 0, it takes to write the states as the user numbers them. */
static inline int rules_digits(const Rules *rules)
{
    return MIN(rules->first_state + rules_states(rules), MAX_STATES);
}

static inline bool rules_are_quinto(const Rules *rules)
{
    return rules->goal == GOAL_ON;
}

static inline ShapeKind rules_shape(const Rules *rules)
{
    return rules->shape ? rules->shape->kind : SHAPE_GRID;
}

/* The cells where a lamp is or could be, which come first. */
static inline size_t rules_place_count(const Rules *rules)
{
    return rules->shape ? (size_t)rules->shape->lamp_count : rules_cells(rules);
}

/* Presses are kept modulo the states, so one backwards is the highest digit. This is what a digit
 * means to a player: negative where going backwards is allowed and is shorter. */
static inline int rules_turns(const Rules *rules, int digit)
{
    const bool backwards = rules->both_ways && 2 * digit > rules_states(rules);
    return backwards ? digit - rules_states(rules) : digit;
}

/* Whether a button that is to be pressed `digit` times needs fewer presses after these turns. */
bool rules_turns_help(const Rules *rules, int digit, int turns);

/* No shortest solution presses a button more often. */
static inline int rules_most_turns(const Rules *rules)
{
    return rules->both_ways ? rules_states(rules) / 2 : rules_states(rules) - 1;
}

/* The length of a solution: all its turns, whichever way they go. */
size_t rules_count_presses(const Rules *rules, const Board *presses);

bool rules_switch(const Rules *rules, Switch which);

/* Every cell that is no lamp is a hole, such as a lever in a list. */
size_t rules_hole_count(const Rules *rules);
size_t rules_wire_count(const Rules *rules);

static inline size_t rules_lamp_count(const Rules *rules)
{
    return rules_cells(rules) - rules_hole_count(rules);
}

/* The holes where a lamp could be, which are those that the user knows of. */
static inline size_t rules_gap_count(const Rules *rules)
{
    return rules_hole_count(rules) - (rules_cells(rules) - rules_place_count(rules));
}

/* Whether any press adds more than 1 to a lamp, modulo the states. */
bool rules_have_steps(const Rules *rules);

/* A grid with two states, and neither holes nor wires: every cell is like any other. */
bool rules_are_regular(const Rules *rules);

/* With two states, back is the same as forward. */
static inline bool rules_go_backwards(const Rules *rules)
{
    return rules->both_ways && rules_states(rules) > 2;
}

/* Whether a piece, a size and the torus say all that there is to them. */
static inline bool rules_are_basic(const Rules *rules)
{
    return rules_equal(rules, &(Rules){rules->piece, rules->width, rules->height, rules->torus});
}

/* The classic game's presses, on a board of any size. */
bool rules_are_plain_wazir(const Rules *rules);

bool rules_is_lamp(const Rules *rules, Cell cell);

/* Whether it can be pressed: any cell with a wire that is not empty, or, unless the puzzle is a
 * list, a lamp without a wire. */
bool rules_is_button(const Rules *rules, Cell cell);

/* Either of those two. */
typedef bool CellTest(const Rules *rules, Cell cell);

/* NULL if the cell moves as the piece or the shape says. It lasts until the rules change. */
const Wire *rules_wire(const Rules *rules, Cell cell);

/* The step of the button's wire at this lamp, or 0. */
int rules_step(const Rules *rules, Cell button, Cell lamp);

/* The boards that count as solved: one, or under GOAL_SAME one for each state of a lamp. */
static inline int rules_target_count(const Rules *rules)
{
    const bool any_state = rules->goal == GOAL_SAME && rules_lamp_count(rules) > 0;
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

/* Wires pass a hole by, and reach it again once it is filled. Its own wire stays. */
void rules_set_hole(Rules *rules, Cell cell, bool hole);

/* The lamps come in any order, and in the first each has the step 1. Repeats, steps of 0 and cells
 * off the board are dropped. */
void rules_set_wire(Rules *rules, Cell cell, const Cell *lamps, size_t count);
void rules_set_links(Rules *rules, Cell cell, const Link *links, size_t count);
void rules_remove_wire(Rules *rules, Cell cell);

/* Changes one link of a wire, which starts empty if there was none; see reach_spell_out. */
void rules_set_step(Rules *rules, Cell button, Cell lamp, int step);

/* A state, or GOAL_SAME. */
void rules_set_goal(Rules *rules, int goal);

/* A goal board that has every lamp in one state becomes that state. */
void rules_set_goal_board(Rules *rules, const Board *goal);

/* These keep holes, wires and the goal as far as they fit: from grid to grid by the top left, and
 * otherwise by name. A size makes the rules a grid's, and a shape is taken over. */
void rules_set_shape(Rules *rules, Shape *shape);
void rules_set_size(Rules *rules, int width, int height);
void rules_set_states(Rules *rules, int states);

/* A new board for `to`, with what fits of one that was made for `from`. */
Board rules_carry_board(const Rules *from, const Board *board, const Rules *to);

/* ---- Limits and names ---- */

int rules_max_side(const Rules *rules);
bool rules_check_size(const Rules *rules, bool for_window, Error *error);

/* "N" or "WxH". */
bool parse_board_size(const char *text, int *width, int *height, Error *error);

/* "2" to "10", or "1-K" for states that are numbered from 1. */
bool rules_parse_states(const char *text, Rules *rules, Error *error);

/* "Wazir 5x5 torus Quinto states 3 no-self", "hexagon 3" or "list states 1-8 both-ways". It leaves
 * out names, holes, wires and any other goal. */
void rules_describe(const Rules *rules, char text[RULES_TEXT_SIZE]);

/* Its first part: the piece with or without the size, or the shape. */
void rules_name(const Rules *rules, bool with_size, char text[RULES_TEXT_SIZE]);

/* Adds what follows the size there, with this spelling of Quinto. */
void rules_append_words(const Rules *rules, const char *quinto, char *text, size_t size);

/* Reads such a text for a grid. All but the piece may be missing; the width is 0 without a size. */
bool rules_parse(const char *text, Rules *rules, Error *error);

/* On a grid as in chess: a1 is at the bottom left, and aa follows z. A shape has its own names,
 * which are printable UTF-8 without blanks or any of , : * # */
void column_name(int x, char name[CELL_NAME_SIZE]);
void cell_name(const Rules *rules, Cell cell, char name[CELL_NAME_SIZE]);

/* False if the text is no name, or the cell is off the board. */
bool cell_parse(const Rules *rules, const char *name, Cell *cell);

#endif
