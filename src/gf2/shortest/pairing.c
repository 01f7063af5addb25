/* Gaussian elimination on the keys of the rows: in the first class, and then in the second. */
#include "gf2/shortest/pairing.h"

#include <string.h>

/* Gives each bit of the class's key that can have one a pivot row, taken out of `rows`, and clears
 * that bit in all other rows and pivots. The other bits get zeros. Returns the rows left. */
static int eliminate(Keys *rows, int count, int cls, Keys pivots[MAX_CLASS_RANK])
{
    memset(pivots, 0, MAX_CLASS_RANK * sizeof *pivots);
    for (int bit = 0; bit < MAX_CLASS_RANK; bit++) {
        int found = 0;
        while (found < count && !(rows[found].of[cls] >> bit & 1))
            found++;
        if (found == count)
            continue;
        pivots[bit] = rows[found];
        rows[found] = rows[--count];
        for (int i = 0; i < count + bit; i++) {
            Keys *other = i < count ? &rows[i] : &pivots[i - count];
            if (other->of[cls] >> bit & 1)
                keys_add(other, &pivots[bit]);
        }
    }
    return count;
}

static void tabulate(Keys shares[KEY_BYTES][256], const Keys of_bits[MAX_CLASS_RANK])
{
    for (int i = 0; i < KEY_BYTES; i++) {
        shares[i][0] = (Keys){{0}};
        for (Word byte = 1; byte < 256; byte++) {
            shares[i][byte] = shares[i][byte & (byte - 1)];
            keys_add(&shares[i][byte], &of_bits[8 * i + word_lowest(byte)]);
        }
    }
}

void pairing_make(Pairing *pairing, const Classes *classes, int first, int second)
{
    pairing->classes[0] = first;
    pairing->classes[1] = second;
    for (int cls = 0, count = 2; cls < CLASS_COUNT; cls++)
        if (cls != first && cls != second)
            pairing->classes[count++] = cls;

    const int dimension = classes->coset->dimension;
    Keys firsts[MAX_CLASS_RANK], seconds[MAX_CLASS_RANK];
    memcpy(pairing->loose, classes->rows, (size_t)dimension * sizeof(Keys));
    pairing->loose_count = eliminate(pairing->loose, dimension, first, firsts);
    pairing->missed = eliminate(pairing->loose, pairing->loose_count, second, seconds);
    pairing->shared = classes->of[second].rank - (pairing->loose_count - pairing->missed);

    /* In the second class, a share keeps only the bits that have no pivot. */
    for (int bit = 0, count = pairing->missed; bit < MAX_CLASS_RANK; bit++) {
        if (seconds[bit].of[second])
            pairing->loose[count++] = seconds[bit];
        for (Keys *share = firsts; share < firsts + MAX_CLASS_RANK; share++)
            if (share->of[second] >> bit & 1)
                keys_add(share, &seconds[bit]);
        seconds[bit].of[second] ^= (Word)1 << bit;
    }
    tabulate(pairing->shares[0], firsts);
    tabulate(pairing->shares[1], seconds);
}
