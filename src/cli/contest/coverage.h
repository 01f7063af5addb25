/* Whether a solver has shown what it can do. To be without fault is not enough, since one that
 * never answers has none. */
#ifndef CLI_CONTEST_COVERAGE_H
#define CLI_CONTEST_COVERAGE_H

#include "cli/contest/score.h"

/* A board may be of several kinds. Those from KIND_HOLES on need a claim. */
typedef enum {
    KIND_ANY,
    KIND_CLASSIC,
    KIND_HOLES,
    KIND_WIRES,
    KIND_STATES,
    KIND_STEPS,
    KIND_BOTH_WAYS,
    KIND_COUNT
} Kind;

typedef struct {
    const char *key;    /* for scripts */
    const char *boards; /* for a sentence */
    const char *claim_name;
    unsigned claim; /* or 0 */
} KindRow;

extern const KindRow kind_rows[KIND_COUNT];

enum { ENOUGH_SOLVED = 10 };

/* Of real boards: those that are not solved already, and not shown to have no solution. */
typedef struct {
    size_t solved, unsolved, declined;
} Tally;

/* Starts out with only its first three members. */
typedef struct {
    unsigned claims;
    bool narrowed; /* the user has chosen the rules, which the solver may not be meant for */
    bool one_size;
    struct {
        Tally large, small;
    } kinds[KIND_COUNT];
} Coverage;

typedef enum {
    SHOWING_NO_BOARDS, /* the check has none of this kind */
    SHOWING_NOT_CLAIMED,
    SHOWING_DECLINED, /* all of them, as it may */
    SHOWING_ENOUGH,
    SHOWING_TOO_FEW,
} Showing;

void coverage_add(Coverage *coverage, const Puzzle *puzzle, Mark mark);

/* What the solver is judged by: the boards of 3x3 and up, or if it declines all those, the rest. */
Tally coverage_tally(const Coverage *coverage, Kind kind);

Showing coverage_showing(const Coverage *coverage, Kind kind);
bool coverage_is_enough(const Coverage *coverage);

#endif
