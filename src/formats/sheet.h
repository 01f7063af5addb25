/* What every reader makes of a text: rows of symbols, and all that is said about them. Lights Out
 * and Solomon's Stones then each give it a meaning. */
#ifndef FORMATS_SHEET_H
#define FORMATS_SHEET_H

#include "formats/assumptions.h"
#include "formats/settings.h"
#include "formats/text.h"
#include "gf2/grid.h"

enum { MAX_ROWS = 1 << 22, MAX_MEANINGS = 4 };

#define SECOND_BOARD "a second board starts here; give one at a time, or use solve --each"

/* What is known before the text is read. */
typedef struct {
    bool triangle; /* of Stones: rows differ in length, and the symbols are fixed */
    bool one_line; /* of a batch: semicolons part our own lines */
    bool several;  /* there may be more than one board */
    int states;
    bool states_given; /* by a flag, which overrides what would be assumed */
    uint32_t lit;      /* a character, or 0 */
    int width;         /* or 0 */
} Dialect;

/* What stands between a row and the one before: any of these. */
typedef enum {
    PARTED_BY_TEXT = 1,  /* a title, a comment or a setting */
    PARTED_BY_RULE = 2,  /* a line that is drawn across */
    PARTED_BY_GAP = 4,   /* a blank line */
    PARTED_FOR_GOOD = 8, /* it can only belong to another board */
} Parting;

/* Stands among a row's cells for nothing between two separators, until that is settled. */
enum { EMPTY_FIELD = 1 };
#define EMPTY_FIELDS "\1"

typedef struct {
    Slice cells;    /* a symbol for each, and a digit for a word such as "on" */
    const char *at; /* in the text */
    unsigned parting;
    bool is_name; /* `cells` is the name of a lit cell, or empty for a list of none */
    bool in_list; /* it stood in brackets */
    bool has_bars;
} Row;

/* The rows of one board. */
typedef struct {
    const Row *rows;
    size_t count;
} Block;

/* A size such as "5 3", which could be either way round, or "5x3", which is ordered. */
typedef struct {
    int first, second; /* the same, if one number was given */
    bool ordered, single;
    Place place; /* line 0 if there is none */
} StatedSize;

static inline bool size_is_stated(const StatedSize *size)
{
    return size->place.line > 0;
}

/* What "0 = on, 1 = off" says. */
typedef struct {
    struct {
        uint32_t symbol;
        bool is_lit;
    } meanings[MAX_MEANINGS];
    size_t count;
    Place place;
} Legend;

/* A new one is all zero. It can be used again, for the next line of a batch. */
typedef struct {
    Text text;
    Dialect dialect;
    int states; /* the most that the dialect or any setting gives */
    Settings settings;
    StatedSize size;
    Legend legend;
    bool is_one_row; /* labels show that a single row is not to be folded */
    Assumptions assumptions;

    Grid lights; /* PBM and Flip bring these instead of rows; otherwise their words are NULL */
    Place lights_place;

    Row *rows;
    size_t row_count, row_capacity;
    Row open;    /* the row that is being added */
    char *spare; /* for cells that do not stand side by side in the text */
    size_t spare_used, spare_capacity;
} Sheet;

/* Forgets all but the text and the assumptions. */
void sheet_begin(Sheet *sheet, const Dialect *dialect);
void sheet_free(Sheet *sheet);

/* ---- For the readers ---- */

void sheet_add_cell(Sheet *sheet, char symbol, const char *at);

/* One cell, a name, or several cells, which are a row of their own. `quoted` words may have
 * escapes, and separators between their cells and rows. Returns whether it was one cell. */
bool sheet_add_word(Sheet *sheet, Slice word, bool quoted, bool in_list);

void sheet_add_series(Sheet *sheet, Slice series);

/* A list of lit cells that is empty, as in "lit": []. */
void sheet_add_no_names(Sheet *sheet, const char *at);

/* Both end the open row, if it has cells. */
void sheet_add_row(Sheet *sheet, Row row);
void sheet_end_row(Sheet *sheet);

/* Notes what stands before the next row. */
void sheet_part(Sheet *sheet, Parting parting);

/* Removes the rows that have no cells left. */
void sheet_drop_empty_rows(Sheet *sheet);

/* Returns the setting, for the caller to complete. */
Setting *sheet_add_setting(Sheet *sheet, SettingKey key, Slice value);
void sheet_assume_states(Sheet *sheet, int states, Slice reason);

/* Quotes a part of the text among the assumptions. */
void sheet_assume(Sheet *sheet, AssumptionKind kind, Slice part);

/* ---- For those who give it a meaning ---- */

static inline Block sheet_block(const Sheet *sheet)
{
    return (Block){sheet->rows, sheet->row_count};
}

/* Whether the cells stand side by side in the text. */
static inline bool row_is_word(const Row *row)
{
    return row->cells.from == row->at;
}

/* Whether all rows are of one length, and none is a name. */
bool rows_are_even(const Sheet *sheet);

/* Refuses a block that is empty, has two boards, or mixes names with a grid. */
bool check_one_block(Sheet *sheet, Block block, Error *error);

Place cell_place(Sheet *sheet, const Row *row, const char *cell);

/* Refuses a character that stands where a cell should, and says how to write one. */
bool sheet_fail_on_symbol(const Sheet *sheet, char symbol, Place place, Error *error);

/* "5", "5 5", "5,5" or "5x5". It leaves the place alone. */
bool parse_stated_size(Slice text, StatedSize *size);

#endif
