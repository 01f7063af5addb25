/* What solving one board and solving a batch have in common. */
#ifndef CLI_SOLVE_H
#define CLI_SOLVE_H

#include "cli/options.h"
#include "host/answer.h"

RunSettings solve_settings(const Options *options, const Rules *rules);

void write_answer_json(const Options *options, const Rules *rules, const Answer *answer);

#endif
