#include "formats/loose/token.h"

#include "base/string.h"

#include <string.h>
#include <strings.h>

enum { SPACE = TOKEN_END + 1, QUOTE };

// clang-format off
static const uint8_t kinds[256] = {
    [' '] = SPACE, ['+'] = SPACE, ['&'] = SPACE, ['`'] = SPACE, ['$'] = SPACE,
    [ERASED] = SPACE, [SAME_ROW] = SPACE, ['"'] = QUOTE, ['\''] = QUOTE,
    ['('] = TOKEN_OPEN, ['['] = TOKEN_OPEN, ['{'] = TOKEN_OPEN,
    [')'] = TOKEN_CLOSE, [']'] = TOKEN_CLOSE, ['}'] = TOKEN_CLOSE,
    [','] = TOKEN_COMMA, ['\t'] = TOKEN_COMMA, ['|'] = TOKEN_BAR,
    [';'] = TOKEN_SEMICOLON, ['/'] = TOKEN_SLASH,
    [':'] = TOKEN_KEY, ['='] = TOKEN_KEY, ['\n'] = TOKEN_END, ['\0'] = TOKEN_END,
};
// clang-format on

static int kind_of(char c)
{
    return kinds[(unsigned char)c];
}

bool is_punctuation(char c)
{
    return kind_of(c) > TOKEN_KEY && kind_of(c) != TOKEN_END;
}

static char *closing_quote(char *opening)
{
    const char stops[] = {*opening, '\\', '\n', '\0'};
    char *c = opening + 1 + strcspn(opening + 1, stops);
    while (*c == '\\' && c[1] != '\n')
        c += 2 + strcspn(c + 2, stops);
    return *c == *opening ? c : NULL;
}

Token token_at(const char *cursor)
{
    char *start = (char *)cursor, *quote = NULL; /* like strchr, it serves readers and writers */
    while (kind_of(*start) == SPACE ||
           (kind_of(*start) == QUOTE && !(quote = closing_quote(start))))
        start++;
    const int kind = kind_of(*start);
    if (!quote && kind > TOKEN_KEY)
        return (Token){(TokenKind)kind, false, start, 1, start + (*start != '\0')};

    char *end = quote ? quote + 1 : start + 1;
    while (!quote && (kind_of(*end) == TOKEN_WORD || (*end == '+' && to_lower(end[-1]) == 'e')))
        end++;
    Token token = {TOKEN_WORD, quote != NULL, quote ? start + 1 : start,
                   (size_t)(end - start) - (quote ? 2 : 0), end};
    while (*end == ' ')
        end++;
    if (kind_of(*end) == TOKEN_KEY) {
        token.kind = TOKEN_KEY;
        token.end = end + 1 + (end[1] == '>');
    }
    return token;
}

bool token_is(const Token *token, const char *words)
{
    for (size_t length; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        if (length == token->length && strncasecmp(words, token->text, length) == 0)
            return true;
    }
    return false;
}

char spelt_cell(const Text *text, const Token *token, bool in_brackets)
{
    const char *word = token->text;
    if (token->length < 2 || token->length > 32 || is_among(*word, "x.#"))
        return 0;
    if (is_letter(word[1]) && token_is(token, "true on yes lit"))
        return '1';
    if (is_letter(word[1]) && token_is(token, "false off no dark unlit"))
        return '0';
    if (!is_digit(*word) || !cell_symbol(text, *word) || is_digit(word[1]))
        return 0;
    if (token->length == 2 && (!in_brackets || token->quoted))
        return 0; /* two cells, unless from NumPy */

    const char *c = word + (word[1] == '.' ? 2 + strspn(word + 2, "0") : 1);
    if (to_lower(*c) == 'e')
        c += 1 + strspn(c + 1, "+0");
    if (in_brackets && is_among(to_lower(*c), "fiul"))
        c += 1 + strspn(c + 1, "123468"); /* a type, as in 1L or 0u8 */
    return (char)(c == word + token->length ? *word : 0);
}

bool is_name(const Token *token)
{
    size_t at = 0;
    while (at < token->length && at < 5 && is_letter(token->text[at]))
        at++;
    if (at == 0 || at > 4 || at == token->length || token->text[at] == '0')
        return false;
    while (at < token->length && is_digit(token->text[at]))
        at++;
    return at == token->length;
}

const char *find_stray(const Text *text, const Token *token)
{
    for (const char *c = token->text; c < token->text + token->length; c++)
        if (!cell_symbol(text, *c) && !(token->quoted && is_among(*c, BLANKS ",;/")))
            return c;
    return NULL;
}

Survey survey(const Text *text, const char *from, size_t limit)
{
    Survey seen = {0};
    size_t separators = 0, bars = 0;
    for (Token token = token_at(from);
         token.kind != TOKEN_END && (size_t)(token.text - from) < limit;
         token = token_at(token.end)) {
        seen.bracketed |= token.kind == TOKEN_OPEN && !has_words(&seen);
        separators += token.kind == TOKEN_COMMA || token.kind == TOKEN_SEMICOLON;
        bars += token.kind == TOKEN_BAR;
        if (token.kind > TOKEN_KEY || token.length == 0)
            continue;
        const size_t cells = spelt_cell(text, &token, seen.bracketed) ? 1 : token.length;
        const bool spelt = cells < token.length, name = !spelt && is_name(&token);
        token.length = MIN(token.length, limit);
        const char *stray = token.kind == TOKEN_KEY ? token.end - 1
                            : spelt || name         ? NULL
                                                    : find_stray(text, &token);
        if (stray && seen.other_words++ == 0)
            seen.stray = stray;
        seen.names += !stray && name;
        seen.cell_words += !stray && !name;
        seen.cells += !stray && !name ? cells : 0;
    }
    seen.fields = MAX(seen.cells + seen.other_words + seen.names, MAX(separators + 2, bars) - 1);
    return seen;
}

/* As in "NaN,0,1,0,0": a row of a table with a bad field, however wordy that is. Words such as
 * "on" also occur in titles, so they must be the majority. */
static bool is_mostly_fields(const Text *text, const char *from)
{
    size_t cells = 0, words = 0, others = 0;
    for (char *c = (char *)from; *c != '\n' && c - from < GLANCE;) {
        const size_t length = strcspn(c, BLANKS ",;|\"[]\n");
        const bool cell = length == 1
                              ? cell_symbol(text, *c) && text_code(text, *c) < FIRST_GLYPH
                              : spelt_cell(text, &(Token){.text = c, .length = length}, false);
        *(!cell                         ? &others
          : length > 1 && is_letter(*c) ? &words
                                        : &cells) +=
            length > (*c == '-'); /* a dash may be in either */
        c += MAX(length, 1);
    }
    return (cells >= 2 && cells >= others) || (words >= 2 && words > others);
}

bool is_prose(const Text *text, const char *from)
{
    size_t symbols = 0, letters = 0, digits = 0, total = 0;
    bool has_century = false, has_lit = false, has_dash = false;
    for (const char *c = from; *c != '\n' && c - from < GLANCE; c++) {
        total += !is_punctuation(*c);
        if (cell_symbol(text, *c) && !is_among(*c, "23456789"))
            symbols++;
        else if (is_letter(*c) || (unsigned char)*c >= FIRST_GLYPH)
            letters++;
        else if (is_digit(*c))
            digits++;
        has_century |= c[0] == '2' && c[1] == '0';
        has_dash |= is_among(*c, "-/.");
        has_lit |= is_among(*c, "xX#*");
    }
    if (is_mostly_fields(text, from))
        return false;
    if (letters > 0)
        return letters >= 3 ? symbols * 4 <= total * 3 : symbols * 2 < total;
    return symbols + digits == 0 || (digits >= 2 && has_century && has_dash && !has_lit);
}

bool is_ruler(const char *cells, size_t length)
{
    return length >= 3 && is_among(*cells, "-_~*#") && memcmp(cells, cells + 1, length - 1) == 0;
}
