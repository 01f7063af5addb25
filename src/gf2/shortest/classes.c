#include "gf2/shortest/classes.h"

#include "base/memory.h"
#include "gf2/kernels.h"
#include "gf2/shortest/infoset.h"

#include <stdlib.h>
#include <string.h>

enum {
    DIGIT_BITS = 4,
    DIGIT_VALUES = 1 << DIGIT_BITS,
    MIRRORED_PLACES = 8,
    MAX_WORDS = 1 << 17, /* of a vector; the tables for longer ones would take too much memory */
};

static int digits_of(const Class *cls)
{
    return (cls->rank + DIGIT_BITS - 1) / DIGIT_BITS;
}

/* What one bit of the key adds. */
static Word *class_row(const Class *cls, int bit)
{
    return grid_row(&cls->sums, bit / DIGIT_BITS * DIGIT_VALUES + (1 << bit % DIGIT_BITS));
}

static void pack(const Class *cls, const Word *vector, Word *packed)
{
    for (size_t i = 0; i < cls->size; i++)
        bit_add(packed, i, bit_get(vector, cls->places[i]));
}

/* A key is how a vector differs from the coset's present one at the set's places, with the first
 * place highest. */
static Class class_new(const InfoSet *set, const Word *members)
{
    const Coset *coset = set->coset;
    Class cls = {set->rank, bits_count(members, coset->words)};
    cls.places = allocate(cls.size, sizeof *cls.places);
    for (size_t at = 0, count = 0; at < coset->words; at++)
        for (Word word = members[at]; word; word &= word - 1)
            cls.places[count++] = at * WORD_BITS + (size_t)word_lowest(word);

    const int lane = LANE_WORDS * WORD_BITS, width = ((int)cls.size / lane + 1) * lane;
    cls.base = grid_new(width, 1);
    cls.sums = grid_new(width, digits_of(&cls) * DIGIT_VALUES);
    pack(&cls, coset->vector, cls.base.words);
    for (int bit = 0; bit < cls.rank; bit++) {
        cls.key_places[bit] = set->places[cls.rank - 1 - bit];
        infoset_row(set, cls.rank - 1 - bit, set->sum);
        Word *row = class_row(&cls, bit);
        pack(&cls, set->sum, row);
        const size_t stride = cls.sums.stride, lower = (size_t)1 << bit % DIGIT_BITS;
        for (size_t i = 1; i < lower; i++) {
            memcpy(row + i * stride, row - (lower - i) * stride, stride * sizeof(Word));
            bits_add(row + i * stride, row, stride);
        }
    }
    return cls;
}

/* Sets a row of `members` to the places of each class that any row of the coset covers. */
static void sort_places(const Clues *clues, int partition, const Word *support, Grid *members)
{
    grid_clear(members);
    for (size_t at = 0; at < members->stride; at++) {
        for (Word word = support[at]; word; word &= word - 1) {
            const size_t place = at * WORD_BITS + (size_t)word_lowest(word);
            grid_flip(members, (int)place, clues->class_of(clues->context, partition, place));
        }
    }
}

static double count_keys(InfoSet *set, const Grid *members)
{
    double keys = 0;
    for (int i = 0; i < CLASS_COUNT; i++) {
        infoset_draw(set, grid_row(members, i), &(Random){0});
        if (set->rank > MAX_CLASS_RANK)
            return INFINITY;
        keys += ldexp(1, set->rank);
    }
    return keys;
}

static Keys read_key_places(const Classes *classes, const Word *vector)
{
    Keys keys = {{0}};
    for (int i = 0; i < CLASS_COUNT; i++)
        for (int bit = 0; bit < classes->of[i].rank; bit++)
            keys.of[i] |= (Word)bit_get(vector, classes->of[i].key_places[bit]) << bit;
    return keys;
}

Keys classes_keys(const Classes *classes, const Word *vector)
{
    Keys keys = read_key_places(classes, vector);
    keys_add(&keys, &classes->origin);
    return keys;
}

/* The first places come with their mirror images. So a mirror only mixes the high bits of a key
 * among themselves, and takes a range of keys to a range. */
static void draw_key_places(InfoSet *set, const Word *members, const Clues *clues)
{
    const size_t size = bits_count(members, set->coset->words);
    Random random = {0};
    infoset_clear(set);
    for (int i = 0; i < MIRRORED_PLACES && size > 0; i++) {
        const size_t place = bits_select(members, random_below(&random, size));
        infoset_add(set, place);
        for (int mirror = 0; mirror < clues->mirror_count; mirror++) {
            const size_t image = clues->mirror_image(clues->context, mirror, place);
            if (bit_get(members, image))
                infoset_add(set, image);
        }
    }
    infoset_fill(set, members, &random);
}

static void build_classes(Classes *classes, InfoSet *set, const Clues *clues)
{
    const Coset *coset = classes->coset;
    for (int i = 0; i < CLASS_COUNT; i++) {
        draw_key_places(set, grid_row(&classes->members, i), clues);
        classes->of[i] = class_new(set, grid_row(&classes->members, i));
    }
    classes->origin = read_key_places(classes, coset->vector);
    classes->rows = allocate((size_t)coset->dimension, sizeof(Keys));
    for (int i = 0; i < coset->dimension; i++)
        classes->rows[i] = read_key_places(classes, coset->rows[i]);
}

bool classes_choose(Classes *classes, const Coset *coset, const Clues *clues)
{
    if (coset->dimension > CLASS_COUNT * MAX_CLASS_RANK || coset->words > MAX_WORDS)
        return false;

    Word *support = coset_support(coset);
    Grid members = grid_new((int)coset->words * WORD_BITS, CLASS_COUNT);
    InfoSet set = infoset_new(coset);
    double fewest = ldexp(1, coset->dimension); /* any more, and the classes are of no help */
    int best = -1;
    for (int partition = 0; partition < clues->partition_count; partition++) {
        sort_places(clues, partition, support, &members);
        const double keys = count_keys(&set, &members);
        if (keys < fewest) {
            fewest = keys;
            best = partition;
        }
    }
    if (best >= 0) {
        *classes =
            (Classes){coset, .outside = bits_count_outside(coset->vector, support, coset->words)};
        sort_places(clues, best, support, &members);
        classes->members = grid_clone(&members);
        build_classes(classes, &set, clues);
    }
    infoset_free(&set);
    grid_free(&members);
    free(support);
    return best >= 0;
}

void classes_free(Classes *classes)
{
    for (Class *cls = classes->of; cls < classes->of + CLASS_COUNT; cls++) {
        free(cls->places);
        grid_free(&cls->base);
        grid_free(&cls->sums);
    }
    grid_free(&classes->members);
    free(classes->rows);
}

static void sum_key(const Class *cls, Word key, Word *sum)
{
    const Word *sources[MAX_CLASS_RANK / DIGIT_BITS];
    const int digits = digits_of(cls);
    for (int i = 0; i < digits; i++, key >>= DIGIT_BITS)
        sources[i] = grid_row(&cls->sums, i * DIGIT_VALUES + (int)(key % DIGIT_VALUES));
    kernels_fastest()->combine(sum, sources, (size_t)digits, cls->sums.stride / LANE_WORDS);
}

int class_weigh(const Class *cls, Word key, Word *scratch)
{
    sum_key(cls, key, scratch);
    return (int)kernels_fastest()->distance(scratch, cls->base.words, words_for(cls->size));
}

void classes_expand(const Classes *classes, const Keys *keys, Word *vector)
{
    memcpy(vector, classes->coset->vector, classes->coset->words * sizeof(Word));
    for (int i = 0; i < CLASS_COUNT; i++) {
        const Class *cls = &classes->of[i];
        Word *held = allocate(cls->base.stride, sizeof(Word));
        sum_key(cls, keys->of[i], held);
        bits_add(held, cls->base.words, cls->base.stride);
        for (size_t at = 0; at < cls->size; at++)
            bit_set(vector, cls->places[at], bit_get(held, at));
        free(held);
    }
}

Coset class_coset(const Class *cls, const Word *rows[MAX_CLASS_RANK])
{
    for (int bit = 0; bit < cls->rank; bit++)
        rows[bit] = class_row(cls, bit);
    return (Coset){rows, cls->rank, cls->base.words, cls->base.stride};
}
