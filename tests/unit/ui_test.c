/* The typeface, the lamps, fading, and pixels. */
#include "base/clock.h"
#include "base/string.h"
#include "support/testing.h"
#include "ui/animation.h"
#include "ui/paint/font.h"
#include "ui/paint/glyphs.h"
#include "ui/paint/tile.h"
#include "x11/pixels.h"

#include <X11/Xutil.h>

TEST(every_character_has_ink_that_stays_in_its_box)
{
    for (int size = 9; size <= 48; size += 1 + size / 8) {
        for (int c = '!'; c <= '~'; c++) {
            const char text[] = {(char)c, '\0'};
            Canvas canvas = canvas_new(100, 100, BLACK);
            int ink = 0;
            assert_int_equal(glyph_for((uint32_t)c)->code, c);
            font_draw(&canvas, text, size, 10, 60, WHITE);
            for (int at = 0; at < 100 * 100; at++) {
                const int x = at % 100 - 10, y = at / 100 - 60;
                if (canvas.pixels[at] == BLACK)
                    continue;
                assert_true(x >= -1 && x <= font_width(text, size) && y >= -font_ascent(size) &&
                            y < font_descent(size));
                ink += brightness(canvas.pixels[at]);
            }
            assert_true(ink > 200);
            canvas_free(&canvas);
        }
    }
}

static int brightness_of_lamp(const Theme *theme, int state, int states)
{
    const LampLook lamp = {(uint8_t)state, (uint8_t)states, state ? FADE_STEPS : 0};
    Canvas canvas = canvas_new(40, 40, theme->of[ROLE_BACKGROUND]);
    tile_paint(&canvas, &(Look){TILE_LAMP, 40, 40, .lamp = lamp}, theme);
    const int result = brightness(canvas.pixels[12 * 40 + 20]);
    canvas_free(&canvas);
    return result;
}

TEST(a_name_that_is_cut_short_keeps_its_end)
{
    static const char *const texts[][2] = {{"torch12", "t.12"},
                                           {"Hexagon of 127", "He.f 127"},
                                           {"two words", "two w."},
                                           {"éééééééé", "é.éé"}};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        char text[LABEL_SIZE];
        put_text(text, sizeof text, "%s", texts[i][0]);
        font_fit(text, 9, font_width(texts[i][1], 9));
        assert_string_equal(text, texts[i][1]);
    }
}

TEST(states_differ_in_brightness_in_both_themes)
{
    const Theme *themes[] = {&dark_theme, &light_theme};
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        for (int states = 2; states <= MAX_STATES; states++) {
            const int between_colours = states <= 4 ? 15 : 0;
            const int least_step = states == 2 ? 100 : between_colours;
            for (int higher = 1; higher < states; higher++)
                assert_true(brightness_of_lamp(themes[i], higher, states) >
                            brightness_of_lamp(themes[i], higher - 1, states) + least_step);
        }
    }
}

TEST(a_fade_passes_through_its_steps_and_then_leaves_no_timer)
{
    const Cell changing = {2, 2};
    Board lights = rules_board(&CLASSIC_RULES);
    Animation animation = {0};
    board_set(&lights, (Cell){0, 0}, 1);
    animation_follow(&animation, &lights, false, true, 10);
    assert_true(isinf(animation_wake_time(&animation)));

    board_set(&lights, changing, 1);
    animation_follow(&animation, &lights, false, true, 20);
    assert_int_equal(animation_light(&animation, changing), 1);
    assert_int_equal(animation_light(&animation, (Cell){0, 0}), FADE_STEPS);
    assert_true(animation_wake_time(&animation) < 20.05);
    animation_follow(&animation, &lights, false, true, 20.13);
    assert_int_equal(animation_light(&animation, changing), FADE_STEPS);
    assert_true(isinf(animation_wake_time(&animation)));

    board_set(&lights, changing, 0);
    animation_follow(&animation, &lights, false, false, 30);
    assert_int_equal(animation_light(&animation, changing), 0);
    assert_true(isinf(animation_wake_time(&animation)));
    board_free(&lights);
}

TEST(pixels_are_packed_for_either_byte_order)
{
    Visual visual = {
        .class = TrueColor, .red_mask = 0xF800, .green_mask = 0x07E0, .blue_mask = 0x001F};
    Palette palette = {.visual = &visual};
    for (int order = LSBFirst; order <= MSBFirst; order++) {
        unsigned char bytes[4] = {0};
        XImage image = {.width = 2,
                        .height = 1,
                        .format = ZPixmap,
                        .data = (char *)bytes,
                        .byte_order = order,
                        .bitmap_unit = 32,
                        .bitmap_pad = 32,
                        .depth = 16,
                        .bits_per_pixel = 16};
        assert_true(XInitImage(&image));
        palette_fill(&palette, &(Canvas){2, 1, (Colour[]){0xFF0000, 0x0000FF}}, &image);
        assert_memory_equal(bytes, order == MSBFirst ? "\xF8\x00\x00\x1F" : "\x00\xF8\x1F\x00", 4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_has_ink_that_stays_in_its_box),
        cmocka_unit_test(a_name_that_is_cut_short_keeps_its_end),
        cmocka_unit_test(states_differ_in_brightness_in_both_themes),
        cmocka_unit_test(a_fade_passes_through_its_steps_and_then_leaves_no_timer),
        cmocka_unit_test(pixels_are_packed_for_either_byte_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
