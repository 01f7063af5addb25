/* Buttons, options, plates and the rows of a list of choices. */
#include "ui/layout.h"

#include "base/string.h"
#include "ui/paint/tile.h"

#include <math.h>

enum { LIST_TOP = 72, CHOICE_HEIGHT = 62 };

unsigned layout_flags(const Layout *layout, Command command)
{
    const App *app = layout->app;
    const unsigned focus = command_equal(app->focused, command) ? IS_FOCUSED : 0;
    if (!action_is_enabled(app, command.action))
        return focus | IS_DISABLED;
    if (!command_equal(app->hovered, command))
        return focus;
    return focus | IS_HOVERED | (command_equal(app->pressed, command) ? IS_PRESSED : 0);
}

void layout_control(Layout *layout, Rect rect, Command command, Look look)
{
    look.width = rect.width;
    look.height = rect.height;
    look.flags |= layout_flags(layout, command);
    const int padding = layout_pixels(layout, layout_is_narrow(layout) ? 4 : 10);
    look.text_size = layout_fit_text(layout, look.text, look.text_size, rect.width - padding);
    scene_add_tile(layout->scene, rect.x, rect.y, &look);
    scene_add_target(layout->scene, rect, command);
}

static Look button_look(const Layout *layout, Command command, const char *label)
{
    Look look = {TILE_BUTTON, .text_size = layout_text_size(layout, BUTTON_TEXT)};
    put_text(look.text, sizeof look.text, "%s", label ? label : command.action->label);
    return look;
}

void layout_button(Layout *layout, Rect rect, Command command, const char *label, ButtonStyle style)
{
    Look look = button_look(layout, command, label);
    look.variant = (int)style;
    layout_control(layout, rect, command, look);
}

void layout_option(Layout *layout, Rect rect, Command command, const char *label, bool chosen)
{
    Look look = button_look(layout, command, label);
    look.flags = chosen ? IS_CHOSEN : 0;
    layout_control(layout, rect, command, look);
}

void layout_options(Layout *layout, Rect row, const Action *action, const char *const *labels,
                    int count, int chosen)
{
    for (int i = 0; i < count; i++)
        layout_option(layout, layout_part(layout, row, i, 1, count), (Command){action, i},
                      labels[i], i == chosen);
}

void layout_plate(Layout *layout, Rect rect, unsigned flags)
{
    const Theme *theme = layout->theme;
    const int radius = MIN(layout_pixels(layout, 11), MIN(rect.width, rect.height) / 4);
    scene_add_figure(layout->scene, plate_figure(rect, radius, plate_colour(flags, theme, false)));
    if (!(flags & (IS_FOCUSED | IS_CHOSEN)))
        return;
    const Colour edge = theme->of[flags & IS_FOCUSED ? ROLE_FOREGROUND : ROLE_ACCENT];
    scene_add_figure(layout->scene, outline_figure(rect, radius, layout_pixels(layout, 2), edge));
}

Rect layout_choice_row(const Layout *layout, int index)
{
    return layout_row(layout, LIST_TOP + index * (CHOICE_HEIGHT + GAP), CHOICE_HEIGHT);
}

Rect layout_choice(Layout *layout, Rect rect, Command command, const Choice *choice,
                   const char *progress)
{
    const Theme *theme = layout->theme;
    /* In a narrow column the note needs all of the width, and runs under a smaller picture. */
    const bool is_narrow = layout_is_narrow(layout);
    const int inset = (int)lround(rect.height * (is_narrow ? 0.09 : 0.15)),
              side = is_narrow ? rect.height / 2 - 1 : rect.height - 2 * inset;
    const Rect picture = {rect.x + inset * 13 / 10, rect.y + inset, side, side};
    const int left = picture.x + side + inset * 3 / 2, right = rect.x + rect.width - inset,
              note_left = is_narrow ? picture.x - 1 : left - 1,
              baseline = rect.y + rect.height / 2 - layout_pixels(layout, 4);
    layout_plate(layout, rect, layout_flags(layout, command));
    scene_add_target(layout->scene, rect, command);
    if (choice->picture)
        scene_add_tile(layout->scene, picture.x, picture.y,
                       &(Look){TILE_PICTURE, side, side, .picture = choice->picture});

    TextStyle small = layout_quiet(layout, SMALL_TEXT);
    layout_text(layout, choice->name, left, baseline, layout_plain(layout, HEADING_TEXT));
    layout_name(layout, choice->note,
                (Rect){note_left, baseline + layout_pixels(layout, is_narrow ? 22 : 17),
                       right - note_left, 0},
                small);
    small.ink = theme->of[ROLE_ACCENT];
    small.align = ALIGN_RIGHT;
    layout_text(layout, progress, right - inset, baseline, small);
    return picture;
}
