#include "base/string.h"
#include "play/saved.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static const char *title_of(const History *history, char title[128])
{
    history->now.game->title(&history->now, title, 128);
    return title;
}

static size_t load_sample(char *text, size_t size)
{
    FILE *in = fopen("tests/samples/state-1", "r");
    assert_non_null(in);
    const size_t length = fread(text, 1, size - 1, in);
    text[length] = '\0';
    fclose(in);
    return length;
}

static bool parse(char *text, size_t length, Profile *profile, History *history, Error *error)
{
    FILE *in = fmemopen(text, length, "r");
    const bool whole = saved_read(in, profile, history, error);
    fclose(in);
    return whole;
}

/* The caller frees it. */
static char *unparse(const Profile *profile, const History *history)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    saved_write(out, profile, history);
    fclose(out);
    return text;
}

TEST(format_1_opens_whole)
{
    char sample[2048], title[128];
    Profile profile = {0};
    History history = {0};
    Error error;
    assert_true(parse(sample, load_sample(sample, sizeof sample), &profile, &history, &error));
    assert_true(profile.light_theme == CHOICE_YES && profile.animation == CHOICE_NO);
    assert_string_equal(profile.solver, "gauss");
    assert_true(profile.levels[0][1] == LEVEL_AT_PAR && profile.levels[0][2] == LEVEL_DONE &&
                profile.levels[0][3] == LEVEL_HELPED && profile.levels[7][24] == LEVEL_AT_PAR);
    assert_string_equal(title_of(&history, title), "Wazir 5x5, 1 move");
    assert_true(history.now.lights.level == 5 && history_round(&history)->helped);

    char *again = unparse(&profile, &history);
    assert_string_equal(again, sample);
    free(again);
    history_go_to(&history, history.count);
    assert_string_equal(title_of(&history, title), "Wazir 5x5, 3 moves, solved");
    history_go_to(&history, 6);
    assert_string_equal(title_of(&history, title), "Knight 3x2 torus Quinto, 0 moves");
    history_go_to(&history, 4);
    assert_int_equal(history.now.stones.now, stones_parse("A1+B1+B2+C3", 3));
    history_free(&history);
}

TEST(a_cut_or_newer_file_is_never_taken_for_whole)
{
    char sample[2048];
    const size_t length = load_sample(sample, sizeof sample);
    History history = {0};
    Error error;
    for (size_t cut = 1; cut < length - 1; cut++) {
        assert_false(parse(sample, cut, &(Profile){0}, &history, &error));
        history_free(&history);
    }
    *strchr(sample, '1') = '2';
    assert_false(parse(sample, length, &(Profile){0}, &history, &error));
    assert_contains(error.text, "newer version");
}

TEST(an_illegal_step_changes_nothing)
{
    static const char *const illegal[] = {"",
                                          "press",
                                          "press c1",
                                          "take A1",
                                          "restart now",
                                          "lights 0 x./. Wazir 2x2",
                                          "lights 26 x Wazir 1x1",
                                          "lights 0 x Wazir",
                                          "stones 8 easy first A1",
                                          "stones 2 easy first C1"};
    History history = {0};
    assert_false(history_add(&history, "press a1"));
    assert_true(history_add(&history, "lights 0 x./.. Wazir 2x2") &&
                history_add(&history, "press a1"));
    const WindowBoard before = history.now.lights.now;
    for (size_t i = 0; i < COUNT_OF(illegal); i++)
        assert_false(history_add(&history, illegal[i]));
    assert_true(history.count == 2 && history.now.moves == 1 &&
                window_board_equal(&history.now.lights.now, &before));
    history_free(&history);
}

TEST(undo_and_redo_pass_over_the_computer)
{
    static const char *const steps[] = {"lights 0 x Wazir 1x1",
                                        "stones 3 easy second A1+B1+B2+C1+C2+C3", "take A1",
                                        "take B1", "take C1"};
    History history = {0};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        assert_true(history_add(&history, steps[i]));
    assert_int_equal(history_undo_point(&history), 3);
    history_go_to(&history, 3);
    assert_int_equal(history_redo_point(&history), 5);
    assert_int_equal(history_undo_point(&history), 1);
    history_go_to(&history, 1);
    assert_int_equal(history_undo_point(&history), 1);
    assert_int_equal(history_redo_point(&history), 3);
    history_free(&history);
}

TEST(the_file_keeps_a_long_round_whole_but_only_recent_rounds)
{
    History history = {0}, loaded = {0};
    Error error;
    for (int i = 0; i < 200; i++)
        assert_true(history_add(&history, "lights 0 x../.../... Wazir 3x3"));
    for (int i = 0; i < 5000; i++)
        assert_true(history_add(&history, "press b2"));
    char *text = unparse(&(Profile){0}, &history);
    assert_true(parse(text, strlen(text), &(Profile){0}, &loaded, &error));
    assert_int_equal(loaded.now.moves, 5000);
    assert_int_equal(loaded.count, 51 + 5000);
    free(text);
    history_free(&history);
    history_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_opens_whole),
        cmocka_unit_test(a_cut_or_newer_file_is_never_taken_for_whole),
        cmocka_unit_test(an_illegal_step_changes_nothing),
        cmocka_unit_test(undo_and_redo_pass_over_the_computer),
        cmocka_unit_test(the_file_keeps_a_long_round_whole_but_only_recent_rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
