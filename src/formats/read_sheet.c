#include "formats/read_sheet.h"

#include "formats/exact/flip.h"
#include "formats/exact/json_parser.h"
#include "formats/exact/notation_reader.h"
#include "formats/exact/tree_board.h"
#include "formats/loose/loose.h"

static bool comes_next(Source *source, const char *signature)
{
    for (size_t i = 0; signature[i]; i++)
        if (signature[i] != '?' && source_peek(source, i) != (unsigned char)signature[i])
            return false;
    return true;
}

bool read_sheet_text(Sheet *sheet, Source *source, Error *error)
{
    static const struct {
        const char *signature; /* with ? for any byte */
        const char *name;
    } kinds[] = {
        {"\x89PNG", "a PNG picture"}, {"\xFF\xD8\xFF", "a JPEG picture"},
        {"GIF8?a", "a GIF picture"},  {"RIFF????WEBP", "a WebP picture"},
        {"<svg", "an SVG picture"},   {"<?xml", "an SVG picture or other XML"},
        {"%PDF-", "a PDF document"},  {"PK\3\4", "a workbook or another zip archive"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (comes_next(source, kinds[i].signature))
            return FAIL(error,
                        "this is %s; type the board as text, or draw it under Your own puzzle",
                        kinds[i].name);
    return text_read(&sheet->text, source, error);
}

static bool fill_sheet(Sheet *sheet, const Dialect *dialect, Error *error)
{
    sheet_begin(sheet, dialect);
    const char *flip = dialect->triangle ? NULL : flip_find(text_whole(&sheet->text));
    if (flip && dialect->several)
        return FAIL_IN(&sheet->text, flip, error,
                       "this is a game of Flip; --batch takes its IDs, one a line");
    if (flip)
        return flip_read(sheet, flip, error);
    if (!dialect->several && notation_read(sheet))
        return true;

    sheet_begin(sheet, dialect);
    Tree tree = {0};
    const bool read = json_parse(sheet->text.start, &tree)
                          ? tree_add_boards(sheet, tree.values, error)
                          : loose_read(sheet, error);
    tree_free(&tree);
    return read;
}

bool read_sheet(Sheet *sheet, const Dialect *dialect, Error *error)
{
    if (!fill_sheet(sheet, dialect, error))
        return false;
    return sheet->row_count <= MAX_ROWS || FAIL_IN(&sheet->text, sheet->rows[MAX_ROWS].at, error,
                                                   "there are more rows than any board has");
}
