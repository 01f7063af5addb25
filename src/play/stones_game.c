/* Solomon's Stones as a Game. Its steps read
 *     stones SIDE OPPONENT TURN TURN STONES    take STONES
 * where the turns, first or second, are the player's in a new game and in this one. */
#include "play/game.h"

#include "base/string.h"
#include "formats/read_stones.h"

#include <string.h>

static const char *const opponents[OPPONENT_COUNT] = {"easy", "medium", "perfect", "person"};
static const char *const turns[] = {"first", "second"};

Position stones_position(const StonesSetup *setup, Stones stones, bool opponent_begins)
{
    return (Position){&stones_game, .stones = {*setup, opponent_begins, stones}};
}

const StonesSetup *stones_setup_of(const Position *position)
{
    return position->game == &stones_game ? &position->stones.setup : NULL;
}

Stones stones_taken_by(const StonesState *state, int move)
{
    Stones taken = 0;
    for (size_t i = 0; i < COUNT_OF(state->taken_by) && move > 0; i++)
        if (state->taken_by[i] == move)
            taken |= (Stones)1 << i;
    return taken;
}

static bool parse(char *text, Position *position)
{
    uint64_t side = 0;
    const bool has_side = parse_number(cut_word(&text), STANDARD_SIDE, &side) && side > 0;
    const int opponent = find_word(cut_word(&text), opponents, COUNT_OF(opponents));
    const int usual_turn = find_word(cut_word(&text), turns, COUNT_OF(turns));
    const int turn = find_word(cut_word(&text), turns, COUNT_OF(turns));
    const Stones stones = stones_parse(text, (int)side);
    const bool has_players = opponent >= 0 && usual_turn >= 0 && turn >= 0;
    const bool has_stones = stones || strcmp(text, "none") == 0;
    if (!has_side || !has_players || !has_stones)
        return false;
    *position = stones_position(&(StonesSetup){(int)side, (Opponent)opponent, usual_turn == 1},
                                stones, turn == 1);
    return true;
}

static void write_start(const Position *position, FILE *out)
{
    const StonesState *state = &position->stones;
    char names[STONES_TEXT_SIZE];
    stones_name(state->now, names);
    fprintf(out, "%d %s %s %s %s", state->setup.side, opponents[state->setup.opponent],
            turns[state->setup.opponent_starts], turns[state->opponent_began],
            state->now ? names : "none");
}

static bool parse_move(const Position *position, const char *text, Move *move)
{
    *move = stones_parse(text, position->stones.setup.side);
    return *move != 0;
}

static void name_move(const Position *position UNUSED, Move move, char text[MOVE_TEXT_SIZE])
{
    stones_name(move, text);
}

static bool equal(const Position *a, const Position *b)
{
    return a->stones.now == b->stones.now && a->stones.setup.opponent == b->stones.setup.opponent;
}

static bool is_legal(const Position *position, Move move)
{
    return is_legal_move(position->stones.now, move);
}

static void play(Position *position, Move move)
{
    position->stones.now ^= move;
    position->moves++;
    for (Stones rest = move; rest; rest &= rest - 1)
        position->stones.taken_by[word_lowest(rest)] = (uint8_t)position->moves;
}

static bool is_over(const Position *position)
{
    return position->moves > 0 && !position->stones.now;
}

/* Even after the last stone has gone. */
static bool is_computers_turn(const Position *position)
{
    const StonesState *state = &position->stones;
    const bool is_beginners_turn = position->moves % 2 == 0;
    return state->setup.opponent != OPPONENT_PERSON && is_beginners_turn == state->opponent_began;
}

/* Whoever would be next to move has won. */
bool stones_player_lost(const Position *position)
{
    return is_over(position) && is_computers_turn(position);
}

static bool computer_to_move(const Position *position)
{
    return position->stones.now && is_computers_turn(position);
}

static Position deal(const Position *like, Difficulty difficulty UNUSED, Random *random UNUSED)
{
    const StonesSetup *setup = &like->stones.setup;
    return stones_position(setup, full_triangle(setup->side), setup->opponent_starts);
}

static void title(const Position *position, char *text, size_t size)
{
    put_text(text, size, "Solomon's Stones, %d left", word_count(position->stones.now));
}

static void export(const Position *position, FILE *out)
{
    write_position(out, position->stones.setup.side, position->stones.now);
}

const Game stones_game = {
    .kind = GAME_STONES,
    .name = "stones",
    .verb = "take",
    .parse = parse,
    .write = write_start,
    .parse_move = parse_move,
    .name_move = name_move,
    .equal = equal,
    .is_legal = is_legal,
    .play = play,
    .is_over = is_over,
    .computer_to_move = computer_to_move,
    .deal = deal,
    .title = title,
    .export = export,
};
