#include "ui/pages/game_header.h"

#include "base/clock.h"
#include "ui/pages/pages.h"
#include "ui/paint/font.h"
#include "ui/paint/glyphs.h"

#include <string.h>

enum {
    HEADER_HEIGHT = 108,
    STATUS_LINE = 21,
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

Header header_for(const Layout *layout)
{
    Header header = {0};
    view_of(layout->app)->header(layout->app, &header);
    override_status(layout, &header);
    return header;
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

void header_add(Layout *layout, Rect strip, const Header *header)
{
    const int top = layout_pixels(layout, TITLE_TOP), height = layout_pixels(layout, TITLE_HEIGHT),
              padding = layout_pixels(layout, 10);
    const Rect menu = {strip.x + strip.width - height + padding, top, height, height};
    TextStyle style = layout_style(layout, BUTTON_TEXT, theme_muted(layout->theme));
    style.align = ALIGN_RIGHT;
    layout_text(layout, header->score, menu.x - padding / 2,
                top + (height + font_cap_height(style.size)) / 2, style);

    /* The room is not measured from the score, or the title would change size as moves add up. */
    const int usual_score = layout_pixels(layout, strstr(header->score, "move") ? 150 : 70);
    const int room =
        menu.x - strip.x - MAX(usual_score, font_width(header->score, style.size) + 2 * padding);
    Look title = {TILE_BUTTON, .text_size = layout_pixels(layout, TITLE_TEXT),
                  .variant = BUTTON_BARE};
    put_text(title.text, sizeof title.text, "%s " ICON_CHEVRON, header->title);
    while (title.text_size > 8 && font_width(title.text, title.text_size) > room)
        title.text_size--;
    layout_control(layout,
                   (Rect){strip.x - padding, top,
                          font_width(title.text, title.text_size) + 2 * padding, height},
                   (Command){&open_home_page}, title);
    layout_control(layout, menu, (Command){&open_menu_page},
                   (Look){TILE_BUTTON, .text_size = layout_pixels(layout, 22),
                          .variant = BUTTON_BARE, .text = ICON_MENU});

    const int status_top = layout_pixels(layout, STATUS_TOP);
    add_status(layout, (Rect){strip.x, status_top, strip.width, strip.height - status_top}, header);
}

int header_height(const Layout *layout, const Header *header)
{
    const int least = layout_pixels(layout, HEADER_HEIGHT + header->extra_lines * STATUS_LINE),
              needed = layout_pixels(layout, STATUS_TOP + STATUS_GAP) +
                       layout_paragraph_height(header->status, layout->column.width,
                                               layout_pixels(layout, SMALLEST_STATUS));
    return CLAMP(needed, least,
                 layout_pixels(layout, HEADER_HEIGHT + MAX_EXTRA_LINES * STATUS_LINE));
}
