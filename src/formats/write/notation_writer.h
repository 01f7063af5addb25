/* Boards as we write them: with two states x for a set cell and . for a clear one, else digits. */
#ifndef FORMATS_WRITE_NOTATION_WRITER_H
#define FORMATS_WRITE_NOTATION_WRITER_H

#include "rules/puzzle.h"

#include <stdio.h>

enum { RULES_LINE_SIZE = RULES_TEXT_SIZE + 8 };
enum { MAX_NAMED_CELLS = 1000 }; /* past that, a grid's names are of no use to a reader */
enum { RULES_TITLE_SIZE = 2 * RULES_TEXT_SIZE };

/* For a batch, where printf would take as long as solving does. */
void write_count(FILE *out, uint64_t count);

void write_row(FILE *out, const Board *board, int y);

/* `between` parts the rows: '\n', or '/' to keep the board on one line. Nothing follows the last.
 */
void write_board(FILE *out, const Board *board, char between);

/* As the user counts states. A figure is drawn in its rows, and a list or graph takes one line. */
void write_lights(FILE *out, const Rules *rules, const Board *lights, char between);

/* A new board of the digits that stand for those states. Among 1 to 10, a 0 stands for 10. */
Board board_as_numbered(const Rules *rules, const Board *lights);

/* "rules: Zebra torus", or "" where the grid alone would say as much. */
void rules_line(const Rules *rules, char line[RULES_LINE_SIZE]);

/* For a heading: "Wazir 5x5 states 3, 2 holes, wired, goal same". */
void rules_title(const Rules *rules, char title[RULES_TITLE_SIZE]);

/* The word for a goal that is no board: "off", "on", "same" or a digit. */
const char *goal_word(const Rules *rules);

/* The lines for names, edges, holes, the goal and wires, where there are any, each led by `prefix`.
 */
void write_cell_rules(FILE *out, const Rules *rules, const char *prefix);
void write_holes(FILE *out, const Rules *rules, const char *prefix);

/* All of it, so that it reads back as the same puzzle. */
void write_puzzle(FILE *out, const Puzzle *puzzle);

/* The same as a string, which the caller frees. */
char *puzzle_text(const Puzzle *puzzle);

/* A cell's name, with a number other than 1 behind it: "c3", "c3*2" or "c3*-1". */
typedef struct {
    char text[CELL_NAME_SIZE + 8];
} CellWord;

CellWord cell_word(const Rules *rules, Cell cell, int times);

/* A shape's go as they were listed, and a grid's up each column in turn. */
Cell cell_in_order_of_names(const Rules *rules, size_t index);

/* The words of the cells that are not 0, in lines that fit a terminal. */
void write_presses(FILE *out, const Rules *rules, const Board *presses);
void write_cell_names(FILE *out, const Rules *rules, const Board *cells);

/* Presses or weights, as whole lines: in rows, if the puzzle has any, and by name. */
void write_marks(FILE *out, const Rules *rules, const Board *marks, bool are_presses);

/* Within a line, with a blank before each word: a grid's rows, or else names. */
void write_marks_in_line(FILE *out, const Rules *rules, const Board *marks, bool are_presses);

#endif
