#include "play/dealer.h"

#include "base/clock.h"
#include "deal/levels.h"
#include "engine/engine.h"
#include "play/daily.h"
#include "play/teach/lessons.h"

/* So many different cells, each choice of them as likely as another. */
static void pick_presses(const Rules *rules, size_t count, Random *random, Board *presses)
{
    size_t candidates = rules_cells(rules);
    for (Cell cell = {0, 0}; board_has(presses, cell); board_step(presses, &cell)) {
        const bool picked = random_below(random, candidates--) < count;
        board_set(presses, cell, picked);
        if (picked)
            count--;
    }
}

/* Draws sets of presses until one cannot be shortened, so nothing depends on how the engine
 * chooses among solutions, and a day has the same board in every version. */
static Puzzle daily_puzzle(int day)
{
    const size_t par = daily_par(day);
    Random random = {scramble((uint64_t)day + 1)};
    Puzzle puzzle = puzzle_new(&CLASSIC_RULES);
    Board presses = rules_board(&puzzle.rules);
    Engine *engine = engine_new(&puzzle.rules);
    do {
        pick_presses(&puzzle.rules, par, &random, &presses);
        puzzle_set_solved_by(&puzzle, &presses);
        engine_shorten(engine, &presses, &(Watch){NEVER});
    } while (board_sum(&presses) < par);
    engine_free(engine);
    board_free(&presses);
    return puzzle;
}

/* Of any set board but a level. */
static Rules rules_of(Origin origin)
{
    const Piece piece = origin.kind == ORIGIN_CHALLENGE ? piece_named(origin.series) : WAZIR;
    return (Rules){piece, CLASSIC_SIDE, CLASSIC_SIDE};
}

Puzzle deal_origin(Origin origin)
{
    if (origin.kind == ORIGIN_LEVEL)
        return level_puzzle(origin.series, origin.number);
    if (origin.kind == ORIGIN_DAILY)
        return daily_puzzle(origin.number);
    if (origin.kind == ORIGIN_LESSON)
        return exercise_puzzle(lesson_exercise(origin.series, origin.number));

    const Rules rules = rules_of(origin);
    Puzzle puzzle = puzzle_new(&rules);
    puzzle_fill(&puzzle, 1);
    return puzzle;
}

bool deal_fits(Origin origin, const Rules *rules)
{
    if (origin.kind == ORIGIN_LEVEL) {
        Puzzle level = level_puzzle(origin.series, origin.number);
        const bool fits = rules_equal(rules, &level.rules);
        puzzle_free(&level);
        return fits;
    }
    const Rules expected = rules_of(origin);
    return origin.kind == ORIGIN_NONE || rules_equal(rules, &expected);
}
