/* Cuts a line into the pieces that all notations share, and says what a word or a line can be. */
#ifndef FORMATS_LOOSE_TOKEN_H
#define FORMATS_LOOSE_TOKEN_H

#include "formats/text.h"

#include <string.h>

enum { GLANCE = 512 }; /* so many characters show what kind of line it is */

typedef enum {
    TOKEN_WORD, /* bare or quoted */
    TOKEN_KEY,  /* a word followed by ':' or '=' */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA, /* or a tab */
    TOKEN_BAR,
    TOKEN_SEMICOLON,
    TOKEN_SLASH,
    TOKEN_END, /* of the line */
} TokenKind;

typedef struct {
    TokenKind kind;
    bool quoted;
    char *text; /* without quotes */
    size_t length;
    char *end; /* where to look for the next one */
} Token;

typedef struct {
    size_t cells, names;
    size_t cell_words, other_words;
    size_t fields;     /* across a table, the empty ones too */
    const char *stray; /* the first character that is no part of a cell or a name */
    bool bracketed;    /* a bracket comes before any word */
} Survey;

static inline char cell_symbol(const Text *text, char c)
{
    return text->symbols[(unsigned char)c];
}

/* Unlike strchr, false for a zero. */
static inline bool is_among(char c, const char *set)
{
    for (; *set; set++)
        if (*set == c)
            return true;
    return false;
}

/* Whether the rest of the line has one of these characters, which are a string literal. */
#define LINE_HAS(at, characters) is_among((at)[strcspn(at, characters "\n")], characters)

/* The first character from here on that is no cell. */
static inline const char *skip_cells(const Text *text, const char *at)
{
    while (cell_symbol(text, *at))
        at++;
    return at;
}

/* Whether a character only parts or wraps cells. */
bool is_punctuation(char c);

Token token_at(const char *cursor);

/* Whether the token is one of these words, which are parted by spaces, in either case. */
bool token_is(const Token *token, const char *words);

/* The digit of a word that spells out one cell (true, off, 1.0, 0.000e+00), otherwise 0. */
char spelt_cell(const Text *text, const Token *token, bool in_brackets);

/* Whether the word names a cell, as c3 does. */
bool is_name(const Token *token);

/* The first character of a word that is no cell, or NULL. */
const char *find_stray(const Text *text, const Token *token);

/* Looks at the tokens that begin within `limit` characters, up to the end of the line. */
Survey survey(const Text *text, const char *from, size_t limit);

static inline bool has_words(const Survey *seen)
{
    return seen->cell_words + seen->other_words + seen->names > 0;
}

/* Tells a title or a remark from a row of cells with a slip in it. */
bool is_prose(const Text *text, const char *from);

/* "-----" or "#####": a row, or a line drawn across the page. */
bool is_ruler(const char *cells, size_t length);

#endif
