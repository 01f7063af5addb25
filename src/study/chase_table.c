#include "study/chase_table.h"

/* The bottom row that is left of a dark board, after pressing `top` and then under each light. */
static Word chase(int width, int height, Word top)
{
    Word above = 0, presses = top;
    for (int y = 0; y < height; y++) {
        const Word lit = (above ^ presses ^ presses << 1 ^ presses >> 1) & low_bits(width);
        above = presses;
        presses = lit;
    }
    return presses;
}

static bool share_a_cell(ChaseRow a, ChaseRow b)
{
    return (a.bottom & b.bottom) || (a.top & b.top);
}

/* If a row from `at` on has the pivot's cell, moves it there and clears that cell in all others. */
static bool eliminate(ChaseTable *table, int at, ChaseRow pivot)
{
    ChaseRow *rows = table->rows;
    int found = at;
    while (found < table->width && !share_a_cell(rows[found], pivot))
        found++;
    if (found == table->width)
        return false;

    const ChaseRow chosen = rows[found];
    rows[found] = rows[at];
    for (int i = 0; i < table->width; i++)
        if (share_a_cell(rows[i], pivot))
            rows[i] = (ChaseRow){rows[i].bottom ^ chosen.bottom, rows[i].top ^ chosen.top};
    rows[at] = chosen;
    return true;
}

ChaseTable chase_table(int width, int height)
{
    ChaseTable table = {.width = width};
    for (int x = 0; x < width; x++)
        table.rows[x] = (ChaseRow){chase(width, height, (Word)1 << x), (Word)1 << x};
    for (int x = 0; x < width; x++)
        if (eliminate(&table, table.rank, (ChaseRow){.bottom = (Word)1 << x}))
            table.rank++;

    /* Where there are many quiet rows, about half can keep to the odd columns. With those last,
     * the even columns settle early in the search for the fewest presses. */
    for (int parity = 0, at = table.rank; parity < 2; parity++)
        for (int x = parity; x < width; x += 2)
            if (eliminate(&table, at, (ChaseRow){.top = (Word)1 << x}))
                at++;
    Word open = 0;
    for (int i = width - 1; i >= table.rank; i--) {
        open |= table.rows[i].top;
        table.settled[i] = ~open;
    }
    return table;
}

/* Tries the quiet rows from `first` on. Each adds at least its own pivot to the settled presses. */
static void lighten(const ChaseTable *table, int first, Word top, Word *best)
{
    if (word_count(top) < word_count(*best))
        *best = top;
    for (int i = first; i < table->width; i++) {
        const int at_least = word_count(top & table->settled[i]) + 1;
        if (at_least >= word_count(*best))
            return;
        lighten(table, i + 1, top ^ table->rows[i].top, best);
    }
}

bool chase_look_up(const ChaseTable *table, Word bottom, Word *top)
{
    *top = 0;
    for (int i = 0; i < table->rank; i++) {
        const ChaseRow *row = &table->rows[i];
        if (bottom >> word_lowest(row->bottom) & 1) {
            bottom ^= row->bottom;
            *top ^= row->top;
        }
    }
    if (bottom)
        return false;
    lighten(table, table->rank, *top, top);
    return true;
}

ChaseRow chase_entry(const ChaseTable *table, Word choice)
{
    ChaseRow entry = {0};
    for (; choice; choice &= choice - 1)
        entry.bottom ^= table->rows[word_lowest(choice)].bottom;
    chase_look_up(table, entry.bottom, &entry.top);
    return entry;
}

const char *chase_spell(const ChaseTable *table, Word row, char text[CHASE_TEXT_SIZE])
{
    for (int x = 0; x < table->width; x++)
        text[x] = row >> x & 1 ? 'x' : '.';
    text[table->width] = '\0';
    return text;
}
