/* Taking away a column that is in the sum turns rare digits into common ones, and any other column
 * does the opposite. So each step takes the one that leaves the likeliest digits. Counting zeros
 * alone would fail much sooner, as the columns begin to overlap. */
#include "modular/greedy.h"

#include <math.h>

enum { MAX_STEPS = 64, SCORE_SCALE = 64 };

typedef struct {
    int column, times, gain;
} Multiple;

/* The logarithm of how often each digit occurs, as a whole number so that all machines agree. */
static void score_digits(const Digit *digits, int length, int scores[MAX_MODULUS])
{
    int counts[MAX_MODULUS] = {0};
    for (int i = 0; i < length; i++)
        counts[digits[i]]++;
    for (int digit = 0; digit < MAX_MODULUS; digit++)
        scores[digit] = (int)(SCORE_SCALE * log2(counts[digit] + 1));
}

/* Its gain is 0 if none helps. */
static Multiple best_multiple(const Sparse *matrix, int modulus, const Digit *rest)
{
    int scores[MAX_MODULUS];
    score_digits(rest, matrix->height, scores);
    Multiple best = {0};
    for (int column = 0; column < matrix->width; column++) {
        int counts[MAX_MODULUS] = {0};
        for (size_t at = matrix->starts[column]; at < matrix->starts[column + 1]; at++)
            counts[rest[matrix->entries[at]]]++;
        for (int times = 1; times < modulus; times++) {
            int gain = 0;
            for (int digit = 0; digit < modulus; digit++) {
                const int left = digit < times ? digit - times + modulus : digit - times;
                gain += counts[digit] * (scores[left] - scores[digit]);
            }
            if (gain > best.gain)
                best = (Multiple){column, times, gain};
        }
    }
    return best;
}

void greedy_guess(const Sparse *matrix, int modulus, Digit *rest, Digit *guess, const Watch *watch)
{
    for (int step = 0; step < MAX_STEPS && !watch_expired(watch); step++) {
        const Multiple best = best_multiple(matrix, modulus, rest);
        if (best.gain == 0)
            break;
        sparse_add_multiple(matrix, best.column, modulus - best.times, modulus, rest);
        guess[best.column] = (Digit)((guess[best.column] + best.times) % modulus);
    }
}
