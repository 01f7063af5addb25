/* Every solution of a puzzle, shortest first. */
#ifndef STUDY_SOLUTIONS_H
#define STUDY_SOLUTIONS_H

#include "engine/engine.h"
#include "rules/puzzle.h"

enum { MAX_SOLUTIONS = 1 << 16 };

typedef struct Solutions Solutions;

/* NULL if there are too many. An unsolvable puzzle has a list of none. */
Solutions *solutions_find(Engine *engine, const Puzzle *puzzle, Error *error);

/* Accepts NULL. */
void solutions_free(Solutions *solutions);

size_t solutions_count(const Solutions *solutions);

/* The board lasts until the next call. */
const Board *solutions_get(Solutions *solutions, size_t index);

/* Moves this solution ahead of the others of its length. */
void solutions_prefer(Solutions *solutions, const Board *presses);

#endif
