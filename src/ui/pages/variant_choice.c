#include "ui/pages/variant_choice.h"

#include "ui/lights/editor.h"

static bool is_for_new_game(const App *app)
{
    for (int i = 0; i <= app->top; i++)
        if (app->pages[i].page == PAGE_VARIANT)
            return true;
    return app->view->position->game->kind != GAME_LIGHTS;
}

const Rules *chosen_rules(const App *app)
{
    return is_for_new_game(app) ? &app->variant : &app_puzzle(app)->rules;
}

static Puzzle take_draft(const App *app)
{
    return is_for_new_game(app) ? puzzle_new(&app->variant) : puzzle_clone(app_puzzle(app));
}

static void put_draft(App *app, Puzzle draft)
{
    if (!is_for_new_game(app)) {
        editor_commit(app, draft);
        return;
    }
    app->variant = draft.rules; /* they are plain, so nothing is borrowed */
    puzzle_free(&draft);
}

void choose_piece(App *app, int index)
{
    Puzzle draft = take_draft(app);
    draft.rules.piece = piece_named(index);
    put_draft(app, draft);
    app->top--;
}

void choose_no_self(App *app, int no_self)
{
    Puzzle draft = take_draft(app);
    draft.rules.no_self = no_self;
    put_draft(app, draft);
}

void choose_torus(App *app, int value UNUSED)
{
    Puzzle draft = take_draft(app);
    draft.rules.torus = !draft.rules.torus;
    put_draft(app, draft);
}

static Puzzle reshaped(const Puzzle *original, int width, int height, int states)
{
    Puzzle puzzle = puzzle_clone(original);
    puzzle_set_size(&puzzle, CLAMP(width, 1, MAX_WINDOW_SIDE), CLAMP(height, 1, MAX_WINDOW_SIDE));
    puzzle_set_states(&puzzle, states);
    return puzzle;
}

/* Sizes and states can be tried one after another, and what a small one cut off comes back. */
static void reshape(App *app, int width, int height, int states)
{
    Puzzle draft = take_draft(app);
    bool only_reshaped = false;
    if (app->uncropped.rules.width > 0) {
        Puzzle cropped = reshaped(&app->uncropped, draft.rules.width, draft.rules.height,
                                  rules_states(&draft.rules));
        only_reshaped = puzzle_equal(&cropped, &draft);
        puzzle_free(&cropped);
    }
    puzzle_free(only_reshaped ? &draft : &app->uncropped);
    if (!only_reshaped)
        app->uncropped = draft;
    put_draft(app, reshaped(&app->uncropped, width, height, states));
}

static void resize(App *app, int width, int height)
{
    reshape(app, width, height, rules_states(chosen_rules(app)));
}

void choose_states(App *app, int states)
{
    reshape(app, chosen_rules(app)->width, chosen_rules(app)->height, states);
}

void choose_size(App *app, int value)
{
    const Cell corner = move_cell((Move)value);
    resize(app, corner.x + 1, corner.y + 1);
    app->top--;
}

void choose_width(App *app, int change)
{
    resize(app, chosen_rules(app)->width + change, chosen_rules(app)->height);
}

void choose_height(App *app, int change)
{
    resize(app, chosen_rules(app)->width, chosen_rules(app)->height + change);
}

void choose_start(App *app, int start)
{
    app->start = (Start)start;
}

void play_variant(App *app, int value UNUSED)
{
    Puzzle puzzle = puzzle_new(&app->variant);
    rules_set_goal(&puzzle.rules, app->start == START_QUINTO ? GOAL_ON : GOAL_OFF);
    puzzle_fill(&puzzle, app->start == START_ALL_ON);
    Position position = lights_position(puzzle, NO_ORIGIN);
    app->top = 0;
    if (app->start != START_RANDOM) {
        session_begin(app->session, position);
        return;
    }
    session_deal(app->session, &position);
    position_free(&position);
}
