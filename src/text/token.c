#include "text/token.h"

#include "base/string.h"

#include <string.h>
#include <strings.h>

Alphabet alphabet_new(char extra)
{
    Alphabet alphabet = {{0}};
    for (int c = 1; c < (int)sizeof alphabet.symbol; c++) {
        const char lower = to_lower((char)c);
        if (strchr(CELL_SYMBOLS, lower) || lower == to_lower(extra))
            alphabet.symbol[c] = lower;
    }
    for (const char *pairs = "ynnytfftbwwb"; *pairs; pairs += 2) /* yes and no, and the like */
        if (pairs[0] == to_lower(extra))
            alphabet.symbol[(int)pairs[1]] = alphabet.symbol[pairs[1] - 'a' + 'A'] = pairs[1];
    return alphabet;
}

enum { ORDINARY, PUNCTUATION, TERMINATOR };

// clang-format off
static const uint8_t classes[128] = {
    [' '] = PUNCTUATION, ['\t'] = PUNCTUATION, [','] = PUNCTUATION, [';'] = PUNCTUATION,
    ['/'] = PUNCTUATION, ['|'] = PUNCTUATION,  ['+'] = PUNCTUATION, ['"'] = PUNCTUATION,
    ['('] = PUNCTUATION, [')'] = PUNCTUATION,  ['['] = PUNCTUATION, [']'] = PUNCTUATION,
    ['{'] = PUNCTUATION, ['}'] = PUNCTUATION,  ['\''] = PUNCTUATION,
    ['\0'] = TERMINATOR, [':'] = TERMINATOR,   ['='] = TERMINATOR,
};
// clang-format on

bool is_punctuation(char c)
{
    return classes[c & 0x7F] == PUNCTUATION;
}

static bool ends_word(char c)
{
    return classes[c & 0x7F] != ORDINARY;
}

bool is_column_header(const char *text)
{
    int count = 0, last = 0;
    while (*text) {
        int number = 0;
        if (is_punctuation(*text)) {
            text++;
            continue;
        }
        if (!is_digit(*text))
            return false;
        for (; is_digit(*text) && number < 100000; text++)
            number = number * 10 + *text - '0';
        if (count++ > 0 ? number != last + 1 : number > 1)
            return false;
        last = number;
    }
    return count > 3;
}

/* As in "NaN,0,1,0,0": a row of a table with a bad field, however wordy that is. */
static bool is_mostly_fields(const char *text)
{
    size_t cells = 0, others = 0;
    while (*text) {
        const size_t length = strcspn(text, " \t,;\"");
        const bool spelt = token_spelt_cell(&(Token){TOKEN_WORD, text, length, false}, false);
        const bool cell = spelt || (length == 1 && strchr(CELL_SYMBOLS, *text));
        cells += cell;
        others += !cell && length > 0;
        text += MAX(length, 1);
    }
    return cells >= 2 && cells >= others;
}

bool is_prose(const char *text)
{
    size_t symbols = 0, letters = 0, digits = 0, total = 0;
    for (const char *c = text; *c; c++) {
        if (is_punctuation(*c))
            continue;
        total++;
        if (strchr(CELL_SYMBOLS, *c))
            symbols++;
        else if (is_letter(*c))
            letters++;
        else if (is_digit(*c))
            digits++;
    }
    if (is_column_header(text))
        return true;
    if (is_mostly_fields(text))
        return false;
    if (letters >= 3)
        return symbols * 4 <= total * 3;
    if (letters > 0)
        return symbols * 2 < total;
    const bool dated =
        digits >= 2 && strstr(text, "20") && strpbrk(text, "-/.") && !strpbrk(text, "xX#*");
    return symbols + digits == 0 || dated;
}

/* A '#' is also a lit cell, and a '%' may be a slip, so they start a comment only before words. */
static bool starts_comment(const char *text)
{
    if (text[0] == '/' && text[1] == '/')
        return true;
    if (text[0] == '%')
        return (strchr(" %", text[1]) && !is_mostly_fields(text)) || is_prose(text);
    if (text[0] != '#' || (is_letter(text[1]) && is_mostly_fields(text)))
        return false;
    const bool spaced = text[1] == ' ';
    if (spaced &&
        (strspn(text + 2, "-*=~_") >= 3 || (text[2] && !text[3] && !strchr(CELL_SYMBOLS, text[2]))))
        return true;
    text += strspn(text, "#");
    text += strspn(text, " \t-*=~_");
    const char first = to_lower(*text);
    if (!first || is_punctuation(first) || strchr("#.01", first))
        return false;
    if (is_letter(first) && is_letter(text[1]))
        return strspn(text, "xXoO") < 2;
    return first != 'o' && first != 'x' && text[1 + strspn(text + 1, " \t,;\"01#*.-_~oO")] != '\0';
}

static TokenKind kind_of_mark(char mark)
{
    switch (mark) {
    case '[':
    case '(':
    case '{':
        return TOKEN_OPEN;
    case ']':
    case ')':
    case '}':
        return TOKEN_CLOSE;
    case ',':
    case '\t':
        return TOKEN_COMMA;
    case ';':
        return TOKEN_SEMICOLON;
    case '/':
        return TOKEN_SLASH;
    default:
        return TOKEN_WORD;
    }
}

static const char *closing_quote(const char *opening)
{
    for (const char *c = opening + 1; *c; c++) {
        if (*c == *opening)
            return c;
        c += *c == '\\' && c[1];
    }
    return NULL;
}

Token token_next(const char **cursor)
{
    const char *start = *cursor, *quote = NULL;
    for (; *start && is_punctuation(*start) && kind_of_mark(*start) == TOKEN_WORD; start++) {
        quote = *start == '"' || *start == '\'' ? closing_quote(start) : NULL;
        if (quote)
            break;
    }
    if (!*start || starts_comment(start))
        return (Token){TOKEN_END, start, 0, false};

    Token token = {kind_of_mark(*start), start, 1, false};
    const char *end = start + 1;
    if (quote) {
        token = (Token){TOKEN_WORD, start + 1, (size_t)(quote - start - 1), true};
        end = quote + 1;
    } else if (token.kind == TOKEN_WORD) {
        while (!ends_word(*end) || (*end == '+' && to_lower(end[-1]) == 'e'))
            end++;
        token.length = (size_t)(end - start);
    }

    const char *after = end;
    while (*after == ' ')
        after++;
    if (token.kind == TOKEN_WORD && (*after == ':' || *after == '=')) {
        token.kind = TOKEN_KEY;
        end = after + 1;
    } else if (token.kind == TOKEN_WORD && *end == '(' && is_letter(*start) &&
               strspn(start, CELL_SYMBOLS) < token.length) {
        token.kind = TOKEN_CALL;
        end++;
    }
    *cursor = end;
    return token;
}

void token_copy(const Token *token, char *buffer, size_t size)
{
    const size_t length = MIN(token->length, size - 1);
    memcpy(buffer, token->text, length);
    buffer[length] = '\0';
}

char token_spelt_cell(const Token *token, bool in_brackets)
{
    const char *text = token->text;
    if (token->length == 4 && to_lower(*text) == 't' && strncasecmp(text, "true", 4) == 0)
        return '1';
    if (token->length == 5 && to_lower(*text) == 'f' && strncasecmp(text, "false", 5) == 0)
        return '0';
    if (token->length < 2 || (*text != '0' && *text != '1'))
        return 0;

    size_t length = text[1] == '.' ? 2 + strspn(text + 2, "0") : 1;
    if (token->length == 2 && (!in_brackets || token->quoted))
        return 0; /* two cells, unless from NumPy */
    if (to_lower(text[length]) == 'e') {
        length += text[length + 1] == '+' ? 2 : 1;
        length += strspn(text + length, "0");
    }
    return (char)(length == token->length ? *text : 0);
}

const char *token_stray(const Token *token, const Alphabet *alphabet)
{
    for (const char *c = token->text; c < token->text + token->length; c++)
        if (!alphabet_symbol(alphabet, *c) && !(token->quoted && strchr(" \t,;/", *c)))
            return c;
    return NULL;
}

bool token_is_name(const Token *token)
{
    size_t at = 0;
    while (at < token->length && is_letter(token->text[at]))
        at++;
    if (at == 0 || at > 4 || at == token->length || token->text[at] == '0')
        return false;
    while (at < token->length && is_digit(token->text[at]))
        at++;
    return at == token->length;
}
