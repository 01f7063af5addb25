#include "ui/choose.h"

#include "base/string.h"

static void open_page(App *app, Page page, int tab)
{
    app->page = page;
    app->tab = tab;
}

void open_chooser(App *app, int value UNUSED)
{
    const Position *position = app_position(app);
    if (position->game == &stones_game) {
        app->stones = position->stones.setup;
        app->stones.side = MAX(app->stones.side, 2);
    } else {
        app->rules = position->lights.now.rules;
        app->start = rules_are_quinto(&app->rules) ? START_QUINTO
                     : app->start == START_QUINTO  ? START_RANDOM
                                                   : app->start;
    }
    open_page(app, PAGE_CHOOSER, position->game == &stones_game ? TAB_STONES : TAB_LIGHTS);
}

void open_levels(App *app, int value UNUSED)
{
    const Position *position = app_position(app);
    const int piece =
        position->game == &lights_game ? piece_index(position->lights.now.rules.piece) : 0;
    open_page(app, PAGE_LEVELS, MAX(piece, 0));
}

void open_menu(App *app, int value UNUSED)
{
    open_page(app, PAGE_MENU, 0);
}

void open_solvers(App *app, int value UNUSED)
{
    open_page(app, PAGE_SOLVERS, 0);
}

void open_help(App *app, int value UNUSED)
{
    open_page(app, PAGE_HELP, 0);
}

void choose_tab(App *app, int tab)
{
    app->tab = tab;
}

void turn_page(App *app, int step)
{
    SolverList list = solver_list();
    const int count = app->page == PAGE_LEVELS
                          ? NAMED_PIECES
                          : ((int)list.count + SOLVERS_ON_A_PAGE - 1) / SOLVERS_ON_A_PAGE;
    app->tab = (app->tab + step + count) % MAX(count, 1);
    solver_list_free(&list);
}

void choose_theme(App *app, int light)
{
    app->session.profile.light_theme = light ? CHOICE_YES : CHOICE_NO;
    session_commit(&app->session);
}

void choose_animation(App *app, int on)
{
    app->session.profile.animation = on ? CHOICE_YES : CHOICE_NO;
    session_commit(&app->session);
}

void choose_solver(App *app, int index)
{
    Session *session = &app->session;
    SolverList list = solver_list();
    if ((size_t)index < list.count)
        session->solver = list.solvers[index];
    solver_list_free(&list);
    inquiry_drop(&session->solution);
    put_text(session->profile.solver, sizeof session->profile.solver, "%s",
             solver_equal(&session->solver, solver_default()) ? "" : session->solver.name);
    session_commit(session);
    app->page = PAGE_GAME;
    session_notify(session, false, "Solve now uses %s.", session->solver.name);
}

static void return_to_play(App *app)
{
    app->page = PAGE_GAME;
    session_set_editing(&app->session, false);
    app->selection = 0;
}

void choose_level(App *app, int level)
{
    session_begin_level(&app->session, app->tab, level);
    return_to_play(app);
}

void choose_piece(App *app, int index)
{
    app->rules.piece = piece_named(index);
}

void choose_width(App *app, int change)
{
    app->rules.width = CLAMP(app->rules.width + change, 1, MAX_WINDOW_SIDE);
}

void choose_height(App *app, int change)
{
    app->rules.height = CLAMP(app->rules.height + change, 1, MAX_WINDOW_SIDE);
}

void choose_torus(App *app, int value UNUSED)
{
    app->rules.torus = !app->rules.torus;
}

void choose_start(App *app, int start)
{
    app->start = (Start)start;
}

void choose_side(App *app, int side)
{
    app->stones.side = side;
}

void choose_opponent(App *app, int opponent)
{
    app->stones.opponent = (Opponent)opponent;
}

void choose_turn(App *app, int opponent_starts)
{
    app->stones.opponent_starts = opponent_starts;
}

void choose_play(App *app, int value UNUSED)
{
    WindowBoard board = {.rules = app->rules};
    Grid lights = board_grid(&board);
    board.rules.goal = app->start == START_QUINTO ? GOAL_ON : GOAL_OFF;
    if (app->start == START_ALL_ON)
        grid_invert(&lights);

    if (app->tab == TAB_STONES)
        session_begin_stones(&app->session, &app->stones, full_triangle(app->stones.side));
    else if (app->start == START_RANDOM)
        session_begin_random(&app->session, &board.rules);
    else
        session_begin_lights(&app->session, &board);
    return_to_play(app);
}
