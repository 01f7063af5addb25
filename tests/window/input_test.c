/* The keyboard and the clipboard. */
#include "base/random.h"
#include "support/sight.h"

#include <X11/Xatom.h>
#include <signal.h>
#include <string.h>

enum {
    CODE_Q = 24,
    CODE_U = 30,
    CODE_Y = 29,
    CODE_Z = 52,

    CODE_CAPS_LOCK = 66,
    CODE_NUM_LOCK = 77
};

TEST(the_whole_game_works_from_the_keyboard)
{
    char marks[MAX_SEEN + 1];
    desk_play(DESK, "--all-on");
    const Lamps lamps = sight_await_lamps(DESK, 25);
    desk_type(DESK, "LLLLUU");
    sight_await(DESK, &lamps, SEE_FRAMES, "xx...x...................");
    desk_type(DESK, " RD\n");
    sight_await(DESK, &lamps, SEE_LIGHTS, ".xxxxx..xxx.xxxxxxxxxxxxx");
    desk_type(DESK, "u");
    desk_key(DESK, XK_Control_L, XK_z);
    desk_type(DESK, "s");
    sight_await_rings(DESK, &lamps, 15, marks);
    desk_type(DESK, "y");
    desk_await_title(DESK, "Wazir 5x5, 1 move");

    desk_type(DESK, "gDLLLR ");
    desk_type(DESK, "DDDDDLLLL\t\n");
    desk_await_title(DESK, "Fers 5x5, 0 moves");
    desk_key(DESK, XK_Shift_L, XK_slash);
    sight_click_text(DESK, "Keys");
    sight_await_text(DESK, "U, Ctrl+Z");
    desk_type(DESK, "E");
    desk_key(DESK, NoSymbol, XK_F1);
    sight_await_text(DESK, "Rules");
    desk_key(DESK, XK_Control_L, XK_q);
    assert_int_equal(desk_await_exit(DESK), 0);
}

TEST(keys_survive_lock_keys_and_other_layouts)
{
    static const char *const layouts[] = {"us", "ru", "ru,us", "gr", "de"};
    desk_play(DESK, "--all-on");
    desk_type(DESK, "  ");
    for (size_t i = 0; i < 2 * COUNT_OF(layouts); i++) {
        const char *layout = layouts[i / 2];
        assert_int_equal(process_run("setxkbmap %s", layout), 0);
        desk_keycode(DESK, i % 2 ? CODE_CAPS_LOCK : CODE_NUM_LOCK);
        desk_keycode(DESK, CODE_U);
        desk_await_title(DESK, "Wazir 5x5, 0 moves");
        desk_keycode(DESK, strcmp(layout, "de") == 0 ? CODE_Z : CODE_Y); /* where the letter y is */
        desk_await_title(DESK, "Wazir 5x5, 1 move");
    }
    desk_keycode(DESK, CODE_Q);
    assert_int_equal(desk_await_exit(DESK), 0);
}

TEST(a_copy_reads_back_whole_in_solve_and_in_another_window)
{
    desk_play(DESK, "--all-on --size 3x2 --piece knight --torus");
    desk_expect_copy(DESK, "rules: Knight torus\nxxx\nxxx\n");
    assert_int_equal(
        process_run("xclip -o -selection clipboard | %s solve --format json | grep -q Knight",
                    DESK->program),
        0);
    DESK->helper = DESK->game;

    desk_play(DESK, "--stones -geometry +600+0");
    desk_key(DESK, XK_Control_L, XK_v);
    desk_await_title(DESK, "Knight 3x2 torus, 0 moves");
    desk_type(DESK, "u");
    desk_await_title(DESK, "Solomon's Stones, 28 left");
    desk_click(DESK, (Spot){5, 300}, Button2);
    desk_await_title(DESK, "Knight 3x2 torus, 0 moves");
}

TEST(any_notation_pastes_and_a_bad_one_changes_nothing)
{
    static const char *const refused[][2] = {
        {"printf 'xx.\\n.?x\\n'", "Nothing was pasted: line 2, column 2:"},
        {"./xlightoff new --size 65", "limit"},
        {"head -c 9000000 /dev/zero | tr '\\0' x", "limit"},
    };
    desk_play(DESK, "--all-on");
    desk_key(DESK, XK_Control_L, XK_v);
    sight_await_text(DESK, "There is no text to paste.");
    desk_offer(DESK, "PRIMARY", "echo '[[1,0],[0,1]]'");
    desk_click(DESK, (Spot){5, 300}, Button2);
    desk_await_title(DESK, "Wazir 2x2, 0 moves");

    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        desk_offer(DESK, "CLIPBOARD", refused[i][0]);
        desk_key(DESK, XK_Control_L, XK_v);
        sight_await_text(DESK, refused[i][1]);
        desk_expect_copy(DESK, "x.\n.x\n");
    }
    /* So much text comes in pieces. */
    desk_offer(DESK, "CLIPBOARD", "printf 'x%3000000s.\\n..\\nxx\\n' ''");
    desk_key(DESK, XK_Control_L, XK_v);
    desk_await_title(DESK, "Wazir 2x3, 0 moves");
    desk_offer(DESK, "CLIPBOARD", "printf 'O\\nOO\\n'");
    desk_key(DESK, XK_Control_L, XK_v);
    desk_await_title(DESK, "Solomon's Stones, 3 left");
    desk_quit(DESK);
}

/* Returns the property that the answer names. */
static Atom convert(Desk *desk, Window requestor, const char *target)
{
    Display *display = desk->display;
    XEvent answer;
    XConvertSelection(display, XInternAtom(display, "CLIPBOARD", False),
                      XInternAtom(display, target, False), XInternAtom(display, "RESULT", False),
                      requestor, CurrentTime);
    AWAIT(XCheckTypedWindowEvent(display, requestor, SelectionNotify, &answer));
    return answer.xselection.property;
}

TEST(the_clipboard_answers_the_targets_that_it_must)
{
    Display *display = DESK->display;
    const Window requestor =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    unsigned long items[8];
    char text[16];
    desk_play(DESK, "--all-on --size 1");
    desk_expect_copy(DESK, "x\n");

    assert_true(convert(DESK, requestor, "TARGETS") != None);
    assert_int_equal(desk_property(DESK, requestor, "RESULT", items, sizeof items), 6);
    assert_true(convert(DESK, requestor, "TIMESTAMP") != None);
    assert_true(desk_property(DESK, requestor, "RESULT", items, sizeof items) == 1 &&
                items[0] != CurrentTime);
    assert_true(convert(DESK, requestor, "image/png") == None);

    const Atom pairs[] = {XA_STRING, XInternAtom(display, "ONE", False), XA_PIXMAP,
                          XInternAtom(display, "TWO", False)};
    XChangeProperty(display, requestor, XInternAtom(display, "RESULT", False),
                    XInternAtom(display, "ATOM_PAIR", False), 32, PropModeReplace,
                    (const unsigned char *)pairs, 4);
    assert_true(convert(DESK, requestor, "MULTIPLE") != None);
    desk_property(DESK, requestor, "RESULT", items, sizeof items);
    desk_property(DESK, requestor, "ONE", text, sizeof text);
    assert_true(items[1] == pairs[1] && items[3] == None);
    assert_string_equal(text, "x\n");
}

TEST(a_storm_of_input_leaves_no_fault_leak_or_process)
{
    static const char keys[] = "shtuyynreglmLRUDEE  \n\t";
    Random random = {1};
    desk_play(DESK, "--seed 1 --timeout 1");
    for (int i = 0; i < 10000; i++) {
        const size_t choice = random_below(&random, 100);
        const Spot spot = {(int)random_below(&random, 480), (int)random_below(&random, 640)};
        if (choice < 55)
            desk_click(DESK, spot, choice < 52 ? Button1 : (unsigned)choice - 50);
        else if (choice < 96)
            desk_type(DESK, (char[]){keys[random_below(&random, strlen(keys))], '\0'});
        else if (choice < 98)
            desk_key(DESK, XK_Control_L, choice % 2 ? XK_c : XK_v);
        else
            XResizeWindow(DESK->display, DESK->window, choice % 2 ? 480 : 1 + (unsigned)spot.x * 2,
                          choice % 2 ? 640 : 1 + (unsigned)spot.y * 2);
        if (i % 10 == 0)
            desk_settle(DESK);
    }
    process_run("pgrep -P %d >%s/children", DESK->game, DESK->folder);
    desk_quit(DESK);
    assert_int_equal(
        process_run("for child in $(cat %s/children); do ! ps -p $child >/dev/null || exit; done",
                    DESK->folder),
        0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(the_whole_game_works_from_the_keyboard),
        DESK_TEST(keys_survive_lock_keys_and_other_layouts),
        DESK_TEST(a_copy_reads_back_whole_in_solve_and_in_another_window),
        DESK_TEST(any_notation_pastes_and_a_bad_one_changes_nothing),
        DESK_TEST(the_clipboard_answers_the_targets_that_it_must),
        DESK_TEST(a_storm_of_input_leaves_no_fault_leak_or_process),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
