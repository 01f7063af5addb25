/* A checked answer on standard output, for one board or within a batch. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "cli/options.h"
#include "host/answer.h"
#include "study/closest.h"
#include "study/solutions.h"

/* Under the goal same: the state, as the user numbers them, in which these leave every lamp. */
int state_reached(const Puzzle *puzzle, const Board *presses);

/* In the format that the options ask for. */
void write_answer(const Options *options, const Puzzle *puzzle, const Answer *answer);

void write_answer_json(const Options *options, const Puzzle *puzzle, const Answer *answer);

/* For solve --all. The answer must be a solution. */
void write_solutions(const Options *options, const Puzzle *puzzle, const Answer *answer,
                     Solutions *solutions);

/* For solve --closest. The answer must be that there is no solution. */
void write_closest(const Options *options, const Puzzle *puzzle, const Answer *answer,
                   const Closest *closest);

#endif
