#include "cli/contest/coverage.h"

/* Smaller boards are too easy to get right by accident. */
enum { LARGE_CELLS = 3 * 3, SMALL_CELLS = 2 * 2 };

const KindRow kind_rows[KIND_COUNT] = {
    [KIND_ANY] = {"any", "boards"},
    [KIND_CLASSIC] = {"classic", "boards of the classic game"},
    [KIND_HOLES] = {"holes", "boards with holes", "XLO_HOLES", XLO_HOLES},
    [KIND_WIRES] = {"wires", "boards with wires", "XLO_WIRES", XLO_WIRES},
    [KIND_STATES] = {"states", "boards with more states", "XLO_STATES", XLO_STATES},
    [KIND_STEPS] = {"steps", "boards with steps", "XLO_STEPS", XLO_STEPS},
    [KIND_BOTH_WAYS] = {"both-ways", "boards that go both ways", "XLO_BOTH_WAYS", XLO_BOTH_WAYS},
};

static bool is_of_kind(const Rules *rules, Kind kind)
{
    if (kind == KIND_CLASSIC)
        return rules_are_plain_wazir(rules);
    return kind == KIND_ANY || (rules_demands(rules) & kind_rows[kind].claim);
}

static void tally_add(Tally *tally, Verdict verdict)
{
    if (verdict == VERDICT_SOLVED)
        tally->solved++;
    else if (verdict == VERDICT_DECLINED)
        tally->declined++;
    else
        tally->unsolved++;
}

void coverage_add(Coverage *coverage, const Puzzle *puzzle, Mark mark)
{
    const size_t cells = rules_cells(&puzzle->rules);
    const bool is_large = coverage->one_size || cells >= LARGE_CELLS;
    const bool is_real = mark.verdict != VERDICT_UNSOLVABLE && !puzzle_is_solved(puzzle);
    if (!is_real || (!is_large && cells < SMALL_CELLS))
        return;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (is_of_kind(&puzzle->rules, kind))
            tally_add(is_large ? &coverage->kinds[kind].large : &coverage->kinds[kind].small,
                      mark.verdict);
}

Tally coverage_tally(const Coverage *coverage, Kind kind)
{
    const Tally large = coverage->kinds[kind].large;
    Tally small = coverage->kinds[kind].small;
    if (large.solved + large.unsolved > 0)
        return large;
    small.declined += large.declined;
    return small;
}

Showing coverage_showing(const Coverage *coverage, Kind kind)
{
    const Tally tally = coverage_tally(coverage, kind);
    const unsigned claim = kind_rows[kind].claim;
    const size_t taken_on = tally.solved + tally.unsolved;
    const bool may_decline = kind != KIND_ANY && (!claim || coverage->narrowed);
    if (taken_on + tally.declined == 0)
        return SHOWING_NO_BOARDS;
    if (claim & ~coverage->claims)
        return SHOWING_NOT_CLAIMED;
    if (taken_on == 0)
        return may_decline ? SHOWING_DECLINED : SHOWING_TOO_FEW;
    return tally.solved >= MIN(ENOUGH_SOLVED, tally.unsolved) ? SHOWING_ENOUGH : SHOWING_TOO_FEW;
}

bool coverage_is_enough(const Coverage *coverage)
{
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (coverage_showing(coverage, kind) == SHOWING_TOO_FEW)
            return false;
    return true;
}
