/* Part of a shortest solution is itself a shortest solution. So a board of any lower par comes
 * from a random board, by leaving out some of the presses that solve it. */
#include "play/difficulty.h"

#include "study/shortest_solution.h"

#include <stdlib.h>

enum {
    SAMPLES = 4,
    MAX_DRAWS = 100,
    MAX_SEARCHED_LAMPS = 400, /* with more, the player would have to wait for the engine */
};

static const double SEARCH_TIME = 0.25; /* seconds, for all the searches of one deal */

typedef struct {
    size_t least, most;
} ParRange;

typedef struct {
    Puzzle puzzle;
    Board presses;  /* the shortest solution of it that is known */
    Engine *engine; /* NULL if the board is too large to search */
    Watch watch;
} Draw;

/* A search that runs out of time may end with more presses than the board was made from. */
static void shorten(Draw *draw)
{
    const Rules *rules = &draw->puzzle.rules;
    Board found = rules_board(rules);
    shortest_solution(draw->engine, &draw->puzzle, &draw->watch, &found);
    if (rules_count_presses(rules, &found) < rules_count_presses(rules, &draw->presses))
        board_copy(&draw->presses, &found);
    board_free(&found);
}

/* Any solvable board, each as likely as another. Returns its par. */
static size_t draw_board(Draw *draw, Random *random)
{
    const Rules *rules = &draw->puzzle.rules;
    board_randomize(&draw->presses, random);
    rules_keep_buttons(rules, &draw->presses);
    puzzle_set_solved_by(&draw->puzzle, &draw->presses);
    if (puzzle_is_solved(&draw->puzzle))
        return 0;
    if (draw->engine)
        shorten(draw);
    return rules_count_presses(rules, &draw->presses);
}

/* The samples are the same each time, and so the ranges are. On a board of very few lamps there
 * are not enough pars for three ranges, and they all stop at the hardest sample. */
static ParRange par_range(Draw *draw, Difficulty difficulty)
{
    Random fixed = {0};
    size_t total = 0, hardest = 1;
    for (int i = 0; i < SAMPLES; i++) {
        const size_t par = draw_board(draw, &fixed);
        total += par;
        hardest = MAX(hardest, par);
    }
    const size_t usual = (total + SAMPLES / 2) / SAMPLES;
    const size_t easy = MAX((usual + 3) / 4, 1), medium = MAX(usual * 4 / 5, easy + 1);
    const ParRange ranges[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = {easy - easy / 3, easy},
        [DIFFICULTY_MEDIUM] = {MAX((usual + 1) / 2, easy + 1), medium},
        [DIFFICULTY_HARD] = {MAX(usual - usual / 10, medium + 1), SIZE_MAX},
    };
    return (ParRange){MIN(ranges[difficulty].least, hardest), ranges[difficulty].most};
}

/* Keeps so many of the presses, each choice of them as likely as another. */
static void keep_presses(const Rules *rules, size_t count, Random *random, Board *presses)
{
    size_t candidates = rules_count_presses(rules, presses);
    for (Cell cell = {0, 0}; board_has(presses, cell); board_step(presses, &cell)) {
        const int turns = rules_turns(rules, board_get(presses, cell));
        for (int i = 0; i < abs(turns); i++) {
            if (random_below(random, candidates--) < count)
                count--;
            else
                board_add(presses, cell, turns > 0 ? -1 : 1);
        }
    }
}

Puzzle deal_random(const Rules *rules, Difficulty difficulty, Random *random)
{
    Draw draw = {puzzle_new(rules), rules_board(rules), .watch = {clock_now() + SEARCH_TIME}};
    if (rules_lamp_count(rules) <= MAX_SEARCHED_LAMPS)
        draw.engine = engine_new(rules);

    const ParRange range = par_range(&draw, difficulty);
    size_t par = 0;
    for (int i = 0; i < MAX_DRAWS && par < range.least; i++)
        par = draw_board(&draw, random);
    if (par > range.most) {
        const size_t kept = range.least + random_below(random, range.most - range.least + 1);
        keep_presses(rules, kept, random, &draw.presses);
        puzzle_set_solved_by(&draw.puzzle, &draw.presses);
    }
    engine_free(draw.engine);
    board_free(&draw.presses);
    return draw.puzzle;
}
