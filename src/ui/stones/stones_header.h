/* The words above the stones. */
#ifndef UI_STONES_STONES_HEADER_H
#define UI_STONES_STONES_HEADER_H

#include "ui/pages/game_view.h"

void stones_header(const App *app, Header *header);

/* What the finished search found, or 0. */
static inline Stones found_move(const SessionView *view)
{
    Move move = 0;
    return analysis_moves(&view->current, &move) ? move : 0;
}

/* A hint gives away only the first stone of it. */
static inline Stones advised_stones(const SessionView *view)
{
    const Stones move = found_move(view);
    return move && view->advice == ADVICE_HINT ? (Stones)1 << word_lowest(move) : move;
}

#endif
