/* An edge list, or a line of graph6. */
#include "formats/exact/outline_lines.h"

/* A spreadsheet may quote the names, or part them by a semicolon. NetworkX ends each with {}. */
static void add_edge(Outline *outline, Sheet *sheet, Slice line)
{
    if (slice_ends(line, "{}"))
        line.to -= 2;
    char *value = outline_add(&outline->edges, SET_NOTHING, &sheet->text, line, true);
    blank_out(value, "\"");
    if (!slice_has(line, BLANKS ","))
        blank_out(value, ";");
}

static bool is_column_heads(Slice line)
{
    line = slice_trim(line, QUOTES);
    const Slice first = {line.from, slice_seek(line, BLANKS QUOTES ",;")};
    const Slice second = slice_trim((Slice){first.to, line.to}, BLANKS QUOTES ",;");
    return slice_is(first, "source from") && slice_is(second, "target to");
}

static bool is_one_word(Slice line)
{
    return !slice_has((Slice){line.from + 1, line.to}, BLANKS ",;:");
}

/* One name alone may be a vertex of an edge list, so graph6 is where no line has two. */
bool outline_take_graph(Outline *outline, Sheet *sheet, Error *error)
{
    Slice line;
    bool has_pairs = false;
    for (const char *at = sheet->text.start; !has_pairs && next_other_line(sheet, &at, &line);)
        has_pairs = !is_one_word(line);

    bool is_first = true;
    for (const char *at = sheet->text.start; next_other_line(sheet, &at, &line); is_first = false) {
        if (!has_pairs && !is_first)
            return FAIL_IN(&sheet->text, line.from, error,
                           "this is a second graph; --batch takes one a line");
        if (!has_pairs)
            outline->graph6 = line;
        else if (is_first && is_column_heads(line))
            sheet_assume(sheet, ASSUMED_HEADER, line);
        else
            add_edge(outline, sheet, line);
    }
    return true;
}
