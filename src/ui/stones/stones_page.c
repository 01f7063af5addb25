/* Setting up a game of Solomon's Stones. */
#include "ui/pages/pages.h"

/* The beginner's setting, and the full game. */
static const StonesSetup stones_presets[] = {{.side = 4, .opponent = OPPONENT_EASY},
                                             {.side = STANDARD_SIDE, .opponent = OPPONENT_PERFECT}};

/* What the page shows, until Play. */
static StonesSetup *chosen_setup(const App *app)
{
    return page_state(app, open_stones_page.opens);
}

static void choose_preset(App *app, int preset)
{
    *chosen_setup(app) = stones_presets[preset];
}

static const Action preset_action = {.run = choose_preset};

static void choose_side(App *app, int side)
{
    chosen_setup(app)->side = side;
}

static const Action side_action = {.run = choose_side};

static void choose_opponent(App *app, int opponent)
{
    chosen_setup(app)->opponent = (Opponent)opponent;
}

static const Action opponent_action = {.run = choose_opponent};

static void choose_turn(App *app, int opponent_starts)
{
    chosen_setup(app)->opponent_starts = opponent_starts;
}

static const Action turn_action = {.run = choose_turn};

static void play_stones(App *app, int value UNUSED)
{
    const StonesSetup *setup = chosen_setup(app);
    page_close_all(app);
    app->selection = 0;
    session_choose(app->session, PREFER_STONES_SIDE, setup->side);
    session_choose(app->session, PREFER_STONES_OPPONENT, (int)setup->opponent);
    session_choose(app->session, PREFER_STONES_SECOND, setup->opponent_starts);
    session_begin(app->session,
                  stones_position(setup, full_triangle(setup->side), setup->opponent_starts));
}

static const Action play_stones_action = {"Play", play_stones};

static int preset_of(const StonesSetup *setup)
{
    for (int i = 0; i < (int)COUNT_OF(stones_presets); i++)
        if (setup->side == stones_presets[i].side && setup->opponent == stones_presets[i].opponent)
            return i;
    return -1;
}

static void add_sides(Layout *layout, Rect row, int chosen)
{
    enum { SMALLEST = 2, COUNT = STANDARD_SIDE - SMALLEST + 1 };
    for (int side = SMALLEST; side <= STANDARD_SIDE; side++) {
        const char label[] = {(char)('0' + side), '\0'};
        layout_option(layout, layout_part(layout, row, side - SMALLEST, 1, COUNT),
                      (Command){&side_action, side}, label, side == chosen);
    }
}

static void lay_out(Layout *layout)
{
    static const char *const presets[] = {"I am new to this", "The full game"};
    static const char *const opponents[OPPONENT_COUNT] = {"Easy", "Medium", "Perfect", "A friend"};
    static const char *const about[OPPONENT_COUNT] = {
        "Opponent: plays at random almost to the end",
        "Opponent: makes no mistake in the endgame",
        "Opponent: never makes a mistake",
        "Opponent: two people share the mouse",
    };
    static const char *const turns[] = {"You", "The computer"};
    const StonesSetup *setup = chosen_setup(layout->app);
    const Rect foot = layout_frame(layout, "Solomon’s Stones");
    layout_prose(layout,
                 "Players take turns to remove any stones from one row or one column, next to "
                 "each other or not. Whoever takes the last stone loses.",
                 layout_row(layout, 68, 0), layout_plain(layout, BUTTON_TEXT));
    layout_options(layout, layout_row(layout, 156, 56), &preset_action, presets,
                   (int)COUNT_OF(presets), preset_of(setup));

    layout_caption(layout, 252, "Side of the triangle");
    add_sides(layout, layout_row(layout, 278, BUTTON_HEIGHT), setup->side);
    layout_caption(layout, 342, about[setup->opponent]);
    layout_options(layout, layout_row(layout, 368, BUTTON_HEIGHT), &opponent_action, opponents,
                   OPPONENT_COUNT, (int)setup->opponent);
    if (setup->opponent != OPPONENT_PERSON) {
        layout_caption(layout, 432, "Who starts");
        layout_options(layout, layout_row(layout, 458, BUTTON_HEIGHT), &turn_action, turns,
                       (int)COUNT_OF(turns), setup->opponent_starts);
    }
    layout_primary(layout, foot, 1, (Command){&play_stones_action}, NULL);
    layout_back(layout, foot);
}

/* The last one chosen, and at the first visit the beginner's. */
static StonesSetup last_stones_setup(const SessionView *view)
{
    const StonesSetup *usual = &stones_presets[0];
    const StonesSetup *in_play = stones_setup_of(view->position);
    if (in_play && in_play->side > 1)
        return *in_play;
    return (StonesSetup){
        profile_preference(view->profile, PREFER_STONES_SIDE, usual->side),
        (Opponent)profile_preference(view->profile, PREFER_STONES_OPPONENT, (int)usual->opponent),
        profile_preference(view->profile, PREFER_STONES_SECOND, usual->opponent_starts)};
}

static void prepare(App *app)
{
    *chosen_setup(app) = last_stones_setup(app->view);
}

static const Page page = {lay_out, prepare, .state_size = sizeof(StonesSetup)};

const Action open_stones_page = {.opens = &page};
