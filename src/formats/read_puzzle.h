/* The one reader of boards, for files, batches and the clipboard. On success the caller frees the
 * puzzle. The note may be NULL. */
#ifndef FORMATS_READ_PUZZLE_H
#define FORMATS_READ_PUZZLE_H

#include "formats/loose/table.h"
#include "formats/stated_rules.h"

/* Reads the whole source, as text or PBM. */
bool read_puzzle(Source *source, const Expectation *expected, Puzzle *puzzle, Note *note,
                 Error *error);
bool read_puzzle_text(const void *bytes, size_t size, const Expectation *expected, Puzzle *puzzle,
                      Note *note, Error *error);

/* Reads a board a line. A new one is all zero. */
typedef struct {
    Table table;
    Settings standing;  /* from lines without a board, for the boards below */
    uint32_t lit, dark; /* likewise from a legend: characters, or 0 */
    long last_board;    /* its line */
    bool ended;
} LineReader;

typedef enum { HOLDS_NOTHING, HOLDS_BOARD, HOLDS_ERROR } LineContent;

LineContent read_puzzle_line(LineReader *reader, Source *source, const Expectation *given,
                             Puzzle *puzzle, Note *note, Error *error);
void line_reader_free(LineReader *reader);

#endif
