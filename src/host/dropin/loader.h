/* Gets a solver ready to run. For a dropped-in one, a child compiles it unless the cache has it,
 * and another tries loading it and reads what it says of itself. The solver's calls reach us
 * through the dynamic linker: the program exports the public header's names and no others. It also
 * carries that header's text, so no path is built in. */
#ifndef HOST_DROPIN_LOADER_H
#define HOST_DROPIN_LOADER_H

#include "host/solvers.h"
#include "host/task.h"

/* The description and author are the solver's own words, and may hold anything. Each may be "". */
typedef struct {
    char description[1024], author[256];
    unsigned handles;
    Error error; /* why it cannot run, worded to follow its name */
} About;

typedef struct Findings Findings;

typedef struct {
    const Solver *solver; /* the caller's */
    Task task;
    bool compiling; /* and otherwise loading */
    bool distrusts_cache;
    double deadline;
    Findings *findings; /* shared with the child */
    char workshop[PATH_SIZE];

    /* Once it is done: */
    About about;
    char library[PATH_SIZE];
} Loader;

void loader_start(Loader *loader, const Solver *solver);

/* Cancels any work. The library may go with it. */
void loader_free(Loader *loader);

/* Attends to the child without waiting. Returns true once it is done. It is next due when the
 * task's descriptor is readable, or at the deadline. */
bool loader_step(Loader *loader);

/* Ends any work as a failure. */
void loader_stop(Loader *loader);

/* Loads a library into this very process. NULL if it cannot. */
const xlo_solver *load_library(const char *library, Error *error);

void about_read(const xlo_solver *entry, About *about);

/* The description and author, or else the error, as one printable line. */
void about_describe(const About *about, char *text, size_t size);

#endif
