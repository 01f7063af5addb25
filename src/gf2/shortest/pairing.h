/* Which vectors have given keys in two classes. Where the classes share dimensions, only some
 * pairs of keys fit together; where they miss some, a pair that fits belongs to several vectors. */
#ifndef GF2_SHORTEST_PAIRING_H
#define GF2_SHORTEST_PAIRING_H

#include "gf2/shortest/classes.h"

enum { KEY_BYTES = MAX_CLASS_RANK / 8 };

typedef struct {
    int classes[CLASS_COUNT]; /* the first, the second, and the other two */
    int shared;               /* dimensions: one pair of keys in 2^shared fits */
    int missed;               /* dimensions: it then has 2^missed vectors */
    /* Sums of rows that leave the first class alone. The first `missed` leave the second alone
     * too. */
    Keys loose[CLASS_COUNT * MAX_CLASS_RANK];
    int loose_count;
    Keys shares[2][KEY_BYTES][256];
} Pairing;

void pairing_make(Pairing *pairing, const Classes *classes, int first, int second);

/* What a key of the first (side 0) or the second class (side 1) contributes. Two keys fit if their
 * shares agree in the second class, and the shares then add up to keys for the other two. The
 * share of a first key is also a vector that has this key. */
static inline Keys pairing_share(const Pairing *pairing, int side, Word key)
{
    Keys share = {{0}};
    for (int i = 0; i < KEY_BYTES; i++)
        keys_add(&share, &pairing->shares[side][i][key >> 8 * i & 0xFF]);
    return share;
}

#endif
