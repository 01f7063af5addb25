/* A coset's places, parted into four classes that each see only some of its dimensions. */
#ifndef GF2_SHORTEST_CLASSES_H
#define GF2_SHORTEST_CLASSES_H

#include "gf2/shortest/clues.h"
#include "gf2/shortest/coset.h"

enum { MAX_CLASS_RANK = 40 };

/* What a vector holds in one class follows from `rank` bits, its key there. */
typedef struct {
    int rank;
    size_t size;
    size_t *places;
    size_t key_places[MAX_CLASS_RANK]; /* an information set of the class */
    Grid base;                         /* what key 0 holds, packed */
    Grid sums; /* for each four bits of a key, the 16 things that they may add to that */
} Class;

/* A vector of the coset, by its key in each class; or likewise, a sum of rows. */
typedef struct {
    Word of[CLASS_COUNT];
} Keys;

typedef struct {
    const Coset *coset;
    Class of[CLASS_COUNT];
    Grid members;   /* a row of places for each class */
    Keys origin;    /* what the vector with keys 0 holds at the key places */
    Keys *rows;     /* of the coset */
    size_t outside; /* the ones that no row covers */
} Classes;

static inline void keys_add(Keys *sum, const Keys *addend)
{
    for (int i = 0; i < CLASS_COUNT; i++)
        sum->of[i] ^= addend->of[i];
}

/* Measures the ranks under each partition, and takes the one with the fewest keys. Returns false,
 * with nothing to free, if none is fit for use. */
bool classes_choose(Classes *classes, const Coset *coset, const Clues *clues);
void classes_free(Classes *classes);

Keys classes_keys(const Classes *classes, const Word *vector);

/* Writes out the vector with these keys. */
void classes_expand(const Classes *classes, const Keys *keys, Word *vector);

/* The class alone as a coset, in which the choice of rows is the key. */
Coset class_coset(const Class *cls, const Word *rows[MAX_CLASS_RANK]);

/* The ones that a key puts in the class. `scratch` has room for the class's base. */
int class_weigh(const Class *cls, Word key, Word *scratch);

#endif
