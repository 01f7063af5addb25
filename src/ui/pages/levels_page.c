#include "base/string.h"
#include "deal/levels.h"
#include "ui/pages/pages.h"
#include "ui/pages/progress.h"

enum { LEVELS_IN_A_ROW = 5, LEVEL_HEIGHT = 64 };

static void add_piece_picker(Layout *layout, int piece, Tally tally)
{
    const Rect row = layout_row(layout, 68, BUTTON_HEIGHT);
    layout_button(layout, layout_part(layout, row, 0, 1, 5), (Command){ACTION_TURN_PAGE, -1}, "‹",
                  BUTTON_PLAIN);
    layout_button(layout, layout_part(layout, row, 4, 1, 5), (Command){ACTION_TURN_PAGE, 1}, "›",
                  BUTTON_PLAIN);
    layout_centred(layout, piece == 0 ? "Lights Out" : named_pieces[piece].name, row,
                   layout_style(layout, 18, layout->theme->of[ROLE_FOREGROUND]));

    char text[64];
    put_text(text, sizeof text, "%d of %d done, %d at par", tally.done, tally.count, tally.at_par);
    layout_centred(layout, text, layout_row(layout, 118, 24),
                   layout_style(layout, BODY_TEXT, theme_muted(layout->theme)));
}

static void add_level(Layout *layout, Origin origin)
{
    const SessionView *view = layout->app->view;
    const Merit merit = profile_result(view->profile, origin).merit;
    const int line = (origin.number - 1) / LEVELS_IN_A_ROW;
    const Rect row = layout_row(layout, 154 + line * (LEVEL_HEIGHT + GAP), LEVEL_HEIGHT);
    Look look = {TILE_BUTTON,
                 .flags = (merit != MERIT_OPEN ? IS_CHOSEN : 0) |
                          (origin_equal(origin, view->position->origin) ? IS_CURRENT : 0),
                 .text_size = layout_pixels(layout, 18),
                 .variant = merit == MERIT_AT_PAR ? BUTTON_PRIMARY : BUTTON_PLAIN};
    put_text(look.text, sizeof look.text, "%d%s", origin.number, merit_badge(merit));
    layout_control(
        layout, layout_part(layout, row, (origin.number - 1) % LEVELS_IN_A_ROW, 1, LEVELS_IN_A_ROW),
        (Command){ACTION_LEVEL, origin.number}, look);
}

void levels_page(Layout *layout)
{
    const int piece = app_tab(layout->app);
    const Tally tally = tally_levels(layout->app->view->profile, piece);
    const Rect foot = layout_frame(layout, "Levels");
    add_piece_picker(layout, piece, tally);
    for (int level = 1; level <= LEVEL_COUNT; level++)
        add_level(layout, (Origin){ORIGIN_LEVEL, piece, level});
    layout_centred(layout, MERIT_LEGEND, layout_row(layout, 520, 24),
                   layout_style(layout, BODY_TEXT, theme_muted(layout->theme)));

    if (tally.first_open >= 0) {
        char label[LABEL_SIZE];
        put_text(label, sizeof label, "Play level %d", tally.first_open + 1);
        layout_primary(layout, foot, 2, (Command){ACTION_FIRST_OPEN, 0}, label);
    }
    layout_back(layout, foot);
}
