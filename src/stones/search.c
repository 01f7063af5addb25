/* A position wins if some move leaves one that loses. Only about one in twenty-five loses, so most
 * of the work is spotting a known loser among the children. A key is too dear to compute for each
 * of them; a fingerprint costs a few operations, and rules nearly all of them out. */
#include "stones/search.h"

#include <string.h>

enum { REPORT_EVERY = 1 << 14 };

/* The fingerprint is the sum over stones of weight(its row) * weight(its column), where a line's
 * weight depends only on how many stones it has. */
typedef struct {
    const Bipartite *graph;
    int counts[2][MAX_STONES_SIDE];
    uint64_t crossed[2][MAX_STONES_SIDE]; /* the sum of the weights of the lines that it crosses */
    uint64_t fingerprint;
    int stones;
} Survey;

/* For rows and for columns, by number of stones. Any numbers without a pattern would do. */
static const uint64_t weights[2][MAX_STONES_SIDE + 1] = {
    {0, 0x9E3779B97F4A7C15U, 0xBF58476D1CE4E5B9U, 0x94D049BB133111EBU, 0xD6E8FEB86659FD93U,
     0xA0761D6478BD642FU, 0xE7037ED1A0B428DBU, 0x8EBC6AF09C88C6E3U, 0x589965CC75374CC3U},
    {0, 0x2545F4914F6CDD1DU, 0xC2B2AE3D27D4EB4FU, 0x165667B19E3779F9U, 0x85EBCA77C2B2AE63U,
     0x27D4EB2F165667C5U, 0xFF51AFD7ED558CCDU, 0xC4CEB9FE1A85EC53U, 0x4CF5AD432745937FU},
};

static void survey_shape(const Bipartite *graph, Survey *survey)
{
    *survey = (Survey){.graph = graph};
    Word stones = 0;
    for (int line = 0; line < MAX_STONES_SIDE; line++) {
        survey->counts[0][line] = word_count(graph->lines[0][line]);
        survey->counts[1][line] = word_count(graph->lines[1][line]);
        stones |= (Word)graph->lines[0][line] << line * MAX_STONES_SIDE;
    }
    for (; stones; stones &= stones - 1, survey->stones++) {
        const int row = word_lowest(stones) / MAX_STONES_SIDE,
                  column = word_lowest(stones) % MAX_STONES_SIDE;
        const uint64_t across = weights[0][survey->counts[0][row]],
                       down = weights[1][survey->counts[1][column]];
        survey->crossed[0][row] += down;
        survey->crossed[1][column] += across;
        survey->fingerprint += across * down;
    }
}

static bool any_is_known_loser(const Memo *memo, const Bipartite *graph, const Take *takes,
                               size_t count)
{
    for (size_t first = 0; first < count; first += BIPARTITE_BATCH) {
        GraphKey keys[BIPARTITE_BATCH];
        const size_t size = MIN(BIPARTITE_BATCH, count - first);
        bipartite_keys_after(graph, takes + first, size, keys);
        for (size_t i = 0; i < size; i++)
            if (set_has(&memo->losers, keys[i]))
                return true;
    }
    return false;
}

/* The stones of a line that bit i of `choice` picks the i-th of. */
static uint16_t pick_stones(unsigned stones, size_t choice)
{
    unsigned picked = 0;
    for (; stones; stones &= stones - 1, choice >>= 1)
        picked |= stones & -stones & -(unsigned)(choice & 1);
    return (uint16_t)picked;
}

/* Lists the takes from one line whose fingerprint is a loser's, and returns how many. Each stone
 * doubles the takes, and adds a fixed amount to the two sums that a fingerprint is made from. */
static size_t list_suspects(const Memo *memo, const Survey *survey, int side, int line,
                            Take *suspects)
{
    struct {
        uint64_t crossed;       /* the weights of the lines that it still crosses */
        uint64_t others;        /* the fingerprint without this line */
        const uint64_t *weight; /* its own, which each stone taken steps down the table */
    } takes[1 << MAX_STONES_SIDE], *next = takes + 1;
    const Memo filter = *memo; /* a copy stays in registers */
    const unsigned stones = survey->graph->lines[side][line];
    size_t found = 0;
    takes->weight = &weights[side][survey->counts[side][line]];
    takes->crossed = survey->crossed[side][line];
    takes->others = survey->fingerprint - *takes->weight * takes->crossed;

    for (unsigned rest = stones; rest; rest &= rest - 1) {
        const int crossing = word_lowest(rest);
        const uint64_t *weight = &weights[!side][survey->counts[!side][crossing]], lost = *weight;
        const uint64_t change =
            (weight[-1] - lost) * (survey->crossed[!side][crossing] - *takes->weight);
        for (ptrdiff_t i = 0, listed = next - takes; i < listed; i++, next++) {
            next->crossed = takes[i].crossed - lost;
            next->others = takes[i].others + change;
            next->weight = takes[i].weight - 1;
            if (memo_may_lose(&filter, next->others + *next->weight * next->crossed))
                suspects[found++] = (Take){(uint8_t)side, (uint8_t)line,
                                           pick_stones(stones, (size_t)(next - takes))};
        }
    }
    return found;
}

static bool reaches_known_loser(const Memo *memo, const Survey *survey)
{
    enum { ENOUGH = 4 }; /* among so many suspects, one is nearly always guilty */
    Take suspects[ENOUGH + (1 << MAX_STONES_SIDE)];
    size_t count = 0;
    for (int line = 0; line < survey->graph->size; line++) {
        for (int side = 0; side < 2; side++) {
            if (survey->counts[side][line] <= side)
                continue; /* a lone stone goes with its row */
            count += list_suspects(memo, survey, side, line, suspects + count);
            if (count < ENOUGH)
                continue;
            if (any_is_known_loser(memo, survey->graph, suspects, count))
                return true;
            count = 0;
        }
    }
    return any_is_known_loser(memo, survey->graph, suspects, count);
}

/* For each line, the last one before it with the same stones, as a bit; or 0. */
static void find_twins(const uint16_t *lines, unsigned twins[MAX_STONES_SIDE])
{
    for (int line = 0; line < MAX_STONES_SIDE; line++) {
        twins[line] = 0;
        for (int other = 0; other < line; other++)
            if (lines[other] == lines[line])
                twins[line] = 1U << other;
    }
}

/* Of twins, it is enough to take from the first. */
static bool skips_a_twin(unsigned crossing, const unsigned twins[MAX_STONES_SIDE])
{
    unsigned needed = 0;
    for (unsigned rest = crossing; rest; rest &= rest - 1)
        needed |= twins[word_lowest(rest)];
    return needed & ~crossing;
}

/* Largest first: small children are quick, and teach what the larger ones need. */
static size_t list_takes(const Survey *survey, Take takes[MAX_MOVES])
{
    Take found[MAX_MOVES];
    unsigned twins[2][MAX_STONES_SIDE];
    size_t count = 0, starts[MAX_STONES_SIDE + 1] = {0};
    for (int side = 0; side < 2; side++)
        find_twins(survey->graph->lines[side], twins[side]);
    for (int side = 0; side < 2; side++) {
        for (int line = 0; line < MAX_STONES_SIDE; line++) {
            const unsigned stones = twins[side][line] ? 0 : survey->graph->lines[side][line];
            for (unsigned crossing = stones; crossing; crossing = (crossing - 1) & stones) {
                const int size = word_count(crossing);
                if ((side == 1 && size == 1) || skips_a_twin(crossing, twins[!side]))
                    continue;
                found[count++] = (Take){(uint8_t)side, (uint8_t)line, (uint16_t)crossing};
                starts[size - 1]++;
            }
        }
    }
    for (int size = MAX_STONES_SIDE; size-- > 0;)
        starts[size] += starts[size + 1];
    for (size_t i = 0; i < count; i++)
        takes[starts[word_count(found[i].crossing)]++] = found[i];
    return count;
}

static bool work_out(Search *search, Bipartite graph, Take take, GraphKey key);

/* Whether what a take leaves wins, given its key. */
static bool wins_after(Search *search, const Bipartite *graph, Take take, GraphKey key)
{
    if (set_has(&search->memo->winners, key))
        return true;
    return !set_has(&search->memo->losers, key) && work_out(search, *graph, take, key);
}

static bool some_child_loses(Search *search, const Survey *survey)
{
    Take takes[MAX_MOVES];
    GraphKey keys[MAX_MOVES];
    const size_t count = list_takes(survey, takes);
    for (size_t i = 0, keyed = 0; i < count; i++) {
        /* Keys are made a batch ahead, so that their slots arrive from memory in the meantime. */
        while (keyed < MIN(i + BIPARTITE_BATCH + 1, count)) {
            const size_t end = MIN(keyed + BIPARTITE_BATCH, count);
            bipartite_keys_after(survey->graph, takes + keyed, end - keyed, keys + keyed);
            while (keyed < end)
                set_prefetch(&search->memo->winners, keys[keyed++]);
        }
        if (!wins_after(search, survey->graph, takes[i], keys[i]) || search->abandoned)
            return true;
    }
    return false;
}

/* Fingerprints tell rows from columns, which makes them sharper, so a loser has two. */
static void note_loser(Memo *memo, const Survey *survey)
{
    Bipartite turned = *survey->graph;
    Survey other;
    for (int side = 0; side < 2; side++)
        memcpy(turned.lines[side], survey->graph->lines[!side], sizeof turned.lines[side]);
    survey_shape(&turned, &other);
    memo_note_fingerprint(memo, survey->fingerprint);
    memo_note_fingerprint(memo, other.fingerprint);
}

static bool work_out(Search *search, Bipartite graph, Take take, GraphKey key)
{
    if (++search->positions % REPORT_EVERY == 0 && search->go_on)
        search->abandoned |= !search->go_on(search->context, search->positions);

    Survey survey;
    bipartite_take(&graph, take);
    survey_shape(&graph, &survey);
    const bool wins = survey.stones == 0 || reaches_known_loser(search->memo, &survey) ||
                      some_child_loses(search, &survey);
    if (search->abandoned)
        return true;
    set_add(wins ? &search->memo->winners : &search->memo->losers, key);
    if (!wins)
        note_loser(search->memo, &survey);
    return wins;
}

bool search_wins(Search *search, Stones position)
{
    const Bipartite graph = bipartite_of(position);
    return wins_after(search, &graph, TAKE_NOTHING, bipartite_key(&graph));
}

size_t search_winning_moves(Search *search, Stones position, Stones *moves, size_t limit)
{
    Stones all[MAX_MOVES];
    const size_t count = search_wins(search, position) ? list_moves(position, all) : 0;
    size_t found = 0;
    /* The search has already met one winning move. Try that before working out any other. */
    for (size_t i = 0; i < count && limit == 1; i++) {
        const Bipartite child = bipartite_of(position ^ all[i]);
        *moves = all[i];
        if (set_has(&search->memo->losers, bipartite_key(&child)))
            return 1;
    }
    for (size_t i = 0; i < count && found < limit && !search->abandoned; i++)
        if (!search_wins(search, position ^ all[i]))
            moves[found++] = all[i];
    return found;
}
