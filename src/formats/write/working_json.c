#include "formats/write/json_writer.h"
#include "formats/write/working_writer.h"

static void json_names(Json *json, const char *key, const Rules *rules, const Cell *cells,
                       int count)
{
    json_open_line(json, key, '[');
    for (int i = 0; i < count; i++) {
        char name[CELL_NAME_SIZE];
        cell_name(rules, cells[i], name);
        json_string(json, NULL, name);
    }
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
    json_count(json, NULL, (uint64_t)step.row);
    if (step.kind != ROW_SCALE)
        json_count(json, NULL, (uint64_t)step.other);
    if (step.kind != ROW_SWAP)
        json_count(json, NULL, (uint64_t)step.times);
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
    json_count(&json, "states", (uint64_t)rules_states(rules));
    json_names(&json, "lamps", rules, presses->lamps, presses->lamp_count);
    json_names(&json, "buttons", rules, presses->buttons, presses->button_count);
    if (working->goal_was_open)
        json_count(&json, "target", (uint64_t)(rules->goal + rules->first_state));
    json_matrix(&json, "matrix", &reduction->start);
    json_open(&json, "steps", '[');
    for (size_t i = 0; i < reduction->step_count; i++)
        json_step(&json, reduction->steps[i]);
    json_close(&json, ']');
    json_matrix(&json, "reduced", &reduction->reduced);

    json_count(&json, "rank", (uint64_t)working->rank);
    json_count(&json, "nullity", (uint64_t)working->free_count);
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
