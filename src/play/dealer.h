/* The boards that the window deals. None needs a long search, so none is dealt in the background.
 */
#ifndef PLAY_DEALER_H
#define PLAY_DEALER_H

#include "play/game.h"

/* An easy or a medium board is a few presses from solved, and a hard one is any solvable board. */
Puzzle deal_random(const Rules *rules, Difficulty difficulty, Random *random);

/* The board of a level, a day, a challenge or an exercise: the same for everyone. */
Puzzle deal_origin(Origin origin);

/* Whether a board of that origin could have these rules. */
bool deal_fits(Origin origin, const Rules *rules);

#endif
