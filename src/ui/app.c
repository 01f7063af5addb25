#include "ui/app.h"

#include "base/clock.h"
#include "base/string.h"
#include "ui/pages/pages.h"
#include "ui/view.h"

#include <stdlib.h>
#include <string.h>

static const double SETTLING_TIME = 0.03; /* most answers come sooner, and then marks never blink */
static const double PROGRESS_INTERVAL = 0.15;
static const double DOUBLE_CLICK = 0.4;

/* On every page, for as long as it lasts. */
static void add_save_failure(Layout *layout)
{
    const int height = layout_pixels(layout, 23);
    layout_paragraph(
        layout, layout->app->view->save_failure,
        (Rect){layout->column.x, layout->page.height - height, layout->column.width, height},
        layout_style(layout, SMALL_TEXT, layout->theme->of[ROLE_WARNING]));
}

static void lay_out(App *app)
{
    static void (*const pages[PAGE_COUNT])(Layout *) = {
        [PAGE_GAME] = game_page,           [PAGE_HOME] = home_page,
        [PAGE_LEARN] = learn_page,         [PAGE_LEVELS] = levels_page,
        [PAGE_CHALLENGE] = challenge_page, [PAGE_MORE] = more_page,
        [PAGE_VARIANT] = variant_page,     [PAGE_PIECE] = piece_page,
        [PAGE_SIZE] = size_page,           [PAGE_STONES] = stones_page,
        [PAGE_MENU] = menu_page,           [PAGE_SOLVERS] = solvers_page,
        [PAGE_RACE] = race_page,           [PAGE_HELP] = help_page,
    };
    scene_begin(&app->scene, app->width, app->height, &app->defaults.themes[app_is_light(app)]);
    Layout layout = layout_new(app, &app->scene);
    pages[app_page(app)](&layout);
    add_save_failure(&layout);
}

/* Returns whether the pointer is now over something else. */
static bool find_hovered(App *app)
{
    const Command before = app->hovered;
    app->hovered = scene_hit(&app->scene, app->pointer_x, app->pointer_y);
    return !command_equal(before, app->hovered);
}

static void refresh(App *app)
{
    if (app->game != app->view->position->game->kind) {
        app->game = app->view->position->game->kind;
        app->selection = 0;
        app->animation.width = 0;
    }
    session_set_paced(app->session, app_is_animated(app));
    session_set_roster(app->session, app_page(app) == PAGE_SOLVERS ? ROSTER_LISTING
                                     : app_page(app) == PAGE_RACE  ? ROSTER_RACING
                                                                   : ROSTER_CLOSED);
    view_of(app)->follow(app);

    lay_out(app);
    const bool lost_focus =
        app->focused.action != ACTION_NONE && !scene_find(&app->scene, app->focused);
    if (lost_focus)
        app->focused = scene_first_focus(&app->scene);
    if (find_hovered(app) || lost_focus)
        lay_out(app);
}

void app_start(App *app, Session *session, const Defaults *defaults, int width, int height)
{
    *app = (App){session, session_view(session), *defaults,      width,
                 height,  .pointer_x = -1,       .pointer_y = -1};
    refresh(app);
}

void app_free(App *app)
{
    session_close(app->session);
    scene_free(&app->scene);
    puzzle_free(&app->uncropped);
}

void app_resize(App *app, int width, int height)
{
    app->width = width;
    app->height = height;
    session_note_size(app->session, width, height);
    refresh(app);
}

/* Passes over every cell on the way, since a quick hand skips some. */
static void drag_to(App *app, Command to)
{
    const View *view = view_of(app);
    const Cell start = move_cell((Move)app->pressed.value), end = move_cell((Move)to.value);
    const int steps = MAX(abs(end.x - start.x), abs(end.y - start.y));
    session_dismiss_notice(app->session);
    for (int i = app->dragging; i <= steps; i++) {
        const double share = (double)i / steps;
        view->drag(app,
                   (Cell){start.x + (int)lround((end.x - start.x) * share),
                          start.y + (int)lround((end.y - start.y) * share)},
                   i > 0);
    }
    app->dragging = true;
    app->pressed = to;
    refresh(app);
}

void app_move_pointer(App *app, int x, int y)
{
    app->pointer_x = x;
    app->pointer_y = y;
    if (!find_hovered(app))
        return;
    app->target_left_at = -NEVER;
    if (app_page(app) == PAGE_GAME && app->hovered.action != ACTION_NONE)
        app->focused = NO_COMMAND;
    if (app->pressed.action == ACTION_CELL && app->hovered.action == ACTION_CELL &&
        !command_equal(app->pressed, app->hovered) && view_of(app)->can_drag(app))
        drag_to(app, app->hovered);
}

/* The scene is rebuilt at once, since the next event may already be waiting. */
static void perform(App *app, Command command)
{
    if (!action_is_available(app, command.action))
        return;
    session_dismiss_notice(app->session);
    app->pressed = NO_COMMAND;
    const OpenPage before = app->pages[app->top];
    app->pages[app->top].focused = app->focused;
    actions[command.action].perform(app, command.value);

    if (app_page(app) != before.page) {
        app->focused = app->pages[app->top].focused;
        refresh(app);
        if (app->focused.action == ACTION_NONE && app_page(app) != PAGE_GAME)
            app->focused = scene_first_focus(&app->scene);
    }
    refresh(app);
}

void app_press(App *app)
{
    /* The second half of a double click must not land on whatever the first has brought there. */
    app->pressed = clock_now() < app->target_left_at + DOUBLE_CLICK ? NO_COMMAND : app->hovered;
    app->focused = NO_COMMAND;
    app->dragging = false;
}

void app_release(App *app)
{
    const Command pressed = app->pressed;
    const Page page = app_page(app);
    app->pressed = NO_COMMAND;
    if (app->dragging || !command_equal(pressed, app->hovered))
        return;
    perform(app, pressed);
    if (app_page(app) != page || !command_equal(pressed, app->hovered))
        app->target_left_at = clock_now();
}

static void move_focus(App *app, Command to)
{
    if (app->focused.action == ACTION_NONE)
        to = app->hovered.action != ACTION_NONE ? app->hovered : scene_first_focus(&app->scene);
    if (to.action != ACTION_NONE)
        app->focused = to;
    app_move_pointer(app, -1, -1); /* one highlight at a time, until the mouse moves again */
}

/* Once a game has ended, Enter leads on unless the cursor is on a button. */
static void activate(App *app, unsigned key)
{
    const bool on_board = app->focused.action == ACTION_NONE || app->focused.action == ACTION_CELL;
    if (key == KEY_ENTER && on_board && app->scene.likeliest.action != ACTION_NONE)
        perform(app, app->scene.likeliest);
    else if (app->focused.action == ACTION_NONE)
        move_focus(app, NO_COMMAND);
    else
        perform(app, app->focused);
}

void app_key(App *app, unsigned key)
{
    const unsigned plain = key & ~(unsigned)KEY_SHIFT;
    const Action action = action_for_key(key);
    if (plain >= KEY_LEFT && plain <= KEY_DOWN) {
        move_focus(app, scene_neighbour(&app->scene, app->focused,
                                        (plain == KEY_RIGHT) - (plain == KEY_LEFT),
                                        (plain == KEY_DOWN) - (plain == KEY_UP)));
    } else if (plain == KEY_TAB) {
        move_focus(app, scene_next_stop(&app->scene, app->focused, key & KEY_SHIFT ? -1 : 1));
    } else if (plain == KEY_ENTER || plain == ' ') {
        activate(app, plain);
    } else if (app_page(app) == PAGE_GAME || actions[action].on_any_page ||
               scene_find(&app->scene, (Command){action, 0})) {
        perform(app, (Command){action, 0});
    }
}

void app_show_game(App *app)
{
    if (app->top > 0)
        app->focused = app->pages[0].focused;
    app->top = 0;
}

void app_update(App *app)
{
    session_step(app->session);
    refresh(app);
}

bool app_is_settling(const App *app)
{
    const double busy_since = view_busy_since(app->view);
    return !isinf(busy_since) && clock_now() < busy_since + SETTLING_TIME;
}

double app_wake_time(const App *app)
{
    const double busy_since = view_busy_since(app->view);
    const double working = isinf(busy_since)      ? NEVER
                           : app_is_settling(app) ? busy_since + SETTLING_TIME
                                                  : clock_now() + PROGRESS_INTERVAL;
    return fmin(fmin(working, session_wake_time(app->session)),
                animation_wake_time(&app->animation));
}

void app_title(const App *app, char *text, size_t size)
{
    const Position *position = app->view->position;
    put_text(text, size, "XLightOff: ");
    position->game->title(position, text + strlen(text), size - strlen(text));
}
