/* The frame round a page: its title, its foot, and the buttons that turn to its other screens. */
#include "ui/layout.h"

#include "base/string.h"
#include "ui/paint/font.h"

#include <math.h>

enum {
    TITLE_MIDDLE = 40,
    BODY_TOP = 60,
    FOOT_TOP = DESIGN_HEIGHT - 68,
    TIGHT_BODY_TOP = 44,
    TURN_WIDTH = 36,
    TURN_HEIGHT = 32,
    COUNT_WIDTH = 44 /* between the two buttons that turn */
};

/* A column grows as its lines wrap, and sheets are never quite full. */
static const double SLACK = 1.3;

/* ---- Frames ---- */

/* A frame for a body that is `width` pixels wide. */
static Frame frame_round(const Layout *layout, int width)
{
    const Rect page = layout->page;
    const int left = (page.width - width) / 2, gap = layout_pixels(layout, GAP),
              button = layout_pixels(layout, BUTTON_HEIGHT);
    int title_middle = layout_row(layout, TITLE_MIDDLE, 0).y,
        top = layout_row(layout, BODY_TOP, 0).y, foot = layout_row(layout, FOOT_TOP, 0).y;
    if (layout->is_tight) {
        const int margin = MAX((page.height - (int)(SLACK * layout->column.height)) / 2, 0);
        title_middle = margin + layout_pixels(layout, TIGHT_BODY_TOP / 2.0);
        top = margin + layout_pixels(layout, TIGHT_BODY_TOP);
        foot = page.height - margin - gap - button;
    }
    const int turn = layout_pixels(layout, TURN_HEIGHT);
    return (Frame){.title = {left, title_middle - turn / 2, width, turn},
                   .body = {left, top, width, foot - top - (layout->is_tight ? gap : 0)},
                   .foot = {left, foot, width, button}};
}

/* As many as a page of the design's length needs, if the window is wide enough. */
static int sheets_across(const Layout *layout, int between)
{
    if (!layout->is_tight)
        return 1;
    const int room = layout->page.width - 2 * layout_pixels(layout, GAP) + between;
    const double length = SLACK * layout_pixels(layout, FOOT_TOP - BODY_TOP);
    const int wanted = (int)ceil(length / frame_round(layout, 0).body.height - 0.1);
    return MAX(MIN(wanted, room / (layout->column.width + between)), 1);
}

Rect layout_frame(Layout *layout, const char *title)
{
    const int between = layout_pixels(layout, MARGIN), across = sheets_across(layout, between),
              step = layout->column.width + between;
    const Frame frame = frame_round(layout, across * step - between);
    Rect foot = frame.foot;
    foot.y = layout_row(layout, FOOT_TOP, 0).y;
    layout->column.x = frame.body.x;
    layout->sheets = (Sheets){.first = frame.body,
                              .across = across,
                              .step = step,
                              .gap = layout_pixels(layout, 1.5 * GAP),
                              .trims_top = layout->is_tight,
                              .foot_top = foot.y,
                              .foot_shift = frame.foot.y - foot.y};
    layout->title_rect = frame.title;
    put_text(layout->title, sizeof layout->title, "%s", title);
    return foot;
}

Frame layout_filled_frame(Layout *layout, const char *title)
{
    const int gap = layout_pixels(layout, GAP);
    Frame frame = frame_round(layout, layout->column.width);
    frame.body.x = gap;
    frame.body.width = layout->page.width - 2 * gap;
    layout->title_rect = frame.title;
    put_text(layout->title, sizeof layout->title, "%s", title);
    return frame;
}

Mark layout_mark(const Layout *layout)
{
    return sheets_mark(layout->scene);
}

void layout_make_room(Layout *layout, Mark start)
{
    if (layout->sheets.across > 0)
        sheets_add_block(&layout->sheets, layout->scene, start, false);
}

void layout_keep_together(Layout *layout, Mark start)
{
    sheets_add_block(&layout->sheets, layout->scene, start, true);
}

void layout_primary(Layout *layout, Rect foot, int span, Command command, const char *label)
{
    layout_button(layout, layout_part(layout, foot, 5 - span, span, 5), command, label,
                  BUTTON_PRIMARY);
    layout->scene->likeliest = command;
}

void layout_back(Layout *layout, Rect foot)
{
    layout_button(layout, layout_part(layout, foot, 0, 1, 5), (Command){&back_action}, NULL,
                  BUTTON_PLAIN);
}

/* ---- Turning to another screen ---- */

static void turn_screen(App *app, int step)
{
    const Scene *scene = &app->scene;
    app_top(app)->screen = (scene->screen + step + scene->screen_count) % scene->screen_count;
}

const Action turn_screen_action = {.run = turn_screen};

/* "‹ 1/3 ›", at the right of the row. Returns the width that it took. */
static int add_turning(Layout *layout, Rect row)
{
    const int width = layout_pixels(layout, TURN_WIDTH),
              between = layout_pixels(layout, COUNT_WIDTH),
              left = row.x + row.width - 2 * width - between;
    char text[LABEL_SIZE];
    put_text(text, sizeof text, "%d/%d", layout->scene->screen + 1, layout->scene->screen_count);
    layout_button(layout, (Rect){left, row.y, width, row.height},
                  (Command){&turn_screen_action, -1}, "‹", BUTTON_PLAIN);
    layout_centred(layout, text, (Rect){left + width + 1, row.y, between - 2, row.height},
                   layout_quiet(layout, BODY_TEXT));
    layout_button(layout, (Rect){left + width + between, row.y, width, row.height},
                  (Command){&turn_screen_action, 1}, "›", BUTTON_PLAIN);
    return 2 * width + between + layout_pixels(layout, GAP);
}

static void add_title(Layout *layout, Rect row)
{
    TextStyle style = layout_plain(layout, TITLE_TEXT);
    style.size = layout_fit_text(layout, layout->title, style.size, row.width);
    layout_text(layout, layout->title, row.x,
                row.y + (row.height + font_cap_height(style.size) + 1) / 2, style);
}

/* On every page, for as long as it lasts. A roomy page has space for it below its foot. */
static void add_save_failure(Layout *layout)
{
    const char *text = layout->app->view->save_failure;
    const TextStyle style = layout_style(layout, SMALL_TEXT, layout->theme->of[ROLE_WARNING]);
    const int height = layout_pixels(layout, layout->is_tight ? 2 * WARNING_LINE : WARNING_LINE);
    layout_paragraph(
        layout, text,
        (Rect){layout->column.x, layout->warning_bottom - height, layout->column.width, height},
        style);
}

void layout_end(Layout *layout)
{
    Rect row = layout->title_rect;
    if (layout->sheets.across > 0)
        sheets_arrange(&layout->sheets, layout->scene, app_top(layout->app)->screen);
    row.x += layout->sheets.indent;
    layout->sheets = (Sheets){0};
    if (layout->scene->screen_count > 1)
        row.width -= add_turning(layout, row);
    add_title(layout, row);
    add_save_failure(layout);
}
