/* The solvers: those that the build found in solvers/, and the files that the user has dropped in.
 * Nothing here compiles or loads one. */
#ifndef HOST_SOLVERS_H
#define HOST_SOLVERS_H

#include "base/error.h"
#include "base/folders.h"

#include <xlightoff.h>

enum { SOLVER_NAME_SIZE = 256 };

/* A plain value, with nothing to free. */
typedef struct {
    char name[SOLVER_NAME_SIZE];
    const xlo_solver *entry; /* NULL if it is dropped in */
    long source_size;        /* in bytes; 0 for one that only calls the engine */
    const char *path;        /* as the user named it; NULL if it was found by its name */
    uint64_t stamp;          /* changes with a dropped-in file */
} Solver;

typedef struct {
    Solver *solvers; /* the built-in ones and then the user's, each in order of name */
    size_t count;
    Error *strays; /* for each other C file in the user's folder, why it is left out */
    size_t stray_count;
} SolverList;

/* Written by the build, in order of name, and ended by one without a name. */
extern const Solver built_solvers[];

/* The engine itself, for par, hints and second opinions. It is in no list. */
extern const Solver engine_solver;

/* Whether its function is the engine's own. One that only calls the engine is not. */
bool solver_is_engine(const Solver *solver);

/* The best of ours that is present, or else the engine. */
const Solver *solver_default(void);

/* By its name, or by the path of its file, which is then needed for as long as the solver. A
 * failure leaves *solver alone. */
bool solver_find(const char *name_or_path, Solver *solver, Error *error);

/* The same solver, though its file may have changed. */
bool solver_is_version_of(const Solver *a, const Solver *b);

/* The same solver, and the same version of its file. */
bool solver_equal(const Solver *a, const Solver *b);

/* Looks at a dropped-in solver's file again. Returns whether it has changed. */
bool solver_refresh(Solver *solver);

/* Whether a file in the user's folder is left out because this solver has its name. */
bool solver_hides_file(const Solver *solver, Error *warning);

/* The file of a dropped-in solver. */
void solver_source(const Solver *solver, char path[PATH_SIZE]);

/* Where the user's solvers go. False if the environment gives no place. */
bool solver_folder(char folder[PATH_SIZE]);

bool is_c_file(const char *path);

/* Where a file of this name would go in the user's folder, unless it could be no solver there. */
bool solver_place_for(const char *file, char path[PATH_SIZE], Error *error);

SolverList solver_list(void);
void solver_list_free(SolverList *list);

/* Changes with the .h files in the user's folder, which any solver there may include. */
uint64_t solver_headers_stamp(void);

#endif
