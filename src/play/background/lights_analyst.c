/* Pars, hints and solutions, from solvers that the host runs and checks. */
#include "play/background/analysis.h"

#include "base/clock.h"
#include "base/string.h"

enum { FEW_PRESSES = 3 }; /* with no more left, a chase would be the long way round */

static const double PAR_TIMEOUT = 5, QUICK_TIMEOUT = 2, PREVIEW_DELAY = 0.3;

static Topic choose_topic(const Position *position, Advice advice, bool editing)
{
    static const Topic topics[] = {[ADVICE_NONE] = TOPIC_NONE,
                                   [ADVICE_HINT] = TOPIC_HINT,
                                   [ADVICE_BEST_MOVE] = TOPIC_QUICK_SOLUTION,
                                   [ADVICE_SOLVE] = TOPIC_SOLUTION};
    if (editing)
        return TOPIC_DRAWING;
    return position_is_over(position) ? TOPIC_NONE : topics[advice];
}

static bool is_coached(const Analysis *analysis)
{
    return analysis->topic == TOPIC_HINT && coach_knows(&analysis->position.lights.puzzle.rules);
}

static double timeout_of(const Analysis *analysis)
{
    if (analysis->topic == TOPIC_SOLUTION)
        return analysis->timeout;
    return analysis->topic == TOPIC_PAR ? PAR_TIMEOUT : QUICK_TIMEOUT;
}

static AnalysisState run(Analysis *analysis, const Solver *solver)
{
    const bool needs_proof = analysis->topic == TOPIC_PAR || is_coached(analysis);
    const RunSettings settings = {solver, needs_proof ? EFFORT_PROOF : EFFORT_SHORTEST,
                                  .timeout = timeout_of(analysis)};
    analysis->lights.solver = *solver;
    analysis->lights.query = query_start(&settings, &analysis->position.lights.puzzle, 1);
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
    diagnosis_free(&analysis->lights.diagnosis);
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

/* Shows the best so far, once the search has taken long enough for the player to notice. */
static void preview(Analysis *analysis)
{
    if (clock_now() <= analysis->started_at + PREVIEW_DELAY)
        return;
    const Answer *offer = query_best_offer(analysis->lights.query);
    if (offer)
        keep(&analysis->lights, offer);
}

/* Takes in the answer of a query that has ended, and starts whatever must follow it. */
static AnalysisState conclude(Analysis *analysis)
{
    LightsAnalysis *lights = &analysis->lights;
    const Puzzle *puzzle = &analysis->position.lights.puzzle;
    const Answer *answer = query_answer(lights->query, 0);
    const bool declined =
        answer->verdict == VERDICT_DECLINED && !solver_equal(&lights->solver, solver_default());
    if (!declined && (answer_is_failure(answer) || !answer_is_usable(answer)))
        answer_explain(answer, lights->fault, sizeof lights->fault);
    keep(lights, answer);
    query_free(lights->query);
    lights->query = NULL;
    if (declined)
        return run(analysis, solver_default());

    const Verdict verdict = lights->answer.verdict;
    const bool needs_diagnosis = analysis->topic == TOPIC_DRAWING && verdict == VERDICT_UNSOLVABLE;
    if (needs_diagnosis && diagnosis_start(&lights->diagnosis, puzzle))
        return ANALYSIS_RUNNING;
    if (is_coached(analysis) && verdict == VERDICT_SOLVED && lights->answer.presses > FEW_PRESSES)
        lights->tip = coach_tip(puzzle);
    return answer_is_usable(&lights->answer) ? ANALYSIS_DONE : ANALYSIS_FAILED;
}

static AnalysisState step(Analysis *analysis)
{
    LightsAnalysis *lights = &analysis->lights;
    if (!lights->query)
        return diagnosis_step(&lights->diagnosis) ? ANALYSIS_DONE : ANALYSIS_RUNNING;
    if (query_step(lights->query))
        return conclude(analysis);
    preview(analysis);
    return ANALYSIS_RUNNING;
}

static int descriptor(const Analysis *analysis)
{
    const LightsAnalysis *lights = &analysis->lights;
    return lights->query ? query_descriptor(lights->query)
                         : task_descriptor(&lights->diagnosis.task);
}

static double wake_time(const Analysis *analysis)
{
    return analysis->lights.query ? query_wake_time(analysis->lights.query) : NEVER;
}

/* A tip lasts until all its presses are made. */
static bool follow_tip(Tip *tip, Cell cell, bool undone)
{
    const Word press = (Word)1 << cell.x;
    const bool called_for = tip->kind != TIP_NONE && cell.y == tip->row && (tip->presses & press);
    if (undone || !called_for)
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

    const Rules *rules = &analysis->position.lights.puzzle.rules;
    const int made = undone ? -move_turns(move) : move_turns(move);
    const bool on_the_way = rules_turns_help(rules, board_get(&answer->grid, cell), made);
    const bool search_would_help = answer->shortest || answer->fewest < answer->presses;
    if (!on_the_way && search_would_help)
        return false;
    board_add(&answer->grid, cell, -made);
    answer->fewest = answer->presses = rules_count_presses(rules, &answer->grid);
    return true;
}

static size_t moves(const Analysis *analysis, Move *first)
{
    const Answer *answer = &analysis->lights.answer;
    if (answer->verdict != VERDICT_SOLVED || answer->presses == 0)
        return 0;
    Cell cell = {0, 0};
    while (board_get(&answer->grid, cell) == 0)
        board_step(&answer->grid, &cell);
    const Rules *rules = &analysis->position.lights.puzzle.rules;
    *first = press_move(cell, rules_turns(rules, board_get(&answer->grid, cell)) < 0);
    return answer->presses;
}

static const Answer *par(const Analysis *analysis)
{
    return analysis->lights.answer.shortest ? &analysis->lights.answer : NULL;
}

static bool leads_on(const Analysis *analysis)
{
    return tip_is_done(&analysis->lights.tip);
}

static bool has_preview(const Analysis *analysis)
{
    return answer_is_usable(&analysis->lights.answer);
}

static bool can_settle(const Analysis *analysis)
{
    return analysis->lights.query && query_has_offer(analysis->lights.query);
}

static void settle(Analysis *analysis)
{
    if (analysis->lights.query)
        query_stop(analysis->lights.query);
}

static bool explain_fault(const Analysis *analysis, Error *error)
{
    const LightsAnalysis *lights = &analysis->lights;
    if (!*lights->fault)
        return false;
    put_text(error->text, sizeof error->text, "The solver %s %s.", lights->solver.name,
             lights->fault);
    if (lights->answer.verdict == VERDICT_SOLVED)
        append_text(error->text, sizeof error->text, " Its last offer is right, and is marked.");
    return true;
}

const Analyst lights_analyst = {
    .topic_of_start = TOPIC_PAR,
    .choose_topic = choose_topic,
    .start = start,
    .step = step,
    .cancel = cancel,
    .descriptor = descriptor,
    .wake_time = wake_time,
    .moves = moves,
    .par = par,
    .follow = follow,
    .leads_on = leads_on,
    .has_preview = has_preview,
    .can_settle = can_settle,
    .settle = settle,
    .explain_fault = explain_fault,
};
