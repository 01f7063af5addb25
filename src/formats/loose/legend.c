/* Finds each word for a state, such as "on", and looks before and after it for a symbol. */
#include "base/string.h"
#include "formats/loose/symbol.h"

#include <string.h>

#define GAPS BLANKS "\"'`"

/* What may join a symbol to its state, and what else may stand between them. */
#define LINKS "= : > ( is are for means mean marks denotes represents indicates stands as by with"
#define FILLERS                                                                              \
    "that the a an light lamp cell lights lamps cells switched turned marked shown written " \
    "denoted represented"

enum { MAX_PHRASE = 3 }; /* words, as in "3-state puzzle" */

typedef struct {
    char *from, *to;
    char symbol;
    bool linked; /* by a colon or a verb, so not just "1 on" */
    bool equated;
} Entry;

static Token word_before(const char *line, char *end)
{
    while (end > line && is_among(end[-1], GAPS))
        end--;
    char *start = end - (end > line);
    while (start > line && is_letter(*start) && is_letter(start[-1]))
        start--;
    return (Token){.text = start, .length = (size_t)(end - start)};
}

static bool stands_alone(const char *line, const char *c)
{
    return (*c == '+' || !is_punctuation(*c)) && !is_among(*c, ":=\n") &&
           (c == line || is_among(c[-1], GAPS ",;:=({[/")) && is_among(c[1], GAPS ",;:=)}]/.\n-");
}

/* "on = O", "on (O)" or "lit lamps are marked with O". */
static Entry entry_after(const char *line, const Token *state)
{
    char link = 0, *symbol = state->end;
    for (;;) {
        Token word = {.text = symbol += strspn(symbol, GAPS), .length = 1};
        while (is_letter(*symbol) && is_letter(symbol[word.length]))
            word.length++;
        if (token_is(&word, LINKS))
            link = (char)(link == '=' ? link : *symbol);
        else if (word.length == 1 || !token_is(&word, FILLERS))
            break;
        symbol += word.length;
    }
    if (!link || !stands_alone(line, symbol))
        return (Entry){0};
    const char next = symbol[1 + strspn(symbol + 1, GAPS)];
    const bool ends = is_among(next, ",;)}\n"), worded = is_letter(link);
    if ((!ends && !is_letter(next) && next != '.') ||
        ((worded || link == '(') && !is_among(*symbol, "01xXoO#*.-_~") && *symbol > 0))
        return (Entry){0};
    return (Entry){state->text, symbol + 1, *symbol, link == '=' || worded || !is_digit(*symbol),
                   link == '=' || (worded && (ends || next == '.'))};
}

/* "O = on", "O means that the light is on", "the O's are on" or "zeros are lit". */
static Entry entry_before(const char *line, const Token *state)
{
    Entry entry = {.to = state->end};
    Token word = word_before(line, state->text);
    for (bool after_link = false;; word = word_before(line, word.text)) {
        const bool dash =
            *word.text == '-' && (word.text[1] == '>' || (!entry.linked && word.text > line + 1));
        const bool link = dash || token_is(&word, LINKS);
        if (!link && (!token_is(&word, FILLERS) || (word.length == 1 && after_link)))
            break;
        after_link = link;
        entry.linked = true;
        entry.equated |= *word.text == '=';
    }
    entry.from = word.text;
    if (token_is(&word, "zero zeros zeroes ones")) {
        entry.symbol = to_lower(*word.text) == 'z' ? '0' : '1';
    } else if (token_is(&word, "s") && word.text > line && is_among(word.text[-1], "'01#*")) {
        entry.from = word_before(line, word.text).text;
        const bool alone = (entry.from == line || is_among(entry.from[-1], GAPS "(")) &&
                           (entry.from + 1 == word.text || !is_letter(entry.from[1]));
        entry.symbol = (char)(alone ? *entry.from : 0);
    } else if (word.length == 1 ? stands_alone(line, word.text) : token_is(&word, "xs os")) {
        entry.symbol = *word.text;
    }
    return entry;
}

/* One entry alone may be a title, "Level 1: Dark", or a sentence, "0 is on the left". */
static bool convinces(const char *line, const Entry *entry)
{
    const Token before = word_before(line, entry->from), after = token_at(entry->to);
    return entry->equated || (entry->linked &&
                              (!is_letter(*before.text) || before.length == 0 ||
                               token_is(&before, "where here and with so each note the")) &&
                              (!is_letter(*after.text) ||
                               token_is(&after, "and light lamp cell lights lamps cells")));
}

/* From 2 to 10, in digits or as a word, or else 0. */
static int small_number(const Token *word)
{
    static const char *const numbers[] = {"2 two",   "3 three", "4 four", "5 five", "6 six",
                                          "7 seven", "8 eight", "9 nine", "10 ten"};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (token_is(word, numbers[i]))
            return (int)i + 2;
    return 0;
}

/* A run of letters and digits after these joining characters, which may be empty. */
static Token word_after(char *from, const char *joins)
{
    Token word = {.text = from + strspn(from, joins)};
    for (word.end = word.text; is_letter(*word.end) || is_digit(*word.end); word.end++)
        word.length++;
    return word;
}

/* Words such as "three colours" may be idle talk: in a comment that says more, or above a board
 * that has no digits. */
static bool may_state_by_phrase(const Text *text, const char *line, size_t words)
{
    const char *mark = line + strcspn(line, "#%/\n");
    if (words <= MAX_PHRASE)
        return true;
    if (*mark == '#' || *mark == '%' || (*mark == '/' && is_among(mark[1], "/*")))
        return false;
    const bool has_literal = LINE_HAS(line, "[{");
    return strpbrk(has_literal ? line : line_end(line), "012") ||
           text->start + strcspn(text->start, "012") < line;
}

/* "Number of states: 3", "three colours", "3-state", "mod 3", or Sage's "GF(3)", which is erased.
 */
static int stated_states(const Text *text, char *line)
{
    int count = 0;
    size_t words = 0;
    for (Token word = word_after(line, ""); *word.text != '\n';
         word = word_after(word.end + (word.length == 0), "")) {
        words += word.length > 0;
        if (word.length == 0 || (word.length == 1 && *word.text < '2'))
            continue;
        const Token next = word_after(word.end, GAPS ":=("), noun = word_after(word.end, " -");
        const int number = small_number(&next);
        if (token_is(&word, "gf") && next.length == 1 && is_among(*next.text, "2357") &&
            *next.end == ')') {
            erase(word.text, next.end + 1);
            return number;
        }
        const bool named = number && token_is(&word, "states colours colors mod modulo");
        if (named && strcspn(word.end, ":=\n") < (size_t)(next.text - word.end))
            return number;
        if (named)
            count = number;
        else if (!count &&
                 token_is(&noun, *word.end == '-' ? "state colour color" : "states colours colors"))
            count = small_number(&word);
    }
    return count && may_state_by_phrase(text, line, words) ? count : 0;
}

/* Also as in "0 = off, 1 = red, 2 = green". */
static void count_states(Text *text, Settings *settings, char *line)
{
    int listed = 0;
    for (const char *c = line; *c != '\n'; c++)
        if (*c == '0' + listed && stands_alone(line, c) && c[1 + strspn(c + 1, " ")] == '=')
            listed++;
    const int count = listed > 2 ? listed : stated_states(text, line);
    if (count <= 2)
        return;
    char states[12];
    put_text(states, sizeof states, "%d", count);
    settings_add(text, settings, SET_STATES, states, text_place(text, line));
}

static void take_entries(Text *text, char *line, Legend *legend)
{
    enum { MOST = 4 };
    Entry entries[MOST];
    bool lit[MOST], convincing = false;
    size_t count = 0, states = 0, lit_count = 0;
    for (char *c = line; *c != '\n' && count < MOST; c++) {
        Token word = {.text = c};
        for (; is_letter(*c); c++)
            word.length++;
        word.end = c;
        c -= word.length > 0;
        lit[count] = word.length > 1 && token_is(&word, "on lit bright");
        if (!lit[count] && (word.length < 3 || !token_is(&word, "off dark unlit")))
            continue;
        states++;
        entries[count] = entry_after(line, &word);
        if (!entries[count].symbol)
            entries[count] = entry_before(line, &word);
        if (!entries[count].symbol)
            continue;
        convincing |= convinces(line, &entries[count]);
        lit_count += lit[count++];
    }
    const bool both = lit_count > 0 && lit_count < count;
    if (count == 0 || !(entries[0].equated || (count == states && (convincing || both))))
        return;

    for (size_t i = 0; i < count; i++) {
        char *list = lit[i] ? legend->lit : legend->dark;
        const char symbol = allow_symbol(text, entries[i].symbol);
        if (!is_among(symbol, list))
            append_text(list, sizeof legend->lit, "%c", symbol);
    }
    legend->place = entries[0].from;
    if (LINE_HAS(line, "[]{}"))
        return; /* it is inside a literal, whose reader accounts for it */
    char *from = entries[0].from;
    while (from > line && is_among(from[-1], GAPS "#%/(>"))
        from--;
    const Survey rest = survey(text, entries[count - 1].to, GLANCE);
    if (rest.other_words + rest.names > 0 || rest.cells > 1)
        text_skip(text, from, line_end(line));
    erase(from, line_end(line));
}

void take_legend(Text *text, Settings *settings, Legend *legend)
{
    for (char *line = text->start; *line; line = next_line(line)) {
        if (!LINE_HAS(line, "=nNiIfFkKsSmM"))
            continue; /* as nearly every row does */
        count_states(text, settings, line);
        take_entries(text, line, legend);
    }
}
