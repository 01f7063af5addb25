/* The mirrors that take a coset to itself and each class to a class. A vector weighs what its
 * images do, so a search needs to see only one of them. */
#ifndef GF2_SYMMETRY_H
#define GF2_SYMMETRY_H

#include "gf2/classes.h"

/* What a mirror does to keys. */
typedef struct {
    int class_after[CLASS_COUNT];
    Keys of_zero;                 /* the image of key 0, by the class before */
    Keys of_bits[MAX_CLASS_RANK]; /* what each bit adds to that */
} Symmetry;

typedef struct {
    Symmetry of[MAX_MIRRORS];
    int count;
} Symmetries;

void symmetries_find(Symmetries *symmetries, const Classes *classes, const Clues *clues);

/* Of finding them all; to find that there are none takes far less. */
double symmetries_cost(const Classes *classes);

/* The image of a key, which lies in class_after[cls]. */
Word symmetry_map(const Symmetry *symmetry, int cls, Word key);
Keys symmetry_map_all(const Symmetry *symmetry, const Keys *keys);

/* Whether a key comes first among its images, by class and then by number. */
bool symmetries_lead(const Symmetries *symmetries, int cls, Word key);

#endif
