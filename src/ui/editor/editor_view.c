/* The editor on the game page. */
#include "ui/editor/editor.h"
#include "ui/editor/editor_board.h"
#include "ui/editor/editor_header.h"
#include "ui/editor/editor_panel.h"
#include "ui/pages/game_actions.h"

enum { SMALLEST_BOARD = 190, SMALLEST_HEADER = 150 };

static void follow(App *app)
{
    lights_view.follow(app);
}

static void fill_bar(const App *app UNUSED, BarButton bar[BAR_SLOTS])
{
    bar[0] = (BarButton){{&clear_action}};
    bar[1] = (BarButton){{&invert_action}};
    bar[3] = (BarButton){{&paste_action}};
    bar[4] = (BarButton){{&edit_action}, "Play", .primary = true};
}

/* At the bottom of the room. Where it would leave less than `spare` units, it folds up into a
 * button. Returns its height. */
static int add_panel(Layout *layout, Rect room, int spare)
{
    const bool is_folded = room.height < layout_pixels(layout, PANEL_HEIGHT + spare);
    const int height = layout_pixels(layout, is_folded ? FOLDED_PANEL_HEIGHT : PANEL_HEIGHT);
    const Rect panel = {layout->column.x, room.y + room.height - height, layout->column.width,
                        height};
    if (is_folded)
        editor_folded_panel(layout, panel);
    else
        editor_panel(layout, panel, false);
    return height;
}

static int add_side_panel(Layout *layout, Rect room)
{
    return add_panel(layout, room, SMALLEST_HEADER);
}

static void add_board_alone(Layout *layout, Rect area)
{
    const BoardFrame frame = frame_fit(layout, area, &app_puzzle(layout->app)->rules, 0);
    editor_board(layout, &frame);
}

static Rect add_with_panel_below(Layout *layout, Rect area)
{
    area.height -= add_panel(layout, area, SMALLEST_BOARD);
    add_board_alone(layout, area);
    return layout->column;
}

/* The board gets at most a little more than a square, so that the panel stays near it. */
static Rect add_with_panel_beside(Layout *layout, Rect area)
{
    const int panel_width = layout_pixels(layout, SIDE_PANEL_WIDTH),
              panel_height = layout_pixels(layout, SIDE_PANEL_HEIGHT),
              between = layout_pixels(layout, 3 * GAP);
    const int width = MIN(area.width, area.height * 5 / 4 + between + panel_width);
    const Rect both = rect_centred(area, width, area.height);
    add_board_alone(layout, (Rect){both.x, area.y, width - between - panel_width, area.height});
    editor_panel(layout,
                 (Rect){both.x + width - panel_width, area.y + (area.height - panel_height) / 2,
                        panel_width, panel_height},
                 true);
    return both;
}

/* It takes the same room whatever the puzzle, so that a stepper stays under the pointer. */
static Rect add_sideways(Layout *layout, Rect area)
{
    const int width = MIN(area.width, area.height * 3 / 2);
    const Rect room = rect_centred(area, width, area.height);
    add_board_alone(layout, room);
    return room;
}

static Rect add_board(Layout *layout, Rect area)
{
    if (layout->is_sideways)
        return add_sideways(layout, area);
    const int left_beside = area.width - layout_pixels(layout, SIDE_PANEL_WIDTH + 3 * GAP);
    const bool is_wide =
        left_beside >= area.height && area.height >= layout_pixels(layout, SIDE_PANEL_HEIGHT);
    return is_wide ? add_with_panel_beside(layout, area) : add_with_panel_below(layout, area);
}

static bool put_tool_away(App *app)
{
    const bool had_tool = editor_tool(app) != TOOL_LAMPS;
    editor_set_tool(app, TOOL_LAMPS);
    return had_tool;
}

const View editor_view = {
    .help_topic = HELP_RULES,
    .follow = follow,
    .header = editor_header,
    .bar = fill_bar,
    .board = add_board,
    .side_panel = add_side_panel,
    .draw = editor_touch,
    .cancel = put_tool_away,
    .clear = editor_start_over,
    .invert = editor_invert,
};
