#include "play/history.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void history_free(History *history)
{
    for (size_t i = 0; i < history->count; i++)
        round_free(&history->rounds[i]);
    free(history->rounds);
    *history = (History){0};
}

Round *history_append(History *history)
{
    history->rounds =
        reserve(history->rounds, &history->capacity, history->count + 1, sizeof(Round));
    history->rounds[history->count] = (Round){0};
    return &history->rounds[history->count++];
}

static Round take_out(History *history, size_t index)
{
    const Round round = history->rounds[index];
    history->count--;
    memmove(&history->rounds[index], &history->rounds[index + 1],
            (history->count - index) * sizeof(Round));
    return round;
}

static void drop_oldest(History *history)
{
    for (; history->current > EARLIER_ROUNDS; history->current--) {
        Round oldest = take_out(history, 0);
        round_free(&oldest);
    }
}

static Round *visit(History *history, size_t index)
{
    Round *round = &history->rounds[index];
    history->current = index;
    round->seen = history->latest = stamp_after(history->latest);
    round->state_written = false;
    return round;
}

void history_resume(History *history, size_t index)
{
    const Round round = take_out(history, index);
    *history_append(history) = round;
    Round *last = visit(history, history->count - 1);
    last->played = last->seen;
}

void history_date_after(History *history, Stamp earlier)
{
    const Round *round = history_round(history);
    if (round->seen > earlier)
        return;
    history->latest = MAX(history->latest, earlier);
    if (round->played == round->seen)
        history_resume(history, history->current);
    else
        visit(history, history->current);
}

void history_begin(History *history, Position position)
{
    /* Undo must lead back to the round that is on show, even if that is not the last. */
    if (history->current + 1 < history->count)
        history_resume(history, history->current);
    round_set_up(history_append(history), position);
    history_resume(history, history->count - 1);
    history_round(history)->began = history->latest;
    drop_oldest(history);
}

bool history_can_undo(const History *history)
{
    const Round *round = history_round(history);
    return history->current > 0 || round_undo_point(round) != round->done;
}

bool history_can_redo(const History *history)
{
    const Round *round = history_round(history);
    return history->current + 1 < history->count || round->done < round->count;
}

const Round *history_earlier(const History *history)
{
    return history->current > 0 ? &history->rounds[history->current - 1] : NULL;
}

void history_go_earlier(History *history)
{
    visit(history, history->current > 0 ? history->current - 1 : 0);
}

/* An edit is undone and redone in the editor, and any other step in play. */
static bool is_edit(const Round *round, size_t step)
{
    return round->steps[step].kind == STEP_SET_UP;
}

void history_undo(History *history)
{
    Round *round = history_round(history);
    const size_t point = round_undo_point(round);
    if (point == round->done) { /* nothing is left to undo here, so go to the round before */
        history_go_earlier(history);
        return;
    }
    visit(history, history->current);

    /* Just after the editor's Play, undo reopens the editor and keeps the last edit. */
    const bool undoes_play = !round->editing && is_edit(round, point);
    if (!undoes_play)
        round_go_to(round, point);
    round->editing = is_edit(round, point);
}

void history_redo(History *history)
{
    Round *round = history_round(history);
    const bool onwards = round->done == round->count && history->current + 1 < history->count;
    round = visit(history, onwards ? history->current + 1 : history->current);
    const Position *position = round_position(round);

    /* Reaching the next round is a step in itself, unless the computer is to move there. */
    const bool has_arrived = onwards && !position->game->computer_to_move(position);
    if (round->done == round->count || has_arrived)
        return;
    round->editing = is_edit(round, round->done);
    round_go_to(round, round_redo_point(round));
}

static bool supersedes(const Round *round, const Round *other)
{
    return round->seen >= other->seen && round_extends(round, other);
}

/* Makes one round of two copies, and frees the second. */
static Round absorb(Round kept, Round dropped)
{
    kept.helped |= dropped.helped;
    kept.played = MAX(kept.played, dropped.played);
    round_free(&dropped);
    return kept;
}

static void merge_round(History *history, Round round)
{
    for (size_t i = history->count; i-- > 0;) {
        if (supersedes(&history->rounds[i], &round))
            round = absorb(take_out(history, i), round);
        else if (supersedes(&round, &history->rounds[i]))
            round = absorb(round, take_out(history, i));
    }
    Round *place = history_append(history);
    for (; place > history->rounds && place[-1].played > round.played; place--)
        place[0] = place[-1];
    *place = round;
    history->latest = MAX(history->latest, MAX(round.played, round.seen));
}

void history_merge(History *history, History *other)
{
    for (size_t i = 0; i < other->count; i++)
        merge_round(history, other->rounds[i]);
    other->count = 0;
    history_free(other);

    history->current = 0;
    for (size_t i = 1; i < history->count; i++)
        if (history->rounds[i].seen >= history_round(history)->seen)
            history->current = i;
    drop_oldest(history);
}
