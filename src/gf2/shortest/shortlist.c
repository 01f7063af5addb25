#include "gf2/shortest/shortlist.h"

#include "base/memory.h"
#include "gf2/shortest/walsh.h"

#include <stdlib.h>

enum { MIN_SLOT_BITS = 17 }; /* two such tables of ceilings fit a level-2 cache */

/* The lightest keys so far. An entry is a key with its weight in the bits above. */
typedef struct {
    const Symmetries *symmetries;
    int cls;
    int size; /* of the class */
    int cutoff;
    size_t wanted, kept; /* at most; and how many weigh less than the cutoff */
    size_t *tally;       /* of each weight */
    Word *entries;
    size_t count, capacity; /* with those that the cutoff has passed since they came */
} Harvest;

static int saving_of(const Harvest *harvest, size_t index)
{
    return harvest->cutoff - (int)(harvest->entries[index] >> MAX_CLASS_RANK);
}

static void weed(Harvest *harvest)
{
    const size_t count = harvest->count;
    harvest->count = 0;
    for (size_t i = 0; i < count; i++) {
        harvest->entries[harvest->count] = harvest->entries[i];
        harvest->count += saving_of(harvest, i) > 0;
    }
}

/* Keys of one weight stay or go together, so the order in which they come does not matter. */
static void keep(Harvest *harvest, Word key, int weight)
{
    if (harvest->count == harvest->capacity)
        weed(harvest);
    harvest->entries[harvest->count++] = (Word)weight << MAX_CLASS_RANK | key;
    harvest->tally[weight]++;
    for (harvest->kept++; harvest->kept > harvest->wanted;)
        harvest->kept -= harvest->tally[--harvest->cutoff];
}

/* A key comes with the lowest of its images, so the transform may skip the others. */
static int32_t gather(void *context, Hit hit)
{
    Harvest *harvest = context;
    const int weight = (harvest->size - hit.score) / 2;
    if (weight < harvest->cutoff) {
        Word orbit[1 + MAX_MIRRORS];
        const int count = symmetries_orbit(harvest->symmetries, harvest->cls, hit.choice, orbit);
        for (int i = 0; i < count && weight < harvest->cutoff; i++)
            keep(harvest, orbit[i], weight);
    }
    return harvest->size - 2 * harvest->cutoff;
}

static bool are_images(const void *context, Word first, int bits)
{
    const Harvest *harvest = context;
    return symmetries_lower_all(harvest->symmetries, harvest->cls, first, bits);
}

static size_t keys_wanted(const Class *cls, int rarity)
{
    return cls->rank < rarity ? 0 : (size_t)1 << (cls->rank - rarity);
}

static bool reap(Harvest *harvest, const Class *cls, int rarity, Pace *pace)
{
    harvest->size = (int)cls->size;
    harvest->cutoff = harvest->size + 1;
    harvest->wanted = keys_wanted(cls, rarity);
    harvest->capacity = harvest->wanted + harvest->wanted / 4 + 1;
    harvest->tally = allocate(cls->size + 1, sizeof *harvest->tally);
    harvest->entries = allocate(harvest->capacity, sizeof(Word));

    const Word *rows[MAX_CLASS_RANK];
    const Coset coset = class_coset(cls, rows);
    const bool complete = walsh_scan(&coset, &(Collector){harvest, gather, are_images}, pace);
    weed(harvest);
    free(harvest->tally);
    return complete;
}

/* A symmetry that takes an earlier class to this one, or NULL. */
static const Symmetry *find_twin(const Symmetries *symmetries, int cls, int *twin)
{
    for (int i = 0; i < symmetries->count; i++)
        for (*twin = 0; *twin < cls; ++*twin)
            if (symmetries->of[i].class_after[*twin] == cls)
                return &symmetries->of[i];
    return NULL;
}

static Harvest mirror_harvest(const Harvest *source, const Symmetry *symmetry, int cls)
{
    const Word key_mask = low_bits(MAX_CLASS_RANK);
    Harvest image = *source;
    image.entries = allocate(image.count, sizeof(Word));
    for (size_t i = 0; i < image.count; i++)
        image.entries[i] = (source->entries[i] & ~key_mask) |
                           symmetry_map(symmetry, cls, source->entries[i] & key_mask);
    return image;
}

static Shortlist shelve(const Harvest *harvest, int rank, const Shortlists *lists)
{
    Shortlist list = {harvest->cutoff, allocate(harvest->count, sizeof(Word))};
    int slot_bits = MIN(rank, MIN_SLOT_BITS);
    while ((size_t)1 << slot_bits < harvest->count)
        slot_bits++;
    list.slot_mask = low_bits(slot_bits);
    list.ceilings = allocate((size_t)1 << slot_bits, 1);

    size_t placed[MAX_GRADE + 1] = {0};
    for (size_t i = 0; i < harvest->count; i++)
        list.above[shortlists_grade(lists, saving_of(harvest, i)) - 1]++;
    for (int grade = MAX_GRADE; grade > 0; grade--)
        list.above[grade - 1] += list.above[grade];
    for (size_t i = 0; i < harvest->count; i++) {
        const int grade = shortlists_grade(lists, saving_of(harvest, i));
        const Word key = harvest->entries[i] & low_bits(MAX_CLASS_RANK);
        list.keys[list.above[grade] + placed[grade]++] = key;
        uint8_t *ceiling = &list.ceilings[key & list.slot_mask];
        *ceiling = (uint8_t)MAX(*ceiling, grade);
    }
    return list;
}

static int best_saving(const Harvest *harvests)
{
    int best = 0;
    for (const Harvest *harvest = harvests; harvest < harvests + CLASS_COUNT; harvest++)
        for (size_t i = 0; i < harvest->count; i++)
            best = MAX(best, saving_of(harvest, i));
    return best;
}

bool shortlists_make(Shortlists *lists, const Classes *classes, const Symmetries *symmetries,
                     int rarity, const Watch *watch)
{
    Harvest harvests[CLASS_COUNT] = {{0}};
    Pace pace;
    pace_start(&pace, watch, shortlists_cost(classes, symmetries, rarity));
    bool complete = true;
    for (int i = 0, twin = 0; i < CLASS_COUNT && complete; i++) {
        const Symmetry *symmetry = find_twin(symmetries, i, &twin);
        harvests[i] = (Harvest){symmetries, i};
        if (symmetry)
            harvests[i] = mirror_harvest(&harvests[twin], symmetry, twin);
        else
            complete = reap(&harvests[i], &classes->of[i], rarity, &pace) && !pace.abandoned;
    }
    pace_end(&pace);

    const int best = best_saving(harvests);
    lists->unit = best / MAX_GRADE + 1;
    lists->top = shortlists_grade(lists, best);
    for (int i = 0; i < CLASS_COUNT; i++) {
        if (complete)
            lists->of[i] = shelve(&harvests[i], classes->of[i].rank, lists);
        free(harvests[i].entries);
    }
    return complete;
}

void shortlists_free(Shortlists *lists)
{
    for (int i = 0; i < CLASS_COUNT; i++) {
        free(lists->of[i].keys);
        free(lists->of[i].ceilings);
    }
}

double shortlists_cost(const Classes *classes, const Symmetries *symmetries, int rarity)
{
    /* The n-th key to come is among the best w so far with a chance of w/n. */
    double cost = 0;
    for (int i = 0, twin = 0; i < CLASS_COUNT; i++) {
        const Class *cls = &classes->of[i];
        if (!find_twin(symmetries, i, &twin))
            cost += walsh_cost(cls->rank, cls->base.stride,
                               ldexp(1 + rarity * log(2), cls->rank - rarity)) /
                    symmetries_keeping(symmetries, i);
    }
    return cost;
}
