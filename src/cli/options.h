/* The command line, parsed. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/option_table.h"
#include "formats/read_puzzle.h"
#include "host/run.h"

typedef enum {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_PBM,
    FORMAT_SVG,
    FORMAT_LATEX,
    FORMAT_COUNT
} Format;

/* From these up to the size of the rules. */
typedef struct {
    int width, height;
    bool squares; /* and no other rectangles */
} SizeRange;

typedef struct {
    const char *program; /* as it was called */
    CommandName command;
    const char *values[OPTIONS_IN_ALL]; /* as typed; "" for a flag; NULL if not given */
    char **operands;
    size_t operand_count;
    const char **solver_names; /* or paths, given to check or race; they are no operands */
    size_t solver_count;
    const char **resources; /* every -xrm, in order */
    size_t resource_count, resource_capacity;

    Expectation board;
    /* As given, on the classic size if no other. Where a board may yet be read and bring its own
     * size, they hold only if options_fit. */
    Rules rules;
    Error misfit;    /* why the holes or the goal do not fit those rules, or "" */
    SizeRange sizes; /* for --nullity; zero unless --size is a range */
    Solver solver;   /* the default if none was given */
    Format format;
    double timeout;
    uint64_t par, seed, boards;
    int side; /* 0 if not given */
} Options;

/* Moves the operands to the front of argv. The options need freeing even if it fails. */
bool options_parse(int argc, char **argv, Options *options, Error *error);
void options_free(Options *options);

static inline bool option_given(const Options *options, Option option)
{
    return options->values[option] != NULL;
}

/* Whether there are many boards, and a line for each answer. */
static inline bool options_answer_in_lines(const Options *options)
{
    return option_given(options, OPTION_BATCH) || option_given(options, OPTION_EACH);
}

static inline double options_timeout(const Options *options, double usual)
{
    return option_given(options, OPTION_TIMEOUT) ? options->timeout : usual;
}

/* Whether any option says something of a board of lights or of its rules. */
bool options_describe_board(const Options *options);

/* For a command that wants only rules: whether they come from the input, as a graph's must. */
bool options_take_rules_from_input(const Options *options);

/* These complain when they return false. */
bool options_fit(const Options *options);
bool options_format_suits(const Options *options, const Rules *rules);

/* How solve runs its solver. */
RunSettings options_run_settings(const Options *options);

/* ---- Single values, in option_values.c ---- */

/* Options are to be taken in the order of their enum. */
bool parse_option_value(Option option, const char *text, Options *options, Error *error);

/* As solver_find, and warns if the user may have meant a file of their own. */
bool parse_solver(const char *text, Solver *solver, Error *error);

/* NULL where it is not on offer. */
const char *format_name(const Options *options, Format format);

#endif
