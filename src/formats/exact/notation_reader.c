#include "formats/exact/notation_reader.h"

#include "base/string.h"
#include "formats/words.h"

#include <string.h>

/* "wire a1 b1" is ours, with a slip in it, and "wire cutters" is not. */
static bool begins_with_cell(Slice rest)
{
    rest.from = slice_skip(rest, BLANKS);
    const Slice word = {rest.from, slice_seek(rest, BLANKS ":")};
    return is_cell_name(word) || slice_starts(slice_trim((Slice){word.to, rest.to}, BLANKS), ":");
}

SettingKey notation_line_key(Slice line, Slice *value)
{
    line.to = slice_seek(line, "#");
    const Slice word = {line.from, slice_seek(line, " :")};
    if (word.to == line.to)
        return SET_NOTHING;
    *value = (Slice){word.to + 1, line.to};
    if (*word.to == ' ')
        return slice_is(word, "wire") && begins_with_cell(*value) ? SET_WIRE : SET_NOTHING;
    return slice_is(word, "rules holes goal") ? setting_key(word) : SET_NOTHING;
}

bool notation_take_line(Sheet *sheet, Slice line)
{
    Slice value;
    line = slice_trim(line, BLANKS);
    const SettingKey key = notation_line_key(line, &value);
    if (key == SET_NOTHING || *line.from != to_lower(*line.from))
        return false;
    sheet_add_setting(sheet, key, value);
    return true;
}

/* Adds the row that begins here, and returns its end; or NULL if it is not like the first. */
static const char *take_row(Sheet *sheet, const char *start)
{
    const char *first = sheet->row_count > 0 ? sheet->rows->cells.from : start;
    char symbols[] = DIGITS;
    symbols[sheet->states] = '\0';
    const Slice row = {start, start + strspn(start, is_digit(*first) ? symbols : "x.")};
    const bool fits =
        sheet->row_count == 0 || slice_length(row) == slice_length(sheet->rows->cells);
    if (row.to == start || !fits || !is_among(*row.to, "/\n"))
        return NULL;
    sheet_add_row(sheet, (Row){row, start});
    return row.to;
}

bool notation_read(Sheet *sheet)
{
    const char *line_ends = sheet->dialect.one_line ? ";\n" : "\n";
    for (const char *at = sheet->text.start; *at; at++) {
        if (is_digit(*at) || is_among(*at, "x.")) {
            at = take_row(sheet, at);
            if (!at)
                return false;
            continue;
        }
        const Slice line = {at, at + strcspn(at, line_ends)};
        if (!notation_take_line(sheet, line))
            return false;
        at = line.to + (*line.to == ';' ? strspn(line.to + 1, " ") : 0);
    }
    return true;
}
