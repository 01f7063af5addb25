#include "ui/editor/keypad.h"

enum { SMALLEST_KEY = 13 }; /* pixels */

typedef struct {
    int columns, rows, side;
    int left, top;
} Keypad;

/* With keys as large as can be. */
static Keypad keypad_in(Rect rect, int count)
{
    Keypad best = {.columns = MAX(count, 1), .rows = 1, .side = 1};
    for (int columns = count; columns > 0; columns--) {
        const int rows = (count + columns - 1) / columns;
        const int side = MIN(rect.width / columns, rect.height / rows);
        if (side > best.side || (side == best.side && rows == best.rows))
            best = (Keypad){columns, rows, side, rect.x + (rect.width - columns * side) / 2,
                            rect.y + (rect.height - rows * side) / 2};
    }
    return best;
}

static bool has_keys(Rect rect, int count)
{
    return count > 2 && keypad_in(rect, count).side >= SMALLEST_KEY;
}

/* A last row that is not full is centred. */
static int row_left(const Keypad *pad, int count, int row)
{
    const int missing = MAX((row + 1) * pad->columns - count, 0);
    return pad->left + missing * pad->side / 2;
}

static int nearest_key(Rect rect, int count, int x, int y)
{
    const Keypad pad = keypad_in(rect, count);
    const int row = CLAMP((y - pad.top) / pad.side, 0, pad.rows - 1);
    const int column = CLAMP((x - row_left(&pad, count, row)) / pad.side, 0, pad.columns - 1);
    return MIN(row * pad.columns + column, count - 1);
}

bool keypad_shows(const Layout *layout, Command command, Rect rect, int count)
{
    const App *app = layout->app;
    const bool is_painting = app->dragging && app->pressed.action;
    return command_equal(app->hovered, command) && !is_painting && has_keys(rect, count);
}

void keypad_add_key(Layout *layout, Rect rect, int count, int key, Look look)
{
    const Keypad pad = keypad_in(rect, count);
    const int row = key / pad.columns;
    const int gap = look.kind == TILE_BUTTON ? 1 : 0; /* a lamp has its own */
    look.width = look.height = pad.side - gap;
    look.text_size = MAX(pad.side / 2, 8);
    if (key == nearest_key(rect, count, layout->app->pointer_x, layout->app->pointer_y))
        look.flags |= look.kind == TILE_BUTTON ? IS_FOCUSED : IS_HOVERED;
    scene_add_tile(layout->scene, row_left(&pad, count, row) + key % pad.columns * pad.side,
                   pad.top + row * pad.side, &look);
}

int keypad_choose(const App *app, int count, int current)
{
    const Target *target =
        scene_find(&app->scene, scene_hit(&app->scene, app->press_x, app->press_y));
    const bool by_pointer = !app->focused.action && target;
    if (by_pointer && has_keys(target->rect, count))
        return nearest_key(target->rect, count, app->press_x, app->press_y);
    return (current + (app->shift_held ? count - 1 : 1)) % count;
}
