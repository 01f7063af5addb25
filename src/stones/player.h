/* The computer as an opponent. */
#ifndef STONES_PLAYER_H
#define STONES_PLAYER_H

#include "base/random.h"
#include "stones/search.h"

typedef enum { STRENGTH_EASY, STRENGTH_MEDIUM, STRENGTH_PERFECT } Strength;

/* The position must have a stone. */
Stones player_move(Search *search, Stones position, Strength strength, Random *random);

#endif
