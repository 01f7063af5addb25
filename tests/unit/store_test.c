/* No move is lost: to another window, a full disk or a damaged file. */
#include "base/random.h"
#include "base/string.h"
#include "play/history.h"
#include "support/play.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define ALL_ON "xxxxx/xxxxx/xxxxx/xxxxx/xxxxx"

/* Stands in front of the C library's, to note the journals' names whenever a folder is synced. */
int fsync(int fd)
{
    struct stat status;
    if (getenv("WATCH_SYNCS") && fstat(fd, &status) == 0 && S_ISDIR(status.st_mode))
        process_run("ls " STATE_FOLDER " >>\"$WATCH_SYNCS\"");
    return fdatasync(fd);
}

static void set_disk_full(bool full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static int empty_the_disk(void **state)
{
    set_disk_full(false);
    return play_tear_down(state);
}

static void expect_resumed(const char *title)
{
    Session *session = play_open();
    expect_title(session_view(session)->position, title);
    session_close(session);
}

/* Whether Undo and Redo, in a new window, can reach a position with that title. */
static bool is_kept(const char *wanted)
{
    Session *session = play_open();
    const SessionView *view = session_view(session);
    char title[128] = "";
    while (view->can_redo)
        session_redo(session);
    for (; view->position->game->title(view->position, title, sizeof title),
           strcmp(title, wanted) != 0 && view->can_undo;)
        session_undo(session);
    session_close(session);
    return strcmp(title, wanted) == 0;
}

static Merit merit_of(const Session *session, int level)
{
    return profile_result(session_view(session)->profile, (Origin){ORIGIN_LEVEL, 0, level}).merit;
}

TEST(a_window_that_only_looks_overwrites_nothing)
{
    Session *first = play_open();
    play_begin(first, ALL_ON);
    play_moves(first, "a1");
    Session *second = play_open();
    play_moves(first, "b2 c3");

    session_set_advice(second, ADVICE_HINT);
    play_wait(second);
    session_choose(second, PREFER_LIGHT_THEME, 1);
    session_close(first);
    session_close(second);

    Session *third = play_open();
    expect_title(session_view(third)->position, "Wazir 5x5, 3 moves");
    assert_int_equal(profile_preference(session_view(third)->profile, PREFER_LIGHT_THEME, 0), 1);
    session_close(third);
}

TEST(two_windows_that_part_ways_in_one_round_keep_both)
{
    Session *first = play_open();
    play_begin(first, "rules: King\n" ALL_ON);
    play_moves(first, "a1");
    Session *second = play_open();
    play_moves(first, "b2 c3 d4 e5");
    play_moves(second, "e1");
    session_close(second);
    session_close(first);
    expect_resumed("King 5x5, 2 moves");
    assert_true(is_kept("King 5x5, 5 moves"));
}

/* Leaves a round whose times are in the year 2255, and a setting that was chosen then. */
static void save_before_the_clock_went_back(void)
{
    assert_int_equal(process_run("mkdir -p " STATE_FOLDER " && printf '%%s\\n' 'xlightoff state 2' "
                                 "'record %s 9000000000000000 0' "
                                 "'step 1 1 lights none.0.0 xx/x. rules: Wazir 2x2' "
                                 "'round 1 1 9000000000000000 9000000000000000 9000000000000000' "
                                 ">" STATE_FOLDER "/journal.old",
                                 preference_key(PREFER_LIGHT_THEME)),
                     0);
}

TEST(the_round_played_last_is_resumed_after_the_clock_has_gone_back)
{
    save_before_the_clock_went_back();
    expect_resumed("Wazir 2x2, 0 moves");
    Session *busy = play_open(), *last = play_open();
    play_begin(last, "rules: King\n" ALL_ON);
    play_begin(busy, ALL_ON);
    play_moves(busy, "a1 b2 c3 d4 e5");
    play_moves(last, "a1");
    expect_resumed("King 5x5, 1 move");
    play_moves(last, "b1 c1 d1 e1 e2");
    session_undo(busy);
    session_close(busy);
    session_close(last);
    expect_resumed("Wazir 5x5, 4 moves");
    assert_true(is_kept("King 5x5, 6 moves"));
}

TEST(the_setting_chosen_last_stands_after_the_clock_has_gone_back)
{
    save_before_the_clock_went_back();
    Session *busy = play_open(), *last = play_open();
    for (int i = 1; i <= 4; i++)
        session_choose(busy, PREFER_LIGHT_THEME, i % 2);
    session_choose(last, PREFER_LIGHT_THEME, 1);
    session_close(busy);
    session_close(last);

    Session *next = play_open();
    assert_int_equal(profile_preference(session_view(next)->profile, PREFER_LIGHT_THEME, 0), 1);
    session_close(next);
}

/* Each round has a size of its own, by which it is found again. */
TEST(windows_that_come_and_go_lose_no_round)
{
    enum { WINDOWS = 3, ROUNDS = 24 };
    Session *windows[WINDOWS] = {0};
    int sizes[WINDOWS] = {0}, moves[ROUNDS + 1] = {0}, rounds = 0;
    Random random = {7};
    while (rounds < ROUNDS) {
        const size_t i = random_below(&random, WINDOWS), deed = random_below(&random, 8);
        if (!windows[i] || deed == 0) {
            char text[128];
            windows[i] = windows[i] ? windows[i] : play_open();
            sizes[i] = ++rounds;
            put_text(text, sizeof text, "rules: Wazir %dx1\n%.*s\n", 10 + rounds, 10 + rounds,
                     "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx");
            play_begin(windows[i], text);
        } else if (deed == 1) {
            session_close(windows[i]);
            windows[i] = NULL;
        } else {
            play_moves(windows[i], "a1");
            moves[sizes[i]]++;
        }
    }
    for (size_t i = 0; i < WINDOWS; i++)
        if (windows[i])
            session_close(windows[i]);

    Session *session = play_open();
    const SessionView *view = session_view(session);
    for (; view->can_undo; session_undo(session)) {
        const int round = view->position->lights.puzzle.rules.width - 10;
        if (round > 0 && view->position->moves == moves[round])
            moves[round] = -1;
    }
    session_close(session);
    for (int round = 1; round <= ROUNDS; round++)
        assert_int_equal(moves[round], -1);
    assert_int_equal(process_run("test $(ls " STATE_FOLDER " | wc -l) = 1"), 0);
}

TEST(a_stopped_window_holds_up_no_other)
{
    int status = 0;
    const pid_t stopped = fork();
    if (stopped == 0) {
        Session *session = play_open();
        play_begin(session, "rules: Rook\n" ALL_ON);
        play_moves(session, "a1");
        raise(SIGSTOP);
        play_moves(session, "b1 b2 a1");
        session_close(session);
        _exit(0);
    }
    assert_int_equal(waitpid(stopped, &status, WUNTRACED), stopped);

    Session *session = play_open();
    expect_title(session_view(session)->position, "Rook 5x5, 1 move");
    play_begin(session, ALL_ON);
    play_moves(session, "a1 a2");
    assert_string_equal(session_view(session)->save_failure, "");
    session_close(session);
    assert_int_equal(process_run("test $(ls " STATE_FOLDER " | wc -l) = 2"), 0);

    kill(stopped, SIGCONT);
    assert_int_equal(process_wait(stopped), 0);
    expect_resumed("Rook 5x5, 4 moves");
    assert_true(is_kept("Wazir 5x5, 2 moves"));
}

TEST(wins_in_another_window_show_up)
{
    Session *first = play_open(), *second = play_open();
    play_solution(first);
    session_open_origin(second, (Origin){ORIGIN_LEVEL, 0, 3});
    play_solution(second);
    session_update_profile(second);
    assert_true(merit_of(second, 1) == MERIT_HELPED && merit_of(second, 2) == MERIT_OPEN &&
                merit_of(second, 3) == MERIT_HELPED);
    session_close(first);
    session_close(second);
}

TEST(a_full_disk_shows_for_as_long_as_it_lasts_and_is_tried_again_at_exit)
{
    Session *session = play_open();
    const SessionView *view = session_view(session);
    play_begin(session, ALL_ON);
    for (int time = 0; time < 2; time++) {
        set_disk_full(true);
        play_moves(session, "a1 b2");
        assert_string_equal(view->save_failure, "Progress cannot be saved (File too large)");
        assert_true(session_wake_time(session) < NEVER);
        set_disk_full(false);
        play_moves(session, "c3");
        assert_string_equal(view->save_failure, "");
    }
    expect_resumed("Wazir 5x5, 6 moves");

    set_disk_full(true);
    play_moves(session, "d4 e5");
    set_disk_full(false);
    session_close(session);
    expect_resumed("Wazir 5x5, 8 moves");
}

TEST(a_folder_that_is_removed_comes_back_whole)
{
    Session *session = play_open();
    play_begin(session, ALL_ON);
    play_moves(session, "a1");
    assert_int_equal(process_run("rm -r " STATE_FOLDER), 0);
    play_moves(session, "b2");
    session_close(session);
    expect_resumed("Wazir 5x5, 2 moves");
}

TEST(the_folder_is_synced_once_a_journal_has_its_name)
{
    char path[128], names[512];
    put_text(path, sizeof path, "%s/synced", getenv("XDG_STATE_HOME"));
    setenv("WATCH_SYNCS", path, 1);
    session_close(play_open());
    unsetenv("WATCH_SYNCS");
    assert_contains(file_text(names, sizeof names, "%s", path), "journal.");
}

TEST(a_move_adds_only_a_few_bytes_however_long_the_round)
{
    Session *session = play_open();
    play_begin(session, ALL_ON);
    for (int i = 0; i < 300; i++)
        play_moves(session, "c3");
    assert_int_equal(process_run("cd " STATE_FOLDER " && cat journal.* >../before"), 0);
    play_moves(session, "a1");
    assert_int_equal(process_run("cd " STATE_FOLDER " && test $(diff ../before journal.* | "
                                 "grep -c '^[<>]') = 2"),
                     0);
    session_close(session);
    expect_resumed("Wazir 5x5, 301 moves");
}

TEST(only_recent_rounds_are_kept)
{
    Session *session = play_open();
    for (int i = 0; i < EARLIER_ROUNDS + 5; i++)
        play_begin(session, "x../.../...");
    session_close(session);

    int earlier = 0;
    for (session = play_open(); session_view(session)->can_undo; session_undo(session))
        earlier++;
    assert_int_equal(earlier, EARLIER_ROUNDS);
    session_close(session);
}

TEST(format_1_is_migrated_once_and_left_as_it_is)
{
    assert_int_equal(
        process_run("mkdir " STATE_FOLDER " && cp tests/samples/state-1 " STATE_FOLDER "/state"),
        0);
    Session *session = play_open();
    expect_title(session_view(session)->position, "Wazir 5x5, 1 move");
    play_moves(session, "a1");
    session_choose(session, PREFER_LIGHT_THEME, 0);
    session_close(session);

    assert_int_equal(process_run("touch -d tomorrow " STATE_FOLDER "/state"), 0);
    session = play_open();
    expect_title(session_view(session)->position, "Wazir 5x5, 2 moves");
    assert_int_equal(profile_preference(session_view(session)->profile, PREFER_LIGHT_THEME, 1), 0);
    assert_int_equal(merit_of(session, 1), MERIT_AT_PAR);
    session_close(session);
    assert_int_equal(process_run("cmp tests/samples/state-1 " STATE_FOLDER "/state"), 0);
}

TEST(formats_1_and_2_open_side_by_side_and_are_left_as_they_are)
{
    assert_int_equal(process_run("mkdir -p " STATE_FOLDER
                                 " && cp tests/samples/state-1 " STATE_FOLDER
                                 "/state && cp tests/samples/state-2 " STATE_FOLDER "/journal.1"),
                     0);
    for (int start = 0; start < 3; start++) {
        Session *session = play_open();
        const Profile *profile = session_view(session)->profile;
        assert_string_equal(session_view(session)->notice.text, "");
        assert_int_equal(profile_result(profile, (Origin){ORIGIN_LEVEL, 7, 25}).merit,
                         MERIT_AT_PAR);
        assert_int_equal(profile_result(profile, (Origin){ORIGIN_DAILY, 0, 20811}).moves, 10);
        if (start > 0)
            expect_title(session_view(session)->position, "Wazir 5x5, 1 move");
        play_begin(session, ALL_ON);
        play_moves(session, "a1");
        session_close(session);
    }
    assert_int_equal(process_run("cmp tests/samples/state-1 " STATE_FOLDER "/state && "
                                 "cmp tests/samples/state-2 " STATE_FOLDER "/journal.1"),
                     0);
}

TEST(levels_won_beside_a_damaged_file_stay_when_it_is_mended)
{
    assert_int_equal(process_run("mkdir " STATE_FOLDER " && cd " STATE_FOLDER
                                 " && echo 'xlightoff state 1' >state && printf 'xlightoff state 1"
                                 "\\nlevels Wazir ........p................\\nend\\n' >state.2"),
                     0);
    Session *session = play_open();
    assert_contains(session_view(session)->notice.text, "The saved file is damaged");
    session_open_origin(session, (Origin){ORIGIN_LEVEL, 0, 10});
    play_solution(session);
    session_close(session);

    assert_int_equal(process_run("cp tests/samples/state-1 " STATE_FOLDER "/state"), 0);
    session = play_open();
    assert_string_equal(session_view(session)->notice.text, "");
    assert_true(merit_of(session, 1) == MERIT_AT_PAR && merit_of(session, 9) == MERIT_AT_PAR &&
                merit_of(session, 10) == MERIT_HELPED);
    session_close(session);
}

TEST(a_damaged_or_newer_journal_is_never_touched)
{
    static const char *const texts[] = {"xlightoff state 2\\nrubbish\\n", "xlightoff state 4\\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_int_equal(process_run("mkdir -p " STATE_FOLDER " && cd " STATE_FOLDER
                                     " && printf '%s' | tee journal.1 >../copy",
                                     texts[i]),
                         0);
        Session *session = play_open();
        assert_contains(session_view(session)->notice.text, "It is kept as it is: ");
        play_begin(session, ALL_ON);
        play_moves(session, "a1");
        session_close(session);
        expect_resumed("Wazir 5x5, 1 move");
        assert_int_equal(process_run("cd " STATE_FOLDER " && cmp journal.1 ../copy"), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAY_TEST(a_window_that_only_looks_overwrites_nothing),
        PLAY_TEST(two_windows_that_part_ways_in_one_round_keep_both),
        PLAY_TEST(the_round_played_last_is_resumed_after_the_clock_has_gone_back),
        PLAY_TEST(the_setting_chosen_last_stands_after_the_clock_has_gone_back),
        PLAY_TEST(windows_that_come_and_go_lose_no_round),
        PLAY_TEST(a_stopped_window_holds_up_no_other),
        PLAY_TEST(wins_in_another_window_show_up),
        cmocka_unit_test_setup_teardown(
            a_full_disk_shows_for_as_long_as_it_lasts_and_is_tried_again_at_exit, play_set_up,
            empty_the_disk),
        PLAY_TEST(a_folder_that_is_removed_comes_back_whole),
        PLAY_TEST(the_folder_is_synced_once_a_journal_has_its_name),
        PLAY_TEST(a_move_adds_only_a_few_bytes_however_long_the_round),
        PLAY_TEST(only_recent_rounds_are_kept),
        PLAY_TEST(format_1_is_migrated_once_and_left_as_it_is),
        PLAY_TEST(formats_1_and_2_open_side_by_side_and_are_left_as_they_are),
        PLAY_TEST(levels_won_beside_a_damaged_file_stay_when_it_is_mended),
        PLAY_TEST(a_damaged_or_newer_journal_is_never_touched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
