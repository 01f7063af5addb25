#include "ui/lights/lights_marks.h"

#include "play/pencil.h"

const Answer *shown_answer(const SessionView *view)
{
    const Analysis *analysis = &view->current;
    const bool shows_preview = analysis->topic == TOPIC_SOLUTION || view->editing;
    const bool is_ready =
        analysis->state == ANALYSIS_DONE || (shows_preview && analysis_has_preview(analysis));
    return is_ready && answer_is_usable(&analysis->lights.answer) ? &analysis->lights.answer : NULL;
}

/* A ring means one thing at a time. So rings that say what to press take the place of a chase's,
 * and of the diamonds that go with those. */
static void mark_lesson(const SessionView *view, Marks *marks)
{
    const Tutor *tutor = &view->tutor;
    const bool guided = tutor->task && (!tutor->task->unmarked || view->advice != ADVICE_NONE);
    const bool says_what_to_press = guided || tutor->strays;
    const CellSet to_press = tutor->strays ? tutor->strays : tutor->next;
    cell_set_to_board(says_what_to_press ? to_press : tutor->rings, &marks->presses);
    cell_set_to_board(says_what_to_press && tutor->rings ? 0 : tutor->diamonds, &marks->weights);
}

static void mark_hint(const Analysis *analysis, Marks *marks)
{
    const Tip *tip = &analysis->lights.tip;
    Move first = 0;
    if (tip->kind != TIP_NONE) {
        *grid_row(&marks->presses.bits, tip->row) = tip->presses;
        marks->single = (Cell){word_lowest(tip->presses), tip->row};
        marks->whole_row = true;
    } else if (analysis_moves(analysis, &first) > 0) {
        marks->single = move_cell(first);
        board_add(&marks->presses, marks->single, move_turns(first));
    }
}

Marks marks_find(const App *app)
{
    const SessionView *view = app->view;
    const Rules *rules = &app_puzzle(app)->rules;
    const Answer *answer = shown_answer(view);
    Marks marks = {.presses = rules_board(rules), .weights = rules_board(rules), .single = NO_CELL};
    if (view->tutor.exercise) {
        mark_lesson(view, &marks);
    } else if (answer && answer->verdict == VERDICT_UNSOLVABLE) {
        board_copy(&marks.weights, &answer->grid);
    } else if (answer && view->advice == ADVICE_SOLVE) {
        board_copy(&marks.presses, &answer->grid);
    } else if (answer) {
        mark_hint(&view->current, &marks);
    }
    marks.pencil = view->won || view->editing ? NULL : pencil_marks(view->round);
    if (marks.pencil)
        marks.outcome = pencil_outcome(view->round);
    return marks;
}

void marks_free(Marks *marks)
{
    board_free(&marks->presses);
    board_free(&marks->weights);
    puzzle_free(&marks->outcome);
}
