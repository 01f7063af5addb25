/* The danger in a tolerant reader is a board that reads well and is not the one that was meant: a
 * damaged row passes for a title, or blanks were meant as cells. These checks refuse such texts. */
#include "base/string.h"
#include "formats/lit_symbol.h"
#include "formats/loose/stages.h"
#include "formats/loose/tally.h"
#include "formats/words.h"

#include <string.h>

/* ---- Prose that may be a row ---- */

static bool is_of_board(const Scan *scan, const Token *word, const char *symbols)
{
    if (word->role == WORD_SPELT)
        return is_among(spelt_cell(word->text, false), symbols);
    for (const char *c = word->text.from; c < word->text.to; c++)
        if (!is_among(to_lower(*c), symbols) && !(is_digit(*c) && scan->sheet->states > 2))
            return false;
    return word->role == WORD_CELLS;
}

/* As in "my board is x - x", above rows of three. */
static bool holds_a_row(const Scan *scan, const Line *line, size_t width, const char *symbols)
{
    size_t in_a_row = 0, most = 0;
    for (const Token *token = line->first; token < line->end; token++) {
        if (!token_is_word(token) || !is_of_board(scan, token, symbols))
            in_a_row = 0;
        else
            in_a_row += token->role == WORD_SPELT ? 1 : slice_length(token->text);
        most = MAX(most, in_a_row);
    }
    return width > 2 && most == width;
}

/* Whether it has the board's symbols, and it or a word of it is just as long as a row. */
static bool is_shaped_like_a_row(const Scan *scan, const Line *line, size_t width,
                                 const char *symbols)
{
    const size_t length = written_length(line->text);
    size_t cells = 0, longest_run = 0;
    bool has_symbol = false;
    for (const char *c = line->text.from; c < line->text.to; c++) {
        if (is_symbol(scan, *c))
            cells++;
        if (to_lower(*c) != 'o') /* many a word has one */
            has_symbol |= is_among(to_lower(*c), symbols);
    }
    for (const Token *token = line->first; token < line->end; token++)
        if (token_is_word(token) && token->role == WORD_CELLS &&
            !line_has(line, token + 1, TOKEN_SIGN))
            longest_run = MAX(longest_run, slice_length(token->text));
    const bool is_too_wordy = 4 * cells < length;
    return has_symbol &&
           ((length == width && !is_too_wordy) || (longest_run == width && width > 1));
}

static bool fail_on_prose(const Scan *scan, const Line *line, Error *error)
{
    const char *stray = tally_of(scan, line).stray;
    return sheet_fail_on_symbol(scan->sheet, *stray, text_place(&scan->sheet->text, stray), error);
}

static bool check_prose(const Scan *scan, const Line *line, const Row *beside, const char *symbols,
                        Error *error)
{
    const size_t width = slice_length(beside->cells);
    const bool is_suspect = line && (is_shaped_like_a_row(scan, line, width, symbols) ||
                                     holds_a_row(scan, line, width, symbols));
    return !is_suspect || fail_on_prose(scan, line, error);
}

/* ---- What only a stated size can settle ---- */

static bool share_a_line(const Row *first, const Row *second)
{
    return second->at < line_at(first->at).to;
}

/* Whether each of several lines has equally many rows, and more than one, with no slash to part
 * them. */
static bool stand_side_by_side(const Sheet *sheet)
{
    const Row *rows = sheet->rows;
    const size_t count = sheet->row_count;
    size_t across = 1;
    for (const char *end = line_at(rows->at).to; across < count && rows[across].at < end;)
        across++;
    if (rows->in_list || across == 1 || across == count || count % across != 0 ||
        strchr(rows->at, '/'))
        return false;
    for (size_t i = across; i < count; i += across)
        if (share_a_line(&rows[i - 1], &rows[i]) || !share_a_line(&rows[i], &rows[i + across - 1]))
            return false;
    return true;
}

static const char *first_cell(const Row *row)
{
    return slice_skip(line_at(row->at), BLANKS "|");
}

/* A row that does not line up with the one above. The first may have lost its indent in a paste. */
static const char *find_uneven_row(const Scan *scan)
{
    Sheet *sheet = scan->sheet;
    for (const Row *row = sheet->rows + 1; row < sheet->rows + sheet->row_count && !row->in_list;
         row++) {
        if (share_a_line(row - 1, row))
            return NULL;
        const int above = text_place(&sheet->text, first_cell(row - 1)).column;
        const bool is_shifted = text_place(&sheet->text, first_cell(row)).column != above;
        const bool must_align = row > sheet->rows + 1 && !scan->has_row_labels;
        if (row_is_word(row) != row_is_word(row - 1) || (is_shifted && must_align))
            return first_cell(row);
    }
    return NULL;
}

/* Blanks and empty fields may be dark cells or mere layout. */
static bool check_blanks(const Scan *scan, const Doubts *doubts, const char *symbols, Error *error)
{
    Sheet *sheet = scan->sheet;
    Text *text = &sheet->text;
    const size_t width = slice_length(sheet->rows->cells), height = sheet->row_count,
                 labels = scan->column_labels;
    const bool has_blank_cells = is_among(' ', symbols);
    if (labels == width)
        return true;
    const bool has_corner_label = scan->has_row_labels && labels == width + 1;
    if (labels > 0 && (has_blank_cells || scan->has_row_labels) && !has_corner_label)
        return FAIL_IN(text, sheet->rows->at, error,
                       "this row has %zu %s, but %zu columns have labels", width,
                       plural(width, "cell", "cells"), labels);
    if (doubts->empty_edge && has_blank_cells && width != height)
        return FAIL_IN(text, doubts->empty_edge, error,
                       "the empty fields at the edge may be dark cells or not; write 0 or . for "
                       "one, or give the size");
    if (doubts->empty_edge && !has_blank_cells && height == width + 1)
        return FAIL_IN(text, doubts->empty_edge, error,
                       "a column may be missing here; fill it in, or give the size");
    if (symbols[1] || is_dark_symbol(text, symbols[0]))
        return true;
    const char *blank =
        !doubts->wide_space && width < height ? find_uneven_row(scan) : doubts->wide_space;
    return !blank ||
           FAIL_IN(text, blank, error,
                   "a blank may be meant as a dark cell; write 0 or . for one, or give the size");
}

static bool check_height(Sheet *sheet, const Doubts *doubts, Error *error)
{
    const size_t width = slice_length(sheet->rows->cells), height = sheet->row_count;
    if (height != width && stand_side_by_side(sheet))
        return FAIL_IN(&sheet->text, sheet->rows[1].at, error,
                       "several rows seem to share each line; give one board, a row a line and a "
                       "symbol a cell, or give its size");
    return !doubts->underline || height != width + 1 ||
           FAIL_IN(&sheet->text, doubts->underline, error,
                   "this may be a row or a line under the title; remove it, or give the size");
}

static bool has_size(const Sheet *sheet)
{
    for (size_t i = 0; i < sheet->settings.count; i++) {
        const Setting *setting = &sheet->settings.items[i];
        const bool is_size =
            setting->key == SET_SIZE || setting->key == SET_WIDTH || setting->key == SET_HEIGHT;
        if (is_size || (setting->key == SET_RULES && strpbrk(setting->value, DIGITS) &&
                        setting_states(setting) == 0))
            return true;
    }
    return sheet->dialect.width > 0 || size_is_stated(&sheet->size);
}

bool check_doubts(Scan *scan, const Doubts *doubts, Error *error)
{
    Sheet *sheet = scan->sheet;
    const bool has_only_underline =
        sheet->row_count == 1 && doubts->above && doubts->above->start > sheet->rows->at;
    if (doubts->above && (sheet->row_count == 0 || has_only_underline)) {
        fail_on_prose(scan, doubts->above, error);
        append_text(error->text, sizeof error->text, " (no %s was found)",
                    sheet->dialect.triangle ? "position" : "board");
        return false;
    }
    if (sheet->row_count == 0 || sheet->rows->is_name)
        return true;
    const Symbols symbols = list_symbols(sheet, true);
    if (!check_prose(scan, doubts->above, sheet->rows, symbols.list, error) ||
        !check_prose(scan, doubts->below, &sheet->rows[sheet->row_count - 1], symbols.list, error))
        return false;
    if (sheet->dialect.triangle || sheet->dialect.several || has_size(sheet) ||
        !rows_are_even(sheet))
        return true;
    return check_height(sheet, doubts, error) && check_blanks(scan, doubts, symbols.list, error);
}
