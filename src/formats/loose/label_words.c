#include "formats/loose/label_words.h"

#include "base/string.h"
#include "formats/loose/tally.h"

enum { MAX_LETTERS = 8 };

/* A number, perhaps after a word as in "r3" or "col_3"; or else one or two letters. */
static bool parse_name(Slice word, Label *label)
{
    const char *digits = word.from;
    int value = 0;
    for (; digits < word.to && is_letter(*digits) && digits - word.from < MAX_LETTERS; digits++)
        value = (value * 26 + to_lower(*digits) - 'a' + 1) % 1000;
    if (digits == word.to) {
        *label = (Label){.name = word, .value = value, .is_lettered = true};
        return slice_length(word) == 1 || slice_length(word) == 2;
    }
    if (digits > word.from && *digits == '_')
        digits++;
    const Slice number = {digits, word.to};
    *label = (Label){.name = number, .value = slice_number(number)};
    const bool is_row_of_digits = slice_length(number) > 2 && *number.from == '0';
    return slice_length(number) > 0 && slice_length(number) <= 5 &&
           slice_has_only(number, DIGITS) && !is_row_of_digits;
}

/* "**3**" in Markdown, or the "3. " of a numbered list. */
static Slice without_marks(Slice word)
{
    if (slice_length(word) > 4 && slice_starts(word, "**") && slice_ends(word, "**"))
        word = slice_trim(word, "*");
    if (slice_ends(word, ".") && *word.to == ' ')
        word.to--;
    return word;
}

Label label_at(const Scan *scan, const Line *line, const Token *token)
{
    const Token *first = token;
    const bool in_brackets = line_has(line, token, TOKEN_OPEN) && *token->text.from != '{';
    if (in_brackets)
        token = line_skip(line, token + 1, TOKEN_COMMA);
    if (token >= line->end || !token_is_word(token))
        return (Label){0};
    if (slice_is(token->text, "row line col column") && line_has(line, token + 1, TOKEN_WORD))
        token++;

    Label label;
    if (!parse_name(without_marks(token->text), &label))
        return (Label){0};
    label.could_be_cells = token == first && !find_stray(scan, token);

    token = in_brackets ? line_skip(line, token + 1, TOKEN_COMMA) : token + 1;
    const bool is_closed = line_has(line, token, TOKEN_CLOSE);
    if (in_brackets && !is_closed)
        return (Label){0};
    if (is_closed || (line_has(line, token, TOKEN_SIGN) && slice_is(token->text, ":"))) {
        const bool among_brackets =
            line_has(line, token + 1, TOKEN_OPEN) || line_has(line, first - 1, TOKEN_CLOSE);
        label.could_be_cells = token == first + 2 && among_brackets && first[1].role == WORD_CELLS;
        token++;
    }
    label.first = first;
    label.end = token;
    return label;
}

static const Token *skip_separators(const Line *line, const Token *token)
{
    while (token < line->end && (token->kind == TOKEN_COMMA || token->kind == TOKEN_BAR ||
                                 token->kind == TOKEN_SEMICOLON || token->role == WORD_EMPTY))
        token++;
    return token;
}

/* "abcde" or "01234". */
static Header header_in_word(const Scan *scan, const Token *word)
{
    const Slice text = word->text;
    for (const char *c = text.from; c < text.to; c++)
        if (*c - *text.from != c - text.from || !is_among(*text.from, "01aA"))
            return (Header){0};
    const Label first = {
        word, word + 1, {text.from, text.from + 1}, .is_lettered = is_letter(*text.from)};
    const bool has_such_cells = !first.is_lettered || scan->sheet->legend.count > 0;
    return (Header){slice_length(text), first, has_such_cells && word->role == WORD_CELLS, true};
}

static Header header_from(const Scan *scan, const Line *line, const Token *token)
{
    const bool is_one_word =
        token < line->end && token_is_word(token) && skip_separators(line, token + 1) == line->end;
    if (is_one_word && slice_length(token->text) > 1 && header_in_word(scan, token).count > 0)
        return header_in_word(scan, token);

    Header header = {0, label_at(scan, line, token), true};
    for (; token < line->end; header.count++) {
        const Label label = label_at(scan, line, token);
        const bool counts_on = label.is_lettered == header.first.is_lettered &&
                               label.value == header.first.value + (int)header.count;
        if (!label.first || header.first.value > 1 || !counts_on)
            return (Header){0};
        header.could_be_cells &= label.could_be_cells;
        token = skip_separators(line, label.end);
    }
    return header;
}

Header header_of(const Scan *scan, const Line *line)
{
    if (!line || line->role != ROLE_OPEN)
        return (Header){0};
    const Token *corner = skip_separators(line, line->first);
    const Header header = header_from(scan, line, corner);
    if (header.count > 0 || corner == line->end ||
        (corner->role == WORD_CELLS && !slice_is(corner->text, "#")))
        return header;

    const Token *field_end = corner;
    while (field_end < line->end && skip_separators(line, field_end) == field_end)
        field_end++;
    const Header rest = header_from(
        scan, line, skip_separators(line, field_end < line->end ? field_end : corner + 1));
    return rest.count > 1 && !rest.could_be_cells && !rest.runs_together ? rest : header;
}
