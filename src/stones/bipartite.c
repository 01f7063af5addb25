/* Lines are put in an order that depends only on how they lie in the graph: each gets a colour
 * from the colours of the lines that it crosses, a few times over. Lines that stay alike are
 * nearly always interchangeable; when not, one game gets two keys and is merely searched twice.
 *
 * There is no branch on the stones, so a whole batch of graphs goes through side by side. */
#include "stones/bipartite.h"

#include "base/cpu.h"

#include <string.h>

/* A number for each graph of a batch. Every 64-bit processor has instructions for these. */
typedef uint16_t Each __attribute__((vector_size(BIPARTITE_BATCH * sizeof(uint16_t))));
typedef int16_t Signed __attribute__((vector_size(sizeof(Each))));

/* All ones where a row and a column meet in a stone. */
typedef Each Crossings[MAX_STONES_SIDE][MAX_STONES_SIDE];

// NOLINTNEXTLINE(bugprone-macro-parentheses): `line` is being declared
#define FOR_LINES(line, first) _Pragma("GCC unroll 8") for (int line = (first); line < size; line++)

Bipartite bipartite_of(Stones position)
{
    Bipartite graph = {.size = STANDARD_SIDE};
    while (position > full_triangle(graph.size))
        graph.size++;
    for (int row = 0; row < MAX_STONES_SIDE; row++)
        bipartite_take(&graph,
                       (Take){0, (uint8_t)row,
                              (uint16_t)(position >> stone_index(row, 0) & low_bits(row + 1))});
    return graph;
}

/* Keeps 0, the colour of an empty line, as 0. */
INLINED Each stir(Each colour)
{
    colour *= 0x9E3B;
    return (colour ^ colour >> 7) >> 1;
}

INLINED Each greater(Each a, Each b)
{
    return (Each)((Signed)a > (Signed)b);
}

INLINED void swap_where(Each mask, Each *a, Each *b)
{
    const Each difference = (*a ^ *b) & mask;
    *a ^= difference;
    *b ^= difference;
}

/* For each line of one side, the sum of the values of the lines that it crosses. */
INLINED void sum_crossed(int size, Crossings stones, int side, const Each *values, Each *sums)
{
    FOR_LINES(line, 0)
    {
        Each sum = {0};
        FOR_LINES(other, 0)
        sum += (side == 0 ? stones[line][other] : stones[other][line]) & values[other];
        sums[line] = sum;
    }
}

/* Replaces each line's colour by 2 to the power of its place, highest colour first. */
INLINED void to_place_bits(int size, Each *colours)
{
    Each bits[MAX_STONES_SIDE];
    FOR_LINES(line, 0) bits[line] = (Each){0} + 1;
    FOR_LINES(line, 0) FOR_LINES(later, line + 1)
    {
        const Each overtaken = greater(colours[later], colours[line]);
        bits[line] += bits[line] & overtaken;
        bits[later] += bits[later] & ~overtaken;
    }
    FOR_LINES(line, 0) colours[line] = bits[line];
}

/* Colours both sides, and transposes where that puts the side with the higher colours first. */
INLINED void colour_columns(int size, Crossings stones, Each *colours)
{
    Each counts[2][MAX_STONES_SIDE] = {{{0}}}, sums[2][MAX_STONES_SIDE], totals[2] = {{0}};
    FOR_LINES(row, 0) FOR_LINES(column, 0)
    {
        counts[0][row] -= stones[row][column];
        counts[1][column] -= stones[row][column];
    }
    FOR_LINES(line, 0)
    {
        counts[0][line] = stir(counts[0][line]);
        counts[1][line] = stir(counts[1][line]);
    }
    sum_crossed(size, stones, 0, counts[1], sums[0]);
    sum_crossed(size, stones, 1, counts[0], sums[1]);
    FOR_LINES(line, 0)
    {
        totals[0] += sums[0][line] = stir(sums[0][line]);
        totals[1] += colours[line] = stir(sums[1][line]);
    }

    const Each turned = greater(totals[1], totals[0]);
    FOR_LINES(line, 0)
    {
        swap_where(turned, &sums[0][line], &colours[line]);
        FOR_LINES(later, line + 1) swap_where(turned, &stones[line][later], &stones[later][line]);
    }
}

/* Orders the rows by colour, the columns by their stones, and the rows again by theirs. */
INLINED void put_in_order(int size, Each *restrict rows)
{
    Crossings stones;
    Each columns[MAX_STONES_SIDE];
    FOR_LINES(row, 0)
    FOR_LINES(column, 0) stones[row][column] = (Each)((Signed)(rows[row] << (15 - column)) >> 15);
    colour_columns(size, stones, columns);
    sum_crossed(size, stones, 0, columns, rows);
    FOR_LINES(row, 0) rows[row] &= 0x7FFF;
    to_place_bits(size, rows);
    sum_crossed(size, stones, 1, rows, columns);
    to_place_bits(size, columns);
    sum_crossed(size, stones, 0, columns, rows);
    FOR_LINES(row, 0)
    FOR_LINES(later, row + 1) swap_where(greater(rows[later], rows[row]), &rows[row], &rows[later]);
}

/* With the size a constant, every loop unrolls. Extra empty lines do not change a key. */
INLINED void put_any_in_order(int size, Each *rows)
{
    if (size == STANDARD_SIDE)
        put_in_order(STANDARD_SIDE, rows);
    else
        put_in_order(MAX_STONES_SIDE, rows);
}

/* The same code, in a third fewer instructions. */
WITH_AVX2 static void put_in_order_faster(int size, Each *rows)
{
    put_any_in_order(size, rows);
}

void bipartite_keys_after(const Bipartite *graph, const Take *takes, size_t count, GraphKey *keys)
{
    uint16_t taken[2][BIPARTITE_BATCH] = {{0}}; /* the rows and the columns whose crossings go */
    for (size_t i = 0; i < count; i++) {
        taken[takes[i].side][i] = (uint16_t)(1 << takes[i].line);
        taken[!takes[i].side][i] = takes[i].crossing;
    }
    Each where[2], rows[MAX_STONES_SIDE];
    memcpy(where, taken, sizeof where);
    for (int row = 0; row < MAX_STONES_SIDE; row++)
        rows[row] = graph->lines[0][row] ^ (where[1] & -(where[0] >> row & 1));

    if (cpu_has_avx2())
        put_in_order_faster(graph->size, rows);
    else
        put_any_in_order(graph->size, rows);

    const Each pairs[] = {rows[0] | rows[1] << 8, rows[2] | rows[3] << 8, rows[4] | rows[5] << 8,
                          rows[6] | rows[7] << 8};
    for (size_t i = 0; i < count; i++)
        keys[i] = pairs[0][i] | (GraphKey)pairs[1][i] << 16 | (GraphKey)pairs[2][i] << 32 |
                  (GraphKey)pairs[3][i] << 48;
}

GraphKey bipartite_key(const Bipartite *graph)
{
    GraphKey keys[BIPARTITE_BATCH];
    bipartite_keys_after(graph, &TAKE_NOTHING, 1, keys);
    return keys[0];
}
