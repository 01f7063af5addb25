/* The commands and their options. These tables feed the parser, --help and completion. */
#ifndef CLI_OPTION_TABLE_H
#define CLI_OPTION_TABLE_H

#include "rules/switches.h"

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

/* COMMAND_PLAY for any word that is no command's name. */
CommandName command_named(const char *word);
const char *command_name(CommandName command);
bool command_takes_file(CommandName command);

/* "solve, new, ...". */
void list_commands(char *text, size_t size);

/* By the first `length` characters. OPTIONS_IN_ALL if the command has none of that name. */
Option option_named(const char *word, size_t length, CommandName command);
const char *option_name(Option option);
bool option_applies(Option option, CommandName command);

/* What --help calls its value, or "" if it takes none. */
const char *option_value_name(Option option);

void write_help(FILE *out, CommandName command);

#endif
