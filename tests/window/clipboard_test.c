/* Copying and pasting, with other programs on the far side. */
#include "support/screen.h"

#include <X11/Xatom.h>

TEST(a_copy_reads_back_whole_in_solve_and_in_another_window)
{
    driver_play(DRIVER, "--all-on --size 3x2 --piece knight --torus");
    driver_expect_copy(DRIVER, "rules: Knight torus\nxxx\nxxx\n");
    assert_int_equal(
        process_run("xclip -o -selection clipboard | %s solve --format json | grep -q Knight",
                    DRIVER->program),
        0);
    DRIVER->helper = DRIVER->game;

    driver_play(DRIVER, "--stones -geometry +600+0");
    driver_key(DRIVER, XK_Control_L, XK_v);
    driver_await_title(DRIVER, "Knight 3x2 torus, 0 moves");
    driver_type(DRIVER, "u");
    driver_await_title(DRIVER, "Solomon's Stones, 28 left");
    driver_click(DRIVER, (Spot){5, 300}, Button2);
    driver_await_title(DRIVER, "Knight 3x2 torus, 0 moves");
}

TEST(any_notation_pastes_and_a_bad_one_changes_nothing)
{
    static const char *const refused[][2] = {
        {"printf 'xx.\\n.?x\\n'", "Nothing was pasted: line 2, column 2:"},
        {"./xlightoff new --size 65", "limit"},
        {"head -c 9000000 /dev/zero | tr '\\0' x", "limit"},
    };
    driver_play(DRIVER, "--all-on");
    driver_key(DRIVER, XK_Control_L, XK_v);
    screen_await_text(DRIVER, "There is no text to paste.");
    driver_offer(DRIVER, "PRIMARY", "echo '[[1,0],[0,1]]'");
    driver_click(DRIVER, (Spot){5, 300}, Button2);
    driver_await_title(DRIVER, "Wazir 2x2, 0 moves");

    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        driver_offer(DRIVER, "CLIPBOARD", refused[i][0]);
        driver_key(DRIVER, XK_Control_L, XK_v);
        screen_await_text(DRIVER, refused[i][1]);
        driver_expect_copy(DRIVER, "x.\n.x\n");
    }
    /* So much text comes in pieces. */
    driver_offer(DRIVER, "CLIPBOARD", "printf 'x%3000000s.\\n..\\nxx\\n' ''");
    driver_key(DRIVER, XK_Control_L, XK_v);
    driver_await_title(DRIVER, "Wazir 2x3, 0 moves");
    driver_offer(DRIVER, "CLIPBOARD", "printf 'O\\nOO\\n'");
    driver_key(DRIVER, XK_Control_L, XK_v);
    driver_await_title(DRIVER, "Solomon's Stones, 3 left");
    driver_quit(DRIVER);
}

/* Returns the property that the answer names. */
static Atom convert(Driver *driver, Window requestor, const char *target)
{
    Display *display = driver->display;
    XEvent answer;
    XConvertSelection(display, XInternAtom(display, "CLIPBOARD", False),
                      XInternAtom(display, target, False), XInternAtom(display, "RESULT", False),
                      requestor, CurrentTime);
    AWAIT(XCheckTypedWindowEvent(display, requestor, SelectionNotify, &answer));
    return answer.xselection.property;
}

TEST(the_clipboard_answers_the_targets_that_it_must)
{
    Display *display = DRIVER->display;
    const Window requestor =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    unsigned long items[8];
    char text[16];
    driver_play(DRIVER, "--all-on --size 1");
    driver_expect_copy(DRIVER, "x\n");

    assert_true(convert(DRIVER, requestor, "TARGETS") != None);
    assert_int_equal(driver_property(DRIVER, requestor, "RESULT", items, sizeof items), 6);
    assert_true(convert(DRIVER, requestor, "TIMESTAMP") != None);
    assert_true(driver_property(DRIVER, requestor, "RESULT", items, sizeof items) == 1 &&
                items[0] != CurrentTime);
    assert_true(convert(DRIVER, requestor, "image/png") == None);

    const Atom pairs[] = {XA_STRING, XInternAtom(display, "ONE", False), XA_PIXMAP,
                          XInternAtom(display, "TWO", False)};
    XChangeProperty(display, requestor, XInternAtom(display, "RESULT", False),
                    XInternAtom(display, "ATOM_PAIR", False), 32, PropModeReplace,
                    (const unsigned char *)pairs, 4);
    assert_true(convert(DRIVER, requestor, "MULTIPLE") != None);
    driver_property(DRIVER, requestor, "RESULT", items, sizeof items);
    driver_property(DRIVER, requestor, "ONE", text, sizeof text);
    assert_true(items[1] == pairs[1] && items[3] == None);
    assert_string_equal(text, "x\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_copy_reads_back_whole_in_solve_and_in_another_window),
        DRIVER_TEST(any_notation_pastes_and_a_bad_one_changes_nothing),
        DRIVER_TEST(the_clipboard_answers_the_targets_that_it_must),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
