#include "formats/loose/symbol.h"

#include "base/string.h"

#include <string.h>

#define USUAL_SYMBOLS "01xXoO#*.-_~"

enum { SAMPLE = 1 << 15 }; /* characters, from which the symbols are learnt */

char allow_symbol(Text *text, char c)
{
    if (c == ' ')
        return BLANK_CELL;
    if (is_punctuation(c) || is_among(c, ":=%\\")) {
        const char glyph = text_glyph(text, (uint32_t)c);
        for (char *at = text->start; (at = strchr(at, c)) != NULL;)
            *at = glyph;
        c = glyph;
    }
    static const char pairs[] = "yntfbw"; /* yes and no, and the like, come together */
    const char *pair = strchr(pairs, to_lower(c));
    const char both[] = {to_lower(c), (char)(pair ? pairs[(pair - pairs) ^ 1] : 0), 0};
    for (const char *symbol = both; *symbol && !cell_symbol(text, *symbol); symbol++) {
        text->symbols[(unsigned char)*symbol] = *symbol;
        if (is_letter(*symbol))
            text->symbols[*symbol - 'a' + 'A'] = *symbol;
    }
    return cell_symbol(text, c);
}

void allow_usual_symbols(Text *text)
{
    memset(text->symbols, 0, sizeof text->symbols);
    for (const char *c = USUAL_SYMBOLS; *c; c++)
        text->symbols[(int)*c] = to_lower(*c);
    text->symbols[BLANK_CELL] = BLANK_CELL;
}

static bool is_picture(const Text *text, char c)
{
    const uint32_t code = text_code(text, c);
    return (code >= 0x2190 && code < 0x2C00) || code >= 0x1F000;
}

/* A word of at most two different characters, which spells or names nothing. */
static bool may_be_cells(const Text *text, const Token *token)
{
    char second = 0;
    for (size_t i = 1; i < MIN(token->length, GLANCE); i++) {
        const char c = token->text[i];
        if (token->quoted && is_among(c, ", "))
            continue;
        if (c != token->text[0] && c != second && second)
            return false;
        second = (char)(c == token->text[0] ? second : c);
    }
    return token->kind == TOKEN_WORD && *token->end != '(' && !is_name(token) &&
           !spelt_cell(text, token, true);
}

typedef struct {
    size_t counts[256];
    size_t plain_rows; /* lines with two usual symbols */
    bool mixed;        /* some line has a picture beside one */
} Tally;

/* Counts the characters of such words, if the line is mostly made of them. */
static void count_characters(const Text *text, const char *line, Tally *tally)
{
    const size_t drawn = strspn(line, BLANKS "-=+|:>#%/");
    long balance = line[drawn] == '\n' && memchr(line, '+', drawn) ? -GLANCE : 0;
    char found[GLANCE];
    size_t count = 0;
    for (Token token = token_at(line); token.kind != TOKEN_END && count < GLANCE;
         token = token_at(token.end)) {
        const size_t length = token.kind == TOKEN_WORD ? MIN(token.length, GLANCE - count) : 0;
        const bool fits = may_be_cells(text, &token);
        balance += fits ? (long)length : -(long)length;
        memcpy(found + count, token.text, length);
        count += fits ? length : 0;
    }
    bool pictured = false, two = false;
    char usual = 0;
    for (const char *c = found; c < found + count; c++) {
        pictured |= is_picture(text, *c);
        if (is_among(*c, USUAL_SYMBOLS)) {
            two |= usual && usual != *c && is_digit(usual) == is_digit(*c);
            usual = *c;
        }
        tally->counts[(unsigned char)*c] +=
            is_picture(text, *c) || is_among(*c, "YNTF") ||
            (balance > 0 && !is_punctuation(*c) && !is_among(*c, "23456789>%=:"));
    }
    tally->plain_rows += two;
    tally->mixed |= pictured && usual && !is_digit(usual);
}

static char take_most_frequent(size_t counts[256], size_t *count)
{
    int best = 0;
    for (int c = 0; c < 256; c++)
        if (counts[c] > 0 && counts[c] >= counts[best] && c != UNREADABLE)
            best = c;
    *count = counts[best];
    counts[best] = 0;
    return (char)best;
}

/* Whether a plus in the line is no corner of a border, nor joins two strings. */
static bool has_loose_plus(const Text *text, const char *line)
{
    if (!LINE_HAS(line, "+") || is_prose(text, line))
        return false;
    for (Token token = token_at(line); token.kind != TOKEN_END; token = token_at(token.end))
        if (token.quoted && token.length > 1 && !memchr(token.text, '+', token.length))
            return false;
    for (const char *c = line; *(c += strcspn(c, "+\n")) == '+'; c++) {
        const char before = (char)(c > line ? c[-1] : ' ');
        if (before == '|' || c[1] == '|' ||
            (!is_among(before, "-=") && !is_letter(before) && !is_among(c[1], "-=")))
            return true;
    }
    return false;
}

/* Returns whether there are such pluses. If some are in a box, its borders are removed. */
static bool find_loose_pluses(Text *text)
{
    bool found = false, boxed = false;
    for (const char *line = text->start; *line; line = next_line(line)) {
        const bool loose = has_loose_plus(text, line);
        found |= loose;
        boxed |= loose && LINE_HAS(line, "|");
    }
    for (char *line = text->start; boxed && *line; line = next_line(line)) {
        const size_t length = strspn(line, BLANKS "+-=");
        if (line[length] == '\n')
            memset(line, ' ', length);
    }
    return found;
}

/* Rows such as "+-+", which are borders too where there are other symbols. */
static bool has_rows_of_pluses(const Text *text)
{
    bool found = false;
    for (const char *line = text->start; *line; line = next_line(line)) {
        const size_t length = strspn(line, BLANKS "+-.,/`");
        if (line[length] != '\n' && !is_prose(text, line))
            return false;
        found |= line[length] == '\n' && memchr(line, '+', length) &&
                 is_among(*first_mark(line), "+-.`");
    }
    return found && !(strchr(text->start, '.') && strstr(text->start, "+--"));
}

void learn_symbols(Text *text, bool one_is_chosen)
{
    Tally tally = {{0}};
    size_t *counts = tally.counts, pictures = 0, most, next, third;
    for (const char *line = text->start; *line && line - text->start < SAMPLE;
         line = next_line(line))
        count_characters(text, line, &tally);
    for (int c = FIRST_GLYPH; c < FIRST_GLYPH + text->glyph_count; c++) {
        pictures += is_picture(text, (char)c) ? counts[c] : 0;
        counts[c] = is_picture(text, (char)c) ? 0 : counts[c];
    }
    bool has_lit = pictures > 0 || tally.plain_rows > 1;
    for (const char *c = "xXoO#*"; *c; c++)
        has_lit |= counts[(int)*c] > 0;
    const char first = take_most_frequent(counts, &most),
               second = take_most_frequent(counts, &next);
    take_most_frequent(counts, &third);

    /* Apart from two other symbols, a few pictures are more likely an ornament. */
    const bool pictured = pictures > most || tally.mixed || (pictures > 0 && tally.plain_rows < 2);
    for (int c = FIRST_GLYPH; pictured && c < FIRST_GLYPH + text->glyph_count; c++)
        if (is_picture(text, (char)c))
            allow_symbol(text, (char)c);
    if ((!has_lit && find_loose_pluses(text)) ||
        (!pictures && (!first || is_among(first, "-.")) && has_rows_of_pluses(text)))
        allow_symbol(text, '+');
    if (most < (one_is_chosen ? 1 : 2) || pictured)
        return;

    const bool pair =
        !is_among(first, USUAL_SYMBOLS) ||
        (next > 1 ? next > third || is_among(second, "YNTF") : one_is_chosen && next > third);
    allow_symbol(text, first);
    if (second && pair)
        allow_symbol(text, second);
    if (to_lower(first) == to_lower(second) && third == 0 && to_lower(first) != 'x')
        text->symbols[first & ~' '] = (char)(first & ~' ');
}

typedef enum { DARK, HOLLOW, NEUTRAL, FILLED, MARKED, SHINING } Brightness;

static Brightness brightness(const Text *text, char symbol)
{
    static const char *const symbols[] = {
        [DARK] = "0.-_~ ∙⋅–—░⬛⚫◾🌑🌚🖤☐",
        [HOLLOW] = "ofn□○◯◇☆△♡▫◻",
        [NEUTRAL] = "",
        [FILLED] = "#O■●◆★▲♥▪◼█⬜⚪",
        [MARKED] = "1x*",
        [SHINING] = "🟨🟡💛💡🌕🌝🌞☀☼⭐🌟✨🔆🔥🕯✅✔✓☑☒",
    };
    char character[8];
    text_copy(text, &symbol, &symbol + 1, character, sizeof character);
    for (int level = DARK; level <= SHINING; level++)
        if (character[1] ? strstr(symbols[level], character) : strchr(symbols[level], *character))
            return (Brightness)level;
    return NEUTRAL;
}

bool is_dark(const Text *text, char symbol)
{
    return brightness(text, symbol) == DARK;
}

/* Whether everyone who writes these two means the first as lit. */
static bool outshines(const Text *text, char lit, char dark)
{
    const Brightness high = brightness(text, lit), low = brightness(text, dark);
    if (high == low || (lit == 'o' && dark == '0'))
        return false;
    return high == SHINING || low == DARK || (lit == 'x' && dark == 'o') ||
           (lit == 'y' && dark == 'n') || (lit == 't' && dark == 'f');
}

/* 1 if the legend calls the symbol lit, -1 if dark, and 0 if neither or both. */
static int meaning(const Legend *legend, char symbol)
{
    return is_among(symbol, legend->lit) - is_among(symbol, legend->dark);
}

static bool obey_legend(Text *text, const Legend *legend, const char symbols[2], char *lit,
                        Error *error)
{
    const int first = meaning(legend, symbols[0]), second = meaning(legend, symbols[1]);
    const bool inverted = (*legend->lit && is_dark(text, *legend->lit)) ||
                          (*legend->dark && brightness(text, *legend->dark) >= MARKED);
    if (strpbrk(legend->lit, legend->dark) || (first && first == second))
        return FAIL_IN(text, legend->place, error,
                       "this legend does not tell the board's symbols apart");
    if (first || second)
        *lit = symbols[first < second];
    else if (!symbols[1] && !*legend->dark && brightness(text, *legend->lit) != MARKED)
        *lit = 0;
    else if (!symbols[1] && !*legend->lit && !is_dark(text, *legend->dark))
        *lit = symbols[0];
    else if (inverted)
        return FAIL_IN(text, legend->place, error,
                       "this legend names neither of the board's symbols");
    return true;
}

bool find_lit(Text *text, const Legend *legend, const char symbols[2], char *lit,
              Certainty *certainty, Error *error)
{
    const char first = symbols[0], second = symbols[1];
    const bool first_usual = is_among(first, "1x#*") && is_among(second, "0.-_~\2");
    if (first_usual || (is_among(second, "1x#*") && is_among(first, "0.-_~\2"))) {
        *lit = symbols[!first_usual];
        *certainty = LIT_USUAL;
    } else if (second) {
        const bool first_lit = outshines(text, first, second),
                   second_lit = outshines(text, second, first);
        *lit = symbols[!first_lit &&
                       (second_lit || brightness(text, second) >= brightness(text, first))];

        *certainty = first_lit || second_lit ? LIT_CHOSEN : LIT_GUESSED;
    } else {
        const Brightness level = brightness(text, first);
        *lit = symbols[level == DARK || is_among(first, "nf")];
        *certainty = is_among(first, "1x*0.-_~\2")                       ? LIT_USUAL
                     : !*lit || level >= MARKED || is_among(first, "yt") ? LIT_CHOSEN
                                                                         : LIT_GUESSED;
    }

    const bool plainly_lit = *lit && *certainty != LIT_GUESSED;
    const bool named = meaning(legend, first) || meaning(legend, second);
    if (legend->place && !obey_legend(text, legend, symbols, lit, error))
        return false;
    if (named || (legend->place && (*certainty == LIT_USUAL || !second)))
        *certainty = LIT_CHOSEN;
    if (!legend->chosen)
        return true;

    const char chosen =
        (char)(legend->chosen == BLANK_CELL && memchr(symbols, EMPTY_FIELD, 2) ? EMPTY_FIELD
                                                                               : legend->chosen);
    const bool present = chosen == first || chosen == second;
    if (!present && (second || plainly_lit))
        return FAIL(error, "--lit names %s, but no cell is written so",
                    symbol_name(text, chosen).text);
    if (named && *lit != (present ? chosen : 0))
        return FAIL_IN(text, legend->place, error, "this legend contradicts --lit");
    *lit = (char)(present ? chosen : 0);
    *certainty = LIT_USUAL;
    return true;
}

SymbolName symbol_name(const Text *text, char symbol)
{
    SymbolName name = {"a blank"};
    char character[8];
    if (is_letter(symbol) && !strchr(text->start, symbol) && strchr(text->start, symbol ^ ' '))
        symbol ^= ' '; /* in the case that it was written in */
    text_copy(text, &symbol, &symbol + 1, character, sizeof character);
    if (symbol == UNREADABLE)
        put_text(name.text, sizeof name.text, "this character");
    else if (*character != ' ')
        put_text(name.text, sizeof name.text, "'%s'", character);
    return name;
}
