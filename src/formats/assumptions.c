#include "formats/assumptions.h"

#include "base/string.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *before, *after; /* the details */
    const char *cure;
    size_t most_details;
} sentences[ASSUMPTION_KINDS] = {
    [ASSUMED_LIT] = {"", " lit", "--lit names the lit symbol", 1},
    [ASSUMED_STATES] = {"took the states from ", "", "--states overrides that", 1},
    [ASSUMED_RULE] = {"took a rule from ", "", NULL, 3},
    [ASSUMED_SQUARE] = {"folded a line of ", " cells into a square", "--size Nx1 keeps a row of N",
                        1},
    [ASSUMED_ONE_BOARD] = {"took the rows as one board, though each could be a ", " of its own",
                           "solve --each with --size parts them", 1},
    [ASSUMED_DASHES] = {"took the dashes on line ", " as a row", NULL, 3},
    [ASSUMED_PREFIX] = {"each row had the prefix ", "", NULL, 3},
    [ASSUMED_LABELS] = {"", "", NULL, 1},
    [ASSUMED_HEADER] = {"took ", " as a header, and not as an edge", NULL, 1},
    [ASSUMED_NO_HEADER] = {"took ", " as part of the graph, and not as a header", NULL, 1},
    [ASSUMED_NEIGHBOURS] = {"took ", " as a vertex and its neighbours", NULL, 1},
    [ASSUMED_UNAPPLIED] = {"did not apply ", "", NULL, 3},
    [ASSUMED_SKIPPED] = {"skipped ", "", NULL, 3},
};

void assumptions_clear(Assumptions *assumptions)
{
    memset(assumptions->counts, 0, sizeof assumptions->counts);
    assumptions->lit_guessed = false;
}

bool assumptions_exist(const Assumptions *assumptions)
{
    for (AssumptionKind kind = 0; kind < ASSUMPTION_KINDS; kind++)
        if (assumptions->counts[kind] > 0)
            return true;
    return false;
}

void assume(Assumptions *assumptions, AssumptionKind kind, const char *format, ...)
{
    const size_t earlier = assumptions->counts[kind]++;
    if (earlier >= sentences[kind].most_details)
        return;
    char detail[DETAIL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    if (earlier == 0)
        put_text(assumptions->details[kind], DETAIL_SIZE, "%s", detail);
    else
        append_text(assumptions->details[kind], DETAIL_SIZE, ", %s", detail);
}

void assumptions_tell(const Assumptions *assumptions, bool flags, char notice[TOLD_SIZE])
{
    notice[0] = '\0';
    if (!assumptions_exist(assumptions))
        return;
    put_text(notice, TOLD_SIZE, "read %s", assumptions->result);
    for (AssumptionKind kind = 0; kind < ASSUMPTION_KINDS; kind++) {
        const size_t count = assumptions->counts[kind], most = sentences[kind].most_details;
        if (count == 0)
            continue;
        append_text(notice, TOLD_SIZE, "; %s%s", sentences[kind].before,
                    assumptions->details[kind]);
        if (count > most && most > 1)
            append_text(notice, TOLD_SIZE, " and %zu more", count - most);
        append_text(notice, TOLD_SIZE, "%s", sentences[kind].after);
        if (flags && sentences[kind].cure)
            append_text(notice, TOLD_SIZE, " (%s)", sentences[kind].cure);
    }
    make_printable(notice);
}
