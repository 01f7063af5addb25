#include "formats/sheet.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/exact/json_parser.h"
#include "formats/words.h"

#include <stdlib.h>
#include <string.h>

void sheet_begin(Sheet *sheet, const Dialect *dialect)
{
    sheet->dialect = *dialect;
    sheet->states = MAX(dialect->states, 2);
    settings_clear(&sheet->settings);
    sheet->size = (StatedSize){0};
    sheet->legend.count = 0;
    sheet->is_one_row = false;
    sheet->rows = reserve(sheet->rows, &sheet->row_capacity, 1, sizeof(Row));
    sheet->row_count = sheet->spare_used = 0;
    sheet->open = (Row){0};
    grid_free(&sheet->lights);
}

void sheet_free(Sheet *sheet)
{
    grid_free(&sheet->lights);
    text_free(&sheet->text);
    settings_free(&sheet->settings);
    free(sheet->rows);
    free(sheet->spare);
}

/* ---- Rows ---- */

void sheet_add_cell(Sheet *sheet, char symbol, const char *at)
{
    if (sheet->spare_used == 0) /* no text has more cells than characters, so it never moves */
        sheet->spare = reserve(sheet->spare, &sheet->spare_capacity, sheet->text.length, 1);
    if (!sheet->open.at) {
        sheet->open.at = at;
        sheet->open.cells.from = sheet->spare + sheet->spare_used;
    }
    sheet->spare[sheet->spare_used++] = symbol;
    sheet->open.cells.to = sheet->spare + sheet->spare_used;
}

/* Past the limit, one row is kept to show that it was passed. */
static void keep_row(Sheet *sheet, Row row)
{
    row.parting = sheet->open.parting;
    sheet->open = (Row){0};
    if (sheet->row_count > MAX_ROWS)
        return;
    sheet->rows = reserve(sheet->rows, &sheet->row_capacity, sheet->row_count + 1, sizeof(Row));
    sheet->rows[sheet->row_count++] = row;
}

void sheet_end_row(Sheet *sheet)
{
    if (sheet->open.at)
        keep_row(sheet, sheet->open);
}

void sheet_add_row(Sheet *sheet, Row row)
{
    sheet_end_row(sheet);
    keep_row(sheet, row);
}

void sheet_add_no_names(Sheet *sheet, const char *at)
{
    sheet_add_row(sheet, (Row){{at, at}, at, .is_name = true});
}

void sheet_part(Sheet *sheet, Parting parting)
{
    sheet_end_row(sheet);
    sheet->open.parting |= parting;
}

void sheet_drop_empty_rows(Sheet *sheet)
{
    size_t kept = 0;
    unsigned parting = 0;
    for (const Row *row = sheet->rows; row < sheet->rows + sheet->row_count; row++) {
        parting |= row->parting;
        if (!row->is_name && row->cells.from == row->cells.to) {
            parting |= PARTED_BY_GAP;
            continue;
        }
        sheet->rows[kept] = *row;
        sheet->rows[kept++].parting = parting;
        parting = 0;
    }
    sheet->row_count = kept;
}

bool rows_are_even(const Sheet *sheet)
{
    for (const Row *row = sheet->rows; row < sheet->rows + sheet->row_count; row++)
        if (row->is_name || slice_length(row->cells) != slice_length(sheet->rows->cells))
            return false;
    return true;
}

void sheet_add_series(Sheet *sheet, Slice series)
{
    const size_t step = series_step(series);
    for (size_t i = 0; i < slice_length(series); i += step)
        sheet_add_cell(sheet, series.from[i], &series.from[i]);
}

/* The next character of a string, or 0 for one that only parts or styles the cells. */
static char take_character(Sheet *sheet, const char **at)
{
    char c = **at;
    if (c == '\\') {
        const uint32_t code = json_unescape(at);
        const bool ends_row = code == '\n' || code == '\r' || code == '\\';
        if (is_invisible(code))
            return 0;
        c = (char)(ends_row ? '/' : text_byte(&sheet->text, code));
    } else {
        ++*at;
    }
    const bool is_lit = text_code(&sheet->text, c) == sheet->dialect.lit;
    return (char)(is_among(c, BLANKS ",;") && !is_lit ? 0 : c);
}

/* "x x .", "xx./..x" or "\ud83d\udca1". Returns whether it was one cell. */
static bool add_string(Sheet *sheet, Slice string, bool in_list)
{
    size_t length = 0;
    for (const char *at = string.from; at < string.to && length < 2;)
        if (take_character(sheet, &at) != 0)
            length++;
    if (length > 1)
        sheet_end_row(sheet);
    for (const char *at = string.from; at < string.to;) {
        const char *start = at;
        const char c = take_character(sheet, &at);
        sheet->open.in_list = in_list;
        if (c == '/')
            sheet_end_row(sheet);
        else if (c)
            sheet_add_cell(sheet, c, start);
    }
    if (length > 1)
        sheet_end_row(sheet);
    return length == 1;
}

bool sheet_add_word(Sheet *sheet, Slice word, bool quoted, bool in_list)
{
    char cell = spelt_cell(word, in_list && !quoted);
    if (slice_length(word) <= 1)
        cell = (char)(word.from == word.to ? ' ' : *word.from);
    if (cell) {
        sheet_add_cell(sheet, cell, word.from);
        sheet->open.in_list = in_list;
        return true;
    }
    if (quoted && slice_has(word, BLANKS ",;/\\"))
        return add_string(sheet, word, in_list);
    if (in_list && slice_starts(word, "0b"))
        word.from += 2;
    sheet_add_row(sheet, (Row){word, word.from, .is_name = is_cell_name(word), .in_list = in_list});
    return false;
}

/* ---- Settings and assumptions ---- */

/* A value keeps its length, so that an error in it has its place. In a goal such as ["x.", ".x"],
 * the commas between the rows become slashes. */
static void copy_value(const Text *text, SettingKey key, Slice value, char *copy)
{
    int depth = 0;
    for (const char *c = value.from; c < value.to; c++, copy++) {
        if (*c == '[')
            depth++;
        else if (*c == ']')
            depth--;
        const bool parts_rows = *c == ',' && depth == 1 && is_among(c[-1], QUOTES "]");
        if (key == SET_GOAL && parts_rows)
            *copy = '/';
        else if (is_among(*c, BLANKS QUOTES "[],;\\"))
            *copy = ' ';
        else
            *copy = (char)(text_code(text, *c) < UNREADABLE ? *c : '?');
    }
}

static Setting *keep_setting(Sheet *sheet, Setting setting)
{
    sheet->states = MAX(sheet->states, setting_states(&setting));
    settings_add(&sheet->settings, setting);
    return &sheet->settings.items[sheet->settings.count - 1];
}

Setting *sheet_add_setting(Sheet *sheet, SettingKey key, Slice value)
{
    value.from = slice_skip(value, BLANKS QUOTES "\n,;");
    char *copy = allocate(slice_length(value) + 1, 1);
    copy_value(&sheet->text, key, value, copy);
    trim_end(copy, " \n/");
    char *point = copy + strspn(copy, DIGITS);
    if (key >= SET_SIZE && strcmp(point, ".0") == 0) /* as a spreadsheet writes a number */
        *point = '\0';
    Setting *setting =
        keep_setting(sheet, (Setting){key, copy, text_place(&sheet->text, value.from)});
    free(copy);
    return setting;
}

void sheet_assume_states(Sheet *sheet, int states, Slice reason)
{
    if (states <= 2)
        return;
    if (sheet->dialect.states_given) {
        if (states != sheet->dialect.states)
            sheet_assume(sheet, ASSUMED_SKIPPED, reason);
        return;
    }
    char value[12];
    put_text(value, sizeof value, "%d", states);
    keep_setting(sheet, (Setting){SET_STATES, value, text_place(&sheet->text, reason.from)});
    sheet_assume(sheet, ASSUMED_STATES, reason);
}

void sheet_assume(Sheet *sheet, AssumptionKind kind, Slice part)
{
    assume(&sheet->assumptions, kind, "%s", text_quote(&sheet->text, part).text);
}

/* ---- Places and messages ---- */

bool check_one_block(Sheet *sheet, Block block, Error *error)
{
    const Row *name = NULL;
    bool has_grid = false;
    if (block.count == 0)
        return FAIL(error, "there is no %s in it", sheet->dialect.triangle ? "position" : "board");
    for (const Row *row = block.rows; row < block.rows + block.count; row++) {
        const bool is_parted = row > block.rows && row->parting & PARTED_FOR_GOOD;
        if (is_parted && !(row->is_name && row[-1].is_name))
            return FAIL_IN(&sheet->text, row->at, error, SECOND_BOARD);
        if (row->is_name && !name)
            name = row;
        has_grid |= !row->is_name;
    }
    return !name || !has_grid ||
           FAIL_IN(&sheet->text, name->at, error, "%s names a cell, but there is also a grid",
                   text_quote(&sheet->text, name->cells).text);
}

/* Where the cells were gathered, each is sought in the text after the one before. */
Place cell_place(Sheet *sheet, const Row *row, const char *cell)
{
    if (row_is_word(row))
        return text_place(&sheet->text, cell);
    const char *at = row->at, *next = at;
    for (const char *c = row->cells.from; c <= cell; c++) {
        const Slice near = {next, next + strnlen(next, 32)}; /* a word such as "on" is not found */
        const char *found = slice_seek(near, (char[]){*c, '\0'});
        if (found < near.to) {
            at = found;
            next = found + 1;
        }
    }
    return text_place(&sheet->text, at);
}

bool sheet_fail_on_symbol(const Sheet *sheet, char symbol, Place place, Error *error)
{
    const Quotation name = text_quote_symbol(&sheet->text, symbol);
    if (sheet->dialect.triangle)
        return FAIL_AT(error, place, "%s is not a cell; write O for a stone and X or . for none",
                       name.text);
    if (sheet->states > 2)
        return FAIL_AT(error, place, "%s is %s; with %d states, write digits from 0 to %d",
                       name.text, is_digit(symbol) ? "too high" : "not a cell", sheet->states,
                       sheet->states - 1);
    if (is_digit(symbol))
        return FAIL_AT(error, place,
                       "%s is not a cell of two states; give their number with --states, or "
                       "--lit %c if it is the lit symbol",
                       name.text, symbol);
    return FAIL_AT(error, place,
                   "%s is not a cell; write x and . or 1 and 0, or state the number of states",
                   name.text);
}

/* Takes a number that does not begin with 0, or returns 0. */
static int take_side(Slice *text)
{
    const int side = slice_starts(*text, "0") ? 0 : slice_number(*text);
    text->from = slice_skip(*text, DIGITS);
    *text = slice_trim(*text, BLANKS QUOTES ",;\n");
    return side;
}

bool parse_stated_size(Slice text, StatedSize *size)
{
    text = slice_trim(text, BLANKS QUOTES ",;\n");
    size->first = take_side(&text);
    size->single = text.from == text.to;
    size->ordered = slice_starts(text, "x");
    if (size->ordered)
        text = slice_trim((Slice){text.from + 1, text.to}, BLANKS);
    size->second = size->single ? size->first : take_side(&text);
    return size->first > 0 && size->second > 0 && text.from == text.to;
}
