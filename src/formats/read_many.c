#include "formats/read_many.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/exact/flip.h"
#include "formats/exact/outline.h"
#include "formats/read_shape.h"
#include "formats/read_sheet.h"
#include "formats/sheet_puzzle.h"

#include <stdlib.h>

/* ---- The settings that stand ---- */

/* After a board, a setting replaces those of its kind, and a rules line starts afresh. */
static void add_standing(BoardReader *reader, const Setting *setting)
{
    Settings *standing = &reader->standing;
    for (size_t i = standing->count - reader->fresh; i-- > 0;)
        if (setting->key == SET_RULES || standing->items[i].key == setting->key)
            settings_remove(standing, i);
    settings_add(standing, *setting);
    reader->fresh++;
}

/* Those that stand, and then a board's own, which are these of the sheet's. */
static const Settings *in_force(BoardReader *reader, bool has_own_rules, size_t first_own,
                                size_t end_own)
{
    const Setting *own = reader->sheet.settings.items;
    const Settings *standing = &reader->standing;
    for (size_t i = first_own; i < end_own; i++)
        has_own_rules |= own[i].key == SET_RULES;
    const size_t first = has_own_rules ? standing->count - reader->fresh : 0;
    reader->fresh = 0;

    settings_clear(&reader->in_force);
    for (size_t i = first; i < standing->count; i++)
        settings_add(&reader->in_force, standing->items[i]);
    for (size_t i = first_own; i < end_own; i++)
        settings_add(&reader->in_force, own[i]);
    return &reader->in_force;
}

void board_reader_free(BoardReader *reader)
{
    sheet_free(&reader->sheet);
    settings_free(&reader->standing);
    settings_free(&reader->in_force);
}

/* ---- A board a line ---- */

static Content end_lines(const BoardReader *reader, Error *error)
{
    if (reader->fresh == 0)
        return HOLDS_NOTHING;
    error_set(
        error, reader->standing.items[reader->standing.count - 1].place,
        "no board follows this; put it above its board, or on the same line after a semicolon");
    return HOLDS_ERROR;
}

static Dialect line_dialect(const BoardReader *reader, const Expectation *given)
{
    Dialect dialect = expected_dialect(given);
    dialect.one_line = true;
    for (size_t i = 0; i < reader->standing.count; i++)
        dialect.states = MAX(dialect.states, setting_states(&reader->standing.items[i]));
    return dialect;
}

/* Whether the line has only settings, a legend or a comment. */
static bool is_without_board(const Sheet *sheet)
{
    return sheet->row_count == 0 && sheet->size.place.line == 0 &&
           !is_among(*slice_skip(text_whole(&sheet->text), BLANKS), "[{");
}

/* As for a grid, a line with rules of its own is rid of those that earlier boards had. */
static Content read_shape_line(BoardReader *reader, const Expectation *given, Puzzle *puzzle,
                               Error *error)
{
    Sheet *sheet = &reader->sheet;
    const Slice line = text_whole(&sheet->text);
    const bool has_own_rules = slice_starts(slice_trim(line, BLANKS), "rules: {");
    const Settings *settings = in_force(reader, has_own_rules, 0, 0);
    return read_shape(sheet, settings, given, puzzle, error) ? HOLDS_BOARD : HOLDS_ERROR;
}

Content take_next_line(BoardReader *reader, Source *source, Error *error)
{
    const LineStatus status = text_read_line(&reader->sheet.text, source, error);
    reader->line = source->line_number;
    reader->ended = status != LINE_READ;
    if (status == LINE_END)
        return end_lines(reader, error);
    return status == LINE_READ ? HOLDS_BOARD : HOLDS_ERROR;
}

Content read_taken_line(BoardReader *reader, const Expectation *given, Puzzle *puzzle, Error *error)
{
    Sheet *sheet = &reader->sheet;
    const Dialect dialect = line_dialect(reader, given);
    sheet_begin(sheet, &dialect);
    if (is_shape_text(sheet, &reader->standing, given) && !lines_are_settings(&sheet->text, true))
        return read_shape_line(reader, given, puzzle, error);

    const char *flip = flip_find(text_whole(&sheet->text));
    Grid lights = {0};
    bool read = flip ? flip_read(sheet, flip, &lights, error) : read_sheet(sheet, &dialect, error);
    if (read && !flip && is_without_board(sheet)) {
        for (size_t i = 0; i < sheet->settings.count; i++)
            add_standing(reader, &sheet->settings.items[i]);
        reader->legend = sheet->legend.count > 0 ? sheet->legend : reader->legend;
        return HOLDS_NOTHING;
    }

    const Settings *settings = in_force(reader, false, 0, sheet->settings.count);
    if (sheet->legend.count == 0)
        sheet->legend = reader->legend;
    if (read && flip)
        read = puzzle_from_lights(sheet, lights, text_place(&sheet->text, flip), settings, given,
                                  puzzle, error);
    else if (read)
        read = puzzle_from_rows(sheet, sheet_block(sheet), settings, given, puzzle, error);
    return read ? HOLDS_BOARD : HOLDS_ERROR;
}

Content read_next_line(BoardReader *reader, Source *source, const Expectation *given,
                       Puzzle *puzzle, Error *error)
{
    const Content content = take_next_line(reader, source, error);
    return content == HOLDS_BOARD ? read_taken_line(reader, given, puzzle, error) : content;
}

/* ---- Every board of a text ---- */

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
        add_standing(reader, setting);
    }
    const size_t first_below = reader->next_line_setting;
    reader->next_line_setting += count_settings_below(reader);
    if (reader->next_line_setting > first_below)
        return in_force(reader, false, first_below, reader->next_line_setting);

    while (reader->next_member < all->count && (!all->items[reader->next_member].object.from ||
                                                all->items[reader->next_member].object.to <= board))
        reader->next_member++;
    size_t end = reader->next_member;
    while (end < all->count && all->items[end].object.from && all->items[end].object.from <= board)
        end++;
    return in_force(reader, false, reader->next_member, end);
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
