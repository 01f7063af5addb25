/* The text of saved files. The samples are frozen: every later version must open them whole. */
#include "base/string.h"
#include "base/text_buffer.h"
#include "deal/levels.h"
#include "formats/write/notation_writer.h"
#include "play/daily.h"
#include "play/drawing.h"
#include "play/pencil.h"
#include "play/save/journal.h"
#include "play/save/saved.h"
#include "support/play.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Profile profile;
    History history;
    Error error;
} Loaded;

static bool load(Loaded *loaded, const char *text, size_t size)
{
    char *copy = calloc(size + 1, 1);
    memcpy(copy, text, size);
    const bool whole =
        saved_read(copy, size, 1000000, &loaded->profile, &loaded->history, &loaded->error);
    free(copy);
    return whole;
}

static void unload(Loaded *loaded)
{
    profile_free(&loaded->profile);
    history_free(&loaded->history);
}

static Loaded load_sample(int format)
{
    char text[4096];
    Loaded loaded = {0};
    file_text(text, sizeof text, "tests/samples/state-%d", format);
    assert_true(load(&loaded, text, strlen(text)));
    return loaded;
}

/* What the next window will get from this one. */
static Loaded save_and_load(Loaded loaded)
{
    TextBuffer buffer;
    Loaded again = {0};
    size_t rounds = 0;
    fputs(SAVED_HEADING, text_buffer_open(&buffer));
    journal_start_over(&loaded.profile, &loaded.history, &rounds);
    journal_write(buffer.stream, &loaded.profile, &loaded.history, &rounds);
    char *text = text_buffer_close(&buffer);
    assert_true(load(&again, text, buffer.size));
    free(text);
    unload(&loaded);
    return again;
}

static const Position *now(const Loaded *loaded)
{
    return round_position(history_round(&loaded->history));
}

static const Position *step_of(const Loaded *loaded, size_t round, size_t step)
{
    assert_true(round < loaded->history.count && step < loaded->history.rounds[round].count);
    return &loaded->history.rounds[round].steps[step].position;
}

static void expect_text(const Position *position, const char *expected)
{
    TextBuffer buffer;
    position->game->export(position, text_buffer_open(&buffer));
    char *text = text_buffer_close(&buffer);
    assert_string_equal(text, expected);
    free(text);
}

static Merit level_merit(const Loaded *loaded, int piece, int level)
{
    return profile_result(&loaded->profile, (Origin){ORIGIN_LEVEL, piece, level}).merit;
}

/* Both samples end on level 5, with help, and with two presses undone. */
static void expect_last_round(Loaded *loaded)
{
    const Profile *profile = &loaded->profile;
    assert_int_equal(profile_preference(profile, PREFER_LIGHT_THEME, 0), 1);
    assert_int_equal(profile_preference(profile, PREFER_ANIMATION, 1), 0);
    assert_string_equal(profile_solver(profile), "gauss");
    assert_int_equal(loaded->history.count, 3);
    expect_text(now(loaded), "..xxx\n.xxxx\n..x..\n.....\n.....\n");
    expect_title(now(loaded), "Wazir 5x5, 1 move");
    assert_true(origin_equal(now(loaded)->origin, (Origin){ORIGIN_LEVEL, 0, 5}));
    assert_true(history_round(&loaded->history)->helped);
    while (history_can_redo(&loaded->history))
        history_redo(&loaded->history);
    expect_title(now(loaded), "Wazir 5x5, 3 moves, solved");
    assert_int_equal(step_of(loaded, 0, 2)->stones.now, stones_parse("B1+B2+C3", 3));
}

TEST(format_1_opens_whole_and_stays_so_in_a_journal)
{
    for (int migrated = 0; migrated < 2; migrated++) {
        Loaded loaded = migrated ? save_and_load(load_sample(1)) : load_sample(1);
        expect_last_round(&loaded);
        assert_true(level_merit(&loaded, 0, 2) == MERIT_AT_PAR &&
                    level_merit(&loaded, 0, 3) == MERIT_SOLVED &&
                    level_merit(&loaded, 0, 4) == MERIT_HELPED &&
                    level_merit(&loaded, 0, 5) == MERIT_OPEN &&
                    level_merit(&loaded, 7, 25) == MERIT_AT_PAR);
        assert_true(profile_first_win(&loaded.profile) >= 0);
        assert_int_equal(step_of(&loaded, 0, 3)->stones.now, stones_parse("A1+B1+B2+C3", 3));
        expect_text(step_of(&loaded, 1, 1), "rules: Knight torus quinto\nxx.\n.x.\n");
        expect_text(step_of(&loaded, 1, 2), "rules: Knight torus quinto\n...\n...\n");
        expect_text(step_of(&loaded, 1, 3), "rules: Knight torus quinto\nxxx\nxxx\n");
        unload(&loaded);
    }
}

TEST(format_2_opens_whole)
{
    static const int chosen[PREFERENCE_COUNT] = {1,   0, DIFFICULTY_HARD, 520,
                                                 700, 5, OPPONENT_MEDIUM, 1};
    for (int rewritten = 0; rewritten < 2; rewritten++) {
        Loaded loaded = rewritten ? save_and_load(load_sample(2)) : load_sample(2);
        const Profile *profile = &loaded.profile;
        expect_last_round(&loaded);
        for (int i = 0; i < PREFERENCE_COUNT; i++)
            assert_int_equal(profile_preference(profile, (Preference)i, -1), chosen[i]);
        const Result zebra = profile_result(profile, (Origin){ORIGIN_CHALLENGE, 7, 0}),
                     daily = profile_result(profile, (Origin){ORIGIN_DAILY, 0, 20811});
        assert_true(zebra.merit == MERIT_SOLVED && zebra.moves == 25);
        assert_true(daily.merit == MERIT_AT_PAR && daily.moves == 10);
        assert_true(level_merit(&loaded, 0, 1) == MERIT_AT_PAR &&
                    level_merit(&loaded, 0, 2) == MERIT_HELPED);
        assert_int_equal(profile_result(profile, (Origin){ORIGIN_LESSON, 0, 1}).moves, 3);
        assert_true(profile_had_help(profile, (Origin){ORIGIN_LEVEL, 0, 3}));
        expect_text(step_of(&loaded, 1, 2),
                    "rules: Wazir 3x2 states 4 no-self\nholes: b1\ngoal: 111/201\n"
                    "wire a2: a2 c1\nwire b1: b2\n012\n102\n");
        const Round *rounds = loaded.history.rounds;
        assert_true(rounds[1].helped && rounds[1].editing && !rounds[2].editing);
        unload(&loaded);
    }
}

TEST(format_3_opens_whole)
{
    for (int rewritten = 0; rewritten < 2; rewritten++) {
        Loaded loaded = rewritten ? save_and_load(load_sample(3)) : load_sample(3);
        Position drawing = {0};
        drawing_load(&drawing, &loaded.profile);
        expect_text(&drawing, "rules: ring 5 states 1-3\ngoal: same\n1 3 2 2 1\n");
        position_free(&drawing);
        expect_text(step_of(&loaded, 0, 1),
                    "rules: hexagon 2\nholes: 2\nbutton 7: 1 7\n . .\nx . x\n . x\n");
        expect_text(step_of(&loaded, 1, 1), "rules: graph no-self\nlamps: hall a|b étage\n"
                                            "edge hall: a|b\nedge a|b: étage\nstart: 0 1 1\n");
        expect_text(step_of(&loaded, 2, 2),
                    "rules: list states 8 both-ways\nlamps: sun moon star\n"
                    "button left: sun moon*2\nbutton right: moon*-1 star*3\nstart: 2 3 4\n");

        const Round *level = &loaded.history.rounds[3];
        assert_true(
            origin_equal(round_position(level)->origin, (Origin){ORIGIN_LEVEL, PACK_HONEYCOMB, 2}));
        assert_true(level->helped && level->played_out && !level->editing);
        assert_int_equal(board_sum(pencil_marks(level)), 2);
        assert_true(level->steps[1].was_pencilled);
        assert_int_equal(daily_result(&loaded.profile, 20810).moves, 10);
        assert_false(daily_was_won_in_time(&loaded.profile, 20810));
        unload(&loaded);
    }
}

TEST(format_2_keeps_its_times_in_format_3)
{
    Loaded before = load_sample(2), after = save_and_load(load_sample(2));
    assert_true(after.profile.count == before.profile.count && after.history.count == 3);
    for (size_t i = 0; i < before.profile.count; i++)
        assert_int_equal(after.profile.records[i].rank, before.profile.records[i].rank);
    const Round *last = &after.history.rounds[2];
    assert_true(last->began == 1798200005000000 && last->played == 1798200007000000 &&
                last->seen == 1798200008000000);
    unload(&before);
    unload(&after);
}

TEST(a_file_that_is_read_twice_gives_nothing_twice)
{
    for (int format = 1; format <= 2; format++) {
        char text[4096];
        Loaded loaded = save_and_load(load_sample(format));
        file_text(text, sizeof text, "tests/samples/state-%d", format);
        assert_true(load(&loaded, text, strlen(text)));
        expect_last_round(&loaded);
        unload(&loaded);
    }
}

/* ---- Going back to an older version ---- */

#define HOUR ((Stamp)3600 * 1000000)
#define OLD_SETTINGS "xlightoff state 1\ntheme light\nsolver gauss\n"
#define OLD_ROUNDS "step lights 0 x Wazir 1x1\nstep lights 0 x. Wazir 2x1\nstep press a1\n"

/* As a window does that starts, and saves. The file is newer than all that was done so far. */
static void start_with(Loaded *loaded, const char *text)
{
    char *copy = strdup(text);
    const Stamp written = stamp_after(loaded->history.latest) + HOUR;
    saved_read(copy, strlen(copy), written, &loaded->profile, &loaded->history, &loaded->error);
    free(copy);
    *loaded = save_and_load(*loaded);
}

static void play_rounds(Loaded *loaded, int count)
{
    for (int i = 0; i < count; i++)
        history_begin(&loaded->history, lights_position(puzzle_new(&CLASSIC_RULES), NO_ORIGIN));
}

/* The width of each round's board as a digit, oldest first. The last must be the current one. */
static void expect_widths(const Loaded *loaded, const char *expected)
{
    char widths[2 * EARLIER_ROUNDS] = "";
    for (size_t i = 0; i < loaded->history.count; i++)
        append_text(widths, sizeof widths, "%d", step_of(loaded, i, 0)->lights.puzzle.rules.width);
    assert_string_equal(widths, expected);
    assert_int_equal(loaded->history.current + 1, loaded->history.count);
}

/* A full history: rounds of 5x5, and then these. */
static void expect_fives_and(const Loaded *loaded, const char *last)
{
    char widths[EARLIER_ROUNDS + 2] = "";
    memset(widths, '5', EARLIER_ROUNDS + 1 - strlen(last));
    append_text(widths, sizeof widths, "%s", last);
    expect_widths(loaded, widths);
}

TEST(only_what_is_new_in_format_1_is_imported_again)
{
    Loaded loaded = {0};
    start_with(&loaded, OLD_SETTINGS OLD_ROUNDS "end\n");
    play_rounds(&loaded, 2);
    start_with(&loaded, OLD_SETTINGS "animation off\n" OLD_ROUNDS "end\n");
    expect_widths(&loaded, "1255");

    for (int start = 0; start < 2; start++) {
        start_with(&loaded, OLD_SETTINGS OLD_ROUNDS "step press b1\nend\n");
        expect_widths(&loaded, "1552");
        assert_int_equal(now(&loaded)->moves, 2);
    }
    start_with(&loaded, OLD_SETTINGS "step lights 0 x.. Wazir 3x1\n"
                                     "step lights 0 x... Wazir 4x1\nend\n");
    expect_widths(&loaded, "155234");
    unload(&loaded);
}

TEST(imported_rounds_that_the_history_has_dropped_stay_away)
{
    Loaded loaded = {0};
    start_with(&loaded, OLD_SETTINGS OLD_ROUNDS "end\n");
    play_rounds(&loaded, EARLIER_ROUNDS + 1);
    start_with(&loaded, OLD_SETTINGS OLD_ROUNDS "step lights 0 x.. Wazir 3x1\nend\n");
    expect_fives_and(&loaded, "3");
    unload(&loaded);
}

TEST(rounds_of_unknown_age_push_out_no_others)
{
    Loaded loaded = {0};
    play_rounds(&loaded, EARLIER_ROUNDS + 1);
    start_with(&loaded, OLD_SETTINGS OLD_ROUNDS "end\n");
    expect_fives_and(&loaded, "2");
    unload(&loaded);
}

TEST(a_setting_in_format_1_yields_to_any_later_choice)
{
    Loaded loaded = {0};
    start_with(&loaded, OLD_SETTINGS OLD_ROUNDS "end\n");
    profile_choose(&loaded.profile, PREFER_LIGHT_THEME, 0);
    start_with(&loaded, "xlightoff state 1\ntheme light\nsolver chase\nend\n");
    assert_string_equal(profile_solver(&loaded.profile), "chase");
    start_with(&loaded, OLD_SETTINGS "damaged\n");
    assert_int_equal(profile_preference(&loaded.profile, PREFER_LIGHT_THEME, 1), 0);
    unload(&loaded);
}

/* What 2.0 made of OLD_ROUNDS, with the record that it kept of the file. */
#define RECORD_OF_2_0 "xlightoff state 2\nrecord migrated.e8616871a93de6fa 0\n"
#define ROUNDS_OF_2_0                                                                           \
    "step 1 1 lights none.0.0 x rules: Wazir 1x1\nround 1 1 7000000000 7000000000 7000000000\n" \
    "step 2 1 lights none.0.0 x. rules: Wazir 2x1\nstep 2 2 press a1\n"                         \
    "round 2 2 7000000001 7000000001 7000000002\n"

TEST(what_2_0_imported_is_not_imported_again)
{
    Loaded loaded = {0};
    start_with(&loaded, RECORD_OF_2_0 ROUNDS_OF_2_0);
    play_rounds(&loaded, 1);
    start_with(&loaded, OLD_SETTINGS OLD_ROUNDS "step lights 0 x.. Wazir 3x1\nend\n");
    expect_widths(&loaded, "1253");
    unload(&loaded);

    start_with(&loaded, RECORD_OF_2_0);
    play_rounds(&loaded, 1);
    start_with(&loaded, OLD_SETTINGS OLD_ROUNDS "end\n");
    expect_widths(&loaded, "5");
    unload(&loaded);
}

/* It holds its own times, so the file's time must not matter, now or under a later format. */
TEST(format_2_that_is_read_again_outranks_nothing)
{
    char text[4096];
    Loaded loaded = load_sample(2);
    file_text(text, sizeof text, "tests/samples/state-2");
    profile_offer(&loaded.profile, preference_key(PREFER_LIGHT_THEME), loaded.history.latest, "0");
    play_rounds(&loaded, 1);
    start_with(&loaded, text);
    assert_true(loaded.history.count == 4 && loaded.history.current == 3);

    play_rounds(&loaded, EARLIER_ROUNDS);
    start_with(&loaded, text);
    expect_fives_and(&loaded, "");
    assert_int_equal(profile_preference(&loaded.profile, PREFER_LIGHT_THEME, 1), 0);
    unload(&loaded);
}

/* ---- Damage ---- */

TEST(format_1_that_is_cut_short_is_never_taken_for_whole)
{
    char text[4096];
    const size_t length = strlen(file_text(text, sizeof text, "tests/samples/state-1"));
    for (size_t cut = 0; cut < length - 1; cut++) {
        Loaded loaded = {0};
        assert_false(load(&loaded, text, cut));
        assert_int_equal(loaded.history.count, 0);
        unload(&loaded);
    }
}

/* As after a power cut in the middle of a write. */
TEST(a_journal_that_is_cut_short_keeps_its_whole_lines)
{
    char text[4096];
    const size_t length = strlen(file_text(text, sizeof text, "tests/samples/state-2"));
    size_t records = 0;
    for (size_t cut = strlen(SAVED_HEADING), line = cut; cut <= length; cut++) {
        Loaded loaded = {0};
        if (cut > line && text[cut - 1] == '\n') {
            records += strncmp(text + line, "record", 6) == 0;
            line = cut;
        }
        assert_true(load(&loaded, text, cut));
        assert_int_equal(loaded.profile.count, records);
        if (cut == length - 1)
            expect_title(step_of(&loaded, 2, 5), "Wazir 5x5, 3 moves, solved");
        unload(&loaded);
    }
}

TEST(damage_is_reported_with_its_line)
{
    static const char *const lines[] = {
        "nonsense",
        "record key",
        "step 1 2 press",
        "step 1 2 press c1",
        "step 1 2 press a1*-1",
        "step 1 2 press a1*2",
        "step 1 2 take A1",
        "step 1 2 restart now",
        "step 1 3 press a1",
        "step 3 1 lights none.0.0 x rules: Wazir 1x1",
        "step 2 1 press a1",
        "step 2 1 lights none.0.0 x./. rules: Wazir 2x2",
        "step 2 1 lights level.0.26 ..... rules: Wazir 5x1",
        "step 2 1 lights level.0.1 x rules: Wazir 1x1",
        "step 2 1 lights none.0.0 x rules: Wazir 1x1|holes: a1",
        "step 2 1 stones 8 easy first first A1",
        "step 2 1 stones 2 easy first first C1",
        "round 1 2 0 0 0",
        "round 1 1 0 0 0 aided",
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char text[256];
        Loaded loaded = {0};
        put_text(text, sizeof text,
                 SAVED_HEADING "step 1 1 lights none.0.0 x./.. rules: Wazir 2x2\n%s\n", lines[i]);
        if (load(&loaded, text, strlen(text)))
            fail_msg("took '%s'", lines[i]);
        assert_string_equal(loaded.error.text, "is damaged at line 3");
        unload(&loaded);
    }
    Loaded newer = {0};
    assert_false(load(&newer, "xlightoff state 4\n", 18));
    assert_contains(newer.error.text, "newer version");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_opens_whole_and_stays_so_in_a_journal),
        cmocka_unit_test(format_2_opens_whole),
        cmocka_unit_test(format_3_opens_whole),
        cmocka_unit_test(format_2_keeps_its_times_in_format_3),
        cmocka_unit_test(a_file_that_is_read_twice_gives_nothing_twice),
        cmocka_unit_test(only_what_is_new_in_format_1_is_imported_again),
        cmocka_unit_test(imported_rounds_that_the_history_has_dropped_stay_away),
        cmocka_unit_test(rounds_of_unknown_age_push_out_no_others),
        cmocka_unit_test(a_setting_in_format_1_yields_to_any_later_choice),
        cmocka_unit_test(what_2_0_imported_is_not_imported_again),
        cmocka_unit_test(format_2_that_is_read_again_outranks_nothing),
        cmocka_unit_test(format_1_that_is_cut_short_is_never_taken_for_whole),
        cmocka_unit_test(a_journal_that_is_cut_short_keeps_its_whole_lines),
        cmocka_unit_test(damage_is_reported_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
