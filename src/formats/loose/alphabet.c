/* Which characters are cells: the usual ones, those that are stated, and the two that fill the
 * text.
 */
#include "base/string.h"
#include "formats/loose/stages.h"
#include "formats/loose/tally.h"
#include "formats/words.h"

enum { SAMPLE = 1 << 15, SAMPLE_OF_WORD = 512 }; /* characters */

typedef struct {
    size_t counts[256]; /* of the characters that are no pictures */
    bool is_picture[256];
    size_t pictures;
    size_t plain_rows;        /* lines with two usual symbols */
    bool picture_beside_cell; /* some line has both */
} Frequencies;

static void allow_either_case(Scan *scan, char symbol)
{
    const char small = to_lower(symbol);
    scan->alphabet[(unsigned char)small] = true;
    if (is_letter(small))
        scan->alphabet[small - 'a' + 'A'] = true;
}

/* Yes and no, true and false, and black and white come together. */
static void allow(Scan *scan, char symbol)
{
    static const char *const pairs[] = {"yn", "tf", "bw"};
    allow_either_case(scan, symbol);
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (is_among(to_lower(symbol), pairs[i])) {
            allow_either_case(scan, pairs[i][0]);
            allow_either_case(scan, pairs[i][1]);
        }
    }
}

static void allow_what_is_stated(Scan *scan)
{
    Sheet *sheet = scan->sheet;
    for (const char *c = USUAL_SYMBOLS; *c; c++)
        scan->alphabet[(unsigned char)*c] = true;
    for (int digit = 2; digit < sheet->states; digit++)
        allow(scan, (char)('0' + digit));
    if (sheet->dialect.lit > ' ')
        allow(scan, text_byte(&sheet->text, sheet->dialect.lit));
    for (size_t i = 0; i < sheet->legend.count; i++)
        allow(scan, text_byte(&sheet->text, sheet->legend.meanings[i].symbol));
}

static bool is_picture(const Scan *scan, char c)
{
    const uint32_t code = text_code(&scan->sheet->text, c);
    return (code >= 0x2190 && code < 0x2C00) || code >= 0x1F000;
}

/* A picture counts wherever it stands, since labels and slips may outweigh it. */
static void count_line(const Scan *scan, const Line *line, Frequencies *found)
{
    const Glance glance = glance_at(scan, line);
    char usual[3] = "";
    bool has_picture = false;
    for (const Token *word = line->first; word < line->end; word++) {
        const bool is_one_word = is_cell_name(word->text) || spelt_cell(word->text, true);
        if (!token_looks_like_cells(scan, line, word) || is_one_word)
            continue;
        for (const char *c = word->text.from;
             c < word->text.to && c - word->text.from < SAMPLE_OF_WORD; c++) {
            if (is_among(*c, USUAL_SYMBOLS) && !is_among(*c, usual))
                append_text(usual, sizeof usual, "%c", *c);
            if (is_picture(scan, *c)) {
                has_picture = found->is_picture[(unsigned char)*c] = true;
                found->pictures++;
            } else if (!is_punctuation(*c) && !is_among(*c, "23456789>%\x7F")) {
                if (is_mostly_cells(&glance) || is_among(*c, "YNTF"))
                    found->counts[(unsigned char)*c]++;
            }
        }
    }
    if (usual[1] && is_digit(usual[0]) == is_digit(usual[1]))
        found->plain_rows++;
    found->picture_beside_cell |= has_picture && !slice_has_only(slice_of(usual), DIGITS);
}

typedef struct {
    char symbol;
    size_t count;
} Frequent;

static Frequent take_most_frequent(Frequencies *found)
{
    Frequent most = {0};
    for (size_t c = 0; c < COUNT_OF(found->counts); c++)
        if (found->counts[c] > 0 && found->counts[c] >= most.count)
            most = (Frequent){(char)c, found->counts[c]};
    found->counts[(unsigned char)most.symbol] = 0;
    return most;
}

static void allow_what_fills_the_text(Scan *scan)
{
    const Sheet *sheet = scan->sheet;
    Frequencies found = {{0}};
    for (const Line *line = scan->lines;
         line < scan->end && line->start - sheet->text.start < SAMPLE; line++)
        if (line->role == ROLE_OPEN && !is_ruler(line->text))
            count_line(scan, line, &found);
    const size_t pluses = found.counts['+'];
    const Frequent first = take_most_frequent(&found);
    const Frequent second = take_most_frequent(&found);
    const Frequent third = take_most_frequent(&found);

    /* Beside rows of two other symbols, a few pictures are more likely an ornament. */
    const bool is_ornament =
        found.pictures <= first.count && found.plain_rows >= 2 && !found.picture_beside_cell;
    if (found.pictures > 0 && !is_ornament) {
        for (size_t c = 0; c < COUNT_OF(found.is_picture); c++)
            scan->alphabet[c] |= found.is_picture[c];
        return;
    }
    if (pluses > 0 && is_among(first.symbol, "+-.") &&
        (second.count <= pluses || is_digit(second.symbol)))
        allow(scan, '+');

    /* A character that stands only once is more likely a slip, unless its partner is stated. */
    const size_t fewest = sheet->dialect.lit || sheet->legend.count > 0 ? 1 : 2;
    if (first.count < fewest)
        return;
    allow(scan, first.symbol);
    const bool stands_out =
        second.count > third.count || (second.count > 1 && is_among(second.symbol, "YNTF"));
    if (!is_among(first.symbol, USUAL_SYMBOLS) || (second.count >= fewest && stands_out))
        allow(scan, second.symbol);
}

static WordRole role_of(const Scan *scan, const Token *word)
{
    if (word->kind == TOKEN_SERIES)
        return WORD_CELLS;
    const char spelt = spelt_cell(word->text, false);
    if (word->kind == TOKEN_STRING && slice_has_only(word->text, " "))
        return WORD_EMPTY;
    if (spelt && is_symbol(scan, spelt))
        return WORD_SPELT;
    if (is_cell_name(word->text))
        return WORD_NAME;
    return find_stray(scan, word) ? WORD_OTHER : WORD_CELLS;
}

void learn_alphabet(Scan *scan)
{
    allow_what_is_stated(scan);
    const bool has_unusual =
        !slice_has_only(text_whole(&scan->sheet->text), USUAL_SYMBOLS BLANKS ",;/\n");
    if (has_unusual && !scan->sheet->dialect.triangle)
        allow_what_fills_the_text(scan);
    for (const Line *line = scan->lines; line < scan->end; line++)
        for (Token *token = line->first; token < line->end && line->role == ROLE_OPEN; token++)
            if (token_is_word(token))
                token->role = role_of(scan, token);
}
