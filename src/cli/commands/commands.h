/* The commands, a file each. They report their own errors and write to standard output. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "cli/options.h"

ExitStatus command_solve(const Options *options);
ExitStatus command_explain(const Options *options);
ExitStatus command_new(const Options *options);
ExitStatus command_census(const Options *options);
ExitStatus command_stones(const Options *options);
ExitStatus command_solvers(const Options *options);
ExitStatus command_check(const Options *options);
ExitStatus command_race(const Options *options);

/* What solve becomes with --batch. */
ExitStatus command_batch(const Options *options);

/* The puzzle that solve is given, by a file, standard input or flags alone. */
ExitStatus puzzle_to_solve(const Options *options, Puzzle *puzzle);

#endif
