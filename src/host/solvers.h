/* The solvers that the build found in solvers/. */
#ifndef HOST_SOLVERS_H
#define HOST_SOLVERS_H

#include "base/error.h"

#include <xlightoff.h>

typedef struct {
    const char *name;
    const xlo_solver *entry;
    long source_size; /* in bytes; 0 for one that only calls the engine */
} Solver;

/* Written by the build, in order of name, and ended by one without a name. */
extern const Solver built_solvers[];

/* The engine itself, for par, hints and second opinions. It is in no list. */
extern const Solver engine_solver;

/* Whether its function is the engine's own. One that only calls the engine is not. */
bool solver_is_engine(const Solver *solver);

size_t solver_count(void);

/* Of a column that holds any solver's name. */
int solver_name_width(void);

/* Its description and author, as one printable line. */
void solver_describe(const Solver *solver, char *text, size_t size);

/* The best of ours that is present, or else the engine. */
const Solver *solver_default(void);

/* NULL, with an error that lists the names, if there is no such solver. */
const Solver *solver_find(const char *name, Error *error);

#endif
