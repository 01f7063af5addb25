/* All the solvers, for the pages that list and race them, kept in step with the user's folder,
 * which it looks at twice a second. They run one at a time, so that their times compare. */
#ifndef PLAY_BACKGROUND_ROSTER_H
#define PLAY_BACKGROUND_ROSTER_H

#include "host/query.h"

/* A closed roster does no work, and never wakes the program. */
typedef enum { ROSTER_CLOSED, ROSTER_LISTING, ROSTER_RACING } RosterMode;

/* What is known of a solver, for as long as its file stays the same. */
typedef struct {
    Solver solver;
    bool described, raced;
    About about;
    Answer answer;                 /* without its grid */
    char remark[EXPLANATION_SIZE]; /* its fault, its lateness or why it has no answer; else "" */
} RosterEntry;

/* Starts out zeroed, and must not be moved. */
typedef struct {
    RosterMode mode;
    Solver given;           /* by its path on the command line, if it has one */
    char folder[PATH_SIZE]; /* the user's, or "" if the environment gives none */
    SolverList list;        /* for the files that it leaves out */
    uint64_t headers_stamp;
    double look_at;

    RosterEntry *entries;        /* the user's come first */
    const RosterEntry **ranking; /* the same, with the best of the race first */
    size_t count;

    Puzzle board; /* of the race */
    double timeout;
    size_t fewest; /* presses that anyone has found, or SIZE_MAX */
    bool proven;   /* that none can do with fewer */

    Query *query; /* NULL unless a solver is at work */
    Solver at_work;
} Roster;

/* Each ends any race. The board stays the caller's. */
void roster_list(Roster *roster);
void roster_race(Roster *roster, const Puzzle *board, double timeout);
void roster_close(Roster *roster);

/* Whether that is the solver at work. */
bool roster_is_busy_with(const Roster *roster, const RosterEntry *entry);

/* roster_step is due when the descriptor, which may be -1, is readable, or at the wake time. */
int roster_descriptor(const Roster *roster);
double roster_wake_time(const Roster *roster);
void roster_step(Roster *roster);

#endif
