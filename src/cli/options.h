/* The command line, parsed. One table of options also feeds --help, errors and completion. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "formats/read_puzzle.h"
#include "host/run.h"

#include <stdio.h>

typedef enum {
    COMMAND_PLAY,
    COMMAND_SOLVE,
    COMMAND_NEW,
    COMMAND_CENSUS,
    COMMAND_EXPLAIN,
    COMMAND_STONES,
    COMMAND_SOLVERS,
    COMMAND_CHECK,
    COMMAND_RACE,
    COMMAND_COUNT
} CommandName;

typedef enum {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_PBM,
    FORMAT_SVG,
    FORMAT_LATEX,
    FORMAT_COUNT
} Format;

typedef enum {
    OPTION_SIZE,
    OPTION_PIECE,
    OPTION_STATES,
    OPTION_HOLES,
    OPTION_GOAL,
    OPTION_GAME,
    OPTION_SHAPE,
    OPTION_SWITCH, /* one for each, from here on */
    OPTION_ALL_ON = OPTION_SWITCH + SWITCH_COUNT,
    OPTION_QUINTO,
    OPTION_PAR,
    OPTION_LIT,
    OPTION_SEED,
    OPTION_SOLVER,
    OPTION_TIMEOUT,
    OPTION_FORMAT,
    OPTION_ANY,
    OPTION_CLOSEST,
    OPTION_BATCH,
    OPTION_EACH,
    OPTION_NULLITY,
    OPTION_MATRIX,
    OPTION_STONES,
    OPTION_SIDE,
    OPTION_ALL,
    OPTION_COUNT,
    OPTION_BOARDS,
    OPTION_IN_PROCESS,
    OPTION_DISPLAY,
    OPTION_GEOMETRY,
    OPTION_NAME,
    OPTION_XRM,
    OPTION_HELP,
    OPTION_VERSION,
    OPTIONS_IN_ALL
} Option;

/* The options up to this one describe a board of lights. */
enum { LAST_BOARD_OPTION = OPTION_PAR };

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
    Rules rules;     /* see options_rules */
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

/* As solver_find, and warns if the user may have meant a file of their own. */
bool parse_solver(const char *text, Solver *solver, Error *error);

/* The rules as given, on the classic size if no other. They are only lent. Where a board may yet be
 * read and bring its own size, they hold only if options_fit. */
Rules options_rules(const Options *options);

/* For a command that wants only rules: whether they come from the input, as a graph's must. */
bool options_take_rules_from_input(const Options *options);

/* These complain when they return false. */
bool options_fit(const Options *options);
bool options_format_suits(const Options *options, const Rules *rules);

/* How solve runs its solver. */
RunSettings options_run_settings(const Options *options);

void options_write_help(FILE *out, CommandName command);

/* COMMAND_PLAY for any word that is no command's name. */
CommandName command_named(const char *word);
const char *command_name(CommandName command);

/* Each is NULL where it is not on offer. */
const char *option_name(Option option, CommandName command);
const char *format_name(const Options *options, Format format);

bool option_takes_value(Option option);

/* "solve, new, ...". */
void list_commands(char *text, size_t size);

#endif
