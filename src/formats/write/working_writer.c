#include "formats/write/working_writer.h"

#include "base/string.h"
#include "formats/write/notation_writer.h"
#include "study/powers.h"

typedef struct {
    char names[MAX_WORKED][CELL_NAME_SIZE];
    const char *labels[MAX_WORKED + 1]; /* the names, and then b */
} Labels;

static void label_cells(const Rules *rules, const Cell *cells, int count, Labels *labels)
{
    for (int i = 0; i < count; i++) {
        cell_name(rules, cells[i], labels->names[i]);
        labels->labels[i] = labels->names[i];
    }
    labels->labels[count] = "b";
}

static void write_table(Document *document, const Working *working, const Matrix *matrix,
                        bool rows_are_lamps)
{
    const PressMatrix *presses = &working->presses;
    Labels lamps, buttons;
    label_cells(&working->puzzle.rules, presses->lamps, presses->lamp_count, &lamps);
    label_cells(&working->puzzle.rules, presses->buttons, presses->button_count, &buttons);
    document->typesetter->matrix(
        &(LabelledMatrix){matrix, buttons.labels, rows_are_lamps ? lamps.labels : NULL});
}

static void say_cell(Document *document, const Working *working, Cell cell, int times)
{
    document_say(document, " ");
    document_name(document, cell_word(&working->puzzle.rules, cell, times).text);
}

static void say_presses(Document *document, const Working *working, const Board *presses)
{
    for (Cell cell = {0, 0}; board_has(presses, cell); board_step(presses, &cell))
        if (board_get(presses, cell) != 0)
            say_cell(document, working, cell,
                     rules_turns(&working->puzzle.rules, board_get(presses, cell)));
    if (board_is_empty(presses))
        document_say(document, " no press");
}

static void write_equations(Document *document, const Working *working)
{
    char title[RULES_TITLE_SIZE];
    Rules as_given = working->puzzle.rules;
    if (working->goal_was_open)
        as_given.goal = GOAL_SAME;
    rules_title(&as_given, title);
    document_say(document, "The working for ");
    document_name(document, title);
    document_end_paragraph(document);

    document_heading(document, "The equations");
    document_say(document,
                 "We solve $A x = b$ modulo %d, where $x$ says how often each button is pressed. "
                 "$A$ has a row for each lamp and a column for each button, and holds what one "
                 "press adds. $b$ is what the presses must add to each lamp.",
                 working->reduction.start.modulus);
    if (working->goal_was_open)
        document_say(document,
                     " All the lamps must end in one state, and %s: this is for state %d.",
                     working->solvable ? "we take the nearest" : "none can be reached",
                     working->puzzle.rules.first_state + working->puzzle.rules.goal);
    document_end_paragraph(document);
    write_table(document, working, &working->reduction.start, true);
}

/* ---- The operations ---- */

/* Says all the additions of that multiple together. */
static void say_additions(Document *document, const RowStep *steps, size_t count, int times,
                          const char **separator)
{
    bool begun = false;
    for (const RowStep *step = steps; step < steps + count; step++) {
        if (step->kind != ROW_ADD || step->times != times)
            continue;
        if (begun)
            document_say(document, ",");
        else if (times == 1)
            document_say(document, "%s add $R_{%d}$ to", *separator, step->other + 1);
        else
            document_say(document, "%s add $%d R_{%d}$ to", *separator, times, step->other + 1);
        document_say(document, " $R_{%d}$", step->row + 1);
        begun = true;
        *separator = ";";
    }
}

static void write_column_steps(Document *document, const Working *working, const RowStep *steps,
                               size_t count)
{
    const char *separator = ":";
    if (steps->column < working->presses.button_count) {
        document_say(document, "Column");
        say_cell(document, working, working->presses.buttons[steps->column], 1);
    } else {
        document_say(document, "Column $b$");
    }
    for (const RowStep *step = steps; step < steps + count && step->kind != ROW_ADD; step++) {
        if (step->kind == ROW_SWAP)
            document_say(document, "%s swap $R_{%d}$ and $R_{%d}$", separator, step->row + 1,
                         step->other + 1);
        else
            document_say(document, "%s multiply $R_{%d}$ by %d", separator, step->row + 1,
                         step->times);
        separator = ";";
    }
    for (int times = 1; times < working->reduction.start.modulus; times++)
        say_additions(document, steps, count, times, &separator);
    document_end_item(document);
}

static void write_operations(Document *document, const Working *working)
{
    const Reduction *reduction = &working->reduction;
    document_heading(document, "The row operations");
    document_say(document,
                 reduction->step_count == 0
                     ? "None is needed."
                     : "Column by column, one row gets a leading 1 and clears the others.");
    document_end_paragraph(document);
    for (size_t first = 0, end = 0; first < reduction->step_count; first = end) {
        while (end < reduction->step_count &&
               reduction->steps[end].column == reduction->steps[first].column)
            end++;
        write_column_steps(document, working, &reduction->steps[first], end - first);
    }
}

/* ---- What the reduced form says ---- */

static void write_reduced_form(Document *document, const Working *working)
{
    document_heading(document, "The reduced form");
    document_say(document, "$A$ has rank %d and nullity %d.", working->rank, working->free_count);
    document_end_paragraph(document);
    write_table(document, working, &working->reduction.reduced, false);
}

static void write_quiet_patterns(Document *document, const Working *working)
{
    document_heading(document, "Free buttons and quiet patterns");
    document_say(document,
                 working->free_count == 0
                     ? "Every column of $A$ has a leading 1, so no button is free."
                     : "A button is free if its column has no leading 1. Other presses can undo "
                       "it, and with them it makes a quiet pattern, which changes nothing.");
    document_end_paragraph(document);
    for (int i = 0; i < working->free_count; i++) {
        document_say(document, "$Q_{%d}$, for", i + 1);
        say_cell(document, working, working->free_buttons[i], 1);
        document_say(document, ":");
        say_presses(document, working, &working->quiet[i]);
        document_end_item(document);
    }
}

static void write_contradiction(Document *document, const Working *working)
{
    document_heading(document, "No solution");
    document_say(document,
                 "Row $R_{%d}$ says $0 = 1$, which no presses can make true. It is the sum of the "
                 "equations of these lamps:",
                 working->rank + 1);
    document_end_paragraph(document);
    say_presses(document, working, &working->witness);
    document_end_item(document);
}

/* S presses no free button, so a solution takes each pattern as often as it presses that button. */
static void write_solution(Document *document, const Working *working, const Board *solution)
{
    const size_t length = rules_count_presses(&working->puzzle.rules, solution);
    document_say(document, "%zu %s, $S$", length, plural(length, "press", "presses"));
    for (int i = 0; i < working->free_count; i++) {
        const int times = board_get(solution, working->free_buttons[i]);
        if (times == 1)
            document_say(document, " $+$~$Q_{%d}$", i + 1);
        else if (times > 1)
            document_say(document, " $+$~$%d Q_{%d}$", times, i + 1);
    }
    document_say(document, ":");
    say_presses(document, working, solution);
    document_end_item(document);
}

static void say_which_are_listed(Document *document, const Working *working)
{
    const double count = powers_value(working->solution_count);
    document_say(document, " Adding quiet patterns to it gives all ");
    if (count <= MAX_WORKED_SOLUTIONS)
        document_say(document, "%.0f solutions.", count);
    else
        document_say(document, "$%d^{%d}$ solutions.", working->base.states, working->free_count);
    if (count <= MAX_WORKED_SOLUTIONS)
        document_say(document, " The shortest comes first.");
    else if (working->listed_count > 1)
        document_say(document, " These are the %d shortest.", working->listed_count);
    else
        document_say(document, " They are too many to list, so here is the shortest.");
    if (!working->proven)
        document_say(document, " Time ran out before it was proven that none is shorter.");
}

static void write_solutions(Document *document, const Working *working)
{
    document_heading(document, working->free_count == 0 ? "The solution" : "The solutions");
    if (working->free_count == 0) {
        document_say(document, "The last column is the only solution, $S$.");
    } else {
        document_say(document, "With no free button pressed, the last column gives $S$:");
        say_presses(document, working, &working->base);
        document_say(document, ".");
        say_which_are_listed(document, working);
    }
    document_end_paragraph(document);
    for (int i = 0; i < working->listed_count; i++)
        write_solution(document, working, &working->solutions[i]);
}

void write_working(const Working *working, const Typesetter *typesetter)
{
    Document document;
    document_open(&document, typesetter);
    write_equations(&document, working);
    write_operations(&document, working);
    write_reduced_form(&document, working);
    write_quiet_patterns(&document, working);
    if (working->solvable)
        write_solutions(&document, working);
    else
        write_contradiction(&document, working);
    document_close(&document);
}
