#include "ui/variants/variant_choice.h"

#include "ui/editor/editor.h"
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

void choose_size(App *app, int width, int height)
{
    const Measures measures = {CLAMP(width, 1, MAX_WINDOW_SIDE), CLAMP(height, 1, MAX_WINDOW_SIDE),
                               rules_states(chosen_rules(app))};
    if (is_for_new_game(app))
        rules_set_size(&new_variant(app)->rules, measures.across, measures.down);
    else
        editor_resize(app, measures);
}

void close_choice(App *app)
{
    if (is_for_new_game(app))
        page_close(app);
    else
        page_close_all(app);
}
