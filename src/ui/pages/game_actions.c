#include "ui/pages/game_actions.h"

#include "ui/view.h"

void perform_cell(App *app, int value)
{
    view_of(app)->click(app, move_cell((Move)value));
}

bool can_hint(const App *app)
{
    return !app->view->won || app->view->editing;
}

bool can_solve(const App *app)
{
    return can_hint(app) && !app->view->tutor.exercise;
}

static void toggle_advice(App *app, Advice advice)
{
    app->selection = 0; /* or the advised stones might be out of line with it */
    if (app->view->advice == advice && analysis_can_settle(&app->view->current))
        session_settle(app->session);
    else
        session_set_advice(app->session, app->view->advice == advice ? ADVICE_NONE : advice);
}

void perform_solve(App *app, int value UNUSED)
{
    toggle_advice(app, ADVICE_SOLVE);
}

void perform_hint(App *app, int value UNUSED)
{
    toggle_advice(app, ADVICE_HINT);
}

void perform_best_move(App *app, int value UNUSED)
{
    toggle_advice(app, ADVICE_BEST_MOVE);
}

bool can_play_out(const App *app)
{
    Move first = 0;
    return analysis_has(&app->view->current, TOPIC_SOLUTION) &&
           analysis_moves(&app->view->current, &first) > 0;
}

void perform_play_out(App *app, int value UNUSED)
{
    session_play_out(app->session, !app->view->playing_out);
}

bool can_take(const App *app)
{
    return app->selection != 0;
}

void perform_take(App *app, int value UNUSED)
{
    session_move(app->session, app->selection);
}

bool can_undo(const App *app)
{
    return app->view->can_undo;
}

bool can_redo(const App *app)
{
    return app->view->can_redo;
}

void perform_undo(App *app, int value UNUSED)
{
    session_undo(app->session);
}

void perform_redo(App *app, int value UNUSED)
{
    app->top = 0;
    session_redo(app->session);
}

void perform_new(App *app, int value UNUSED)
{
    app->selection = 0;
    session_deal(app->session, app->view->position);
}

void perform_next(App *app, int value UNUSED)
{
    session_next(app->session);
}

void perform_restart(App *app, int value UNUSED)
{
    app->top = 0;
    app->selection = 0;
    session_restart(app->session);
}

bool can_retry(const App *app)
{
    Move better = 0;
    return analysis_has(&app->view->current, TOPIC_MISTAKE) &&
           analysis_moves(&app->view->current, &better) > 0;
}

void perform_retry(App *app, int value UNUSED)
{
    session_go_back(app->session, app->view->current.stones.finding->moves_before);
    session_set_advice(app->session, ADVICE_BEST_MOVE);
    session_notify(app->session, false, "You are back before the move that lost.");
}

void perform_edit(App *app, int value UNUSED)
{
    app->top = 0;
    session_set_editing(app->session, !app->view->editing);
}

void perform_clear(App *app, int value UNUSED)
{
    view_of(app)->clear(app);
}

void perform_invert(App *app, int value UNUSED)
{
    view_of(app)->invert(app);
}

void perform_copy(App *app, int value UNUSED)
{
    app->top = 0;
    app->wish = WISH_COPY;
}

void perform_paste(App *app, int value UNUSED)
{
    app->top = 0;
    app->wish = WISH_PASTE;
}

/* Backs out of one thing at a time. */
void perform_back(App *app, int value UNUSED)
{
    if (app->top > 0)
        app->top--;
    else if (app->selection)
        app->selection = 0;
    else if (app->editor.picked)
        app->editor.picked = false;
    else if (app->view->advice != ADVICE_NONE)
        session_set_advice(app->session, ADVICE_NONE);
    else if (app->view->editing)
        session_set_editing(app->session, false);
    else
        app->focused = NO_COMMAND;
}

void perform_quit(App *app, int value UNUSED)
{
    app->wish = WISH_QUIT;
}
