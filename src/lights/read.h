/* The one reader of boards, for files, batches and the clipboard. */
#ifndef LIGHTS_READ_H
#define LIGHTS_READ_H

#include "lights/puzzle.h"
#include "text/sketch.h"

/* What the user has said about the board apart from its text. */
typedef struct {
    Rules rules; /* the width is 0 unless a size was given */
    bool piece_given, states_given;
    const char *holes, *goal; /* the texts of --holes and --goal, or NULL */
    char lit;                 /* the symbol of a lit cell, or 0 */
    bool for_window;
} Expectation;

#define NO_EXPECTATION ((Expectation){.rules = {.piece = WAZIR}})

/* Reads the whole source, as text or PBM. On success the caller frees the puzzle's lights. */
bool read_puzzle(Source *source, const Expectation *expected, Puzzle *puzzle, Error *error);

/* For a caller that feeds lines itself. */
Sketch board_sketch_new(const Expectation *expected);
bool puzzle_from_sketch(const Sketch *sketch, const Expectation *expected, Puzzle *puzzle,
                        Error *error);

/* Adds what a text says of its rules to those expected, refusing any contradiction. */
bool apply_setting(const SketchSetting *setting, Expectation *expected, Error *error);

/* Settles the size, if it agrees with any known one and is within the limits. */
bool apply_size(int width, int height, Place place, Expectation *expected, Error *error);

#endif
