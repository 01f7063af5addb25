/* Drives the real program on a private X server, by its mouse and keyboard. */
#ifndef TESTS_SUPPORT_DRIVER_H
#define TESTS_SUPPORT_DRIVER_H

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
    int clicks; /* so far */
} Driver;

typedef struct {
    int x, y;
} Spot;

/* A test gets a fresh driver as DRIVER, with the program built under the sanitizers. */
#define DRIVER_TEST(name) cmocka_unit_test_setup_teardown(name, driver_set_up, driver_tear_down)
#define DRIVER ((Driver *)*state)
int driver_set_up(void **state);
int driver_tear_down(void **state);

/* Replaces the server, and the game with it, by one started with these arguments. */
void driver_restart_server(Driver *driver, const char *arguments);
void driver_start_manager(Driver *driver);
void driver_set_resources(Driver *driver, const char *resources);

/* Waits for the first picture in a window of that process, or of any for 0, and focuses it. */
void driver_await_window(Driver *driver, pid_t process);

/* Starts the program and waits for its first picture. Any earlier one is left running. */
void driver_play(Driver *driver, const char *arguments);

/* Returns the game's status. */
int driver_await_exit(Driver *driver);

/* Presses q, and expects a clean exit. */
void driver_quit(Driver *driver);

/* Returns once the game has handled and shown all input so far. */
void driver_settle(Driver *driver);

/* With x and y on the screen. */
XWindowAttributes driver_place(Driver *driver);

void driver_move(Driver *driver, Spot spot);
void driver_button(Driver *driver, unsigned button, bool down);
void driver_click(Driver *driver, Spot spot, unsigned button);

/* The modifier may be NoSymbol. */
void driver_key(Driver *driver, KeySym modifier, KeySym key);
void driver_keycode(Driver *driver, unsigned code);

/* Lower-case letters, ' ', '\n' and '\t' as they are; L, R, U and D for the arrows; E for Escape.
 */
void driver_type(Driver *driver, const char *keys);

/* Copies a property's bytes, or its longs, and returns how many items it has. */
size_t driver_property(Driver *driver, Window window, const char *name, void *data, size_t size);

void driver_send_protocol(Driver *driver, const char *protocol);

/* `rest` is what follows "XLightOff: ". */
void driver_await_title(Driver *driver, const char *rest);

/* Puts the output of a line of shell in a selection: "CLIPBOARD" or "PRIMARY". */
void driver_offer(Driver *driver, const char *selection, const char *command);

/* Copies with Ctrl+C, and compares what another program then gets. */
void driver_expect_copy(Driver *driver, const char *expected);

bool driver_game_has_children(const Driver *driver);

#endif
