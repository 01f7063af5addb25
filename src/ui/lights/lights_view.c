/* Lights Out on the game page. */
#include "base/clock.h"
#include "ui/editor/editor.h"
#include "ui/lights/lesson_guide.h"
#include "ui/lights/lights_header.h"
#include "ui/pages/game_actions.h"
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

static void fill_bar(const App *app, BarButton bar[BAR_SLOTS])
{
    const SessionView *view = app->view;
    const bool lesson = view->tutor.exercise != NULL;
    const bool is_daily = view->position->origin.kind == ORIGIN_DAILY;
    bar[0] = lesson ? (BarButton){{&open_learn_page}, "Lessons"} : (BarButton){{&new_action}};
    if (view_plays_drawing(view))
        bar[0] = (BarButton){{&edit_action}};
    if (is_daily)
        bar[0] = (BarButton){{&open_week_page}};
    bar[1] = (BarButton){{&restart_action}};
    if (view->won) {
        const bool has_review = action_is_enabled(app, &open_review_page);
        if (has_review)
            bar[3] = (BarButton){{&open_review_page}};
        bar[has_review ? 4 : 3] =
            (BarButton){{is_daily ? &copy_action : &next_action}, .primary = true};
        return;
    }
    bar[3] = hint_button(app);
    bar[4] = lesson ? (BarButton){{&next_action}, "Skip"}
                    : (BarButton){{&solve_action}, .chosen = view->advice == ADVICE_SOLVE};
}

static void press(App *app, Move move)
{
    const bool goes_back = app->shift_held && app_puzzle(app)->rules.both_ways;
    session_move(app->session, goes_back ? press_move(move_cell(move), true) : move);
}

const View lights_view = {
    .help_topic = HELP_RULES,
    .follow = follow,
    .header = lights_header,
    .bar = fill_bar,
    .board = lesson_board,
    .press = press,
};
