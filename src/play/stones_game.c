/* The steps of Solomon's Stones:
 *     stones SIDE OPPONENT first|second STONES    take STONES    restart    edit STONE    clear
 * fill */
#include "play/game.h"

#include "base/string.h"
#include "stones/read.h"

#include <string.h>

static const char *const opponents[OPPONENT_COUNT] = {"easy", "medium", "perfect", "person"};
static const char *const turns[] = {"first", "second"};

void stones_first_step(const StonesSetup *setup, Stones stones, char step[STEP_SIZE])
{
    char names[STONES_TEXT_SIZE];
    stones_name(stones, names);
    put_text(step, STEP_SIZE, "%s %d %s %s %s", stones_game.name, setup->side,
             opponents[setup->opponent], turns[setup->opponent_starts], stones ? names : "none");
}

static bool begin(Position *position, char *arguments)
{
    uint64_t side = 0;
    const bool has_side = parse_number(cut_word(&arguments), STANDARD_SIDE, &side) && side > 0;
    const int opponent = find_word(cut_word(&arguments), opponents, COUNT_OF(opponents));
    const int turn = find_word(cut_word(&arguments), turns, COUNT_OF(turns));
    const Stones stones = stones_parse(arguments, (int)side);
    position->stones = (StonesState){
        {(int)side, (Opponent)MAX(opponent, 0), turn == 1}, stones, stones, 0, turn == 1};
    return has_side && opponent >= 0 && turn >= 0 && (stones || strcmp(arguments, "none") == 0);
}

static bool play(Position *position, const char *verb, const char *argument)
{
    StonesState *state = &position->stones;
    const Stones named = stones_parse(argument, state->setup.side);
    if (strcmp(verb, "take") == 0 && is_legal_move(state->now, named)) {
        state->now ^= named;
        state->last_move = named;
        position->moves++;
        return true;
    }

    if (strcmp(verb, "edit") == 0 && named)
        state->start = state->now ^ named;
    else if (strcmp(verb, "clear") == 0 && !*argument)
        state->start = 0;
    else if (strcmp(verb, "fill") == 0 && !*argument)
        state->start = full_triangle(state->setup.side);
    else if (strcmp(verb, "restart") != 0 || *argument)
        return false;
    state->now = state->start;
    state->last_move = 0;
    position->moves = 0;
    state->opponent_began &= strcmp(verb, "restart") == 0;
    return true;
}

static bool is_over(const Position *position)
{
    return position->moves > 0 && !position->stones.now;
}

static bool computer_to_move(const Position *position)
{
    const StonesState *state = &position->stones;
    return state->now && state->setup.opponent != OPPONENT_PERSON &&
           position->moves % 2 != state->opponent_began;
}

static void title(const Position *position, char *text, size_t size)
{
    put_text(text, size, "Solomon's Stones, %d left", word_count(position->stones.now));
}

static void write_triangle(const Position *position, FILE *out)
{
    write_position(out, position->stones.setup.side, position->stones.now);
}

const Game stones_game = {"stones", begin, play, is_over, computer_to_move, title, write_triangle};
