/* A text on its way through the reader. Each character is one byte and never moves, so a pointer is
 * a place. A stage erases what it has accounted for, and the next one sees the rest. */
#ifndef FORMATS_TEXT_H
#define FORMATS_TEXT_H

#include "formats/source.h"

/* Bytes that stand for no ASCII character. */
enum {
    ERASED = 1,
    BLANK_CELL,   /* the inside of "[ ]" */
    SAME_ROW,     /* this line goes on with the row above */
    SKIPPED_LINE, /* a line of other text stood here */
    UNREADABLE = 0x7F,
    FIRST_GLYPH = 0x80, /* from here on, an index into `glyphs` */
};

enum { MAX_GLYPHS = 128, MAX_LINE_LENGTH = 4 << 20, QUOTE_SIZE = 48 };

#define BLANKS " \t\1" /* with ERASED */

/* What the user should hear about a reading that succeeded. */
typedef struct {
    char text[256];   /* one line; empty if nothing was guessed or skipped */
    bool lit_guessed; /* the other symbol might as well be the lit one */
} Note;

typedef struct {
    char *start; /* every line ends in a line feed, and the last is followed by a zero */
    size_t length, capacity;
    long first_line;
    uint32_t glyphs[MAX_GLYPHS]; /* the characters beyond ASCII that were met */
    int glyph_count;
    char symbols[256]; /* the cell that each byte stands for, or 0 */
    size_t skipped;
    char quotes[3 * QUOTE_SIZE]; /* of the first things skipped */
    const char *counted;         /* a line whose number is known, for text_place */
    long counted_lines;
} Text;

typedef enum { LINE_READ, LINE_END, LINE_FAILED } LineStatus;

/* Both replace what the text held. A new one is all zero. */
bool text_read(Text *text, Source *source, Error *error);
LineStatus text_read_line(Text *text, Source *source, Error *error);
void text_free(Text *text);

/* The byte for a character: its ASCII likeness, or else a glyph. */
char text_byte(Text *text, uint32_t code);
char text_glyph(Text *text, uint32_t code);
uint32_t text_code(const Text *text, char byte);

Place text_place(Text *text, const char *at);

/* FAIL_AT, for a character of the text. */
#define FAIL_IN(text, at, error, ...) FAIL_AT(error, text_place(text, at), __VA_ARGS__)

#define SECOND_BOARD "a second board starts here; give one at a time"

/* A part of the text as UTF-8, cut short to fit. */
void text_copy(const Text *text, const char *from, const char *to, char *copy, size_t size);

char *line_end(const char *at);

static inline char *next_line(const char *at)
{
    return line_end(at) + 1;
}

/* The first character that is not blank. */
char *first_mark(const char *at);

void erase(char *from, const char *to);

/* Erases something that was not understood, and keeps a quotation for the note. */
void text_skip(Text *text, char *from, const char *to);

/* Completes a note whose text says what was read, or empties it if there is nothing to tell. */
void text_finish_note(const Text *text, bool guessed, Note *note);

#endif
