#include "ui/editor/editor_header.h"

#include "ui/editor/editor.h"
#include "ui/lights/lights_marks.h"
#include "ui/lights/puzzle_words.h"

enum { LONGEST_ANSWER = 80 }; /* with its ending, it fills two lines */

static const char *instruction(const Rules *rules, Tool tool)
{
    if (tool == TOOL_GAPS)
        return "Click or drag over the places that have no light.";
    if (tool == TOOL_GOAL)
        return "Draw the lights as they must end up.";
    if (rules_shape(rules) != SHAPE_LIST)
        return "Click or drag to copy your puzzle’s lights.";
    return rules_states(rules) > 2 ? "Set each dial, and how far each lever turns it."
                                   : "Copy the lights, and mark what each lever changes.";
}

static void describe_solution(const Puzzle *puzzle, const Answer *answer, Header *header)
{
    const char *merit = answer->shortest ? "the fewest" : "perhaps not the fewest";
    char presses[LONGEST_ANSWER];
    if (name_solution(&puzzle->rules, &answer->grid, presses, sizeof presses))
        SAY(detail, "%s: %s.", presses, merit);
    else
        SAY(detail, "The rings solve it in %zu %s, %s.", answer->presses,
            plural(answer->presses, "press", "presses"), merit);
    append_final_state(puzzle, &answer->grid, header->detail, sizeof header->detail);
    header->detail_is_answer = true;
}

void editor_header(const App *app, Header *header)
{
    const Puzzle *puzzle = app_puzzle(app);
    const Answer *answer = shown_answer(app->view);
    header->extra_lines = 1;
    SAY(title, "Your own puzzle");
    SAY(status, "%s", instruction(&puzzle->rules, editor_tool(app)));
    if (!answer)
        SAY(detail, app->view->current.state == ANALYSIS_RUNNING ? "Solving..." : "No answer.");
    else if (answer->verdict == VERDICT_UNSOLVABLE)
        SAY(detail, "No solution yet.");
    else if (answer->presses == 0)
        SAY(detail, "The solution shows as you draw.");
    else
        describe_solution(puzzle, answer, header);
}
