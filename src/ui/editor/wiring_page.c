/* Rewiring a press, on two copies of the board. A click on the first only ever picks a button, and
 * one on the second only ever changes its wire. */
#include "base/string.h"
#include "ui/board_picture.h"
#include "ui/editor/editor.h"
#include "ui/pages/pages.h"
#include "ui/shown_name.h"

static Cell *picked(const App *app)
{
    return page_state(app, open_wiring_page.opens);
}

static void pick(App *app, int value)
{
    *picked(app) = cell_of_value(value);
}

static const Action pick_action = {.run = pick, .is_grid = true};

static void touch_lamp(App *app, int value)
{
    const Cell button = *picked(app), lamp = cell_of_value(value);
    Puzzle puzzle = puzzle_clone(app_puzzle(app));
    Rules *rules = &puzzle.rules;
    const int states = rules_states(rules);
    reach_spell_out(rules, button);
    const int step = (rules_step(rules, button, lamp) % states + states) % states;
    rules_set_step(rules, button, lamp, (step + 1) % states);
    editor_commit(app, puzzle);
}

static const Action lamp_action = {.run = touch_lamp, .is_grid = true};

typedef enum { RESET_TO_NOTHING, RESET_TO_USUAL, RESET_ALL, RESET_COUNT } Reset;

static void reset(App *app, int how)
{
    Puzzle puzzle = puzzle_clone(app_puzzle(app));
    if (how == RESET_TO_NOTHING)
        rules_set_wire(&puzzle.rules, *picked(app), NULL, 0);
    else if (how == RESET_TO_USUAL)
        rules_remove_wire(&puzzle.rules, *picked(app));
    else
        remove_wires(&puzzle.rules);
    editor_commit(app, puzzle);
}

static const Action reset_action = {.run = reset};

/* Adds the caption, and fits the board under it. */
static BoardFrame add_frame(Layout *layout, Rect area, const char *caption)
{
    const int height = layout_pixels(layout, 28), labels = layout_pixels(layout, 22);
    TextStyle style = layout_plain(layout, BODY_TEXT);
    style.align = ALIGN_CENTRE;
    layout_name(layout, caption, (Rect){area.x, area.y, area.width, height}, style);
    return frame_fit(
        layout,
        (Rect){area.x + labels, area.y + height, area.width - 2 * labels, area.height - height},
        &app_puzzle(layout->app)->rules, 0);
}

static void add_buttons(Layout *layout, Rect area)
{
    const BoardFrame frame = add_frame(
        layout, area, layout->is_tight ? "Pick a press" : "Pick a light or a gap to press");
    const Cell button = *picked(layout->app);
    for (size_t i = 0; i < rules_place_count(frame.rules); i++) {
        const Cell cell = cell_at(frame.rules, i);
        const Command command = grid_command(&pick_action, cell);
        Look look = cell_look(&frame, cell, 0);
        look.lamp.goal = 0;
        look.lamp.presses = cell_equal(cell, button) ? 1 : 0;
        look.flags |= layout_flags(layout, command) | IS_OUTLINED;
        look.flags |= rules_wire(frame.rules, cell) ? IS_WIRED : 0;
        put_cell(layout, &frame, cell, &look, command);
    }
    put_surroundings(layout, &frame, button, NO_CELL);
}

static void add_reach(Layout *layout, Rect area)
{
    const LightsState *state = &layout->app->view->position->lights;
    const Rules *rules = &state->puzzle.rules;
    char name[LABEL_SIZE], caption[2 * LABEL_SIZE];
    shown_label(rules, *picked(layout->app), name);
    put_text(caption, sizeof caption,
             layout->is_tight ? "What %s changes" : "Click the lights that %s changes", name);
    const BoardFrame frame = add_frame(layout, area, caption);
    Board steps = rules_board(rules);
    reach_press(&state->shared->reach, *picked(layout->app), 1, &steps);
    for (size_t i = 0; i < rules_place_count(rules); i++) {
        const Cell cell = cell_at(rules, i);
        const Command command = grid_command(&lamp_action, cell);
        Look look = cell_look(&frame, cell, board_get(&steps, cell));
        look.lamp.goal = 0;
        look.flags = (look.flags & IS_ROUND) | layout_flags(layout, command);
        if (rules_is_lamp(rules, cell))
            put_cell(layout, &frame, cell, &look, command);
    }
    put_surroundings(layout, &frame, NO_CELL, NO_CELL);
    board_free(&steps);
}

static void lay_out(Layout *layout)
{
    static const char *const resets[RESET_COUNT] = {"No lights", "As usual", "Reset all"};
    const Frame frame = layout_filled_frame(layout, "Rewire a press");
    const Rect foot = frame.foot;
    Rect first = frame.body, second;
    if (first.width > first.height) {
        second = layout_part(layout, first, 1, 1, 2);
        first = layout_part(layout, first, 0, 1, 2);
    } else {
        first.height /= 2;
        second = (Rect){first.x, first.y + first.height, first.width, first.height};
    }
    layout->scene->likeliest = grid_command(&pick_action, *picked(layout->app));
    add_buttons(layout, first);
    add_reach(layout, second);
    for (int i = 0; i < RESET_COUNT; i++)
        layout_button(layout, layout_part(layout, foot, i, 1, RESET_COUNT + 1),
                      (Command){&reset_action, i}, resets[i], BUTTON_PLAIN);
    layout_button(layout, layout_part(layout, foot, RESET_COUNT, 1, RESET_COUNT + 1),
                  (Command){&return_action}, "Done", BUTTON_PRIMARY);
}

static void prepare(App *app)
{
    *picked(app) = (Cell){0, 0};
}

static const Page page = {lay_out, prepare, .state_size = sizeof(Cell)};

const Action open_wiring_page = {.opens = &page};
