/* Labels count up or down by one from row to row, and cells do not. Where cells might, a header or
 * the rows' own symbols must confirm it. */
#include "base/string.h"
#include "formats/loose/label_words.h"
#include "formats/loose/stages.h"
#include "formats/loose/tally.h"

typedef enum { SIDE_LEFT, SIDE_RIGHT } Side;

/* Lines whose labels count on from one to the next. */
typedef struct {
    Side side;
    Line *first, *last;
    Line *above, *below; /* the nearest with any words, or NULL */
    Label first_label, last_label;
    size_t count;
    int step;
    bool is_certain; /* some label could not be cells */
    bool is_set_off; /* by a bar, where the cells have none between them */
} Run;

/* The labels of the bottom left cell, which we call a1. */
typedef struct {
    Label row, column;
} Corner;

/* ---- One line ---- */

static Label last_label(const Scan *scan, const Line *line)
{
    const Token *end = line->end;
    while (end > line->first && (end[-1].kind == TOKEN_BAR || slice_is(end[-1].text, "\t")))
        end--;
    if (end - line->first < 2 || end[-2].kind == TOKEN_OPEN || end[-2].kind == TOKEN_SLASH)
        return (Label){0};
    return label_at(scan, line, end - 1);
}

/* What is left of a line without its label, and the separator that sets that off. */
static Line without_label(Line line, const Label *label, Side side)
{
    if (side == SIDE_RIGHT) {
        const Token *before = label->first - 1;
        const bool is_separator = before->kind == TOKEN_COMMA || before->kind == TOKEN_SEMICOLON;
        line_keep_until(&line, token_whole(is_separator ? before : label->first).from);
        return line;
    }
    const bool is_separator =
        line_has(&line, label->end, TOKEN_COMMA) || line_has(&line, label->end, TOKEN_SEMICOLON);
    line_keep_from(&line, token_whole(is_separator ? label->end : label->end - 1).to);
    return line;
}

/* A row may have slips in it, which are then blamed on themselves and not on the labels. */
static bool is_row(const Scan *scan, const Line *rest)
{
    const Tally tally = tally_of(scan, rest);
    const size_t slips = tally.other_words + tally.names;
    if (slice_has(rest->text, ":="))
        return false;
    if (slips == 0)
        return tally.cells > 0 || tally.fields > 1 || line_has(rest, rest->first, TOKEN_BAR);
    return tally.cells > 0 || (slips == 1 && (tally.fields > 1 || !is_prose(scan, rest)));
}

/* The label at one end of a line, if the rest is a row. */
static Label row_label(const Scan *scan, const Line *line, Side side)
{
    const Token *first = line_skip(line, line->first, TOKEN_BAR);
    const Label label = side == SIDE_LEFT ? label_at(scan, line, first) : last_label(scan, line);
    if (line->role != ROLE_OPEN || !label.first)
        return (Label){0};
    const Header header = header_of(scan, line);
    const Line rest = without_label(*line, &label, side);
    const bool is_header = header.count > 1 && !header.could_be_cells &&
                           header.first.first == label.first && tally_of(scan, &rest).stray;
    const bool is_cell_in_brackets =
        label.first->kind == TOKEN_OPEN && line_has(&rest, rest.first, TOKEN_OPEN);
    return is_row(scan, &rest) && !is_header && !is_cell_in_brackets ? label : (Label){0};
}

static bool is_set_off(const Scan *scan, const Line *line, const Label *label)
{
    if (label->first != line->first || !line_has(line, label->end, TOKEN_BAR))
        return false;
    Line field = *line;
    line_keep_from(&field, label->end->text.to);
    line_keep_until(&field, slice_seek(field.text, "|"));
    return tally_of(scan, &field).cells > 1;
}

/* ---- A run of lines ---- */

static Line *neighbour(const Scan *scan, Line *line, int step)
{
    for (ptrdiff_t i = line - scan->lines + step; i >= 0 && i < scan->end - scan->lines;
         i += step) {
        const LineRole role = scan->lines[i].role;
        if (role == ROLE_OPEN || role == ROLE_CODE || role == ROLE_HEADER)
            return &scan->lines[i];
    }
    return NULL;
}

/* A header's first label may count on into the rows, but it does not stand in their column. */
static bool continues(const Run *run, const Line *line, const Label *label)
{
    const Label *last = &run->last_label;
    const int step = label->value - last->value;
    const ptrdiff_t shift = line->start - run->last->start;
    const bool is_aligned =
        label->name.from - last->name.from == shift || label->name.to - last->name.to == shift;
    const bool must_align =
        label->could_be_cells && last->could_be_cells && label->name.from - line->start <= 8;
    const bool keeps_step = run->count > 1 ? step == run->step : step == 1 || step == -1;
    return label->is_lettered == last->is_lettered && keeps_step && (is_aligned || !must_align);
}

static Run run_from(const Scan *scan, Line *first, Side side)
{
    Run run = {side, first, first, neighbour(scan, first, -1), first};
    while (run.below) {
        const Label label = row_label(scan, run.below, side);
        if (!label.first || (run.count > 0 && !continues(&run, run.below, &label)))
            break;
        if (run.count == 0)
            run.first_label = label;
        run.count++;
        run.step = label.value - run.last_label.value;
        run.is_certain |= !label.could_be_cells;
        run.is_set_off |= side == SIDE_LEFT && is_set_off(scan, run.below, &label);
        run.last_label = label;
        run.last = run.below;
        run.below = neighbour(scan, run.last, 1);
    }
    return run;
}

/* Whether the line has a label for each cell of the run's rows, and none over their own labels. */
static bool is_header_of(const Scan *scan, const Line *line, const Run *run)
{
    const Header header = header_of(scan, line);
    if (header.count == 0 || run->side == SIDE_RIGHT)
        return false;
    const size_t fields = tally_of(scan, run->first).fields;
    const bool fits = header.count + 1 == fields;
    if (!header.could_be_cells) {
        /* If it does not fit, a row is ragged, and the error can say so. */
        const bool is_no_row = header.count < fields || !header.first.could_be_cells;
        return fits || (header.count > 1 && run->is_certain && is_no_row);
    }
    const bool is_indented =
        header.first.name.from - line->start > run->first_label.name.from - run->first->start;
    return fits && is_indented && (run->count > 1 || run->is_certain || header.count > 1);
}

/* Whether the line is a row as wide as those of the run with their labels. */
static bool is_alike(const Scan *scan, const Line *line, const Run *run)
{
    if (!line || line->role != ROLE_OPEN || is_ruler(line->text))
        return false;
    const Tally tally = tally_of(scan, line);
    return !tally.stray && tally.cells > 0 && tally.fields == tally_of(scan, run->first).fields;
}

static bool are_labels(const Scan *scan, const Run *run)
{
    const bool starts_late = MIN(run->first_label.value, run->last_label.value) > 1;
    if (run->count == 0 || (starts_late && run->count < 3))
        return false;
    if (is_header_of(scan, run->above, run) || is_header_of(scan, run->below, run))
        return true;
    if (run->count < 2 || is_alike(scan, run->above, run) || is_alike(scan, run->below, run))
        return false;
    if (run->is_set_off)
        return true;

    if (slice_has_only(run->first->text, BLANKS ",;|\"" DIGITS)) {
        const bool may_be_states =
            tally_of(scan, run->first).fields == run->count && run->count <= 4;
        return run->is_certain && !may_be_states &&
               (run->side == SIDE_LEFT || run->first->has_label);
    }
    if (run->is_certain || scan->sheet->states > 2)
        return run->is_certain;
    /* The labels are 0 and 1, so the cells must be something else. */
    const Line rest = without_label(*run->first, &run->first_label, run->side);
    for (const Token *token = rest.first; token < rest.end; token++)
        if (token_is_word(token) && token->role != WORD_EMPTY)
            return token->role == WORD_CELLS && !is_digit(*token->text.from);
    return false;
}

static void take_header(Scan *scan, Line *line, Corner *corner)
{
    const Header header = header_of(scan, line);
    scan->column_labels = header.count;
    corner->column = header.first;
    line->role = ROLE_HEADER;
}

static void take_off_run(Scan *scan, const Run *run, Corner *corner)
{
    Line *const beside[] = {run->above, run->below};
    for (size_t i = 0; i < COUNT_OF(beside); i++)
        if (is_header_of(scan, beside[i], run))
            take_header(scan, beside[i], corner);
    for (Line *line = run->first; line <= run->last; line++) {
        const Label label = row_label(scan, line, run->side);
        if (label.first) {
            *line = without_label(*line, &label, run->side);
            line->has_label = true;
        }
    }
    corner->row = run->last_label;
    scan->has_row_labels = true;
}

/* ---- A header by itself ---- */

/* Names such as "a1 a2 a3" may be the board, and "0,1,2" a row with three states. */
static bool is_plain_header(const Scan *scan, const Line *line)
{
    const Header header = header_of(scan, line);
    const bool is_underlined =
        header.count > 2 && line + 1 < scan->end && line[1].role == ROLE_UNDERLINE;
    if (header.count < 2 || line->has_label || (header.could_be_cells && !is_underlined))
        return false;
    const bool is_numbered = is_digit(*header.first.first->text.from);
    if (header.first.is_lettered || scan->has_row_labels || (is_numbered && header.count > 3))
        return true;

    size_t rows = 0, width = 0;
    bool has_digits = false;
    for (const Line *below = line + 1; below < scan->end && rows <= header.count; below++) {
        const Tally tally = below->role == ROLE_OPEN ? tally_of(scan, below) : (Tally){0};
        if (tally.cells == 0)
            continue;
        if (!tally.stray)
            rows++;
        if (width == 0)
            width = tally.fields;
        has_digits |= slice_has(below->text, "01");
    }
    const bool completes_square = rows + 1 == width && is_numbered && has_digits;
    return width == header.count && !completes_square;
}

static void tell_labels(Sheet *sheet, const Corner *corner)
{
    const Slice row = corner->row.name, column = corner->column.name;
    const int row_length = (int)slice_length(row), column_length = (int)slice_length(column);
    const bool row_differs = row.from && !slice_is(row, "1"),
               column_differs = column.from && !slice_is(column, "a");
    Assumptions *assumptions = &sheet->assumptions;
    if (sheet->dialect.triangle && row.from)
        assume(assumptions, ASSUMED_LABELS, "each row had a label");
    else if (!row_differs && !column_differs)
        return;
    else if (!column.from)
        assume(assumptions, ASSUMED_LABELS, "our row 1 is your row %.*s", row_length, row.from);
    else if (!row.from)
        assume(assumptions, ASSUMED_LABELS, "our column a is your column %.*s", column_length,
               column.from);
    else if (corner->column.is_lettered && !corner->row.is_lettered)
        assume(assumptions, ASSUMED_LABELS, "our a1 is your %.*s%.*s", column_length, column.from,
               row_length, row.from);
    else
        assume(assumptions, ASSUMED_LABELS, "our a1 is your row %.*s, column %.*s", row_length,
               row.from, column_length, column.from);
}

void take_off_labels(Scan *scan)
{
    Corner corner = {{0}};
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        for (Line *line = scan->lines; line < scan->end; line++) {
            const Run run = line->role == ROLE_OPEN ? run_from(scan, line, side) : (Run){0};
            if (are_labels(scan, &run))
                take_off_run(scan, &run, &corner);
            if (run.count > 1) /* the last line of a run that was refused may begin another */
                line = run.last->has_label ? run.last : run.last - 1;
        }
    }
    for (Line *line = scan->lines; line < scan->end; line++)
        if (is_plain_header(scan, line))
            take_header(scan, line, &corner);
    tell_labels(scan->sheet, &corner);
}
