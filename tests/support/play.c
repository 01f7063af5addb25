#include "support/play.h"

#include "base/string.h"
#include "play/transfer.h"

#include <stdlib.h>
#include <string.h>

int play_set_up(void **state UNUSED)
{
    char folder[] = "/tmp/xlightoff-XXXXXX";
    assert_non_null(mkdtemp(folder));
    setenv("XDG_STATE_HOME", folder, 1);
    setenv("XDG_DATA_HOME", folder, 1);
    setenv("XDG_CACHE_HOME", folder, 1);
    return 0;
}

int play_tear_down(void **state UNUSED)
{
    return process_run("rm -rf \"$XDG_STATE_HOME\"");
}

Session *play_open(void)
{
    Session *session = session_open(&(SessionOptions){.timeout = PATIENCE, .seed = 1});
    session_resume(session);
    return session;
}

void play_begin(Session *session, const char *text)
{
    assert_true(transfer_paste(session, text, strlen(text)));
}

void play_moves(Session *session, const char *moves)
{
    char copy[256], *rest = copy;
    put_text(copy, sizeof copy, "%s", moves);
    while (*rest) {
        const Position *position = session_view(session)->position;
        const int before = position->moves;
        Move move = 0;
        assert_true(position->game->parse_move(position, cut_word(&rest), &move));
        session_move(session, move);
        assert_int_equal(session_view(session)->position->moves, before + 1);
    }
}

static bool is_at_rest(Session *session)
{
    const SessionView *view = session_view(session);
    session_step(session);
    return view->par.state != ANALYSIS_RUNNING && view->current.state != ANALYSIS_RUNNING &&
           session_wake_time(session) > clock_now();
}

void play_wait(Session *session)
{
    AWAIT(is_at_rest(session));
}

size_t play_solution(Session *session)
{
    const SessionView *view = session_view(session);
    size_t count = 0;
    session_set_advice(session, ADVICE_SOLVE);
    for (Move move = 0; play_wait(session), !view->won; count++) {
        assert_true(analysis_moves(&view->current, &move) > 0);
        session_move(session, move);
    }
    return count;
}

void play_lesson_press(Session *session)
{
    const CellSet next = session_view(session)->tutor.next;
    const int cell = next ? word_lowest(next) : 0;
    session_move(session, cell_move((Cell){cell % CLASSIC_SIDE, cell / CLASSIC_SIDE}));
}

void expect_title(const Position *position, const char *expected)
{
    char title[128];
    position->game->title(position, title, sizeof title);
    assert_string_equal(title, expected);
}
