/* From boards to checked answers: compiling the solver if it is dropped in, its run, and then, in a
 * fresh process that it has never touched, the engine's opinion on what we cannot replay:
 * "shortest", or a bare "no solution". That is skipped only if the function that we ran is the
 * engine's own, so nothing that a solver writes can make its claim a proof. */
#ifndef HOST_QUERY_H
#define HOST_QUERY_H

#include "host/answer.h"
#include "host/dropin/loader.h"

typedef struct Query Query;

/* The solver is copied. The puzzles stay the caller's, and are needed until query_free. With none,
 * it only gets the solver ready. */
Query *query_start(const RunSettings *settings, const Puzzle *puzzles, size_t count);

/* Cancels it if it still runs. Accepts NULL. */
void query_free(Query *query);

/* Attends to it without waiting. Returns true once the answers are in. */
bool query_step(Query *query);

/* query_step is next due when this descriptor is readable, or at this time. Each step may change
 * both. */
int query_descriptor(const Query *query);
double query_wake_time(const Query *query);

/* Waits until the answers are in, or a signal or the moment comes. Returns as query_step does. */
bool query_wait(Query *query, double moment);

/* Whether the solver is still at work, and has a solution in hand. */
bool query_has_offer(const Query *query);

/* Until the answers are in: the solver's best offer for the first board, replayed, if that is
 * better than at the last call; else NULL. It is lent until a better one is returned. */
const Answer *query_best_offer(Query *query);

/* Asks for the best answers so far. */
void query_stop(Query *query);

/* "gauss is searching... 40%, best so far 561". */
void query_describe_progress(const Query *query, char *text, size_t size);

/* Once the answers are in: what the solver says of itself, or why it could not run. */
const About *query_about(const Query *query);

/* There are fewer answers than boards only if the settings stop early, or after query_stop. */
size_t query_answer_count(const Query *query);
const Answer *query_answer(const Query *query, size_t index);

#endif
