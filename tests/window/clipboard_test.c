/* Copying and pasting, with other programs on the far side. */
#include "support/screen.h"

#include <X11/Xatom.h>
#include <string.h>

static Atom atom(Driver *driver, const char *name)
{
    return XInternAtom(driver->display, name, False);
}

static Window new_window(Driver *driver)
{
    return XCreateSimpleWindow(driver->display, DefaultRootWindow(driver->display), 0, 0, 1, 1, 0,
                               0, 0);
}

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
    XConvertSelection(display, atom(driver, "CLIPBOARD"), atom(driver, target),
                      atom(driver, "RESULT"), requestor, CurrentTime);
    AWAIT(XCheckTypedWindowEvent(display, requestor, SelectionNotify, &answer));
    return answer.xselection.property;
}

TEST(the_clipboard_answers_the_targets_that_it_must)
{
    Display *display = DRIVER->display;
    const Window requestor = new_window(DRIVER);
    unsigned long items[16];
    char text[16];
    driver_play(DRIVER, "--all-on --size 1");
    driver_expect_copy(DRIVER, "x\n");

    assert_true(convert(DRIVER, requestor, "TARGETS") != None);
    assert_int_equal(driver_property(DRIVER, requestor, "RESULT", items, sizeof items), 9);
    Atom targets[9];
    memcpy(targets, items, sizeof targets);
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        char *name = XGetAtomName(display, targets[i]);
        assert_true(strcmp(name, "MULTIPLE") == 0 || convert(DRIVER, requestor, name) != None);
        XFree(name);
    }
    assert_true(convert(DRIVER, requestor, "text/plain;charset=utf-8") != None);
    driver_property(DRIVER, requestor, "RESULT", text, sizeof text);
    assert_string_equal(text, "x\n");
    assert_true(convert(DRIVER, requestor, "TIMESTAMP") != None);
    assert_true(driver_property(DRIVER, requestor, "RESULT", items, sizeof items) == 1 &&
                items[0] != CurrentTime);
    assert_true(convert(DRIVER, requestor, "image/png") == None);

    const Atom pairs[] = {XA_STRING, atom(DRIVER, "ONE"), XA_PIXMAP, atom(DRIVER, "TWO")};
    XChangeProperty(display, requestor, atom(DRIVER, "RESULT"), atom(DRIVER, "ATOM_PAIR"), 32,
                    PropModeReplace, (const unsigned char *)pairs, 4);
    assert_true(convert(DRIVER, requestor, "MULTIPLE") != None);
    driver_property(DRIVER, requestor, "RESULT", items, sizeof items);
    driver_property(DRIVER, requestor, "ONE", text, sizeof text);
    assert_true(items[0] == XA_STRING && items[1] == pairs[1] && items[2] == None &&
                items[3] == pairs[3]);
    assert_string_equal(text, "x\n");
}

/* From here on the test itself is the other program, so that it can stop at any step. */
static void own(Driver *driver, const char *selection)
{
    XSetSelectionOwner(driver->display, atom(driver, selection), new_window(driver), CurrentTime);
    XSync(driver->display, False);
}

static XSelectionRequestEvent await_request(Driver *driver)
{
    XEvent event;
    AWAIT(XCheckTypedEvent(driver->display, SelectionRequest, &event));
    return event.xselectionrequest;
}

static void reply(const XSelectionRequestEvent *request, Atom property)
{
    XEvent event = {.xselection = {SelectionNotify, .requestor = request->requestor,
                                   .selection = request->selection, .target = request->target,
                                   .property = property, .time = request->time}};
    XSendEvent(request->display, request->requestor, False, NoEventMask, &event);
    XSync(request->display, False);
}

static void put_piece(const XSelectionRequestEvent *request, const char *text)
{
    XChangeProperty(request->display, request->requestor, request->property, request->target, 8,
                    PropModeReplace, (const unsigned char *)text, (int)strlen(text));
}

static void await_deletion(const XSelectionRequestEvent *request)
{
    XEvent event;
    AWAIT(XCheckTypedWindowEvent(request->display, request->requestor, PropertyNotify, &event) &&
          event.xproperty.atom == request->property && event.xproperty.state == PropertyDelete);
}

static void send_piece(const XSelectionRequestEvent *request, const char *text)
{
    put_piece(request, text);
    await_deletion(request);
}

/* Has the game paste, and promises it pieces. */
static XSelectionRequestEvent begin_pieces(Driver *driver)
{
    const long size = 4;
    own(driver, "CLIPBOARD");
    driver_key(driver, XK_Control_L, XK_v);
    const XSelectionRequestEvent request = await_request(driver);
    XSelectInput(driver->display, request.requestor, PropertyChangeMask);
    XChangeProperty(driver->display, request.requestor, request.property, atom(driver, "INCR"), 32,
                    PropModeReplace, (const unsigned char *)&size, 1);
    reply(&request, request.property);
    await_deletion(&request);
    return request;
}

TEST(text_is_pasted_under_any_of_its_names)
{
    static const char *const cases[][3] = {
        {"text/plain;charset=utf-8", "x.\n", "Wazir 2x1, 0 moves"},
        {"STRING", "x..\n", "Wazir 3x1, 0 moves"},
        {"text/plain", "x....\n", "Wazir 5x1, 0 moves"},
    };
    driver_play(DRIVER, "");
    own(DRIVER, "CLIPBOARD");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        XSelectionRequestEvent request;
        driver_key(DRIVER, XK_Control_L, XK_v);
        while ((request = await_request(DRIVER)).target != atom(DRIVER, cases[i][0]))
            reply(&request, None);
        put_piece(&request, cases[i][1]);
        reply(&request, request.property);
        driver_await_title(DRIVER, cases[i][2]);
    }
}

TEST(a_second_paste_waits_for_the_first)
{
    driver_play(DRIVER, "");
    const XSelectionRequestEvent first = begin_pieces(DRIVER);
    send_piece(&first, "x.\n");
    driver_key(DRIVER, XK_Control_L, XK_v);
    driver_settle(DRIVER);
    send_piece(&first, ".x\n");
    send_piece(&first, "");
    driver_await_title(DRIVER, "Wazir 2x2, 0 moves");

    const XSelectionRequestEvent second = await_request(DRIVER);
    put_piece(&second, "x..\n.x.\n");
    reply(&second, second.property);
    driver_await_title(DRIVER, "Wazir 3x2, 0 moves");
    driver_quit(DRIVER);
}

TEST(a_silent_owner_is_passed_over_and_can_still_finish)
{
    driver_play(DRIVER, "");
    const XSelectionRequestEvent stalled = begin_pieces(DRIVER);
    send_piece(&stalled, "x.\n");
    const XSelectionRequestEvent next = begin_pieces(DRIVER);
    send_piece(&next, "x..\n");
    send_piece(&stalled, "xx\n");
    send_piece(&stalled, "");
    send_piece(&next, ".x.\n");
    send_piece(&next, "");
    driver_await_title(DRIVER, "Wazir 3x2, 0 moves");
    driver_expect_copy(DRIVER, "x..\n.x.\n");
}

TEST(the_requestor_is_a_child_of_the_root)
{
    Window root = None, parent = None, *children = NULL;
    unsigned count = 0;
    driver_play(DRIVER, "");
    assert_true(XQueryTree(DRIVER->display, begin_pieces(DRIVER).requestor, &root, &parent,
                           &children, &count));
    assert_int_equal(parent, root);
}

TEST(a_stalled_paste_is_reported_and_the_next_one_works)
{
    driver_play(DRIVER, "--all-on");
    const XSelectionRequestEvent stalled = begin_pieces(DRIVER);
    send_piece(&stalled, "x.\n");
    screen_await_text(DRIVER, "Nothing was pasted: the other program stopped");
    send_piece(&stalled, "");
    driver_settle(DRIVER);
    driver_await_title(DRIVER, "Wazir 5x5, 0 moves");
    const XSelectionRequestEvent next = begin_pieces(DRIVER);
    send_piece(&next, "x..\n");
    send_piece(&next, "");
    driver_await_title(DRIVER, "Wazir 3x1, 0 moves");
}

static void quit_and_await_withdrawal(Driver *driver)
{
    XEvent event;
    driver_type(driver, "q");
    AWAIT(XCheckTypedEvent(driver->display, UnmapNotify, &event));
}

TEST(quitting_lets_the_owner_of_a_paste_finish)
{
    driver_play(DRIVER, "");
    const XSelectionRequestEvent request = begin_pieces(DRIVER);
    quit_and_await_withdrawal(DRIVER);
    send_piece(&request, "x.\n");
    send_piece(&request, "");
    assert_int_equal(driver_await_exit(DRIVER), 0);
}

TEST(quitting_hands_a_copy_to_the_clipboard_manager)
{
    Atom targets[8];
    char text[16];
    own(DRIVER, "CLIPBOARD_MANAGER");
    driver_play(DRIVER, "--all-on --size 2");
    driver_key(DRIVER, XK_Control_L, XK_c);
    quit_and_await_withdrawal(DRIVER);

    const XSelectionRequestEvent request = await_request(DRIVER);
    assert_true(request.target == atom(DRIVER, "SAVE_TARGETS") && request.time != CurrentTime);
    assert_int_equal(
        driver_property(DRIVER, request.requestor, "SAVE_TARGETS", targets, sizeof targets), 5);
    assert_true(targets[0] == atom(DRIVER, "UTF8_STRING"));
    assert_true(convert(DRIVER, request.owner, "UTF8_STRING") != None);
    driver_property(DRIVER, request.owner, "RESULT", text, sizeof text);
    assert_string_equal(text, "xx\nxx\n");
    reply(&request, request.property);
    assert_int_equal(driver_await_exit(DRIVER), 0);
}

TEST(a_manager_is_asked_only_for_our_own_copy_and_cannot_hold_us)
{
    XEvent event;
    own(DRIVER, "CLIPBOARD_MANAGER");
    for (int ours = 0; ours < 2; ours++) {
        driver_play(DRIVER, "");
        driver_key(DRIVER, XK_Control_L, XK_c);
        driver_settle(DRIVER);
        if (!ours)
            own(DRIVER, "CLIPBOARD");
        driver_quit(DRIVER);
        XSync(DRIVER->display, False);
        assert_int_equal(XCheckTypedEvent(DRIVER->display, SelectionRequest, &event), ours);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_copy_reads_back_whole_in_solve_and_in_another_window),
        DRIVER_TEST(any_notation_pastes_and_a_bad_one_changes_nothing),
        DRIVER_TEST(the_clipboard_answers_the_targets_that_it_must),
        DRIVER_TEST(text_is_pasted_under_any_of_its_names),
        DRIVER_TEST(a_second_paste_waits_for_the_first),
        DRIVER_TEST(a_silent_owner_is_passed_over_and_can_still_finish),
        DRIVER_TEST(the_requestor_is_a_child_of_the_root),
        DRIVER_TEST(a_stalled_paste_is_reported_and_the_next_one_works),
        DRIVER_TEST(quitting_lets_the_owner_of_a_paste_finish),
        DRIVER_TEST(quitting_hands_a_copy_to_the_clipboard_manager),
        DRIVER_TEST(a_manager_is_asked_only_for_our_own_copy_and_cannot_hold_us),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
