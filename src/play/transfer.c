#include "play/transfer.h"

#include "base/text_buffer.h"
#include "formats/read_puzzle.h"
#include "formats/read_stones.h"
#include "play/daily.h"

bool transfer_shares_result(const SessionView *view)
{
    return view->position->origin.kind == ORIGIN_DAILY && view->won && !view->editing;
}

/* It names no light and no press. */
static void write_result(const SessionView *view, FILE *out)
{
    const int day = view->position->origin.number;
    char date[DATE_TEXT_SIZE];
    date_in_digits(day, date);
    fprintf(out, "XLightOff %s: %d moves, par %zu", date, view->position->moves, daily_par(day));
    if (view->played_out)
        fputs(", played out", out);
    else
        fputs(view->helped ? ", with help" : ", no help", out);
    if (!daily_is_in_time(day, time(NULL)) && !daily_was_won_in_time(view->profile, day))
        fputs(", played late", out);
}

char *transfer_copy(const Session *session)
{
    const SessionView *view = session_view(session);
    TextBuffer buffer;
    FILE *out = text_buffer_open(&buffer);
    if (transfer_shares_result(view))
        write_result(view, out);
    else
        view->position->game->export(view->position, out);
    return text_buffer_close(&buffer);
}

bool check_window_side(int side, Error *error)
{
    return side <= STANDARD_SIDE ||
           FAIL(error, "side %d is past the limit of %d in the window", side, STANDARD_SIDE);
}

/* Digits that make no sense by themselves are tried with the states of the board in play. */
static bool read_board(const void *bytes, size_t size, const Position *now, Position *position,
                       Assumptions *assumed, Error *error)
{
    const Puzzle *in_play = lights_puzzle_of(now);
    const int states = in_play ? rules_states(&in_play->rules) : 2;
    Expectation expected = NO_EXPECTATION;
    Puzzle puzzle;
    expected.for_window = expected.guess_lit = true;
    expected.guess_graph = states == 2; /* on the last try */
    bool is_read = read_puzzle_text(bytes, size, &expected, &puzzle, assumed, error);
    if (!is_read && states > 2) {
        Error unused; /* the first one is about the text as it stands */
        rules_set_states(&expected.rules, states);
        expected.states_given = expected.guess_graph = true;
        is_read = read_puzzle_text(bytes, size, &expected, &puzzle, assumed, &unused);
    }
    if (is_read)
        *position = lights_position(puzzle, NO_ORIGIN);
    return is_read;
}

/* The opponent stays the same, if there is one. */
static bool read_stones(const void *bytes, size_t size, const Position *now, Position *position,
                        Assumptions *assumed, Error *error)
{
    const StonesSetup *in_play = stones_setup_of(now);
    StonesSetup setup = in_play ? *in_play : USUAL_STONES;
    Stones stones = 0;
    setup.side = 0;
    if (!read_position_text(bytes, size, &setup.side, &stones, assumed, error) ||
        !check_window_side(setup.side, error))
        return false;
    *position = stones_position(&setup, stones, false);
    return true;
}

typedef bool Reader(const void *bytes, size_t size, const Position *now, Position *position,
                    Assumptions *assumed, Error *error);

static Reader *const readers[GAME_COUNT] = {
    [GAME_LIGHTS] = read_board, [GAME_STONES] = read_stones};

static GameKind game_of_text(const void *bytes, size_t size, const Position *now)
{
    return is_position_text(bytes, size, stones_setup_of(now) != NULL) ? GAME_STONES : GAME_LIGHTS;
}

bool transfer_take(Session *session, const void *bytes, size_t size, const char *done, Error *error)
{
    const Position *now = session_view(session)->position;
    Position position;
    Assumptions assumed;
    if (!readers[game_of_text(bytes, size, now)](bytes, size, now, &position, &assumed, error))
        return false;

    const bool edit = assumed.lit_guessed || session_view(session)->editing;
    if (edit)
        session_begin_drawing(session, position);
    else
        session_begin(session, position);
    char notice[TOLD_SIZE];
    assumptions_tell(&assumed, false, notice);
    if (*notice)
        session_notify(session, false, "%s: %s.%s", done, notice,
                       assumed.lit_guessed ? " If that is the wrong way round, press Invert." : "");
    else
        session_notify(session, false, "%s. Undo brings back the game before.", done);
    return true;
}

bool transfer_paste(Session *session, const void *bytes, size_t size)
{
    Error error;
    if (transfer_take(session, bytes, size, "Pasted", &error))
        return true;
    session_notify(session, true, "Nothing was pasted: %s.", error.text);
    return false;
}
