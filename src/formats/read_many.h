/* Reads one board after another: a line each for --batch, or all those of one text for --each.
 * Settings and a legend that stand apart from any board hold for the boards below them. */
#ifndef FORMATS_READ_MANY_H
#define FORMATS_READ_MANY_H

#include "formats/stated_rules.h"

/* A new one is all zero. */
typedef struct {
    Sheet sheet; /* its assumptions pile up until the caller clears them */
    Standing standing;
    Legend legend;
    long line; /* where the last board began */
    bool ended;

    /* For --each: how far it has come. */
    bool has_text;
    size_t next_row, next_cell, next_line_setting, next_member;
} BoardReader;

typedef enum { HOLDS_NOTHING, HOLDS_BOARD, HOLDS_ERROR } Content;

/* After HOLDS_BOARD, the caller frees the puzzle. */
Content read_next_line(BoardReader *reader, Source *source, const Expectation *given,
                       Puzzle *puzzle, Error *error);
Content read_next_board(BoardReader *reader, Source *source, const Expectation *given,
                        Puzzle *puzzle, Error *error);

/* read_next_line in two steps, for a caller that may make do with the sheet's text. The first says
 * HOLDS_BOARD of any line. */
Content take_next_line(BoardReader *reader, Source *source, Error *error);
Content read_taken_line(BoardReader *reader, const Expectation *given, Puzzle *puzzle,
                        Error *error);

void board_reader_free(BoardReader *reader);

#endif
