/* A breadth-first search from the solved board, with a bit for each board. Each quiet pattern has a
 * free cell, which no other has. Exactly one solution of a board presses no free cell, and its bits
 * are the board's number. A press then XORs that number with a constant: the high bits of the
 * constant move whole words of a set of boards, and the low six move bits within a word. */
#include "study/census.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t place_of[MAX_COUNTED_RANK]; /* in a grid, of the cell that each bit stands for */
    int rank;
    Word *presses; /* the number of the board that each press makes */
    size_t press_count;
} Numbering;

/* A cell that no other quiet pattern has. */
static size_t free_cell(const Grid *quiet, int pattern)
{
    for (size_t at = 0;; at++) {
        Word own = grid_row(quiet, pattern)[at];
        for (int other = 0; other < quiet->height; other++)
            if (other != pattern)
                own &= ~grid_row(quiet, other)[at];
        if (own)
            return at * WORD_BITS + (size_t)word_lowest(own);
    }
}

static Numbering number_boards(const Rules *rules, const Grid *quiet, Grid *scratch)
{
    grid_clear(scratch);
    grid_invert(scratch);
    rules_keep_buttons(rules, &(Board){*scratch, 2});
    Numbering numbering = {.presses = allocate(grid_count(scratch), sizeof(Word))};
    for (int i = 0; i < quiet->height; i++)
        bit_add(scratch->words, free_cell(quiet, i), true);

    numbering.rank = (int)grid_count(scratch);
    for (int bit = 0; bit < numbering.rank; bit++) {
        numbering.place_of[bit] = bits_select(scratch->words, (size_t)bit);
        numbering.presses[numbering.press_count++] = (Word)1 << bit;
    }
    /* Pressing a free cell does the same as pressing the rest of its quiet pattern. */
    for (int i = 0; i < quiet->height; i++) {
        Word board = 0;
        for (int bit = 0; bit < numbering.rank; bit++)
            if (bit_get(grid_row(quiet, i), numbering.place_of[bit]))
                board |= (Word)1 << bit;
        numbering.presses[numbering.press_count++] = board;
    }
    return numbering;
}

/* Moves bit i of the word to place i ^ by. */
static Word shuffle(Word word, Word by)
{
    static const Word lower[] = {0x5555555555555555U, 0x3333333333333333U, 0x0F0F0F0F0F0F0F0FU,
                                 0x00FF00FF00FF00FFU, 0x0000FFFF0000FFFFU, 0x00000000FFFFFFFFU};
    for (; by; by &= by - 1) {
        const int level = word_lowest(by);
        word = (word & lower[level]) << (1 << level) | (word >> (1 << level) & lower[level]);
    }
    return word;
}

/* Sets `next` to the boards one press from `layer`. Returns false if time runs out. */
static bool spread(const Numbering *numbering, const Word *layer, Word *next, size_t words,
                   double deadline)
{
    enum { WORDS_PER_CLOCK_CHECK = 1 << 14 };
    memset(next, 0, words * sizeof *next);
    for (size_t at = 0; at < words; at++) {
        if (at % WORDS_PER_CLOCK_CHECK == 0 && clock_now() >= deadline)
            return false;
        const Word boards = layer[at];
        for (size_t i = 0; boards && i < numbering->press_count; i++) {
            const Word press = numbering->presses[i];
            next[at ^ (press / WORD_BITS)] |= shuffle(boards, press % WORD_BITS);
        }
    }
    return true;
}

/* Keeps the boards that are not yet `seen`, marks them so, and counts them. */
static uint64_t keep_unseen(Word *boards, Word *seen, size_t words)
{
    uint64_t count = 0;
    for (size_t at = 0; at < words; at++) {
        boards[at] &= ~seen[at];
        seen[at] |= boards[at];
        count += (uint64_t)word_count(boards[at]);
    }
    return count;
}

Distribution census_count(Engine *engine, const Rules *rules, int par, Random *random,
                          double deadline, Grid *presses)
{
    const Numbering numbering = number_boards(rules, engine_quiet_patterns(engine), presses);
    const size_t words = words_for((size_t)1 << numbering.rank);
    Word *sets = allocate(3 * words, sizeof(Word));
    Word *seen = sets, *layer = sets + words, *next = sets + 2 * words;
    Distribution distribution = {.boards = {1}};

    seen[0] = layer[0] = 1;
    while (distribution.hardest < par) {
        distribution.out_of_time = !spread(&numbering, layer, next, words, deadline);
        const uint64_t count = distribution.out_of_time ? 0 : keep_unseen(next, seen, words);
        if (count == 0)
            break;
        distribution.boards[++distribution.hardest] = count;
        Word *const spare = layer;
        layer = next;
        next = spare;
    }

    const size_t board =
        bits_select(layer, random_below(random, (size_t)distribution.boards[distribution.hardest]));
    grid_clear(presses);
    for (int bit = 0; bit < numbering.rank; bit++)
        bit_add(presses->words, numbering.place_of[bit], board >> bit & 1);
    free(sets);
    free(numbering.presses);
    return distribution;
}
