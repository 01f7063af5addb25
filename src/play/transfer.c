#include "play/transfer.h"

#include "base/memory.h"
#include "lights/read.h"
#include "stones/read.h"

char *transfer_copy(const Session *session)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        out_of_memory();
    session_position(session)->game->write(session_position(session), out);
    fclose(out);
    return text;
}

bool check_window_side(int side, Error *error)
{
    return side <= STANDARD_SIDE ||
           FAIL(error, "side %d is past the limit of %d in the window", side, STANDARD_SIDE);
}

static bool paste_board(Session *session, Source *source, Error *error)
{
    Expectation expected = NO_EXPECTATION;
    Puzzle puzzle;
    expected.for_window = true;
    if (!read_puzzle(source, &expected, &puzzle, NULL, error))
        return false;
    const WindowBoard board = board_from(&puzzle);
    puzzle_free(&puzzle);
    session_begin_lights(session, &board);
    return true;
}

static bool paste_stones(Session *session, Source *source, Error *error)
{
    const Position *position = session_position(session);
    StonesSetup setup = position->game == &stones_game ? position->stones.setup : USUAL_STONES;
    Stones stones = 0;
    setup.side = 0;
    setup.opponent_starts = false;
    if (!read_position(source, &setup.side, &stones, NULL, NULL, error) ||
        !check_window_side(setup.side, error))
        return false;
    session_begin_stones(session, &setup, stones);
    return true;
}

bool transfer_paste(Session *session, const void *bytes, size_t size)
{
    Error error;
    Source source = source_from_memory(bytes, size);
    const bool stones =
        is_position_text(bytes, size, session_position(session)->game == &stones_game);
    const bool pasted = (stones ? paste_stones : paste_board)(session, &source, &error);
    if (pasted)
        session_notify(session, false, "Pasted. Undo brings back the game before.");
    else
        session_notify(session, true, "Nothing was pasted: %s.", error.text);
    return pasted;
}
