#include "base/clock.h"
#include "support/testing.h"
#include "ui/app.h"
#include "ui/font.h"
#include "ui/glyphs.h"
#include "x11/pixels.h"

#include <X11/Xutil.h>
#include <stdlib.h>
#include <string.h>

/* The window redraws single tiles, so one that overlapped another would leave holes in it. */
static void check_scene(const App *app)
{
    const Scene *scene = &app->scene;
    Grid covered = grid_new(scene->width, scene->height);
    for (const Tile *tile = scene->tiles; tile < scene->tiles + scene->tile_count; tile++) {
        const Look *look = &tile->look;
        if (tile->x < 0 || tile->y < 0 || tile->x + look->width > scene->width ||
            tile->y + look->height > scene->height)
            fail_msg("page %d at %dx%d: '%s' sticks out", app->page, scene->width, scene->height,
                     look->text);
        if (strcmp(look->text, "...") == 0 && !*app->session.notice && app->page != PAGE_SOLVERS)
            fail_msg("page %d at %dx%d: text is cut short", app->page, scene->width, scene->height);
        for (int y = tile->y; y < tile->y + look->height; y++) {
            for (int x = tile->x; x < tile->x + look->width;
                 x += x + 3 < tile->x + look->width ? 2 : 1) {
                if (grid_get(&covered, x, y))
                    fail_msg("page %d at %dx%d: '%s' overlaps at %d,%d", app->page, scene->width,
                             scene->height, look->text, x, y);
            }
        }
        for (int y = tile->y; y < tile->y + look->height; y++)
            for (int x = tile->x; x < tile->x + look->width; x++)
                grid_flip(&covered, x, y);
    }
    grid_free(&covered);
}

static void check_sizes(App *app)
{
    static const int sizes[][2] = {{MIN_WIDTH, MIN_HEIGHT},       {397, 700},  {433, 555},
                                   {DESIGN_WIDTH, DESIGN_HEIGHT}, {1000, 530}, {700, 901}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        app_resize(app, sizes[i][0], sizes[i][1]);
        check_scene(app);
    }
}

TEST(every_page_fits_every_size)
{
    static const Rules rules[] = {{{1, 0}, 5, 5},
                                  {{1, 0}, 1, 1},
                                  {{0x1C, 0}, 64, 64, true, true},
                                  {{0x1FF, 0x1FF}, 64, 1, true},
                                  {{0x80, 0}, 3, 40}};
    App *app = calloc(1, sizeof *app);
    app->session = (Session){.solver = *solver_default(), .reply_at = NEVER};
    history_add(&app->session.history, "stones 7 person first A1+B2+G7");
    app_start(app, &USUAL_DEFAULTS, DESIGN_WIDTH, DESIGN_HEIGHT);
    for (int page = PAGE_HELP; page >= PAGE_GAME; page--) {
        for (app->tab = 0; app->tab < 2; app->tab++) {
            app->page = (Page)page;
            check_sizes(app);
        }
    }
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        char step[STEP_SIZE];
        lights_first_step(&(WindowBoard){rules[i], {1}}, 0, step);
        assert_true(history_add(&app->session.history, step));
        check_sizes(app);
    }
    memset(app->session.notice, 'W', NOTICE_SIZE - 1);
    check_sizes(app);
    app_free(app);
    free(app);
}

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

TEST(lit_and_dark_differ_in_brightness_in_both_themes)
{
    const Theme *themes[] = {&dark_theme, &light_theme};
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        Canvas dark = tile_paint(&(Look){TILE_LAMP, 40, 40}, themes[i]),
               lit = tile_paint(&(Look){TILE_LAMP, 40, 40, .variant = FADE_STEPS}, themes[i]);
        assert_true(brightness(lit.pixels[20 * 40 + 20]) >
                    brightness(dark.pixels[20 * 40 + 20]) + 100);
        canvas_free(&dark);
        canvas_free(&lit);
    }
}

TEST(a_fade_passes_through_its_steps_and_then_leaves_no_timer)
{
    History history = {0};
    Animation animation = {0};
    history_add(&history, "lights 0 x../.../... Wazir 3x3");
    animation_follow(&animation, &history.now, true, 10);
    assert_true(isinf(animation_wake_time(&animation)));

    history_add(&history, "press c1");
    animation_follow(&animation, &history.now, true, 20);
    assert_int_equal(animation_light(&animation, (Cell){2, 2}), 1);
    assert_int_equal(animation_light(&animation, (Cell){0, 0}), FADE_STEPS);
    assert_true(animation_wake_time(&animation) < 20.05);
    animation_follow(&animation, &history.now, true, 20.13);
    assert_int_equal(animation_light(&animation, (Cell){2, 2}), FADE_STEPS);
    assert_true(isinf(animation_wake_time(&animation)));

    history_add(&history, "press c1");
    animation_follow(&animation, &history.now, false, 30);
    assert_int_equal(animation_light(&animation, (Cell){2, 2}), 0);
    assert_true(isinf(animation_wake_time(&animation)));
    history_free(&history);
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
        cmocka_unit_test(every_page_fits_every_size),
        cmocka_unit_test(every_character_has_ink_that_stays_in_its_box),
        cmocka_unit_test(lit_and_dark_differ_in_brightness_in_both_themes),
        cmocka_unit_test(a_fade_passes_through_its_steps_and_then_leaves_no_timer),
        cmocka_unit_test(pixels_are_packed_for_either_byte_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
