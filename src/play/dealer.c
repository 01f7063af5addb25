#include "play/dealer.h"

#include "base/clock.h"
#include "deal/generator.h"
#include "deal/levels.h"
#include "engine/engine.h"
#include "play/daily.h"
#include "play/teach/lessons.h"

enum { MAX_ATTEMPTS = 20 };

/* Presses for each hundred buttons. */
static const size_t PRESS_SHARES[] = {[DIFFICULTY_EASY] = 12, [DIFFICULTY_MEDIUM] = 28};

/* From Monday to Sunday. */
static const size_t DAILY_PARS[] = {5, 6, 7, 9, 10, 12, 14};

/* Sets `presses` to one of each button, and returns how many those are. */
static size_t press_all(const Rules *rules, Board *presses)
{
    board_fill(presses, 1);
    rules_keep_buttons(rules, presses);
    return board_sum(presses);
}

/* So many different buttons, or all of them, each any number of times. Each choice is as likely
 * as another. */
static void pick_presses(const Rules *rules, size_t count, Random *random, Board *presses)
{
    size_t candidates = press_all(rules, presses);
    for (int y = 0; y < rules->height; y++) {
        for (int x = 0; x < rules->width; x++) {
            const bool picked =
                board_get(presses, (Cell){x, y}) && random_below(random, candidates--) < count;
            const size_t most = (size_t)presses->states - 1;
            const size_t times = picked && most > 1 ? 1 + random_below(random, most) : picked;
            board_set(presses, (Cell){x, y}, (int)times);
            count -= picked;
        }
    }
}

Puzzle deal_random(const Rules *rules, Difficulty difficulty, Random *random)
{
    Puzzle puzzle = puzzle_new(rules);
    Board presses = rules_board(rules);
    const size_t buttons = press_all(rules, &presses);

    bool dealt = false;
    for (int i = 0; i < MAX_ATTEMPTS && difficulty != DIFFICULTY_HARD && !dealt; i++) {
        pick_presses(rules, MAX(buttons * PRESS_SHARES[difficulty] / 100, 2), random, &presses);
        puzzle_set_solved_by(&puzzle, &presses);
        dealt = !puzzle_is_solved(&puzzle);
    }
    if (!dealt)
        generate_random(&puzzle, random_next(random));
    board_free(&presses);
    return puzzle;
}

/* Draws sets of presses until one cannot be shortened, so nothing depends on how the engine
 * chooses among solutions, and a day has the same board in every version. */
static Puzzle daily_puzzle(int day)
{
    const size_t par = DAILY_PARS[day_of_week(day)];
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

static Rules rules_of(Origin origin)
{
    const bool by_piece = origin.kind == ORIGIN_LEVEL || origin.kind == ORIGIN_CHALLENGE;
    return (Rules){by_piece ? piece_named(origin.series) : WAZIR, CLASSIC_SIDE, CLASSIC_SIDE};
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
    const Rules expected = rules_of(origin);
    return origin.kind == ORIGIN_NONE || rules_equal(rules, &expected);
}
