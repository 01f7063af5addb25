/* Lines and comments that say something about the board: settings, a legend, a number of states. */
#include "base/string.h"
#include "formats/exact/notation_reader.h"
#include "formats/loose/loose.h"
#include "formats/loose/phrases.h"
#include "formats/loose/stages.h"
#include "formats/words.h"

#define LEADING_MARKS BLANKS "#%/*>-,;`\""

enum { SHORT_PHRASE = 3 }; /* words, as in "uses 3 states" */

/* With a capital, "Goal: on" is ours, but "Goal: lights off" is a sentence. */
static bool is_our_value(SettingKey key, Slice value)
{
    value = slice_trim(value, BLANKS QUOTES ",;");
    if (key == SET_RULES)
        return !is_sentence(value);
    if (key == SET_GOAL)
        return slice_is(value, "off on same") ||
               (slice_has_only(value, BLANKS ",/.xX" DIGITS) &&
                (slice_length(value) == 1 || slice_has(value, "/")));
    return is_cell_name((Slice){value.from, slice_seek(value, BLANKS ",:")});
}

/* In a comment only the rules count, as they did before there were other lines. */
static bool take_own_line(Sheet *sheet, Slice text, bool in_comment)
{
    Slice value;
    const SettingKey key = notation_line_key(text, &value);
    if (key == SET_NOTHING)
        return false;
    if (!in_comment && notation_take_line(sheet, text))
        return true;
    if (in_comment && key != SET_RULES) {
        sheet_assume(sheet, ASSUMED_SKIPPED, text);
        return true;
    }
    if (!is_our_value(key, value))
        return false;
    sheet_add_setting(sheet, key, value);
    if (in_comment)
        sheet_assume(sheet, ASSUMED_RULE, text);
    return true;
}

/* "size: 5", "Piece = King" or "numColors: 3". */
static bool take_key_and_value(Sheet *sheet, Slice text, bool in_comment)
{
    text.to = slice_seek(text, "#");
    const char *sign = slice_seek(text, ":=");
    const Slice name = slice_trim((Slice){text.from, sign}, BLANKS QUOTES);
    const SettingKey key = slice_has(name, BLANKS) ? SET_NOTHING : setting_key(name);
    if (sign == text.to || key == SET_NOTHING || key == SET_HOLES || key == SET_GOAL ||
        key == SET_WIRE)
        return false;
    const Slice value = {sign + 1, text.to}, bare = slice_trim(value, BLANKS QUOTES);
    if (is_sentence(value) || (key == SET_STATES && slice_number(bare) == 0))
        return false;

    const bool is_assumed = in_comment || !is_our_key(name);
    if (key == SET_STATES && is_assumed) {
        sheet_assume_states(sheet, slice_number(bare), text);
        return true;
    }
    sheet_add_setting(sheet, key, value);
    if (is_assumed)
        sheet_assume(sheet, ASSUMED_RULE, text);
    return true;
}

static bool take_setting(Sheet *sheet, Slice text, bool in_comment)
{
    text.from = slice_skip(text, LEADING_MARKS);
    return take_own_line(sheet, text, in_comment) || take_key_and_value(sheet, text, in_comment);
}

/* A comment may mention states idly, so it must say no more than that, unless the rows need them.
 * A title counts above digits. */
static bool states_hold(const StatesPhrase *phrase, bool in_comment, int highest_digit)
{
    if (phrase->states == 0)
        return false;
    if (phrase->is_explicit || phrase->other_words == 0)
        return true;
    if (in_comment)
        return phrase->words <= SHORT_PHRASE && highest_digit > 1;
    return phrase->words <= SHORT_PHRASE || highest_digit >= 0;
}

static Slice words_of_comment(Slice comment)
{
    comment.from = slice_skip(comment, "#%/");
    if (slice_starts(comment, "*"))
        comment.from++;
    if (slice_ends(comment, "*/"))
        comment.to -= 2;
    return slice_trim(comment, BLANKS);
}

void loose_take_phrases(Sheet *sheet, Slice comment, int highest_digit)
{
    const Slice words = words_of_comment(comment);
    const StatesPhrase phrase = phrase_states(words);
    if (states_hold(&phrase, true, highest_digit))
        sheet_assume_states(sheet, phrase.states, words);
    const bool mark_is_symbol =
        *comment.from == '#' &&
        slice_is((Slice){words.from, slice_seek(words, BLANKS)}, "= : is means");
    phrase_take_legend(sheet, mark_is_symbol ? comment : words, true);
}

static void take_from_comment(Sheet *sheet, Slice comment, int highest_digit)
{
    if (!take_setting(sheet, words_of_comment(comment), true))
        loose_take_phrases(sheet, comment, highest_digit);
}

static void take_from_line(Sheet *sheet, Line *line, int highest_digit)
{
    if (take_setting(sheet, line->text, false)) {
        line->role = ROLE_STATEMENT;
        return;
    }
    if (sheet->dialect.triangle || slice_has(line->text, "[{"))
        return;
    const StatesPhrase phrase = phrase_states(line->text);
    if (states_hold(&phrase, false, highest_digit)) {
        sheet_assume_states(sheet, phrase.states, line->text);
        line->is_quoted = true;
        if (phrase.is_explicit || phrase.other_words == 0)
            line->role = ROLE_STATEMENT;
    }
    const char *legend = phrase_take_legend(sheet, line->text, false);
    if (!legend)
        return;
    while (legend > line->text.from && is_among(legend[-1], BLANKS QUOTES "`#%/(>"))
        legend--;
    line_keep_until(line, legend);
    if (line->first == line->end)
        line->role = ROLE_STATEMENT;
}

/* Every word that the statements look for has one of these letters, and few rows have. */
static bool may_say_something(Slice text)
{
    return slice_has(text, ":=nNiIfFkKsSmM");
}

void take_statements(Scan *scan, Line *line, int highest_digit)
{
    if (line->role == ROLE_OPEN && may_say_something(line->text))
        take_from_line(scan->sheet, line, highest_digit);
    if (line->comment.from && !scan->sheet->dialect.triangle)
        take_from_comment(scan->sheet, line->comment, highest_digit);
}

int find_highest_digit(const Scan *scan)
{
    int highest = -1;
    for (const Line *line = scan->lines; line < scan->end; line++) {
        StatedSize size;
        const bool is_size =
            line->end - line->first < 4 && parse_stated_size(line->text, &size) && size.first < 100;
        Slice cells = line->text;
        if (slice_has(cells, "[{"))
            cells.from = slice_seek(cells, "[{");
        if (is_size || !slice_has_only(cells, DIGITS BLANKS QUOTES ",;|/.[]{}()"))
            continue;
        for (const char *c = cells.from; c < cells.to; c++)
            if (is_digit(*c))
                highest = MAX(highest, *c - '0');
    }
    return highest;
}
