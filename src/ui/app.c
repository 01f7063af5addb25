#include "ui/app.h"

#include "base/clock.h"
#include "base/string.h"
#include "ui/pages.h"

#include <string.h>

static const double SETTLING_TIME = 0.03; /* most answers come sooner, and then marks never blink */
static const double PROGRESS_INTERVAL = 0.15;
static const double DOUBLE_CLICK = 0.25;
static const double REPLY_PAUSE = 0.8;

bool app_is_light(const App *app)
{
    const Choice choice = app->session.profile.light_theme;
    return choice == CHOICE_UNSET ? app->defaults.light : choice == CHOICE_YES;
}

bool app_is_animated(const App *app)
{
    const Choice choice = app->session.profile.animation;
    return choice == CHOICE_UNSET ? app->defaults.animated : choice == CHOICE_YES;
}

static void lay_out(App *app)
{
    static void (*const pages[])(Layout *) = {
        [PAGE_GAME] = game_page, [PAGE_CHOOSER] = chooser_page, [PAGE_LEVELS] = levels_page,
        [PAGE_MENU] = menu_page, [PAGE_SOLVERS] = solvers_page, [PAGE_HELP] = help_page,
    };
    scene_begin(&app->scene, app->width, app->height, &app->defaults.themes[app_is_light(app)]);
    Layout layout = layout_new(app, &app->scene);
    pages[app->page](&layout);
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
    const Position *position = app_position(app);
    const Stones stones = position->game == &stones_game ? position->stones.now : 0;
    if (stones != app->selected_in || app->session.editing)
        app->selection = 0;
    app->selected_in = stones;
    app->session.reply_pause = app_is_animated(app) ? REPLY_PAUSE : 0;

    animation_follow(&app->animation, position, app_is_animated(app) && app->page == PAGE_GAME,
                     clock_now());
    lay_out(app);
    const bool lost_focus =
        app->focused.action != ACTION_NONE && !scene_find(&app->scene, app->focused);
    if (lost_focus)
        app->focused = scene_first_focus(&app->scene);
    if (find_hovered(app) || lost_focus)
        lay_out(app);
}

void app_start(App *app, const Defaults *defaults, int width, int height)
{
    app->defaults = *defaults;
    app->pointer_x = app->pointer_y = -1;
    app->rules = CLASSIC_RULES;
    app->stones = USUAL_STONES;
    app_resize(app, width, height);
}

void app_free(App *app)
{
    session_close(&app->session);
    scene_free(&app->scene);
}

void app_resize(App *app, int width, int height)
{
    app->width = width;
    app->height = height;
    refresh(app);
}

void app_move_pointer(App *app, int x, int y)
{
    app->pointer_x = x;
    app->pointer_y = y;
    if (find_hovered(app))
        app->page_turned_at = -NEVER;
}

/* The scene is rebuilt at once, since the next event may already be waiting. */
static void perform(App *app, Command command)
{
    if (!action_is_available(app, command.action))
        return;
    app->session.notice[0] = '\0';
    app->pressed = NO_COMMAND;
    const bool was_in_game = app->page == PAGE_GAME;
    if (was_in_game)
        app->focused_in_game = app->focused;
    actions[command.action].perform(app, command.value);
    if (!was_in_game && app->page == PAGE_GAME && app->focused.action != ACTION_NONE &&
        app->focused_in_game.action == ACTION_CELL)
        app->focused = app->focused_in_game;
    refresh(app);
}

void app_press(App *app)
{
    /* The second half of a double click must not land on whatever the first has brought there. */
    app->pressed = clock_now() < app->page_turned_at + DOUBLE_CLICK ? NO_COMMAND : app->hovered;
    app->focused = NO_COMMAND;
}

void app_release(App *app)
{
    const Command pressed = app->pressed;
    const Page page = app->page;
    app->pressed = NO_COMMAND;
    if (command_equal(pressed, app->hovered))
        perform(app, pressed);
    if (app->page != page)
        app->page_turned_at = clock_now();
}

static void move_focus(App *app, Command to)
{
    if (app->focused.action == ACTION_NONE)
        to = app->hovered.action != ACTION_NONE ? app->hovered : scene_first_focus(&app->scene);
    if (to.action != ACTION_NONE)
        app->focused = to;
    app_move_pointer(app, -1, -1); /* one highlight at a time, until the mouse moves again */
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
        if (app->focused.action == ACTION_NONE)
            move_focus(app, NO_COMMAND);
        else
            perform(app, app->focused);
    } else if (app->page == PAGE_GAME || actions[action].on_any_page ||
               scene_find(&app->scene, (Command){action, 0})) {
        perform(app, (Command){action, 0});
    }
}

void app_update(App *app)
{
    session_step(&app->session);
    refresh(app);
}

bool app_is_settling(const App *app)
{
    return clock_now() < session_busy_since(&app->session) + SETTLING_TIME &&
           !isinf(session_busy_since(&app->session));
}

double app_wake_time(const App *app)
{
    const double busy_since = session_busy_since(&app->session);
    const double working = isinf(busy_since)      ? NEVER
                           : app_is_settling(app) ? busy_since + SETTLING_TIME
                                                  : clock_now() + PROGRESS_INTERVAL;
    return fmin(fmin(working, session_wake_time(&app->session)),
                animation_wake_time(&app->animation));
}

void app_title(const App *app, char *text, size_t size)
{
    put_text(text, size, "XLightOff: ");
    app_position(app)->game->title(app_position(app), text + strlen(text), size - strlen(text));
}
