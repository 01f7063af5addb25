/* The mirrors that take a coset to itself and each class to a class. A vector weighs what its
 * images do, so a search needs to see only one of them. */
#ifndef GF2_SHORTEST_SYMMETRY_H
#define GF2_SHORTEST_SYMMETRY_H

#include "gf2/shortest/classes.h"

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

/* How many symmetries keep the class where it is, with the identity. */
int symmetries_keeping(const Symmetries *symmetries, int cls);

/* Lists a key and its other images in its own class, each once, and counts them; but returns 0
 * unless the key is the lowest. */
int symmetries_orbit(const Symmetries *symmetries, int cls, Word key, Word orbit[1 + MAX_MIRRORS]);

/* Whether the high bits show that each of the 2^bits keys from `first` on has a lower image in its
 * own class. `first` is a multiple of that many. */
bool symmetries_lower_all(const Symmetries *symmetries, int cls, Word first, int bits);

#endif
