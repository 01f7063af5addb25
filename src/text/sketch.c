/* Decides what each line of a text is: data, a size, a setting, or prose to pass over. */
#include "text/sketch.h"

#include "base/string.h"
#include "text/collect.h"
#include "text/prose.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_IDLE = 1 << 20,    /* characters without a cell before an input counts as endless */
    MAX_SETTING_WORDS = 4, /* more is a sentence, as in "Rules: press a cell to toggle it" */
};

/* What a line outside all brackets looks like, at a glance. */
typedef struct {
    size_t cells, names;
    const char *stray;
    bool bracketed;
    bool commented;
} Glance;

Sketch sketch_new(Alphabet alphabet, const char *advice, int max_side)
{
    return (Sketch){.alphabet = alphabet, .advice = advice, .max_side = max_side};
}

void sketch_free(Sketch *sketch)
{
    free(sketch->cells);
    free(sketch->rows);
    free(sketch->names);
}

static void forget_data(Sketch *sketch)
{
    forget_cells(sketch);
    sketch->blank = sketch->trailing = sketch->empty_list = (Place){0, 0};
    sketch->progress = (SketchProgress){0};
}

void sketch_reset(Sketch *sketch)
{
    forget_data(sketch);
    sketch->setting_count = 0;
    sketch->size = (SketchSize){0};
}

static Glance glance(const Sketch *sketch, const char *cursor)
{
    Glance seen = {0};
    Token token;
    while ((token = token_next(&cursor)).kind != TOKEN_END) {
        const char *stray = NULL;
        const bool started = seen.cells || seen.names || seen.stray;
        if (token.kind == TOKEN_OPEN)
            seen.bracketed |= !started;
        if (token.kind == TOKEN_KEY && !seen.bracketed) {
            char key[sizeof sketch->progress.key];
            token_copy(&token, key, sizeof key);
            const char *value = cursor + strspn(cursor, " \t");
            const bool numbered = is_digit(*value) && strlen(value) < 4; /* "Puzzle: 1" */
            if (started || numbered || (key_role(key) != KEY_CELLS && strspn(value, "[({") == 0))
                stray = cursor - 1;
        }
        if (token.kind == TOKEN_WORD && token_spelt_cell(&token, seen.bracketed))
            seen.cells++;
        else if (token.kind == TOKEN_WORD && token_is_name(&token))
            seen.names++;
        else if (token.kind == TOKEN_WORD && !(stray = token_stray(&token, &sketch->alphabet)))
            seen.cells += token.length;
        if (!seen.stray)
            seen.stray = stray;
    }
    seen.commented = *token.text != '\0';
    return seen;
}

/* Steps over the "int board[5][5] =" before a literal, or the "Lit cells:" before names. */
static const char *skip_assignment(const char *line)
{
    const char *equals =
        is_letter(*line) || *line == '$' || *line == '_' ? strpbrk(line, "=:") : NULL;
    if (!equals || strcspn(line, "#%{") < (size_t)(equals - line))
        return line;
    const char *cursor = equals + 1;
    const Token value = token_next(&cursor);
    const bool literal = value.kind == TOKEN_OPEN || value.kind == TOKEN_CALL ||
                         (value.kind == TOKEN_WORD && value.length > 8);
    const bool names = value.kind == TOKEN_WORD && token_is_name(&value) && *cursor == ',';
    return (literal && *equals == '=') || names ? equals + 1 : line;
}

static const char *read_side(const char *text, int *side)
{
    if (!is_digit(*text) || *text == '0')
        return NULL;
    for (*side = 0; is_digit(*text); text++)
        *side = MIN(*side * 10 + *text - '0', 99999999);
    return text;
}

/* "5", "5 5", "5,5" or "5x5". */
static bool parse_size(const char *text, SketchSize *size)
{
    static const char filler[] = " \t,;\"";
    text = read_side(text + strspn(text, filler), &size->first);
    if (!text)
        return false;
    size->second = size->first;
    text += strspn(text, filler);
    size->ordered = to_lower(*text) == 'x';
    if (size->ordered)
        text += 1 + strspn(text + 1, " ");
    if (size->ordered || is_digit(*text))
        text = read_side(text, &size->second);
    return text && text[strspn(text, filler)] == '\0';
}

static bool accept_size(Sketch *sketch, SketchSize size, Error *error)
{
    forget_data(sketch);
    sketch->size = size;
    return MAX(size.first, size.second) <= sketch->max_side ||
           FAIL_AT(error, size.place, "this size is past the limit of %d a side", sketch->max_side);
}

/* Whether the first line, read as cells, was a size after all. */
static bool follows_size(const Sketch *sketch, const Glance *seen)
{
    const SketchSize *size = &sketch->progress.maybe_size;
    if (size->place.line == 0 || sketch->progress.data_lines != 1)
        return false;
    const size_t first = (size_t)size->first, second = (size_t)size->second;
    return seen->names > 0 || (seen->cells != sketch->cell_count &&
                               (seen->bracketed || seen->cells == first || seen->cells == second ||
                                seen->cells == first * second));
}

/* "rules: Zebra 6x6", also behind a comment mark or from a spreadsheet. Sets *found. */
static bool read_setting(Sketch *sketch, const Source *source, bool *found, Error *error)
{
    const char *cursor = source->line + strspn(source->line, " \t#%/\"");
    char key[sizeof sketch->progress.key], value[sizeof sketch->settings[0].value + 1];
    if (!is_letter(*cursor) || !strpbrk(cursor, ":="))
        return true;

    const Token token = token_next(&cursor);
    token_copy(&token, key, sizeof key);
    *found = token.kind == TOKEN_KEY && key_role(key) == KEY_SETTING;
    if (!*found)
        return true;
    cursor += strspn(cursor, " \t\"',;");
    size_t length = strcspn(cursor, "#");
    while (length > 0 && strchr(" \t\"',;", cursor[length - 1]))
        length--;
    token_copy(&(Token){.text = cursor, .length = length}, value, sizeof value);

    int words = 0;
    for (size_t i = 0; value[i]; i++)
        words += value[i] != ' ' && (i == 0 || value[i - 1] == ' ');
    *found = words <= MAX_SETTING_WORDS;
    if (!*found)
        return true;
    return collect_setting(sketch, key, value,
                           (Place){source->line_number, (int)(cursor - source->line) + 1}, error);
}

/* "-----" or "#######", or a comment like "# 1" that happens to be all cell symbols. */
static bool is_ruler(const char *line)
{
    if (!*line || !strchr("-_~*#", *line))
        return false;
    const size_t length = strspn(line, (char[]){*line, '\0'});
    return length >= 3 ? line[length] == '\0'
                       : line[0] == '#' && line[1] == ' ' && is_digit(line[2]);
}

/* Rulers at the top are rows only if what follows has their length and their symbol. Returns true
 * for a ruler that closes a banner. */
static bool weigh_rulers(Sketch *sketch, const char *line, const Glance *seen)
{
    SketchProgress *at = &sketch->progress;
    const bool ruler = is_ruler(line), banner = at->only_rulers && ruler && at->text_after_ruler;
    if (at->only_rulers && !ruler) {
        const char *first = strpbrk(line, CELL_SYMBOLS);
        bool mixed = false;
        for (const char *c = first; c && *c; c++)
            mixed |= alphabet_symbol(&sketch->alphabet, *c) && *c != *first;
        const bool foreign = sketch->symbols[1] || (mixed && !strchr(line, sketch->symbols[0]));
        const size_t length = sketch->rows[0].length;
        /* One cell too many or too few is a ragged row, unless a title says otherwise. */
        const size_t slack = at->above.place.line == 0 && !at->text_after_ruler;
        if (foreign || seen->bracketed || seen->cells + slack < length ||
            seen->cells > length + slack)
            forget_data(sketch);
    }
    if (banner)
        forget_data(sketch);
    sketch->underlined |= ruler && !banner && at->data_lines == 0 && at->above.place.line > 0;
    at->only_rulers = ruler && !banner && (at->only_rulers || at->data_lines == 0);
    return banner;
}

static bool add_data(Sketch *sketch, const Source *source, const char *start, const Glance *seen,
                     Error *error)
{
    SketchProgress *at = &sketch->progress;
    if (weigh_rulers(sketch, source->line, seen))
        return true;
    if (follows_size(sketch, seen) && !accept_size(sketch, at->maybe_size, error))
        return false;
    if (at->below.place.line > 0 && seen->cells > 0)
        return FAIL_AT(error, at->below.place,
                       "text stands between rows of cells; give one board at a time");
    /* Names such as c1,c2,c3 above as many columns are a header. */
    if (at->data_lines == 1 && sketch->cell_count == 0 && seen->cells > 0 &&
        (sketch->name_count == 1 || sketch->name_count == seen->cells))
        forget_data(sketch);
    at->data_lines++;
    return collect_line(sketch, source, start, error);
}

static bool add_outer_line(Sketch *sketch, const Source *source, Error *error)
{
    SketchProgress *at = &sketch->progress;
    bool is_setting = false;
    if (!read_setting(sketch, source, &is_setting, error))
        return false;
    if (is_setting)
        return true;

    const char *start = skip_assignment(source->line);
    const Glance seen = glance(sketch, start);
    const bool empty = !seen.cells && !seen.names && !seen.stray && !seen.bracketed;
    at->after_comment =
        (empty && seen.commented) || (at->after_comment && strcmp(source->line, "#") == 0);
    at->gap |= empty && !seen.commented;
    at->text_after_ruler |= at->only_rulers && (empty ? seen.commented : seen.stray != NULL);
    if (empty && strpbrk(source->line, ",;") && !seen.commented)
        sketch->blank = (Place){source->line_number, 1};
    if (empty || at->after_comment)
        return true;

    SketchSize size = {.place = {source->line_number, 1}};
    if (at->data_lines == 0 && sketch->size.place.line == 0 && parse_size(source->line, &size)) {
        if (seen.stray || seen.names || (size.ordered && strchr(source->line, '0')))
            return accept_size(sketch, size, error);
        at->maybe_size = size;
    }
    /* "[Level 1]" is a title, but a list with a slip in it is an error for collect_line to name. */
    const bool literal =
        seen.bracketed && (start != source->line || strpbrk(start, "{,\"") || !is_prose(start));
    if (seen.stray && !literal)
        return prose_pass_over(sketch, source, seen.stray, error);
    return add_data(sketch, source, start, &seen, error);
}

bool sketch_add_line(Sketch *sketch, const Source *source, Error *error)
{
    const size_t before = sketch->cell_count + sketch->name_count, idle = sketch->progress.idle;
    if (!(sketch->progress.depth > 0 ? collect_line(sketch, source, source->line, error)
                                     : add_outer_line(sketch, source, error)))
        return false;
    sketch->progress.idle =
        idle + (sketch->cell_count + sketch->name_count == before ? source->length + 1 : 0);
    return sketch->progress.idle <= MAX_IDLE ||
           FAIL_AT(error, ((Place){source->line_number, 1}),
                   "more than %d characters that hold no cell", MAX_IDLE);
}

bool sketch_finish(Sketch *sketch, Error *error)
{
    const SketchProgress *at = &sketch->progress;
    if (at->depth > 0)
        return FAIL_AT(error, at->brackets[at->depth - 1].place, "this bracket is never closed");
    if (sketch->name_count > 0 && sketch->cell_count > 0)
        return FAIL_AT(error, sketch->names[0].place, "'%s' names a cell, but there is also a grid",
                       sketch->names[0].text);
    return prose_check(sketch, error);
}

bool sketch_read(Sketch *sketch, Source *source, Error *error)
{
    LineStatus status;
    while ((status = source_line(source, error)) == LINE_READ)
        if (!sketch_add_line(sketch, source, error))
            return false;
    return status == LINE_END && sketch_finish(sketch, error);
}

bool sketch_is_blank(const Sketch *sketch)
{
    return !sketch->progress.data_lines && !sketch->progress.above.place.line &&
           !sketch->size.place.line && !sketch->setting_count;
}

bool sketch_check_content(const Sketch *sketch, const char *wanted, Error *error)
{
    const SketchProgress *at = &sketch->progress;
    if (sketch->cell_count > 0 || sketch->name_count > 0 || sketch->empty_list.line > 0)
        return true;
    if (at->above.place.line == 0)
        return FAIL(error, "there is no %s in it", wanted);
    fail_on_stray(sketch, error, at->above.place, at->above.stray);
    append_text(error->text, sizeof error->text, " (no %s was found)", wanted);
    return false;
}
