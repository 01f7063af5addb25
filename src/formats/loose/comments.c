/* Comments. Their marks may also be cells or slips, so what follows a mark decides. */
#include "base/string.h"
#include "formats/loose/stages.h"
#include "formats/loose/tally.h"
#include "formats/words.h"

#include <string.h>

#define DECORATION "-*=~_"

/* Whether it begins with two letters that are not both cells. */
static bool begins_with_word(Slice text)
{
    const Slice pair = {text.from, text.from + 2};
    const bool is_foreign = slice_length(text) >= 2 && (unsigned char)text.from[0] >= FIRST_GLYPH &&
                            !looks_like_cells(text, 2);
    return is_foreign || (slice_length(text) >= 2 && is_letter(text.from[0]) &&
                          is_letter(text.from[1]) && !slice_has_only(pair, USUAL_SYMBOLS));
}

/* Whether words follow a mark, after at most one short item: "a row", "3 states", "0 = on". */
static bool reads_as_words(Slice rest)
{
    rest.from = slice_skip(rest, BLANKS DECORATION "(<>[!:" QUOTES);
    if (begins_with_word(rest))
        return true;
    if (rest.from == rest.to || is_punctuation(*rest.from))
        return false;
    const Slice item = {rest.from, slice_seek(rest, BLANKS "#,;|)]}")};
    const bool is_row =
        slice_length(item) > 1 && !is_digit(*item.from) && looks_like_cells(item, 2);
    const Slice after = slice_trim((Slice){item.to, rest.to}, BLANKS DECORATION ":(>");
    const bool is_defined = slice_starts(slice_trim((Slice){item.to, rest.to}, BLANKS), "= :");
    if (is_row || (is_among(*item.from, ".#") && !is_defined))
        return false;
    return begins_with_word(after) ||
           (slice_length(item) > 1 && (slice_has(item, "23456789") || !looks_like_cells(item, 2)));
}

/* "# ---", "# 12" or "# A". */
static bool is_short_comment(Slice rest, bool begins_line)
{
    if (slice_length(rest) < 2 || *rest.from++ != ' ')
        return false;
    const bool is_decorated = slice_skip(rest, DECORATION) - rest.from >= 3;
    const bool is_number =
        *rest.from != '0' && is_digit(*rest.from) && slice_has_only(rest, DIGITS ", ");
    const bool is_letter_alone =
        slice_length(rest) == 1 && is_letter(*rest.from) && !is_among(*rest.from, USUAL_SYMBOLS);
    return is_decorated || is_letter_alone || (is_number && begins_line);
}

static bool starts_comment(const Scan *scan, const Line *line, const Token *token)
{
    Line rest = *line;
    const char *at = token->text.from;
    if (token->kind == TOKEN_SLASH && *at == '/')
        return at[1] == '/' || (strncmp(at, "/* ", 3) == 0 && is_letter(at[3]) && is_letter(at[4]));
    const bool is_modulo = *at == '%' && line_has(line, token - 1, TOKEN_CLOSE) &&
                           line_has(line, token + 1, TOKEN_WORD) && is_digit(*token[1].text.from);
    if (token->kind != TOKEN_WORD || !is_among(*at, "#%") || is_modulo)
        return false;

    line_keep_from(&rest, at + 1);
    const Glance glance = glance_at(scan, &rest);
    const Slice words = {slice_skip((Slice){at, line->text.to}, "#%"), line->text.to};
    const bool touches = words.from < words.to && *words.from != ' ';
    if (touches && glance.cell_words > 1 && glance.cell_words > glance.other_words)
        return false; /* as in "#DIV/0!,1,0" */
    if (*at == '%' && (uint32_t)*at != scan->sheet->dialect.lit && !touches &&
        glance.cell_words < 2)
        return true;
    if (touches && !begins_with_word(slice_trim(words, DECORATION "!")))
        return false;
    return reads_as_words(words) ||
           (words.from == at + 1 && is_short_comment(words, token == line->first));
}

/* As in "#### <- stuck here", beside a row of four. */
static bool may_be_row(const Scan *scan, const Line *line)
{
    const size_t cells = slice_length(line->first->text);
    const Line *const beside[] = {line > scan->lines ? line - 1 : NULL,
                                  line + 1 < scan->end ? line + 1 : NULL};
    for (size_t i = 0; i < COUNT_OF(beside) && cells > 2; i++)
        if (beside[i] && beside[i]->first < beside[i]->end &&
            slice_length(beside[i]->first->text) == cells)
            return slice_has_only(line->first->text, USUAL_SYMBOLS);
    return false;
}

static void take_off_comment(Scan *scan, Line *line)
{
    const bool opens_or_closes_block =
        slice_is(line->text, "/* /**") ||
        (slice_is(line->text, "*/") && line->text.from > line->start);
    for (const Token *token = line->first; token < line->end; token++) {
        if (!opens_or_closes_block && !starts_comment(scan, line, token))
            continue;
        line->comment = (Slice){token->text.from, line->text.to};
        if (token == line->first && may_be_row(scan, line))
            sheet_assume(scan->sheet, ASSUMED_SKIPPED, line->comment);
        line_keep_until(line, token->text.from);
        if (slice_has_only(line->text, BLANKS))
            line->role = ROLE_COMMENT;
        return;
    }
}

static bool is_hash_comment(const Line *line)
{
    return line->role == ROLE_COMMENT && (!line->comment.from || *line->comment.from == '#');
}

void take_off_comments(Scan *scan)
{
    for (Line *line = scan->lines; line < scan->end; line++) {
        if (line->text.from == line->text.to)
            line->role = ROLE_BLANK;
        else if (slice_has(line->text, "#%/"))
            take_off_comment(scan, line);
    }
    /* A lone '#' beside a comment that begins with one belongs to it. */
    for (Line *line = scan->lines; line < scan->end; line++) {
        const bool after_comment = line > scan->lines && is_hash_comment(line - 1);
        const bool before_comment = line + 1 < scan->end && is_hash_comment(line + 1);
        const bool is_lone =
            line->end - line->first == 1 && slice_is(line->first->text, "#") && !line->comment.from;
        if (is_lone && (after_comment || before_comment))
            line->role = ROLE_COMMENT;
    }
}
