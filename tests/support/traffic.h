/* What passes between the game and the server, as logged by xtrace standing between them. */
#ifndef TESTS_SUPPORT_TRAFFIC_H
#define TESTS_SUPPORT_TRAFFIC_H

#include "support/screen.h"

typedef struct {
    long bytes;   /* to the server */
    long replies; /* from it: each one is a round trip */
} Traffic;

/* Plays the all-on board three times by the same 15 presses. The first two send the tiles.
 * Returns the most that any one move of the last took, animation included. */
Traffic traffic_of_a_move(Driver *driver);

/* Whether the game is asleep with no time set to wake. */
bool sleeps_for_good(pid_t process);

#endif
