/* Gaussian elimination, 64 columns at a time. Once a panel's pivot rows are reduced against each
 * other, the word that any other row has in the panel lists the pivot rows that it needs. Each
 * byte of that word then picks one of 256 ready-made sums: the method of the Four Russians. */
#include "gf2/system.h"

#include "base/memory.h"
#include "gf2/kernels.h"

#include <stdlib.h>
#include <string.h>

static void swap_rows(System *system, int a, int b)
{
    Word *first = grid_row(&system->matrix, a), *second = grid_row(&system->matrix, b);
    for (size_t i = 0; i < system->matrix.stride; i++) {
        const Word word = first[i];
        first[i] = second[i];
        second[i] = word;
    }
    const int origin = system->origin[a];
    system->origin[a] = system->origin[b];
    system->origin[b] = origin;
}

/* Eliminates within the panel's own word, moving each new pivot row up beside the others. */
static void find_pivots(System *system, size_t at)
{
    Panel *panel = &system->panels[at];
    Word reduced[WORD_BITS] = {0};
    int pivot_of[WORD_BITS] = {0};

    panel->first_row = system->rank;
    for (int row = system->rank; row < system->matrix.height && panel->count < WORD_BITS; row++) {
        Word word = grid_row(&system->matrix, row)[at];
        Word mix = (Word)1 << panel->count;
        for (Word needed = word & panel->columns; needed; needed &= needed - 1) {
            word ^= reduced[pivot_of[word_lowest(needed)]];
            mix ^= panel->mix[pivot_of[word_lowest(needed)]];
        }
        if (!word)
            continue;

        const int column = word_lowest(word);
        for (int i = 0; i < panel->count; i++) {
            const Word affected = -(reduced[i] >> column & 1);
            reduced[i] ^= word & affected;
            panel->mix[i] ^= mix & affected;
        }
        pivot_of[column] = panel->count;
        reduced[panel->count] = word;
        panel->mix[panel->count] = mix;
        panel->column_of[panel->count++] = (uint8_t)column;
        panel->columns |= (Word)1 << column;
        swap_rows(system, row, system->rank++);
    }
    for (int i = 0; i < panel->count; i++)
        grid_row(&system->matrix, panel->first_row + i)[at] = reduced[i];
}

/* Tabulates the sums of one stripe of the pivot rows, as they were found. */
static void fill_tables(Tables *tables, const Word *first_row, size_t stride, size_t words,
                        int count)
{
    const Kernels *kernels = kernels_fastest();
    for (int table = 0; table < TABLE_COUNT; table++) {
        Word(*sums)[STRIPE_WORDS] = tables->sums[table];
        memset(sums[0], 0, sizeof sums[0]);
        for (int bit = 0; bit < 8 && 8 * table + bit < count; bit++) {
            Word row[STRIPE_WORDS] = {0};
            memcpy(row, first_row + (size_t)(8 * table + bit) * stride, words * sizeof(Word));
            kernels->extend_table(sums, (size_t)1 << bit, row);
        }
    }
}

/* For every row from the panel's first: the pivot rows, as found, that must be added to it. */
static void list_choices(const System *system, size_t at, Word *choices)
{
    const Panel *panel = &system->panels[at];
    Word mix_of[WORD_BITS] = {0};
    for (int i = 0; i < panel->count; i++) {
        mix_of[panel->column_of[i]] = panel->mix[i];
        *choices++ = panel->mix[i] ^ (Word)1 << i;
    }
    Word by_byte[TABLE_COUNT][TABLE_SIZE];
    for (int table = 0; table < TABLE_COUNT; table++) {
        by_byte[table][0] = 0;
        for (Word byte = 1; byte < TABLE_SIZE; byte++)
            by_byte[table][byte] =
                by_byte[table][byte & (byte - 1)] ^ mix_of[8 * table + word_lowest(byte)];
    }
    for (int row = system->rank; row < system->matrix.height; row++) {
        const Word word = grid_row(&system->matrix, row)[at];
        Word choice = 0;
        for (int table = 0; table < TABLE_COUNT; table++)
            choice ^= by_byte[table][word >> 8 * table & 0xFF];
        *choices++ = choice;
    }
}

static void eliminate(System *system)
{
    const Grid *matrix = &system->matrix;
    Word *choices = allocate((size_t)matrix->height, sizeof *choices);
    Tables *tables = allocate_aligned(sizeof *tables);

    for (size_t at = 0; at < matrix->stride; at++) {
        const Panel *panel = &system->panels[at];
        find_pivots(system, at);
        if (panel->count == 0 || at + 1 == matrix->stride)
            continue;
        list_choices(system, at, choices);
        for (size_t stripe = at + 1; stripe < matrix->stride; stripe += STRIPE_WORDS) {
            const size_t words = MIN(STRIPE_WORDS, matrix->stride - stripe);
            Word *rows = grid_row(matrix, panel->first_row) + stripe;
            fill_tables(tables, rows, matrix->stride, words, panel->count);
            kernels_fastest()->add_choices(rows, matrix->stride, words, choices,
                                           (size_t)(matrix->height - panel->first_row), tables);
        }
    }
    free(tables);
    free(choices);
}

System system_new(Grid matrix)
{
    System system = {
        .matrix = matrix,
        .panels = allocate(matrix.stride, sizeof(Panel)),
        .origin = allocate((size_t)matrix.height, sizeof(int)),
        .scratch = allocate(matrix.stride, sizeof(Word)),
    };
    for (int row = 0; row < matrix.height; row++)
        system.origin[row] = row;
    eliminate(&system);
    return system;
}

void system_free(System *system)
{
    grid_free(&system->matrix);
    free(system->panels);
    free(system->origin);
    free(system->scratch);
}

/* Given the free unknowns in `solution` and the reduced right-hand side in `scratch`. */
static void substitute_back(const System *system, Word *solution)
{
    const size_t stride = system->matrix.stride;
    for (size_t at = stride; at-- > 0;) {
        const Panel *panel = &system->panels[at];
        Word values = system->scratch[at];
        for (int i = 0; i < panel->count; i++) {
            const Word *row = grid_row(&system->matrix, panel->first_row + i);
            values ^= (Word)bits_dot(row + at, solution + at, stride - at) << panel->column_of[i];
        }
        solution[at] |= values;
    }
}

/* A row's right-hand side after the row operations of the first `panels` panels. */
static bool reduced_side(const System *system, const Word *right_side, int row, size_t panels)
{
    return bit_get(right_side, (size_t)system->origin[row]) !=
           bits_dot(grid_row(&system->matrix, row), system->scratch, panels);
}

bool system_solve(System *system, const Word *right_side, Word *solution)
{
    const size_t stride = system->matrix.stride;
    for (size_t at = 0; at < stride; at++) {
        const Panel *panel = &system->panels[at];
        Word found = 0, mixed = 0;
        for (int i = 0; i < panel->count; i++)
            found |= (Word)reduced_side(system, right_side, panel->first_row + i, at) << i;
        for (int i = 0; i < panel->count; i++)
            mixed |= (Word)word_parity(found & panel->mix[i]) << panel->column_of[i];
        system->scratch[at] = mixed;
        solution[at] = 0;
    }
    for (int row = system->rank; row < system->matrix.height; row++)
        if (reduced_side(system, right_side, row, stride))
            return false; /* the row says 0 = 1 */
    substitute_back(system, solution);
    return true;
}

void system_null_vector(System *system, const Word *choice, Word *solution)
{
    size_t taken = 0;
    for (size_t at = 0; at < system->matrix.stride; at++) {
        const Word columns = low_bits(system->matrix.width - (int)at * WORD_BITS);
        system->scratch[at] = solution[at] = 0;
        for (Word free = columns & ~system->panels[at].columns; free; free &= free - 1)
            solution[at] |= (Word)bit_get(choice, taken++) << word_lowest(free);
    }
    substitute_back(system, solution);
}
