/* A place's signature says which checks have a one there. A vector's products with the checks are
 * the sum of the signatures of its ones, so the task is to make that sum of the fewest. */
#include "gf2/shortest/checks.h"

#include "base/memory.h"
#include "gf2/shortest/lightest.h"
#include "gf2/subset_sum.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DIMENSION = 128 }; /* of a basis; with more, a guess of the same time is worse */

/* Checks that overlap, and the places that they cover, which are numbered anew. */
typedef struct {
    int checks;
    size_t count;
    size_t *places;  /* in the caller's vector */
    Grid signatures; /* a row for each place */
    size_t *own;     /* for each check, a place that no other has */
    Word *wanted;    /* the sum */
    Word *ones;      /* the best places so far */
} Part;

static const Word *signature(const Part *part, size_t place)
{
    return grid_row(&part->signatures, (int)place);
}

static void list_places(Part *part, const Coset *checks)
{
    Word *support = coset_support(checks);
    part->places = allocate(bits_count(support, checks->words), sizeof *part->places);
    for (size_t at = 0; at < checks->words; at++)
        for (Word rest = support[at]; rest; rest &= rest - 1)
            part->places[part->count++] = at * WORD_BITS + (size_t)word_lowest(rest);
    free(support);
}

static Part part_new(const Coset *checks)
{
    Part part = {.checks = checks->dimension};
    list_places(&part, checks);
    part.signatures = grid_new(part.checks, (int)part.count);
    part.own = allocate((size_t)part.checks, sizeof *part.own);
    part.wanted = allocate(part.signatures.stride, sizeof(Word));
    part.ones = allocate(words_for(part.count), sizeof(Word));

    for (size_t place = part.count; place-- > 0;) {
        Word *row = grid_row(&part.signatures, (int)place);
        for (int i = 0; i < part.checks; i++)
            bit_add(row, (size_t)i, bit_get(checks->rows[i], part.places[place]));
        if (bits_count(row, part.signatures.stride) == 1)
            part.own[bits_select(row, 0)] = place;
        if (bit_get(checks->vector, part.places[place])) {
            bit_add(part.ones, place, true);
            bits_add(part.wanted, row, part.signatures.stride);
        }
    }
    return part;
}

static void part_free(Part *part)
{
    free(part->places);
    grid_free(&part->signatures);
    free(part->own);
    free(part->wanted);
    free(part->ones);
}

/* ---- Where the checks are few: the sums of signatures ---- */

/* One word for a signature, such that sums stay sums: each check past the first 64 is mixed into
 * some of those. That can only let more vectors pass, so none that is lighter gets lost. */
static Word digest(const Part *part, const Word *bits)
{
    Word word = bits[0];
    for (size_t at = 1; at < part->signatures.stride; at++)
        for (Word rest = bits[at]; rest; rest &= rest - 1)
            word ^= scramble(at * WORD_BITS + (size_t)word_lowest(rest));
    return word;
}

static bool passes_checks(const Part *part, const Word *ones)
{
    Grid sum = grid_new(part->checks, 1);
    for (size_t place = 0; place < part->count; place++)
        if (bit_get(ones, place))
            bits_add(sum.words, signature(part, place), sum.stride);
    const bool passes = memcmp(sum.words, part->wanted, sum.stride * sizeof(Word)) == 0;
    grid_free(&sum);
    return passes;
}

static bool search_sums(Part *part, const Watch *watch)
{
    Word *terms = allocate(part->count, sizeof *terms);
    Word *chosen = allocate(words_for(part->count), sizeof *chosen);
    for (size_t place = 0; place < part->count; place++)
        terms[place] = digest(part, signature(part, place));
    const bool found =
        subset_sum_find(terms, part->count, digest(part, part->wanted), watch, chosen) &&
        passes_checks(part, chosen);
    if (found)
        memcpy(part->ones, chosen, words_for(part->count) * sizeof(Word));
    free(terms);
    free(chosen);
    return found;
}

/* ---- Otherwise: a basis of the vectors that no check sees ---- */

/* The checks' own places in order, and then so many of the others, drawn at random. */
static size_t *draw_places(const Part *part, size_t others)
{
    size_t *order = allocate(part->count, sizeof *order), listed = 0;
    Word *is_own = allocate(words_for(part->count), sizeof *is_own);
    for (int i = 0; i < part->checks; i++) {
        order[listed++] = part->own[i];
        bit_add(is_own, part->own[i], true);
    }
    for (size_t place = 0; place < part->count; place++)
        if (!bit_get(is_own, place))
            order[listed++] = place;
    free(is_own);

    Random random = {0};
    for (size_t i = (size_t)part->checks; i < (size_t)part->checks + others; i++) {
        const size_t drawn = i + random_below(&random, part->count - i), place = order[drawn];
        order[drawn] = order[i];
        order[i] = place;
    }
    return order;
}

/* Each row is one of the other places, with the own places of the checks that cover it, and the
 * vector starts on own places alone. If some places have to be left out, the result is a guess. */
static bool search_basis(Part *part, const Watch *watch)
{
    const size_t checks = (size_t)part->checks, others = MIN(part->count - checks, MAX_DIMENSION);
    size_t *order = draw_places(part, others);
    Grid basis = grid_new((int)(checks + others), (int)others);
    for (size_t i = 0; i < others; i++) {
        Word *row = grid_row(&basis, (int)i);
        bits_add(row, signature(part, order[checks + i]), part->signatures.stride);
        bit_add(row, checks + i, true);
    }
    Word *vector = allocate(basis.stride, sizeof *vector);
    bits_add(vector, part->wanted, part->signatures.stride);

    const bool proven = coset_lighten(&basis, vector, &(Clues){0}, watch);
    if (bits_count(vector, basis.stride) < bits_count(part->ones, words_for(part->count))) {
        memset(part->ones, 0, words_for(part->count) * sizeof(Word));
        for (size_t i = 0; i < checks + others; i++)
            bit_add(part->ones, order[i], bit_get(vector, i));
    }
    free(vector);
    grid_free(&basis);
    free(order);
    return proven && checks + others == part->count;
}

static bool lighten_part(Part *part, const Watch *watch)
{
    const size_t dimension = part->count - (size_t)part->checks;
    const bool basis_is_smaller = dimension < MIN((size_t)part->checks, WORD_BITS);
    const Watch first_half = watch_share(watch, 2);
    return (!basis_is_smaller && search_sums(part, &first_half)) || search_basis(part, watch);
}

bool checks_lighten(const Grid *checks, Word *vector, const Watch *watch)
{
    Word *lightest = allocate(checks->stride, sizeof *lightest);
    Split split = coset_split(checks, vector);
    bool proven = true;
    for (size_t i = 0; i < split.count; i++) {
        const Watch share = watch_share(watch, split.count - i);
        Part part = part_new(&split.parts[i]);
        proven &= lighten_part(&part, &share);
        for (size_t place = 0; place < part.count; place++)
            bit_add(lightest, part.places[place], bit_get(part.ones, place));
        part_free(&part);
    }
    split_free(&split);
    memcpy(vector, lightest, checks->stride * sizeof *vector);
    free(lightest);
    return proven;
}
