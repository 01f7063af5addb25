/* The plain Wazir's border is its top row, and its rim the bottom row. Write a row as the sum of
 * f_i(x) over its set cells i. Then multiplying by x replaces each cell with its two neighbours,
 * f_width(x) is the cell past the edge and counts as 0, and a chase from top to bottom multiplies
 * by f_height(x + 1). A row's last set cell is its degree, so the free cells are the last ones. */
#include "engine/border.h"

#include "base/memory.h"
#include "engine/wazir.h"
#include "gf2/congruence.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Border border;
    int width;
    size_t words; /* in a row */
    Congruence chase;
    Multiple rows;  /* a top row, and what it leaves in the bottom row */
    Word *chosen;   /* a row of free cells */
    Word *previous; /* a row's worth, for both conversions */
} ByPolynomials;

/* Clenshaw's rule: from the last cell to the first, the next sum is x times this one, plus the
 * previous one, plus the cell. */
INLINED void sum_cells(const Word *row, int width, Word *restrict sum, Word *restrict previous,
                       size_t words)
{
    memset(sum, 0, words * sizeof(Word));
    memset(previous, 0, words * sizeof(Word));
    for (int cell = width - 1; cell >= 0; cell--) {
        Word carry = bit_get(row, (size_t)cell);
        for (size_t i = 0; i < MIN(words, words_for((size_t)(width - cell))); i++) {
            const Word word = sum[i];
            sum[i] = (word << 1 | carry) ^ previous[i];
            previous[i] = word;
            carry = word >> (WORD_BITS - 1);
        }
    }
}

static void row_to_polynomial(ByPolynomials *self, const Word *row, Polynomial *polynomial)
{
    if (self->words == 1)
        sum_cells(row, self->width, polynomial->words, self->previous, 1);
    else
        sum_cells(row, self->width, polynomial->words, self->previous, self->words);
    polynomial_find_degree(polynomial, self->width - 1);
}

/* Horner's rule: from the highest power down, replace each cell with its two neighbours, and add
 * the coefficient to the first cell. */
INLINED void spread_terms(const Polynomial *polynomial, Word *restrict row, size_t words)
{
    memset(row, 0, words * sizeof(Word));
    for (int power = polynomial->degree; power >= 0; power--) {
        const size_t used = MIN(words, words_for((size_t)(polynomial->degree - power) + 1));
        Word carry = bit_get(polynomial->words, (size_t)power);
        for (size_t i = 0; i < used; i++) {
            const Word word = row[i], next = i + 1 < used ? row[i + 1] : 0;
            row[i] = (word << 1 | carry) ^ (word >> 1 | next << (WORD_BITS - 1));
            carry = word >> (WORD_BITS - 1);
        }
    }
}

static void polynomial_to_row(const ByPolynomials *self, const Polynomial *polynomial, Word *row)
{
    if (self->words == 1)
        spread_terms(polynomial, row, 1);
    else
        spread_terms(polynomial, row, self->words);
}

static bool solve(Border *border, const Word *rim, Word *presses)
{
    ByPolynomials *self = (ByPolynomials *)border;
    row_to_polynomial(self, rim, &self->rows.product);
    if (!congruence_solve(&self->chase, &self->rows))
        return false;
    polynomial_to_row(self, &self->rows.factor, presses);
    return true;
}

/* The chosen cells, less their remainder, are a multiple of the least quiet row. The remainder is
 * too short to reach a free cell. */
static void find_quiet(Border *border, const Word *choice, Word *presses)
{
    ByPolynomials *self = (ByPolynomials *)border;
    const size_t first_free = (size_t)(self->width - border->nullity);
    for (size_t i = 0; i < (size_t)border->nullity; i++)
        bit_set(self->chosen, first_free + i, bit_get(choice, i));

    Polynomial *remainder = &self->rows.product;
    row_to_polynomial(self, self->chosen, remainder);
    polynomial_reduce(remainder, &self->chase.quiet);
    polynomial_to_row(self, remainder, presses);
    bits_add(presses, self->chosen, self->words);
}

static void free_border(Border *border)
{
    ByPolynomials *self = (ByPolynomials *)border;
    congruence_free(&self->chase);
    polynomial_free(&self->rows.factor);
    polynomial_free(&self->rows.product);
    free(self->chosen);
    free(self->previous);
    free(self);
}

Border *border_by_polynomials(int width, int height)
{
    const size_t words = words_for((size_t)width);
    const Congruence chase =
        congruence_new(wazir_polynomial(height, AT_X_PLUS_1), wazir_polynomial(width, AT_X));
    ByPolynomials *self = allocate(1, sizeof *self);
    *self = (ByPolynomials){
        .border = {congruence_nullity(&chase), solve, find_quiet, free_border},
        .width = width,
        .words = words,
        .chase = chase,
        .rows = {polynomial_new(2 * width), polynomial_new(width)},
        .chosen = allocate(words, sizeof(Word)),
        .previous = allocate(words, sizeof(Word)),
    };
    return &self->border;
}
