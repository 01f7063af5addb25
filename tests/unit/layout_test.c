/* Every page fits the window, whatever it has to say. */
#include "deal/games.h"
#include "deal/levels.h"
#include "play/daily.h"
#include "play/difficulty.h"
#include "rules/list.h"
#include "support/play.h"
#include "ui/app.h"
#include "ui/editor/editor.h"
#include "ui/pages/game_actions.h"
#include "ui/pages/game_page.h"
#include "ui/pages/pages.h"
#include "ui/paint/font.h"
#include "ui/working/working_page.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_TEXT = 9, SMALLEST_BUTTON = 14 }; /* pixels */

/* Marks the tile's pixels in a map of the window. Returns false if any was marked already. */
static bool cover(char *covered, int width, const Tile *tile)
{
    for (int y = tile->y; y < tile->y + tile->look.height; y++) {
        char *row = &covered[y * width + tile->x];
        if (memchr(row, 1, (size_t)tile->look.width))
            return false;
        memset(row, 1, (size_t)tile->look.width);
    }
    return true;
}

static const char *fault_of(const App *app, const Tile *tile, char *covered)
{
    const Scene *scene = &app->scene;
    if (tile->x < 0 || tile->y < 0 || tile->x + tile->look.width > scene->width ||
        tile->y + tile->look.height > scene->height)
        return "sticks out";
    if (strcmp(tile->look.text, "...") == 0 && !strstr(app->view->notice.text, "0000") &&
        app_page(app) != open_solvers_page.opens)
        return "cuts a text short";
    const Look *look = &tile->look;
    const bool is_button = look->kind == TILE_BUTTON || look->kind == TILE_CARD;
    if ((is_button || look->kind == TILE_WORD) && *look->text && look->text_size < SMALLEST_TEXT)
        return "is too small to read";
    if (is_button && font_width(look->text, look->text_size) > look->width)
        return "is wider than its button";
    if (is_button && MIN(look->width, look->height) < SMALLEST_BUTTON)
        return "is too small to hit";

    /* The window redraws single tiles, so one that overlapped another would leave holes in it. */
    return cover(covered, scene->width, tile) ? NULL : "overlaps";
}

static void check_tiles(const App *app)
{
    char title[128];
    app_title(app, title, sizeof title);
    char *covered = calloc((size_t)app->width, (size_t)app->height);
    for (size_t at = 0; at < app->scene.tile_count; at++) {
        const Tile *tile = &app->scene.tiles[at];
        const char *fault = fault_of(app, tile, covered);
        if (fault)
            fail_msg("%s, under %zu pages, at %dx%d, on screen %d: '%s' at %d,%d %s", title,
                     app->page_count - 1, app->width, app->height, app->scene.screen,
                     tile->look.text, tile->x, tile->y, fault);
    }
    free(covered);
}

static void check_sizes(App *app)
{
    static const int sizes[][2] = {{MIN_SIDE, MIN_SIDE},
                                   {MIN_SIDE, 900},
                                   {1362, 355},
                                   {1000, MIN_SIDE},
                                   {490, 250},
                                   {331, 420},
                                   {384, 512},
                                   {433, 555},
                                   {1000, 530},
                                   {700, 901},
                                   {DESIGN_WIDTH, DESIGN_HEIGHT}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        app_top(app)->screen = 0;
        app_resize(app, sizes[i][0], sizes[i][1]);
        for (int screen = 0; screen < app->scene.screen_count; screen++) {
            app_top(app)->screen = screen;
            if (screen > 0)
                app_resize(app, sizes[i][0], sizes[i][1]);
            check_tiles(app);
        }
    }
}

static App *start(void)
{
    App *app = calloc(1, sizeof *app);
    app_start(app, &game_page, play_open(), &USUAL_DEFAULTS, DESIGN_WIDTH, DESIGN_HEIGHT);
    session_choose(app->session, PREFER_ANIMATION, 0);
    return app;
}

static void finish(App *app)
{
    app_free(app);
    free(app);
}

enum { MAX_PAGES = 64 };

typedef struct {
    const Page *pages[MAX_PAGES];
    size_t count;
} Visited;

static bool is_visited(const Visited *visited, const Page *page)
{
    for (size_t i = 0; i < visited->count; i++)
        if (visited->pages[i] == page)
            return true;
    return false;
}

/* Checks the page on show, and all that its controls lead to, so a new page needs no word here. */
static void check_pages_from(App *app, Visited *visited)
{
    assert_true(visited->count < MAX_PAGES);
    visited->pages[visited->count++] = app_page(app);
    for (int tab = 0; tab < MAX(app_page(app)->tab_count, 1); tab++) {
        page_set_tab(app, tab);
        check_sizes(app);
    }
    for (size_t i = 0; i < app->scene.target_count; i++) {
        const Page *page = app->scene.targets[i].command.action->opens;
        if (!page || is_visited(visited, page))
            continue;
        page_open(app, page);
        check_pages_from(app, visited);
        page_close(app);
        app_update(app);
    }
}

TEST(every_page_fits)
{
    App *app = start();
    for (int piece = 0; piece < NAMED_PIECES; piece++) {
        session_open_origin(app->session, (Origin){ORIGIN_CHALLENGE, piece, 0});
        play_solution(app->session);
    }
    Visited visited = {0};
    check_pages_from(app, &visited);
    assert_true(is_visited(&visited, open_size_page.opens));
    assert_true(is_visited(&visited, open_race_page.opens));
    session_notify(app->session, true, "%0*d", NOTICE_SIZE, 0);
    check_sizes(app);
    finish(app);
}

static void check_advice(App *app, Advice most)
{
    for (Advice advice = ADVICE_NONE; advice <= most; advice++) {
        session_set_advice(app->session, advice);
        if (most > ADVICE_NONE)
            play_wait(app->session);
        check_sizes(app);
    }
    session_set_editing(app->session, true);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        editor_set_tool(app, tool);
        check_sizes(app);
    }
    if (!lights_puzzle_of(app->view->position))
        return;
    const Page *pages[] = {open_shape_page.opens, open_extras_page.opens, open_wiring_page.opens};
    for (size_t i = 0; i < COUNT_OF(pages) - (rules_shape(&app_puzzle(app)->rules) == SHAPE_LIST);
         i++) {
        page_open(app, pages[i]);
        check_sizes(app);
        page_close(app);
    }
}

TEST(every_kind_of_board_fits)
{
    static const char *const texts[] = {
        "x",
        "x..../...../...../...../.....",
        "rules: Squirrel 3x3 torus states 10 no-self\ngoal: 123/456/789\n987/654/321",
        "rules: Wazir 5x1 states 4\ngoal: same\n30212",
        "rules: Wazir 5x1 states 3\n10000",
        "rules: Wazir 5x5 states 3\ngoal: same\n10000/00000/00000/00000/00000",
        "My puzzle from the temple\nA B A\nB B A\nA A B\n",
        "holes: b2\nwire b2: a1 c3\nxx./x.x/...",
        "O\nO O\nO . O\n",
    };
    static const Rules shapes[] = {
        {{0x1C, 0}, 64, 64, true}, {{0x1FF, 0x1FF}, 64, 1, true}, {{0x80, 0}, 3, 40}};
    App *app = start();
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        play_begin(app->session, texts[i]);
        check_sizes(app);
        session_dismiss_notice(app->session);
        session_set_editing(app->session, false);
        check_advice(app, ADVICE_SOLVE);
    }
    for (int i = 0; i < NAMED_GAMES; i++) {
        Rules rules = named_game_rules(&named_games[i]);
        session_begin(
            app->session,
            lights_position(deal_random(&rules, USUAL_DIFFICULTY, &(Random){1}), NO_ORIGIN));
        rules_free(&rules);
        check_advice(app, ADVICE_SOLVE);
    }
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        session_begin(app->session, lights_position(puzzle_new(&shapes[i]), NO_ORIGIN));
        check_advice(app, ADVICE_NONE);
    }
    finish(app);
}

TEST(the_levels_of_every_new_pack_fit)
{
    App *app = start();
    for (int pack = NAMED_PIECES; pack < PACK_COUNT; pack++) {
        for (int level = 1; level <= LEVEL_COUNT; level += LEVEL_COUNT / 2) {
            session_open_origin(app->session, (Origin){ORIGIN_LEVEL, pack, level});
            play_wait(app->session);
            check_sizes(app);
        }
    }
    finish(app);
}

TEST(the_review_of_a_level_of_every_new_pack_fits)
{
    App *app = start();
    for (int pack = NAMED_PIECES; pack < PACK_COUNT; pack++) {
        play_origin(app, (Origin){ORIGIN_LEVEL, pack, LEVEL_COUNT});
        const Rules *rules = &app_puzzle(app)->rules;
        Cell button = {0, 0};
        while (!rules_is_button(rules, button))
            button.x++;
        for (int turns = rules_states(rules); turns > 0; turns--)
            session_move(app->session, cell_move(button));
        play_solution(app->session);
        page_open(app, open_review_page.opens);
        check_sizes(app);
        assert_true(page_is_open(app, open_review_page.opens));
    }
    finish(app);
}

TEST(what_the_editor_says_of_no_solution_fits)
{
    static const char *const texts[] = {
        "rules: row 3 no-self\ngoal: x..\nstart: 1 0 1\n",
        "rules: states 1-4\nlamps: sun moon\nstart: 2 2\ngoal: 1 3\nbutton A: sun moon\n",
    };
    App *app = start();
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        play_begin(app->session, texts[i]);
        session_dismiss_notice(app->session);
        session_set_editing(app->session, true);
        play_wait(app->session);
        assert_non_null(editor_near_miss(app));
        check_sizes(app);
    }
    finish(app);
}

static void begin_shape(App *app, Shape *shape, int states)
{
    Puzzle puzzle = puzzle_new(&(Rules){WAZIR, 1, 1, .extra_states = states - 2});
    puzzle_set_shape(&puzzle, shape);
    puzzle_fill(&puzzle, 1);
    session_begin(app->session, lights_position(puzzle, NO_ORIGIN));
}

static Shape *random_graph(int count, const char *prefix, Random *random)
{
    Edge edges[2 * MAX_WINDOW_LAMPS];
    Names names = {0};
    for (int i = 0; i < count; i++) {
        char name[CELL_NAME_SIZE];
        put_text(name, sizeof name, "%s%d", prefix, i);
        names_add(&names, name);
    }
    for (int i = 0; i < 2 * count; i++)
        edges[i] = (Edge){i / 2, (int)random_below(random, (size_t)count)};
    return shape_new_graph(names, edges, 2 * (size_t)count);
}

/* Counts the lamps and levers to which the arrows lead from this one. */
static size_t count_reachable(const Scene *scene, Command from, bool *seen)
{
    static const Cell arrows[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Target *target = scene_find(scene, from);
    if (!target || seen[target - scene->targets])
        return 0;
    seen[target - scene->targets] = true;
    size_t count = from.action == &cell_action;
    for (size_t i = 0; i < COUNT_OF(arrows); i++)
        count +=
            count_reachable(scene, scene_neighbour(scene, from, arrows[i].x, arrows[i].y), seen);
    return count;
}

static void check_shape(App *app, size_t presses)
{
    app_resize(app, DESIGN_WIDTH, DESIGN_HEIGHT);
    bool *seen = calloc(app->scene.target_count, sizeof *seen);
    assert_int_equal(count_reachable(&app->scene, scene_first_focus(&app->scene), seen), presses);
    free(seen);
    check_advice(app, ADVICE_NONE);
}

TEST(every_shape_fits_and_the_arrows_reach_all_of_it)
{
    static const char LONG[] = "a-name-that-is-far-too-long-for-any-lamp-or-for-any-tile-";
    App *app = start();
    Random random = {1};
    for (ShapeKind kind = SHAPE_ROW; kind <= SHAPE_TRIANGLE; kind++) {
        const int sizes[] = {1, 2, 5, shape_size_within(kind, MAX_WINDOW_LAMPS)};
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            begin_shape(app, shape_new(kind, sizes[i]), 2 + (int)i);
            check_shape(app, (size_t)shape_lamps(kind, sizes[i]));
        }
    }
    for (int count = 1; count <= MAX_WINDOW_LAMPS; count = 2 * count + 1) {
        begin_shape(app, random_graph(count, count % 3 ? LONG : "", &random), 2);
        check_shape(app, (size_t)count);
    }
    for (int count = 2; count <= MAX_WINDOW_LIST; count *= 4) {
        begin_shape(app, random_graph(count, count > 8 ? "" : LONG, &random), 3);
        Puzzle table = puzzle_clone(app_puzzle(app));
        puzzle_make_list(&table);
        table.rules.both_ways = true;
        session_begin(app->session, lights_position(table, NO_ORIGIN));
        check_shape(app, 2 * (size_t)count);
    }
    finish(app);
}

TEST(every_word_of_every_lesson_fits)
{
    App *app = start();
    const Tutor *tutor = &app->view->tutor;
    for (play_origin(app, (Origin){ORIGIN_LESSON, 0, 0}); tutor->exercise;
         session_next(app->session)) {
        for (const LessonTask *checked = NULL; tutor->task;) {
            if (checked != tutor->task)
                check_sizes(app);
            checked = tutor->task;
            play_lesson_press(app->session);
        }
        check_sizes(app);
    }
    finish(app);
}

TEST(a_wide_low_window_has_the_buttons_beside_the_board)
{
    App *app = start();
    play_begin(app->session, "xxxxx/xxxxx/xxxxx/xxxxx/xxxxx");
    app_resize(app, 1362, 355);
    const Rect corner = scene_find(&app->scene, cell_command((Cell){4, 4}))->rect;
    assert_true(corner.height >= 60);
    assert_true(scene_find(&app->scene, (Command){&new_action})->rect.x > corner.x + corner.width);
    page_open(app, open_home_page.opens);
    app_update(app);
    assert_int_equal(app->scene.screen_count, 1);
    finish(app);
}

TEST(tab_turns_to_every_control_of_a_long_page)
{
    App *app = start();
    app_resize(app, MIN_SIDE, MIN_SIDE);
    app_key(app, 'l');
    assert_true(app->scene.screen_count > 1);
    for (size_t stop = 0; stop < app->scene.target_count; stop++) {
        app_key(app, KEY_TAB);
        const Rect rect = scene_find(&app->scene, app->focused)->rect;
        assert_true(
            command_equal(scene_hit(&app->scene, rect.x, rect.y + rect.height - 1), app->focused));
    }
    finish(app);
}

static bool can_step(const App *app)
{
    return action_is_enabled(app, scene_find_key(&app->scene, 's').action);
}

/* As cards and as a matrix. Of a long working it checks only some stages, and the last. */
static void check_working(App *app, int stride)
{
    for (int step = 0;; step++) {
        for (int view = 0; view < 2 && (step % stride == 0 || !can_step(app)); view++) {
            check_sizes(app);
            app_key(app, 'm');
        }
        assert_true(isinf(app_wake_time(app)));
        if (!can_step(app))
            return;
        app_key(app, 's');
    }
}

static void open_working(App *app)
{
    page_close_all(app);
    session_set_editing(app->session, false);
    session_set_advice(app->session, ADVICE_SOLVE);
    play_wait(app->session);
    app_update(app);
    app_key(app, 'w');
    assert_ptr_equal(app_page(app), open_working_page.opens);
}

TEST(the_working_fits_and_comes_to_rest)
{
    static const char *const texts[] = {
        "rules: Wazir 5x1 states 3\n10000",
        "rules: Wazir 2x2 states 7\ngoal: 12/34\n65/43",
        "holes: b2\nwire b2: a1 c3\nxx./x.x/...",
        "rules: Wazir 2x2 states 6\n12/34",
    };
    App *app = start();
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        play_begin(app->session, texts[i]);
        open_working(app);
        check_working(app, 1);
    }
    for (ShapeKind kind = SHAPE_ROW; kind <= SHAPE_TRIANGLE; kind++) {
        Puzzle puzzle = puzzle_new(&CLASSIC_RULES);
        puzzle_set_shape(&puzzle, shape_new(kind, shape_size_within(kind, 8)));
        puzzle_fill(&puzzle, 1);
        if (kind == SHAPE_ROW)
            puzzle_make_list(&puzzle);
        session_begin(app->session, lights_position(puzzle, NO_ORIGIN));
        open_working(app);
        check_working(app, 5);
    }
    play_card_lesson(app);
    app_update(app);
    check_working(app, 1);
    app_key(app, KEY_ENTER);
    check_working(app, 40);
    finish(app);
}

static bool shows_word(const App *app, const char *word)
{
    for (size_t i = 0; i < app->scene.tile_count; i++)
        if (strcmp(app->scene.tiles[i].look.text, word) == 0)
            return true;
    return false;
}

TEST(the_card_lesson_skips_no_words_and_keeps_its_place)
{
    App *app = start();
    session_choose(app->session, PREFER_ANIMATION, 1);
    play_card_lesson(app);
    app_update(app);
    for (int steps = 0; steps < 3 && !shows_word(app, "swap"); steps++)
        app_key(app, 's');
    assert_true(shows_word(app, "swap"));
    page_close(app);
    play_card_lesson(app);
    app_update(app);
    assert_true(shows_word(app, "swap"));
    finish(app);
}

TEST(names_that_cannot_be_drawn_become_numbers)
{
    App *app = start();
    play_begin(app->session, "lamps: Küche огонь\nbutton ↑: Küche\nbutton Tür: огонь\n");
    app_update(app);
    assert_true(shows_word(app, "Küche") && shows_word(app, "#2"));
    assert_true(shows_word(app, "#1") && shows_word(app, "Tür"));
    finish(app);
}

TEST(a_days_board_its_review_and_its_week_fit)
{
    App *app = start();
    for (int days_ago = 0; days_ago <= 2; days_ago += 2) {
        play_origin(app, daily_origin(day_at(time(NULL)) - days_ago));
        play_wait(app->session);
        check_sizes(app);
        play_moves(app->session, "a5 c5 e5 a4 c4 e4 a2 c2 e2 a1 c1 e1 b3 b3");
        session_pencil(app->session, cell_move((Cell){0, 0}));
        check_sizes(app);
        play_solution(app->session);
        Visited visited = {{open_home_page.opens, open_menu_page.opens}, 2};
        check_pages_from(app, &visited);
        assert_true(is_visited(&visited, open_review_page.opens));
        assert_true(is_visited(&visited, open_week_page.opens));
        page_open(app, open_review_page.opens);
        app_update(app);
        assert_int_equal(app->scene.screen_count, 1);
        page_close(app);
        session_restart(app->session);
        check_sizes(app);
    }
    finish(app);
}

/* Presses the first control that opens a page and has this text in its label. */
static void press_label(App *app, const char *text)
{
    for (size_t i = 0; i < app->scene.tile_count; i++) {
        const Tile *tile = &app->scene.tiles[i];
        const Command command = scene_hit(&app->scene, tile->x, tile->y);
        if (command.action && command.action->opens && strstr(tile->look.text, text)) {
            app->focused = command;
            app_key(app, ' ');
            return;
        }
    }
    fail_msg("no button says '%s'", text);
}

TEST(choosing_a_new_game_leaves_the_drawing_alone)
{
    static const char *const ways[][3] = {{"5×5", NULL, "Size:"}, {"More", "What", "Piece:"}};
    App *app = start();
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        editor_begin(app, puzzle_new(&CLASSIC_RULES));
        app_update(app);
        press_label(app, ways[i][0]);
        if (ways[i][1])
            press_label(app, ways[i][1]);
        app_key(app, 'g');
        press_label(app, "More");
        press_label(app, "Pieces");
        press_label(app, ways[i][2]);
        app_key(app, KEY_RIGHT);
        app_key(app, ' ');
        assert_true(rules_equal(&app_puzzle(app)->rules, &CLASSIC_RULES));
        assert_ptr_equal(app_page(app), open_variant_page.opens);
    }
    finish(app);
}

static bool shows_ending(const App *app, const char *ending)
{
    for (size_t i = 0; i < app->scene.tile_count; i++) {
        const char *text = app->scene.tiles[i].look.text;
        if (strlen(text) >= strlen(ending) && strcmp(strchr(text, 0) - strlen(ending), ending) == 0)
            return true;
    }
    return false;
}

TEST(the_longest_names_keep_their_ends)
{
    char prefix[CELL_NAME_SIZE - 1] = "";
    while (strlen(prefix) + strlen("é") < sizeof prefix)
        append_text(prefix, sizeof prefix, "é");
    App *app = start();
    begin_shape(app, random_graph(4, prefix, &(Random){1}), 2);
    app_update(app);
    assert_true(shows_ending(app, "é3"));
    open_working(app);
    assert_true(shows_ending(app, "é3"));
    finish(app);
}

TEST(a_heading_of_the_review_stays_with_its_pictures)
{
    App *app = start();
    play_origin(app, daily_origin(day_at(time(NULL))));
    play_wait(app->session);
    play_moves(app->session, "a5 c5 e5 a4 c4 e4 a2 c2 e2 a1 c1 e1 b3 b3");
    play_solution(app->session);
    page_open(app, open_review_page.opens);
    for (int side = MIN_SIDE; side < 400; side += 10) {
        for (int screen = 0; screen < 4; screen++) {
            app_top(app)->screen = screen;
            app_resize(app, MIN_SIDE, side);
            assert_int_equal(shows_word(app, "saved"), shows_word(app, "Quiet"));
        }
    }
    finish(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAY_TEST(every_page_fits),
        PLAY_TEST(every_kind_of_board_fits),
        PLAY_TEST(the_levels_of_every_new_pack_fit),
        PLAY_TEST(the_review_of_a_level_of_every_new_pack_fits),
        PLAY_TEST(what_the_editor_says_of_no_solution_fits),
        PLAY_TEST(every_shape_fits_and_the_arrows_reach_all_of_it),
        PLAY_TEST(the_working_fits_and_comes_to_rest),
        PLAY_TEST(every_word_of_every_lesson_fits),
        PLAY_TEST(a_wide_low_window_has_the_buttons_beside_the_board),
        PLAY_TEST(tab_turns_to_every_control_of_a_long_page),
        PLAY_TEST(the_card_lesson_skips_no_words_and_keeps_its_place),
        PLAY_TEST(names_that_cannot_be_drawn_become_numbers),
        PLAY_TEST(a_days_board_its_review_and_its_week_fit),
        PLAY_TEST(choosing_a_new_game_leaves_the_drawing_alone),
        PLAY_TEST(the_longest_names_keep_their_ends),
        PLAY_TEST(a_heading_of_the_review_stays_with_its_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
