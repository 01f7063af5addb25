/* From boards to checked answers: the solver's run, and then, in a fresh process that the solver
 * has never touched, the engine's opinion on whatever we cannot check by replaying. */
#ifndef HOST_TRIAL_H
#define HOST_TRIAL_H

#include "host/answer.h"

typedef struct Trial Trial;

/* The puzzles stay the caller's, and are needed until trial_free. */
Trial *trial_start(const Terms *terms, const Puzzle *puzzles, size_t count);

/* Cancels it if it still runs. Accepts NULL. */
void trial_free(Trial *trial);

/* Attends to it without waiting. Returns true once the answers are in. */
bool trial_step(Trial *trial);

/* trial_step is next due when this descriptor is readable, or at this time. */
int trial_descriptor(const Trial *trial);
double trial_wake_time(const Trial *trial);

/* Waits until the answers are in, or a signal or the moment comes. Returns as trial_step does. */
bool trial_wait(Trial *trial, double moment);

/* Whether the solver is still at work, and has a solution in hand. */
bool trial_has_offer(const Trial *trial);

/* Asks for the best answers so far. */
void trial_stop(Trial *trial);

/* "gauss is searching... 40%, best so far 561". */
void trial_describe_progress(const Trial *trial, char *text, size_t size);

/* There are fewer answers than boards only if the terms stop early. */
size_t trial_answer_count(const Trial *trial);
const Answer *trial_answer(const Trial *trial, size_t index);

#endif
