#include "formats/read_puzzle.h"

#include "formats/exact/flip.h"
#include "formats/exact/pbm.h"
#include "formats/read_sheet.h"
#include "formats/sheet_puzzle.h"

static bool read_into(Sheet *sheet, Source *source, const Expectation *expected, Puzzle *puzzle,
                      Error *error)
{
    const Dialect dialect = expected_dialect(expected);
    Grid lights;
    sheet_begin(sheet, &dialect);
    if (pbm_comes_next(source))
        return pbm_read(source, expected->for_window, sheet, &lights, error) &&
               puzzle_from_lights(sheet, lights, (Place){1, 1}, &sheet->settings, expected, puzzle,
                                  error);
    if (!check_not_foreign(source, error) || !text_read(&sheet->text, source, error))
        return false;

    const char *flip = flip_find(text_whole(&sheet->text));
    if (flip)
        return flip_read(sheet, flip, &lights, error) &&
               puzzle_from_lights(sheet, lights, text_place(&sheet->text, flip), &sheet->settings,
                                  expected, puzzle, error);
    return read_sheet(sheet, &dialect, error) &&
           puzzle_from_rows(sheet, sheet_block(sheet), &sheet->settings, expected, puzzle, error);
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
