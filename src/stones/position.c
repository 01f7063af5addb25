#include "stones/position.h"

#include "base/string.h"

#include <stdlib.h>
#include <string.h>

Stones line_stones(int line)
{
    if (line < MAX_STONES_SIDE)
        return full_triangle(line + 1) & ~full_triangle(line);
    Stones column = 0;
    for (int row = line - MAX_STONES_SIDE; row < MAX_STONES_SIDE; row++)
        column |= stone_at(row, line - MAX_STONES_SIDE);
    return column;
}

Stones stones_in_line_with(Stones position, Stones chosen)
{
    Stones open = 0;
    for (int line = 0; line < 2 * MAX_STONES_SIDE; line++)
        if ((chosen & ~line_stones(line)) == 0)
            open |= line_stones(line);
    return position & open;
}

bool is_legal_move(Stones position, Stones move)
{
    return move != 0 && (move & ~stones_in_line_with(position, move)) == 0;
}

/* As their names would sort. */
static int by_first_stones(const void *a, const void *b)
{
    const Stones first = *(const Stones *)a, second = *(const Stones *)b;
    if (first == second)
        return 0;
    const Stones difference = (Stones)1 << word_lowest(first ^ second);
    if (first & difference)
        return second < difference ? 1 : -1;
    return first < difference ? -1 : 1;
}

size_t list_moves(Stones position, Stones moves[MAX_MOVES])
{
    size_t count = 0;
    for (int line = 0; line < 2 * MAX_STONES_SIDE; line++) {
        const Stones stones = position & line_stones(line);
        for (Stones move = stones; move; move = (move - 1) & stones)
            if (line < MAX_STONES_SIDE || word_count(move) > 1)
                moves[count++] = move;
    }
    qsort(moves, count, sizeof *moves, by_first_stones);
    return count;
}

int arrangement_size(Stones position)
{
    for (int line = 0; line < 2 * MAX_STONES_SIDE; line++)
        if (word_count(position & line_stones(line)) > 1)
            return 0;
    return word_count(position);
}

Stones move_to_odd_arrangement(Stones position)
{
    Stones moves[MAX_MOVES];
    if (word_count(position) >= 2 * MAX_STONES_SIDE)
        return 0;
    const size_t count = list_moves(position, moves);
    for (size_t i = 0; i < count; i++)
        if (arrangement_size(position ^ moves[i]) % 2 == 1)
            return moves[i];
    return 0;
}

void stones_name(Stones stones, char text[STONES_TEXT_SIZE])
{
    text[0] = '\0';
    for (int row = 0; row < MAX_STONES_SIDE; row++)
        for (int column = 0; column <= row; column++)
            if (stones & stone_at(row, column))
                append_text(text, STONES_TEXT_SIZE, "%s%c%d", *text ? "+" : "", 'A' + row,
                            column + 1);
}

Stones stone_parse(const char *name, int side)
{
    uint64_t column = 0;
    const int row = to_lower(*name) - 'a';
    if (row < 0 || row >= side || !parse_number(name + 1, (uint64_t)row + 1, &column) ||
        column == 0)
        return 0;
    return stone_at(row, (int)column - 1);
}

Stones stones_parse(const char *names, int side)
{
    for (Stones stones = 0; strcspn(names, "+") == 2; names += 3) {
        const Stones stone = stone_parse((char[]){names[0], names[1], '\0'}, side);
        if (!stone || stones & stone)
            return 0;
        stones |= stone;
        if (!names[2])
            return stones;
    }
    return 0;
}
