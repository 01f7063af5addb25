/* A position wins if some move leaves one that loses. Only about one in twenty-five loses, so most
 * of the work is spotting a known loser among the children. A key is too dear to compute for each
 * of them; a fingerprint costs a few operations, and rules nearly all of them out. */
#include "stones/search.h"

enum { REPORT_EVERY = 1 << 14 };

/* The fingerprint is the sum over stones of weight(its row) * weight(its column), where a line's
 * weight depends only on how many stones it has. */
typedef struct {
    const Shape *shape;
    int counts[2][MAX_STONES_SIDE];
    uint64_t crossed[2][MAX_STONES_SIDE]; /* the sum of the weights of the lines that it crosses */
    uint64_t fingerprint;
    int stones;
} Survey;

static const uint64_t weights[MAX_STONES_SIDE + 1] = {
    0,
    0x9E3779B97F4A7C15U,
    0xBF58476D1CE4E5B9U,
    0x94D049BB133111EBU,
    0xD6E8FEB86659FD93U,
    0xA0761D6478BD642FU,
    0xE7037ED1A0B428DBU,
    0x8EBC6AF09C88C6E3U,
    0x589965CC75374CC3U,
};

static void survey_shape(const Shape *shape, Survey *survey)
{
    *survey = (Survey){.shape = shape};
    for (int side = 0; side < 2; side++)
        for (int line = 0; line < MAX_STONES_SIDE; line++)
            survey->counts[side][line] = word_count(shape->lines[side][line]);
    for (int row = 0; row < MAX_STONES_SIDE; row++) {
        const uint64_t weight = weights[survey->counts[0][row]];
        for (unsigned rest = shape->lines[0][row]; rest; rest &= rest - 1) {
            survey->crossed[0][row] += weights[survey->counts[1][word_lowest(rest)]];
            survey->crossed[1][word_lowest(rest)] += weight;
        }
        survey->fingerprint += weight * survey->crossed[0][row];
        survey->stones += survey->counts[0][row];
    }
}

/* Takes whose fingerprint is a loser's, waiting to fill a batch. */
typedef struct {
    const Memo *memo;
    const Shape *shape;
    Take takes[SHAPE_BATCH];
    size_t count;
} Suspects;

static void prepare_keys(const KeySet *set, const Shape *shape, const Take *takes, size_t count,
                         ShapeKey keys[SHAPE_BATCH])
{
    shape_keys_after(shape, takes, count, keys);
    for (size_t i = 0; i < count; i++)
        set_prefetch(set, keys[i]);
}

/* Empties the batch, and says whether one of it is known to lose. */
static bool convict_any(Suspects *suspects)
{
    ShapeKey keys[SHAPE_BATCH];
    if (suspects->count > 0)
        prepare_keys(&suspects->memo->losers, suspects->shape, suspects->takes, suspects->count,
                     keys);
    while (suspects->count > 0)
        if (set_has(&suspects->memo->losers, keys[--suspects->count]))
            return true;
    return false;
}

/* Goes through the takes from one line in Gray-code order, so that each child's fingerprint
 * follows from the last one's. */
static bool line_reaches_known_loser(Suspects *suspects, const Survey *survey, int side, int line)
{
    const int count = survey->counts[side][line];
    uint64_t to_others[MAX_STONES_SIDE], to_own[MAX_STONES_SIDE]; /* what taking each stone adds */
    unsigned bits[MAX_STONES_SIDE], rest = survey->shape->lines[side][line];
    for (int i = 0; i < count; i++, rest &= rest - 1) {
        const int crossing = word_lowest(rest), size = survey->counts[!side][crossing];
        bits[i] = 1U << crossing;
        to_others[i] = (weights[size - 1] - weights[size]) *
                       (survey->crossed[!side][crossing] - weights[count]);
        to_own[i] = -weights[size];
    }

    uint64_t own = survey->crossed[side][line], others = survey->fingerprint - weights[count] * own;
    unsigned taken = 0;
    int left = count;
    for (unsigned step = 1; step < 1U << count; step++) {
        const int i = word_lowest(step), sign = taken & bits[i] ? -1 : 1;
        taken ^= bits[i];
        left -= sign;
        own += (uint64_t)sign * to_own[i];
        others += (uint64_t)sign * to_others[i];
        if (!memo_may_lose(suspects->memo, others + weights[left] * own))
            continue;
        suspects->takes[suspects->count++] = (Take){(uint8_t)side, (uint8_t)line, (uint16_t)taken};
        if (suspects->count == SHAPE_BATCH && convict_any(suspects))
            return true;
    }
    return false;
}

static bool reaches_known_loser(const Memo *memo, const Survey *survey)
{
    Suspects suspects = {.memo = memo, .shape = survey->shape};
    for (int side = 0; side < 2; side++)
        for (int line = 0; line < survey->shape->size; line++)
            if (line_reaches_known_loser(&suspects, survey, side, line))
                return true;
    return convict_any(&suspects);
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
        find_twins(survey->shape->lines[side], twins[side]);
    for (int side = 0; side < 2; side++) {
        for (int line = 0; line < MAX_STONES_SIDE; line++) {
            const unsigned stones = twins[side][line] ? 0 : survey->shape->lines[side][line];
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

static bool work_out(Search *search, Shape shape, Take take, ShapeKey key);

/* Whether what a take leaves wins, given its key. */
static bool wins_after(Search *search, const Shape *shape, Take take, ShapeKey key)
{
    if (set_has(&search->memo->winners, key))
        return true;
    return !set_has(&search->memo->losers, key) && work_out(search, *shape, take, key);
}

static bool some_child_loses(Search *search, const Survey *survey)
{
    Take takes[MAX_MOVES];
    const size_t count = list_takes(survey, takes);
    for (size_t first = 0; first < count; first += SHAPE_BATCH) {
        const size_t size = MIN(SHAPE_BATCH, count - first);
        ShapeKey keys[SHAPE_BATCH];
        prepare_keys(&search->memo->winners, survey->shape, takes + first, size, keys);
        for (size_t i = 0; i < size; i++)
            if (!wins_after(search, survey->shape, takes[first + i], keys[i]) || search->abandoned)
                return true;
    }
    return false;
}

static bool work_out(Search *search, Shape shape, Take take, ShapeKey key)
{
    if (++search->positions % REPORT_EVERY == 0 && search->go_on)
        search->abandoned |= !search->go_on(search->context, search->positions);

    Survey survey;
    shape_take(&shape, take);
    survey_shape(&shape, &survey);
    const bool wins = survey.stones == 0 || reaches_known_loser(search->memo, &survey) ||
                      some_child_loses(search, &survey);
    if (!search->abandoned)
        memo_store(search->memo, key, survey.fingerprint, wins);
    return wins;
}

bool search_wins(Search *search, Stones position)
{
    const Shape shape = shape_of(position);
    return wins_after(search, &shape, TAKE_NOTHING, shape_key(&shape));
}

size_t search_winning_moves(Search *search, Stones position, Stones *moves, size_t limit)
{
    Stones all[MAX_MOVES];
    const size_t count = search_wins(search, position) ? list_moves(position, all) : 0;
    size_t found = 0;
    /* The search has already met one winning move. Try that before working out any other. */
    for (size_t i = 0; i < count && limit == 1; i++) {
        const Shape child = shape_of(position ^ all[i]);
        *moves = all[i];
        if (set_has(&search->memo->losers, shape_key(&child)))
            return 1;
    }
    for (size_t i = 0; i < count && found < limit && !search->abandoned; i++)
        if (!search_wins(search, position ^ all[i]))
            moves[found++] = all[i];
    return found;
}
