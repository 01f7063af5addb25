/* What a text holds, before any game has said what it means: rows of symbols, names of cells and
 * settings. Boards and Stones positions are both read through it. */
#ifndef TEXT_SKETCH_H
#define TEXT_SKETCH_H

#include "gf2/bits.h"
#include "text/source.h"
#include "text/token.h"

enum { MAX_BRACKET_DEPTH = 8, MAX_SKETCH_SETTINGS = 8 };

typedef struct {
    size_t length;
    Place place;
    bool after_gap; /* a blank line parts it from the row before */
} SketchRow;

typedef struct {
    char text[12];
    Place place;
} SketchName;

typedef struct {
    char key[8];
    char value[64];
    Place place; /* of the value */
} SketchSetting;

typedef struct {
    int first, second; /* the same, if one number was given */
    bool ordered;      /* written WxH; "5 3" could be either way round */
    Place place;       /* line 0 if there is none */
} SketchSize;

typedef struct {
    char kind; /* '[' a list, '(' a call, '{' an object */
    size_t rows_before, cells_before;
    Place place;
} Bracket;

/* A line that was passed over as prose. */
typedef struct {
    Place place; /* of its first stray symbol; line 0 if there is no such line */
    char stray;
    size_t length;      /* without punctuation */
    size_t longest_run; /* of its words that are all cell symbols */
    uint32_t symbols;   /* a bit for each cell symbol in it, by its low five bits */
} Prose;

/* How far the reading has come. Nothing here concerns the games. */
typedef struct {
    Bracket brackets[MAX_BRACKET_DEPTH];
    int depth;
    int skip_from;     /* the depth of a bracket that holds something else than cells, or 0 */
    char key[16];      /* the key whose value comes next */
    char list_key[16]; /* the key of the last bracket that had one */
    size_t row_start;  /* the cell where the open row began */
    Place row_place;
    bool spelt_rows; /* more than line ends has divided the rows */
    bool gap;
    bool closed; /* the board has ended, so further cells would be a second one */
    bool after_comment;

    int indent; /* empty fields before the first row's cells */
    int data_lines;
    SketchSize maybe_size; /* a first line like "10 10", which is cells unless the next differs */
    size_t idle;           /* characters that gave no cell */
    Place with_names;      /* the first prose that names a cell */
    bool only_rulers;      /* all the data so far is lines like "-----", which may be decoration */
    bool text_after_ruler;
    bool cells_by_key;  /* under one such as "grid", which outranks any other list */
    Prose above, below; /* the nearest to the cells */
} SketchProgress;

typedef struct {
    Alphabet alphabet;
    const char *advice; /* on how to write cells */
    int max_side;

    Word *cells; /* row after row, without padding: 0 for the first symbol met, 1 for the other */
    SketchRow *rows;
    SketchName *names;
    size_t cell_capacity, row_capacity, name_capacity;
    size_t cell_count, row_count, name_count;

    char symbols[2]; /* 0 where there was none */
    Place symbol_places[2];
    SketchSetting settings[MAX_SKETCH_SETTINGS];
    size_t setting_count;
    SketchSize size;
    Place blank;      /* of an empty field or a wide space, which might be meant as a dark cell */
    Place trailing;   /* of an empty field at the end of a row */
    bool underlined;  /* the first row might be a line under the title */
    Place empty_list; /* of cells, as in "lit": [] */
    SketchProgress progress;
} Sketch;

Sketch sketch_new(Alphabet alphabet, const char *advice, int max_side);
void sketch_free(Sketch *sketch);

/* Empties it for another text, keeping its memory. */
void sketch_reset(Sketch *sketch);

/* Reads the line that the source holds. */
bool sketch_add_line(Sketch *sketch, const Source *source, Error *error);

/* Ends the text. */
bool sketch_finish(Sketch *sketch, Error *error);

/* Reads all remaining lines and ends the text. */
bool sketch_read(Sketch *sketch, Source *source, Error *error);

/* Whether the text had nothing but blanks and comments. */
bool sketch_is_blank(const Sketch *sketch);

/* Reports an empty sketch, with the likeliest cause. `wanted` is "board" or "position". */
bool sketch_check_content(const Sketch *sketch, const char *wanted, Error *error);

#endif
