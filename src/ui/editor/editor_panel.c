#include "ui/editor/editor_panel.h"

#include "base/string.h"
#include "ui/editor/editor.h"
#include "ui/pages/pages.h"
#include "ui/paint/glyphs.h"

enum { FIELDS = 3, CHOICES = 4, CAPTION_HEIGHT = 22, CONTROL_HEIGHT = 34 };
enum { FIELD_HEIGHT = CAPTION_HEIGHT + CONTROL_HEIGHT };

/* ---- Actions ---- */

static int most_across(ShapeKind kind)
{
    return kind == SHAPE_LIST ? MAX_WINDOW_LIST : shape_size_within(kind, MAX_WINDOW_LAMPS);
}

static void step_across(App *app, int change)
{
    const Rules *rules = &app_puzzle(app)->rules;
    Measures measures = measures_of(rules);
    measures.across = CLAMP(measures.across + change, 1, most_across(rules_shape(rules)));
    editor_resize(app, measures);
}

static const Action across_action = {.run = step_across};

static void step_levers(App *app, int change)
{
    Measures measures = measures_of(&app_puzzle(app)->rules);
    measures.down = CLAMP(measures.down + change, 1, MAX_WINDOW_LIST);
    editor_resize(app, measures);
}

static const Action levers_action = {.run = step_levers};

static void step_states(App *app, int change)
{
    Measures measures = measures_of(&app_puzzle(app)->rules);
    measures.states = CLAMP(measures.states + change, 2, MAX_STATES);
    editor_resize(app, measures);
}

static const Action states_action = {.run = step_states};

static void choose_goal(App *app, int goal)
{
    Puzzle puzzle = puzzle_clone(app_puzzle(app));
    rules_set_goal(&puzzle.rules, goal);
    editor_commit(app, puzzle);
}

static const Action goal_action = {.run = choose_goal};

/* ---- Places: a line of fields with captions and a line of choices, or all in one column ---- */

typedef struct {
    Layout *layout;
    Rect rect;
    bool is_beside;
} Panel;

static void add_caption(Layout *layout, Rect rect, const char *caption)
{
    rect.height = layout_pixels(layout, CAPTION_HEIGHT);
    layout_name(layout, caption, rect, layout_quiet(layout, SMALL_TEXT));
}

/* Adds the caption, and returns the place of the control under it. */
static Rect add_field(const Panel *panel, int index, const char *caption)
{
    Layout *layout = panel->layout;
    Rect rect = panel->rect;
    if (panel->is_beside)
        rect.y += layout_pixels(layout, index * FIELD_HEIGHT);
    else
        rect = layout_part(layout, rect, index, 1, FIELDS);
    add_caption(layout, rect, caption);
    return (Rect){rect.x, rect.y + layout_pixels(layout, CAPTION_HEIGHT), rect.width,
                  layout_pixels(layout, CONTROL_HEIGHT - 1)};
}

static Rect below_fields(const Panel *panel)
{
    Rect rect = panel->rect;
    rect.y += layout_pixels(panel->layout, (panel->is_beside ? FIELDS : 1) * FIELD_HEIGHT);
    return rect;
}

static Rect choice_rect(const Panel *panel, int index)
{
    const Layout *layout = panel->layout;
    const int choices_above = panel->is_beside ? index : 0;
    Rect rect = below_fields(panel);
    rect.y += layout_pixels(layout, CAPTION_HEIGHT + choices_above * (CONTROL_HEIGHT + GAP - 1));
    rect.height = layout_pixels(layout, CONTROL_HEIGHT);
    if (panel->is_beside)
        return rect;
    static const int starts[CHOICES + 1] = {0, 8, 16, 28, 36}; /* wide enough for their words */
    return layout_part(layout, rect, starts[index], starts[index + 1] - starts[index],
                       starts[CHOICES]);
}

/* ---- Controls ---- */

static void add_stepper(Layout *layout, Rect rect, const Action *action, int value)
{
    const int width = rect.width * 3 / 10;
    char text[16];
    put_text(text, sizeof text, "%d", value);
    layout_plate(layout, rect, 0);
    layout_button(layout, (Rect){rect.x, rect.y, width, rect.height}, (Command){action, -1}, "−",
                  BUTTON_PLAIN);
    layout_centred(layout, text, rect, layout_plain(layout, HEADING_TEXT));
    layout_button(layout, (Rect){rect.x + rect.width - width, rect.y, width, rect.height},
                  (Command){action, 1}, "+", BUTTON_PLAIN);
}

static const char *across_caption(const Rules *rules)
{
    const ShapeKind kind = rules_shape(rules);
    if (kind == SHAPE_HEXAGON || kind == SHAPE_TRIANGLE)
        return "Side";
    return kind == SHAPE_LIST && rules_states(rules) > 2 ? "Dials" : "Lamps";
}

static void add_fields(const Panel *panel, const Rules *rules)
{
    Layout *layout = panel->layout;
    const Measures measures = measures_of(rules);
    const ShapeKind kind = rules_shape(rules);
    int field = 0;
    if (kind == SHAPE_GRID) {
        char label[LABEL_SIZE];
        put_text(label, sizeof label, "%d×%d " ICON_CHEVRON, rules->width, rules->height);
        layout_button(layout, add_field(panel, field++, "Size"), (Command){&open_editor_size_page},
                      label, BUTTON_PLAIN);
    } else if (kind != SHAPE_GRAPH) {
        add_stepper(layout, add_field(panel, field++, across_caption(rules)), &across_action,
                    measures.across);
    }
    if (kind == SHAPE_LIST)
        add_stepper(layout, add_field(panel, field++, "Levers"), &levers_action, measures.down);
    add_stepper(layout, add_field(panel, field++, "States"), &states_action, measures.states);
    if (kind != SHAPE_LIST)
        layout_option(layout, add_field(panel, field, ""), (Command){&tool_action, TOOL_GAPS},
                      "Gaps", editor_tool(layout->app) == TOOL_GAPS);
}

static void add_goal(const Panel *panel, int index, int goal, const char *word)
{
    const Rules *rules = &app_puzzle(panel->layout->app)->rules;
    char label[LABEL_SIZE];
    if (rules_states(rules) > 2 && goal != GOAL_SAME)
        put_text(label, sizeof label, "All at %d", goal + rules->first_state);
    else
        put_text(label, sizeof label, "All %s", word);
    layout_option(panel->layout, choice_rect(panel, index), (Command){&goal_action, goal}, label,
                  rules->goal == goal);
}

void editor_panel(Layout *layout, Rect rect, bool is_beside)
{
    const Panel panel = {layout, rect, is_beside};
    add_fields(&panel, &app_puzzle(layout->app)->rules);
    add_caption(layout, below_fields(&panel), "Goal");
    add_goal(&panel, 0, GOAL_OFF, "off");
    add_goal(&panel, 1, GOAL_ON, "on");
    add_goal(&panel, 2, GOAL_SAME, "the same");
    if (editor_tool(layout->app) == TOOL_GOAL)
        layout_option(layout, choice_rect(&panel, 3), (Command){&tool_action, TOOL_GOAL}, "Done",
                      true);
    else
        layout_button(layout, choice_rect(&panel, 3), (Command){&open_extras_page},
                      "More " ICON_CHEVRON, BUTTON_PLAIN);
}

/* ---- In a small window ---- */

static void lay_out(Layout *layout)
{
    const Rect foot = layout_frame(layout, "Size and rules");
    editor_panel(layout, layout_row(layout, 72, PANEL_HEIGHT), false);
    layout_primary(layout, foot, 2, (Command){&back_action}, "Done");
}

static const Page page = {lay_out};

static const Action open_panel_page = {"Size and rules " ICON_CHEVRON, .opens = &page};

void editor_folded_panel(Layout *layout, Rect rect)
{
    const Tool tool = editor_tool(layout->app);
    rect.height -= layout_pixels(layout, GAP / 2.0);
    if (tool == TOOL_LAMPS)
        layout_button(layout, rect, (Command){&open_panel_page}, NULL, BUTTON_PLAIN);
    else
        layout_option(layout, rect, (Command){&tool_action, (int)tool},
                      tool == TOOL_GOAL ? "Done with the goal" : "Done with the gaps", true);
}
