#include "text/collect.h"

#include "base/memory.h"
#include "base/string.h"

#include <string.h>

enum { MAX_NAMES = 1 << 18 };

/* One line on its way into a sketch. */
typedef struct {
    Sketch *sketch;
    SketchProgress *at;
    const Source *source;
    Error *error;
    int separators;       /* since the last cell, or the start of the line */
    size_t cells_before;  /* the line */
    size_t field_start;   /* the cell after the last semicolon */
    const char *last_end; /* of the last word */
} Line;

KeyRole key_role(const char *key)
{
    static const char *const settings[] = {"rules", "piece",  "torus", "quinto", "size",
                                           "width", "height", "side",  "cols",   "columns"};
    static const char *const cells[] = {"board", "grid",  "lights", "lit",      "cells",
                                        "rows",  "state", "puzzle", "position", "stones"};
    if (find_word(key, settings, COUNT_OF(settings)) >= 0)
        return KEY_SETTING;
    return find_word(key, cells, COUNT_OF(cells)) >= 0 ? KEY_CELLS : KEY_OTHER;
}

void forget_cells(Sketch *sketch)
{
    sketch->cell_count = sketch->row_count = sketch->name_count = sketch->progress.row_start = 0;
    sketch->symbols[0] = sketch->symbols[1] = 0;
    sketch->progress.closed = sketch->progress.spelt_rows = sketch->underlined = false;
}

bool fail_on_stray(const Sketch *sketch, Error *error, Place place, char symbol)
{
    if (symbol == FOREIGN_SYMBOL)
        return FAIL_AT(error, place, "this character is not a cell; write %s", sketch->advice);
    return FAIL_AT(error, place, "'%c' is not a cell; write %s", symbol, sketch->advice);
}

bool collect_setting(Sketch *sketch, const char *key, const char *value, Place place, Error *error)
{
    if (sketch->setting_count == MAX_SKETCH_SETTINGS)
        return FAIL_AT(error, place, "more than %d settings", MAX_SKETCH_SETTINGS);
    SketchSetting *setting = &sketch->settings[sketch->setting_count++];
    if (strlen(value) >= sizeof setting->value)
        return FAIL_AT(error, place, "the value of '%s' is too long", key);
    put_text(setting->key, sizeof setting->key, "%s", key);
    put_text(setting->value, sizeof setting->value, "%s", value + strspn(value, " "));
    trim_end(setting->value, " ");
    setting->place = place;
    return true;
}

static Place place_of(const Line *line, const char *text)
{
    return (Place){line->source->line_number, (int)(text - line->source->line) + 1};
}

static bool end_row(Line *line)
{
    Sketch *sketch = line->sketch;
    const size_t length = sketch->cell_count - line->at->row_start,
                 limit = (size_t)sketch->max_side;
    if (length == 0)
        return true;

    sketch->rows =
        reserve(sketch->rows, &sketch->row_capacity, sketch->row_count + 1, sizeof(SketchRow));
    sketch->rows[sketch->row_count] =
        (SketchRow){length, line->at->row_place, line->at->gap && sketch->row_count > 0};
    sketch->row_count++;
    line->at->row_start = sketch->cell_count;
    line->at->gap = false;
    /* One long row may be a whole board, and so may a list with a cell on each line. */
    const bool column = line->at->depth > 0 && !line->at->spelt_rows &&
                        sketch->cell_count == sketch->row_count && sketch->row_count <= MAX_NAMES;
    if (sketch->row_count > limit && !column)
        return FAIL_AT(line->error, line->at->row_place, "more than the limit of %zu rows", limit);
    if (sketch->row_count > 1 && MAX(length, sketch->rows[0].length) > limit)
        return FAIL_AT(line->error, sketch->rows[length > limit ? sketch->row_count - 1 : 0].place,
                       "this row is longer than the limit of %zu cells", limit);
    return true;
}

static bool end_spelt_row(Line *line)
{
    line->at->spelt_rows |= line->sketch->cell_count > line->at->row_start;
    return end_row(line);
}

static bool learn_symbol(Line *line, char symbol, const char *text)
{
    Sketch *sketch = line->sketch;
    if (sketch->symbols[1])
        return FAIL_AT(line->error, place_of(line, text),
                       "'%c' is a third symbol, after '%c' and '%c'", *text, sketch->symbols[0],
                       sketch->symbols[1]);
    const int which = sketch->symbols[0] != 0;
    sketch->symbols[which] = symbol;
    sketch->symbol_places[which] = place_of(line, text);
    return true;
}

/* Adds `count` cells that stand side by side; `text` is where, for messages. */
static bool add_cells(Line *line, const char *cells, size_t count, const char *text)
{
    Sketch *sketch = line->sketch;
    const size_t words = words_for(sketch->cell_count + count);
    if (line->at->closed)
        return FAIL_AT(line->error, place_of(line, text),
                       "a second board starts here; give one at a time");
    if (sketch->cell_count + count - line->at->row_start > MAX_LINE_LENGTH)
        return FAIL_AT(line->error, place_of(line, text), "a row may have at most %d cells",
                       MAX_LINE_LENGTH);
    if (sketch->cell_count == line->at->row_start)
        line->at->row_place = place_of(line, text);

    sketch->cells = reserve(sketch->cells, &sketch->cell_capacity, words + 1, sizeof(Word));
    sketch->cells[words] = 0; /* bits_extract looks a word ahead */
    size_t at = sketch->cell_count;
    Word word = at % WORD_BITS ? sketch->cells[at / WORD_BITS] : 0;
    for (size_t i = 0; i < count; i++, at++) {
        const char symbol = alphabet_symbol(&sketch->alphabet, cells[i]);
        const bool known = (symbol == sketch->symbols[0]) + (symbol == sketch->symbols[1]);
        if (!known && !learn_symbol(line, symbol, text + i))
            return false;
        word = (at % WORD_BITS ? word : 0) | (Word)(symbol == sketch->symbols[1]) << at % WORD_BITS;
        sketch->cells[at / WORD_BITS] = word;
    }
    sketch->cell_count = at;
    return true;
}

/* A spreadsheet that leaves dark cells empty must not shrink into a smaller, all-lit board. */
static bool check_fields(Line *line, const Token *token)
{
    const Sketch *sketch = line->sketch;
    const bool first = sketch->cell_count == line->cells_before;
    const int separators = line->separators;
    line->separators = 0;
    if (line->at->depth > 0)
        return true;
    if (first ? separators > 0 : strspn(line->last_end, " ") > 1)
        line->sketch->blank = place_of(line, token->text);
    line->last_end = token->text + token->length + token->quoted;
    if (sketch->cell_count == 0)
        line->at->indent = separators;
    if (first ? separators == line->at->indent : separators <= 1)
        return true;
    return FAIL_AT(line->error, place_of(line, token->text),
                   "an empty field puts this cell out of line; write 0 or . for a dark cell");
}

/* Several cells in one word are a row of their own. */
static bool add_run(Line *line, const Token *token)
{
    const char *const end = token->text + token->length;
    if (!end_spelt_row(line))
        return false;
    for (const char *run = token->text; run < end;) {
        size_t count = token->quoted ? strcspn(run, " \t,;/") : token->length;
        count = MIN(count, (size_t)(end - run));
        if (count > 0 && !add_cells(line, run, count, run))
            return false;
        run += count;
        if (run < end && *run++ == '/' && !end_row(line))
            return false;
    }
    return end_spelt_row(line);
}

static bool add_name(Line *line, const Token *token)
{
    Sketch *sketch = line->sketch;
    const Place place = place_of(line, token->text);
    if (sketch->name_count == MAX_NAMES)
        return FAIL_AT(line->error, place, "a list may name at most %d cells", MAX_NAMES);
    sketch->names =
        reserve(sketch->names, &sketch->name_capacity, sketch->name_count + 1, sizeof(SketchName));
    SketchName *name = &sketch->names[sketch->name_count++];
    token_copy(token, name->text, sizeof name->text);
    name->place = place;
    return true;
}

/* An object may hold lists of other things beside its board. */
static bool skip_foreign_list(Line *line)
{
    for (int depth = line->at->depth - 1; depth > 0; depth--) {
        const Bracket *brackets = line->at->brackets;
        if (brackets[depth - 1].kind != '{')
            continue;
        if (brackets[depth].kind == '{' ||
            brackets[depth].cells_before != line->sketch->cell_count ||
            key_role(line->at->list_key) == KEY_CELLS)
            return false;
        line->at->skip_from = depth + 1;
        return true;
    }
    return false;
}

static bool add_word(Line *line, const Token *token)
{
    if (token->length == 0)
        return true;
    const char spelt = token_spelt_cell(token, line->at->depth > 0);
    if (spelt)
        return check_fields(line, token) && add_cells(line, &spelt, 1, token->text);
    if (token_is_name(token))
        return add_name(line, token);

    const char *stray = token_stray(token, &line->sketch->alphabet);
    if (stray)
        return skip_foreign_list(line) ||
               fail_on_stray(line->sketch, line->error, place_of(line, stray), *stray);
    if (!check_fields(line, token))
        return false;
    return token->length == 1 ? add_cells(line, token->text, 1, token->text) : add_run(line, token);
}

static bool add_setting(Line *line, const char *key, const Token *token)
{
    char value[sizeof line->sketch->settings[0].value + 1];
    token_copy(token, value, sizeof value);
    return collect_setting(line->sketch, key, value, place_of(line, token->text), line->error);
}

static bool add_value(Line *line, const Token *token)
{
    switch (line->at->key[0] ? key_role(line->at->key) : KEY_CELLS) {
    case KEY_SETTING:
        return add_setting(line, line->at->key, token);
    case KEY_CELLS:
        if (!line->at->key[0] || token->quoted || line->at->depth == 0)
            return add_word(line, token);
        if (strcmp(line->at->key, "rows") == 0)
            return add_setting(line, "height", token);
        break;
    case KEY_OTHER:
        if (line->at->depth == 0)
            return add_word(line, token);
        break;
    }
    return true;
}

/* As in "size": [7, 5]. */
static bool add_skipped_word(Line *line, const Token *token)
{
    SketchSize *size = &line->sketch->size;
    char text[16];
    uint64_t side = 0;
    if (strcmp(line->at->list_key, "size") != 0)
        return true;
    token_copy(token, text, sizeof text);
    if (!parse_number(text, (uint64_t)line->sketch->max_side, &side) || side == 0)
        return FAIL_AT(line->error, place_of(line, token->text),
                       "a side is a number from 1 to the limit of %d", line->sketch->max_side);
    *size = (SketchSize){size->place.line ? size->first : (int)side, (int)side, false,
                         place_of(line, token->text)};
    return true;
}

/* Of the lists in an object, the one under a key such as "grid" is the board. */
static void open_keyed_list(Line *line, Place place)
{
    SketchProgress *at = line->at;
    const KeyRole role = key_role(at->key);
    memcpy(at->list_key, at->key, sizeof at->key);
    if (role == KEY_SETTING || (role == KEY_OTHER && at->cells_by_key && at->closed))
        at->skip_from = at->depth + 1;
    if (role != KEY_CELLS || at->cells_by_key)
        return;
    if (at->depth > 0)
        forget_cells(line->sketch);
    at->cells_by_key = true;
    line->sketch->empty_list = place;
}

static bool open_bracket(Line *line, const Token *token)
{
    SketchProgress *at = line->at;
    const Place place = place_of(line, token->text);
    if (at->depth == MAX_BRACKET_DEPTH)
        return FAIL_AT(line->error, place, "brackets may nest at most %d deep", MAX_BRACKET_DEPTH);
    if (!end_spelt_row(line))
        return false;
    if (at->key[0] && !at->skip_from)
        open_keyed_list(line, place);
    at->brackets[at->depth++] = (Bracket){token->kind == TOKEN_CALL ? '(' : '[',
                                          line->sketch->row_count, line->sketch->cell_count, place};
    return true;
}

static bool in_inner_list(const SketchProgress *at)
{
    return at->depth >= 2 && at->brackets[at->depth - 1].kind == '[' &&
           at->brackets[at->depth - 2].kind == '[';
}

static bool close_bracket(Line *line, const Token *token)
{
    SketchProgress *at = line->at;
    Sketch *sketch = line->sketch;
    if (at->depth == 0)
        return FAIL_AT(line->error, place_of(line, token->text), "'%c' closes no bracket",
                       *token->text);
    if (!(in_inner_list(at) ? end_spelt_row(line) : end_row(line)))
        return false;
    if (at->skip_from == at->depth)
        at->skip_from = 0;

    const Bracket *bracket = &at->brackets[--at->depth];
    const size_t rows = sketch->row_count - bracket->rows_before;
    at->closed |= rows > 1 || (rows == 1 && at->depth > 0 && bracket[-1].kind == '{');
    if (rows > 1 && !at->spelt_rows && sketch->cell_count == sketch->row_count) {
        sketch->rows[0].length = sketch->cell_count; /* a flat list, printed a cell to a line */
        sketch->row_count = 1;
    }
    return true;
}

/* A semicolon parts rows as in MATLAB, but cells as in a European spreadsheet. */
static bool add_semicolon(Line *line)
{
    const bool parts_rows = line->at->depth > 0 || line->sketch->cell_count - line->field_start > 1;
    line->field_start = line->sketch->cell_count;
    line->separators++;
    return !parts_rows || end_spelt_row(line);
}

static bool add_token(Line *line, const Token *token)
{
    SketchProgress *at = line->at;
    switch (token->kind) {
    case TOKEN_OPEN:
    case TOKEN_CALL:
        return open_bracket(line, token);
    case TOKEN_CLOSE:
        return close_bracket(line, token);
    case TOKEN_WORD:
        return at->skip_from ? add_skipped_word(line, token) : add_value(line, token);
    case TOKEN_SEMICOLON:
        return add_semicolon(line);
    case TOKEN_SLASH:
        return end_spelt_row(line);
    case TOKEN_COMMA:
        line->separators++;
        break;
    case TOKEN_KEY:
        token_copy(token, at->key, sizeof at->key);
        if (at->depth > 0 && at->brackets[at->depth - 1].kind == '[')
            at->brackets[at->depth - 1].kind = '{';
        break;
    case TOKEN_END:
        break;
    }
    return true;
}

bool collect_line(Sketch *sketch, const Source *source, const char *cursor, Error *error)
{
    Line line = {sketch,
                 &sketch->progress,
                 source,
                 error,
                 .cells_before = sketch->cell_count,
                 .field_start = sketch->cell_count,
                 .last_end = cursor};
    for (Token token; (token = token_next(&cursor)).kind != TOKEN_END;) {
        if (!add_token(&line, &token))
            return false;
        if (token.kind != TOKEN_KEY && *token.text != '\t')
            line.at->key[0] = '\0';
    }
    if (line.separators > 0 && line.at->depth == 0 && !line.at->spelt_rows)
        sketch->blank = sketch->trailing = place_of(&line, cursor - 1);
    return in_inner_list(line.at) || end_row(&line);
}
