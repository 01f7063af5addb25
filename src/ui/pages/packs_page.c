/* The packs of levels, in three tabs. */
#include "base/string.h"
#include "deal/levels.h"
#include "ui/pages/pack_row.h"
#include "ui/pages/pages.h"
#include "ui/pages/progress.h"

typedef enum { TAB_BOARDS, TAB_CHESS, TAB_FAIRY, TAB_COUNT } PackTab;

enum { FIRST_CHESS_PIECE = 8 }; /* in named_pieces, the Knight */

static PackTab tab_of(int pack)
{
    if (pack == PACK_CLASSIC || pack >= NAMED_PIECES)
        return TAB_BOARDS;
    return pack >= FIRST_CHESS_PIECE ? TAB_CHESS : TAB_FAIRY;
}

static void add_pack(Layout *layout, int index, int pack)
{
    const Command command = {&open_pack_action, pack};
    const Tally tally = tally_levels(layout->app->view->profile, pack);
    char progress[LABEL_SIZE];
    put_text(progress, sizeof progress, "%d of %d%s", tally.done, tally.count,
             tally.at_par == tally.count ? merit_badge(MERIT_AT_PAR) : "");
    add_pack_row(layout, index, command, pack, pack_title(pack), progress);
    if (index == 0 || pack == pack_in_play(layout->app))
        layout->scene->likeliest = command;
}

static void lay_out(Layout *layout)
{
    static const char *const labels[TAB_COUNT] = {"Boards", "Chess", "Fairy chess"};
    const int shown = app_tab(layout->app);
    const Rect foot = layout_frame(layout, "Packs of levels");
    int index = 0;
    for (int pack = 0; pack < PACK_COUNT; pack++)
        if ((int)tab_of(pack) == shown)
            add_pack(layout, index++, pack);
    layout_options(layout, layout_part(layout, foot, 1, 4, 5), &tab_action, labels, TAB_COUNT,
                   shown);
    layout_back(layout, foot);
}

static void prepare(App *app)
{
    const Origin origin = app->view->position->origin;
    session_update_profile(app->session);
    page_set_tab(app, (int)tab_of(origin.kind == ORIGIN_LEVEL ? origin.series : PACK_CLASSIC));
}

static const Page page = {lay_out, prepare, .tab_count = TAB_COUNT};

const Action open_packs_page = {.opens = &page};
