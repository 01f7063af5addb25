/* The rows may be long, so elimination works on their recipes, which have a bit for each row. */
#include "gf2/shortest/infoset.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

InfoSet infoset_new(const Coset *coset)
{
    const size_t dimension = (size_t)coset->dimension;
    return (InfoSet){
        .coset = coset,
        .places = allocate(dimension, sizeof(size_t)),
        .recipes = grid_new(coset->dimension, coset->dimension),
        .signature = allocate(words_for(dimension), sizeof(Word)),
        .sum = allocate(coset->words, sizeof(Word)),
    };
}

void infoset_free(InfoSet *set)
{
    grid_free(&set->recipes);
    free(set->places);
    free(set->signature);
    free(set->sum);
}

/* Notes which rows have a one at the place. */
static void read_signature(InfoSet *set, size_t place)
{
    memset(set->signature, 0, set->recipes.stride * sizeof(Word));
    for (int i = 0; i < set->coset->dimension; i++)
        bit_add(set->signature, (size_t)i, bit_get(set->coset->rows[i], place));
}

static bool has_one(const InfoSet *set, const Word *recipe)
{
    return bits_dot(recipe, set->signature, set->recipes.stride);
}

void infoset_row(const InfoSet *set, int index, Word *row)
{
    memset(row, 0, set->coset->words * sizeof(Word));
    coset_add_sum(set->coset, grid_row(&set->recipes, index), row);
}

/* Finds an allowed place where the next recipe's sum has a one, and reads its signature. A few
 * tries usually do; only a sum with few such places, or none, has to be written out. */
static bool find_place(InfoSet *set, const Word *allowed, Random *random)
{
    const size_t words = set->coset->words;
    size_t *place = &set->places[set->rank];
    for (size_t tries = 0; tries < 8 + words / 16; tries++) {
        *place = random_below(random, words * WORD_BITS);
        if (!bit_get(allowed, *place))
            continue;
        read_signature(set, *place);
        if (has_one(set, grid_row(&set->recipes, set->rank)))
            return true;
    }

    infoset_row(set, set->rank, set->sum);
    for (size_t i = 0; i < words; i++)
        set->sum[i] &= allowed[i];
    const size_t ones = bits_count(set->sum, words);
    if (ones == 0)
        return false;
    *place = bits_select(set->sum, random_below(random, ones));
    read_signature(set, *place);
    return true;
}

/* Clears the place just read in the first `count` recipes, but for the next, which has a one. */
static void take_place(InfoSet *set, int count)
{
    const Grid *recipes = &set->recipes;
    for (int i = 0; i < count; i++)
        if (i != set->rank && has_one(set, grid_row(recipes, i)))
            bits_add(grid_row(recipes, i), grid_row(recipes, set->rank), recipes->stride);
    set->rank++;
}

void infoset_clear(InfoSet *set)
{
    grid_clear(&set->recipes);
    for (int i = 0; i < set->recipes.height; i++)
        grid_flip(&set->recipes, i, i);
    set->rank = 0;
}

void infoset_add(InfoSet *set, size_t place)
{
    const Grid *recipes = &set->recipes;
    read_signature(set, place);
    int found = set->rank;
    while (found < recipes->height && !has_one(set, grid_row(recipes, found)))
        found++;
    if (found == recipes->height)
        return;
    if (found > set->rank)
        bits_add(grid_row(recipes, set->rank), grid_row(recipes, found), recipes->stride);
    set->places[set->rank] = place;
    take_place(set, recipes->height);
}

bool infoset_fill(InfoSet *set, const Word *allowed, Random *random)
{
    const Grid *recipes = &set->recipes;
    for (int left = recipes->height; set->rank < left;) {
        if (find_place(set, allowed, random))
            take_place(set, left);
        else
            memmove(grid_row(recipes, set->rank), grid_row(recipes, --left),
                    recipes->stride * sizeof(Word));
    }
    return set->rank == recipes->height;
}

bool infoset_draw(InfoSet *set, const Word *allowed, Random *random)
{
    infoset_clear(set);
    return infoset_fill(set, allowed, random);
}

double infoset_draw_cost(const Coset *coset)
{
    const double dimension = coset->dimension;
    return dimension * dimension * (10 + dimension / WORD_BITS);
}

void infoset_probe(InfoSet *set, Word *probe)
{
    const Coset *coset = set->coset;
    Word *choice = set->signature;
    memset(choice, 0, set->recipes.stride * sizeof(Word));
    for (int i = 0; i < set->rank; i++)
        if (bit_get(coset->vector, set->places[i]))
            bits_add(choice, grid_row(&set->recipes, i), set->recipes.stride);
    memcpy(probe, coset->vector, coset->words * sizeof(Word));
    coset_add_sum(coset, choice, probe);
}
