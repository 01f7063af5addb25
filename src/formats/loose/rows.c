/* The last pass over the lines. Each that has no role yet is a size, prose or a row. */
#include "base/string.h"
#include "formats/exact/tree_board.h"
#include "formats/loose/fields.h"
#include "formats/loose/stages.h"
#include "formats/loose/tally.h"
#include "formats/words.h"

typedef struct {
    Scan *scan;
    Doubts *doubts;
    bool has_data;        /* cells or names have come */
    const char *divider;  /* other text after them */
    const char *in_prose; /* names of cells among other text */
    Error *error;
} Pass;

static bool fail(const Pass *pass, const char *at, const char *cause)
{
    return FAIL_IN(&pass->scan->sheet->text, at, pass->error, "%s", cause);
}

/* The next line that is a row or a list, or NULL. */
static const Line *next_row(const Scan *scan, const Line *line)
{
    while (++line < scan->end) {
        const Tally tally = line->role == ROLE_OPEN ? tally_of(scan, line) : (Tally){0};
        if (line->role == ROLE_CODE || (has_words(&tally) && !tally.stray))
            return line;
    }
    return NULL;
}

/* A first line of numbers is a size, unless it could as well be a row like the next. */
static bool is_size_line(const Scan *scan, const Line *line, const StatedSize *size)
{
    const Line *below = next_row(scan, line);
    const bool above_list = below && below->role == ROLE_CODE;
    const Tally own = tally_of(scan, line);
    const Tally next = below && !above_list ? tally_of(scan, below) : (Tally){0};
    const size_t first = (size_t)size->first, second = (size_t)size->second;
    const bool gives_width =
        next.cells == first || next.cells == second || next.cells == first * second;
    const bool counts_boards = scan->sheet->dialect.several && size->single;
    const bool fits = above_list || gives_width || counts_boards;
    if (next.names > 0 || (size->ordered && slice_has(line->text, "0")))
        return true;

    const bool could_be_cells = !own.stray && own.names == 0;
    const bool is_unlike_next =
        above_list || (next.cells != own.cells && next.fields != own.fields);
    const bool is_row_with_slip = size->single && size->first >= 100; /* such as "222" */
    return could_be_cells ? fits && is_unlike_next : fits || !is_row_with_slip;
}

static bool take_size(Pass *pass, const Line *line)
{
    Sheet *sheet = pass->scan->sheet;
    StatedSize size;
    if (pass->has_data || size_is_stated(&sheet->size) || line->has_label ||
        !parse_stated_size(line->text, &size) || !is_size_line(pass->scan, line, &size))
        return false;
    size.place = text_place(&sheet->text, line->text.from);
    sheet->size = size;
    pass->doubts->above = NULL;
    return true;
}

/* "grid: ...", but not the title "Puzzle: 1". */
static bool announces_cells(const Line *line, const Token *sign, const Line *value)
{
    const bool is_numbered = slice_length(value->text) < 4 && slice_number(value->text) > 0;
    return sign == line->first + 1 && is_key_of_cells(line->first->text) && !is_numbered;
}

/* Any name may be given a string or a long word: s = "xx./.x.". */
static bool assigns_cells(const Token *sign, const Line *value)
{
    const Token *first = value->first;
    const bool is_string = line_has(value, first, TOKEN_STRING) && slice_length(first->text) != 1;
    const bool is_long_word = line_has(value, first, TOKEN_WORD) && slice_length(first->text) > 8;
    return slice_has(sign->text, "=") && (is_string || is_long_word);
}

/* Takes off the "grid:", "board =" or "Lit cells:" before cells or names. */
static bool take_off_key(const Scan *scan, Line *line)
{
    const Token *sign = line->first;
    while (sign < line->end && sign->kind != TOKEN_SIGN)
        sign++;
    if (sign == line->end)
        return false;
    const char initial = *line->first->text.from;
    if (!is_letter(initial) && initial != '_')
        return false;

    Line value = *line;
    line_keep_from(&value, sign->text.to);
    const Tally tally = tally_of(scan, &value);
    const bool lists_names = tally.names > 1 && value.first->role == WORD_NAME &&
                             line_has(&value, value.first + 1, TOKEN_COMMA);
    const bool has_cells =
        !tally.stray && (announces_cells(line, sign, &value) || assigns_cells(sign, &value));
    if (!lists_names && !has_cells)
        return false;
    if (!has_words(&tally)) /* they begin on the next line */
        line_keep_from(&value, value.text.to);
    *line = value;
    return true;
}

/* Names above as many columns are a header, and one name alone is a title. */
static bool is_heading(const Pass *pass, const Line *line, const Tally *own)
{
    const bool may_begin_board = !pass->has_data || pass->scan->sheet->dialect.several;
    if (!may_begin_board || own->names == 0 || own->cells > 0)
        return false;
    const Line *below = next_row(pass->scan, line);
    if (!below)
        return false;
    const size_t cells = below->role == ROLE_CODE ? SIZE_MAX : tally_of(pass->scan, below).cells;
    return cells > 0 && (own->names == 1 || own->names == cells);
}

static bool has_name(const Line *line)
{
    for (const Token *token = line->first; token < line->end; token++) {
        Slice word = token->text;
        if (slice_ends(word, "."))
            word.to--;
        if (token_is_word(token) && !line_has(line, token + 1, TOKEN_SIGN) && is_cell_name(word))
            return true;
    }
    return false;
}

static void skip_line(Pass *pass, const Line *line)
{
    Sheet *sheet = pass->scan->sheet;
    const bool parts_boards = sheet->dialect.several && sheet->row_count > 0;
    if (!line->is_quoted && !parts_boards)
        sheet_assume(sheet, ASSUMED_SKIPPED, line->text);
    sheet_part(sheet, PARTED_BY_TEXT);
}

static bool take_prose(Pass *pass, const Line *line, const char *stray)
{
    Sheet *sheet = pass->scan->sheet;
    Doubts *doubts = pass->doubts;
    StatedSize size;
    const bool numbers_a_board =
        sheet->dialect.several && parse_stated_size(line->text, &size) && size.first < 100;
    if (line->has_label || !(numbers_a_board || is_prose(pass->scan, line)))
        return sheet_fail_on_symbol(sheet, *stray, text_place(&sheet->text, stray), pass->error);
    if (!pass->in_prose && has_name(line))
        pass->in_prose = stray;
    if (!pass->has_data)
        doubts->above = line;
    else if (!doubts->below)
        doubts->below = line;
    if (pass->has_data && !pass->divider)
        pass->divider = stray;
    skip_line(pass, line);
    return true;
}

static bool check_not_divided(const Pass *pass)
{
    return !pass->divider || pass->scan->sheet->dialect.several ||
           fail(pass, pass->divider,
                "text stands between rows of cells; give one board at a time, or use solve --each");
}

/* As in ",,," or "[ ][ ]". */
static bool has_empty_fields(const Line *line)
{
    const bool only_closes = slice_has(line->text, ")]}") && !slice_has(line->text, "([{");
    return slice_has(line->text, ",;|\t([{") && !only_closes;
}

static bool take_open_line(Pass *pass, const Line *original)
{
    Scan *scan = pass->scan;
    Line line = *original;
    const bool had_key = !line.has_label && take_off_key(scan, &line);
    const Tally tally = tally_of(scan, &line);
    if (!has_words(&tally) && !tally.stray && !has_empty_fields(&line)) {
        sheet_part(scan->sheet, PARTED_BY_TEXT);
        return true;
    }
    if (!had_key && take_size(pass, original))
        return true;
    if (is_heading(pass, original, &tally)) {
        skip_line(pass, original);
        return true;
    }
    if (tally.stray)
        return take_prose(pass, original, tally.stray);

    const bool is_data = has_words(&tally) && !is_ruler(line.text);
    if (is_data && tally.cells > 0 && !check_not_divided(pass))
        return false;
    pass->has_data |= is_data;
    const bool goes_on = original + 1 < scan->end && original[1].continues_row;
    return cut_fields(scan, &line, goes_on, &pass->doubts->wide_space, pass->error);
}

static bool take_lists(Pass *pass, const Line *line)
{
    Sheet *sheet = pass->scan->sheet;
    const size_t rows_before = sheet->row_count;
    const Value *values = pass->scan->tree.values;
    for (size_t i = line->first_value; i < line->end_value; i += 1 + values[i].held) {
        if (values[i].held == 0 && slice_has(line->text, ":="))
            sheet_add_no_names(sheet, values[i].text.from);
        if (!tree_add_boards(sheet, &values[i], pass->error))
            return false;
    }
    pass->has_data |= sheet->row_count > rows_before;
    return sheet->row_count == rows_before || check_not_divided(pass);
}

static bool take_line(Pass *pass, const Line *line)
{
    Sheet *sheet = pass->scan->sheet;
    switch (line->role) {
    case ROLE_OPEN:
        return take_open_line(pass, line);
    case ROLE_CODE:
        return take_lists(pass, line);
    case ROLE_BLANK:
        sheet_part(sheet, PARTED_BY_GAP);
        return true;
    case ROLE_RULE:
        sheet_part(sheet, PARTED_BY_RULE);
        return true;
    case ROLE_UNDERLINE:
        return true;
    default:
        sheet_part(sheet, PARTED_BY_TEXT);
        return true;
    }
}

bool cut_rows(Scan *scan, Doubts *doubts, Error *error)
{
    Sheet *sheet = scan->sheet;
    Pass pass = {scan, doubts, .error = error};
    for (const Line *line = scan->lines; line < scan->end; line++)
        if (!take_line(&pass, line))
            return false;
    const bool has_grid = sheet->row_count > 0 && !sheet->rows[sheet->row_count - 1].is_name;
    if (pass.in_prose && !has_grid)
        return fail(&pass, pass.in_prose, "other text stands among the names of cells");
    sheet->is_one_row = scan->has_row_labels ||
                        (has_grid && scan->column_labels == slice_length(sheet->rows->cells));
    return true;
}
