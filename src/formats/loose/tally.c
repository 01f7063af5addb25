#include "formats/loose/tally.h"

#include "base/string.h"
#include "formats/words.h"

bool token_looks_like_cells(const Scan *scan, const Line *line, const Token *token)
{
    return token_is_word(token) && !line_has(line, token + 1, TOKEN_SIGN) &&
           (is_cell_name(token->text) || looks_like_cells(token->text, scan->sheet->states));
}

Glance glance_at(const Scan *scan, const Line *line)
{
    Glance glance = {0};
    for (const Token *token = line->first; token < line->end; token++) {
        if (token_looks_like_cells(scan, line, token)) {
            glance.cell_words++;
            glance.cell_characters += slice_length(token->text);
        } else if (token_is_word(token) && slice_length(token->text) > 0) {
            glance.other_words++;
            glance.other_characters += slice_length(token->text);
        }
    }
    return glance;
}

bool is_ruler(Slice cells)
{
    return slice_length(cells) >= 3 && is_among(*cells.from, "-_~*#") &&
           slice_has_only(cells, (char[]){*cells.from, '\0'});
}

const char *find_stray(const Scan *scan, const Token *word)
{
    for (const char *c = word->text.from; c < word->text.to; c++) {
        if (is_symbol(scan, *c))
            continue;
        const bool is_escape = *c == '\\' && is_among(c[1], "nr\\/");
        if (word->kind == TOKEN_WORD || !(is_escape || is_among(*c, BLANKS ",;/")))
            return c;
        if (is_escape)
            c++;
    }
    return NULL;
}

static size_t count_cells(const Scan *scan, const Token *word)
{
    if (word->role == WORD_SPELT)
        return 1;
    if (word->kind == TOKEN_WORD)
        return slice_length(word->text);
    if (word->kind == TOKEN_SERIES)
        return slice_length(word->text) / series_step(word->text) + 1;
    size_t count = 0;
    for (const char *c = word->text.from; c < word->text.to; c++)
        if (is_symbol(scan, *c))
            count++;
    return count;
}

Tally tally_of(const Scan *scan, const Line *line)
{
    Tally tally = {0};
    size_t separators = 0, bars = 0;
    for (const Token *token = line->first; token < line->end; token++) {
        if (token->kind == TOKEN_COMMA || token->kind == TOKEN_SEMICOLON)
            separators++;
        if (token->kind == TOKEN_BAR)
            bars++;
        if (token->kind == TOKEN_SIGN && !tally.stray)
            tally.stray = token->text.from;
        if (!token_is_word(token) || token->role == WORD_EMPTY)
            continue;
        if (token->role == WORD_NAME) {
            tally.names++;
        } else if (token->role != WORD_OTHER) {
            tally.cell_words++;
            tally.cells += count_cells(scan, token);
        } else {
            tally.other_words++;
            tally.stray = tally.stray ? tally.stray : find_stray(scan, token);
        }
    }
    const size_t parted = MAX(separators + 2, bars) - 1;
    tally.fields = MAX(tally.cells + tally.other_words + tally.names, parted);
    return tally;
}

/* As in "NaN,0,1,0,0": a row of a table with a bad field, however wordy that is. Words such as
 * "on" also occur in titles, so they must be the majority. */
static bool is_mostly_fields(const Line *line)
{
    size_t cells = 0, spelt_words = 0, others = 0;
    for (const Token *token = line->first; token < line->end; token++) {
        if (!token_is_word(token) || token->role == WORD_EMPTY || slice_is(token->text, "-"))
            continue;
        const char first = *token->text.from;
        const bool is_one_symbol = token->role == WORD_CELLS && slice_length(token->text) == 1 &&
                                   (unsigned char)first < FIRST_GLYPH;
        const bool stands_alone = !is_among(*token->text.to, ":=()/");
        if (token->role == WORD_SPELT && is_letter(first) && stands_alone)
            spelt_words++;
        else if ((is_one_symbol || token->role == WORD_SPELT) && stands_alone)
            cells++;
        else
            others++;
    }
    return (cells >= 2 && cells >= others) || (spelt_words >= 2 && spelt_words > others);
}

static bool is_date(Slice text)
{
    return slice_contains(text, "20") && slice_has(text, "-/.") && !slice_has(text, "xX#*");
}

size_t written_length(Slice text)
{
    size_t length = 0;
    for (const char *c = text.from; c < text.to; c++)
        if (!is_punctuation(*c) || is_among(*c, ":="))
            length++;
    return length;
}

bool is_prose(const Scan *scan, const Line *line)
{
    if (is_mostly_fields(line))
        return false;
    const size_t total = written_length(line->text);
    size_t symbols = 0, letters = 0, digits = 0;
    for (const char *c = line->text.from; c < line->text.to; c++) {
        if (is_symbol(scan, *c) && !is_among(*c, "23456789"))
            symbols++;
        else if (is_letter(*c) || (unsigned char)*c >= FIRST_GLYPH)
            letters++;
        else if (is_digit(*c))
            digits++;
    }
    if (letters >= 3)
        return symbols * 4 <= total * 3;
    if (letters > 0)
        return symbols * 2 < total;
    return symbols + digits == 0 || (digits >= 2 && is_date(line->text));
}

Symbols list_symbols(const Sheet *sheet, bool with_rulers)
{
    Symbols symbols = {""};
    for (const Row *row = sheet->rows; row < sheet->rows + sheet->row_count; row++)
        if (!row->is_name && (with_rulers || !is_ruler(slice_trim(row->cells, EMPTY_FIELDS))))
            symbols_add(&symbols, row->cells);
    return symbols;
}
