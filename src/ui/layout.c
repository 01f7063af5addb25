#include "ui/layout.h"

#include "base/string.h"
#include "ui/paint/font.h"
#include "ui/paint/tile.h"

#include <math.h>
#include <string.h>

/* In pixels at a scale of 1. Below the first, letters begin to lose their shape, so only what would
 * not fit otherwise shrinks to the second. */
enum { SMALLEST_TEXT = 11, SQUEEZED_TEXT = 9 };

enum { LIST_TOP = 72, CHOICE_HEIGHT = 62 };

int layout_pixels(const Layout *layout, double units)
{
    return (int)lround(units * layout->unit);
}

bool layout_is_narrow(const Layout *layout)
{
    return layout->column.width < layout_pixels(layout, DESIGN_WIDTH - 2 * MARGIN);
}

Rect layout_row(const Layout *layout, double top, double height)
{
    return (Rect){layout->column.x, layout->column.y + layout_pixels(layout, top),
                  layout->column.width, layout_pixels(layout, height)};
}

Rect layout_part(const Layout *layout, Rect row, int index, int span, int count)
{
    const int gap = layout_pixels(layout, layout_is_narrow(layout) ? GAP / 2.0 : GAP),
              left = (row.width + gap) * index / count,
              right = (row.width + gap) * (index + span) / count - gap;
    return (Rect){row.x + left, row.y, right - left, row.height};
}

TextStyle layout_style(const Layout *layout, double size, Colour ink)
{
    const int smallest = (int)lround(SMALLEST_TEXT * layout->scale);
    return (TextStyle){MAX(layout_pixels(layout, size), smallest), ink, ALIGN_LEFT};
}

int layout_fit_text(const Layout *layout, const char *text, int size, int width)
{
    while (size > SQUEEZED_TEXT * layout->scale && font_width(text, size) > width)
        size--;
    return size;
}

/* Copies the next word, or as much of it as fits a tile and the width, and steps past it. */
static void next_word(const char **text, int size, int width, char word[LABEL_SIZE])
{
    memset(word, 0, LABEL_SIZE);
    const char *start = *text;
    for (const char *end = start; **text && **text != ' '; *text = end) {
        utf8_next(&end);
        if (end - start >= LABEL_SIZE)
            break;
        memcpy(word, start, (size_t)(end - start));
        const bool too_short_to_measure = end - start < width / size, is_first = *text == start;
        if (too_short_to_measure || is_first || font_width(word, size) <= width)
            continue;
        memset(word + (*text - start), 0, (size_t)(end - *text));
        break;
    }
    *text += strspn(*text, " ");
}

/* A word to a tile, so that a changed count costs only its own few pixels. */
static void add_word(Layout *layout, const char word[LABEL_SIZE], int x, int baseline,
                     TextStyle style)
{
    Look look = {TILE_WORD, font_width(word, style.size) + 2,
                 font_ascent(style.size) + font_descent(style.size), .text_size = style.size,
                 .ink = style.ink};
    memcpy(look.text, word, LABEL_SIZE);
    scene_add_tile(layout->scene, x - 1, baseline - font_ascent(style.size), &look);
}

void layout_text(Layout *layout, const char *text, int x, int baseline, TextStyle style)
{
    x -= font_width(text, style.size) * (int)style.align / 2;
    while (*text) {
        char word[LABEL_SIZE];
        next_word(&text, style.size, layout->page.width, word);
        add_word(layout, word, x, baseline, style);
        x += font_width(word, style.size) + font_space(style.size);
    }
}

static int line_height(int size)
{
    return MAX((int)lround(size * 1.4), font_ascent(size) + font_descent(size));
}

/* Returns the height used. Without a layout, it only measures. */
static int flow(Layout *layout, const char *text, Rect box, TextStyle style)
{
    const int line = line_height(style.size),
              dots = font_width("...", style.size) + font_space(style.size);
    int x = 0, top = 0;
    while (*text) {
        char word[LABEL_SIZE];
        const bool last_line = top + 2 * line > box.height;
        const bool near_the_end = top + 3 * line > box.height && (last_line || x > 0);
        next_word(&text, style.size, near_the_end ? box.width - dots : box.width, word);
        const int width = font_width(word, style.size);
        if (x > 0 && last_line && x + width + (*text ? dots : 0) > box.width) {
            strncpy(word, "...", LABEL_SIZE);
            text = "";
        } else if (x > 0 && x + width > box.width) {
            x = 0;
            top += line;
        }
        if (layout)
            add_word(layout, word, box.x + x, box.y + top + font_ascent(style.size), style);
        x += width + font_space(style.size);
    }
    return top + line;
}

void layout_paragraph(Layout *layout, const char *text, Rect box, TextStyle style)
{
    flow(layout, text, box, style);
}

int layout_paragraph_height(const char *text, int width, int size)
{
    return flow(NULL, text, (Rect){0, 0, width, INT32_MAX}, (TextStyle){.size = size});
}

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
    Look look = {TILE_BUTTON, .text_size = layout_style(layout, BUTTON_TEXT, BLACK).size};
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
    const int line = layout_pixels(layout, 2);
    Figure plate = {FIGURE_PLATE,
                    rect.x,
                    rect.y,
                    rect.x + rect.width,
                    rect.y + rect.height,
                    (float)MIN(layout_pixels(layout, 11), MIN(rect.width, rect.height) / 4),
                    .colour = plate_colour(flags, theme, 0.09)};
    scene_add_figure(layout->scene, plate);
    if (!(flags & (IS_FOCUSED | IS_CHOSEN)))
        return;
    plate.kind = FIGURE_OUTLINE;
    plate.thickness = (float)line;
    plate.colour = theme->of[flags & IS_FOCUSED ? ROLE_FOREGROUND : ROLE_ACCENT];
    scene_add_figure(layout->scene, plate);
}

void layout_name(Layout *layout, const char *text, Rect rect, TextStyle style)
{
    char shown[2 * LABEL_SIZE];
    put_text(shown, sizeof shown, "%s", text);
    style.size = font_fit(shown, style.size, rect.width - 2);
    layout_text(layout, shown, rect.x + 1 + (rect.width - 2) * (int)style.align / 2,
                rect.y + (rect.height + font_cap_height(style.size)) / 2, style);
}

Rect layout_choice_row(const Layout *layout, int index)
{
    return layout_row(layout, LIST_TOP + index * (CHOICE_HEIGHT + GAP), CHOICE_HEIGHT);
}

Rect layout_choice_at(Layout *layout, Rect rect, Command command, const Choice *choice,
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

    TextStyle small = layout_style(layout, SMALL_TEXT, theme_muted(theme));
    layout_text(layout, choice->name, left, baseline,
                layout_style(layout, 17, theme->of[ROLE_FOREGROUND]));
    layout_name(layout, choice->note,
                (Rect){note_left, baseline + layout_pixels(layout, is_narrow ? 22 : 17),
                       right - note_left, 0},
                small);
    small.ink = theme->of[ROLE_ACCENT];
    small.align = ALIGN_RIGHT;
    layout_text(layout, progress, right - inset, baseline, small);
    return picture;
}

void layout_choice(Layout *layout, int index, Command command, const Choice *choice,
                   const char *progress)
{
    layout_choice_at(layout, layout_choice_row(layout, index), command, choice, progress);
}

int layout_prose(Layout *layout, const char *text, Rect row, TextStyle style)
{
    const Mark start = layout_mark(layout);
    row.height = INT32_MAX;
    const int height = flow(layout, text, row, style);
    layout_make_room(layout, start);
    return height;
}

void layout_caption(Layout *layout, double top, const char *text)
{
    layout_prose(layout, text, layout_row(layout, top, 0),
                 layout_style(layout, BODY_TEXT, theme_muted(layout->theme)));
}

void layout_centred(Layout *layout, const char *text, Rect rect, TextStyle style)
{
    const TextStyle smallest = layout_style(layout, 0, style.ink);
    if (strchr(text, ' ') && font_width(text, smallest.size) > rect.width) {
        layout_prose(layout, text, rect, smallest);
        return;
    }
    style.size = layout_fit_text(layout, text, style.size, rect.width);
    style.align = ALIGN_CENTRE;
    layout_text(layout, text, rect.x + rect.width / 2,
                rect.y + (rect.height + font_cap_height(style.size)) / 2, style);
}
