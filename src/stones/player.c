#include "stones/player.h"

static void shuffle(Stones *moves, size_t count, Random *random)
{
    for (size_t i = count; i > 1; i--) {
        const size_t other = random_below(random, i);
        const Stones move = moves[other];
        moves[other] = moves[i - 1];
        moves[i - 1] = move;
    }
}

/* In a lost position, the move that leaves the fewest winning replies; of those, a small one, so
 * that the game stays long and offers more chances to slip. */
static Stones most_stubborn(Search *search, Stones position, const Stones *moves, size_t count)
{
    Stones replies[MAX_MOVES], best = moves[0];
    size_t fewest = MAX_MOVES;
    for (int size = 1; size <= MAX_STONES_SIDE; size++) {
        for (size_t i = 0; i < count && fewest > 1; i++) {
            if (word_count(moves[i]) != size)
                continue;
            const size_t found = search_winning_moves(search, position ^ moves[i], replies, fewest);
            if (found < fewest && moves[i] != position) {
                fewest = found;
                best = moves[i];
            }
        }
    }
    return best;
}

Stones player_move(Search *search, Stones position, Strength strength, Random *random)
{
    /* The weaker players see to the end only once this few stones are left. */
    static const int lookahead[] = {
        [STRENGTH_EASY] = 3, [STRENGTH_MEDIUM] = 10, [STRENGTH_PERFECT] = WORD_BITS};
    Stones moves[MAX_MOVES], winning = 0;
    const size_t count = list_moves(position, moves);
    shuffle(moves, count, random);

    if (word_count(position) > lookahead[strength])
        return moves[0] != position ? moves[0] : moves[1];
    if (search_winning_moves(search, position, &winning, 1) == 1)
        return winning;
    return most_stubborn(search, position, moves, count);
}
