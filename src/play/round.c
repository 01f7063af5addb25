#include "play/round.h"

#include "base/memory.h"
#include "base/string.h"

#include <stdlib.h>
#include <string.h>

static const char RESTART[] = "restart", PENCILLED[] = " pencilled";

static void forget_from(Round *round, size_t first)
{
    while (round->count > first)
        position_free(&round->steps[--round->count].position);
    round->steps_written = MIN(round->steps_written, first);
}

void round_free(Round *round)
{
    forget_from(round, 0);
    free(round->steps);
    board_free(&round->pencil);
    board_free(&round->rubbed_out);
    *round = (Round){0};
}

static void take_step(Round *round, StepKind kind, Move move, Position position)
{
    const size_t start = kind == STEP_SET_UP ? round->done : round->steps[round->done - 1].start;
    forget_from(round, round->done);
    round->steps = reserve(round->steps, &round->capacity, round->count + 1, sizeof(Step));
    round->steps[round->count++] = (Step){kind, move, start, position};
    round_go_to(round, round->count);
}

void round_set_up(Round *round, Position position)
{
    take_step(round, STEP_SET_UP, 0, position);
}

bool round_move(Round *round, Move move)
{
    const Position *now = round_position(round);
    if (!now->game->is_legal(now, move))
        return false;
    Position next = position_clone(now);
    next.game->play(&next, move);
    take_step(round, STEP_MOVE, move, next);
    return true;
}

void round_restart(Round *round)
{
    take_step(round, STEP_RESTART, 0, position_clone(round_start(round)));
}

void round_go_to(Round *round, size_t done)
{
    round->done = done;
    round->state_written = false;
}

void round_note_help(Round *round)
{
    if (!round->helped)
        round->state_written = false;
    round->helped = true;
}

static bool computer_to_move(const Round *round, size_t done)
{
    const Position *position = &round->steps[done - 1].position;
    return position->game->computer_to_move(position);
}

size_t round_undo_point(const Round *round)
{
    for (size_t point = round->done - 1; point > 0; point--)
        if (!computer_to_move(round, point))
            return point;
    return round->done;
}

size_t round_redo_point(const Round *round)
{
    size_t point = MIN(round->done + 1, round->count);
    while (point < round->count && computer_to_move(round, point))
        point++;
    return point;
}

static bool step_equal(const Step *a, const Step *b)
{
    if (a->kind != b->kind || a->move != b->move)
        return false;
    return a->kind != STEP_SET_UP || position_equal(&a->position, &b->position);
}

bool round_extends(const Round *round, const Round *other)
{
    if (round->began != other->began || round->count < other->count)
        return false;
    for (size_t i = 0; i < other->count; i++)
        if (!step_equal(&round->steps[i], &other->steps[i]))
            return false;
    return true;
}

void round_write_step(const Round *round, size_t index, FILE *out)
{
    const Step *step = &round->steps[index];
    const Game *game = step->position.game;
    char name[MOVE_TEXT_SIZE];
    if (step->kind == STEP_SET_UP) {
        fprintf(out, "%s ", game->name);
        game->write(&step->position, out);
    } else if (step->kind == STEP_MOVE) {
        game->name_move(&step->position, step->move, name);
        fprintf(out, "%s %s%s", game->verb, name, step->was_pencilled ? PENCILLED : "");
    } else {
        fputs(RESTART, out);
    }
}

static bool parse_move(Round *round, char *text)
{
    char *last_word = strrchr(text, ' ');
    const bool was_pencilled = last_word && strcmp(last_word, PENCILLED) == 0;
    if (was_pencilled)
        *last_word = '\0';

    const Position *now = round_position(round);
    Move move = 0;
    if (!now->game->parse_move(now, text, &move) || !round_move(round, move))
        return false;
    round->steps[round->done - 1].was_pencilled = was_pencilled;
    return true;
}

bool round_parse_step(Round *round, char *text)
{
    static const Game *const games[GAME_COUNT] = {&lights_game, &stones_game};
    const char *verb = cut_word(&text);
    for (size_t i = 0; i < GAME_COUNT; i++) {
        Position position;
        if (strcmp(verb, games[i]->name) != 0 || !games[i]->parse(text, &position))
            continue;
        round_set_up(round, position);
        return true;
    }
    if (round->done == 0)
        return false;
    if (strcmp(verb, RESTART) == 0 && !*text) {
        round_restart(round);
        return true;
    }

    return strcmp(verb, round_position(round)->game->verb) == 0 && parse_move(round, text);
}
