#include "formats/loose/fields.h"

typedef struct {
    Sheet *sheet;
    size_t cells_in_field;
    bool has_separators, has_commas;
    bool is_cut; /* a row has ended within the line, so it is no line of a spreadsheet */
} Cutter;

static void cut_row(Cutter *cutter)
{
    Row *row = &cutter->sheet->open;
    while (row->cells.to > row->cells.from && row->cells.to[-1] == EMPTY_FIELD)
        row->cells.to--;
    if (row->cells.to == row->cells.from)
        *row = (Row){.parting = row->parting};
    sheet_end_row(cutter->sheet);
    *cutter = (Cutter){cutter->sheet, .is_cut = true};
}

static void end_field(Cutter *cutter, const char *at)
{
    if (cutter->cells_in_field == 0 && !cutter->is_cut)
        sheet_add_cell(cutter->sheet, EMPTY_FIELD, at);
    cutter->cells_in_field = 0;
    cutter->has_separators = true;
}

static void add_word(Cutter *cutter, const Token *word, const char **wide_space)
{
    const char *at = word->text.from;
    const bool is_one_cell =
        word->role == WORD_SPELT || slice_length(slice_trim(word->text, " ")) == 1;
    if (word->kind == TOKEN_SERIES) {
        sheet_add_series(cutter->sheet, word->text);
    } else if (word->role != WORD_EMPTY) {
        if (!is_one_cell)
            cut_row(cutter);
        else if (cutter->cells_in_field > 0 && at[-1] == ' ' && at[-2] == ' ')
            *wide_space = at;
        sheet_add_word(cutter->sheet, word->text, word->kind == TOKEN_STRING, false);
    }
    if (is_one_cell || word->kind == TOKEN_SERIES)
        cutter->cells_in_field++;
}

/* A semicolon parts rows as in MATLAB, but single cells as in a European spreadsheet. */
static void add_separator(Cutter *cutter, const Token *token)
{
    const bool ends_row =
        token->kind == TOKEN_SEMICOLON && (cutter->cells_in_field > 1 || cutter->has_commas);
    const bool is_double_bar = token->kind == TOKEN_BAR && token->text.from[1] == '|';
    if (token->kind == TOKEN_SLASH || ends_row)
        cut_row(cutter);
    else if (!is_double_bar)
        end_field(cutter, token->text.from);
    cutter->has_commas |= *token->text.from == ',' && cutter->sheet->open.at;
    cutter->sheet->open.has_bars |= token->kind == TOKEN_BAR;
}

bool cut_fields(Scan *scan, const Line *line, bool goes_on, const char **wide_space, Error *error)
{
    Sheet *sheet = scan->sheet;
    Cutter cutter = {sheet};
    for (const Token *token = line->first; token < line->end; token++) {
        if (token_is_word(token)) {
            add_word(&cutter, token, wide_space);
        } else if (token->kind == TOKEN_CLOSE) {
            return FAIL_IN(&sheet->text, token->text.from, error, "this closes no bracket");
        } else if (token->kind != TOKEN_OPEN) {
            add_separator(&cutter, token);
        } else if (line_has(line, token + 1, TOKEN_CLOSE)) { /* "[ ]" */
            sheet_add_cell(sheet, ' ', token->text.from);
            cutter.cells_in_field++;
            token++;
        } else if (line_has(line, token + 2, TOKEN_CLOSE) && token_is_word(token + 1)) { /* "[x]" */
            add_word(&cutter, token + 1, &(const char *){NULL});
            token += 2;
        } else {
            return FAIL_IN(&sheet->text, token->text.from, error, "this bracket is never closed");
        }
    }
    if (cutter.has_separators)
        end_field(&cutter, line->text.to);
    if (!goes_on)
        sheet_end_row(sheet);
    return true;
}
