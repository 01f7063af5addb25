/* Plays in real sessions, with real files and solver processes, but without X. */
#ifndef TESTS_SUPPORT_PLAY_H
#define TESTS_SUPPORT_PLAY_H

#include "play/session.h"
#include "support/process.h"

/* A test gets an empty home, and STATE_FOLDER is where the game will save in it. */
#define PLAY_TEST(name) cmocka_unit_test_setup_teardown(name, play_set_up, play_tear_down)
#define STATE_FOLDER "\"$XDG_STATE_HOME\"/xlightoff"
int play_set_up(void **state);
int play_tear_down(void **state);

/* As a window does that is started without options. */
Session *play_open(void);

/* Begins a round from a text in the notation of the commands. */
void play_begin(Session *session, const char *text);

/* Moves by name, parted by spaces: "a1 c3", or "A1+B1". */
void play_moves(Session *session, const char *moves);

/* Until no work is under way, and no move is due. */
void play_wait(Session *session);

/* Makes the moves that Solve shows. Returns how many. */
size_t play_solution(Session *session);

/* The next that the lesson calls for. */
void play_lesson_press(Session *session);

void expect_title(const Position *position, const char *expected);

#endif
