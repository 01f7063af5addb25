/* A whole puzzle put to the engine: the fewest presses to any board that counts as solved. */
#ifndef STUDY_SHORTEST_SOLUTION_H
#define STUDY_SHORTEST_SOLUTION_H

#include "engine/engine.h"
#include "rules/puzzle.h"

typedef struct {
    bool solvable;
    bool proven; /* that no solution is shorter */
    int target;  /* that it reaches, or 0 */
} Shortest;

/* Sets `presses` to the shortest solution that it finds before the watch expires, if there is any.
 */
Shortest shortest_solution(Engine *engine, const Puzzle *puzzle, const Watch *watch,
                           Board *presses);

#endif
