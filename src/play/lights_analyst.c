/* Pars, hints and solutions, from solvers that the host runs and checks. */
#include "play/analysis.h"

#include "base/clock.h"

enum { FEW_PRESSES = 3 }; /* with no more left, a chase would be the long way round */

static const double PAR_TIMEOUT = 5, QUICK_TIMEOUT = 2, PREVIEW_DELAY = 0.3;

static Topic choose_topic(const Position *position, Advice advice, bool editing)
{
    static const Topic topics[] = {[ADVICE_NONE] = TOPIC_NONE,
                                   [ADVICE_HINT] = TOPIC_HINT,
                                   [ADVICE_BEST_MOVE] = TOPIC_QUICK_SOLUTION,
                                   [ADVICE_SOLVE] = TOPIC_SOLUTION};
    if (editing)
        return TOPIC_QUICK_SOLUTION;
    return position_is_over(position) ? TOPIC_NONE : topics[advice];
}

static bool is_coached(const Analysis *analysis)
{
    return analysis->topic == TOPIC_HINT && coach_knows(&analysis->position.lights.puzzle.rules);
}

static AnalysisState run(Analysis *analysis, const Solver *solver)
{
    const bool par = analysis->topic == TOPIC_PAR;
    const RunSettings settings = {solver,
                                  par || is_coached(analysis) ? EFFORT_PROOF : EFFORT_SHORTEST,
                                  .timeout = topic_names_solver(analysis->topic) ? analysis->timeout
                                             : par                               ? PAR_TIMEOUT
                                                                                 : QUICK_TIMEOUT};
    analysis->lights.solver = *solver;
    analysis->lights.query = query_start(&settings, &analysis->position.lights.puzzle,
                                         analysis->topic != TOPIC_DESCRIPTION);
    return ANALYSIS_RUNNING;
}

static AnalysisState start(Analysis *analysis)
{
    analysis->lights.answer.verdict = VERDICT_GAVE_UP;
    return run(analysis, &analysis->solver);
}

static void cancel(Analysis *analysis)
{
    query_free(analysis->lights.query);
    board_free(&analysis->lights.answer.grid);
    analysis->lights = (LightsAnalysis){0};
}

static void keep(LightsAnalysis *lights, const Answer *answer)
{
    board_free(&lights->answer.grid);
    lights->answer = *answer;
    lights->answer.reason = NULL;
    lights->answer.grid = answer_is_usable(answer) ? board_clone(&answer->grid) : (Board){0};
}

static AnalysisState step(Analysis *analysis)
{
    LightsAnalysis *lights = &analysis->lights;
    if (!query_step(lights->query)) {
        const Answer *offer = clock_now() > analysis->started_at + PREVIEW_DELAY
                                  ? query_best_offer(lights->query)
                                  : NULL;
        if (offer)
            keep(lights, offer);
        return ANALYSIS_RUNNING;
    }

    lights->about = *query_about(lights->query);
    if (analysis->topic == TOPIC_DESCRIPTION)
        return ANALYSIS_DONE;
    const Answer *answer = query_answer(lights->query, 0);
    const bool declined = answer->verdict == VERDICT_DECLINED && analysis->topic != TOPIC_RACE &&
                          !solver_equal(&lights->solver, solver_default());
    if (!declined && (answer_is_failure(answer) || !answer_is_usable(answer)))
        answer_explain(answer, lights->fault, sizeof lights->fault);
    keep(lights, answer);
    query_free(lights->query);
    lights->query = NULL;
    if (declined)
        return run(analysis, solver_default());

    if (is_coached(analysis) && lights->answer.verdict == VERDICT_SOLVED &&
        lights->answer.presses > FEW_PRESSES)
        lights->tip = coach_tip(&analysis->position.lights.puzzle);
    return answer_is_usable(&lights->answer) ? ANALYSIS_DONE : ANALYSIS_FAILED;
}

static int descriptor(const Analysis *analysis)
{
    return query_descriptor(analysis->lights.query);
}

static double wake_time(const Analysis *analysis)
{
    return query_wake_time(analysis->lights.query);
}

/* A tip lasts until all its presses are made. */
static bool follow_tip(Tip *tip, Cell cell, bool undone)
{
    const Word press = (Word)1 << cell.x;
    if (tip->kind == TIP_NONE || undone || cell.y != tip->row || !(tip->presses & press))
        return false;
    tip->presses ^= press;
    tip->begun = true;
    return tip->presses != 0;
}

/* The rest of a shortest solution is a shortest solution, and a witness holds for ever. Where a
 * long search proved nothing, another would not either, so its answer just gains the press. */
static bool follow(Analysis *analysis, Move move, bool undone)
{
    Answer *answer = &analysis->lights.answer;
    const Cell cell = move_cell(move);
    if (analysis->topic != TOPIC_SOLUTION)
        return follow_tip(&analysis->lights.tip, cell, undone);
    if (answer->verdict != VERDICT_SOLVED)
        return true;

    const int times = undone ? answer->grid.states - 1 : 1;
    const bool on_the_way = board_get(&answer->grid, cell) >= times;
    if (!on_the_way && (answer->shortest || answer->fewest < answer->presses))
        return false;
    board_add(&answer->grid, cell, -times);
    answer->fewest = answer->presses = board_sum(&answer->grid);
    return true;
}

static size_t moves(const Analysis *analysis, Move *first)
{
    const Answer *answer = &analysis->lights.answer;
    if (answer->verdict != VERDICT_SOLVED || answer->presses == 0)
        return 0;
    Cell cell = {0, 0};
    while (board_get(&answer->grid, cell) == 0)
        cell = cell.x + 1 < answer->grid.bits.width ? (Cell){cell.x + 1, cell.y}
                                                    : (Cell){0, cell.y + 1};
    *first = cell_move(cell);
    return answer->presses;
}

const Analyst lights_analyst = {TOPIC_PAR,  choose_topic, start,  step, cancel,
                                descriptor, wake_time,    follow, moves};
