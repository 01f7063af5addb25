/* The file that a command line names, and its board or position. These report their own errors. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/options.h"
#include "formats/read_stones.h"

typedef struct {
    Source source;
    const char *name; /* for messages */
    int descriptor;
} Input;

/* The operand, or standard input if there is none or it is "-". */
bool input_open(const Options *options, Input *input);
void input_close(Input *input);

/* Whether no file is named and nothing is piped in. */
bool input_is_absent(const Options *options, Input *input);

/* For a command that has not read standard input: says so, if some waits there. It takes none. */
void input_warn_if_ignored(const char *advice);

/* On standard error, if there are any. The line is 0 where they concern the whole input. */
void input_tell_assumptions(const Input *input, long line, const Assumptions *assumptions);

/* For a batch. The line is told if it is not 0 and the error has no place of its own. */
void input_complain_of_line(const Input *input, long line, const Error *error);

ExitStatus input_puzzle(const Options *options, Input *input, Puzzle *puzzle);

/* A puzzle of which only the rules matter: the input's, or else a dark one with the flags' rules.
 */
ExitStatus input_rules(const Options *options, Puzzle *puzzle);

ExitStatus input_position(Input *input, int *side, Stones *position, Rectangle *rectangle);

#endif
