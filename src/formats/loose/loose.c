#include "formats/loose/loose.h"

#include "formats/loose/stages.h"

/* Settings and lists are found together, since "size: 3" within a list is a member of that. */
static bool take_statements_and_literals(Scan *scan, Error *error)
{
    const int highest_digit = find_highest_digit(scan);
    for (Line *line = scan->lines; line < scan->end; line++) {
        take_statements(scan, line, highest_digit);
        if (line->role == ROLE_OPEN && !take_literals(scan, line, error))
            return false;
    }
    return true;
}

static bool read_scan(Scan *scan, Error *error)
{
    const bool one_line = scan->sheet->dialect.one_line;
    if (!one_line)
        take_off_prefixes(scan);
    take_off_comments(scan);
    if (!take_statements_and_literals(scan, error))
        return false;
    mark_borders(scan);
    learn_alphabet(scan);
    mark_underlines(scan);
    if (!one_line)
        take_off_labels(scan);

    Doubts doubts = {0};
    if (!cut_rows(scan, &doubts, error))
        return false;
    settle_rulers(scan, &doubts);
    return settle_empty_fields(scan, &doubts, error) && check_doubts(scan, &doubts, error);
}

bool loose_read(Sheet *sheet, Error *error)
{
    Scan scan;
    const bool read = scan_cut(&scan, sheet, (Slice){0}, error) && read_scan(&scan, error);
    scan_free(&scan);
    return read;
}

bool loose_read_remarks(Sheet *sheet, Slice taken, Error *error)
{
    Scan scan;
    const bool read = scan_cut(&scan, sheet, taken, error);
    if (read)
        take_off_comments(&scan);
    for (Line *line = scan.lines; read && line < scan.end; line++) {
        take_statements(&scan, line, -1);
        if (line->role == ROLE_OPEN && !slice_has_only(line->text, BLANKS QUOTES "`,;"))
            sheet_assume(sheet, ASSUMED_SKIPPED, line->text);
    }
    scan_free(&scan);
    return read;
}
