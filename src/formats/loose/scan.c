#include "formats/loose/scan.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/words.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TOKENS = 1 << 25, MAX_REMARK = 200 };

#define IGNORED " &`$" /* blanks, and what LaTeX and Markdown put round cells */

// clang-format off
static const TokenKind kinds[256] = {
    [':'] = TOKEN_SIGN,  ['='] = TOKEN_SIGN,
    ['('] = TOKEN_OPEN,  ['['] = TOKEN_OPEN,   ['{'] = TOKEN_OPEN,
    [')'] = TOKEN_CLOSE, [']'] = TOKEN_CLOSE,  ['}'] = TOKEN_CLOSE,
    [','] = TOKEN_COMMA, ['\t'] = TOKEN_COMMA,
    ['|'] = TOKEN_BAR,   [';'] = TOKEN_SEMICOLON, ['/'] = TOKEN_SLASH,
    ['"'] = TOKEN_STRING, ['\''] = TOKEN_STRING, [CURLY_QUOTE] = TOKEN_STRING,
};
// clang-format on

/* The rest of a line that is being cut. */
typedef struct {
    Scan *scan;
    Slice rest;
    size_t first_token;
    char lit; /* --lit can make a cell of any character */
    bool is_table;
} Cutter;

bool is_punctuation(char c)
{
    return kinds[(unsigned char)c] != TOKEN_WORD || is_among(c, IGNORED);
}

static void add_token(Cutter *cutter, TokenKind kind, Slice text, const char *next)
{
    Scan *scan = cutter->scan;
    scan->tokens =
        reserve(scan->tokens, &scan->token_capacity, scan->token_count + 1, sizeof(Token));
    scan->tokens[scan->token_count++] = (Token){text, kind};
    cutter->rest.from = next;
}

static void add_mark(Cutter *cutter, TokenKind kind, size_t length)
{
    const char *from = cutter->rest.from;
    add_token(cutter, kind, (Slice){from, from + length}, from + length);
}

/* A quote that is never closed means nothing. */
static void cut_string(Cutter *cutter)
{
    const char *opening = cutter->rest.from, *c = opening + 1;
    const char *closers = *opening == '\'' ? "'" : "\"\2";
    for (; c < cutter->rest.to && !is_among(*c, closers); c++)
        if (*c == '\\' && c + 1 < cutter->rest.to)
            c++;
    if (c < cutter->rest.to)
        add_token(cutter, TOKEN_STRING, (Slice){opening + 1, c}, c + 1);
    else
        cutter->rest.from++;
}

/* LaTeX's "\hline" and "\begin{array}{ccc}" mean nothing, nor does a line's last backslash. */
static bool cut_escape(Cutter *cutter)
{
    Slice *rest = &cutter->rest;
    if (slice_starts(*rest, "\\begin \\end \\hline")) {
        rest->from = slice_skip(*rest, "\\abcdefghijklmnopqrstuvwxyz");
        while (slice_starts(*rest, "{") && slice_has(*rest, "}"))
            rest->from = slice_seek(*rest, "}") + 1;
    } else if (slice_starts(*rest, "\\\\ \\n \\r")) {
        add_mark(cutter, TOKEN_SLASH, 2);
    } else if (slice_length(*rest) == 1) {
        rest->from++;
    } else {
        return false;
    }
    return true;
}

bool opens_remark(const char *at)
{
    return strncmp(at, "/* ", 3) == 0 && is_letter(at[3]) && is_letter(at[4]);
}

/* One that is closed amid a line. Where it ends the line, it is a comment like any other. */
static bool skip_remark(Cutter *cutter)
{
    Slice *rest = &cutter->rest;
    if (!opens_remark(rest->from))
        return false;
    for (const char *c = rest->from + 3; c + 2 < rest->to && c - rest->from < MAX_REMARK; c++) {
        if (c[0] == '*' && c[1] == '/') {
            rest->from = c + 2;
            return true;
        }
    }
    return false;
}

/* A plus joins two strings, or two names as in "A1+B1". Elsewhere it is a cell or a corner. */
static bool is_joining_plus(const Cutter *cutter, const char *c)
{
    if (*c != '+')
        return false;
    const Slice after = slice_trim((Slice){c + 1, cutter->rest.to}, " ");
    const Scan *scan = cutter->scan;
    const bool follows_string = c == cutter->rest.from && scan->token_count > cutter->first_token &&
                                scan->tokens[scan->token_count - 1].kind == TOKEN_STRING;
    const bool before_name =
        slice_length(after) > 1 && is_letter(after.from[0]) && is_digit(after.from[1]);
    return follows_string || slice_starts(after, "\" '") || before_name;
}

static bool ends_word(const Cutter *cutter, const char *c)
{
    return *c != cutter->lit && (is_punctuation(*c) || *c == '\\' || is_joining_plus(cutter, c));
}

/* In a table, "**X**" is a bold X. Elsewhere it would be five cells. */
static Slice without_emphasis(Slice word)
{
    const char mark[] = {*word.from, '\0'};
    const Slice inside = slice_trim(word, mark);
    const ptrdiff_t before = inside.from - word.from, after = word.to - inside.to;
    const bool is_wrapped = is_among(*mark, "*_") && before == after && before <= 2;
    return is_wrapped && inside.from < inside.to && !slice_has(inside, mark) ? inside : word;
}

static void cut_word_token(Cutter *cutter)
{
    const Slice rest = cutter->rest;
    Slice word = {rest.from, rest.from + 1};
    const bool is_far = cutter->scan->token_count - cutter->first_token > 2 * ITEMS_BEFORE_SERIES;
    const Slice series = is_far ? series_at(rest.from) : word;
    if (slice_length(series) > 1 && series.to < rest.to) {
        add_mark(cutter, TOKEN_SERIES, slice_length(series));
        return;
    }
    if (is_among(*rest.from, ">%") && *rest.from != cutter->lit) /* a prefix may touch its row */
        word.to = slice_skip(rest, (char[]){*rest.from, '\0'});
    else
        while (word.to < rest.to && !ends_word(cutter, word.to))
            word.to++;
    add_token(cutter, TOKEN_WORD, cutter->is_table ? without_emphasis(word) : word, word.to);
}

static void cut_token(Cutter *cutter)
{
    const Slice rest = cutter->rest;
    const char c = *rest.from;
    const TokenKind kind = kinds[(unsigned char)c];
    if (c == cutter->lit) {
        cut_word_token(cutter);
        return;
    }
    if ((c == '/' && skip_remark(cutter)) || (c == '\\' && cut_escape(cutter)))
        return;
    if (is_among(c, IGNORED) || is_joining_plus(cutter, rest.from))
        cutter->rest.from++;
    else if (kind == TOKEN_STRING)
        cut_string(cutter);
    else if (kind == TOKEN_SIGN)
        add_mark(cutter, kind, (size_t)(slice_skip(rest, ":=>") - rest.from));
    else if (c == '<' && slice_starts(rest, "<-")) /* R's assignment */
        add_mark(cutter, TOKEN_SIGN, 2);
    else if (kind == TOKEN_WORD)
        cut_word_token(cutter);
    else
        add_mark(cutter, kind, 1);
}

static bool begins_with_key(Slice text)
{
    text.from = slice_skip(text, BLANKS "#");
    text.to = slice_seek(text, BLANKS ":=;");
    return setting_key(text) != SET_NOTHING || slice_is(text, "wire");
}

/* In a batch, "rules: King; x./.x" is two lines. A semicolon between cells parts none. */
static const char *end_of_statement(Slice line)
{
    while (slice_has(line, ";")) {
        const char *semicolon = slice_seek(line, ";");
        const Slice after = {semicolon + 1, line.to};
        if (begins_with_key(line) || begins_with_key(after))
            return semicolon;
        line = after;
    }
    return line.to;
}

/* The line learns of its tokens later, since they may yet move. */
static void cut_line(Scan *scan, Slice text, char lit)
{
    Cutter cutter = {scan, text, scan->token_count, lit, slice_count(text, '|') > 2};
    while (cutter.rest.from < text.to && scan->token_count <= MAX_TOKENS)
        cut_token(&cutter);
    const size_t count = (size_t)(scan->end - scan->lines);
    scan->lines = reserve(scan->lines, &scan->line_capacity, count + 1, sizeof(Line));
    scan->lines[count] = (Line){text.from, text};
    scan->end = scan->lines + count + 1;
}

static void cut_lines(Scan *scan, Slice part, char lit)
{
    while (part.from < part.to) {
        Slice line = {part.from, MIN(line_at(part.from).to, part.to)};
        if (scan->sheet->dialect.one_line)
            line.to = end_of_statement(line);
        cut_line(scan, line, lit);
        part.from = line.to + 1;
    }
}

bool scan_cut(Scan *scan, Sheet *sheet, Slice taken, Error *error)
{
    const Slice all = text_whole(&sheet->text);
    const uint32_t code = sheet->dialect.lit;
    const char lit = (char)(code > ' ' ? text_byte(&sheet->text, code) : 0);
    *scan = (Scan){sheet};
    scan->tokens = reserve(NULL, &scan->token_capacity, 1, sizeof(Token));
    scan->end = scan->lines = reserve(NULL, &scan->line_capacity, 1, sizeof(Line));
    if (taken.from)
        cut_lines(scan, (Slice){all.from, taken.from}, lit);
    cut_lines(scan, (Slice){taken.from ? taken.to : all.from, all.to}, lit);
    if (scan->token_count > MAX_TOKENS)
        return FAIL_IN(&sheet->text, scan->tokens[MAX_TOKENS].text.from, error,
                       "this is more text than any board needs");

    Token *token = scan->tokens;
    for (Line *line = scan->lines; line < scan->end; line++) {
        line->first = token;
        while (token < scan->tokens + scan->token_count && token->text.from <= line->text.to)
            token++;
        line->end = token;
        line->text = slice_trim(line->text, " ");
    }
    return true;
}

void scan_free(Scan *scan)
{
    free(scan->tokens);
    free(scan->lines);
    tree_free(&scan->tree);
}

void line_keep_from(Line *line, const char *from)
{
    line->text = slice_trim((Slice){MIN(from, line->text.to), line->text.to}, " ");
    while (line->first < line->end && line->first->text.from < from)
        line->first++;
}

void line_keep_until(Line *line, const char *to)
{
    line->text = slice_trim((Slice){line->text.from, MAX(to, line->text.from)}, " ");
    while (line->end > line->first && line->end[-1].text.from >= to)
        line->end--;
}
