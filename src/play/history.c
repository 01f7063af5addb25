#include "play/history.h"

#include "base/memory.h"
#include "base/string.h"

#include <stdlib.h>
#include <string.h>

static void forget_from(History *history, size_t first)
{
    while (history->count > first)
        free(history->steps[--history->count].text);
}

void history_free(History *history)
{
    forget_from(history, 0);
    free(history->steps);
    *history = (History){0};
}

/* Spoils the position if the step is not legal. */
static bool apply(Position *position, const char *text, bool *begins)
{
    static const Game *const games[] = {&lights_game, &stones_game};
    char copy[STEP_SIZE], *arguments = copy;
    if (strlen(text) >= sizeof copy)
        return false;
    put_text(copy, sizeof copy, "%s", text);

    const char *verb = cut_word(&arguments);
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        *begins = strcmp(verb, games[i]->name) == 0;
        if (!*begins)
            continue;
        *position = (Position){.game = games[i]};
        return games[i]->begin(position, arguments);
    }
    return position->game && position->game->play(position, verb, arguments);
}

bool history_add(History *history, const char *text)
{
    Position next = history->now;
    bool begins = false;
    if (!apply(&next, text, &begins))
        return false;

    forget_from(history, history->done);
    history->steps = reserve(history->steps, &history->capacity, history->count + 1, sizeof(Step));
    history->steps[history->count++] =
        (Step){copy_string(text), begins, false, next.game->computer_to_move(&next)};
    history->done = history->count;
    history->now = next;
    return true;
}

Step *history_round(const History *history)
{
    Step *step = &history->steps[history->done - 1];
    while (!step->begins)
        step--;
    return step;
}

void history_go_to(History *history, size_t done)
{
    bool begins = false;
    history->done = done;
    for (const Step *step = history_round(history); step < history->steps + done; step++)
        apply(&history->now, step->text, &begins);
}

size_t history_undo_point(const History *history)
{
    for (size_t point = history->done - 1; point > 0; point--)
        if (!history->steps[point - 1].computer_to_move)
            return point;
    return history->done;
}

size_t history_redo_point(const History *history)
{
    size_t point = MIN(history->done + 1, history->count);
    while (point < history->count && history->steps[point - 1].computer_to_move)
        point++;
    return point;
}
