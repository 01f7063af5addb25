#include "study/press_matrix.h"

#include "rules/reach.h"
#include "study/powers.h"

/* Returns how many pass the test, and stops at one past the most that there is room for. */
static int list_cells(const Rules *rules, CellTest *test, Cell cells[MAX_WORKED])
{
    int count = 0;
    for (size_t i = 0; i < rules_cells(rules) && count <= MAX_WORKED; i++) {
        if (!test(rules, cell_at(rules, i)))
            continue;
        if (count < MAX_WORKED)
            cells[count] = cell_at(rules, i);
        count++;
    }
    return count;
}

static void press_each_button(const Rules *rules, PressMatrix *matrix)
{
    Reach reach = reach_new(rules);
    Board changes = rules_board(rules);
    for (int button = 0; button < matrix->button_count; button++) {
        board_clear(&changes);
        reach_press(&reach, matrix->buttons[button], 1, &changes);
        for (int lamp = 0; lamp < matrix->lamp_count; lamp++)
            matrix->adds[button][lamp] = (uint8_t)board_get(&changes, matrix->lamps[lamp]);
    }
    board_free(&changes);
    reach_free(&reach);
}

bool press_matrix_make(const Rules *rules, int max_buttons, PressMatrix *matrix, Error *error)
{
    const int states = rules_states(rules), factor = least_factor(states);
    if (factor != states)
        return FAIL(error,
                    "the working needs 2, 3, 5 or 7 states: %d is not prime, so a step of %d, "
                    "however often it is taken, never makes a step of 1",
                    states, factor);

    matrix->lamp_count = list_cells(rules, rules_is_lamp, matrix->lamps);
    matrix->button_count = list_cells(rules, rules_is_button, matrix->buttons);
    if (matrix->button_count > max_buttons)
        return FAIL(error, "the working is too long to show for more than %d buttons", max_buttons);
    if (matrix->lamp_count > MAX_WORKED)
        return FAIL(error, "the working is too long to show for more than %d lamps", MAX_WORKED);
    if (matrix->lamp_count == 0 || matrix->button_count == 0)
        return FAIL(error, "there is no working: these rules have no lamp, or no button");
    press_each_button(rules, matrix);
    return true;
}
