/* Lights Out as linear algebra.
 *
 * Order does not matter and a second press undoes the first, so a solution is one bit for each
 * cell: pressed or not. A light ends up dark when the presses that reach it add up, modulo 2, to
 * its state now. That is one equation for each light and one unknown for each cell:
 *
 *     A x = b   over GF(2), where adding is exclusive or.
 *
 * 1. Write the equations down.
 * 2. Eliminate, until each unknown is either the pivot of one equation or free.
 * 3. With every free cell unpressed, read off a solution.
 * 4. With one free cell pressed and a dark board, read off a quiet pattern: presses that change
 *    nothing. Every solution is the first one plus some of these, so try all their sums.
 *
 * If an equation is left that says 0 = 1, there is no solution. The same steps then find the proof,
 * with lights and presses exchanged.
 *
 * Nothing here depends on what a press reaches, so holes and wires come free. */
#include <xlightoff.h>

#include <stdint.h>

enum { MAX_CELLS = 128 * 128 }; /* the matrix has the square of this in bits */

/* Bits are packed 64 to a word, so that one ^ adds 64 terms. */
typedef uint64_t Word;

typedef struct {
    xlo_job *job;
    bool transposed; /* an equation for each press, and an unknown for each light */
    int cells;
    int words;        /* in a vector: a bit for each cell, and then one for the right-hand side */
    Word **equations; /* the first `rank` have a pivot */
    int *pivots;      /* the cell that each of those determines */
    int rank;
    int *free_cells;
    int nullity;
    bool *unpacked;
} System;

static bool get(const Word *vector, int bit)
{
    return vector[bit / 64] >> bit % 64 & 1;
}

static void set(Word *vector, int bit)
{
    vector[bit / 64] |= (Word)1 << bit % 64;
}

static void add(const System *system, Word *sum, const Word *vector)
{
    for (int i = 0; i < system->words; i++)
        sum[i] ^= vector[i];
}

static int count_ones(const System *system, const Word *vector)
{
    int count = 0;
    for (int i = 0; i < system->words; i++)
        count += __builtin_popcountll(vector[i]);
    return count;
}

static Word *new_vector(const System *system)
{
    return xlo_alloc(system->job, (size_t)system->words, sizeof(Word));
}

static const bool *unpack(const System *system, const Word *vector)
{
    for (int cell = 0; cell < system->cells; cell++)
        system->unpacked[cell] = get(vector, cell);
    return system->unpacked;
}

/* Step 1. A press appears in the equation of every light that it reaches. */
static System write_equations(xlo_job *job, bool transposed)
{
    const int cells = xlo_cell_count(job);
    int *reached = xlo_alloc(job, (size_t)cells, sizeof(int));
    const System system = {
        .job = job,
        .transposed = transposed,
        .cells = cells,
        .words = cells / 64 + 1,
        .equations = xlo_alloc(job, (size_t)cells, sizeof(Word *)),
        .pivots = xlo_alloc(job, (size_t)cells, sizeof(int)),
        .free_cells = xlo_alloc(job, (size_t)cells, sizeof(int)),
        .unpacked = xlo_alloc(job, (size_t)cells, sizeof(bool)),
    };
    for (int cell = 0; cell < cells; cell++) {
        system.equations[cell] = new_vector(&system);
        if (!transposed && xlo_is_lit(job, cell))
            set(system.equations[cell], cells);
    }
    for (int press = 0; press < cells; press++) {
        const int count = xlo_reach(job, press, reached);
        for (int i = 0; i < count; i++) {
            if (transposed)
                set(system.equations[press], reached[i]);
            else
                set(system.equations[reached[i]], press);
        }
    }
    return system;
}

/* Step 2, for one unknown. Find an unused equation that has it, and add that one to every other
 * that has it, where it cancels. If no unused equation has it, nothing constrains it: it is
 * free, unless it is no unknown at all, like the press of a hole. */
static void eliminate(System *system, int cell)
{
    Word **equations = system->equations;
    int found = system->rank;
    while (found < system->cells && !get(equations[found], cell))
        found++;
    if (found == system->cells) {
        if (system->transposed ? xlo_is_lamp(system->job, cell) : xlo_is_button(system->job, cell))
            system->free_cells[system->nullity++] = cell;
        return;
    }

    Word *pivot = equations[found];
    equations[found] = equations[system->rank];
    equations[system->rank] = pivot;
    system->pivots[system->rank++] = cell;
    for (int i = 0; i < system->cells; i++)
        if (equations[i] != pivot && get(equations[i], cell))
            add(system, equations[i], pivot);
}

/* Step 2 for them all. Returns false if time runs out. */
static bool eliminate_all(System *system)
{
    for (int cell = 0; cell < system->cells; cell++) {
        if (xlo_should_stop(system->job))
            return false;
        eliminate(system, cell);
    }
    return true;
}

/* An equation without a pivot has lost all its unknowns, so it says 0 = 0 or 0 = 1. */
static bool is_solvable(const System *system)
{
    for (int i = system->rank; i < system->cells; i++)
        if (get(system->equations[i], system->cells))
            return false;
    return true;
}

/* Steps 3 and 4. Each equation now reads "pivot = some free cells + right-hand side". With just
 * one of those columns switched on, the pivots to press are that column's ones. */
static Word *read_column(const System *system, int column)
{
    Word *presses = new_vector(system);
    for (int i = 0; i < system->rank; i++)
        if (get(system->equations[i], column))
            set(presses, system->pivots[i]);
    return presses;
}

static Word **find_quiet_patterns(const System *system)
{
    Word **quiet = xlo_alloc(system->job, (size_t)system->nullity, sizeof(Word *));
    for (int i = 0; i < system->nullity; i++) {
        quiet[i] = read_column(system, system->free_cells[i]);
        set(quiet[i], system->free_cells[i]);
    }
    return quiet;
}

/* A quiet pattern of the transposed system is a set of lights of which every press toggles an even
 * number. So if an odd number of them are lit, that stays odd for ever. Such a pattern exists
 * exactly when there is no solution. */
static void find_witness(xlo_job *job)
{
    System system = write_equations(job, true);
    if (!eliminate_all(&system))
        return;
    Word **patterns = find_quiet_patterns(&system);
    for (int i = 0; i < system.nullity; i++) {
        int lit = 0;
        for (int cell = 0; cell < system.cells; cell++)
            lit += get(patterns[i], cell) && xlo_is_lit(job, cell);
        if (lit % 2 == 1) {
            xlo_witness(job, unpack(&system, patterns[i]));
            return;
        }
    }
}

/* Visits all 2^nullity solutions in Gray-code order, where each is one pattern from the last. */
static xlo_result offer_lightest(const System *system, Word *presses, Word *const *quiet)
{
    const uint64_t last = system->nullity < 64 ? ((uint64_t)1 << system->nullity) - 1 : UINT64_MAX;
    int fewest = count_ones(system, presses);
    for (uint64_t step = 0; step < last; step++) {
        add(system, presses, quiet[__builtin_ctzll(step + 1)]);
        const int count = count_ones(system, presses);
        if (count < fewest) {
            fewest = count;
            xlo_offer(system->job, unpack(system, presses));
        }
        if (step % 4096 == 4095) {
            xlo_progress(system->job, (double)step / (double)last);
            if (xlo_should_stop(system->job))
                return XLO_SOLVED;
        }
    }
    return XLO_SHORTEST;
}

static xlo_result solve(xlo_job *job)
{
    if (xlo_cell_count(job) > MAX_CELLS)
        return XLO_DECLINED;

    System system = write_equations(job, false);
    if (!eliminate_all(&system))
        return XLO_GAVE_UP;
    if (!is_solvable(&system)) {
        find_witness(job);
        return XLO_NO_SOLUTION;
    }

    Word *presses = read_column(&system, system.cells);
    xlo_offer(job, unpack(&system, presses));
    if (!xlo_wants_shortest(job))
        return XLO_SOLVED;
    return offer_lightest(&system, presses, find_quiet_patterns(&system));
}

XLO_SOLVER(.solve = solve, .handles = XLO_HOLES | XLO_WIRES,
           .description = "Plain Gaussian elimination, then the lightest solution");
