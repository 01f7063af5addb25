/* The header, the board and the bar of buttons, for either game. */
#include "base/clock.h"
#include "ui/pages/pages.h"
#include "ui/paint/font.h"
#include "ui/paint/glyphs.h"
#include "ui/view.h"

#include <string.h>

enum {
    HEADER_HEIGHT = 108,
    STATUS_LINE = 21,
    FOOTNOTE_HEIGHT = 24,
    FOOT_HEIGHT = 76,
    SMALLEST_STATUS = 12,
    TITLE_TOP = 19,
    TITLE_HEIGHT = 38,
    STATUS_TOP = TITLE_TOP + TITLE_HEIGHT + 2,
    STATUS_GAP = 6,
    MAX_EXTRA_LINES = 4
};

/* Errors and work in progress come before whatever the game has to say. */
static void override_status(const Layout *layout, Header *header)
{
    const int width = layout->column.width;
    const Notice *notice = &layout->app->view->notice;
    const double waited = clock_now() - view_busy_since(layout->app->view);
    const bool is_brief =
        !notice->is_error &&
        font_width(notice->text, layout_style(layout, SMALL_TEXT, BLACK).size) <= width &&
        font_width(header->status, layout_pixels(layout, BUTTON_TEXT)) <= width;
    if (*notice->text && is_brief) {
        SAY(detail, "%s", notice->text);
        header->detail_is_answer = false;
    } else if (*notice->text) {
        SAY(status, "%s", notice->text);
        header->detail[0] = '\0';
        header->tone = notice->is_error ? TONE_ERROR : TONE_PLAIN;
    } else if (waited >= 1) {
        trim_end(header->detail, ".");
        append_text(header->detail, sizeof header->detail, "%s%d s so far",
                    *header->detail ? " · " : "", (int)waited);
    }
}

/* The status shrinks until it fits, and the detail shows if there is room left. */
static void add_status(Layout *layout, Rect box, const Header *header)
{
    const Theme *theme = layout->theme;
    const Colour inks[] = {[TONE_PLAIN] = theme->of[ROLE_FOREGROUND],
                           [TONE_GOOD] = theme->of[ROLE_ACCENT],
                           [TONE_ERROR] = theme->of[ROLE_WARNING]};
    const bool cheer = header->tone == TONE_GOOD && header->extra_lines == 0;
    TextStyle style = layout_style(layout, cheer ? 17 : BUTTON_TEXT, inks[header->tone]);
    while (style.size > layout_pixels(layout, SMALLEST_STATUS) &&
           layout_paragraph_height(header->status, box.width, style.size) > box.height)
        style.size--;
    layout_paragraph(layout, header->status, box, style);

    const int used = layout_paragraph_height(header->status, box.width, style.size);
    const TextStyle quiet = layout_style(
        layout, SMALL_TEXT, header->detail_is_answer ? theme->of[ROLE_ACCENT] : theme_muted(theme));
    if (used + layout_paragraph_height("", box.width, quiet.size) <= box.height)
        layout_paragraph(layout, header->detail,
                         (Rect){box.x, box.y + used, box.width, box.height - used}, quiet);
}

static void add_header(Layout *layout, Rect strip, const Header *header)
{
    const int top = layout_pixels(layout, TITLE_TOP), height = layout_pixels(layout, TITLE_HEIGHT),
              padding = layout_pixels(layout, 10);
    const Rect menu = {strip.x + strip.width - height + padding, top, height, height};
    TextStyle style = layout_style(layout, BUTTON_TEXT, theme_muted(layout->theme));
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
                   (Command){ACTION_HOME, 0}, title);
    layout_control(layout, menu, (Command){ACTION_MENU, 0},
                   (Look){TILE_BUTTON, .text_size = layout_pixels(layout, 22),
                          .variant = BUTTON_BARE, .text = ICON_MENU});

    const int status_top = layout_pixels(layout, STATUS_TOP);
    add_status(layout, (Rect){strip.x, status_top, strip.width, strip.height - status_top}, header);
}

/* The board makes room for a status that would otherwise be cut short. */
static int header_height(const Layout *layout, const Header *header)
{
    const int least = layout_pixels(layout, HEADER_HEIGHT + header->extra_lines * STATUS_LINE),
              needed = layout_pixels(layout, STATUS_TOP + STATUS_GAP) +
                       layout_paragraph_height(header->status, layout->column.width,
                                               layout_pixels(layout, SMALLEST_STATUS));
    return CLAMP(needed, least,
                 layout_pixels(layout, HEADER_HEIGHT + MAX_EXTRA_LINES * STATUS_LINE));
}

static void add_bar(Layout *layout, Rect row)
{
    const App *app = layout->app;
    BarButton bar[BAR_SLOTS] = {0};
    view_of(app)->bar(app, bar);
    for (int i = 0, span = 1; i < BAR_SLOTS; i += span) {
        const BarButton *button = &bar[i];
        const char *label = *button->label ? button->label : NULL;
        for (span = 1; i + span < BAR_SLOTS && bar[i + span].command.action == ACTION_NONE;)
            span++;
        if (button->chosen && !isinf(view_busy_since(app->view)))
            label = analysis_can_settle(&app->view->current) ? "Enough" : "Cancel";

        const Rect rect = layout_part(layout, row, i, span, BAR_SLOTS);
        if (button->chosen)
            layout_option(layout, rect, button->command, label, true);
        else
            layout_button(layout, rect, button->command, label,
                          button->primary ? BUTTON_PRIMARY : BUTTON_PLAIN);
        if (button->primary && app->view->won && !app->view->editing)
            layout->scene->likeliest = button->command;
    }
}

void game_page(Layout *layout)
{
    const View *view = view_of(layout->app);
    Header header = {0};
    view->header(layout->app, &header);
    override_status(layout, &header);

    const Rect page = layout->page;
    const int side = layout_pixels(layout, MARGIN - 4), top = header_height(layout, &header),
              footnote = *header.footnote ? layout_pixels(layout, FOOTNOTE_HEIGHT) : 0,
              bottom = page.height - layout_pixels(layout, FOOT_HEIGHT) - footnote;
    const Rect board = view->board(layout, (Rect){side, top, page.width - 2 * side, bottom - top});

    /* The header and the bar are as wide as the board, but never narrower than a page. */
    const int width = MAX(layout->column.width, board.width), left = (page.width - width) / 2;
    layout_centred(layout, header.footnote, (Rect){left, bottom, width, footnote},
                   layout_style(layout, BODY_TEXT, layout->theme->of[ROLE_FOREGROUND]));
    add_bar(layout, (Rect){left, page.height - layout_pixels(layout, 68), width,
                           layout_pixels(layout, BUTTON_HEIGHT)});
    add_header(layout, (Rect){left, 0, width, top}, &header);
}
