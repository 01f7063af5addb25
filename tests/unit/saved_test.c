/* The text of saved files. The samples are frozen: every later version must open them whole. */
#include "base/string.h"
#include "base/text_buffer.h"
#include "formats/write/notation_writer.h"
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

TEST(format_1_opens_whole_and_stays_so_in_format_2)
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
    assert_false(load(&newer, "xlightoff state 3\n", 18));
    assert_contains(newer.error.text, "newer version");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_opens_whole_and_stays_so_in_format_2),
        cmocka_unit_test(format_2_opens_whole),
        cmocka_unit_test(a_file_that_is_read_twice_gives_nothing_twice),
        cmocka_unit_test(format_1_that_is_cut_short_is_never_taken_for_whole),
        cmocka_unit_test(a_journal_that_is_cut_short_keeps_its_whole_lines),
        cmocka_unit_test(damage_is_reported_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
