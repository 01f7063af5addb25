/* For a puzzle of two states: the presses that leave the fewest lamps wrong. */
#ifndef STUDY_CLOSEST_H
#define STUDY_CLOSEST_H

#include "engine/engine.h"
#include "rules/puzzle.h"

typedef struct {
    Board presses;
    Board wrong; /* the lamps that then differ from the goal */
    bool proven; /* no presses leave fewer */
} Closest;

/* Gives the best that it finds before the watch expires. Fails, with nothing to free, if the
 * witnesses are too many for so large a board. */
bool closest_find(Engine *engine, const Puzzle *puzzle, const Watch *watch, Closest *closest,
                  Error *error);

/* Accepts a zeroed one. */
void closest_free(Closest *closest);

#endif
