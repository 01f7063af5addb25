#include "play/pencil.h"

#include "base/string.h"

/* Marks that were made before an edit was undone may be for a board of another size. */
static bool fits(const Round *round)
{
    const Puzzle *puzzle = lights_puzzle_of(round_position(round));
    const Board *marks = &round->pencil;
    return puzzle && marks->states == puzzle->lights.states &&
           marks->bits.width == puzzle->rules.width && marks->bits.height == puzzle->rules.height;
}

const Board *pencil_marks(const Round *round)
{
    return fits(round) && !board_is_empty(&round->pencil) ? &round->pencil : NULL;
}

void pencil_clear(Round *round)
{
    board_free(&round->pencil);
    board_free(&round->rubbed_out);
    round->state_written = false;
}

static void change_mark(Round *round, Cell cell, int turns)
{
    if (!fits(round)) {
        pencil_clear(round);
        round->pencil = rules_board(&round_position(round)->lights.puzzle.rules);
    }
    board_add(&round->pencil, cell, turns);
    round->state_written = false;
}

void pencil_add(Round *round, Move move)
{
    const Position *position = round_position(round);
    if (lights_puzzle_of(position) && position->game->is_legal(position, move))
        change_mark(round, move_cell(move), move_turns(move));
}

bool pencil_take(Round *round, Move move)
{
    if (!fits(round))
        return false;
    const Rules *rules = &round_position(round)->lights.puzzle.rules;
    const int planned = board_get(&round->pencil, move_cell(move));
    const bool was_planned = rules_turns_help(rules, planned, move_turns(move));
    if (was_planned)
        change_mark(round, move_cell(move), -move_turns(move));
    return was_planned;
}

static void cross_move(Round *round, const Step *step, bool undone)
{
    if (step->was_pencilled && undone)
        pencil_add(round, step->move);
    else if (step->was_pencilled)
        pencil_take(round, step->move);
}

void pencil_cross(Round *round, const Step *step, bool undone)
{
    if (step->kind == STEP_MOVE)
        cross_move(round, step, undone);
    if (step->kind != STEP_RESTART)
        return;
    for (const Step *move = step - 1; move->kind == STEP_MOVE; move--)
        cross_move(round, move, !undone);
}

bool pencil_toggle_all(Round *round)
{
    const bool had_marks = pencil_marks(round) != NULL;
    const Board shown = round->pencil;
    if (had_marks) {
        board_free(&round->rubbed_out);
        round->pencil = (Board){0};
    } else {
        round->pencil = round->rubbed_out;
    }
    round->rubbed_out = shown;
    round->state_written = false;
    return had_marks;
}

Puzzle pencil_outcome(const Round *round)
{
    const LightsState *state = &round_position(round)->lights;
    Puzzle outcome = puzzle_clone(&state->puzzle);
    if (pencil_marks(round))
        reach_apply(&state->shared->reach, &round->pencil, &outcome.lights);
    return outcome;
}

void pencil_write(const Round *round, FILE *out)
{
    const Position *position = round_position(round);
    const Board *marks = pencil_marks(round);
    for (Cell cell = {0, 0}; marks && board_has(marks, cell); board_step(marks, &cell)) {
        const bool is_button = rules_is_button(&position->lights.puzzle.rules, cell);
        for (int i = 0; is_button && i < board_get(marks, cell); i++) {
            char name[MOVE_TEXT_SIZE];
            position->game->name_move(position, cell_move(cell), name);
            fprintf(out, " %s", name);
        }
    }
}

bool pencil_parse(Round *round, char *text)
{
    const Position *position = round_position(round);
    pencil_clear(round);
    for (const char *name = cut_word(&text); *name; name = cut_word(&text)) {
        Move move = 0;
        if (!lights_puzzle_of(position) || !position->game->parse_move(position, name, &move))
            return false;
        change_mark(round, move_cell(move), move_turns(move));
    }
    return true;
}
