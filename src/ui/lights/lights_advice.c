#include "ui/lights/lights_advice.h"

#include "ui/lights/lights_marks.h"
#include "ui/lights/puzzle_words.h"
#include "ui/shown_name.h"

enum { MAX_NAMED_PRESSES = 4, LONGEST_NAMED_SOLUTION = 88 /* two lines */ };

/* What a light is that has not reached the goal, with two states. */
static const char *word_for_wrong(int goal)
{
    if (goal == GOAL_OFF || goal == GOAL_SAME)
        return "lit";
    return goal == GOAL_ON ? "dark" : "wrong";
}

static size_t count_wrong(const Puzzle *puzzle, const Board *witness)
{
    Board changes = rules_board(&puzzle->rules);
    puzzle_changes(puzzle, 0, &changes);
    size_t wrong = 0;
    for (Cell cell = {0, 0}; board_has(witness, cell); board_step(witness, &cell))
        if (board_get(witness, cell) && board_get(&changes, cell))
            wrong++;
    board_free(&changes);
    return wrong;
}

/* Of each mark times its lamp's state, with the states as the player counts them. */
static int remainder_of_sum(const Rules *rules, const Board *witness, const Board *lamps)
{
    const int offset = rules->first_state * (int)board_sum(witness);
    return (board_dot(witness, lamps) + offset) % rules_states(rules);
}

static void describe_proof(const Puzzle *puzzle, const Board *witness, Header *header)
{
    const Rules *rules = &puzzle->rules;
    const bool any_state = rules->goal == GOAL_SAME; /* the witness is that for all off */
    const char *verdict = any_state ? "No solution for any state. For all off" : "No solution";
    if (rules_states(rules) == 2) {
        const size_t wrong = count_wrong(puzzle, witness);
        SAY(status,
            "%s: %zu of the marked lights %s %s, and every press changes an even number, "
            "so it can never be 0.",
            verdict, wrong, plural(wrong, "is", "are"), word_for_wrong(rules->goal));
        return;
    }
    Board goal = rules_board(rules);
    rules_target(rules, 0, &goal);
    SAY(status,
        "%s: add up each mark times its light’s state. Divided by %d, that leaves %d "
        "whatever you press, and the goal needs %d.",
        verdict, rules_states(rules), remainder_of_sum(rules, witness, &puzzle->lights),
        remainder_of_sum(rules, witness, &goal));
    board_free(&goal);
}

static void describe_tip(const Rules *rules, const Tip *tip, Header *header)
{
    const char *wrong = rules->goal == GOAL_OFF ? "lit" : "dark";
    char names[LABEL_SIZE];
    name_presses(rules, tip->row, tip->presses, MAX_NAMED_PRESSES, names, sizeof names);
    if (tip->kind == TIP_CALL) {
        SAY(status, "%s %s; then chase again.",
            tip->begun ? "That leaves" : "This bottom row calls for", names);
        SAY(detail, rules->width == CLASSIC_SIDE && rules->height == CLASSIC_SIDE
                        ? "Help, under Chasing, has the table of bottom rows."
                        : "Each size of board has its own table of bottom rows.");
    } else {
        SAY(status, "Press under each %s light of row %d.", wrong, rules->height - tip->row + 1);
        SAY(detail, "Chase them down, row by row. Now: %s.", names);
    }
}

/* To press backwards. A table has knobs for that. */
static bool needs_shift(const Rules *rules)
{
    return rules_go_backwards(rules) && rules_shape(rules) != SHAPE_LIST;
}

static void describe_best_move(const SessionView *view, const Answer *answer, Header *header)
{
    const Rules *rules = &view->position->lights.puzzle.rules;
    char name[CELL_NAME_SIZE];
    Move move = 0;
    analysis_moves(&view->current, &move);
    shown_name(rules, move_cell(move), name);
    if (move_turns(move) < 0)
        SAY(status, "%s %s backwards%s.", press_verb(rules), name,
            needs_shift(rules) ? ", with Shift" : "");
    else if (rules_shape(rules) == SHAPE_LIST)
        SAY(status, "%s %s.", press_verb(rules), name);
    else
        SAY(status, "Press %s, the marked light.", name);
    if (answer->presses == 1)
        SAY(detail, "That one press is all that is left.");
    else
        SAY(detail, "It is one of the %zu presses of %s.", answer->presses,
            answer->shortest ? "the shortest way" : "the best way found");
}

static void describe_presses(const Rules *rules, const Answer *answer, Header *header)
{
    char presses[LONGEST_NAMED_SOLUTION];
    if (needs_shift(rules))
        SAY(status, "Press each ring, with Shift for a minus: %zu in all.", answer->presses);
    else if (rules->shape && name_solution(rules, &answer->grid, presses, sizeof presses))
        SAY(status, "%s.", presses);
    else if (rules_shape(rules) == SHAPE_LIST && answer->grid.states > 2)
        SAY(status, "Pull each ring’s lever; a number says how often. %zu in all.",
            answer->presses);
    else if (rules_shape(rules) == SHAPE_LIST)
        SAY(status, "Pull each lever that has a ring. %zu in all.", answer->presses);
    else if (answer->presses == 1)
        SAY(status, "Press the marked light.");
    else if (answer->grid.states > 2)
        SAY(status, "Press each ring; a number says how often. %zu in all.", answer->presses);
    else
        SAY(status, "Press the %zu marked lights, in any order.", answer->presses);
}

static void describe_solution(const SessionView *view, const Answer *answer, Header *header)
{
    const Analysis *analysis = &view->current;
    const Answer *par = view_par(view);
    const bool at_par =
        par && par->presses == answer->presses && position_equal(view->position, view->start);
    describe_presses(&view->position->lights.puzzle.rules, answer, header);
    if (answer->shortest || at_par)
        SAY(detail, "The shortest way");
    else if (analysis->state == ANALYSIS_RUNNING)
        SAY(detail, "Looking for a shorter way");
    else if (answer->fewest < answer->presses)
        SAY(detail, "%zu would do", answer->fewest);
    else
        SAY(detail, "Not proven shortest");
    if (!view->solver_chosen || analysis->state == ANALYSIS_RUNNING)
        return;

    char time[24];
    format_seconds(time, sizeof time, answer->seconds);
    append_text(header->detail, sizeof header->detail, " · ");
    if (!solver_equal(&analysis->solver, &analysis->lights.solver))
        append_text(header->detail, sizeof header->detail, "%s declined; ", analysis->solver.name);
    append_text(header->detail, sizeof header->detail, "%s took %s", analysis->lights.solver.name,
                time);
}

void describe_advice(const SessionView *view, Header *header)
{
    const Puzzle *puzzle = &view->position->lights.puzzle;
    const LightsAnalysis *analysis = &view->current.lights;
    const Answer *answer = shown_answer(view);
    const bool awaits_own_solver =
        view->advice == ADVICE_SOLVE && view->solver_chosen && analysis->query;
    if (!answer && awaits_own_solver)
        query_describe_progress(analysis->query, header->status, sizeof header->status);
    else if (!answer)
        SAY(status, "Looking for a %s...", view->advice == ADVICE_SOLVE ? "solution" : "hint");
    else if (answer->verdict == VERDICT_UNSOLVABLE)
        describe_proof(puzzle, &answer->grid, header);
    else if (answer->presses == 0)
        SAY(status, "There is nothing to press.");
    else if (view->advice == ADVICE_SOLVE)
        describe_solution(view, answer, header);
    else if (analysis->tip.kind != TIP_NONE)
        describe_tip(&puzzle->rules, &analysis->tip, header);
    else
        describe_best_move(view, answer, header);
}
