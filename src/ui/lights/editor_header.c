#include "ui/lights/editor_header.h"

#include "ui/lights/lights_marks.h"

enum { MAX_NAMED_LAMPS = 6 };

static void describe_wire(const Rules *rules, Cell button, Header *header)
{
    const Wire *wire = rules_wire(rules, button);
    const size_t count = wire ? wire->count : 0;
    char name[CELL_NAME_SIZE];
    cell_name(rules, button, name);
    SAY(status, "Click each light that %s changes%s.", name,
        rules_is_lamp(rules, button) ? ", even its own" : "");
    if (!wire)
        SAY(detail, "None yet, so it has no wire.");
    else if (count == 0)
        SAY(detail, "It changes nothing, so it cannot be pressed.");
    else
        SAY(detail, "It changes only");
    for (size_t i = 0; i < MIN(count, MAX_NAMED_LAMPS); i++) {
        cell_name(rules, wire->links[i].lamp, name);
        append_text(header->detail, sizeof header->detail, " %s", name);
    }
    if (count > MAX_NAMED_LAMPS)
        append_text(header->detail, sizeof header->detail, " and %zu more",
                    count - MAX_NAMED_LAMPS);
}

void describe_editing(const App *app, Header *header)
{
    static const char *const instructions[TOOL_COUNT] = {
        [TOOL_LAMPS] = "Click or drag to copy your puzzle’s lights.",
        [TOOL_HOLES] = "Click or drag over the cells that have no light.",
        [TOOL_WIRES] = "Click a light or a hole, to rewire its press.",
        [TOOL_GOAL] = "Draw the board that you must reach.",
    };
    const Answer *answer = shown_answer(app->view);
    SAY(title, "Your own puzzle");
    if (app->editor.picked) {
        describe_wire(&app_puzzle(app)->rules, app->editor.button, header);
        return;
    }

    SAY(status, "%s", instructions[app->editor.tool]);
    header->detail_is_answer =
        answer && (answer->verdict == VERDICT_UNSOLVABLE || answer->presses > 0);
    if (!answer)
        SAY(detail, app->view->current.state == ANALYSIS_RUNNING ? "Solving..." : "No answer.");
    else if (answer->verdict == VERDICT_UNSOLVABLE)
        SAY(detail, "No solution yet.");
    else if (answer->presses == 0)
        SAY(detail, "The solution shows as you draw.");
    else
        SAY(detail, "%s in %zu %s, %s.",
            app->editor.tool == TOOL_GOAL ? "It can be reached" : "The rings solve it",
            answer->presses, plural(answer->presses, "press", "presses"),
            answer->shortest ? "the fewest" : "perhaps not the fewest");
}
