/* census --matrix: the A of A x = b, with a row for each lamp and a column for each button. */
#include "base/memory.h"
#include "cli/commands/census_command.h"
#include "formats/exact/pbm.h"
#include "formats/write/notation_writer.h"
#include "rules/reach.h"

#include <stdlib.h>

enum { MAX_MATRIX_CELLS = 1 << 15 }; /* 128 MB */

/* For each cell, how many before it pass the test; and after the last, how many in all. */
static int *number_cells(const Rules *rules, CellTest *test)
{
    int *numbers = allocate(rules_cells(rules) + 1, sizeof *numbers);
    for (size_t i = 0; i < rules_cells(rules); i++)
        numbers[i + 1] = numbers[i] + test(rules, cell_at(rules, i));
    return numbers;
}

/* Unless there are steps, its entries are 0 and 1, whatever the states. */
static Board make_matrix(const Rules *rules)
{
    const size_t cells = rules_cells(rules);
    int *rows = number_cells(rules, rules_is_lamp), *columns = number_cells(rules, rules_is_button);
    Board matrix =
        board_new(columns[cells], rows[cells], rules_have_steps(rules) ? rules_states(rules) : 2);
    Reach reach = reach_new(rules);
    for (size_t i = 0; i < cells; i++)
        for (Walk walk = reach_walk(&reach, cell_at(rules, i)); walk_next(&walk);)
            board_set(&matrix, (Cell){columns[i], rows[cell_number(rules, walk.lamp)]}, walk.step);
    reach_free(&reach);
    free(rows);
    free(columns);
    return matrix;
}

static void write_names(Json *json, const char *key, const Rules *rules, CellTest *test)
{
    json_open(json, key, '[');
    for (size_t i = 0; i < rules_cells(rules); i++) {
        char name[CELL_NAME_SIZE];
        cell_name(rules, cell_at(rules, i), name);
        if (test(rules, cell_at(rules, i)))
            json_string(json, NULL, name);
    }
    json_close(json, ']');
}

ExitStatus census_matrix(const Options *options, const Rules *rules)
{
    if (rules_cells(rules) > MAX_MATRIX_CELLS) {
        complain("--matrix: %dx%d is past the limit of %d cells", rules->width, rules->height,
                 MAX_MATRIX_CELLS);
        return STATUS_BAD_INPUT;
    }
    if (options->format == FORMAT_PBM && rules_have_steps(rules)) {
        complain("--matrix: PBM has only 0 and 1, and these rules have steps; choose text or json");
        return STATUS_BAD_INPUT;
    }
    Board matrix = make_matrix(rules);
    const bool empty = grid_words(&matrix.bits) == 0;
    if (empty) {
        complain("--matrix: these rules have no lamp, or no button");
    } else if (options->format == FORMAT_JSON) {
        Json json = json_begin(false);
        json_rules(&json, rules);
        write_names(&json, "lamps", rules, rules_is_lamp);
        write_names(&json, "buttons", rules, rules_is_button);
        json_grid(&json, "matrix", &matrix);
        json_end(&json);
    } else if (options->format == FORMAT_PBM) {
        pbm_write(stdout, &matrix.bits, "a row for each lamp, a column for each button");
    } else {
        write_board(stdout, &matrix, '\n');
        putchar('\n');
    }
    board_free(&matrix);
    return empty ? STATUS_BAD_INPUT : STATUS_DONE;
}
