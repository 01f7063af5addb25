/* What the caller of a search suspects about the places of its vectors. Each clue is checked before
 * it is used, so a wrong one costs only time. */
#ifndef GF2_SHORTEST_CLUES_H
#define GF2_SHORTEST_CLUES_H

#include "base/basics.h"

enum { CLASS_COUNT = 4, MAX_MIRRORS = 7 };

typedef struct {
    const void *context;

    /* Ways to part the places into classes that each see few dimensions. */
    int partition_count;
    int (*class_of)(const void *context, int partition, size_t place);

    /* Permutations of the places that may leave the coset as it is. With the identity, which is not
     * among them, they must form a group. */
    int mirror_count;
    size_t (*mirror_image)(const void *context, int mirror, size_t place);
} Clues;

#endif
