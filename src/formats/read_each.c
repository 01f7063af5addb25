/* Every board of one text, for --each. */
#include "formats/read_many.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/exact/flip.h"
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

/* A cell too few would shift every board after it, so no board is answered unless all are whole. */
static bool count_boards(Sheet *sheet, const Expectation *given, size_t *count, Error *error)
{
    const size_t each = cells_at_a_time(sheet, given);
    size_t cells = 0;
    const Row *start = sheet->rows; /* of the last board that began with a row */
    *count = 0;
    for (size_t first = 0; first < sheet->row_count;) {
        const Block block = block_from(sheet, first);
        first += block.count;
        *count += each == 0;
        for (size_t i = 0; each > 0 && i < block.count; i++) {
            start = cells % each == 0 ? &block.rows[i] : start;
            cells += slice_length(block.rows[i].cells);
        }
        const bool may_go_on = first < sheet->row_count &&
                               sheet->rows[first].parting == PARTED_BY_GAP && block.count == 1;
        if (each > 0 && cells % each != 0 && !may_go_on)
            return FAIL_IN(&sheet->text, start->at, error,
                           "the cells from here on leave %zu over, for boards of %dx%d",
                           cells % each, given->rules.width, given->rules.height);
    }
    *count += each > 0 ? cells / each : 0;
    return true;
}

/* A single number above the boards counts them, unless it is their side. */
static bool check_count(Sheet *sheet, size_t count, Error *error)
{
    const StatedSize stated = sheet->size;
    if (stated.place.line == 0 || !stated.single)
        return true;
    const size_t number = (size_t)stated.first, first_row = slice_length(sheet->rows->cells);
    if (number == count)
        sheet->size = (StatedSize){0};
    const bool is_side =
        !sheet->dialect.width && (first_row == number || first_row == number * number);
    return number == count || is_side ||
           FAIL_AT(error, stated.place, "this says %zu %s, but there %s %zu", number,
                   plural(number, "board", "boards"), plural(count, "is", "are"), count);
}

static bool read_text(BoardReader *reader, Source *source, const Expectation *given, Error *error)
{
    Sheet *sheet = &reader->sheet;
    Dialect dialect = expected_dialect(given);
    size_t count = 0;
    dialect.several = reader->has_text = true;
    if (!check_not_foreign(source, error) || !text_read(&sheet->text, source, error))
        return false;
    if (is_shape_text(sheet, NULL, given))
        return FAIL(error,
                    "--each is for grids; leave it out, or put each puzzle on a line for --batch");
    const char *flip = flip_find(text_whole(&sheet->text));
    if (flip)
        return FAIL_IN(&sheet->text, flip, error,
                       "this is a game of Flip; --batch takes its IDs, one a line");
    return read_sheet(sheet, &dialect, error) &&
           (sheet->row_count > 0 || FAIL(error, "there is no board in it")) &&
           count_boards(sheet, given, &count, error) && check_count(sheet, count, error);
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

/* How many of the next settings lie right under the board that was just taken, with a blank line
 * between them and the next board. */
static size_t count_settings_below(BoardReader *reader)
{
    Sheet *sheet = &reader->sheet;
    const Row *next = &sheet->rows[reader->next_row];
    if (reader->ended || reader->next_cell > 0 || !(next->parting & PARTED_BY_GAP))
        return 0;
    long line = text_place(&sheet->text, next[-1].at).line;
    size_t end = reader->next_line_setting;
    for (; end < sheet->settings.count; end++) {
        const Setting *setting = &sheet->settings.items[end];
        if (setting->object.from || setting->place.line != ++line)
            break;
    }
    return end - reader->next_line_setting;
}

/* Those that stand, and then these of the sheet's. */
static const Settings *own_settings(BoardReader *reader, size_t first, size_t end)
{
    Settings own = {0};
    if (first < end)
        own = (Settings){&reader->sheet.settings.items[first], end - first};
    return standing_for_board(&reader->standing, &own, false);
}

/* The lines above the board stand, as do those below the last. The lines right under it, or the
 * members of its object, are its own. */
static const Settings *settings_for(BoardReader *reader, const char *board)
{
    const Settings *all = &reader->sheet.settings;
    for (; reader->next_line_setting < all->count; reader->next_line_setting++) {
        const Setting *setting = &all->items[reader->next_line_setting];
        if (setting->object.from)
            continue;
        if (setting->place.line > reader->line && !reader->ended)
            break;
        standing_add(&reader->standing, setting);
    }
    const size_t first_below = reader->next_line_setting;
    reader->next_line_setting += count_settings_below(reader);
    if (reader->next_line_setting > first_below)
        return own_settings(reader, first_below, reader->next_line_setting);

    while (reader->next_member < all->count && (!all->items[reader->next_member].object.from ||
                                                all->items[reader->next_member].object.to <= board))
        reader->next_member++;
    size_t end = reader->next_member;
    while (end < all->count && all->items[end].object.from && all->items[end].object.from <= board)
        end++;
    return own_settings(reader, reader->next_member, end);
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
    const Row gathered = each > 0 ? gather_cells(reader, each, cells) : (Row){0};
    const Block block = each > 0 ? (Block){&gathered, 1} : block_from(sheet, reader->next_row);
    reader->next_row += each > 0 ? 0 : block.count;
    reader->ended = reader->next_row == sheet->row_count;
    reader->line = text_place(&sheet->text, block.rows->at).line;

    const bool read =
        puzzle_from_rows(sheet, block, settings_for(reader, block.rows->at), given, puzzle, error);
    free(cells);
    return read ? HOLDS_BOARD : HOLDS_ERROR;
}
