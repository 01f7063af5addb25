/* The levels, with a tab for each pack. */
#include "base/string.h"
#include "deal/levels.h"
#include "ui/pages/game_actions.h"
#include "ui/pages/pack_row.h"
#include "ui/pages/pages.h"
#include "ui/pages/progress.h"
#include "ui/paint/glyphs.h"

enum { LEVELS_IN_A_ROW = 5, LEVEL_HEIGHT = 60 };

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

/* It leads to the other packs. */
static void add_pack(Layout *layout, int pack)
{
    char name[LABEL_SIZE];
    put_text(name, sizeof name, "%s " ICON_CHEVRON, pack_title(pack));
    add_pack_row(layout, 0, (Command){&open_packs_page}, pack, name, "");
}

static void add_tally(Layout *layout, Tally tally)
{
    char text[64];
    put_text(text, sizeof text, "%d of %d done, %d at par", tally.done, tally.count, tally.at_par);
    layout_centred(layout, text, layout_row(layout, 142, 24), layout_quiet(layout, BODY_TEXT));
}

static void add_level(Layout *layout, Origin origin)
{
    const SessionView *view = layout->app->view;
    const Merit merit = profile_result(view->profile, origin).merit;
    const int line = (origin.number - 1) / LEVELS_IN_A_ROW;
    const Rect row = layout_row(layout, 174 + line * (LEVEL_HEIGHT + GAP), LEVEL_HEIGHT);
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
    const int pack = app_tab(layout->app);
    const Tally tally = tally_levels(layout->app->view->profile, pack);
    const Rect foot = layout_frame(layout, "Levels");
    add_pack(layout, pack);
    add_tally(layout, tally);
    for (int level = 1; level <= LEVEL_COUNT; level++)
        add_level(layout, (Origin){ORIGIN_LEVEL, pack, level});
    layout_centred(layout, MERIT_LEGEND, layout_row(layout, 520, 24),
                   layout_quiet(layout, BODY_TEXT));

    if (tally.first_open >= 0) {
        char label[LABEL_SIZE];
        put_text(label, sizeof label, "Play level %d", tally.first_open + 1);
        layout_primary(layout, foot, 2, (Command){&first_open_action}, label);
    }
    layout_back(layout, foot);
}

/* It opens at the pack in play. */
static void prepare(App *app)
{
    session_update_profile(app->session);
    page_set_tab(app, pack_in_play(app));
}

static const Page page = {lay_out, prepare, .tab_count = PACK_COUNT};

const Action open_levels_page = {"Levels", .opens = &page, .keys = {'l'}, .help = "Levels",
                                 .on_any_page = true};

const Action open_pack_action = {.opens = &page, .run = page_set_tab};
