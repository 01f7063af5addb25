#include "formats/write/json_writer.h"
#include "formats/write/notation_writer.h"
#include "formats/write/working_writer.h"

static void json_names(Json *json, const char *key, const Rules *rules, const Cell *cells,
                       int count)
{
    json_open_line(json, key, '[');
    for (int i = 0; i < count; i++)
        json_string(json, NULL, cell_word(rules, cells[i], 1).text);
    json_close(json, ']');
}

static void json_matrix(Json *json, const char *key, const Matrix *matrix)
{
    json_open(json, key, '[');
    for (int y = 0; y < matrix->rows; y++) {
        char row[MAX_WORKED + 2] = "";
        for (int x = 0; x < matrix->columns; x++)
            row[x] = (char)('0' + matrix_row(matrix, y)[x]);
        json_string(json, NULL, row);
    }
    json_close(json, ']');
}

static void json_step(Json *json, RowStep step)
{
    static const char *const kinds[] = {
        [ROW_SWAP] = "swap", [ROW_SCALE] = "scale", [ROW_ADD] = "add"};
    json_open_line(json, NULL, '[');
    json_string(json, NULL, kinds[step.kind]);
    json_integer(json, NULL, step.row);
    if (step.kind != ROW_SCALE)
        json_integer(json, NULL, step.other);
    if (step.kind != ROW_SWAP)
        json_integer(json, NULL, step.times);
    json_close(json, ']');
}

/* One string, with the board's digit for each of the cells. */
static void json_digits(Json *json, const char *key, const Board *board, const Cell *cells,
                        int count)
{
    char digits[MAX_WORKED + 1] = "";
    for (int i = 0; i < count; i++)
        digits[i] = (char)('0' + board_get(board, cells[i]));
    json_string(json, key, digits);
}

static void json_press_list(Json *json, const char *key, const PressMatrix *presses,
                            const Board *boards, int count)
{
    json_open(json, key, '[');
    for (int i = 0; i < count; i++)
        json_digits(json, NULL, &boards[i], presses->buttons, presses->button_count);
    json_close(json, ']');
}

void write_working_json(const Working *working)
{
    const Rules *rules = &working->puzzle.rules;
    const PressMatrix *presses = &working->presses;
    const Reduction *reduction = &working->reduction;
    Json json = json_begin(false);
    json_integer(&json, "states", rules_states(rules));
    json_names(&json, "lamps", rules, presses->lamps, presses->lamp_count);
    json_names(&json, "buttons", rules, presses->buttons, presses->button_count);
    if (working->goal_was_open)
        json_integer(&json, "target", rules->goal + rules->first_state);
    json_matrix(&json, "matrix", &reduction->start);
    json_open(&json, "steps", '[');
    for (size_t i = 0; i < reduction->step_count; i++)
        json_step(&json, reduction->steps[i]);
    json_close(&json, ']');
    json_matrix(&json, "reduced", &reduction->reduced);

    json_integer(&json, "rank", working->rank);
    json_integer(&json, "nullity", working->free_count);
    json_names(&json, "free", rules, working->free_buttons, working->free_count);
    json_press_list(&json, "quiet", presses, working->quiet, working->free_count);
    json_bool(&json, "solvable", working->solvable);
    if (working->solvable) {
        json_press_list(&json, "solutions", presses, working->solutions, working->listed_count);
        json_bool(&json, "shortest", working->proven);
    } else {
        json_digits(&json, "contradiction", &working->witness, presses->lamps, presses->lamp_count);
    }
    json_end(&json);
}
