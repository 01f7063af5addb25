#include "formats/lit_symbol.h"

#include "base/string.h"
#include "formats/words.h"

#include <string.h>

#define PLAINLY_DARK "0.-_~"

void symbols_add(Symbols *symbols, Slice cells)
{
    for (const char *cell = cells.from; cell < cells.to; cell++) {
        if (symbols->seen[(unsigned char)*cell])
            continue;
        symbols->seen[(unsigned char)*cell] = true;
        const size_t count = strlen(symbols->list);
        const bool is_new = *cell != EMPTY_FIELD && !is_among(to_lower(*cell), symbols->list);
        if (is_new && count + 1 < sizeof symbols->list)
            symbols->list[count] = to_lower(*cell);
    }
}

Symbols symbols_of(Block block)
{
    Symbols symbols = {.block = block};
    for (size_t i = 0; i < block.count; i++)
        symbols_add(&symbols, block.rows[i].cells);
    const char small = symbols.list[0], capital = (char)(small - 'a' + 'A');
    const bool has_one_letter = !symbols.list[1] && is_letter(small) && small != 'x';
    if (has_one_letter && symbols.seen[(int)small] && symbols.seen[(int)capital]) {
        symbols.keeps_case = true;
        symbols.list[0] = *block.rows->cells.from;
        symbols.list[1] = (char)(symbols.list[0] == small ? capital : small);
    }
    return symbols;
}

Occurrence find_symbol(Sheet *sheet, const Symbols *symbols, char symbol)
{
    const Block block = symbols->block;
    Occurrence found = {.written = symbol};
    for (const Row *row = block.rows; row < block.rows + block.count; row++)
        for (const char *cell = row->cells.from; cell < row->cells.to; cell++)
            if (symbol_of(symbols, *cell) == symbol && found.count++ == 0)
                found = (Occurrence){cell_place(sheet, row, cell), *cell, .count = 1};
    found.quoted = text_quote_symbol(&sheet->text, found.written);
    return found;
}

typedef enum { MEANS_DARK, MEANS_NOTHING, MEANS_LIT } Meaning;

/* By the legend. A symbol that it calls both lit and dark means nothing. */
static Meaning meaning_of(const Sheet *sheet, const Symbols *symbols, char symbol)
{
    bool lit = false, dark = false;
    for (size_t i = 0; symbol && i < sheet->legend.count; i++) {
        const uint32_t code = sheet->legend.meanings[i].symbol;
        const bool is_it = code < 0x80 ? symbol_of(symbols, (char)code) == symbol
                                       : text_code(&sheet->text, symbol) == code;
        lit |= is_it && sheet->legend.meanings[i].is_lit;
        dark |= is_it && !sheet->legend.meanings[i].is_lit;
    }
    if (lit == dark)
        return MEANS_NOTHING;
    return lit ? MEANS_LIT : MEANS_DARK;
}

static bool is_in_legend(const Sheet *sheet, const Symbols *symbols, char symbol)
{
    return meaning_of(sheet, symbols, symbol) != MEANS_NOTHING;
}

/* The likeliest to be meant, of the symbols but one: a usual one, and then the commonest. */
static char likeliest_symbol(Sheet *sheet, const Symbols *symbols, char except)
{
    char best = 0;
    size_t best_score = 0;
    for (const char *symbol = symbols->list; *symbol; symbol++) {
        const size_t count = find_symbol(sheet, symbols, *symbol).count;
        const size_t score = is_among(*symbol, USUAL_SYMBOLS) ? 3 * count : count;
        if (*symbol != except && score > best_score) {
            best = *symbol;
            best_score = score;
        }
    }
    return best;
}

/* The slip is the first cell that has neither of the two likeliest symbols. */
static bool fail_on_third_symbol(Sheet *sheet, const Symbols *symbols, Error *error)
{
    const char first = likeliest_symbol(sheet, symbols, 0);
    const char pair[] = {first, likeliest_symbol(sheet, symbols, first), '\0'};
    const char third = *slice_skip(slice_of(symbols->list), pair);
    const Occurrence slip = find_symbol(sheet, symbols, third);
    if (!is_among(third, USUAL_SYMBOLS " ") && slice_has_only(slice_of(pair), USUAL_SYMBOLS))
        return sheet_fail_on_symbol(sheet, slip.written, slip.place, error);
    return FAIL_AT(error, slip.place, "%s is a third symbol, beside %s and %s", slip.quoted.text,
                   find_symbol(sheet, symbols, pair[0]).quoted.text,
                   find_symbol(sheet, symbols, pair[1]).quoted.text);
}

bool check_two_symbols(Sheet *sheet, const Symbols *symbols, Error *error)
{
    for (const char *symbol = symbols->list; *symbol; symbol++) {
        const bool is_named =
            (uint32_t)*symbol == sheet->dialect.lit || is_in_legend(sheet, symbols, *symbol);
        if (is_among(*symbol, "23456789\x7F") && !is_named)
            return sheet_fail_on_symbol(sheet, *symbol, find_symbol(sheet, symbols, *symbol).place,
                                        error);
    }
    return strlen(symbols->list) <= 2 || fail_on_third_symbol(sheet, symbols, error);
}

/* ---- By how the symbols look ---- */

typedef enum { DARK, HOLLOW, NEUTRAL, FILLED, MARKED, SHINING } Brightness;

/* How sure a choice is: so sure that it needs no word, sure, or a guess. */
typedef enum { LIT_USUAL, LIT_CHOSEN, LIT_GUESSED } Certainty;

typedef struct {
    char lit;
    Certainty certainty;
} Choice;

static Brightness brightness(const Text *text, char symbol)
{
    static const char *const symbols[] = {
        [DARK] = (PLAINLY_DARK " ∙⋅–—░⬛⚫◾🌑🌚🖤☐"),
        [HOLLOW] = "ofn□○◯◇☆△♡▫◻",
        [NEUTRAL] = "",
        [FILLED] = "#O■●◆★▲♥▪◼█⬜⚪",
        [MARKED] = "1x*",
        [SHINING] = "🟨🟡💛💡🌕🌝🌞☀☼⭐🌟✨🔆🔥🕯✅✔✓☑☒",
    };
    char character[8];
    text_copy(text, (Slice){&symbol, &symbol + 1}, character, sizeof character);
    for (Brightness level = DARK; level <= SHINING; level++)
        if (strstr(symbols[level], character))
            return level;
    return NEUTRAL;
}

bool is_dark_symbol(const Text *text, char symbol)
{
    return brightness(text, symbol) == DARK;
}

/* Whether everyone who writes these two means the first as lit. */
static bool outshines(const Text *text, char lit, char dark)
{
    const Brightness high = brightness(text, lit), low = brightness(text, dark);
    const char pair[] = {lit, dark, '\0'};
    if (high == low || strcmp(pair, "o0") == 0)
        return false;
    return high == SHINING || low == DARK || slice_is(slice_of(pair), "xo yn tf");
}

static Choice choose_between(const Text *text, char first, char second)
{
    if (is_among(first, "1x#*") && is_among(second, PLAINLY_DARK))
        return (Choice){first, LIT_USUAL};
    if (is_among(second, "1x#*") && is_among(first, PLAINLY_DARK))
        return (Choice){second, LIT_USUAL};
    if (outshines(text, first, second))
        return (Choice){first, LIT_CHOSEN};
    if (outshines(text, second, first))
        return (Choice){second, LIT_CHOSEN};
    return (Choice){(char)(brightness(text, first) > brightness(text, second) ? first : second),
                    LIT_GUESSED};
}

static Choice judge_only_symbol(const Text *text, char symbol)
{
    const Certainty certainty = is_among(symbol, "1x*" PLAINLY_DARK) ? LIT_USUAL : LIT_CHOSEN;
    if (is_dark_symbol(text, symbol) || is_among(symbol, "nf"))
        return (Choice){0, certainty};
    const bool is_bright = brightness(text, symbol) >= MARKED || is_among(symbol, "yt");
    return (Choice){symbol, is_bright ? certainty : LIT_GUESSED};
}

/* ---- By what is stated ---- */

/* The first symbol that the legend calls lit, or dark; otherwise 0. */
static char legend_symbol(Sheet *sheet, bool is_lit)
{
    for (size_t i = 0; i < sheet->legend.count; i++)
        if (sheet->legend.meanings[i].is_lit == is_lit)
            return to_lower(text_byte(&sheet->text, sheet->legend.meanings[i].symbol));
    return 0;
}

/* For a legend that names neither of the board's symbols. */
static bool infer_from_legend(Sheet *sheet, const Symbols *symbols, Choice *choice, Error *error)
{
    const Text *text = &sheet->text;
    const char lit = legend_symbol(sheet, true), dark = legend_symbol(sheet, false);
    const bool has_one_symbol = !symbols->list[1];
    const bool is_inverted =
        (lit && is_dark_symbol(text, lit)) || (dark && brightness(text, dark) >= MARKED);
    if (has_one_symbol && !dark && brightness(text, lit) != MARKED)
        choice->lit = 0;
    else if (has_one_symbol && !lit && !is_dark_symbol(text, dark))
        choice->lit = symbols->list[0];
    else if (is_inverted)
        return FAIL_AT(error, sheet->legend.place,
                       "this legend names neither of the board's symbols");
    if (has_one_symbol || choice->certainty == LIT_USUAL)
        choice->certainty = LIT_CHOSEN;
    return true;
}

static bool obey_legend(Sheet *sheet, const Symbols *symbols, Choice *choice, Error *error)
{
    const char *list = symbols->list;
    const Meaning first = meaning_of(sheet, symbols, list[0]);
    const Meaning second = meaning_of(sheet, symbols, list[1]);
    const char lit = legend_symbol(sheet, true);
    const bool means_both = lit && lit == legend_symbol(sheet, false) && !symbols->keeps_case;
    if (means_both || (first != MEANS_NOTHING && first == second))
        return FAIL_AT(error, sheet->legend.place,
                       "this legend does not tell the board's symbols apart");
    if (first == MEANS_NOTHING && second == MEANS_NOTHING)
        return infer_from_legend(sheet, symbols, choice, error);
    *choice = (Choice){(char)(first > second ? list[0] : list[1]), LIT_CHOSEN};
    return true;
}

static bool obey_flag(Sheet *sheet, const Symbols *symbols, Choice by_looks, Choice *choice,
                      Error *error)
{
    const char named = symbol_of(symbols, text_byte(&sheet->text, sheet->dialect.lit));
    const bool is_present = is_among(named, symbols->list);
    const bool has_lit_cells =
        symbols->list[1] || (by_looks.lit && by_looks.certainty != LIT_GUESSED);
    if (!is_present && has_lit_cells)
        return FAIL(error, "--lit names %s, but no cell is written so",
                    text_quote_symbol(&sheet->text, named).text);
    const char lit = (char)(is_present ? named : 0);
    const bool legend_decided = is_in_legend(sheet, symbols, symbols->list[0]) ||
                                is_in_legend(sheet, symbols, symbols->list[1]);
    if (legend_decided && choice->lit != lit)
        return FAIL_AT(error, sheet->legend.place, "this legend contradicts --lit");
    *choice = (Choice){lit, LIT_USUAL};
    return true;
}

static bool fail_on_guess(Sheet *sheet, const Symbols *symbols, Error *error)
{
    const Occurrence first = find_symbol(sheet, symbols, symbols->list[0]);
    if (!symbols->list[1])
        return FAIL_AT(
            error, first.place,
            "every cell is %s, which may be lit or dark; say which symbol is lit with --lit",
            first.quoted.text);
    const Occurrence second = find_symbol(sheet, symbols, symbols->list[1]);
    return FAIL_AT(error, second.place, "either %s or %s may be lit; say which with --lit",
                   first.quoted.text, second.quoted.text);
}

bool choose_lit(Sheet *sheet, const Symbols *symbols, bool may_guess, char *lit, Error *error)
{
    const char first = symbols->list[0], second = symbols->list[1];
    const Choice by_looks = second ? choose_between(&sheet->text, first, second)
                                   : judge_only_symbol(&sheet->text, first);
    Choice choice = by_looks;
    if (sheet->legend.count > 0 && !obey_legend(sheet, symbols, &choice, error))
        return false;
    if (sheet->dialect.lit && !obey_flag(sheet, symbols, by_looks, &choice, error))
        return false;
    if (choice.certainty == LIT_GUESSED && !may_guess)
        return fail_on_guess(sheet, symbols, error);

    *lit = choice.lit;
    sheet->assumptions.lit_guessed = choice.certainty == LIT_GUESSED;
    if (choice.certainty != LIT_USUAL)
        assume(&sheet->assumptions, ASSUMED_LIT, "%s is%s",
               *lit ? find_symbol(sheet, symbols, *lit).quoted.text : "nothing",
               choice.certainty == LIT_GUESSED ? " guessed to be" : "");
    return true;
}
