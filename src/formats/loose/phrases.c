#include "formats/loose/phrases.h"

#include "base/string.h"
#include "formats/words.h"

#define BETWEEN_WORDS BLANKS QUOTES "`"
#define LIT_WORDS "on lit bright"
#define DARK_WORDS "off dark unlit"
#define LINKS "= : > - ( is are for means mean marks denotes represents indicates stands as by with"
#define FILLERS                                                                                \
    "that the a an s light lamp cell lights lamps cells switched turned marked shown written " \
    "denoted represented legend key note here each so"
#define BREAKS ", ; . : ( ) / | { } [ ] and where with"
#define NOUNS_OF_STATES "states colours colors"
#define WORDS_OF_STATES                                                                           \
    NOUNS_OF_STATES " state colour color mod modulo gf a the with in of has number puzzle board " \
                    "game lights out ( ) - : = ."

enum { MAX_WORDS = 96 };

/* A run of letters, a run of digits, or any other single character. */
typedef struct {
    Slice text;
    Slice words[MAX_WORDS + 3]; /* the last few stay empty, so that looking ahead is safe */
    size_t count;
} Phrase;

static Phrase split(Slice text)
{
    Phrase phrase = {text};
    text = slice_trim(text, BETWEEN_WORDS);
    while (text.from < text.to && phrase.count < MAX_WORDS) {
        Slice word = {text.from, text.from + 1};
        while (word.to < text.to && is_letter(*word.from) && is_letter(*word.to))
            word.to++;
        if (is_digit(*word.from))
            word.to = slice_skip(text, DIGITS);
        phrase.words[phrase.count++] = word;
        text.from = slice_skip((Slice){word.to, text.to}, BETWEEN_WORDS);
    }
    return phrase;
}

/* ---- A legend ---- */

typedef struct {
    size_t first, end; /* its words */
    const char *symbol;
    Slice state;
    bool is_linked; /* by a sign or a verb, so not just "1 on" */
} Entry;

/* The symbol that a word stands for: "O", "Os", the "0" of "0s", or "zeros". Otherwise NULL. */
static const char *symbol_at(const Phrase *phrase, size_t index)
{
    const Slice word = phrase->words[index];
    if (slice_is(word, "zero zeros zeroes"))
        return "0";
    if (slice_is(word, "ones"))
        return "1";
    if (slice_length(word) != 1 && !slice_is(word, "xs os"))
        return NULL;
    const bool stands_apart =
        word.from == phrase->text.from || is_among(word.from[-1], BLANKS QUOTES "`,;:=({[/>");
    const bool is_plural_ending = index > 0 && *word.from == 's' && word.from[-1] == '\'';
    const bool is_mark = is_among(*word.from, ",;:=(){}[]/|>");
    return stands_apart && !is_plural_ending && !is_mark ? word.from : NULL;
}

static bool is_state(Slice word)
{
    return slice_is(word, LIT_WORDS " " DARK_WORDS);
}

/* The two forms are SYMBOL [is] STATE and STATE is SYMBOL, with any fillers between. Since a dash
 * or an "a" may be either a link or the symbol, the longest reading counts. */
static Entry entry_at(const Phrase *phrase, size_t first)
{
    const Slice *words = phrase->words;
    const char *symbol = symbol_at(phrase, first);
    Entry entry = {0};
    bool is_linked = false;
    if (!symbol && !is_state(words[first]))
        return entry;
    for (size_t i = first + 1; i < phrase->count; i++) {
        if (symbol && is_state(words[i]))
            return (Entry){first, i + 1, symbol, words[i], is_linked};
        if (!symbol && is_linked && symbol_at(phrase, i))
            entry = (Entry){first, i + 1, symbol_at(phrase, i), words[first], true};
        if (!slice_is(words[i], LINKS " " FILLERS))
            break;
        is_linked |= slice_is(words[i], LINKS);
    }
    return entry;
}

static bool is_idle(Slice word)
{
    return slice_is(word, FILLERS " " LINKS " " BREAKS);
}

/* Whether only fillers stand between a place and the end of its clause, in one direction. */
static bool is_at_clause_end(const Phrase *phrase, size_t index, int step)
{
    for (; index < phrase->count; index += (size_t)step) {
        if (slice_is(phrase->words[index], BREAKS))
            return true;
        if (!is_idle(phrase->words[index]))
            return false;
    }
    return true;
}

bool legend_add(Sheet *sheet, const char *symbol, Slice word)
{
    Legend *legend = &sheet->legend;
    if (!is_state(word) || legend->count == MAX_MEANINGS)
        return false;
    legend->place = text_place(&sheet->text, word.from);
    legend->meanings[legend->count].symbol = text_code(&sheet->text, *symbol);
    legend->meanings[legend->count++].is_lit = slice_is(word, LIT_WORDS);
    return true;
}

typedef struct {
    Entry entries[MAX_MEANINGS];
    size_t count, lit;
    size_t other_words, lone_states; /* outside the entries */
} Entries;

static Entries find_entries(const Phrase *phrase)
{
    Entries found = {0};
    for (size_t i = 0; i < phrase->count;) {
        const Entry entry = found.count < MAX_MEANINGS ? entry_at(phrase, i) : (Entry){0};
        if (entry.symbol) {
            if (slice_is(entry.state, LIT_WORDS))
                found.lit++;
            found.entries[found.count++] = entry;
            i = entry.end;
        } else {
            if (is_state(phrase->words[i]))
                found.lone_states++;
            if (!is_idle(phrase->words[i]))
                found.other_words++;
            i++;
        }
    }
    return found;
}

static bool is_a_legend(const Phrase *phrase, const Entries *found, bool whole)
{
    const Entry *first = found->entries;
    const bool has_equals = slice_has(phrase->text, "=");
    const bool is_a_row = found->lone_states > 0 && !has_equals; /* as in "1: on, on, off" */
    if (found->count == 0 || is_a_row)
        return false;
    const bool gives_both = found->lit > 0 && found->lit < found->count;
    if (gives_both || !first->is_linked)
        return gives_both;
    if (whole)
        return found->other_words == 0;
    const bool numbers_no_title = has_equals && *first->symbol != '1';
    return numbers_no_title || (is_at_clause_end(phrase, first->first - 1, -1) &&
                                is_at_clause_end(phrase, first->end, 1));
}

const char *phrase_take_legend(Sheet *sheet, Slice text, bool whole)
{
    const Phrase phrase = split(text);
    const Entries found = find_entries(&phrase);
    if (!is_a_legend(&phrase, &found, whole))
        return NULL;

    const char *start = phrase.words[found.entries->first].from;
    for (size_t i = 0; i < found.count; i++)
        legend_add(sheet, found.entries[i].symbol, found.entries[i].state);
    sheet->legend.place = text_place(&sheet->text, start);
    size_t end = found.entries[found.count - 1].end;
    while (end < phrase.count && is_idle(phrase.words[end]))
        end++;
    if (end < phrase.count)
        sheet_assume(sheet, ASSUMED_SKIPPED, (Slice){phrase.words[end].from, text.to});
    return found.other_words == 0 ? text.from : start;
}

/* ---- A number of states ---- */

/* From 2 to 10, in digits or as a word, or else 0. */
static int small_number(Slice word)
{
    static const char *const numbers[] = {"2 two",   "3 three", "4 four", "5 five", "6 six",
                                          "7 seven", "8 eight", "9 nine", "10 ten"};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (slice_is(word, numbers[i]))
            return (int)i + 2;
    return 0;
}

/* As in "0 = off, 1 = red, 2 = green". */
static int count_listed_states(const Phrase *phrase)
{
    int listed = 0;
    for (const Slice *word = phrase->words; word < phrase->words + phrase->count; word++)
        if (slice_length(*word) == 1 && *word->from == '0' + listed && slice_is(word[1], "="))
            listed++;
    return listed;
}

typedef struct {
    const char *words[3]; /* NULL stands for the number */
    size_t length;
    bool is_explicit;
} Form;

static const Form forms_of_states[] = {
    {{NOUNS_OF_STATES " mod modulo", ": =", NULL}, 3, true},
    {{NULL, NOUNS_OF_STATES, ":"}, 3, true},
    {{NOUNS_OF_STATES " mod modulo", NULL}, 2},
    {{"mod modulo gf", "(", NULL}, 3},
    {{NULL, NOUNS_OF_STATES}, 2},
    {{NULL, "-", "state colour color"}, 3},
};

/* The number, if the words begin in this form, or else 0. */
static int match(const Form *form, const Slice *words)
{
    int number = 0;
    for (size_t i = 0; i < form->length; i++) {
        if (!form->words[i])
            number = small_number(words[i]);
        else if (!slice_is(words[i], form->words[i]))
            return 0;
    }
    return number;
}

StatesPhrase phrase_states(Slice text)
{
    const Phrase phrase = split(text);
    if (count_listed_states(&phrase) > 2)
        return (StatesPhrase){count_listed_states(&phrase), true};

    StatesPhrase found = {0};
    for (const Slice *word = phrase.words; word < phrase.words + phrase.count; word++) {
        if (slice_is(*word, "not no never without"))
            return (StatesPhrase){0};
        for (size_t i = 0; i < COUNT_OF(forms_of_states) && !found.states; i++) {
            found.states = match(&forms_of_states[i], word);
            found.is_explicit = found.states && forms_of_states[i].is_explicit;
        }
        if (is_letter(*word->from) || is_digit(*word->from))
            found.words++;
        if (!small_number(*word) && !slice_is(*word, WORDS_OF_STATES))
            found.other_words++;
    }
    return found;
}

bool is_sentence(Slice value)
{
    size_t words = 0;
    const char *const between = BLANKS QUOTES ",;";
    for (value = slice_trim(value, between); value.from < value.to; words++) {
        const Slice word = {value.from, slice_seek(value, between)};
        const bool is_rule = setting_key(word) == SET_QUINTO ||
                             switch_named(word.from, slice_length(word)) < SWITCH_COUNT;
        if (is_rule || (words < 3 && is_digit(*word.from)))
            return false;
        value.from = slice_skip((Slice){word.to, value.to}, between);
    }
    return words > 4;
}
