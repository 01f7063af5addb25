/* Why a win took more moves than par. There are two reasons only: presses that cancelled each
 * other, and presses that fewer would have replaced, the two sets making a quiet pattern. */
#ifndef PLAY_TEACH_REVIEW_H
#define PLAY_TEACH_REVIEW_H

#include "play/round.h"

/* The moves were par, plus `cancelled`, plus `replaced` less `replacing`. */
typedef struct {
    size_t cancelled, replaced, replacing;
    Board repeats; /* how many cancelled at each cell; 1 stands for more than a digit can say */
    Board yours, better, quiet; /* as presses: the replaced, the replacing, and their difference */
} Review;

/* Of a round that is won, given a shortest solution of its start. */
Review review_new(const Round *round, const Board *shortest);
void review_free(Review *review);

#endif
