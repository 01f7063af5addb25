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
    if (slice_length(text) < 2)
        return false;
    if ((unsigned char)text.from[0] >= FIRST_GLYPH)
        return !looks_like_cells(text, 2);
    const Slice pair = {text.from, text.from + 2};
    return is_letter(pair.from[0]) && is_letter(pair.from[1]) &&
           !slice_has_only(pair, USUAL_SYMBOLS);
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
    const Slice after = slice_trim((Slice){item.to, rest.to}, BLANKS);
    const bool is_long = slice_length(item) > 1;
    const bool is_cell = is_among(*item.from, ".#") && !slice_starts(after, "= :");
    const bool is_row = is_long && !is_digit(*item.from) && looks_like_cells(item, 2);
    if (is_cell || is_row)
        return false;
    const bool is_no_cells = is_long && (slice_has(item, "23456789") || !looks_like_cells(item, 2));
    return is_no_cells || begins_with_word(slice_trim(after, BLANKS DECORATION ":(>"));
}

/* "# ---", "# 12" or "# A". */
static bool is_short_comment(Slice rest, bool begins_line)
{
    if (slice_length(rest) < 2 || *rest.from != ' ')
        return false;
    rest.from++;
    const bool is_decorated = slice_skip(rest, DECORATION) - rest.from >= 3;
    const bool is_number =
        *rest.from != '0' && is_digit(*rest.from) && slice_has_only(rest, DIGITS ", ");
    const bool is_letter_alone =
        slice_length(rest) == 1 && is_letter(*rest.from) && !is_among(*rest.from, USUAL_SYMBOLS);
    return is_decorated || is_letter_alone || (is_number && begins_line);
}

/* What follows the mark in "#DIV/0!,1,0". */
static bool is_bad_field(const Scan *scan, const Line *rest)
{
    const Glance glance = glance_at(scan, rest);
    return glance.cell_words > MAX(glance.other_words, 1);
}

/* A '#' is also a lit cell, and a '%' may be a slip, so they need words behind them. */
static bool is_comment_mark(const Scan *scan, const Line *line, const Token *mark)
{
    const char *at = mark->text.from;
    Line rest = *line;
    line_keep_from(&rest, at + 1);
    const Slice words = {slice_skip((Slice){at, line->text.to}, "#%"), line->text.to};
    const bool touches_words = words.from < words.to && *words.from != ' ';
    if (touches_words)
        return begins_with_word(slice_trim(words, DECORATION "!")) && !is_bad_field(scan, &rest);
    if (*at == '%' && scan->sheet->dialect.lit != '%' && glance_at(scan, &rest).cell_words < 2)
        return true;
    const bool is_single_mark = words.from == at + 1;
    return reads_as_words(words) ||
           (is_single_mark && is_short_comment(words, mark == line->first));
}

static bool starts_comment(const Scan *scan, const Line *line, const Token *token)
{
    const char *at = token->text.from;
    if (token->kind == TOKEN_SLASH)
        return strncmp(at, "//", 2) == 0 || opens_remark(at);
    const bool follows_list = line_has(line, token - 1, TOKEN_CLOSE);
    const bool is_modulo = follows_list && strncmp(at, "% ", 2) == 0 && is_digit(at[2]);
    return token->kind == TOKEN_WORD && is_among(*at, "#%") && !is_modulo &&
           is_comment_mark(scan, line, token);
}

static bool begins_with_so_many(const Line *line, size_t cells)
{
    return line->first < line->end && slice_length(line->first->text) == cells;
}

/* As in "#### <- stuck here", beside a row of four. */
static bool may_be_row(const Scan *scan, const Line *line)
{
    const size_t cells = slice_length(line->first->text);
    const bool like_above = line > scan->lines && begins_with_so_many(line - 1, cells);
    const bool like_below = line + 1 < scan->end && begins_with_so_many(line + 1, cells);
    return cells > 2 && slice_has_only(line->first->text, USUAL_SYMBOLS) &&
           (like_above || like_below);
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
