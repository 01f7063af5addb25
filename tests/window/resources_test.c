/* X resources: where they are found, and what they set. */
#include "base/random.h"
#include "base/string.h"
#include "support/screen.h"

#include <X11/Xatom.h>
#include <math.h>
#include <stdlib.h>

static void expect_background(Driver *driver, const char *arguments, Colour expected)
{
    driver_play(driver, arguments);
    assert_int_equal(screen_background(driver), expected);
    driver_quit(driver);
}

TEST(each_source_overrides_those_before_it)
{
    char path[64];
    driver_restart_server(DRIVER, "-screen 0 800x800x24 -screen 1 100x100x24");
    assert_int_equal(process_run("echo '*background: #000001' >~/.Xdefaults"), 0);
    expect_background(DRIVER, "", 1);
    driver_set_resources(DRIVER, "*scale: 1");
    expect_background(DRIVER, "", dark_theme.of[ROLE_BACKGROUND]);
    driver_set_resources(DRIVER, "*background: #000002");
    expect_background(DRIVER, "", 2);

    XChangeProperty(DRIVER->display, DefaultRootWindow(DRIVER->display),
                    XInternAtom(DRIVER->display, "SCREEN_RESOURCES", False), XA_STRING, 8,
                    PropModeReplace, (const unsigned char *)"*background: #000003", 20);
    expect_background(DRIVER, "", 3);
    assert_int_equal(process_run("echo '*background: #000004' >~/.Xdefaults-$(uname -n)"), 0);
    expect_background(DRIVER, "", 4);

    put_text(path, sizeof path, "%s/mine", DRIVER->folder);
    setenv("XENVIRONMENT", path, 1);
    expect_background(DRIVER, "", 3);
    assert_int_equal(process_run("grep -q 'XENVIRONMENT.*/mine' ~/errors"), 0);
    assert_int_equal(process_run("echo '*background: #000005' >~/mine"), 0);
    expect_background(DRIVER, "", 5);
    expect_background(DRIVER,
                      "-xrm '*background: red' -xrm '*background: #000006' -xrm '*scale: 1'", 6);
    unsetenv("XENVIRONMENT");
    assert_int_equal(process_run("%s -xrm a:b -xrm light 2>~/errors", DRIVER->program), 2);
    assert_int_equal(process_run("grep -q \"xrm: 'light'\" ~/errors"), 0);
}

TEST(any_instance_name_finds_its_resources)
{
    driver_set_resources(DRIVER, "XLightOff.background: #000001\nlamps-2_0.background: #000002");
    expect_background(DRIVER, "-name org.example.lamps", 1);
    expect_background(DRIVER, "-name 'a*b'", 1);
    expect_background(DRIVER, "-name $(printf %0600d 0)", 1);
    expect_background(DRIVER, "-name lamps-2.0", 2);
}

static Colour colour_at(Driver *driver, Spot spot)
{
    Canvas picture = screen_capture(driver);
    const Colour colour = picture.pixels[spot.y * picture.width + spot.x];
    canvas_free(&picture);
    return colour;
}

/* That of the strongest ink near the middle of the text. */
static double contrast_of_text(Driver *driver, const char *text)
{
    const Spot centre = screen_await_text(driver, text);
    Canvas picture = screen_capture(driver);
    double most = 1;
    for (int y = centre.y - 6; y <= centre.y + 6; y++)
        for (int x = centre.x - 15; x <= centre.x + 15; x++)
            most = fmax(most,
                        contrast_ratio(picture.pixels[y * picture.width + x], picture.pixels[0]));
    canvas_free(&picture);
    return most;
}

TEST(one_colour_alone_leaves_the_window_readable)
{
    static const char *const settings[] = {
        "*foreground: black",     "*foreground: black\n*theme: dark", "*background: #00d000",
        "*warningColor: #14161f", "*darkLampColor: orange",           "*lampColor: black"};
    assert_int_equal(process_run("echo x.. >%s/board", DRIVER->folder), 0);
    char arguments[64];
    put_text(arguments, sizeof arguments, "--size 3x1 %s/board", DRIVER->folder);
    driver_play(DRIVER, arguments);
    const Lamps lamps = screen_await_lamps(DRIVER, 3);
    driver_quit(DRIVER);

    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        driver_set_resources(DRIVER, settings[i]);
        driver_play(DRIVER, arguments);
        assert_true(i > 0 || screen_background(DRIVER) == light_theme.of[ROLE_BACKGROUND]);
        assert_true(contrast_of_text(DRIVER, "Hint") > 3.5);
        const Colour lit = colour_at(DRIVER, lamps.centres[0]),
                     dark = colour_at(DRIVER, lamps.centres[1]);
        assert_true(brightness(lit) > brightness(dark) && contrast_ratio(lit, dark) > 3);
        driver_key(DRIVER, XK_Control_L, XK_v);
        assert_true(contrast_of_text(DRIVER, "There is no text to paste.") > 3.5);
        driver_quit(DRIVER);
    }
}

TEST(any_one_colour_gives_a_readable_theme)
{
    Random random = {1};
    assert_true(fabs(contrast_ratio(BLACK, WHITE) - 21) < 1e-9);
    assert_true(fabs(contrast_ratio(WHITE, 0x767676) - 4.54) < 0.01);
    for (int i = 0; i < 6000; i++) {
        const int role = i % ROLE_COUNT;
        const Colour colour = (Colour)random_below(&random, WHITE + 1);
        const bool light = role == ROLE_BACKGROUND ? is_light(colour) : random_below(&random, 2);
        bool chosen[ROLE_COUNT] = {false};
        Theme theme = light ? light_theme : dark_theme;
        theme.of[role] = colour;
        chosen[role] = true;
        theme_make_readable(&theme, chosen);

        const Colour *of = theme.of, ground = of[ROLE_BACKGROUND];
        assert_true(role != ROLE_BACKGROUND || ground == colour);
        assert_true(contrast_ratio(of[ROLE_FOREGROUND], ground) >= 4.5);
        assert_true(contrast_ratio(theme_muted(&theme), ground) >= 4.5);
        assert_true(contrast_ratio(of[ROLE_ACCENT], ground) >= 4);
        assert_true(contrast_ratio(of[ROLE_WARNING], ground) >= 4);
        assert_true(contrast_ratio(of[ROLE_LAMP], of[ROLE_DARK_LAMP]) >= 3);
        assert_true(contrast_ratio(of[ROLE_LAMP], BLACK) >
                    contrast_ratio(of[ROLE_DARK_LAMP], BLACK));
        for (int lamp = ROLE_LAMP; lamp <= ROLE_DARK_LAMP; lamp++) {
            assert_true(contrast_ratio(of[lamp], ground) >= 1.25);
            assert_true(contrast_ratio(theme_accent_on(&theme, of[lamp]), of[lamp]) >= 3);
        }
    }
}

TEST(our_own_themes_and_a_chosen_pair_are_left_alone)
{
    const bool none[ROLE_COUNT] = {false},
               pair[ROLE_COUNT] = {[ROLE_BACKGROUND] = true, [ROLE_FOREGROUND] = true};
    for (int light = 0; light < 2; light++) {
        const Theme *usual = light ? &light_theme : &dark_theme;
        Theme theme = *usual;
        theme_make_readable(&theme, none);
        assert_memory_equal(&theme, usual, sizeof theme);
        theme.of[ROLE_FOREGROUND] = theme_tone(usual, 0.3);
        theme_make_readable(&theme, pair);
        assert_int_equal(theme.of[ROLE_FOREGROUND], theme_tone(usual, 0.3));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(each_source_overrides_those_before_it),
        DRIVER_TEST(any_instance_name_finds_its_resources),
        DRIVER_TEST(one_colour_alone_leaves_the_window_readable),
        cmocka_unit_test(any_one_colour_gives_a_readable_theme),
        cmocka_unit_test(our_own_themes_and_a_chosen_pair_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
