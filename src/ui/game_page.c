/* The header, the board and the bar of buttons, for either game. */
#include "base/clock.h"
#include "base/string.h"
#include "ui/font.h"
#include "ui/glyphs.h"
#include "ui/pages.h"
#include "ui/perform.h"
#include "ui/view.h"

#include <string.h>

enum { HEADER_HEIGHT = 108, FOOT_HEIGHT = 76, LABEL_ROOM = 24, LABEL_TEXT = 12, MAX_PITCH = 150 };

Rect fit_grid(const Layout *layout, Rect area, int columns, int rows, int *pitch)
{
    area.height -= layout_pixels(layout, LABEL_ROOM);
    const int largest =
        MAX(layout_pixels(layout, MAX_PITCH), MIN(area.width, area.height) / CLASSIC_SIDE);
    *pitch = CLAMP(MIN(area.width / columns, area.height / rows), 1, largest);
    return (Rect){area.x + (area.width - *pitch * columns) / 2,
                  area.y + (area.height - *pitch * rows) / 2, *pitch * columns, *pitch * rows};
}

static TextStyle label_style(const Layout *layout, bool lit, Align align)
{
    TextStyle style = layout_style(
        layout, LABEL_TEXT,
        lit ? layout->theme->of[ROLE_FOREGROUND]
            : mix(theme_muted(layout->theme), layout->theme->of[ROLE_BACKGROUND], 0.15));
    style.align = align;
    return style;
}

void label_row(Layout *layout, Rect grid, int centre_y, const char *text, bool lit)
{
    const TextStyle style = label_style(layout, lit, ALIGN_RIGHT);
    layout_text(layout, text, grid.x - layout_pixels(layout, 7),
                centre_y + font_cap_height(style.size) / 2, style);
}

void label_column(Layout *layout, Rect grid, int centre_x, const char *text, bool lit)
{
    layout_text(layout, text, centre_x, grid.y + grid.height + layout_pixels(layout, 17),
                label_style(layout, lit, ALIGN_CENTRE));
}

bool pointed_cell(const App *app, Cell *cell)
{
    const Command pointed = app->hovered.action == ACTION_CELL ? app->hovered : app->focused;
    *cell = cell_of(pointed.value);
    return pointed.action == ACTION_CELL;
}

/* Warnings and work in progress come before whatever the game has to say. */
static void override_status(const Session *session, Header *header)
{
    const double waited = clock_now() - session_busy_since(session);
    if (*session->notice && !session->notice_is_warning) {
        put_text(header->detail, sizeof header->detail, "%s", session->notice);
        return;
    }
    if (*session->notice) {
        put_text(header->status, sizeof header->status, "%s", session->notice);
        header->tone = TONE_WARNING;
    } else if (session->wanted_level.kind != ERRAND_NONE) {
        put_text(header->status, sizeof header->status, "Preparing level %d...",
                 session->wanted_level.level);
        header->tone = TONE_PLAIN;
    } else if (waited < 0) {
        return;
    }
    header->detail[0] = '\0';
    if (waited >= 1)
        put_text(header->detail, sizeof header->detail, "%d s so far", (int)waited);
}

static void add_status(Layout *layout, Rect box, const Header *header)
{
    const Theme *theme = layout->theme;
    const Colour inks[] = {[TONE_PLAIN] = theme_muted(theme),
                           [TONE_GOOD] = theme->of[ROLE_ACCENT],
                           [TONE_WARNING] = theme->of[ROLE_WARNING]};
    TextStyle style =
        layout_style(layout, header->tone == TONE_GOOD ? 17 : BODY_TEXT, inks[header->tone]);
    if (layout_paragraph_height(header->status, box.width, style.size) > box.height)
        style.size = layout_pixels(layout, LABEL_TEXT);
    layout_paragraph(layout, header->status, box, style);

    const int used = layout_paragraph_height(header->status, box.width, style.size);
    const TextStyle quiet = layout_style(layout, SMALL_TEXT, inks[TONE_PLAIN]);
    if (used + layout_paragraph_height("", box.width, quiet.size) <= box.height)
        layout_paragraph(layout, header->detail,
                         (Rect){box.x, box.y + used, box.width, box.height - used}, quiet);
}

static void add_header(Layout *layout, Rect strip, const Header *header)
{
    const int top = layout_pixels(layout, 19), height = layout_pixels(layout, 38),
              padding = layout_pixels(layout, 10);
    const Rect menu = {strip.x + strip.width - height + padding, top, height, height};
    TextStyle style = layout_style(layout, BUTTON_TEXT, layout->theme->of[ROLE_FOREGROUND]);
    style.align = ALIGN_RIGHT;
    layout_text(layout, header->score, menu.x - padding / 2,
                top + (height + font_cap_height(style.size)) / 2, style);

    /* The room is not measured from the score, or the title would change size as moves add up. */
    const int room = menu.x - strip.x -
                     MAX(layout_pixels(layout, strstr(header->score, "move") ? 150 : 70),
                         font_width(header->score, style.size) + 2 * padding);
    Look title = {TILE_BUTTON, .text_size = layout_pixels(layout, TITLE_TEXT),
                  .variant = BUTTON_BARE};
    put_text(title.text, sizeof title.text, "%s " ICON_CHEVRON, header->title);
    while (title.text_size > 8 && font_width(title.text, title.text_size) > room)
        title.text_size--;
    layout_control(layout,
                   (Rect){strip.x - padding, top,
                          font_width(title.text, title.text_size) + 2 * padding, height},
                   (Command){ACTION_CHOOSER, 0}, title);
    layout_control(layout, menu, (Command){ACTION_MENU, 0},
                   (Look){TILE_BUTTON, .text_size = layout_pixels(layout, 22),
                          .variant = BUTTON_BARE, .text = ICON_MENU});

    const int status_top = top + height + layout_pixels(layout, 2);
    add_status(
        layout,
        (Rect){strip.x, status_top, strip.width, layout_pixels(layout, HEADER_HEIGHT) - status_top},
        header);
}

static void add_bar(Layout *layout, Rect bar, Action second_last)
{
    const App *app = layout->app;
    const Position *position = app_position(app);
    const Action playing[] = {ACTION_NEW, ACTION_RESTART, ACTION_UNDO, second_last, ACTION_SOLVE};
    const Action editing[] = {ACTION_CLEAR, ACTION_FILL, ACTION_UNDO, ACTION_EDIT, ACTION_SOLVE};
    const bool over = position->game->is_over(position);
    const Action primary = over && !app->session.editing ? ACTION_NEW
                           : app->selection              ? ACTION_TAKE
                                                         : ACTION_SOLVE;

    for (int i = 0; i < (int)COUNT_OF(playing); i++) {
        const Action action = app->session.editing ? editing[i] : playing[i];
        const bool advising =
            app->session.advice == (action == ACTION_SOLVE ? ADVICE_SOLVE : ADVICE_HINT) &&
            (action == ACTION_SOLVE || action == ACTION_HINT);
        char label[LABEL_SIZE];
        put_text(label, sizeof label, "%s", actions[action].label);
        if (action == ACTION_EDIT)
            put_text(label, sizeof label, "Done");
        else if (action == ACTION_NEW && over)
            put_text(label, sizeof label, "Next");
        else if (action == ACTION_TAKE && app->selection)
            append_text(label, sizeof label, " %d", word_count(app->selection));
        else if (advising && !isinf(session_busy_since(&app->session)))
            put_text(label, sizeof label,
                     inquiry_can_settle(&app->session.solution) ? "Enough" : "Cancel");

        const Rect rect = layout_part(layout, bar, i, 1, (int)COUNT_OF(playing));
        if (advising)
            layout_option(layout, rect, (Command){action, 0}, label, true);
        else
            layout_button(layout, rect, (Command){action, 0}, label,
                          action == primary ? BUTTON_PRIMARY : BUTTON_PLAIN);
    }
}

void game_page(Layout *layout)
{
    const View *view =
        app_position(layout->app)->game == &lights_game ? &lights_view : &stones_view;
    const int side = layout_pixels(layout, MARGIN - 4), top = layout_pixels(layout, HEADER_HEIGHT),
              foot = layout_pixels(layout, FOOT_HEIGHT);
    const Rect page = layout->page,
               board = view->board(
                   layout, (Rect){side, top, page.width - 2 * side, page.height - top - foot});

    /* The header and the bar are as wide as the board, but never narrower than a page. */
    const int width = MAX(layout->column.width, board.width), left = (page.width - width) / 2;
    Header header = {0};
    view->header(layout->app, &header);
    override_status(&layout->app->session, &header);
    add_bar(layout,
            (Rect){left, page.height - layout_pixels(layout, 68), width,
                   layout_pixels(layout, BUTTON_HEIGHT)},
            view->second_last);
    add_header(layout, (Rect){left, 0, width, top}, &header);
}
