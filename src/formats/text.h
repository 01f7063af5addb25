/* Decoded input. Each character is one byte, so a pointer is a place, and nothing ever changes. */
#ifndef FORMATS_TEXT_H
#define FORMATS_TEXT_H

#include "base/slice.h"
#include "formats/source.h"

/* Bytes that stand for no ASCII character. */
enum {
    CURLY_QUOTE = 2, /* it quotes in a paste, but not in JSON */
    UNREADABLE = 0x7F,
    FIRST_GLYPH = 0x80, /* from here on, an index into `glyphs` */
};

enum { MAX_GLYPHS = 128, MAX_LINE_LENGTH = 4 << 20 };

#define BLANKS " \t"
#define QUOTES "\"'\2"
#define DIGITS "0123456789"

/* A character that its byte does not give back: a likeness, or one glyph too many. */
typedef struct {
    uint32_t offset, code;
} Original;

typedef struct {
    char *start; /* every line ends in a line feed, and the last is followed by a zero */
    size_t length, capacity;
    long first_line;
    uint32_t glyphs[MAX_GLYPHS]; /* the characters beyond ASCII that were met */
    int glyph_count;
    Original *originals; /* in order; names need them */
    size_t original_count, original_capacity;
    const char *counted; /* a line whose number is known, for text_place */
    long counted_lines;
} Text;

typedef enum { LINE_READ, LINE_END, LINE_FAILED } LineStatus;

/* Both replace what the text held. A new one is all zero. */
bool text_read(Text *text, Source *source, Error *error);
LineStatus text_read_line(Text *text, Source *source, Error *error);
void text_free(Text *text);

static inline Slice text_whole(const Text *text)
{
    return (Slice){text->start, text->start + text->length};
}

/* From a place to the end of its line, without the line feed. To visit every line:
 *
 *     for (Slice line = line_at(text->start); *line.from; line = line_at(line.to + 1)) */
Slice line_at(const char *at);

/* The byte for a character, which is its ASCII likeness or else a glyph, and the way back. */
char text_byte(Text *text, uint32_t code);
uint32_t text_code(const Text *text, char byte);

/* The character that stood at a place, rather than its likeness. */
uint32_t text_exact_code(const Text *text, const char *at);

/* A byte order mark, or what only styles the emoji or digit before it. */
bool is_invisible(long code);

Place text_place(Text *text, const char *at);

static inline Place text_start(const Text *text)
{
    return (Place){text->first_line, 1};
}

/* FAIL_AT, for a character of the text. */
#define FAIL_IN(text, at, error, ...) FAIL_AT(error, text_place(text, at), __VA_ARGS__)

/* A part of the text as UTF-8, cut short to fit. */
void text_copy(const Text *text, Slice part, char *copy, size_t size);

/* Likewise with the exact characters, but for those that part names or give a step. */
void text_copy_names(const Text *text, Slice part, char *copy, size_t size);

/* Some words of the user's, for a message. */
typedef struct {
    char text[48];
} Quotation;

Quotation text_quote(const Text *text, Slice part);

/* "'x'", or "a blank". */
Quotation text_quote_symbol(const Text *text, char symbol);

#endif
