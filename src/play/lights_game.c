/* The steps of Lights Out:
 *     lights LEVEL GRID RULES    press CELL    restart    edit CELL    clear    fill */
#include "play/game.h"

#include "base/string.h"
#include "lights/generator.h"
#include "lights/levels.h"
#include "lights/reach.h"
#include "lights/write.h"

#include <string.h>

WindowBoard board_from(const Puzzle *puzzle)
{
    WindowBoard board = {.rules = puzzle->rules};
    Grid grid = board_grid(&board);
    grid_copy(&grid, &puzzle->lights.bits);
    return board;
}

bool window_board_equal(const WindowBoard *a, const WindowBoard *b)
{
    return rules_equal(&a->rules, &b->rules) && memcmp(a->rows, b->rows, sizeof a->rows) == 0;
}

bool board_is_solved(const WindowBoard *board)
{
    const Grid grid = board_grid(board);
    return grid_count(&grid) == (rules_are_quinto(&board->rules) ? rules_cells(&board->rules) : 0);
}

void board_press(WindowBoard *board, Cell cell)
{
    Reach reach = reach_new(&board->rules);
    Grid grid = board_grid(board);
    reach_press(&reach, cell, 1, &(Board){grid, 2});
    reach_free(&reach);
}

void lights_first_step(const WindowBoard *board, int level, char step[STEP_SIZE])
{
    char rules[RULES_TEXT_SIZE];
    put_text(step, STEP_SIZE, "%s %d ", lights_game.name, level);
    char *next = step + strlen(step);
    for (int y = 0; y < board->rules.height; y++) {
        for (int x = 0; x < board->rules.width; x++)
            *next++ = ".x"[board->rows[y] >> x & 1];
        *next++ = '/';
    }
    next[-1] = '\0';
    rules_describe(&board->rules, rules);
    append_text(step, STEP_SIZE, " %s", rules);
}

static bool parse_rows(const char *text, WindowBoard *board)
{
    for (int y = 0; y < board->rules.height; y++) {
        if (strspn(text, "x.") != (size_t)board->rules.width)
            return false;
        for (int x = 0; x < board->rules.width; x++)
            board->rows[y] |= (Word)(*text++ == 'x') << x;
        if (*text++ != (y + 1 < board->rules.height ? '/' : '\0'))
            return false;
    }
    return true;
}

static bool begin(Position *position, char *arguments)
{
    WindowBoard board = {0};
    Error unused;
    uint64_t level = 0;
    if (!parse_number(cut_word(&arguments), LEVEL_COUNT, &level))
        return false;
    const char *rows = cut_word(&arguments);
    if (!rules_parse(arguments, &board.rules, &unused) || board.rules.width == 0 ||
        !rules_are_regular(&board.rules) || !rules_check_size(&board.rules, true, &unused) ||
        !parse_rows(rows, &board))
        return false;
    position->lights = (LightsState){board, board, (int)level};
    return level == 0 || piece_index(board.rules.piece) >= 0;
}

static bool is_over(const Position *position)
{
    return position->moves > 0 && board_is_solved(&position->lights.now);
}

static bool play(Position *position, const char *verb, const char *argument)
{
    LightsState *state = &position->lights;
    Grid grid = board_grid(&state->now);
    Cell cell;
    const bool at_cell = cell_parse(&state->now.rules, argument, &cell);
    if (strcmp(verb, "press") == 0 && at_cell && !is_over(position)) {
        board_press(&state->now, cell);
        position->moves++;
        return true;
    }
    position->moves = 0;
    if (strcmp(verb, "restart") == 0 && !*argument) {
        state->now = state->start;
        return true;
    }

    if (strcmp(verb, "edit") == 0 && at_cell)
        grid_flip(&grid, cell.x, cell.y);
    else if ((strcmp(verb, "clear") == 0 || strcmp(verb, "fill") == 0) && !*argument)
        grid_clear(&grid);
    else
        return false;
    if (strcmp(verb, "fill") == 0)
        grid_invert(&grid);
    state->start = state->now;
    state->level = 0;
    return true;
}

static bool computer_to_move(const Position *position UNUSED)
{
    return false;
}

static void title(const Position *position, char *text, size_t size)
{
    char rules[RULES_TEXT_SIZE];
    rules_describe(&position->lights.now.rules, rules);
    put_text(text, size, "%s, %d %s%s", rules, position->moves,
             plural((size_t)position->moves, "move", "moves"), is_over(position) ? ", solved" : "");
}

static void write_lights(const Position *position, FILE *out)
{
    write_puzzle(out,
                 &(Puzzle){position->lights.now.rules, {board_grid(&position->lights.now), 2}});
}

const Game lights_game = {"lights", begin, play, is_over, computer_to_move, title, write_lights};
