#include "ui/variants/variant_choice.h"

#include "ui/lights/editor.h"
#include "ui/pages/pages.h"

Variant *new_variant(const App *app)
{
    return page_state(app, open_variant_page.opens);
}

static bool is_for_new_game(const App *app)
{
    return page_is_open(app, open_variant_page.opens);
}

Rules plain_rules(const App *app)
{
    const Puzzle *puzzle = lights_puzzle_of(app->view->position);
    if (!puzzle || !rules_are_regular(&puzzle->rules))
        return CLASSIC_RULES;
    const Rules *rules = &puzzle->rules;
    return (Rules){rules->piece, rules->width, rules->height, rules->torus, rules->no_self};
}

const Rules *chosen_rules(const App *app)
{
    return is_for_new_game(app) ? &new_variant(app)->rules : &app_puzzle(app)->rules;
}

Puzzle take_draft(const App *app)
{
    return is_for_new_game(app) ? puzzle_new(&new_variant(app)->rules)
                                : puzzle_clone(app_puzzle(app));
}

void put_draft(App *app, Puzzle draft)
{
    if (!is_for_new_game(app)) {
        editor_commit(app, draft);
        return;
    }
    new_variant(app)->rules = draft.rules; /* they are plain, so nothing is borrowed */
    puzzle_free(&draft);
}

static void choose_torus(App *app, int value UNUSED)
{
    Puzzle draft = take_draft(app);
    draft.rules.torus = !draft.rules.torus;
    put_draft(app, draft);
}

const Action torus_action = {.run = choose_torus};

static Puzzle reshaped(const Puzzle *original, int width, int height, int states)
{
    Puzzle puzzle = puzzle_clone(original);
    puzzle_set_size(&puzzle, CLAMP(width, 1, MAX_WINDOW_SIDE), CLAMP(height, 1, MAX_WINDOW_SIDE));
    puzzle_set_states(&puzzle, states);
    return puzzle;
}

/* Whether nothing but its size and states has changed since app->uncropped was kept. */
static bool is_only_reshaped(const App *app, const Puzzle *draft)
{
    const Rules *rules = &draft->rules;
    if (app->uncropped.rules.width == 0)
        return false;
    Puzzle cropped = reshaped(&app->uncropped, rules->width, rules->height, rules_states(rules));
    const bool same = puzzle_equal(&cropped, draft);
    puzzle_free(&cropped);
    return same;
}

static void reshape(App *app, int width, int height, int states)
{
    Puzzle draft = take_draft(app);
    if (is_only_reshaped(app, &draft)) {
        puzzle_free(&draft);
    } else {
        puzzle_free(&app->uncropped);
        app->uncropped = draft;
    }
    put_draft(app, reshaped(&app->uncropped, width, height, states));
}

void choose_size(App *app, int width, int height)
{
    reshape(app, width, height, rules_states(chosen_rules(app)));
}

void choose_states(App *app, int states)
{
    reshape(app, chosen_rules(app)->width, chosen_rules(app)->height, states);
}
