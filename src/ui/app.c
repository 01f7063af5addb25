#include "ui/app.h"

#include "base/clock.h"
#include "base/string.h"
#include "ui/layout.h"

#include <stdlib.h>
#include <string.h>

static const double SETTLING_TIME = 0.03; /* most answers come sooner, and then marks never blink */
static const double PROGRESS_INTERVAL = 0.15;
static const double DOUBLE_CLICK = 0.4;

static void lay_out(App *app)
{
    scene_begin(&app->scene, app->width, app->height, &app->defaults.themes[app_is_light(app)]);
    Layout layout = layout_new(app, &app->scene);
    app_page(app)->lay_out(&layout);
    layout_end(&layout);
    scene_end(&app->scene);
}

/* Returns whether the pointer is now over something else. */
static bool find_hovered(App *app)
{
    const Command before = app->hovered;
    app->hovered = scene_hit(&app->scene, app->pointer_x, app->pointer_y);
    return !command_equal(before, app->hovered);
}

/* The cursor is never out of sight. Returns whether that took another screen. */
static bool turn_to_focus(App *app)
{
    const int distance = sheets_distance(&app->scene, app->focused);
    app_top(app)->screen = app->scene.screen + distance;
    return distance != 0;
}

static void refresh(App *app)
{
    session_set_paced(app->session, app_is_animated(app));
    session_set_roster(app->session, app_page(app)->roster);
    for (size_t i = 0; i < app->page_count; i++)
        if (app->pages[i].page->follow)
            app->pages[i].page->follow(app);

    lay_out(app);
    const bool lost_focus = app->focused.action && !scene_find(&app->scene, app->focused);
    if (lost_focus)
        app->focused = scene_first_focus(&app->scene);
    if (turn_to_focus(app))
        lay_out(app);
    if (find_hovered(app) || lost_focus)
        lay_out(app);
}

void app_start(App *app, const Page *bottom, Session *session, const Defaults *defaults, int width,
               int height)
{
    *app = (App){.session = session,
                 .view = session_view(session),
                 .defaults = *defaults,
                 .width = width,
                 .height = height,
                 .pointer_x = -1,
                 .pointer_y = -1};
    page_open(app, bottom);
    refresh(app);
}

void app_free(App *app)
{
    session_close(app->session);
    scene_free(&app->scene);
    pages_free(app);
}

void app_resize(App *app, int width, int height)
{
    app->width = width;
    app->height = height;
    refresh(app);
}

/* Passes over every cell on the way, since a quick hand skips some. */
static void drag_to(App *app, Command to)
{
    const Target *first = scene_find(&app->scene, app->pressed);
    const Rect end = scene_find(&app->scene, to)->rect, start = first ? first->rect : end;
    const int distance = MAX(abs(end.x - start.x), abs(end.y - start.y));
    const int steps = MAX((distance + end.width / 2) / end.width, 1);
    session_dismiss_notice(app->session);
    const int first_step = app->dragging ? 1 : 0; /* a drag that goes on has done its start */
    for (int i = first_step; i <= steps; i++) {
        const Command passed =
            scene_hit(&app->scene, start.x + end.width / 2 + (end.x - start.x) * i / steps,
                      start.y + end.height / 2 + (end.y - start.y) * i / steps);
        if (passed.action == to.action)
            to.action->drag(app, cell_of_value(passed.value), i > 0);
    }
    app->dragging = true;
    app->pressed = to;
    refresh(app);
}

/* Whether the button is held, and the pointer has come to another cell of the same grid. */
static bool is_dragging_on(const App *app)
{
    const Action *action = app->pressed.action;
    if (!action || action != app->hovered.action || app->pressed.value == app->hovered.value)
        return false;
    return action->can_drag && action->can_drag(app);
}

void app_move_pointer(App *app, int x, int y)
{
    const Command before = app->covered.action ? app->covered : app->hovered;
    app->covered = NO_COMMAND;
    app->pointer_x = x;
    app->pointer_y = y;
    find_hovered(app);
    if (command_equal(before, app->hovered))
        return;
    app->target_left_at = -NEVER;
    if (app_shows_game(app) && app->hovered.action)
        app->focused = NO_COMMAND;
    if (is_dragging_on(app))
        drag_to(app, app->hovered);
}

void app_cover_pointer(App *app)
{
    if (app->hovered.action)
        app->covered = app->hovered;
    app->hovered = NO_COMMAND;
    app->pointer_x = app->pointer_y = -1;
}

/* The scene is rebuilt at once, since the next event may already be waiting. */
static void perform(App *app, Command command)
{
    if (!action_is_enabled(app, command.action))
        return;
    session_dismiss_notice(app->session);
    app->pressed = NO_COMMAND;
    const Page *before = app_page(app);
    app_top(app)->focused = app->focused;
    if (command.action->opens)
        page_open(app, command.action->opens);
    if (command.action->run)
        command.action->run(app, command.value);

    if (command.action == &turn_screen_action && app->focused.action)
        app->focused = command; /* or the page would turn back to the cursor */
    if (app_page(app) != before) {
        app->focused = app_top(app)->focused;
        refresh(app);
        if (!app->focused.action && !app_shows_game(app))
            app->focused = scene_first_focus(&app->scene);
    }
    refresh(app);
}

void app_press(App *app)
{
    /* The second half of a double click must not land on whatever the first has brought there. */
    const bool too_soon = clock_now() < app->target_left_at + DOUBLE_CLICK;
    app->pressed = too_soon ? NO_COMMAND : app->hovered;
    app->focused = NO_COMMAND;
    app->dragging = false;
    app->press_x = app->pointer_x;
    app->press_y = app->pointer_y;
}

void app_release(App *app)
{
    const Command pressed = app->pressed;
    const Page *page = app_page(app);
    app->pressed = NO_COMMAND;
    if (!pressed.action || app->dragging || !command_equal(pressed, app->hovered))
        return;
    perform(app, pressed);
    if (app_page(app) != page || !command_equal(pressed, app->hovered))
        app->target_left_at = pressed.action->keeps_place ? NEVER : clock_now();
}

static void move_focus(App *app, Command to)
{
    if (!app->focused.action)
        to = app->hovered.action ? app->hovered : scene_first_focus(&app->scene);
    if (to.action)
        app->focused = to;
    app_move_pointer(app, -1, -1); /* one highlight at a time, until the mouse moves again */
    if (turn_to_focus(app))
        refresh(app);
}

/* Once a game has ended, Enter leads on unless the cursor is on a button. */
static void activate(App *app, unsigned key)
{
    const Action *focused = app->focused.action;
    const bool on_board = !focused || (focused->is_grid && app_shows_game(app));
    if (key == KEY_ENTER && on_board && app->scene.likeliest.action)
        perform(app, app->scene.likeliest);
    else if (!app->focused.action)
        move_focus(app, NO_COMMAND);
    else
        perform(app, app->focused);
}

/* A control on show comes before a shortcut. */
static Command command_for_key(const App *app, unsigned key)
{
    const Command control = scene_find_key(&app->scene, key);
    if (control.action)
        return control;
    const Action *shortcut = page_shortcut(app->pages[0].page, key);
    if (shortcut)
        return app_shows_game(app) || shortcut->on_any_page ? (Command){shortcut} : NO_COMMAND;

    /* Some layouts need Shift for '?', and no plain letter minds it. */
    return key & KEY_SHIFT ? command_for_key(app, key & ~(unsigned)KEY_SHIFT) : NO_COMMAND;
}

/* Through the screens of a tab, and then on to the next tab. */
static void turn_page(App *app, int step)
{
    const int screen = app->scene.screen + step;
    const bool has_screen = screen >= 0 && screen < app->scene.screen_count;
    perform(app, (Command){has_screen ? &turn_screen_action : &turn_tab_action, step});
}

static bool is_arrow(unsigned key)
{
    return key >= KEY_LEFT && key <= KEY_DOWN;
}

static void follow_arrow(App *app, unsigned key)
{
    static const Cell steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}; /* in the order of the keys */
    const Cell step = steps[key - KEY_LEFT];
    move_focus(app, scene_neighbour(&app->scene, app->focused, step.x, step.y));
}

void app_key(App *app, unsigned key)
{
    const unsigned plain = key & ~(unsigned)KEY_SHIFT;
    app->shift_held = key & KEY_SHIFT;
    if (is_arrow(plain)) {
        follow_arrow(app, plain);
    } else if (plain == KEY_TAB) {
        move_focus(app, scene_next_stop(&app->scene, app->focused, key & KEY_SHIFT ? -1 : 1));
    } else if (plain == KEY_ENTER || plain == ' ') {
        activate(app, plain);
    } else if (plain == KEY_PAGE_UP || plain == KEY_PAGE_DOWN) {
        turn_page(app, plain == KEY_PAGE_UP ? -1 : 1);
    } else {
        perform(app, command_for_key(app, key));
    }
}

void app_repeat_key(App *app, unsigned key)
{
    const unsigned plain = key & ~(unsigned)KEY_SHIFT;
    const bool only_moves =
        is_arrow(plain) || plain == KEY_TAB || plain == KEY_PAGE_UP || plain == KEY_PAGE_DOWN;
    const Action *action = command_for_key(app, key).action;
    if (only_moves || (action && action->repeats))
        app_key(app, key);
}

void app_show_game(App *app)
{
    if (!app_shows_game(app))
        app->focused = app->pages[0].focused;
    page_close_all(app);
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
    double working = NEVER;
    if (app_is_settling(app))
        working = busy_since + SETTLING_TIME;
    else if (!isinf(busy_since))
        working = clock_now() + PROGRESS_INTERVAL;
    const double paging = app_page(app)->wake_time ? app_page(app)->wake_time(app) : NEVER;
    return fmin(fmin(working, session_wake_time(app->session)),
                fmin(paging, animation_wake_time(&app->animation)));
}

void app_title(const App *app, char *text, size_t size)
{
    const Position *position = app->view->position;
    put_text(text, size, "XLightOff: ");
    position->game->title(position, text + strlen(text), size - strlen(text));
}
