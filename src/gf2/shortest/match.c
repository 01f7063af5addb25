#include "gf2/shortest/match.h"

#include "base/memory.h"

#include <stdlib.h>

static const double PAIR_COST = 1, KEY_COST = 15, WEIGHING_COST = 60, STEP = 2e6;

typedef struct {
    Word fit; /* its share in the second class, which an outer key's must equal */
    Word key, third, fourth;
} Partner;

typedef struct {
    Partner partners[MAX_INNER_KEYS];  /* in order of fit */
    uint32_t slots[MAX_INNER_KEYS][2]; /* their part in the places of the two ceilings */
    uint16_t survivors[MAX_INNER_KEYS];
    Word packed[]; /* for class_weigh */
} Scratch;

typedef struct {
    Matcher *matcher;
    const Match *match;
    Scratch *scratch;
    const Shortlist *third, *fourth;
    size_t partner_count;
    double weighed; /* since the pace last heard */
} Run;

void matcher_aim(Matcher *matcher)
{
    const Classes *classes = matcher->classes;
    const size_t weight = bits_count(classes->coset->vector, classes->coset->words);
    int goal = -(int)(weight - classes->outside);
    for (int i = 0; i < CLASS_COUNT; i++)
        goal += matcher->lists.of[i].cutoff;
    matcher->goal = goal;
}

size_t match_scratch_size(const Classes *classes)
{
    return sizeof(Scratch) + (classes->coset->words + 4) * sizeof(Word);
}

static double keys_used(const Matcher *matcher, const Shelf *shelf)
{
    return (double)shelf->count / (shelf->leaders_only ? 1 + matcher->symmetries->count : 1);
}

double match_cost(const Matcher *matcher, const Match *match)
{
    const double pairs = keys_used(matcher, &match->outer) * keys_used(matcher, &match->inner);
    return (double)(match->outer.count + match->inner.count) * KEY_COST +
           ldexp(pairs * PAIR_COST, match->pairing->missed - match->pairing->shared);
}

static bool is_used(const Matcher *matcher, const Shelf *shelf, size_t index)
{
    return !shelf->leaders_only ||
           symmetries_lead(matcher->symmetries, shelf->cls, shelf->keys[index]);
}

/* The images too, since coset_offer may prefer one of them. */
static void offer(Matcher *matcher, const Keys *keys)
{
    const Coset *coset = matcher->classes->coset;
    Word *vector = allocate(coset->words, sizeof(Word));
    pthread_mutex_lock(&matcher->pace.lock);
    for (int i = 0; i <= matcher->symmetries->count; i++) {
        const Keys image = i == 0 ? *keys : symmetry_map_all(&matcher->symmetries->of[i - 1], keys);
        classes_expand(matcher->classes, &image, vector);
        if (coset_offer(coset, vector, matcher->pace.watch))
            matcher_aim(matcher);
    }
    pthread_mutex_unlock(&matcher->pace.lock);
    free(vector);
}

/* Trades the bounds on the four savings for the true ones, until they fall short of the goal. */
static void examine(Run *run, const Keys *share, Word outer_key, const Partner *partner)
{
    Matcher *matcher = run->matcher;
    const Match *match = run->match;
    const int *order = match->pairing->classes, unit = matcher->lists.unit,
              cap = MIN(match->outer.grade, match->inner.grade);
    const Word key[CLASS_COUNT] = {outer_key, partner->key, share->of[order[2]] ^ partner->third,
                                   share->of[order[3]] ^ partner->fourth};
    const int grade[CLASS_COUNT] = {
        match->outer.grade, match->inner.grade,
        MIN(cap, run->third->ceilings[key[2] & run->third->slot_mask]),
        MIN(cap, run->fourth->ceilings[key[3] & run->fourth->slot_mask])};

    int savings = (grade[0] + grade[1] + grade[2] + grade[3]) * unit;
    Keys keys;
    for (int i = CLASS_COUNT - 1; i >= 0 && savings >= matcher->goal; i--) {
        keys.of[order[i]] = key[i];
        savings += matcher->lists.of[order[i]].cutoff - grade[i] * unit -
                   class_weigh(&matcher->classes->of[order[i]], key[i], run->scratch->packed);
        run->weighed++;
        if (i == 0 && savings >= matcher->goal)
            offer(matcher, &keys);
    }
}

/* Nearly all the time goes here, and nearly every pair dies on its two ceilings. */
static void scan_partners(Run *run, const Keys *share, Word key, size_t first, size_t end, int need)
{
    const int *order = run->match->pairing->classes;
    const uint8_t *thirds = run->third->ceilings, *fourths = run->fourth->ceilings;
    const uint32_t third = (uint32_t)(share->of[order[2]] & run->third->slot_mask),
                   fourth = (uint32_t)(share->of[order[3]] & run->fourth->slot_mask);
    Scratch *scratch = run->scratch;
    size_t count = 0;
    for (size_t i = first; i < end; i++) { /* with no branch, so that the look-ups overlap */
        scratch->survivors[count] = (uint16_t)i;
        count +=
            thirds[third ^ scratch->slots[i][0]] + fourths[fourth ^ scratch->slots[i][1]] >= need;
    }
    for (size_t i = 0; i < count; i++)
        examine(run, share, key, &scratch->partners[scratch->survivors[i]]);
}

static int by_fit(const void *a, const void *b)
{
    const Partner *first = a, *second = b;
    return (first->fit > second->fit) - (first->fit < second->fit);
}

static void line_up_partners(Run *run)
{
    const Pairing *pairing = run->match->pairing;
    const Shelf *inner = &run->match->inner;
    Scratch *scratch = run->scratch;
    for (size_t i = 0; i < inner->count; i++) {
        if (!is_used(run->matcher, inner, i))
            continue;
        const Keys share = pairing_share(pairing, 1, inner->keys[i]);
        scratch->partners[run->partner_count++] =
            (Partner){share.of[pairing->classes[1]], inner->keys[i], share.of[pairing->classes[2]],
                      share.of[pairing->classes[3]]};
    }
    if (pairing->shared > 0)
        qsort(scratch->partners, run->partner_count, sizeof(Partner), by_fit);
    for (size_t i = 0; i < run->partner_count; i++) {
        scratch->slots[i][0] = (uint32_t)(scratch->partners[i].third & run->third->slot_mask);
        scratch->slots[i][1] = (uint32_t)(scratch->partners[i].fourth & run->fourth->slot_mask);
    }
}

static size_t partners_before(const Run *run, Word fit)
{
    const Partner *partners = run->scratch->partners;
    size_t low = 0;
    for (size_t count = run->partner_count; count > 1; count -= count / 2)
        low += partners[low + count / 2].fit < fit ? count / 2 : 0;
    return low + (partners[low].fit < fit);
}

/* Tells the pace, and returns whether to go on. */
static bool report(Run *run, double *work)
{
    const bool going = pace_step(&run->matcher->pace, *work);
    *work = run->weighed = 0;
    return going;
}

bool match_run(Matcher *matcher, const Match *match, void *scratch)
{
    const Pairing *pairing = match->pairing;
    const Shortlists *lists = &matcher->lists;
    Run run = {matcher, match, scratch, &lists->of[pairing->classes[2]],
               &lists->of[pairing->classes[3]]};
    line_up_partners(&run);

    double work = (double)(match->outer.count + match->inner.count) * KEY_COST;
    for (size_t i = 0; i < match->outer.count && run.partner_count > 0; i++) {
        if (!is_used(matcher, &match->outer, i))
            continue;
        Keys share = pairing_share(pairing, 0, match->outer.keys[i]);
        const Word fit = share.of[pairing->classes[1]];
        const size_t first = partners_before(&run, fit), end = partners_before(&run, fit + 1);
        const int need =
            shortlists_grade(lists, matcher->goal) - match->outer.grade - match->inner.grade;
        for (Word step = 1; first < end; step++) { /* through the missed dimensions, by Gray code */
            scan_partners(&run, &share, match->outer.keys[i], first, end, need);
            work += (double)(end - first) * PAIR_COST;
            if (work + run.weighed * WEIGHING_COST > STEP && !report(&run, &work))
                return false;
            if (word_lowest(step) == pairing->missed)
                break;
            keys_add(&share, &pairing->loose[word_lowest(step)]);
        }
    }
    return report(&run, &work);
}
