/* The set boards. None needs a long search, so none is dealt in the background. */
#ifndef PLAY_DEALER_H
#define PLAY_DEALER_H

#include "play/game.h"

/* The board of a level, a day, a challenge or an exercise: the same for everyone. */
Puzzle deal_origin(Origin origin);

/* Whether a board of that origin could have these rules. */
bool deal_fits(Origin origin, const Rules *rules);

#endif
