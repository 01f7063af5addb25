#include "ui/lights/editor_panel.h"

#include "base/string.h"
#include "ui/lights/editor.h"
#include "ui/pages/pages.h"
#include "ui/paint/font.h"
#include "ui/paint/glyphs.h"
#include "ui/variants/variant_choice.h"

enum {
    ROWS = 4,
    ROW_HEIGHT = 30,
    ROW_PITCH = 36,
    STRIP_HEIGHT = 40,
    CAPTION_WIDTH = 58,
    PADDING = 7
};

static void choose_tool(App *app, int tool)
{
    app->editor.tool = (Tool)tool;
    app->editor.picked = false;
}

static const Action tool_action = {.run = choose_tool};

static void choose_pen(App *app, int state)
{
    app->editor.pen = state - 1;
}

static const Action pen_action = {.run = choose_pen};

static void choose_goal(App *app, int goal)
{
    Puzzle puzzle = puzzle_clone(app_puzzle(app));
    rules_set_goal(&puzzle.rules, goal);
    editor_commit(app, puzzle);
}

static const Action goal_action = {.run = choose_goal};

static const Action states_action = {.run = choose_states};

static void finish_wire(App *app, int value UNUSED)
{
    app->editor.picked = false;
}

static const Action wire_done_action = {.run = finish_wire};

static void remove_wire(App *app, int value UNUSED)
{
    Puzzle puzzle = puzzle_clone(app_puzzle(app));
    rules_remove_wire(&puzzle.rules, app->editor.button);
    app->editor.picked = false;
    editor_commit(app, puzzle);
}

static const Action unwire_action = {"Unwire", remove_wire};

/* Above the rows: the states to paint with, or what to do with a wire. */
static bool has_strip(const App *app)
{
    return app->editor.tool == TOOL_WIRES ||
           (rules_states(&app_puzzle(app)->rules) > 2 && app->editor.tool != TOOL_HOLES);
}

int editor_panel_height(const Layout *layout)
{
    return layout_pixels(layout, ROWS * ROW_PITCH + 2 * PADDING +
                                     (has_strip(layout->app) ? STRIP_HEIGHT : 0));
}

/* Adds a row's caption, and returns the rest of the row. */
static Rect add_row(Layout *layout, int top, const char *caption)
{
    const int indent = layout_pixels(layout, CAPTION_WIDTH);
    const Rect row = {layout->column.x + indent, top, layout->column.width - indent,
                      layout_pixels(layout, ROW_HEIGHT)};
    const TextStyle style = layout_style(layout, BODY_TEXT, theme_muted(layout->theme));
    layout_text(layout, caption, layout->column.x,
                top + (row.height + font_cap_height(style.size)) / 2, style);
    return row;
}

static void add_pens(Layout *layout, int top)
{
    const App *app = layout->app;
    const int states = rules_states(&app_puzzle(app)->rules), side = layout_pixels(layout, 36);
    const Rect row = add_row(layout, top, "Paint");
    for (int state = 1; state < states; state++) {
        const Command command = {&pen_action, state};
        const Rect rect = {row.x + (state - 1) * side, top - (side - row.height) / 2, side, side};
        const unsigned chosen = state == app->editor.pen + 1 ? IS_CHOSEN : 0;
        layout_control(layout, rect, command,
                       (Look){TILE_LAMP, .flags = chosen,
                              .lamp = {(uint8_t)state, (uint8_t)states, FADE_STEPS}});
    }
}

static void add_strip(Layout *layout, int top)
{
    if (layout->app->editor.tool != TOOL_WIRES) {
        add_pens(layout, top);
    } else if (layout->app->editor.picked) {
        const Rect row = add_row(layout, top, "Wire");
        char name[CELL_NAME_SIZE], label[LABEL_SIZE];
        cell_name(&app_puzzle(layout->app)->rules, layout->app->editor.button, name);
        put_text(label, sizeof label, "Done with %s", name);
        layout_button(layout, layout_part(layout, row, 0, 1, 2), (Command){&wire_done_action},
                      label, BUTTON_PLAIN);
        layout_button(layout, layout_part(layout, row, 1, 1, 2), (Command){&unwire_action}, NULL,
                      BUTTON_PLAIN);
    }
}

static void add_shape(Layout *layout, Rect row, const Rules *rules)
{
    char label[LABEL_SIZE], piece[PIECE_NAME_SIZE];
    put_text(label, sizeof label, "%d×%d " ICON_CHEVRON, rules->width, rules->height);
    layout_button(layout, layout_part(layout, row, 0, 1, 3), (Command){&open_size_page}, label,
                  BUTTON_PLAIN);
    piece_name(rules->piece, piece);
    put_text(label, sizeof label, "%s " ICON_CHEVRON, piece);
    layout_button(layout, layout_part(layout, row, 1, 1, 3), (Command){&open_piece_page}, label,
                  BUTTON_PLAIN);
    layout_option(layout, layout_part(layout, row, 2, 1, 3), (Command){&torus_action}, "Wrap round",
                  rules->torus);
}

static void add_states(Layout *layout, Rect row, const Rules *rules)
{
    for (int states = 2; states <= MAX_STATES; states++) {
        char label[4];
        put_text(label, sizeof label, "%d", states);
        layout_option(layout, layout_part(layout, row, states - 2, 1, MAX_STATES - 1),
                      (Command){&states_action, states}, label, states == rules_states(rules));
    }
}

static void add_goals(Layout *layout, Rect row, const Rules *rules)
{
    static const int goals[] = {GOAL_OFF, GOAL_ON, GOAL_SAME};
    const char *const labels[] = {"All off", rules_states(rules) > 2 ? "All at 1" : "All on",
                                  "All the same"};
    for (int i = 0; i < (int)COUNT_OF(goals); i++)
        layout_option(layout, layout_part(layout, row, i, 1, (int)COUNT_OF(goals)),
                      (Command){&goal_action, goals[i]}, labels[i], rules->goal == goals[i]);
}

void editor_panel(Layout *layout, int top)
{
    static const char *const tools[TOOL_COUNT] = {"Lights", "Holes", "Wires", "Goal"};
    const App *app = layout->app;
    const Rules *rules = &app_puzzle(app)->rules;
    const int pitch = layout_pixels(layout, ROW_PITCH);
    top += layout_pixels(layout, PADDING);
    if (has_strip(app)) {
        add_strip(layout, top);
        top += layout_pixels(layout, STRIP_HEIGHT);
    }
    layout_options(layout, add_row(layout, top, "Draw"), &tool_action, tools, TOOL_COUNT,
                   (int)app->editor.tool);
    add_shape(layout, add_row(layout, top + pitch, "Board"), rules);
    add_states(layout, add_row(layout, top + 2 * pitch, "States"), rules);
    add_goals(layout, add_row(layout, top + 3 * pitch, "Goal"), rules);
}
