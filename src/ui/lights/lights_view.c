/* Lights Out on the game page. */
#include "base/clock.h"
#include "ui/lights/editor.h"
#include "ui/lights/editor_panel.h"
#include "ui/lights/lights_board.h"
#include "ui/lights/lights_header.h"
#include "ui/pages/game_page.h"
#include "ui/pages/pages.h"

static void follow(App *app)
{
    const SessionView *view = app->view;
    editor_follow(app);
    animation_follow(&app->animation, &app_puzzle(app)->lights,
                     position_is_over(view->position) && !view->editing,
                     app_is_animated(app) && app_shows_game(app), clock_now());
}

/* Hint leads on to whatever help comes next. */
static BarButton hint_button(const App *app)
{
    const SessionView *view = app->view;
    if (view->playing_out)
        return (BarButton){{&play_out_action}, "Stop"};
    if (action_is_enabled(app, &play_out_action))
        return (BarButton){{&play_out_action}};
    if (view->current.lights.tip.kind != TIP_NONE)
        return (BarButton){{&best_move_action}};
    if (view->advice == ADVICE_BEST_MOVE)
        return (BarButton){{&best_move_action}, .chosen = true};
    return (BarButton){{&hint_action}, .chosen = view->advice == ADVICE_HINT};
}

static void skip_exercise(App *app, int value UNUSED)
{
    session_next(app->session);
}

static const Action skip_action = {"Skip", skip_exercise};

static void fill_bar(const App *app, BarButton bar[BAR_SLOTS])
{
    const SessionView *view = app->view;
    const bool lesson = view->tutor.exercise != NULL;
    bar[2] = (BarButton){{&undo_action}};
    if (view->editing) {
        bar[0] = (BarButton){{&clear_action}};
        bar[1] = (BarButton){{&invert_action}};
        bar[3] = (BarButton){{&paste_action}};
        bar[4] = (BarButton){{&edit_action}, "Play", .primary = true};
        return;
    }
    bar[0] = lesson ? (BarButton){{&open_learn_page}, "Lessons"} : (BarButton){{&new_action}};
    bar[1] = (BarButton){{&restart_action}};
    if (view->won) {
        bar[3] = (BarButton){{&next_action}, .primary = true};
        return;
    }
    bar[3] = hint_button(app);
    bar[4] = lesson ? (BarButton){{&skip_action}}
                    : (BarButton){{&solve_action}, .chosen = view->advice == ADVICE_SOLVE};
}

static Rect add_board(Layout *layout, Rect area)
{
    if (!layout->app->view->editing)
        return lights_board(layout, area);
    const int panel = editor_panel_height(layout);
    area.height -= panel;
    Rect covered = lights_board(layout, area);
    editor_panel(layout, area.y + area.height);
    covered.width = 0; /* the panel is as wide as a page, and the bar goes with it */
    return covered;
}

static void click(App *app, Cell cell)
{
    if (app->view->editing)
        editor_touch(app, cell, false);
    else
        session_move(app->session, cell_move(cell));
}

static bool can_drag(const App *app)
{
    return app->view->editing;
}

const View lights_view = {
    .help_topic = HELP_RULES,
    .follow = follow,
    .header = lights_header,
    .bar = fill_bar,
    .board = add_board,
    .click = click,
    .can_drag = can_drag,
    .drag = editor_touch,
    .clear = editor_clear,
    .invert = editor_invert,
};
