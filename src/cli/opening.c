#include "cli/opening.h"

#include "cli/deal.h"
#include "cli/input.h"
#include "play/transfer.h"

static ExitStatus find_stones(const Options *options, Input *input, Opening *opening)
{
    Error error;
    opening->side = options->side;
    if (input && input_position(input, &opening->side, &opening->stones, NULL) != STATUS_DONE)
        return STATUS_BAD_INPUT;
    if (!opening->side)
        opening->side = STANDARD_SIDE;
    if (!input)
        opening->stones = full_triangle(opening->side);
    if (check_window_side(opening->side, &error))
        return STATUS_DONE;
    complain("%s", error.text);
    return STATUS_BAD_INPUT;
}

static ExitStatus find_board(const Options *options, Input *input, Opening *opening)
{
    Puzzle puzzle;
    opening->board = (WindowBoard){.rules = options_rules(options)};
    const bool dealt = option_given(options, OPTION_ALL_ON) || option_given(options, OPTION_PAR) ||
                       option_given(options, OPTION_SEED);
    if (!input && rules_are_quinto(&opening->board.rules) && !dealt)
        return STATUS_DONE;

    const ExitStatus status =
        input ? input_puzzle(options, input, &puzzle) : deal_puzzle(options, &puzzle);
    if (status != STATUS_DONE)
        return status;
    opening->board = board_from(&puzzle);
    puzzle_free(&puzzle);
    return STATUS_DONE;
}

ExitStatus opening_find(const Options *options, Opening *opening)
{
    static const Option of_a_board[] = {OPTION_SIZE,   OPTION_PIECE, OPTION_TORUS, OPTION_ALL_ON,
                                        OPTION_QUINTO, OPTION_PAR,   OPTION_SEED};
    const bool has_file = options->operand_count > 0;
    *opening = (Opening){options, has_file ? OPEN_BOARD : OPEN_SAVED};
    for (size_t i = 0; i < COUNT_OF(of_a_board); i++)
        if (option_given(options, of_a_board[i]))
            opening->kind = OPEN_BOARD;
    if (option_given(options, OPTION_STONES) || option_given(options, OPTION_SIDE))
        opening->kind = OPEN_STONES;
    if (opening->kind == OPEN_SAVED)
        return STATUS_DONE;

    Input input;
    if (has_file && !input_open(options, &input))
        return STATUS_BAD_INPUT;
    const ExitStatus status = (opening->kind == OPEN_STONES ? find_stones : find_board)(
        options, has_file ? &input : NULL, opening);
    if (has_file)
        input_close(&input);
    return status;
}

void opening_begin(const Opening *opening, Session *session)
{
    const Options *options = opening->options;
    session_open(session, options_timeout(options, USUAL_TIMEOUT),
                 option_given(options, OPTION_SEED) ? options->seed : random_seed());
    if (option_given(options, OPTION_SOLVER))
        session->solver = options->solver;

    StonesSetup setup = USUAL_STONES;
    setup.side = opening->side;
    if (opening->kind == OPEN_STONES)
        session_begin_stones(session, &setup, opening->stones);
    else if (opening->kind == OPEN_BOARD)
        session_begin_lights(session, &opening->board);
    else if (session->history.count == 0)
        session_begin_random(session, &CLASSIC_RULES);
    else
        session_set_advice(session, ADVICE_NONE); /* starts the work that the position calls for */
}
