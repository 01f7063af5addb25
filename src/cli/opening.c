#include "cli/opening.h"

#include "cli/described_board.h"
#include "cli/input.h"
#include "play/transfer.h"

static ExitStatus find_stones(const Options *options, Input *input, Position *position)
{
    StonesSetup setup = USUAL_STONES;
    Stones stones = 0;
    Error error;
    setup.side = options->side;
    if (input && input_position(input, &setup.side, &stones, NULL) != STATUS_DONE)
        return STATUS_BAD_INPUT;
    if (!setup.side)
        setup.side = STANDARD_SIDE;
    if (!check_window_side(setup.side, &error)) {
        complain("%s", error.text);
        return STATUS_BAD_INPUT;
    }
    *position = stones_position(&setup, input ? stones : full_triangle(setup.side), false);
    return STATUS_DONE;
}

static ExitStatus find_board(const Options *options, Input *input, Position *position)
{
    /* Quinto alone starts from a dark board. */
    const bool dealt = option_given(options, OPTION_ALL_ON) || option_given(options, OPTION_PAR) ||
                       option_given(options, OPTION_SEED) || options->rules.goal != GOAL_ON;
    Puzzle puzzle = {0};
    ExitStatus status = STATUS_DONE;
    if (input)
        status = input_puzzle(options, input, &puzzle);
    else if (dealt)
        status = deal_puzzle(options, &puzzle);
    else
        puzzle = puzzle_new(&options->rules);
    if (status == STATUS_DONE)
        *position = lights_position(puzzle, NO_ORIGIN);
    return status;
}

/* The input is NULL if there is no file. */
static ExitStatus find_position(const Options *options, Input *input, Position *position)
{
    if (option_given(options, OPTION_STONES) || option_given(options, OPTION_SIDE))
        return find_stones(options, input, position);
    if (input || option_given(options, OPTION_SEED) || options_describe_board(options))
        return find_board(options, input, position);
    return STATUS_DONE;
}

ExitStatus opening_find(const Options *options, Opening *opening)
{
    *opening = (Opening){options};
    if (!options_take_rules_from_input(options))
        return find_position(options, NULL, &opening->position);

    Input input;
    if (!input_open(options, &input))
        return STATUS_BAD_INPUT;
    const ExitStatus status = find_position(options, &input, &opening->position);
    input_close(&input);
    return status;
}

Session *opening_begin(const Opening *opening)
{
    const Options *options = opening->options;
    Session *session = session_open(
        &(SessionOptions){options_timeout(options, USUAL_TIMEOUT),
                          option_given(options, OPTION_SEED) ? options->seed : random_seed(),
                          option_given(options, OPTION_SOLVER) ? &options->solver : NULL});
    if (opening->position.game)
        session_begin(session, position_clone(&opening->position));
    else
        session_resume(session);
    return session;
}
