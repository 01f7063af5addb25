/* Cuts a line into the pieces that all our notations share, and says what a word can be. */
#ifndef TEXT_TOKEN_H
#define TEXT_TOKEN_H

#include "base/basics.h"

typedef enum {
    TOKEN_END,  /* of the line, or the start of a comment */
    TOKEN_WORD, /* bare or quoted */
    TOKEN_KEY,  /* a word followed by ':' or '=' */
    TOKEN_CALL, /* a name and its '(', as in array( */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA, /* or a tab */
    TOKEN_SEMICOLON,
    TOKEN_SLASH,
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *text; /* within the line, and without quotes */
    size_t length;
    bool quoted;
} Token;

#define CELL_SYMBOLS "01xXoO#*.-_~"

/* The characters that can stand for a cell, in lower case; each other one maps to 0. */
typedef struct {
    char symbol[128];
} Alphabet;

/* `extra` is one more symbol, or 0. */
Alphabet alphabet_new(char extra);

static inline char alphabet_symbol(const Alphabet *alphabet, char c)
{
    return alphabet->symbol[c & 0x7F];
}

/* Whether a character only parts or wraps cells. */
bool is_punctuation(char c);

Token token_next(const char **cursor);

/* Copies the text, cut short to fit. */
void token_copy(const Token *token, char *buffer, size_t size);

/* '1' or '0' for a word that spells out one cell (true, 1.0, 0.000e+00), otherwise 0. */
char token_spelt_cell(const Token *token, bool in_brackets);

/* The first character of a word that is no cell, or NULL. */
const char *token_stray(const Token *token, const Alphabet *alphabet);

/* Whether the word names a cell, as c3 does. */
bool token_is_name(const Token *token);

/* Column numbers above a table: 0,1,2,3 or 1 2 3 4. */
bool is_column_header(const char *text);

/* Tells a title or a remark from a row of cells with a slip in it. */
bool is_prose(const char *text);

#endif
