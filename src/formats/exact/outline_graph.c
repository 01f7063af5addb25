/* An edge list, a list of neighbours, or a line of graph6. */
#include "formats/exact/outline_lines.h"
#include "formats/exact/shape_draft.h"

#include "base/string.h"

#define BRACKETS "()[]{}"

/* A spreadsheet may quote the names, or part them by a semicolon. A program may put a pair in
 * brackets, and NetworkX ends each with {}. */
static void add_edge(Outline *outline, Sheet *sheet, Slice line)
{
    if (slice_ends(line, "{}"))
        line.to -= 2;
    if (slice_has_only(line, BRACKETS BLANKS ","))
        return;
    char *value = outline_add(&outline->edges, SET_NOTHING, &sheet->text, line, true);
    replace_each(value, is_among(*line.from, BRACKETS) ? BRACKETS QUOTES : "\"", ' ');
    if (!slice_has(line, BLANKS ","))
        replace_each(value, ";", ' ');
}

/* ---- Headers ---- */

static bool is_column_heads(Slice line)
{
    line = slice_trim(line, QUOTES);
    const Slice first = {line.from, slice_seek(line, BLANKS QUOTES ",;")};
    const Slice second = slice_trim((Slice){first.to, line.to}, BLANKS QUOTES ",;");
    return slice_is(first, "source from") && slice_is(second, "target to");
}

typedef enum { HEADER_NONE, HEADER_PERHAPS, HEADER_CERTAIN } Likelihood;

/* Only the exact counts of the other lines' vertices and edges are certain. */
static Likelihood judge_header(const Setting *lines, size_t count)
{
    ShapeDraft rest = {.kind = SHAPE_GRAPH};
    Error unused;
    bool valid = count > 1;
    for (size_t i = 1; valid && i < count; i++)
        valid = draft_edges(&rest, lines[i].value, START_OF_VALUE, &unused);
    const int vertices = rest.names.count;
    const size_t edges = rest.edge_count;
    valid = valid && draft_edges(&rest, lines->value, START_OF_VALUE, &unused);
    const bool stands_apart = rest.names.count == vertices + 2;
    draft_free(&rest);

    StatedSize numbers = {0};
    const bool is_numbers = parse_stated_size(slice_of(lines->value), &numbers) && !numbers.ordered;
    const bool counts_edges = is_numbers && !numbers.single && (size_t)numbers.second == edges;
    if (valid && counts_edges && numbers.first == vertices)
        return HEADER_CERTAIN;
    const bool may_count_lone_vertices = counts_edges && numbers.first > vertices;
    const bool may_be_header = stands_apart || may_count_lone_vertices || numbers.single;
    return valid && may_be_header ? HEADER_PERHAPS : HEADER_NONE;
}

static void settle_header(Settings *edges, size_t first, Sheet *sheet, Slice first_line)
{
    const Likelihood header = judge_header(edges->items + first, edges->count - first);
    if (header == HEADER_NONE)
        return;
    sheet_assume(sheet, header == HEADER_CERTAIN ? ASSUMED_HEADER : ASSUMED_NO_HEADER, first_line);
    if (header == HEADER_CERTAIN)
        settings_remove(edges, first);
}

/* ---- The kinds of text ---- */

static bool is_one_word(Slice line)
{
    return !slice_has((Slice){line.from + 1, line.to}, BLANKS ",;:");
}

typedef struct {
    Slice first, first_with_colon; /* or NULL */
    bool has_pairs;                /* lines of two names and no colon */
} Survey;

static Survey survey_lines(const Sheet *sheet)
{
    Survey survey = {0};
    for (OutlineLine other = before_lines(sheet); next_other_line(&other);) {
        const Slice line = other.value;
        const bool has_colon = slice_has((Slice){line.from + 1, line.to}, ":");
        if (!survey.first.from)
            survey.first = line;
        if (has_colon && !survey.first_with_colon.from)
            survey.first_with_colon = line;
        survey.has_pairs |= !has_colon && !is_one_word(line);
    }
    return survey;
}

static bool take_graph6(Outline *outline, Sheet *sheet, Error *error)
{
    OutlineLine line = before_lines(sheet);
    if (!next_other_line(&line))
        return true;
    outline->graph6 = line.value;
    if (slice_has(line.value, "-") && !slice_starts(line.value, "-"))
        return FAIL_IN(&sheet->text, line.value.from, error,
                       "part the two names of an edge by a blank or a comma");
    return !next_other_line(&line) || FAIL_IN(&sheet->text, line.value.from, error,
                                              "this is a second graph; --batch takes one a line");
}

/* One name alone may be a vertex of an edge list, so graph6 is where no line has two. */
bool outline_take_graph(Outline *outline, Sheet *sheet, Error *error)
{
    const Survey survey = survey_lines(sheet);
    const Slice with_colon = survey.first_with_colon;
    if (!survey.has_pairs && !with_colon.from)
        return take_graph6(outline, sheet, error);
    if (survey.has_pairs && with_colon.from)
        return FAIL_IN(&sheet->text, with_colon.from, error,
                       "%s is no edge; other lines begin rules:, lamps:, start:, lit: or goal:",
                       text_quote(&sheet->text, with_colon).text);

    const size_t first = outline->edges.count;
    const bool has_heads = is_column_heads(survey.first);
    for (OutlineLine line = before_lines(sheet); next_other_line(&line);)
        if (!has_heads || line.value.from != survey.first.from)
            add_edge(outline, sheet, line.value);

    if (has_heads)
        sheet_assume(sheet, ASSUMED_HEADER, survey.first);
    else if (with_colon.from)
        sheet_assume(sheet, ASSUMED_NEIGHBOURS, with_colon);
    else if (outline->edges.count > first)
        settle_header(&outline->edges, first, sheet, survey.first);
    return true;
}
