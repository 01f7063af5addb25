#include "text/frame.h"

#include "base/string.h"

#include <string.h>

enum { MAX_PREFIX = 64 };

static char *first_mark(const char *line)
{
    return (char *)line + strspn(line, BLANKS);
}

void strip_escapes(Text *text)
{
    for (char *c = text->start; (c = strchr(c, '\\')) != NULL; c++) {
        const Token word = token_at(c + 1);
        if (word.text == c + 1 && token_is(&word, "begin end hline")) {
            char *end = word.end;
            while (*end == '{' && end[strcspn(end, "}\n")] == '}')
                end = strchr(end, '}') + 1;
            erase(c, end);
        } else if (is_among(c[1], "\\nr\n")) {
            erase(c, c + 2);
            *c = c[1] == '\n' ? ERASED : '/';
        } else {
            c++;
        }
    }
}

/* ---- A prefix ---- */

/* The length of a line's first word if that could be a prefix, or else 0. */
static size_t prefix_length(const Text *text, const char *word)
{
    if (is_among(*word, ">/%") && !cell_symbol(text, *word))
        return MIN(strspn(word, (char[]){*word, '\0'}), MAX_PREFIX);
    const size_t length = strcspn(word, BLANKS "\n");
    if (strspn(word, "#*-;!$") == length || strncmp(word, "... ", 4) == 0)
        return length > 4 ? 0 : length;

    /* Otherwise it is a word or a time, as in a log, and neither cells nor code nor a key. */
    const bool tag = *word == '[' && word[length - 1] == ']';
    if (length > MAX_PREFIX || strcspn(word + tag, ",\"([{\n") + tag < length)
        return 0;
    const Token token = token_at(word + tag);
    const bool wordy = is_letter(*token.text) || strcspn(word + 1, ":-\n") + 2 < length;
    const bool is_cell =
        !find_stray(text, &token) || is_name(&token) || spelt_cell(text, &token, false);
    return wordy && !is_cell && key_of(&token) == SET_OTHER && !token_is(&token, "wire") ? length
                                                                                         : 0;
}

/* Digits may differ, as a log's times do. */
static bool has_prefix(const Text *text, const char *word, const char *prefix, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (word[i] != prefix[i] && !(is_digit(word[i]) && is_digit(prefix[i])))
            return false;
    return prefix_length(text, word) == length;
}

static bool holds_cells(const Text *text, const char *from)
{
    const Survey seen = survey(text, from, GLANCE);
    return (seen.cells > 0 || seen.names > 0) && !(seen.stray && is_prose(text, from)) &&
           !is_ruler(first_mark(from), strcspn(first_mark(from), BLANKS "\n"));
}

/* A prefix such as "#" or "-" is a column of cells, unless the rows make no sense with it. */
static bool is_first_column(const Text *text, const char *prefix)
{
    char others[3] = "";
    size_t rows = 0, width = 0;
    bool under_key = false, among_cells = false;
    for (const char *line = text->start; *line; line = next_line(line)) {
        const char *word = first_mark(line);
        const Token first = token_at(word);
        if (!has_prefix(text, word, prefix, 1)) {
            if (rows == 0 && *word != '\n' && *word != '#')
                under_key = first.kind == TOKEN_KEY && *first_mark(first.end) == '\n';
            continue;
        }
        const Token next = token_at(word + 1);
        if (next.kind != TOKEN_OPEN && !holds_cells(text, word + 1))
            continue;
        if (next.kind != TOKEN_WORD ? next.kind != TOKEN_COMMA : next.length != 1)
            return false;
        for (const char *c = word + 1; *c != '\n' && c - word < GLANCE; c++) {
            among_cells |= *c == *prefix;
            if (*c != *prefix && !is_among(cell_symbol(text, *c), others) && strlen(others) < 2)
                others[strlen(others)] = cell_symbol(text, *c);
        }
        width = word > line ? 0 : survey(text, word, SIZE_MAX).cells;
        rows++;
    }
    return !(under_key && *prefix == '-' && width != rows) && (among_cells || !others[1]);
}

/* YAML writes a list of lists with "- - 1" for the first cell of a row, and "  - 0" for the rest.
 */
static bool join_nested_lists(Text *text)
{
    const char *first = strstr(text->start, "- - ");
    if (!first || !*next_line(first))
        return false;
    const Place outer = text_place(text, first),
                inner = text_place(text, first_mark(next_line(first)));
    if (inner.column != outer.column + 2 || *first_mark(next_line(first)) != '-' ||
        survey(text, first + 4, GLANCE).cells != 1 ||
        survey(text, next_line(first), GLANCE).cells != 2)
        return false;
    for (char *line = text->start; *line; line = next_line(line)) {
        char *dash = first_mark(line);
        if (strncmp(dash, "- - ", 4) == 0 && dash - line + 1 == outer.column)
            erase(dash, dash + 4);
        else if (strncmp(dash, "- ", 2) == 0 && dash - line + 1 == inner.column)
            *dash = SAME_ROW;
    }
    return true;
}

char strip_prefix(Text *text)
{
    const char *prefix = NULL;
    size_t length = 0, rows = 0;
    if (join_nested_lists(text))
        return 0;
    for (const char *line = text->start; *line; line = next_line(line)) {
        const char *word = first_mark(line);
        const size_t own = prefix_length(text, word);
        if (own == 0 && holds_cells(text, word) && token_at(word).kind != TOKEN_KEY)
            return 0;
        const Survey rest = survey(text, word + own, own ? GLANCE : 0);
        if (rest.cell_words < 2 &&
            (rest.stray ? !holds_cells(text, word + own) : !has_words(&rest)))
            continue;
        if (rows > 0 && !has_prefix(text, word, prefix, length)) {
            if (rows > 1 && !is_letter(*word))
                return 0;
            if (rows > 1)
                continue;
            if (!is_letter(*prefix))
                return 0;
            rows = 0; /* that was a title */
        }
        prefix = word;
        length = own;
        rows++;
    }
    if (rows < 2 || (length == 1 && is_among(*prefix, "#*-") && is_first_column(text, prefix)))
        return 0;

    char copy[MAX_PREFIX];
    memcpy(copy, prefix, length);
    for (char *line = text->start; *line; line = next_line(line)) {
        char *word = first_mark(line);
        if (has_prefix(text, word, copy, length))
            memset(word, ' ', length);
    }
    return *copy;
}

/* ---- Comments ---- */

/* A '#' is also a lit cell, and a '%' may be a slip, so they start a comment only before words. */
static bool starts_comment(const Text *text, const char *at, bool starts_line)
{
    if (at[0] == '/')
        return at[1] == '/' || (at[1] == '*' && starts_line && is_among(at[2], " *\n"));
    if (at[0] == '%')
        return is_prose(text, at) ||
               (is_among(at[1], " %\n") && survey(text, at + 1, GLANCE).cell_words < 2);
    if (at[0] != '#' ||
        (is_letter(at[1]) && !is_prose(text, at) && survey(text, at, GLANCE).cell_words > 1))
        return false;
    if (at[1] == ' ' &&
        (strspn(at + 2, "-*=~_") >= 3 ||
         (starts_line && is_digit(at[2]) &&
          (is_prose(text, at) ||
           (at[2] != '0' && at[2 + strspn(at + 2, "0123456789, ")] == '\n'))) ||
         (at[2] != '\n' && at[3] == '\n' && !is_punctuation(at[2]) && !cell_symbol(text, at[2]))))
        return true;
    at += strspn(at, "#");
    at += strspn(at, " \t-*=~_");
    if (is_letter(at[0]) && is_letter(at[1]))
        return !cell_symbol(text, at[0]) || !cell_symbol(text, at[1]);
    return *at != '\n' && !is_punctuation(*at) && !cell_symbol(text, *at) &&
           at[1 + strspn(at + 1, BLANKS ",;\"01#*.-_~oO")] != '\n';
}

void strip_comments(Text *text)
{
    char *above = NULL; /* the line before, if it is a comment or a lone '#' */
    for (char *line = text->start; *line; line = next_line(line)) {
        char *first = first_mark(line);
        const bool lone = strncmp(first, "#\n", 2) == 0, after_comment = above && *above == ERASED;
        if ((lone && after_comment) || strncmp(first, "*/\n", 3) == 0)
            erase(line, line_end(line));
        const bool marked = line[strcspn(line, "#%/\n")] != '\n';
        for (Token token = token_at(line); marked && token.kind != TOKEN_END;
             token = token_at(token.end)) {
            if (token.quoted || !starts_comment(text, token.text, token.text == first))
                continue;
            if (token.text == first && above)
                erase(above, line);
            erase(token.text == first ? line : token.text, line_end(line));
        }
        above = lone || (*line == ERASED && *first_mark(line) == '\n') ? line : NULL;
    }
}

/* ---- Borders ---- */

/* "[x][ ][x]" becomes " x  _  x ". */
static void strip_cell_brackets(const Text *text, char *line)
{
    char *const first = line + strcspn(line, "[(\n");
    if (*first == '\n' || survey(text, line, (size_t)(first - line)).cells > 2)
        return;
    for (int pass = 0; pass < 2; pass++) {
        size_t count = 0;
        char *c = first;
        for (; is_among(*c, "[("); c += strspn(c, BLANKS ",/|"), count++) {
            const Token inside = token_at(c + 1);
            const bool filled = inside.kind == TOKEN_WORD &&
                                (inside.length == 1 ? cell_symbol(text, *inside.text)
                                                    : spelt_cell(text, &inside, false));
            char *close = first_mark(filled ? inside.end : c + 1);
            if (!is_among(*close, "])"))
                return;
            if (pass == 1) {
                *c = filled ? ERASED : BLANK_CELL;
                *close = ERASED;
            }
            c = close + 1;
        }
        if (c[strcspn(c, "[]{}()=\n")] != '\n' ||
            (count < 2 && (first != first_mark(line) || first[2] != ']')))
            return;
    }
}

/* "|---|:-:|", unless it could be the row "| - | - |". */
static bool is_markdown_rule(const char *line, size_t length)
{
    size_t columns = 0, dashes = 0;
    for (size_t i = 0; i < length; i++) {
        dashes += line[i] == '-';
        columns += line[i] == '-' && line[i + 1] != '-';
    }
    return memchr(line, '|', length) && dashes > 0 &&
           (memchr(line, ':', length) || (columns > 1 && dashes >= 2 * columns));
}

void strip_borders(Text *text)
{
    char *above = NULL;
    size_t barred = 0; /* lines of this table so far */
    for (char *line = text->start; *line; above = line, line = next_line(line)) {
        char *first = first_mark(line);
        const size_t length = strspn(line, BLANKS "-=+|:");
        const bool drawn = line[length] == '\n' && length > 1;
        if (drawn && is_markdown_rule(line, length)) {
            memset(line, barred == 1 ? ERASED : ' ', length);
            if (barred == 1 && above[strspn(above, BLANKS "|")] == '\n' &&
                !strstr(next_line(line), "--"))
                erase(above, line); /* a header without titles */
        } else if (drawn && (memchr(line, '+', length) || memchr(line, '=', length))) {
            memset(line, ' ', length); /* like a blank line, it may part two boards */
        } else if (strncmp(first, "```", 3) == 0 &&
                   first[3 + strcspn(first + 3, "`/ .1\n")] == '\n') {
            memset(line, ' ', (size_t)(line_end(line) - line));
        } else {
            barred = line[strcspn(line, "|\n")] == '|' ? barred + 1 : 0;
            strip_cell_brackets(text, line);
        }
    }
}
