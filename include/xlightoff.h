/* XLightOff's interface for solvers. The guide has a complete example: it is solvers/README in the
 * source, and is installed as share/doc/xlightoff/README.solvers.
 *
 * A solver is one file, solve_NAME.c, with one function and one line that announces it:
 *
 *     static xlo_result solve(xlo_job *job) { ... }
 *     XLO_SOLVER(.solve = solve);
 *
 * The task is to find cells to press so that exactly the lit cells are toggled. Cells are
 * numbered row by row from the top left, cell = y * width + x, and a set of cells is an array
 * of xlo_cell_count() bools. The game copies what it is given, so your arrays stay yours.
 *
 * The function runs in a process apart from the game's, and may be called there for many boards
 * in turn. It may print; that goes to standard error. It may start threads, but only one at a
 * time may call these functions, and the job is gone once the function returns.
 *
 * What is declared here will keep working. Later versions only add to it. */
#ifndef XLIGHTOFF_H
#define XLIGHTOFF_H

#include <stdbool.h>
#include <stddef.h>

/* Rises when something is added. */
#define XLO_VERSION 3

/* These names, and no others, pass between the game and a dropped-in solver. */
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* One board to be solved. */
typedef struct xlo_job xlo_job;

/* How a solver ends. Every claim is checked, and a false one voids the answer. */
typedef enum xlo_result {
    XLO_SOLVED = 1,  /* I offered a solution; there may be a shorter one. */
    XLO_SHORTEST,    /* I offered a solution, and none is shorter. */
    XLO_NO_SOLUTION, /* There is none; see xlo_witness. */
    XLO_GAVE_UP,     /* I stopped early. What I offered, if anything, still counts. */
    XLO_DECLINED     /* Not my kind of puzzle: the wrong piece, say, or too large. */
} xlo_result;

/* ---- The essentials ---- */

/* The size of the board. Each is at least 1, and the count is width times height. */
int xlo_width(const xlo_job *job);
int xlo_height(const xlo_job *job);
int xlo_cell_count(const xlo_job *job);

/* Whether a cell is lit, and so has to be toggled. For you the goal is always a dark board: under
 * any other, such as Quinto's, a cell counts as lit if it differs from the goal. Where any one
 * state will do, you are given each in turn, as a board of its own. */
bool xlo_is_lit(const xlo_job *job, int cell);

/* Presses a cell on a board of your own: toggles in `lights` the cell and all that it reaches. */
void xlo_press(const xlo_job *job, int cell, bool *lights);

/* Offers a solution: presses[cell] is true for each cell to press. Offer as often as you like;
 * the one with the fewest presses is kept, and is used if time runs out. */
void xlo_offer(xlo_job *job, const bool *presses);

/* Zeroed memory for `count` things of `size` bytes, freed for you when your function returns.
 * Never NULL: if there is no such memory, the attempt ends and the user is told why. */
void *xlo_alloc(xlo_job *job, size_t count, size_t size);

/* ---- More about the puzzle ---- */

/* Lists the cells that a press toggles, itself among them, each once and in no set order.
 * Returns how many there are. `reached` needs room for xlo_cell_count() numbers. Reach is
 * mutual: if pressing a toggles b, then pressing b toggles a. */
int xlo_reach(const xlo_job *job, int cell, int *reached);

/* The piece as Betza letters, in the order W F D N A H C Z G and doubled for a rider: "W" is the
 * classic game, "WF" the King and "WW" the Rook. The string belongs to the job. */
const char *xlo_piece(const xlo_job *job);

/* Whether each edge of the board is joined to the opposite one. */
bool xlo_is_torus(const xlo_job *job);

/* ---- Extras ---- */

/* Backs up XLO_NO_SOLUTION with a proof: a set of presses that changes nothing and covers an odd
 * number of lit cells. Without one, the game works out a second opinion itself. */
void xlo_witness(xlo_job *job, const bool *pattern);

/* False when any solution will do, so that you can return after your first offer. */
bool xlo_wants_shortest(const xlo_job *job);

/* True once time is up or the user has interrupted. Return soon after; a solver that goes on for
 * half a second more is stopped. A call costs about as much as reading the clock. */
bool xlo_should_stop(const xlo_job *job);

/* Tells the user how much of the work is done, from 0 to 1. */
void xlo_progress(xlo_job *job, double share);

/* ---- Holes, wires and more states (since version 2) ---- */

/* You are given such a puzzle only if your .handles has every one of these that it uses. The rest
 * of this header describes puzzles that use none, and each says what then differs. */
enum {
    /* Some cells have no lamp. They are never lit, no press reaches them, and without a wire they
     * cannot be pressed. */
    XLO_HOLES = 1,

    /* A press may reach any lamps at all, whatever the piece: it may skip its own cell, and reach
     * need not be mutual. A witness is then no quiet pattern, but a set of lamps of which every
     * press toggles an even number, and of which an odd number are lit. */
    XLO_WIRES = 2,

    /* A lamp has 3 to 10 states, and a press adds 1 to each lamp that it reaches, modulo their
     * number. xlo_press is then of no use: add to the cells that xlo_reach lists. */
    XLO_STATES = 4
};

/* False for a hole. */
bool xlo_is_lamp(const xlo_job *job, int cell);

/* Whether a cell can be pressed. Any other reaches nothing, and is ignored in an offer. */
bool xlo_is_button(const xlo_job *job, int cell);

/* The number of states, and a cell's state, from 0. The goal is 0 in every cell. */
int xlo_state_count(const xlo_job *job);
int xlo_state(const xlo_job *job, int cell);

/* As xlo_offer, with how often to press each cell. The number of presses is their sum. */
void xlo_offer_counts(xlo_job *job, const int *counts);

/* As xlo_witness, with a weight for each lamp. Modulo the number of states, the weights that any
 * press reaches must add up to 0, and the sum of each weight times its lamp's state must not.
 * Counts and weights are both taken modulo the number of states, and may be negative. */
void xlo_witness_weights(xlo_job *job, const int *weights);

/* ---- Steps, and presses that go both ways (since version 3) ---- */

/* More for .handles. Both come only with XLO_STATES, and steps only with XLO_WIRES too. */
enum {
    /* A press may add more than 1 to a lamp: ask xlo_reach_steps. In a witness, each weight that a
     * press reaches then counts as often as its step. */
    XLO_STEPS = 8,

    /* A press may also go backwards, at the same cost. Each count of an offer is taken the shorter
     * way round: with 8 states, -1 and 7 are both one press. */
    XLO_BOTH_WAYS = 16
};

/* As xlo_reach, and sets steps[i] to what the press adds to reached[i]: at least 1, and less than
 * the number of states. */
int xlo_reach_steps(const xlo_job *job, int cell, int *reached, int *steps);

/* Whether presses may go backwards in this puzzle. */
bool xlo_is_both_ways(const xlo_job *job);

/* ---- Announcing the solver ---- */

/* Always name the members that you set, since more may be added. */
typedef struct xlo_solver {
    xlo_result (*solve)(xlo_job *job); /* required */
    const char *description;           /* one short line, or left out */
    const char *author;                /* may be left out */
    unsigned handles;                  /* such as XLO_HOLES | XLO_WIRES; may be left out */
} xlo_solver;

/* The build defines this from the file's name, which is the solver's name. */
#ifndef XLO_SYMBOL
#define XLO_SYMBOL xlo_solver_unnamed
#endif
extern const xlo_solver XLO_SYMBOL;

/* Once in each file, outside any function:
 *
 *     XLO_SOLVER(.solve = solve, .description = "Tries everything", .author = "..."); */
#define XLO_SOLVER(...) const xlo_solver XLO_SYMBOL = {__VA_ARGS__}

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#endif
