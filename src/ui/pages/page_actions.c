#include "ui/pages/page_actions.h"

#include "deal/games.h"
#include "play/daily.h"
#include "ui/pages/progress.h"

const StonesSetup stones_presets[2] = {{4, OPPONENT_EASY, false},
                                       {STANDARD_SIDE, OPPONENT_PERFECT, false}};

/* The last one chosen, and at the first visit the beginner's. */
static StonesSetup last_stones_setup(const SessionView *view)
{
    const StonesSetup *usual = &stones_presets[0];
    if (view->position->game->kind == GAME_STONES && view->position->stones.setup.side > 1)
        return view->position->stones.setup;
    return (StonesSetup){
        profile_preference(view->profile, PREFER_STONES_SIDE, usual->side),
        (Opponent)profile_preference(view->profile, PREFER_STONES_OPPONENT, (int)usual->opponent),
        profile_preference(view->profile, PREFER_STONES_SECOND, usual->opponent_starts)};
}

/* The piece, size and edges in play, or else the classic ones. */
static Rules plain_rules(const Position *position)
{
    const Rules *rules = &position->lights.puzzle.rules;
    return position->game->kind == GAME_LIGHTS && rules_are_regular(rules)
               ? (Rules){rules->piece, rules->width, rules->height, rules->torus, rules->no_self}
               : CLASSIC_RULES;
}

/* Sets up what the page shows, and returns its tab. */
static int prepare_page(App *app, Page page)
{
    const Position *position = app->view->position;
    const Rules rules = plain_rules(position);
    if (page == PAGE_HOME || page == PAGE_LEVELS)
        session_update_profile(app->session);
    else if (page == PAGE_VARIANT)
        app->variant = rules;
    else if (page == PAGE_STONES)
        app->stones = last_stones_setup(app->view);

    if (page == PAGE_VARIANT)
        puzzle_free(&app->uncropped);
    if (page == PAGE_HELP && position->game->kind == GAME_STONES)
        return HELP_STONES;
    return page == PAGE_LEVELS ? MAX(piece_index(rules.piece), 0) : 0;
}

void open_page(App *app, int page)
{
    int place = 0;
    while (place <= app->top && app->pages[place].page != (Page)page)
        place++;
    if (place > app->top)
        app->pages[place] = (OpenPage){(Page)page, prepare_page(app, (Page)page)};
    app->top = place;
}

void open_home(App *app, int value UNUSED)
{
    open_page(app, PAGE_HOME);
}

void open_levels(App *app, int value UNUSED)
{
    open_page(app, PAGE_LEVELS);
}

void open_menu(App *app, int value UNUSED)
{
    open_page(app, PAGE_MENU);
}

void open_help(App *app, int value UNUSED)
{
    open_page(app, PAGE_HELP);
}

void choose_tab(App *app, int tab)
{
    app->pages[app->top].tab = tab;
}

void turn_page(App *app, int step)
{
    app->pages[app->top].tab = (app_tab(app) + step + NAMED_PIECES) % NAMED_PIECES;
}

void show_more_rows(App *app, int value UNUSED)
{
    app->pages[app->top].tab++;
}

void choose_theme(App *app, int light)
{
    session_choose(app->session, PREFER_LIGHT_THEME, light);
}

void choose_animation(App *app, int on)
{
    session_choose(app->session, PREFER_ANIMATION, on);
}

void choose_difficulty(App *app, int difficulty)
{
    session_choose(app->session, PREFER_DIFFICULTY, difficulty);
}

void choose_solver(App *app, int index)
{
    session_choose_solver(app->session, &app->view->roster.entries[index].solver);
    session_notify(app->session, false, "Solve now uses %s.", app->view->solver.name);
    app->top = 0;
}

bool can_race(const App *app)
{
    return app->view->position->game->kind == GAME_LIGHTS;
}

void start_race(App *app, int value UNUSED)
{
    open_page(app, PAGE_RACE);
    choose_tab(app, 0);
    session_race(app->session);
}

static void play_origin(App *app, Origin origin)
{
    app->top = 0;
    session_open_origin(app->session, origin);
}

void choose_lesson(App *app, int lesson)
{
    play_origin(app, (Origin){ORIGIN_LESSON, lesson, 0});
}

void choose_level(App *app, int level)
{
    play_origin(app, (Origin){ORIGIN_LEVEL, app_tab(app), level});
}

void choose_first_open(App *app, int value UNUSED)
{
    choose_level(app, 1 + MAX(tally_levels(app->view->profile, app_tab(app)).first_open, 0));
}

void choose_daily(App *app, int value UNUSED)
{
    play_origin(app, daily_origin(day_at(time(NULL))));
}

void choose_challenge(App *app, int piece)
{
    play_origin(app, (Origin){ORIGIN_CHALLENGE, piece, 0});
}

void choose_named_game(App *app, int index)
{
    Rules rules = named_game_rules(&named_games[index]);
    Position like = lights_position(puzzle_new(&rules), NO_ORIGIN);
    app->top = 0;
    session_deal(app->session, &like);
    position_free(&like);
    rules_free(&rules);
}

void choose_own_puzzle(App *app, int value UNUSED)
{
    app->top = 0;
    if (app->view->editing && app->game == GAME_LIGHTS)
        return;
    app->editor = (Editor){0};
    puzzle_free(&app->uncropped);
    session_begin(app->session, lights_position(puzzle_new(&CLASSIC_RULES), NO_ORIGIN));
    session_set_editing(app->session, true);
}

void choose_preset(App *app, int preset)
{
    app->stones = stones_presets[preset];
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

void play_stones(App *app, int value UNUSED)
{
    const StonesSetup *setup = &app->stones;
    app->top = 0;
    app->selection = 0;
    session_choose(app->session, PREFER_STONES_SIDE, setup->side);
    session_choose(app->session, PREFER_STONES_OPPONENT, (int)setup->opponent);
    session_choose(app->session, PREFER_STONES_SECOND, setup->opponent_starts);
    session_begin(app->session,
                  stones_position(setup, full_triangle(setup->side), setup->opponent_starts));
}
