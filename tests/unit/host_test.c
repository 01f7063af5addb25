#include "base/clock.h"
#include "host/query.h"
#include "support/testing.h"

#include <poll.h>

static double time_given[3];

static xlo_result note_time(xlo_job *job)
{
    time_given[xlo_height(job) - 1] = job->deadline - clock_now();
    return XLO_DECLINED;
}

TEST(each_board_gets_the_usual_time_for_its_own_size)
{
    const Solver solver = {"timer", &(xlo_solver){.solve = note_time}};
    Puzzle puzzles[] = {puzzle_new(&(Rules){WAZIR, 5, 1}), puzzle_new(&(Rules){WAZIR, 10000, 2}),
                        puzzle_new(&(Rules){WAZIR, 5, 3})};
    query_free(query_start(&(RunSettings){&solver, .in_process = true}, puzzles, 3));
    assert_in_range(lround(time_given[0]), 1, 10);
    assert_in_range(lround(time_given[1]), 11, 60);
    assert_in_range(lround(time_given[2]), 1, 10);
    for (size_t i = 0; i < COUNT_OF(puzzles); i++)
        puzzle_free(&puzzles[i]);
}

/* Either cell of a lit 2x1 board solves it, and both together do not. */
static xlo_result offer_and_linger(xlo_job *job)
{
    xlo_offer(job, (bool[]){true, xlo_is_torus(job)});
    while (!xlo_should_stop(job))
        poll(NULL, 0, 1);
    return XLO_GAVE_UP;
}

static Query *await_offer(const Puzzle *puzzle)
{
    static const xlo_solver entry = {.solve = offer_and_linger};
    const Solver solver = {"lingerer", &entry};
    Query *query = query_start(&(RunSettings){&solver, EFFORT_SHORTEST}, puzzle, 1);
    while (!query_has_offer(query))
        assert_false(query_wait(query, clock_now() + 0.001));
    return query;
}

TEST(an_offer_is_seen_during_the_search_once_and_only_if_right)
{
    Puzzle puzzle = puzzle_new(&(Rules){WAZIR, 2, 1});
    puzzle_fill(&puzzle, 1);
    Query *query = await_offer(&puzzle);
    const Answer *offer = query_best_offer(query);
    assert_true(offer && offer->presses == 1 && board_get(&offer->grid, (Cell){0, 0}));
    assert_null(query_best_offer(query));
    query_free(query);

    puzzle.rules.torus = true;
    query = await_offer(&puzzle);
    assert_null(query_best_offer(query));
    query_free(query);
    puzzle_free(&puzzle);
}

TEST(an_offer_at_par_is_the_shortest_after_a_stop)
{
    Puzzle puzzle = puzzle_new(&(Rules){WAZIR, 2, 1});
    puzzle_fill(&puzzle, 1);
    Query *query = await_offer(&puzzle);
    query_stop(query);
    while (!query_wait(query, NEVER))
        continue;
    assert_true(query_answer(query, 0)->shortest);
    query_free(query);
    puzzle_free(&puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_board_gets_the_usual_time_for_its_own_size),
        cmocka_unit_test(an_offer_is_seen_during_the_search_once_and_only_if_right),
        cmocka_unit_test(an_offer_at_par_is_the_shortest_after_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
