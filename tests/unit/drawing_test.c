/* The editor under random clicks, and the painting of what lies behind tiles. */
#include "base/text_buffer.h"
#include "support/play.h"
#include "ui/app.h"
#include "ui/pages/game_actions.h"
#include "ui/pages/game_page.h"
#include "ui/pages/pages.h"

#include <stdlib.h>
#include <string.h>

static void click(App *app, const Target *target, Random *random)
{
    const Rect rect = target->rect;
    app_move_pointer(app, -1, -1);
    app_move_pointer(app, rect.x + (int)random_below(random, (size_t)rect.width),
                     rect.y + (int)random_below(random, (size_t)rect.height));
    app_press(app);
    app_release(app);
}

/* Any target but those that lead away from the puzzle, and as often a control as a cell. */
static const Target *random_target(const App *app, Random *random)
{
    const Scene *scene = &app->scene;
    for (bool wants_cell = random_below(random, 2);; wants_cell &= random_below(random, 20) > 0) {
        const Target *target = &scene->targets[random_below(random, scene->target_count)];
        const Action *action = target->command.action;
        const bool leads_away = action == &open_home_page || action == &open_menu_page ||
                                action == &open_shape_page || action == &undo_action ||
                                action == &edit_action;
        if (!leads_away && action->is_grid == wants_cell)
            return target;
    }
}

/* A step that did not read back would cost the player the whole journal. */
static void expect_saved_whole(const Position *position)
{
    TextBuffer buffer;
    Position read = {0};
    lights_game.write(position, text_buffer_open(&buffer));
    char *text = text_buffer_close(&buffer), *copy = strdup(text);
    if (!lights_game.parse(copy, &read) || !position_equal(&read, position))
        fail_msg("'%s' does not read back", text);
    position_free(&read);
    free(copy);
    free(text);
}

TEST(whatever_is_drawn_can_be_saved_and_dealt_anew)
{
    enum { SHAPES = 7, CLICKS = 120 };
    App *app = calloc(1, sizeof *app);
    Random random = {1};
    app_start(app, &game_page, play_open(), &USUAL_DEFAULTS, DESIGN_WIDTH, DESIGN_HEIGHT);
    for (size_t shape = 0; shape < SHAPES; shape++) {
        page_close_all(app);
        page_open(app, open_shape_page.opens);
        app_update(app);
        click(app, &app->scene.targets[app->scene.target_count - 2 - shape], &random);
        assert_true(app->view->editing && app_shows_game(app));
        for (int i = 0; i < CLICKS; i++) {
            click(app, random_target(app, &random), &random);
            expect_saved_whole(app->view->position);
        }
        assert_true(app->view->round->done > CLICKS / 4);
        session_deal(app->session, app->view->position);
        expect_saved_whole(app->view->position);
    }
    app_free(app);
    free(app);
}

TEST(tiles_together_show_the_figures_behind_them_whole)
{
    enum { SIDE = 120 };
    const Figure figures[] = {{FIGURE_PLATE, 8, 20, 100, 90, 9, 0, 0x405060},
                              {FIGURE_LINE, 3, 110, 115, 6, 0, 3, WHITE}};
    Canvas whole = canvas_new(SIDE, SIDE, dark_theme.of[ROLE_BACKGROUND]),
           pieced = canvas_new(SIDE, SIDE, dark_theme.of[ROLE_BACKGROUND]);
    Scene scene = {0};
    scene_begin(&scene, SIDE, SIDE, &dark_theme);
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        figure_paint(&whole, &figures[i]);
        scene_add_figure(&scene, figures[i]);
    }
    for (int i = 0; i < 5; i++)
        scene_add_tile(&scene, 5 + 22 * i, i * 37 % 100, &(Look){TILE_HOLE, 20, 20});
    scene_end(&scene);
    assert_true(scene.tiles[1].key != scene.tiles[2].key);

    for (const Tile *tile = scene.tiles; tile < scene.tiles + scene.tile_count; tile++) {
        Canvas part = scene_paint(&scene, tile);
        for (int y = 0; y < part.height; y++)
            for (int x = 0; x < part.width; x++)
                canvas_blend(&pieced, tile->x + x, tile->y + y, part.pixels[y * part.width + x], 1);
        canvas_free(&part);
    }
    assert_memory_equal(pieced.pixels, whole.pixels, sizeof(Colour) * SIDE * SIDE);
    canvas_free(&whole);
    canvas_free(&pieced);
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAY_TEST(whatever_is_drawn_can_be_saved_and_dealt_anew),
        cmocka_unit_test(tiles_together_show_the_figures_behind_them_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
