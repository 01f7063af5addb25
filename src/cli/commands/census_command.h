/* The parts of the census command. */
#ifndef CLI_COMMANDS_CENSUS_COMMAND_H
#define CLI_COMMANDS_CENSUS_COMMAND_H

#include "cli/options.h"
#include "formats/write/puzzle_json.h"
#include "study/census.h"
#include "study/solutions.h"

typedef struct {
    const Rules *rules;
    Engine *engine;
    Board pattern; /* the last one asked for */

    /* People are shown every quiet pattern if there are few, and else the first basic ones. */
    Solutions *all_quiet;
    int shown_count;

    bool detailed; /* the board is small enough for these three */
    Board alone;
    bool counted;
    Distribution distribution;

    Error not_sought;         /* why the rest is missing, or "" */
    size_t at_least, at_most; /* presses that some board takes, and that any board may */
    Puzzle hardest;           /* that board; zeroed where it is large and simply takes them all */
} Census;

/* The board lasts until the next call. */
const Board *census_shown_pattern(Census *census, int index);

void census_write_text(Census *census);
void census_write_json(Census *census);
void census_write_pbm(Census *census);
void census_write_svg(Census *census);

/* The members nullity and rank, or else solutions. */
void census_json_nullity(Json *json, SpanSize quiet, const Rules *rules);

/* A line of --nullity. It begins with the graph6, or with the size if that is empty. */
void census_write_nullity(Slice graph6, const Rules *rules, Format format);
void census_write_dimensions(Slice label, Dimensions dimensions);

/* What census becomes with --batch, --nullity and --matrix. */
ExitStatus census_batch(const Options *options);
ExitStatus census_nullities(const Options *options, const Rules *largest);
ExitStatus census_matrix(const Options *options, const Rules *rules);

#endif
