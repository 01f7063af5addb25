/* The random boards that New deals, in three ranges of par that do not overlap. */
#ifndef PLAY_DIFFICULTY_H
#define PLAY_DIFFICULTY_H

#include "play/game.h"

/* The ranges are shares of the usual par of a random board under those rules. They hold wherever
 * that can be proven in a moment. Elsewhere the shortest solution that is known stands in. */
Puzzle deal_random(const Rules *rules, Difficulty difficulty, Random *random);

#endif
