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

void choose_move(App *app, Piece piece, bool no_self)
{
    if (is_for_new_game(app)) {
        new_variant(app)->rules.piece = piece;
        new_variant(app)->rules.no_self = no_self;
        return;
    }
    Puzzle puzzle = puzzle_clone(app_puzzle(app));
    puzzle.rules.piece = piece;
    puzzle.rules.no_self = no_self;
    editor_commit(app, puzzle);
}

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
