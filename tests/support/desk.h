/* A private X server, the real program on it, and a hand on its mouse and keyboard. */
#ifndef TESTS_SUPPORT_DESK_H
#define TESTS_SUPPORT_DESK_H

#include "support/process.h"

#include <X11/Xlib.h>
#include <X11/keysym.h>

typedef struct {
    pid_t server, manager, game, helper;
    int number; /* of the display */
    Display *display;
    Window window;
    char folder[32]; /* for the saved game, the game's standard error, and scratch files */
    const char *program;

} Desk;

typedef struct {
    int x, y;
} Spot;

/* A test gets a fresh desk as DESK, with the program built under the sanitizers. */
#define DESK_TEST(name) cmocka_unit_test_setup_teardown(name, desk_set_up, desk_tear_down)
#define DESK ((Desk *)*state)
int desk_set_up(void **state);
int desk_tear_down(void **state);

/* Replaces the server, and the game with it, by one started with these arguments. */
void desk_restart_server(Desk *desk, const char *arguments);
void desk_start_manager(Desk *desk);
void desk_set_resources(Desk *desk, const char *resources);

/* Waits for the first picture in a window of that process, or of any for 0, and focuses it. */
void desk_await_window(Desk *desk, pid_t process);

/* Starts the program and waits for its first picture. Any earlier one is left running. */
void desk_play(Desk *desk, const char *arguments);

/* Returns the game's status. */
int desk_await_exit(Desk *desk);

/* Presses q, and expects a clean exit. */
void desk_quit(Desk *desk);

/* Returns once the game has handled and shown all input so far. */
void desk_settle(Desk *desk);

void desk_move(Desk *desk, Spot spot);
void desk_button(Desk *desk, unsigned button, bool down);
void desk_click(Desk *desk, Spot spot, unsigned button);

/* The modifier may be NoSymbol. */
void desk_key(Desk *desk, KeySym modifier, KeySym key);
void desk_keycode(Desk *desk, unsigned code);

/* Lower-case letters, ' ', '\n' and '\t' as they are; L, R, U and D for the arrows; E for Escape.
 */
void desk_type(Desk *desk, const char *keys);

/* Copies a property's bytes, or its longs, and returns how many items it has. */
size_t desk_property(Desk *desk, Window window, const char *name, void *data, size_t size);

void desk_send_protocol(Desk *desk, const char *protocol);

/* `rest` is what follows "XLightOff: ". */
void desk_await_title(Desk *desk, const char *rest);

/* Puts the output of a line of shell in a selection: "CLIPBOARD" or "PRIMARY". */
void desk_offer(Desk *desk, const char *selection, const char *command);

/* Copies with Ctrl+C, and compares what another program then gets. */
void desk_expect_copy(Desk *desk, const char *expected);

bool desk_game_has_children(const Desk *desk);

#endif
