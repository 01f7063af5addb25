#include "ui/pages/game_actions.h"

#include "ui/working/working_page.h"

/* ---- The board ---- */

static void run_cell(App *app, int value)
{
    const View *view = view_of(app);
    if (view->draw)
        view->draw(app, cell_of_value(value), false);
    else
        view->press(app, (Move)value);
}

static bool can_drag(const App *app)
{
    return view_of(app)->draw != NULL;
}

static void drag(App *app, Cell cell, bool continued)
{
    view_of(app)->draw(app, cell, continued);
}

const Action cell_action = {.run = run_cell, .is_grid = true, .can_drag = can_drag, .drag = drag};

static bool can_pencil(const App *app)
{
    return lights_puzzle_of(app->view->position) && !app->view->editing && !app->view->won;
}

static void run_pencil(App *app, int value UNUSED)
{
    const Command pointed = app_pointed(app, &cell_action);
    if (pointed.action)
        session_pencil(app->session, (Move)pointed.value);
    else
        session_notify(app->session, false, "Point at a light to mark it in pencil.");
}

const Action pencil_action = {"Pencil", run_pencil, can_pencil, .keys = {'x', KEY_RIGHT_BUTTON},
                              .help = "Plan a press in pencil"};

static bool can_take(const App *app)
{
    return app->selection != 0;
}

static void run_take(App *app, int value UNUSED)
{
    session_move(app->session, app->selection);
}

const Action take_action = {"Take", run_take, can_take, .keys = {'t'},
                            .help = "Take the selected stones"};

/* ---- Help ---- */

static bool can_hint(const App *app)
{
    return !app->view->won || app->view->editing;
}

static bool can_solve(const App *app)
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

static void run_solve(App *app, int value UNUSED)
{
    toggle_advice(app, ADVICE_SOLVE);
}

const Action solve_action = {"Solve", run_solve, can_solve, .keys = {'s'},
                             .help = "Show or clear the solution"};

static void run_hint(App *app, int value UNUSED)
{
    toggle_advice(app, ADVICE_HINT);
}

const Action hint_action = {"Hint", run_hint, can_hint, .keys = {'h'}, .help = "A hint"};

static void run_best_move(App *app, int value UNUSED)
{
    toggle_advice(app, ADVICE_BEST_MOVE);
}

const Action best_move_action = {"Shortest", run_best_move, can_solve, .keys = {'b'},
                                 .help = "One move of the shortest way"};

static bool can_play_out(const App *app)
{
    Move first = 0;
    return analysis_has(&app->view->current, TOPIC_SOLUTION) &&
           analysis_moves(&app->view->current, &first) > 0;
}

static void run_play_out(App *app, int value UNUSED)
{
    session_play_out(app->session, !app->view->playing_out);
}

const Action play_out_action = {"Play out", run_play_out, can_play_out, .keys = {'p'},
                                .help = "Play the solution out"};

/* ---- Steps and rounds ---- */

static bool can_undo(const App *app)
{
    return app->view->can_undo;
}

static void run_undo(App *app, int value UNUSED)
{
    session_undo(app->session);
}

const Action undo_action = {
    "Undo", run_undo, can_undo, .keys = {'u', KEY_CONTROL | 'z'}, .help = "Undo", .repeats = true};

static bool can_redo(const App *app)
{
    return app->view->can_redo;
}

static void run_redo(App *app, int value UNUSED)
{
    page_close_all(app);
    session_redo(app->session);
}

const Action redo_action = {.label = "Redo",
                            .run = run_redo,
                            .is_enabled = can_redo,
                            .keys = {'y', KEY_CONTROL | 'y', KEY_CONTROL | KEY_SHIFT | 'z'},
                            .help = "Redo",
                            .repeats = true};

static void run_new(App *app, int value UNUSED)
{
    page_close_all(app);
    app->selection = 0;
    session_deal(app->session, app->view->position);
}

const Action new_action = {"New", run_new, .keys = {'n'}, .help = "A new board"};

static void run_next(App *app, int value UNUSED)
{
    const Origin origin = app->view->position->origin;
    session_next(app->session);
    if (origin.kind == ORIGIN_LESSON && origin_next(origin).kind == ORIGIN_NONE)
        play_card_lesson(app);
}

const Action next_action = {"Next", run_next};

static void run_restart(App *app, int value UNUSED)
{
    page_close_all(app);
    app->selection = 0;
    session_restart(app->session);
}

const Action restart_action = {"Restart", run_restart, .keys = {'r'},
                               .help = "Start this board again"};

void play_origin(App *app, Origin origin)
{
    page_close_all(app);
    session_open_origin(app->session, origin);
}

/* ---- Editing, the clipboard, and leaving ---- */

static void run_edit(App *app, int value UNUSED)
{
    page_close_all(app);
    session_set_editing(app->session, !app->view->editing);
}

const Action edit_action = {"Edit", run_edit, .keys = {'e'}, .help = "Edit the board"};

static void run_clear(App *app, int value UNUSED)
{
    view_of(app)->clear(app);
}

const Action clear_action = {"Clear", run_clear};

static void run_invert(App *app, int value UNUSED)
{
    view_of(app)->invert(app);
}

const Action invert_action = {"Invert", run_invert};

static void run_copy(App *app, int value UNUSED)
{
    page_close_all(app);
    app->wish = WISH_COPY;
}

const Action copy_action = {"Copy", run_copy, .keys = {KEY_CONTROL | 'c'},
                            .help = "Copy the board as text"};

static void run_paste(App *app, int value UNUSED)
{
    page_close_all(app);
    app->wish = WISH_PASTE;
}

const Action paste_action = {"Paste", run_paste, .keys = {KEY_CONTROL | 'v'},
                             .help = "Paste a board"};

static void run_quit(App *app, int value UNUSED)
{
    app->wish = WISH_QUIT;
}

const Action quit_action = {"Quit", run_quit, .keys = {'q', KEY_CONTROL | 'q'},
                            .help = "Quit; the game is kept", .on_any_page = true};
