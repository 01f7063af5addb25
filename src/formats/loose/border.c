/* What is drawn around and between the cells. */
#include "formats/loose/frame.h"

#include "base/string.h"

#include <string.h>

/* Python's prompts, and the first and last line of a block comment. */
static void strip_marks(Text *text)
{
    bool prompted = false;
    for (char *line = text->start; *line; line = next_line(line)) {
        char *first = first_mark(line);
        prompted = strncmp(line, ">>> ", 4) == 0 || (prompted && strncmp(line, "... ", 4) == 0);
        if (prompted)
            erase(line, line + 4);
        else if (strncmp(first, "/*\n", 3) == 0 || strncmp(first, "/**\n", 4) == 0 ||
                 (first > line && strncmp(first, "*/\n", 3) == 0))
            erase(line, line_end(line));
    }
}

void strip_escapes(Text *text)
{
    strip_marks(text);
    for (char *c = text->start; (c = strchr(c, '\\')) != NULL; c++) {
        const Token word = token_at(c + 1);
        if (word.text == c + 1 && token_is(&word, "begin end hline")) {
            char *end = word.end;
            while (*end == '{' && LINE_HAS(end, "}"))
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

/* "[x][ ][x]" becomes " x  _  x ". */
static void strip_cell_brackets(const Text *text, char *line)
{
    char *const first = line + strcspn(line, "[({\n");
    if (*first == '\n' || survey(text, line, (size_t)(first - line)).cells > 2)
        return;
    for (int pass = 0; pass < 2; pass++) {
        size_t count = 0;
        char *c = first;
        for (; is_among(*c, "[({"); c += strspn(c, BLANKS ",/|"), count++) {
            const Token inside = token_at(c + 1);
            const bool filled = inside.kind == TOKEN_WORD &&
                                (inside.length == 1 ? cell_symbol(text, *inside.text)
                                                    : spelt_cell(text, &inside, false));
            char *close = first_mark(filled ? inside.end : c + 1);
            if (!is_among(*close, "])}"))
                return;
            if (pass == 1) {
                *c = filled ? ERASED : BLANK_CELL;
                *close = ERASED;
            }
            c = close + 1;
        }
        if (LINE_HAS(c, "[]{}()=") ||
            (count < 2 && (first != first_mark(line) || strncmp(first + 2, "]\n", 2) != 0)))
            return;
    }
}

/* "|---|:-:|", or under a header even "| - | - |". */
static bool is_markdown_rule(const char *line, size_t length, bool under_header)
{
    size_t columns = 0, dashes = 0;
    for (size_t i = 0; i < length; i++) {
        dashes += line[i] == '-';
        columns += line[i] == '-' && line[i + 1] != '-';
    }
    return memchr(line, '|', length) && dashes > 0 &&
           (under_header || memchr(line, ':', length) || (columns > 1 && dashes >= 2 * columns));
}

/* Whether a table's second line, such as "|-|-|", may be dark cells: dashes stand in other rows
 * too, or nothing but one letter does. */
static bool has_dashes_for_cells(const Text *text, const char *first, const char *rule)
{
    const char lit = first[strspn(first, BLANKS "|")];
    bool all_lit = !is_digit(lit);
    for (const char *line = first; LINE_HAS(line, "|"); line = next_line(line)) {
        if (line == rule)
            continue;
        if (LINE_HAS(line, "-"))
            return true;
        const Survey seen = survey(text, line, GLANCE);
        all_lit &=
            seen.cells == seen.fields && line[strspn(line, (char[]){lit, ' ', '|', '\0'})] == '\n';
    }
    return all_lit;
}

/* "```", perhaps with the name of a language, but not with a row. */
static bool is_fence(const Text *text, const char *first)
{
    if (strncmp(first, "```", 3) != 0 || first[3 + strcspn(first + 3, "`/ \n")] != '\n')
        return false;
    const Survey rest = survey(text, first, GLANCE);
    return rest.cells + rest.names == 0 && !rest.bracketed;
}

void strip_borders(Text *text)
{
    char *above = NULL;
    size_t barred = 0; /* lines of this table so far */
    for (char *line = text->start; *line; above = line, line = next_line(line)) {
        char *first = first_mark(line);
        const size_t length = strspn(line, BLANKS "-=+|:");
        const bool drawn = line[length] == '\n' && length > 1;
        const bool under_header = drawn && barred == 1 &&
                                  (survey(text, above, GLANCE).other_words > 1 ||
                                   !has_dashes_for_cells(text, above, line));
        if (drawn && is_markdown_rule(line, length, under_header)) {
            memset(line, barred == 1 ? ERASED : ' ', length);
            if (barred == 1 && above[strspn(above, BLANKS "|")] == '\n' &&
                !strstr(next_line(line), "--"))
                erase(above, line); /* a header without titles */
        } else if (drawn && (memchr(line, '+', length) || memchr(line, '=', length))) {
            memset(line, ' ', length); /* like a blank line, it may part two boards */
        } else if (is_fence(text, first)) {
            memset(line, ' ', (size_t)(line_end(line) - line));
        } else {
            barred = LINE_HAS(line, "|") ? barred + 1 : 0;
            strip_cell_brackets(text, line);
        }
    }
}
