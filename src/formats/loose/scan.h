/* A text, cut once into tokens and lines. Neither changes after that: each stage of the reader only
 * gives lines and words a role, or takes a prefix, a comment or a label off the ends of a line. */
#ifndef FORMATS_LOOSE_SCAN_H
#define FORMATS_LOOSE_SCAN_H

#include "formats/exact/tree.h"
#include "formats/sheet.h"

typedef enum {
    TOKEN_WORD,
    TOKEN_STRING, /* its text is without the quotes */
    TOKEN_SERIES, /* many cells of a huge row */
    TOKEN_SIGN,   /* ':' or '=', after a key */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA, /* or a tab */
    TOKEN_BAR,
    TOKEN_SEMICOLON,
    TOKEN_SLASH, /* or another end of a row: LaTeX's \\ or a string's \n */
} TokenKind;

typedef enum { WORD_OTHER, WORD_CELLS, WORD_SPELT, WORD_NAME, WORD_EMPTY } WordRole;

typedef struct {
    Slice text;
    TokenKind kind;
    WordRole role; /* once the alphabet is known */
} Token;

typedef enum {
    ROLE_OPEN, /* so far; in the end it is a row, a size or prose */
    ROLE_BLANK,
    ROLE_COMMENT,
    ROLE_STATEMENT, /* a setting or a legend */
    ROLE_CODE,      /* a list in brackets */
    ROLE_RULE,      /* a border or a fence */
    ROLE_UNDERLINE, /* the rule below the first line of a Markdown table */
    ROLE_HEADER,    /* the labels of the columns */
} LineRole;

typedef struct {
    const char *start;  /* of the whole line */
    Slice text;         /* what has not been taken off */
    Token *first, *end; /* the tokens of that */
    Slice comment;      /* or NULL */
    LineRole role;
    bool continues_row;            /* as in YAML's lists of lists */
    bool has_label;                /* so it is a row, whatever slip is in it */
    bool is_quoted;                /* among the assumptions already */
    size_t first_value, end_value; /* the lists that begin on it, in the tree */
} Line;

typedef struct {
    Sheet *sheet;
    Token *tokens;
    Line *lines, *end;
    size_t token_count, token_capacity, line_capacity;
    Tree tree;
    bool alphabet[256]; /* the characters that are cells */
    size_t column_labels;
    bool has_row_labels;
} Scan;

/* Cuts all of the sheet's text but for `taken`, which another reader has accounted for. The scan
 * needs freeing even if that fails. */
bool scan_cut(Scan *scan, Sheet *sheet, Slice taken, Error *error);
void scan_free(Scan *scan);

/* Both keep one side of a place in the line. */
void line_keep_from(Line *line, const char *from);
void line_keep_until(Line *line, const char *to);

static inline bool token_is_word(const Token *token)
{
    return token->kind <= TOKEN_SERIES;
}

/* Whether the line has this token, and it is of that kind. */
static inline bool line_has(const Line *line, const Token *token, TokenKind kind)
{
    return token >= line->first && token < line->end && token->kind == kind;
}

/* With its quotes. */
static inline Slice token_whole(const Token *token)
{
    const Slice text = token->text;
    return token->kind == TOKEN_STRING ? (Slice){text.from - 1, text.to + 1} : text;
}

/* The next token, if the line has this one and it is of that kind; otherwise this one. */
static inline const Token *line_skip(const Line *line, const Token *token, TokenKind kind)
{
    return line_has(line, token, kind) ? token + 1 : token;
}

/* How a token changes the depth of brackets. */
static inline int token_nesting(const Token *token)
{
    if (token->kind == TOKEN_OPEN)
        return 1;
    return token->kind == TOKEN_CLOSE ? -1 : 0;
}

/* Whether a comment like this one begins here, with a word. */
bool opens_remark(const char *at);

/* Whether a character is no part of any word. */
bool is_punctuation(char c);

#endif
