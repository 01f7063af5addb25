#include "ui/editor/editor_header.h"

#include "ui/board_frame.h"
#include "ui/editor/editor.h"
#include "ui/lights/lights_marks.h"
#include "ui/lights/puzzle_words.h"
#include "ui/pages/game_actions.h"
#include "ui/shown_name.h"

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

/* The marked lamp that is pointed at, or else the first. */
static Cell lamp_to_try(const App *app, const Board *marks)
{
    Cell lamp = pointed_cell(app);
    if (is_on_board(&app_puzzle(app)->rules, lamp) && board_get(marks, lamp))
        return lamp;
    lamp = (Cell){0, 0};
    while (!board_get(marks, lamp))
        board_step(marks, &lamp);
    return lamp;
}

/* With more than two states, it also matters what the lamp is changed to. */
static void append_lamps(const App *app, const Board *marks, char *text, size_t size)
{
    const Puzzle *puzzle = app_puzzle(app);
    const Rules *rules = &puzzle->rules;
    const int states = rules_states(rules);
    const char *noun = rules_shape(rules) == SHAPE_LIST && states > 2 ? "dial" : "light";
    if (board_is_empty(marks)) {
        append_text(text, size, ", even with one %s changed.", noun);
        return;
    }
    if (states == 2) {
        append_text(text, size, ". Changing %s marked light gives it one.",
                    board_sum(marks) == 1 ? "the" : "any one");
        return;
    }
    const Cell lamp = lamp_to_try(app, marks);
    const int state = (board_get(&puzzle->lights, lamp) + board_get(marks, lamp)) % states;
    char name[CELL_NAME_SIZE];
    shown_name(rules, lamp, name);
    append_text(text, size, ". One marked %s can mend it: try %s %s at %d.", noun, noun, name,
                state + rules->first_state);
}

/* In the words of the goal's buttons. Of many states, the first will do. */
static void append_goals(const Rules *rules, const NearMiss *miss, char *text, size_t size)
{
    const int states = rules_states(rules);
    int state = 0;
    while (state < states && !miss->reaches[state])
        state++;
    if (state == states)
        return;
    append_text(text, size, " As drawn, it can be made all ");
    if (states > 2)
        append_text(text, size, "at %d", state + rules->first_state);
    else if (miss->reaches[0] && miss->reaches[1])
        append_text(text, size, "off, all on");
    else
        append_text(text, size, "%s", state == 0 ? "off" : "on");
    append_text(text, size, " or all the same.");
}

static void describe_no_solution(const App *app, Header *header)
{
    const NearMiss *miss = editor_near_miss(app);
    SAY(detail, "No solution yet");
    if (miss && editor_tool(app) == TOOL_LAMPS) /* under another tool, no lamps are marked */
        append_lamps(app, &miss->lamps, header->detail, sizeof header->detail);
    else
        append_text(header->detail, sizeof header->detail, ".");
    if (miss)
        append_goals(&app_puzzle(app)->rules, miss, header->detail, sizeof header->detail);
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
        describe_no_solution(app, header);
    else if (answer->presses == 0)
        SAY(detail, "The solution shows as you draw.");
    else
        describe_solution(puzzle, answer, header);
}
