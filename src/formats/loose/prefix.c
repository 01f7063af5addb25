/* What mail, a comment, a log, a prompt or YAML puts before every row. */
#include "base/string.h"
#include "formats/loose/stages.h"
#include "formats/loose/tally.h"
#include "formats/words.h"

#include <string.h>

enum { MAX_PREFIX = 64, MAX_NESTED = 4, MAX_CANDIDATES = 16 };

/* "INFO", "12:00:07" or "[main]", but neither cells nor code nor a key of ours. */
static bool is_log_word(const Scan *scan, Slice word)
{
    const bool is_tag = *word.from == '[' && word.to[-1] == ']';
    const Slice inside = {is_tag ? word.from + 1 : word.from, word.to};
    const Slice first = {inside.from, slice_seek(inside, ":=|;/)]")};
    if (slice_length(word) > MAX_PREFIX || slice_has(inside, ",\"([{|;"))
        return false;
    const bool is_time = is_digit(*first.from) && slice_has((Slice){word.from, word.to - 1}, ":-");
    const bool is_cells = is_cell_name(first) || looks_like_cells(inside, scan->sheet->states);
    const bool is_key =
        setting_key(first) != SET_NOTHING || is_key_of_cells(first) || slice_is(first, "wire");
    return (is_letter(*first.from) || is_time) && !is_cells && !is_key;
}

/* The line's first word if that could be a prefix; otherwise it is empty. */
static Slice prefix_of(const Scan *scan, const Line *line)
{
    const Slice text = slice_trim(line->text, BLANKS), none = {text.from, text.from};
    const Slice word = {text.from, slice_seek(text, BLANKS)};
    if (text.from == text.to)
        return none;
    if (is_among(*text.from, ";!>/%") && (uint32_t)*text.from == scan->sheet->dialect.lit)
        return none;
    if (is_among(*text.from, ">/%"))
        return (Slice){text.from, slice_skip(text, (char[]){*text.from, '\0'})};
    if (slice_length(word) <= 3 && slice_has_only(word, "#*-;!>"))
        return *word.to == '\t' ? none : word;
    return is_log_word(scan, word) ? word : none;
}

/* Digits may differ, as a log's times do. */
static bool has_prefix(const Scan *scan, const Line *line, Slice prefix)
{
    const Slice own = prefix_of(scan, line);
    if (slice_length(own) != slice_length(prefix))
        return false;
    for (const char *a = own.from, *b = prefix.from; a < own.to; a++, b++)
        if (*a != *b && !(is_digit(*a) && is_digit(*b)))
            return false;
    return true;
}

/* Whether cells follow the line's prefixes, of which a log has several. */
static bool has_cells_after_prefix(const Scan *scan, Line line)
{
    line_keep_from(&line, prefix_of(scan, &line).to);
    for (int nested = 1; nested < MAX_NESTED; nested++) {
        const Glance rest = glance_at(scan, &line);
        const bool has_empty_cells = line.end - line.first > 1 && rest.other_words == 0;
        if (is_mostly_cells(&rest) || rest.cell_words >= 2 || has_empty_cells)
            return true;
        line_keep_from(&line, prefix_of(scan, &line).to);
    }
    return false;
}

/* Whether the line shows that the board is not behind a prefix which it lacks. */
static bool has_bare_cells(const Scan *scan, const Line *line)
{
    const Glance all = glance_at(scan, line);
    if (slice_has(line->text, "[{"))
        return all.cell_words > 1 && all.cell_words >= all.other_words;
    if (all.other_words > 0) /* a row with a remark, but not "# O is lit" */
        return all.cell_words > 2 && all.cell_words > all.other_words &&
               !slice_has(line->text, "#=:");
    return all.cell_words > 0 && !is_ruler(line->text) && !slice_is(line->text, "/* /** */");
}

static bool is_yaml_key(const Line *line)
{
    return line->end - line->first == 2 && line->first[1].kind == TOKEN_SIGN;
}

/* Whether a list, a string or a word of several cells follows, as none would a cell. */
static bool has_rows_of_its_own(const Scan *scan, const Line *line)
{
    for (const Token *token = line->first + 1; token < line->end; token++) {
        const bool is_long =
            slice_length(token->text) > 1 && token_looks_like_cells(scan, line, token);
        if (token->kind == TOKEN_OPEN || token->kind == TOKEN_STRING || is_long)
            return true;
        if (token->kind == TOKEN_SIGN ||
            (token_is_word(token) && !token_looks_like_cells(scan, line, token)))
            break;
    }
    return false;
}

/* A prefix such as "#" or "-" is a column of cells, unless the rows make no sense with it: they
 * have two other symbols and never that one, or they are YAML's list under a key. */
static bool is_first_column(const Scan *scan, Slice prefix)
{
    char others[3] = "";
    size_t rows = 0, width = 0;
    bool under_key = false, among_cells = false;
    for (const Line *line = scan->lines; line < scan->end; line++) {
        if (!has_prefix(scan, line, prefix)) {
            if (rows == 0 && line->first < line->end && *line->text.from != '#')
                under_key = is_yaml_key(line);
            continue;
        }
        if (line->end - line->first < 2 || !has_cells_after_prefix(scan, *line))
            continue;
        if (has_rows_of_its_own(scan, line))
            return false;
        const Glance glance = glance_at(scan, line);
        if (slice_has(line->text, "=") ||
            (slice_is(line->first[1].text, "#") && glance.other_words > 0))
            continue; /* a legend, or a comment behind the prefix */
        for (const Token *word = line->first + 1; word < line->end; word++) {
            const char symbol = *word->text.from;
            if (!token_is_word(word) || slice_length(word->text) != 1)
                continue;
            among_cells |= symbol == *prefix.from;
            if (symbol != *prefix.from && !is_among(symbol, others))
                append_text(others, sizeof others, "%c", symbol);
        }
        width = line->text.from == line->start ? glance.cell_words : 0;
        rows++;
    }
    const bool is_yaml_list = under_key && *prefix.from == '-' && width != rows;
    return !is_yaml_list && (among_cells || !others[1] || rows < 2);
}

static bool begins_every_row(const Scan *scan, Slice prefix)
{
    size_t rows = 0;
    for (const Line *line = scan->lines; line < scan->end; line++) {
        const bool has_it = has_prefix(scan, line, prefix);
        if (!has_it && has_bare_cells(scan, line))
            return false;
        if (has_it && has_cells_after_prefix(scan, *line))
            rows++;
    }
    return rows >= 2 && !(slice_is(prefix, "# * -") && is_first_column(scan, prefix));
}

/* Returns it, or an empty one if there is none. */
static Slice take_off_prefix(Scan *scan)
{
    size_t tried = 0;
    for (const Line *row = scan->lines; row < scan->end && tried < MAX_CANDIDATES; row++) {
        const Slice prefix = prefix_of(scan, row);
        if (prefix.from == prefix.to || !has_cells_after_prefix(scan, *row))
            continue;
        tried++;
        if (!begins_every_row(scan, prefix))
            continue;
        for (Line *line = scan->lines; line < scan->end; line++)
            if (has_prefix(scan, line, prefix))
                line_keep_from(line, prefix_of(scan, line).to);
        sheet_assume(scan->sheet, ASSUMED_PREFIX, prefix);
        return prefix;
    }
    return (Slice){0};
}

/* ">>> " in Python, and "... " on the lines that continue it. */
static void take_off_prompts(Scan *scan)
{
    bool prompted = false;
    for (Line *line = scan->lines; line < scan->end; line++) {
        prompted = strncmp(line->start, ">>> ", 4) == 0 ||
                   (prompted && strncmp(line->start, "... ", 4) == 0);
        if (prompted)
            line_keep_from(line, line->start + 4);
    }
}

static bool is_item(const Line *line, const char *dashes, ptrdiff_t indent)
{
    return line->text.from - line->start == indent &&
           strncmp(line->text.from, dashes, strlen(dashes)) == 0;
}

/* YAML writes a list of lists with "- - 1" for a row's first cell, and "  - 0" for the rest. */
static bool take_off_nested_dashes(Scan *scan)
{
    const Line *first = scan->lines;
    while (first < scan->end && strncmp(first->text.from, "- - ", 4) != 0)
        first++;
    if (scan->end - first < 2)
        return false;
    const ptrdiff_t indent = first->text.from - first->start;
    if (first->end - first->first != 3 || first[1].end - first[1].first != 2 ||
        !is_item(first + 1, "- ", indent + 2))
        return false;
    for (Line *line = scan->lines; line < scan->end; line++) {
        line->continues_row = is_item(line, "- ", indent + 2);
        if (line->continues_row || is_item(line, "- - ", indent))
            line_keep_from(line, line->start + indent + 4);
    }
    return true;
}

void take_off_prefixes(Scan *scan)
{
    take_off_prompts(scan);
    for (int nested = 0; nested < MAX_NESTED && !take_off_nested_dashes(scan); nested++) {
        const Slice prefix = take_off_prefix(scan);
        if (!prefix.from || *prefix.from == '-') /* after YAML's dash, another is a cell */
            break;
    }
}
