/* What mail, a comment, a log or YAML puts before every row. */
#include "formats/loose/frame.h"

#include "base/string.h"

#include <string.h>

enum { MAX_PREFIX = 64 };

/* The length of a line's first word if that could be a prefix, or else 0. */
static size_t prefix_length(const Text *text, const char *word)
{
    if (is_among(*word, ">/%") && !cell_symbol(text, *word))
        return MIN(strspn(word, (char[]){*word, '\0'}), MAX_PREFIX);
    const size_t length = strcspn(word, BLANKS "\n");
    if (strspn(word, "#*-;!") == length)
        return length > 3 || word[length] == '\t' ? 0 : length;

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
        if (next.kind == TOKEN_OPEN ||
            (next.kind == TOKEN_WORD && next.length != 1 &&
             (!find_stray(text, &next) || spelt_cell(text, &next, false))))
            return false;
        for (const char *c = word + 1; *c != '\n' && c - word < GLANCE; c++) {
            among_cells |= *c == *prefix;
            if (*c != *prefix && !is_among(cell_symbol(text, *c), others) && strlen(others) < 2)
                others[strlen(others)] = cell_symbol(text, *c);
        }
        width = word > line ? 0 : survey(text, word, SIZE_MAX).cells;
        rows++;
    }
    return !(under_key && *prefix == '-' && width != rows) &&
           (among_cells || !others[1] || rows < 2);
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
        const char *after = word + own; /* a log's time may be followed by its level */
        for (size_t more = own; more > 0 && is_digit(word[*word == '[']); after += more)
            more = prefix_length(text, after = first_mark(after));
        const Survey rest = survey(text, after, own ? GLANCE : 0);
        if (rest.cell_words < 2 && (rest.stray ? !holds_cells(text, after) : !has_words(&rest)))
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

    for (const char *line = text->start; *line; line = next_line(line))
        if (!has_prefix(text, first_mark(line), prefix, length) &&
            survey(text, line, GLANCE).cell_words > 3)
            return 0; /* the board is elsewhere */

    char copy[MAX_PREFIX];
    memcpy(copy, prefix, length);
    for (char *line = text->start; *line; line = next_line(line)) {
        char *word = first_mark(line);
        if (has_prefix(text, word, copy, length))
            memset(word, ' ', length);
    }
    return *copy;
}
