/* A board a line, for --batch. */
#include "formats/read_many.h"

#include "formats/exact/outline.h"
#include "formats/read_shape.h"
#include "formats/read_sheet.h"
#include "formats/sheet_puzzle.h"

void board_reader_free(BoardReader *reader)
{
    sheet_free(&reader->sheet);
    standing_free(&reader->standing);
}

static Content end_lines(const BoardReader *reader, Error *error)
{
    if (reader->standing.fresh == 0)
        return HOLDS_NOTHING;
    const Settings *standing = &reader->standing.settings;
    error_set(
        error, standing->items[standing->count - 1].place,
        "no board follows this; put it above its board, or on the same line after a semicolon");
    return HOLDS_ERROR;
}

static Dialect line_dialect(const BoardReader *reader, const Expectation *given)
{
    Dialect dialect = expected_dialect(given);
    dialect.one_line = true;
    for (size_t i = 0; i < reader->standing.settings.count; i++)
        dialect.states = MAX(dialect.states, setting_states(&reader->standing.settings.items[i]));
    return dialect;
}

/* Whether the line has only settings, a legend or a comment. */
static bool is_without_board(const Sheet *sheet)
{
    return sheet->row_count == 0 && !sheet->lights.words && !size_is_stated(&sheet->size) &&
           !is_among(*slice_skip(text_whole(&sheet->text), BLANKS), "[{");
}

static Content content_of(bool read)
{
    return read ? HOLDS_BOARD : HOLDS_ERROR;
}

/* As for a grid, a line with rules of its own is rid of those that earlier boards had. */
static Content read_shape_line(BoardReader *reader, const Expectation *given, Puzzle *puzzle,
                               Error *error)
{
    Sheet *sheet = &reader->sheet;
    const Slice line = text_whole(&sheet->text);
    const bool has_own_rules = slice_starts(slice_trim(line, BLANKS), "rules: {");
    const Settings *settings = standing_for_board(&reader->standing, &(Settings){0}, has_own_rules);
    return content_of(read_shape(sheet, settings, given, puzzle, error));
}

Content take_next_line(BoardReader *reader, Source *source, Error *error)
{
    const LineStatus status = text_read_line(&reader->sheet.text, source, error);
    reader->line = source->line_number;
    reader->ended = status != LINE_READ;
    if (status == LINE_END)
        return end_lines(reader, error);
    return content_of(status == LINE_READ);
}

static void let_stand(BoardReader *reader)
{
    const Sheet *sheet = &reader->sheet;
    for (size_t i = 0; i < sheet->settings.count; i++)
        standing_add(&reader->standing, &sheet->settings.items[i]);
    if (sheet->legend.count > 0)
        reader->legend = sheet->legend;
}

Content read_taken_line(BoardReader *reader, const Expectation *given, Puzzle *puzzle, Error *error)
{
    Sheet *sheet = &reader->sheet;
    const Dialect dialect = line_dialect(reader, given);
    sheet_begin(sheet, &dialect);
    if (is_shape_text(sheet, &reader->standing.settings, given) && !lines_are_settings(sheet))
        return read_shape_line(reader, given, puzzle, error);

    const bool read = read_sheet(sheet, &dialect, error);
    if (read && is_without_board(sheet)) {
        let_stand(reader);
        return HOLDS_NOTHING;
    }
    const Settings *settings = standing_for_board(&reader->standing, &sheet->settings, false);
    if (sheet->legend.count == 0)
        sheet->legend = reader->legend;
    return content_of(read && puzzle_from_sheet(sheet, settings, given, puzzle, error));
}

Content read_next_line(BoardReader *reader, Source *source, const Expectation *given,
                       Puzzle *puzzle, Error *error)
{
    const Content content = take_next_line(reader, source, error);
    return content == HOLDS_BOARD ? read_taken_line(reader, given, puzzle, error) : content;
}
