/* Every board of one text, for --each. */
#include "formats/read_many.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/read_shape.h"
#include "formats/read_sheet.h"
#include "formats/sheet_puzzle.h"

#include <stdlib.h>

/* The rows from this one up to the next title, blank line or list. */
static Block block_from(const Sheet *sheet, size_t first)
{
    Block block = {&sheet->rows[first], 1};
    while (first + block.count < sheet->row_count &&
           !(block.rows[block.count].parting & ~(unsigned)PARTED_BY_RULE))
        block.count++;
    return block;
}

/* Under --size, all the cells are taken so many at a time. Otherwise this is 0. */
static size_t cells_at_a_time(const Sheet *sheet, const Expectation *given)
{
    return sheet->rows->is_name ? 0 : rules_cells(&given->rules);
}

static size_t count_blocks(const Sheet *sheet)
{
    size_t count = 0;
    for (size_t first = 0; first < sheet->row_count; first += block_from(sheet, first).count)
        count++;
    return count;
}

/* A cell too few would shift every board after it, so no board is answered unless all are whole. */
static bool count_boards(Sheet *sheet, const Expectation *given, size_t *count, Error *error)
{
    const size_t each = cells_at_a_time(sheet, given);
    if (each == 0) {
        *count = count_blocks(sheet);
        return true;
    }
    size_t cells = 0;
    const Row *start = sheet->rows; /* of the last board that began with a row */
    for (size_t next = 0; next < sheet->row_count;) {
        const Block block = block_from(sheet, next);
        for (const Row *row = block.rows; row < block.rows + block.count; row++) {
            if (cells % each == 0)
                start = row;
            cells += slice_length(row->cells);
        }
        next += block.count;
        const bool is_double_spaced = block.count == 1 && next < sheet->row_count &&
                                      sheet->rows[next].parting == PARTED_BY_GAP;
        if (cells % each != 0 && !is_double_spaced)
            return FAIL_IN(&sheet->text, start->at, error,
                           "the cells from here on leave %zu over, for boards of %dx%d",
                           cells % each, given->rules.width, given->rules.height);
    }
    *count = cells / each;
    return true;
}

/* A single number above the boards counts them, unless it is their side. */
static bool check_count(Sheet *sheet, size_t count, Error *error)
{
    const StatedSize stated = sheet->size;
    if (!size_is_stated(&stated) || !stated.single)
        return true;
    const size_t number = (size_t)stated.first, first_row = slice_length(sheet->rows->cells);
    if (number == count) {
        sheet->size = (StatedSize){0};
        return true;
    }
    const bool is_side =
        !sheet->dialect.width && (first_row == number || first_row == number * number);
    return is_side || FAIL_AT(error, stated.place, "this says %zu %s, but there %s %zu", number,
                              plural(number, "board", "boards"), plural(count, "is", "are"), count);
}

static bool read_text(BoardReader *reader, Source *source, const Expectation *given, Error *error)
{
    Sheet *sheet = &reader->sheet;
    Dialect dialect = expected_dialect(given);
    dialect.several = true;
    reader->has_text = true;
    if (!read_sheet_text(sheet, source, error))
        return false;
    if (is_shape_text(sheet, NULL, given))
        return FAIL(error,
                    "--each is for grids; leave it out, or put each puzzle on a line for --batch");
    if (!read_sheet(sheet, &dialect, error))
        return false;
    if (sheet->row_count == 0)
        return FAIL(error, "there is no board in it");
    size_t count = 0;
    return count_boards(sheet, given, &count, error) && check_count(sheet, count, error);
}

/* Lays the next so many cells side by side, as one row. */
static Row gather_cells(BoardReader *reader, size_t wanted, char *cells)
{
    const Row *rows = reader->sheet.rows;
    Row gathered = {{cells, cells + wanted}, rows[reader->next_row].at};
    for (size_t i = 0; i < wanted; i++) {
        const Slice row = rows[reader->next_row].cells;
        cells[i] = row.from[reader->next_cell++];
        if (reader->next_cell == slice_length(row)) {
            reader->next_row++;
            reader->next_cell = 0;
        }
    }
    return gathered;
}

static bool is_member(const Setting *setting)
{
    return setting->object.from != NULL;
}

/* They are not copied. */
static Settings part_of(const Settings *all, size_t first, size_t end)
{
    return first < end ? (Settings){&all->items[first], end - first} : (Settings){0};
}

/* The lines right under the board, if a blank line parts them from the next. */
static Settings take_lines_below(BoardReader *reader)
{
    Sheet *sheet = &reader->sheet;
    const Row *next = &sheet->rows[reader->next_row];
    if (reader->ended || reader->next_cell > 0 || !(next->parting & PARTED_BY_GAP))
        return (Settings){0};
    const size_t first = reader->next_line_setting;
    long line = text_place(&sheet->text, next[-1].at).line + 1;
    for (; reader->next_line_setting < sheet->settings.count; reader->next_line_setting++, line++) {
        const Setting *setting = &sheet->settings.items[reader->next_line_setting];
        if (is_member(setting) || setting->place.line != line)
            break;
    }
    return part_of(&sheet->settings, first, reader->next_line_setting);
}

/* The lines above the board stand, as do those below the last. */
static void let_lines_stand(BoardReader *reader)
{
    const Settings *all = &reader->sheet.settings;
    for (; reader->next_line_setting < all->count; reader->next_line_setting++) {
        const Setting *setting = &all->items[reader->next_line_setting];
        if (is_member(setting))
            continue;
        if (setting->place.line > reader->line && !reader->ended)
            break;
        standing_add(&reader->standing, setting);
    }
}

/* Whether it is a line, or a member of an object that has ended. */
static bool is_passed(const Setting *setting, const char *board)
{
    return !is_member(setting) || setting->object.to <= board;
}

/* The members of the object that holds the board. */
static Settings members_round(BoardReader *reader, const char *board)
{
    const Settings *all = &reader->sheet.settings;
    while (reader->next_member < all->count && is_passed(&all->items[reader->next_member], board))
        reader->next_member++;
    size_t end = reader->next_member;
    while (end < all->count && is_member(&all->items[end]) && all->items[end].object.from <= board)
        end++;
    return part_of(all, reader->next_member, end);
}

static const Settings *settings_for(BoardReader *reader, const char *board)
{
    let_lines_stand(reader);
    Settings own = take_lines_below(reader);
    if (own.count == 0)
        own = members_round(reader, board);
    return standing_for_board(&reader->standing, &own, false);
}

Content read_next_board(BoardReader *reader, Source *source, const Expectation *given,
                        Puzzle *puzzle, Error *error)
{
    Sheet *sheet = &reader->sheet;
    if (!reader->has_text && !read_text(reader, source, given, error)) {
        reader->ended = true;
        return HOLDS_ERROR;
    }
    const size_t each = cells_at_a_time(sheet, given);
    char *cells = allocate(each + 1, 1);
    Row gathered;
    Block block = {&gathered, 1};
    if (each > 0) {
        gathered = gather_cells(reader, each, cells);
    } else {
        block = block_from(sheet, reader->next_row);
        reader->next_row += block.count;
    }
    reader->ended = reader->next_row == sheet->row_count;
    reader->line = text_place(&sheet->text, block.rows->at).line;

    const bool read =
        puzzle_from_rows(sheet, block, settings_for(reader, block.rows->at), given, puzzle, error);
    free(cells);
    return read ? HOLDS_BOARD : HOLDS_ERROR;
}
