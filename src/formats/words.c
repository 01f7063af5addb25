#include "formats/words.h"

#include "base/string.h"
#include "formats/text.h"

#include <string.h>

enum { GLANCE = 64 }; /* so many characters show what kind of word it is */

/* Whether nothing follows the first digit of a number but ".00", "e+00" and a type. */
static bool is_whole_digit(Slice number, bool in_list)
{
    Slice rest = {number.from + 1, number.to};
    if (*rest.from == '.')
        rest.from = slice_skip((Slice){rest.from + 1, rest.to}, "0");
    if (slice_starts(rest, "e"))
        rest.from = slice_skip((Slice){rest.from + 1, rest.to}, "+0");
    if (in_list && slice_starts(rest, "f i u l"))
        rest.from = slice_skip((Slice){rest.from + 1, rest.to}, "123468");
    return rest.from == rest.to;
}

char spelt_cell(Slice word, bool in_list)
{
    const size_t length = slice_length(word);
    if (length < 2 || length > GLANCE)
        return 0;
    if (is_digit(*word.from)) {
        const bool two_cells = length == 2 && !in_list;
        return (char)(!two_cells && is_whole_digit(word, in_list) ? *word.from : 0);
    }
    if (!is_letter(word.from[1]))
        return 0;
    if (slice_is(word, "true on yes lit"))
        return '1';
    return slice_is(word, "false off no dark unlit") ? '0' : 0;
}

bool is_cell_name(Slice word)
{
    const char *rank = word.from;
    while (rank < word.to && rank - word.from < 4 && is_letter(*rank))
        rank++;
    return rank > word.from && rank < word.to && *rank != '0' &&
           slice_has_only((Slice){rank, word.to}, DIGITS);
}

bool looks_like_cells(Slice word, int states)
{
    if (spelt_cell(word, true) || (slice_length(word) == 1 && is_among(*word.from, USUAL_SYMBOLS)))
        return true;
    if (slice_is(word, "NaN"))
        return false;
    word.to = word.from + MIN(slice_length(word), GLANCE);
    size_t cells = 0, kinds = 0, small_letters = 0;
    bool seen[256] = {false}, all_usual = true;
    for (const char *c = word.from; c < word.to; c++) {
        if (is_among(*c, BLANKS ",;/"))
            continue;
        const bool usual = is_among(*c, USUAL_SYMBOLS) || (is_digit(*c) && *c - '0' < states);
        cells++;
        if (!seen[(unsigned char)*c])
            kinds++;
        seen[(unsigned char)*c] = true;
        if (*c >= 'a' && *c <= 'z')
            small_letters++;
        all_usual &= usual;
    }
    const bool short_word = cells == 2 && small_letters > 0; /* such as "is" or "My" */
    return cells > 0 && (all_usual || (kinds <= 2 && !short_word));
}

Slice series_at(const char *at)
{
    static const char cells[] = "01x.#";
    const size_t step = 1 + strspn(at + 1, ", \t");
    const char *last = at;
    if (is_among(*at, cells) && (step == 2 || (step == 3 && at[2] == ' ')))
        while (is_among(last[step], cells) && last[step + 1] == at[1] &&
               (step == 2 || last[step + 2] == ' '))
            last += step;
    return (Slice){at, last + 1};
}
