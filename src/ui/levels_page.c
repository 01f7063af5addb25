#include "base/string.h"
#include "ui/font.h"
#include "ui/glyphs.h"
#include "ui/pages.h"

enum { LEVELS_IN_A_ROW = 5, LEVEL_HEIGHT = 64 };

static void add_piece_picker(Layout *layout, const LevelMark *marks)
{
    const int piece = layout->app->tab;
    const Rect row = layout_row(layout, 68, BUTTON_HEIGHT);
    layout_button(layout, layout_part(layout, row, 0, 1, 5), (Command){ACTION_TURN_PAGE, -1}, "‹",
                  BUTTON_PLAIN);
    layout_button(layout, layout_part(layout, row, 4, 1, 5), (Command){ACTION_TURN_PAGE, 1}, "›",
                  BUTTON_PLAIN);
    TextStyle style = layout_style(layout, 18, layout->theme->of[ROLE_FOREGROUND]);
    style.align = ALIGN_CENTRE;
    layout_text(layout, named_pieces[piece].name, row.x + row.width / 2,
                row.y + (row.height + font_cap_height(style.size)) / 2, style);

    char tally[64];
    int done = 0, at_par = 0;
    for (int i = 0; i < LEVEL_COUNT; i++) {
        done += marks[i] != LEVEL_OPEN;
        at_par += marks[i] == LEVEL_AT_PAR;
    }
    put_text(tally, sizeof tally, "%d of %d done, %d at par", done, LEVEL_COUNT, at_par);
    style = layout_style(layout, BODY_TEXT, theme_muted(layout->theme));
    style.align = ALIGN_CENTRE;
    layout_text(layout, tally, row.x + row.width / 2, layout_row(layout, 134, 0).y, style);
}

void levels_page(Layout *layout)
{
    static const char *const badges[] = {[LEVEL_OPEN] = "",
                                         [LEVEL_HELPED] = " ?",
                                         [LEVEL_DONE] = " " ICON_CHECK,
                                         [LEVEL_AT_PAR] = " " ICON_STAR};
    const LevelMark *marks = layout->app->session.profile.levels[layout->app->tab];
    const Rect foot = layout_frame(layout, "Levels");
    add_piece_picker(layout, marks);

    for (int i = 0; i < LEVEL_COUNT; i++) {
        const int line = i / LEVELS_IN_A_ROW;
        const Rect row = layout_row(layout, 154 + line * (LEVEL_HEIGHT + GAP), LEVEL_HEIGHT);
        Look look = {TILE_BUTTON, .flags = marks[i] != LEVEL_OPEN ? IS_CHOSEN : 0,
                     .text_size = layout_pixels(layout, 18),
                     .variant = marks[i] == LEVEL_AT_PAR ? BUTTON_PRIMARY : BUTTON_PLAIN};
        put_text(look.text, sizeof look.text, "%d%s", i + 1, badges[marks[i]]);
        layout_control(layout, layout_part(layout, row, i % LEVELS_IN_A_ROW, 1, LEVELS_IN_A_ROW),
                       (Command){ACTION_LEVEL, i + 1}, look);
    }

    TextStyle style = layout_style(layout, BODY_TEXT, theme_muted(layout->theme));
    style.align = ALIGN_CENTRE;
    layout_text(layout, ICON_STAR " at par · " ICON_CHECK " solved · ? solved with help",
                foot.x + foot.width / 2, layout_row(layout, 536, 0).y, style);
    layout_back(layout, foot);
}
