#include "formats/read_puzzle.h"

#include "base/string.h"
#include "formats/exact/outline.h"
#include "formats/exact/pbm.h"
#include "formats/read_shape.h"
#include "formats/read_sheet.h"
#include "formats/sheet_puzzle.h"

/* For a text that has failed as a grid, with this error. */
static bool read_unannounced_graph(Sheet *sheet, const Expectation *expected, Puzzle *puzzle,
                                   Error *error)
{
    if (!looks_like_graph(sheet))
        return false;
    if (!expected->guess_graph) {
        append_text(error->text, sizeof error->text, "; if this is a graph, add --shape graph");
        return false;
    }
    Expectation graph = {
        .rules.piece = WAZIR, .shape = SHAPE_GRAPH, .for_window = expected->for_window};
    return read_shape(sheet, NULL, &graph, puzzle, error);
}

static bool read_into(Sheet *sheet, Source *source, const Expectation *expected, Puzzle *puzzle,
                      Error *error)
{
    const Dialect dialect = expected_dialect(expected);
    sheet_begin(sheet, &dialect);
    if (expected->shape == SHAPE_GRID && pbm_comes_next(source))
        return pbm_read(source, expected->for_window, sheet, error) &&
               puzzle_from_sheet(sheet, &sheet->settings, expected, puzzle, error);
    if (!read_sheet_text(sheet, source, error))
        return false;

    if (slice_has_only(text_whole(&sheet->text), BLANKS "\n") && expected->shape != SHAPE_GRID)
        return FAIL(error, "there is no puzzle in it");
    if (is_shape_text(sheet, NULL, expected))
        return read_shape(sheet, NULL, expected, puzzle, error);
    if (read_sheet(sheet, &dialect, error) &&
        puzzle_from_sheet(sheet, &sheet->settings, expected, puzzle, error))
        return true;
    sheet_begin(sheet, &dialect);
    assumptions_clear(&sheet->assumptions);
    if (lines_begin_list(sheet)) /* half a list, of which its own reader knows more */
        return read_shape(sheet, NULL, expected, puzzle, error);
    return read_unannounced_graph(sheet, expected, puzzle, error);
}

bool read_puzzle(Source *source, const Expectation *expected, Puzzle *puzzle,
                 Assumptions *assumptions, Error *error)
{
    Sheet sheet = {0};
    const bool read = read_into(&sheet, source, expected, puzzle, error);
    if (assumptions)
        *assumptions = sheet.assumptions;
    sheet_free(&sheet);
    return read;
}

bool read_puzzle_text(const void *bytes, size_t size, const Expectation *expected, Puzzle *puzzle,
                      Assumptions *assumptions, Error *error)
{
    Source source = source_from_memory(bytes, size);
    return read_puzzle(&source, expected, puzzle, assumptions, error);
}
