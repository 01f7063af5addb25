/* Comments, whose marks are also symbols of cells. */
#include "formats/loose/frame.h"

#include "base/string.h"

#include <string.h>

/* A '#' is also a lit cell, and a '%' may be a slip, so they start a comment only before words. */
static bool starts_comment(const Text *text, const char *at, bool starts_line)
{
    if (at[0] == '/')
        return at[1] == '/' || (strncmp(at, "/* ", 3) == 0 && is_letter(at[3]) && is_letter(at[4]));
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
    at += to_lower(at[0]) == 'a' && at[1] == ' ' && is_letter(at[2]) && is_letter(at[3]) ? 2 : 0;
    if (is_letter(at[0]) && is_letter(at[1]))
        return !cell_symbol(text, at[0]) || !cell_symbol(text, at[1]);
    return *at != '\n' && !is_punctuation(*at) && !cell_symbol(text, *at) &&
           at[1 + strspn(at + 1, BLANKS ",;\"01#*.-_~oO")] != '\n';
}

static const char *comment_end(const char *start)
{
    const char *end = start;
    while (*end != '\n' &&
           !(start[1] == '*' && end > start + 2 && end[-2] == '*' && end[-1] == '/'))
        end++;
    return end;
}

/* As in "#### <- stuck here", beside a row of four. */
static bool may_be_row(const Text *text, const char *line, const char *above)
{
    const size_t cells = (size_t)(skip_cells(text, line) - line);
    return cells > 2 && line[cells] == ' ' &&
           ((above && strcspn(above, " \n") == cells) || strcspn(next_line(line), " \n") == cells);
}

/* Returns whether the comment was all of the line. */
static bool strip_comment(Text *text, char *line, const char *above)
{
    const char *first = first_mark(line);
    if (!LINE_HAS(line, "#%/"))
        return false;
    if (may_be_row(text, line, above) && starts_comment(text, line, true))
        text_skip(text, line, line_end(line));
    for (Token token = token_at(line); token.kind != TOKEN_END; token = token_at(token.end))
        if (!token.quoted && starts_comment(text, token.text, token.text == first))
            erase(token.text == first ? line : token.text, comment_end(token.text));
    return *first == ERASED;
}

/* A lone '#' beside a comment that begins with one belongs to it. */
void strip_comments(Text *text)
{
    char *lone = NULL, *above = NULL;
    bool comment = false;
    for (char *line = text->start; *line; above = line, line = next_line(line)) {
        const bool is_lone = strncmp(first_mark(line), "#\n", 2) == 0;
        const bool hashed = *first_mark(line) == '#';
        comment = is_lone ? comment : strip_comment(text, line, above) && hashed;
        if (comment && (is_lone || lone))
            erase(is_lone ? line : lone, is_lone ? line_end(line) : line);
        lone = is_lone ? line : NULL;
    }
}
