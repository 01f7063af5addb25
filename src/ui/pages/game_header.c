#include "ui/pages/game_header.h"

#include "base/clock.h"
#include "ui/pages/pages.h"
#include "ui/paint/font.h"
#include "ui/paint/glyphs.h"
#include "ui/working/working_page.h"

#include <string.h>

enum {
    HEADER_HEIGHT = 108,
    STATUS_LINE = 21,
    SMALLEST_STATUS = 12,
    TITLE_TOP = 19,
    TIGHT_TITLE_TOP = 2,
    TITLE_HEIGHT = 38,
    MENU_ICON = 22,
    SCORE_WIDTH = 70,
    MOVES_WIDTH = 150, /* of a score with moves and par */
    STATUS_GAP = 6,
    MAX_EXTRA_LINES = 4,
    SMALLEST_BOARD = 110,
    LINK_WIDTH = 64,
    LINK_HEIGHT = 20
};

/* The link to the working shows with a solution or a proof. It stands in the place of the score if
 * there is none, and otherwise at the end of the second line of words. */
static bool has_link(const Layout *layout)
{
    return action_is_enabled(layout->app, &open_working_page);
}

static int detail_width(const Layout *layout, const Header *header, int whole)
{
    const bool meets_link = has_link(layout) && *header->score;
    return meets_link ? whole - layout_pixels(layout, LINK_WIDTH - GAP / 2.0) : whole;
}

static int status_width(const Layout *layout, const Header *header, int whole)
{
    const int size = layout_text_size(layout, BUTTON_TEXT);
    return font_width(header->status, size) <= whole ? whole : detail_width(layout, header, whole);
}

/* Errors and work in progress come before whatever the game has to say. */
static void override_status(const Layout *layout, Header *header)
{
    const int width = layout->column.width;
    const Notice *notice = &layout->app->view->notice;
    const double waited = clock_now() - view_busy_since(layout->app->view);
    const bool is_brief = !notice->is_error &&
                          font_width(notice->text, layout_text_size(layout, SMALL_TEXT)) <=
                              detail_width(layout, header, width) &&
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

static int smallest_status(const Layout *layout)
{
    return MAX(layout_pixels(layout, SMALLEST_STATUS), (int)(10 * layout->scale));
}

static int title_top(const Layout *layout)
{
    return layout_pixels(layout, layout->is_tight ? TIGHT_TITLE_TOP : TITLE_TOP);
}

static int status_top(const Layout *layout)
{
    return title_top(layout) + layout_pixels(layout, TITLE_HEIGHT + (layout->is_tight ? 0 : 2));
}

static void add_link(Layout *layout, Rect menu, const Header *header)
{
    const int width = layout_pixels(layout, LINK_WIDTH),
              height = layout_pixels(layout, LINK_HEIGHT);
    const int size = layout_text_size(layout, BUTTON_TEXT);
    const Rect in_title = {menu.x - width, menu.y + (menu.height - height) / 2, width, height},
               in_words = {menu.x + menu.width - width,
                           status_top(layout) + layout_line_height(size), width, height};
    layout_control(
        layout, *header->score ? in_words : in_title, (Command){&open_working_page},
        (Look){TILE_BUTTON, .text_size = size, .variant = BUTTON_LINK, .text = "How? ›"});
}

/* The status shrinks until it fits, and the detail shows if there is room left. */
static void add_status(Layout *layout, Rect box, const Header *header)
{
    const Theme *theme = layout->theme;
    const Colour inks[] = {[TONE_PLAIN] = theme->of[ROLE_FOREGROUND],
                           [TONE_GOOD] = theme->of[ROLE_ACCENT],
                           [TONE_ERROR] = theme->of[ROLE_WARNING]};
    const bool cheer = header->tone == TONE_GOOD && header->extra_lines == 0;
    const int below = detail_width(layout, header, box.width);
    box.width = status_width(layout, header, box.width);
    TextStyle style = layout_style(layout, cheer ? HEADING_TEXT : BUTTON_TEXT, inks[header->tone]);
    while (style.size > smallest_status(layout) &&
           layout_paragraph_height(header->status, box.width, style.size) > box.height)
        style.size--;
    layout_paragraph(layout, header->status, box, style);

    const int used = layout_paragraph_height(header->status, box.width, style.size);
    const TextStyle quiet = layout_style(
        layout, SMALL_TEXT, header->detail_is_answer ? theme->of[ROLE_ACCENT] : theme_muted(theme));
    const char *must_fit = layout->is_tight ? header->detail : "";
    if (used + layout_paragraph_height(must_fit, below, quiet.size) <= box.height)
        layout_paragraph(layout, header->detail,
                         (Rect){box.x, box.y + used, below, box.height - used}, quiet);
}

/* The title opens the home page. To fit `room` it shrinks, then gives way to any short title, and
 * is then cut short. */
static void add_title(Layout *layout, Rect room, int padding, const Header *header)
{
    const int usual_size = layout_pixels(layout, TITLE_TEXT);
    Look look = {TILE_BUTTON, .variant = BUTTON_BARE};
    put_text(look.text, sizeof look.text, "%s " ICON_CHEVRON, header->title);
    look.text_size = layout_fit_text(layout, look.text, usual_size, room.width);
    const bool is_too_long = font_width(look.text, look.text_size) > room.width;

    char name[LABEL_SIZE];
    put_text(name, sizeof name, "%s",
             is_too_long && *header->short_title ? header->short_title : header->title);
    font_fit(name, look.text_size, room.width - font_width(" " ICON_CHEVRON, look.text_size) + 1);
    put_text(look.text, sizeof look.text, "%s " ICON_CHEVRON, name);
    const int width = font_width(look.text, look.text_size) + 2 * padding;
    layout_control(layout, (Rect){room.x - padding, room.y, width, room.height},
                   (Command){&open_home_page}, look);
}

/* At the left of the menu's button. Returns the width to keep for it, which is not measured unless
 * it must be, or the title would change size as moves add up. */
static int add_score(Layout *layout, Rect menu, int padding, const char *score)
{
    TextStyle style = layout_quiet(layout, BUTTON_TEXT);
    style.align = ALIGN_RIGHT;
    layout_text(layout, score, menu.x - padding / 2,
                menu.y + (menu.height + font_cap_height(style.size)) / 2, style);
    const int usual = layout_pixels(layout, strstr(score, "move") ? MOVES_WIDTH : SCORE_WIDTH);
    return MAX(usual, font_width(score, style.size) + 2 * padding);
}

void header_add(Layout *layout, Rect strip, const Header *header)
{
    const int top = title_top(layout), height = layout_pixels(layout, TITLE_HEIGHT),
              padding = layout_pixels(layout, layout_is_narrow(layout) ? 6 : 10);
    const Rect menu = {strip.x + strip.width - height + padding, top, height, height};
    const int score_width = add_score(layout, menu, padding, header->score);
    add_title(layout, (Rect){strip.x, top, menu.x - score_width - strip.x, height}, padding,
              header);
    layout_control(layout, menu, (Command){&open_menu_page},
                   (Look){TILE_BUTTON, .text_size = layout_pixels(layout, MENU_ICON),
                          .variant = BUTTON_BARE, .text = ICON_MENU});
    if (has_link(layout))
        add_link(layout, menu, header);
    strip.y = status_top(layout);
    strip.height -= strip.y;
    add_status(layout, strip, header);
}

/* Three lines, or more if the words need them, for as long as there is room for a board. */
static int tight_header_height(const Layout *layout, const Header *header, int room)
{
    const int width = layout->column.width, quiet = layout_text_size(layout, SMALL_TEXT);
    const int line = layout_line_height(quiet);
    const int least = MIN((3 + header->extra_lines) * line, room / 5);
    int needed =
        layout_paragraph_height(header->status, status_width(layout, header, width), quiet);
    if (header->detail_is_answer || layout->app->view->editing)
        needed += layout_paragraph_height(header->detail, width, quiet);
    return MIN(status_top(layout) + MAX(needed, least) + layout_pixels(layout, STATUS_GAP / 2.0),
               room - layout_pixels(layout, SMALLEST_BOARD));
}

int header_height(const Layout *layout, const Header *header, int room)
{
    if (layout->is_tight)
        return tight_header_height(layout, header, room);
    const int least = layout_pixels(layout, HEADER_HEIGHT + header->extra_lines * STATUS_LINE),
              needed = status_top(layout) + layout_pixels(layout, STATUS_GAP) +
                       layout_paragraph_height(header->status,
                                               status_width(layout, header, layout->column.width),
                                               smallest_status(layout));
    return CLAMP(needed, least,
                 layout_pixels(layout, HEADER_HEIGHT + MAX_EXTRA_LINES * STATUS_LINE));
}
