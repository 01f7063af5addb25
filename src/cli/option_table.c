#include "cli/option_table.h"

#include "base/string.h"

#include <string.h>

enum {
    PLAY = 1 << COMMAND_PLAY,
    SOLVE = 1 << COMMAND_SOLVE,
    EXPLAIN = 1 << COMMAND_EXPLAIN,
    NEW = 1 << COMMAND_NEW,
    CENSUS = 1 << COMMAND_CENSUS,
    STONES = 1 << COMMAND_STONES,
    CHECK = 1 << COMMAND_CHECK,
    RACE = 1 << COMMAND_RACE,
    EVERY = (1 << COMMAND_COUNT) - 1,
    VARIANT = PLAY | SOLVE | EXPLAIN | NEW | CENSUS | CHECK | RACE,
};

static const struct {
    const char *name, *operands, *summary;
    bool takes_file;
} commands[COMMAND_COUNT] = {
    {"", "[FILE]", "play, in a window", true},
    {"solve", "[FILE]", "the shortest solution of FILE, or of standard input", true},
    {"new", "[FILE]", "print a solvable board, of some rules or of FILE's", true},
    {"census", "[FILE]", "the mathematics of some rules, or of FILE's", true},
    {"explain", "[FILE]", "the elimination that solves it, step by step", true},
    {"stones", "[FILE]", "who wins the stones in FILE, or the full --side", true},
    {"solvers", "", "list the solvers, built in and dropped in", false},
    {"check", "[NAME...]", "test solvers, on all rules or on a FILE's", true},
    {"race", "[NAME...]", "time solvers on the same boards, or on a FILE", true},
};

typedef struct {
    const char *name, *value;
    unsigned commands;
    const char *summary;
} OptionRow;

static const OptionRow rows[OPTIONS_IN_ALL] = {
    [OPTION_SIZE] = {"--size", "N|WxH", VARIANT, "the size of the board (5)"},
    [OPTION_PIECE] = {"--piece", "NAME|BETZA", VARIANT,
                      "what a press reaches: Wazir, Knight, Zebra, FD, ..."},
    [OPTION_STATES] = {"--states", "K|1-K", VARIANT,
                       "2 to 10 states, numbered from 0 or from 1 (2)"},
    [OPTION_HOLES] = {"--holes", "CELLS", VARIANT, "cells without a lamp, such as \"b2 c3\""},
    [OPTION_GOAL] = {"--goal", "GOAL", VARIANT,
                     "off, on, same, a digit, or rows parted by / (off)"},
    [OPTION_GAME] = {"--game", "NAME", VARIANT, "2000, mini, deluxe, merlin, cube or alien"},
    [OPTION_SHAPE] = {"--shape", "SHAPE", VARIANT, "row, ring, hexagon, triangle or graph"},
    [OPTION_ALL_ON] = {"--all-on", "", PLAY | SOLVE | EXPLAIN | NEW | RACE,
                       "the board with every light on"},
    [OPTION_QUINTO] = {"--quinto", "", VARIANT, "light every cell: the same as --goal on"},
    [OPTION_LIT] = {"--lit", "CHAR", PLAY | SOLVE | EXPLAIN | CHECK | RACE,
                    "the symbol of a lit cell, where that is unclear"},
    [OPTION_PAR] = {"--par", "N", PLAY | NEW, "a board that takes exactly N presses"},
    [OPTION_SEED] = {"--seed", "N", PLAY | NEW | CHECK | RACE,
                     "the same seed gives the same boards"},
    [OPTION_SOLVER] = {"--solver", "NAME|FILE", PLAY | SOLVE,
                       "one that 'xlightoff solvers' lists, or a solve_NAME.c"},
    [OPTION_TIMEOUT] = {"--timeout", "SECONDS",
                        PLAY | SOLVE | EXPLAIN | NEW | STONES | CHECK | RACE,
                        "how long to search; 0 for no limit"},
    [OPTION_FORMAT] = {"--format", "FORMAT", EVERY & ~PLAY,
                       "text, json; boards: pbm, svg; explain: latex"},
    [OPTION_ANY] = {"--any", "", SOLVE | RACE, "any solution will do"},
    [OPTION_CLOSEST] = {"--closest", "", SOLVE, "without a solution, leave the fewest lamps wrong"},
    [OPTION_BATCH] = {"--batch", "", SOLVE | CENSUS, "a board a line in, an answer a line out"},
    [OPTION_EACH] = {"--each", "", SOLVE, "every board of a file in, an answer a line out"},
    [OPTION_NULLITY] = {"--nullity", "", CENSUS, "only that; --size may be 1-300 or 1-40x1-40"},
    [OPTION_MATRIX] = {"--matrix", "", CENSUS, "only the matrix of presses"},
    [OPTION_STONES] = {"--stones", "", PLAY, "open Solomon's Stones"},
    [OPTION_SIDE] = {"--side", "N", PLAY | STONES, "the side of the triangle of stones (7)"},
    [OPTION_ALL] = {"--all", "", SOLVE | STONES, "every solution, or every winning move"},
    [OPTION_COUNT] = {"--count", "", STONES, "count losing positions and arrangements"},
    [OPTION_BOARDS] = {"--boards", "N", RACE, "how many boards to race on (100)"},
    [OPTION_IN_PROCESS] = {"--in-process", "", SOLVE | CHECK,
                           "run the solver unprotected, for a debugger"},
    [OPTION_DISPLAY] = {"-display", "NAME", PLAY, "the X server"},
    [OPTION_GEOMETRY] = {"-geometry", "WxH+X+Y", PLAY, "the size and place of the window"},
    [OPTION_NAME] = {"-name", "NAME", PLAY, "the name under which X resources are found"},
    [OPTION_XRM] = {"-xrm", "'NAME: VALUE'", PLAY, "set an X resource; may be repeated"},
    [OPTION_HELP] = {"--help", "", EVERY, "this text"},
    [OPTION_VERSION] = {"--version", "", EVERY, "the version"},
};

/* The rules' own table has the words for their switches. */
static OptionRow row_of(Option option)
{
    if (option < OPTION_SWITCH || option >= OPTION_SWITCH + SWITCH_COUNT)
        return rows[option];
    const SwitchRow *row = &switch_rows[option - OPTION_SWITCH];
    return (OptionRow){row->flag, "", VARIANT, row->summary};
}

bool option_applies(Option option, CommandName command)
{
    return row_of(option).commands >> command & 1;
}

Option option_named(const char *word, size_t length, CommandName command)
{
    for (Option option = 0; option < OPTIONS_IN_ALL; option++) {
        const char *name = row_of(option).name;
        const bool is_so_named = strlen(name) == length && strncmp(word, name, length) == 0;
        if (is_so_named && option_applies(option, command))
            return option;
    }
    return OPTIONS_IN_ALL;
}

const char *option_name(Option option)
{
    return row_of(option).name;
}

const char *option_value_name(Option option)
{
    return row_of(option).value;
}

bool command_takes_file(CommandName command)
{
    return commands[command].takes_file;
}

const char *command_name(CommandName command)
{
    return commands[command].name;
}

CommandName command_named(const char *word)
{
    for (CommandName command = COMMAND_SOLVE; command < COMMAND_COUNT; command++)
        if (strcmp(word, commands[command].name) == 0)
            return command;
    return COMMAND_PLAY;
}

void list_commands(char *text, size_t size)
{
    text[0] = '\0';
    for (int i = COMMAND_SOLVE; i < COMMAND_COUNT; i++)
        append_text(text, size, "%s%s", *text ? ", " : "", commands[i].name);
}

void write_help(FILE *out, CommandName command)
{
    char left[48];
    fputs("Usage:\n", out);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        put_text(left, sizeof left, "%s%s%s", commands[i].name, i == COMMAND_PLAY ? "" : " ",
                 commands[i].operands);
        if (command == COMMAND_PLAY || i == (int)command)
            fprintf(out, "  xlightoff %-15s %s\n", left, commands[i].summary);
    }
    fputs("\nOptions:\n", out);
    for (Option i = 0; i < OPTIONS_IN_ALL; i++) {
        put_text(left, sizeof left, "%s %s", row_of(i).name, row_of(i).value);
        if (command == COMMAND_PLAY || option_applies(i, command))
            fprintf(out, "  %-25s %s\n", left, row_of(i).summary);
    }
    fputs("\nExit status: 0 done; 1 no solution, or a failed check; 2 bad usage or input;\n"
          "3 a solver, the display or the output failed.\n",
          out);
    if (command == COMMAND_PLAY)
        fputs("'xlightoff COMMAND --help' lists the options of one command.\n", out);
}
