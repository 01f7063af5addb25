#include "ui/perform.h"

#include "base/string.h"

static void click_lamp(App *app, Cell cell)
{
    char name[CELL_NAME_SIZE];
    cell_name(&app_position(app)->lights.now.rules, cell, name);
    if (app->session.editing)
        session_play(&app->session, "edit %s", name);
    else
        session_press(&app->session, cell);
}

static void click_stone(App *app, Stones stone)
{
    const Position *position = app_position(app);
    if (app->session.editing)
        session_play_stones(&app->session, "edit", stone);
    else if (!stones_game.computer_to_move(position))
        app->selection ^= stone & stones_in_line_with(position->stones.now, app->selection);
}

void perform_cell(App *app, int value)
{
    const Cell cell = cell_of(value);
    if (app_position(app)->game == &lights_game)
        click_lamp(app, cell);
    else
        click_stone(app, stone_at(cell.y, cell.x));
}

bool can_advise(const App *app)
{
    return !app_position(app)->game->is_over(app_position(app));
}

static void toggle_advice(App *app, Advice advice)
{
    Session *session = &app->session;
    if (session->advice == advice && inquiry_can_settle(&session->solution))
        query_stop(session->solution.query);
    else
        session_set_advice(session, session->advice == advice ? ADVICE_NONE : advice);
}

void perform_solve(App *app, int value UNUSED)
{
    toggle_advice(app, ADVICE_SOLVE);
}

void perform_hint(App *app, int value UNUSED)
{
    /* A winning move is all that Solve gives for the stones, too. */
    toggle_advice(app, app_position(app)->game == &lights_game ? ADVICE_HINT : ADVICE_SOLVE);
}

bool can_take(const App *app)
{
    return app->selection != 0;
}

void perform_take(App *app, int value UNUSED)
{
    session_play_stones(&app->session, "take", app->selection);
}

bool can_undo(const App *app)
{
    return history_undo_point(&app->session.history) != app->session.history.done;
}

bool can_redo(const App *app)
{
    return history_redo_point(&app->session.history) != app->session.history.done;
}

void perform_undo(App *app, int value UNUSED)
{
    session_go_to(&app->session, history_undo_point(&app->session.history));
}

void perform_redo(App *app, int value UNUSED)
{
    app->page = PAGE_GAME;
    session_go_to(&app->session, history_redo_point(&app->session.history));
}

void perform_new(App *app, int value UNUSED)
{
    const Position *position = app_position(app);
    const LightsState *lights = &position->lights;
    session_set_editing(&app->session, false);
    app->selection = 0;
    if (position->game == &stones_game)
        session_begin_stones(&app->session, &position->stones.setup,
                             full_triangle(position->stones.setup.side));
    else if (lights->level > 0 && lights->level < LEVEL_COUNT && lights_game.is_over(position))
        session_begin_level(&app->session, piece_index(lights->now.rules.piece), lights->level + 1);
    else
        session_begin_random(&app->session, &lights->now.rules);
}

void perform_restart(App *app, int value UNUSED)
{
    app->selection = 0;
    if (app_position(app)->moves > 0)
        session_play(&app->session, "restart");
}

void perform_edit(App *app, int value UNUSED)
{
    app->page = PAGE_GAME;
    session_set_editing(&app->session, !app->session.editing);
}

void perform_clear(App *app, int value UNUSED)
{
    session_play(&app->session, "clear");
}

void perform_fill(App *app, int value UNUSED)
{
    session_play(&app->session, "fill");
}

void perform_copy(App *app, int value UNUSED)
{
    app->page = PAGE_GAME;
    app->wish = WISH_COPY;
}

void perform_paste(App *app, int value UNUSED)
{
    app->page = PAGE_GAME;
    app->wish = WISH_PASTE;
}

/* Backs out of one thing at a time. */
void perform_back(App *app, int value UNUSED)
{
    if (app->page != PAGE_GAME)
        app->page = app->page == PAGE_SOLVERS ? PAGE_MENU : PAGE_GAME;
    else if (app->selection)
        app->selection = 0;
    else if (app->session.advice != ADVICE_NONE)
        session_set_advice(&app->session, ADVICE_NONE);
    else if (app->session.editing)
        session_set_editing(&app->session, false);
    else
        app->focused = NO_COMMAND;
}

void perform_quit(App *app, int value UNUSED)
{
    app->wish = WISH_QUIT;
}
