/* Solvers in the window, the bad ones above all. */
#include "base/string.h"
#include "support/screen.h"
#include "ui/app.h"
#include "ui/pages/game_page.h"
#include "ui/pages/pages.h"
#include "ui/sheets.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define FAULTY "build/faulty/xlightoff"

/* Edits of the guide's example. */
#define BROKEN "s/int top = 0/int top = nought/"
#define RENAMED "s/My first solver/Second thoughts/"
#define ENDING(code) "s/^    return result;/" code "/"

/* Puts the guide's example in the user's folder in one step, after a script of sed. */
static void drop(const Driver *driver, const char *name, const char *edit)
{
    assert_int_equal(process_run("mine=%s/xlightoff/solvers && mkdir -p $mine && "
                                 "sed '%s' build/release/solve_mine.c >$mine/new && "
                                 "mv $mine/new $mine/solve_%s.c",
                                 driver->folder, edit, name),
                     0);
}

static void open_solvers(Driver *driver, const char *label)
{
    screen_click_text(driver, "≡");
    screen_click_text(driver, label);
    screen_await_text(driver, "Race them");
}

static bool shows(Driver *driver, const char *text)
{
    Spot unused;
    return screen_find_text(driver, text, &unused);
}

static void await_beside(Driver *driver, const char *name, const char *text)
{
    Spot left, right;
    AWAIT(screen_find_text(driver, name, &left) && screen_find_text(driver, text, &right) &&
          abs(left.y - right.y) < 5);
}

static void expect_command(const Driver *driver, const char *arguments, int status,
                           const char *words)
{
    assert_int_equal(process_run("%s %s >%s/out 2>&1", driver->program, arguments, driver->folder),
                     status);
    if (process_run("grep -qF '%s' %s/out", words, driver->folder) != 0)
        fail_msg("%s did not say '%s'", arguments, words);
}

TEST(the_installed_game_takes_solvers_with_no_tree_left)
{
    char program[64];
    put_text(program, sizeof program, "%s/usr/bin/xlightoff", DRIVER->folder);
    DRIVER->program = program;
    assert_int_equal(
        process_run("set -e; top=%s; mine=$top/xlightoff/solvers; mkdir -p $top/tree/build $mine;"
                    "cp -Rp Makefile README src include solvers $top/tree;"
                    "cp -Rp build/release $top/tree/build;"
                    "make -s -C $top/tree install PREFIX=$top/usr; rm -r $top/tree;"
                    "cp $top/usr/share/doc/xlightoff/solve_mine.c tests/faulty/solve_boaster.c "
                    "tests/dropped/solve_m4ri.c $mine",
                    DRIVER->folder),
        0);
    drop(DRIVER, "broken", BROKEN);

    driver_play(DRIVER, "--all-on");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    open_solvers(DRIVER, "Solvers");
    screen_await_text(DRIVER, "~/xlightoff/solvers");
    screen_await_text(DRIVER, "does not compile: solve_broken.c:13:20: error:");
    await_beside(DRIVER, "mine", "My first solver");
    screen_click_text(DRIVER, "broken");
    screen_await_text(DRIVER, "Solve now uses broken.");
    driver_type(DRIVER, "s");
    screen_await_text(DRIVER, "The solver broken does not compile:");
    open_solvers(DRIVER, "Solver:");
    screen_click_text(DRIVER, "mine");
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "The shortest way · mine took");
    screen_click_rings(DRIVER, &lamps, 15);
    screen_await_text(DRIVER, "Well done!");
    driver_quit(DRIVER);

    expect_command(DRIVER, "check mine", 0, "mine    passed");
    expect_command(DRIVER, "check m4ri", 0, "m4ri    passed");
    expect_command(DRIVER, "check broken", 3, "does not compile: solve_broken.c:13");
    expect_command(DRIVER, "check boaster", 1, "boaster claimed that");
}

TEST(the_list_follows_the_folder)
{
    driver_play(DRIVER, "--all-on");
    open_solvers(DRIVER, "Solvers");
    await_beside(DRIVER, "chase", "Tries each top row");
    drop(DRIVER, "mine", "");
    await_beside(DRIVER, "mine", "My first solver");
    drop(DRIVER, "mine", BROKEN);
    screen_await_text(DRIVER, "does not compile:");
    drop(DRIVER, "mine", RENAMED);
    await_beside(DRIVER, "mine", "Second thoughts");
    drop(DRIVER, "mine", "1i #include \"words.h\"\n" RENAMED);
    screen_await_text(DRIVER, "does not compile:");
    process_run("touch %s/xlightoff/solvers/words.h", DRIVER->folder);
    await_beside(DRIVER, "mine", "Second thoughts");
    drop(DRIVER, "gauss", "");
    screen_await_text(DRIVER, "solve_gauss.c is left out:");
    process_run("rm -r %s/xlightoff/solvers", DRIVER->folder);
    AWAIT(!shows(DRIVER, "mine") && !shows(DRIVER, "left out:"));
    driver_quit(DRIVER);
}

TEST(an_edited_solver_runs_anew_and_its_offer_outlives_a_crash)
{
    char seen[MAX_SEEN + 1];
    drop(DRIVER, "mine", "");
    driver_play(DRIVER, "--all-on --solver mine");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "The shortest way · mine took");
    drop(DRIVER, "mine", ENDING("__builtin_abort();"));
    driver_type(DRIVER, "ss");
    screen_await_text(DRIVER, "The solver mine crashed");
    screen_await_rings(DRIVER, &lamps, 15, seen);
    driver_quit(DRIVER);
}

TEST(an_offer_at_par_is_the_shortest_before_the_deadline_and_at_it)
{
    drop(DRIVER, "mine", ENDING("for (;;) xlo_should_stop(job);"));
    driver_play(DRIVER, "--all-on --solver mine --timeout 0");
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "The shortest way");
    screen_await_text(DRIVER, "Enough");
    driver_quit(DRIVER);
    driver_play(DRIVER, "--all-on --solver mine --timeout 0.05");
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "The shortest way · mine took");
    driver_quit(DRIVER);
}

TEST(a_solver_given_by_its_path_is_listed_but_not_saved)
{
    driver_play(DRIVER, "--all-on --solver build/release/solve_mine.c");
    open_solvers(DRIVER, "Solver: mine");
    await_beside(DRIVER, "mine", "My first solver");
    screen_click_text(DRIVER, "chase");
    open_solvers(DRIVER, "Solver: chase");
    screen_click_text(DRIVER, "mine");
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "mine took");
    driver_quit(DRIVER);
    driver_play(DRIVER, "");
    open_solvers(DRIVER, "Solver: chase");
}

/* Over a stretch in which an open list would look at its folder twice. */
static bool stays_asleep(const Driver *driver)
{
    const long before = process_figure(driver->game, "voluntary_ctxt_switches:");
    for (const double end = clock_now() + 1.1; clock_now() < end; pause_briefly())
        if (process_figure(driver->game, "voluntary_ctxt_switches:") != before)
            return false;
    return true;
}

TEST(only_the_list_compiles_and_watches_and_it_stays_live)
{
    char program[128];
    drop(DRIVER, "mine", "");
    process_run("echo 'touch %s/called; exec sleep 60' >%s/cc", DRIVER->folder, DRIVER->folder);
    put_text(program, sizeof program, "env CC='sh %s/cc' %s", DRIVER->folder, DRIVER->program);
    DRIVER->program = program;
    driver_play(DRIVER, "--all-on --solver mine");
    AWAIT(stays_asleep(DRIVER));
    assert_int_not_equal(process_run("test -e %s/called", DRIVER->folder), 0);

    open_solvers(DRIVER, "Solver:");
    await_beside(DRIVER, "mine", "Compiling...");
    await_beside(DRIVER, "chase", "Tries each top row");
    AWAIT(process_run("test -e %s/called", DRIVER->folder) == 0);
    screen_click_text(DRIVER, "Back");
    AWAIT(!driver_game_has_children(DRIVER));
    AWAIT(stays_asleep(DRIVER));

    driver_type(DRIVER, "Es");
    screen_await_text(DRIVER, "Compiling mine...");
    screen_click_text(DRIVER, "Cancel");
    AWAIT(!driver_game_has_children(DRIVER));
    driver_quit(DRIVER);
}

TEST(a_race_ranks_all_on_the_board_in_play)
{
    drop(DRIVER, "hasty", "s/result = XLO_SHORTEST/return XLO_SOLVED/; s/top >> i/~top >> i/");
    drop(DRIVER, "picky", "s/width > 12/width > 1/");
    drop(DRIVER, "shaky", ENDING("__builtin_abort();"));
    driver_play(DRIVER, "--all-on --size 4");
    driver_click(DRIVER, screen_await_lamps(DRIVER, 16).centres[1], Button1);
    open_solvers(DRIVER, "Solvers");
    screen_click_text(DRIVER, "Race them");
    screen_await_text(DRIVER, "Race again");
    AWAIT(!shows(DRIVER, "waiting") && !shows(DRIVER, "running..."));
    await_beside(DRIVER, "hasty", "3 would do");
    await_beside(DRIVER, "picky", "declined this kind of puzzle");
    await_beside(DRIVER, "shaky", "the shortest");
    await_beside(DRIVER, "shaky", "3");
    screen_await_text(DRIVER, "crashed");
    static const char *const order[] = {"brute", "hasty", "shaky", "picky"};
    for (size_t i = 1; i < COUNT_OF(order); i++)
        assert_true(screen_await_text(DRIVER, order[i - 1]).y <
                    screen_await_text(DRIVER, order[i]).y);

    drop(DRIVER, "picky", "");
    AWAIT(screen_await_text(DRIVER, "picky").y < screen_await_text(DRIVER, "hasty").y);
    driver_quit(DRIVER);
}

TEST(a_late_answer_does_not_win_a_race)
{
    drop(DRIVER, "tardy", "s/^    bool .lights =/while (!xlo_should_stop(job));&/");
    driver_play(DRIVER, "--all-on --size 4 --timeout 0.3");
    screen_await_lamps(DRIVER, 16);
    open_solvers(DRIVER, "Solvers");
    screen_click_text(DRIVER, "Race them");
    await_beside(DRIVER, "tardy", "late, so its answer does not count");
    AWAIT(screen_await_text(DRIVER, "sweep").y < screen_await_text(DRIVER, "tardy").y);
    driver_quit(DRIVER);
}

static void expect_tiles_apart(const Scene *scene)
{
    for (const Tile *a = scene->tiles; a < scene->tiles + scene->tile_count; a++) {
        assert_true(a->x >= 0 && a->x + a->look.width <= scene->width);
        for (const Tile *b = scene->tiles; b < a; b++)
            if (a->x < b->x + b->look.width && b->x < a->x + a->look.width &&
                a->y < b->y + b->look.height && b->y < a->y + a->look.height)
                fail_msg("'%s' overlaps '%s' at %dx%d", a->look.text, b->look.text, scene->width,
                         scene->height);
    }
}

static bool is_at_work(App *app)
{
    app_update(app);
    return app->view->roster.query != NULL;
}

/* A bit for each solver that has a button. */
static uint64_t solvers_on_show(const Scene *scene)
{
    uint64_t shown = 0;
    for (const Target *target = scene->targets; target < scene->targets + scene->target_count;
         target++) {
        const Action *action = target->command.action;
        if (action != &back_action && action != &turn_screen_action && !action->opens &&
            sheets_distance(scene, target->command) == 0)
            shown |= (uint64_t)1 << target->command.value;
    }
    return shown;
}

TEST(long_names_and_texts_are_paged_at_every_size)
{
    drop(DRIVER, "a_name_that_is_far_longer_than_any_button_could_hold",
         "s/My first solver/& & & &/; s/My first solver/& & & &/g");
    drop(DRIVER, "shaky", ENDING("__builtin_abort();"));
    drop(DRIVER, "not-a-name", "");
    for (char name[] = "bad0"; name[3] < '5'; name[3]++)
        drop(DRIVER, name, "1s/.*/#error a long complaint/; 1s/ a.*/&&&&&&&&&&&&&&&&&&&&/");
    App app;
    Session *session = session_open(&(SessionOptions){0});
    session_resume(session);
    app_start(&app, &game_page, session, &USUAL_DEFAULTS, DESIGN_WIDTH, DESIGN_HEIGHT);
    const Page *const pages[] = {open_solvers_page.opens, open_race_page.opens};
    for (size_t page = 0; page < COUNT_OF(pages); page++) {
        page_open(&app, pages[page]);
        AWAIT(!is_at_work(&app));
        for (int height = MIN_SIDE; height < 2 * DESIGN_HEIGHT; height += 47) {
            uint64_t reached = 0;
            page_set_tab(&app, 0);
            app_resize(&app, MAX(height * DESIGN_WIDTH / DESIGN_HEIGHT, MIN_SIDE), height);
            assert_true(app.scene.screen_count > 1);
            for (int turn = 0; turn < app.scene.screen_count; turn++) {
                expect_tiles_apart(&app.scene);
                reached |= solvers_on_show(&app.scene);
                app_key(&app, KEY_PAGE_DOWN);
            }
            assert_int_equal(word_count(reached),
                             pages[page] == open_race_page.opens ? 0 : app.view->roster.count);
        }
    }
    app_free(&app);
}

TEST(a_solver_is_chosen_by_mouse_and_the_default_steps_in)
{
    driver_play(DRIVER, "--all-on");
    open_solvers(DRIVER, "Solvers");
    screen_click_text(DRIVER, "chase");
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "The shortest way · chase took");
    driver_quit(DRIVER);
    driver_play(DRIVER, "--all-on --piece king");
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "chase declined; sweep took");
}

TEST(a_bad_solver_costs_only_its_answer)
{
    static const char *const cases[][2] = {
        {"crash", "The solver crash crashed"},
        {"loop", "The solver loop ran out of time"},
        {"wrong", "The solver wrong gave wrong presses,"},
        {"denier", "The solver denier claimed no solution,"},
        {"boaster", "The solver boaster claimed that"},
        {"quitter", "The solver quitter called exit(0)"},
        {"glutton", "The solver glutton ran out of memory."},
    };
    DRIVER->program = FAULTY;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char arguments[64];
        put_text(arguments, sizeof arguments, "--all-on --size 4 --timeout 1 --solver %s",
                 cases[i][0]);
        driver_play(DRIVER, arguments);
        const Lamps lamps = screen_await_lamps(DRIVER, 16);
        driver_click(DRIVER, lamps.centres[3], Button1);
        screen_click_text(DRIVER, "Solve");
        screen_await_text(DRIVER, cases[i][1]);
        screen_await(DRIVER, &lamps, SEE_MARKS, "................");
        AWAIT(!driver_game_has_children(DRIVER));
        driver_click(DRIVER, lamps.centres[12], Button1);
        driver_await_title(DRIVER, "Wazir 4x4, 2 moves");
        screen_await(DRIVER, &lamps, SEE_LIGHTS, "xx..xxx..xxx..xx");
        driver_quit(DRIVER);
    }
}

TEST(work_shows_leaves_the_window_live_and_can_be_cancelled)
{
    DRIVER->program = FAULTY;
    driver_play(DRIVER, "--all-on --timeout 0 --solver loop");
    const Lamps lamps = screen_await_lamps(DRIVER, 25);
    screen_click_text(DRIVER, "Solve");
    screen_await_text(DRIVER, "loop is searching...");
    driver_click(DRIVER, lamps.centres[0], Button1);
    driver_await_title(DRIVER, "Wazir 5x5, 1 move");
    screen_click_text(DRIVER, "Cancel");
    AWAIT(!driver_game_has_children(DRIVER));

    screen_click_text(DRIVER, "Solve");
    AWAIT(process_run("pgrep -P %d >%s/child", DRIVER->game, DRIVER->folder) == 0);
    process_stop(DRIVER->game, SIGKILL);
    DRIVER->game = 0;
    AWAIT(process_run("ps -o stat= -p \"$(cat %s/child)\" | grep -qv Z", DRIVER->folder) != 0);
}

TEST(an_unproven_answer_is_never_called_par)
{
    DRIVER->program = "./xlightoff";
    driver_play(DRIVER, "--size 63 --piece rook --seed 1 --timeout 0");
    screen_click_text(DRIVER, "Solve");
    screen_click_text(DRIVER, "Enough");
    screen_await_text(DRIVER, "Not proven shortest");
    driver_move(DRIVER, (Spot){240, 300});
    driver_type(DRIVER, "  R uu"); /* on the path or off it, the marks stay with no new search */
    driver_settle(DRIVER);
    screen_await_text(DRIVER, "Not proven shortest");
    assert_false(shows(DRIVER, "par"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_installed_game_takes_solvers_with_no_tree_left),
        DRIVER_TEST(the_list_follows_the_folder),
        DRIVER_TEST(an_edited_solver_runs_anew_and_its_offer_outlives_a_crash),
        DRIVER_TEST(an_offer_at_par_is_the_shortest_before_the_deadline_and_at_it),
        DRIVER_TEST(a_solver_given_by_its_path_is_listed_but_not_saved),
        DRIVER_TEST(only_the_list_compiles_and_watches_and_it_stays_live),
        DRIVER_TEST(a_race_ranks_all_on_the_board_in_play),
        DRIVER_TEST(a_late_answer_does_not_win_a_race),
        DRIVER_TEST(long_names_and_texts_are_paged_at_every_size),
        DRIVER_TEST(a_solver_is_chosen_by_mouse_and_the_default_steps_in),
        DRIVER_TEST(a_bad_solver_costs_only_its_answer),
        DRIVER_TEST(work_shows_leaves_the_window_live_and_can_be_cancelled),
        DRIVER_TEST(an_unproven_answer_is_never_called_par),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
