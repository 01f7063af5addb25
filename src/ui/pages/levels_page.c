/* The levels, with a tab for each piece. */
#include "base/string.h"
#include "deal/levels.h"
#include "ui/pages/game_page.h"
#include "ui/pages/pages.h"
#include "ui/pages/progress.h"
#include "ui/variants/variant_choice.h"

enum { LEVELS_IN_A_ROW = 5, LEVEL_HEIGHT = 64 };

static void turn_page(App *app, int step)
{
    page_set_tab(app, (app_tab(app) + step + NAMED_PIECES) % NAMED_PIECES);
}

static const Action turn_page_action = {.run = turn_page};

static void choose_level(App *app, int level)
{
    play_origin(app, (Origin){ORIGIN_LEVEL, app_tab(app), level});
}

static const Action level_action = {.run = choose_level};

static void choose_first_open(App *app, int value UNUSED)
{
    choose_level(app, 1 + MAX(tally_levels(app->view->profile, app_tab(app)).first_open, 0));
}

static const Action first_open_action = {.run = choose_first_open};

static void add_piece_picker(Layout *layout, int piece, Tally tally)
{
    const Rect row = layout_row(layout, 68, BUTTON_HEIGHT);
    layout_button(layout, layout_part(layout, row, 0, 1, 5), (Command){&turn_page_action, -1}, "‹",
                  BUTTON_PLAIN);
    layout_button(layout, layout_part(layout, row, 4, 1, 5), (Command){&turn_page_action, 1}, "›",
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
        (Command){&level_action, origin.number}, look);
}

static void lay_out(Layout *layout)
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
        layout_primary(layout, foot, 2, (Command){&first_open_action}, label);
    }
    layout_back(layout, foot);
}

/* It opens at the piece in play. */
static void prepare(App *app)
{
    session_update_profile(app->session);
    page_set_tab(app, MAX(piece_index(plain_rules(app).piece), 0));
}

static const Page page = {lay_out, prepare, .tab_count = NAMED_PIECES};

const Action open_levels_page = {"Levels", .opens = &page, .keys = {'l'}, .help = "Levels",
                                 .on_any_page = true};
