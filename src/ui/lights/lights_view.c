/* Lights Out on the game page. */
#include "base/clock.h"
#include "ui/lights/editor.h"
#include "ui/lights/editor_panel.h"
#include "ui/lights/lights_board.h"
#include "ui/lights/lights_header.h"
#include "ui/view.h"

static void follow(App *app)
{
    const SessionView *view = app->view;
    editor_follow(app);
    animation_follow(&app->animation, &app_puzzle(app)->lights,
                     position_is_over(view->position) && !view->editing,
                     app_is_animated(app) && app_page(app) == PAGE_GAME, clock_now());
}

/* Hint leads on to whatever help comes next. */
static BarButton hint_button(const App *app)
{
    const SessionView *view = app->view;
    if (view->playing_out)
        return (BarButton){{ACTION_PLAY_OUT}, "Stop"};
    if (action_is_available(app, ACTION_PLAY_OUT))
        return (BarButton){{ACTION_PLAY_OUT}};
    if (view->current.lights.tip.kind != TIP_NONE)
        return (BarButton){{ACTION_BEST_MOVE}};
    if (view->advice == ADVICE_BEST_MOVE)
        return (BarButton){{ACTION_BEST_MOVE}, .chosen = true};
    return (BarButton){{ACTION_HINT}, .chosen = view->advice == ADVICE_HINT};
}

static void fill_bar(const App *app, BarButton bar[BAR_SLOTS])
{
    const SessionView *view = app->view;
    const bool lesson = view->tutor.exercise != NULL;
    bar[2] = (BarButton){{ACTION_UNDO}};
    if (view->editing) {
        bar[0] = (BarButton){{ACTION_CLEAR}};
        bar[1] = (BarButton){{ACTION_INVERT}};
        bar[3] = (BarButton){{ACTION_PASTE}};
        bar[4] = (BarButton){{ACTION_EDIT}, "Play", .primary = true};
        return;
    }
    bar[0] = lesson ? (BarButton){{ACTION_PAGE, PAGE_LEARN}, "Lessons"} : (BarButton){{ACTION_NEW}};
    bar[1] = (BarButton){{ACTION_RESTART}};
    if (view->won) {
        bar[3] = (BarButton){{ACTION_NEXT}, .primary = true};
        return;
    }
    bar[3] = hint_button(app);
    bar[4] = lesson ? (BarButton){{ACTION_SKIP}}
                    : (BarButton){{ACTION_SOLVE}, .chosen = view->advice == ADVICE_SOLVE};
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

const View lights_view = {follow,   lights_header, fill_bar,     add_board,    click,
                          can_drag, editor_touch,  editor_clear, editor_invert};
