/* Choosing the size of a board. */
#include "base/string.h"
#include "ui/pages/pages.h"
#include "ui/variants/variant_choice.h"

enum { BIG_STEP = 8, PICKER_SIDE = 10, PICKER_PITCH = 36 };

static void choose_corner(App *app, int value)
{
    const Cell corner = cell_of_value(value);
    choose_size(app, corner.x + 1, corner.y + 1);
    page_close(app);
}

static const Action size_action = {.run = choose_corner, .is_grid = true};

static void choose_width(App *app, int change)
{
    choose_size(app, chosen_rules(app)->width + change, chosen_rules(app)->height);
}

static const Action width_action = {.run = choose_width};

static void choose_height(App *app, int change)
{
    choose_size(app, chosen_rules(app)->width, chosen_rules(app)->height + change);
}

static const Action height_action = {.run = choose_height};

/* Big and small steps down, the value, and small and big steps up. */
static void add_stepper(Layout *layout, Rect rect, const Action *action, int value,
                        const char *unit)
{
    static const struct {
        const char *label;
        int change;
    } steps[] = {{"«", -BIG_STEP}, {"−", -1}, {"+", 1}, {"»", BIG_STEP}};
    const int pitch = MIN(layout_pixels(layout, 31), rect.width / 6),
              width = pitch - layout_pixels(layout, 3);
    for (int i = 0; i < (int)COUNT_OF(steps); i++) {
        const int x = i < 2 ? rect.x + i * pitch : rect.x + rect.width - width - (3 - i) * pitch;
        layout_button(layout, (Rect){x, rect.y, width, rect.height},
                      (Command){action, steps[i].change}, steps[i].label, BUTTON_PLAIN);
    }
    char text[24];
    if (layout_is_narrow(layout))
        put_text(text, sizeof text, "%d %c", value, unit[0]);
    else
        put_text(text, sizeof text, "%d %s", value, unit);
    layout_centred(layout, text, rect, layout_plain(layout, BUTTON_TEXT));
}

/* Its lamps are lit as far as the corner. */
static void add_picker(Layout *layout, int left, int top, int pitch, Cell corner)
{
    for (int y = 0; y < PICKER_SIDE; y++) {
        for (int x = 0; x < PICKER_SIDE; x++) {
            const uint8_t light = x <= corner.x && y <= corner.y ? FADE_STEPS : 0;
            layout_control(layout, (Rect){left + x * pitch, top + y * pitch, pitch, pitch},
                           grid_command(&size_action, (Cell){x, y}),
                           (Look){TILE_LAMP, .lamp.light = light});
        }
    }
}

static void lay_out(Layout *layout)
{
    const Rules *rules = chosen_rules(layout->app);
    const Cell pointed = app_pointed_cell(layout->app, &size_action);
    const Cell chosen = {rules->width - 1, rules->height - 1};
    const Cell corner = is_cell(pointed) ? pointed : chosen;
    const Frame frame = layout_filled_frame(layout, "Size");
    const Rect body = {layout->column.x, frame.body.y, layout->column.width, frame.body.height};
    const int caption =
        layout_prose(layout,
                     layout->is_tight ? "Click the bottom right corner."
                                      : "Click the bottom right corner, or step up to 64×64 below.",
                     body, layout_quiet(layout, BODY_TEXT));
    const int stepper = layout_pixels(layout, 36), spare = body.height - caption - stepper;
    const int pitch =
        MIN(layout_pixels(layout, PICKER_PITCH), MIN(spare - 2, body.width) / PICKER_SIDE);
    const int space = (spare - PICKER_SIDE * pitch) / 3, top = body.y + caption + space,
              left = body.x + (body.width - PICKER_SIDE * pitch) / 2;
    const Rect steppers = {body.x, top + PICKER_SIDE * pitch + space + 1, body.width, stepper};

    add_picker(layout, left, top, pitch, corner);
    add_stepper(layout, layout_part(layout, steppers, 0, 14, 29), &width_action, corner.x + 1,
                "wide");
    add_stepper(layout, layout_part(layout, steppers, 15, 14, 29), &height_action, corner.y + 1,
                "high");
    layout_primary(layout, frame.foot, 1, (Command){&back_action}, "Done");
    if (MAX(chosen.x, chosen.y) < PICKER_SIDE)
        layout->scene->likeliest = grid_command(&size_action, chosen);
}

/* Two, because the editor's may still be open when a new game is chosen over it. */
static const Page page = {lay_out}, editor_page = {lay_out};

const Action open_size_page = {.opens = &page};
const Action open_editor_size_page = {.opens = &editor_page};
