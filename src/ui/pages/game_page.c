#include "ui/pages/game_page.h"

#include "ui/pages/game_actions.h"
#include "ui/pages/game_header.h"
#include "ui/pages/pages.h"
#include "ui/working/working_page.h"

enum { FOOTNOTE_HEIGHT = 24, BELOW_BAR = 28, LABEL_MARGIN = MARGIN - 4, NARROWEST_SIDE = 300 };

/* ---- The bar of buttons ---- */

static bool has_earlier(const App *app)
{
    return app->view->earlier != NULL;
}

static void run_earlier(App *app, int value UNUSED)
{
    session_go_earlier(app->session);
}

static const Action earlier_action = {
    .run = run_earlier, .is_enabled = has_earlier, .keeps_place = true};

/* A narrow button has no room for two words. */
static const char *earlier_label(const SessionView *view, bool is_narrow)
{
    const Origin here = view->position->origin,
                 there = view->earlier ? round_position(view->earlier)->origin : NO_ORIGIN;
    if (there.kind != ORIGIN_LESSON)
        return is_narrow ? "‹ Game" : "Last game";
    if (here.kind == ORIGIN_LESSON && here.series == there.series)
        return is_narrow ? "‹ Board" : "Last board";
    return is_narrow ? "‹ Lesson" : "Last lesson";
}

/* With nothing left to undo, Undo would leave for the game before, and says so. It stays that
 * button while it is pointed at, so more clicks lead further back and take back no move. */
static BarButton undo_button(const Layout *layout)
{
    const SessionView *view = layout->app->view;
    const bool would_leave = view->earlier && round_undo_point(view->round) == view->round->done;
    if (!would_leave && !app_pointed(layout->app, &earlier_action).action)
        return (BarButton){{&undo_action}};
    BarButton button = {{&earlier_action}};
    put_text(button.label, LABEL_SIZE, "%s", earlier_label(view, layout_is_narrow(layout)));
    return button;
}

static void add_button(Layout *layout, Rect rect, const BarButton *button)
{
    const SessionView *view = layout->app->view;
    const char *label = *button->label ? button->label : NULL;
    if (button->chosen && !isinf(view_busy_since(view)))
        label = analysis_can_settle(&view->current) ? "Enough" : "Cancel";
    if (button->chosen)
        layout_option(layout, rect, button->command, label, true);
    else
        layout_button(layout, rect, button->command, label,
                      button->primary ? BUTTON_PRIMARY : BUTTON_PLAIN);
    if (button->primary && view->won && !view->editing)
        layout->scene->likeliest = button->command;
}

static void add_bar(Layout *layout, Rect row)
{
    BarButton bar[BAR_SLOTS] = {0};
    view_of(layout->app)->bar(layout->app, bar);
    bar[UNDO_SLOT] = undo_button(layout);
    for (int slot = 0; slot < BAR_SLOTS; slot++) {
        if (!bar[slot].command.action)
            continue;
        int span = 1;
        while (slot + span < BAR_SLOTS && !bar[slot + span].command.action)
            span++;
        add_button(layout, layout_part(layout, row, slot, span, BAR_SLOTS), &bar[slot]);
    }
}

/* ---- The page ---- */

/* Of the footnote and the bar, with the space round them. */
static int foot_height(const Layout *layout, const Header *header, int width)
{
    const int lines = layout_paragraph_height(header->footnote, width, layout_text_size(layout, 0));
    const int footnote = *header->footnote ? MAX(layout_pixels(layout, FOOTNOTE_HEIGHT), lines) : 0;
    if (layout->is_tight)
        return footnote + layout_pixels(layout, BUTTON_HEIGHT + GAP);
    return footnote + layout_pixels(layout, GAP + BUTTON_HEIGHT + BELOW_BAR);
}

/* The header at the top of the strip, and the footnote and the bar at its bottom. */
static void add_controls(Layout *layout, Rect strip, const Header *header, int header_height)
{
    const int below = layout_pixels(layout, layout->is_tight ? GAP : BELOW_BAR);
    const int top = strip.height - foot_height(layout, header, strip.width),
              bar = strip.height - below - layout_pixels(layout, BUTTON_HEIGHT),
              gap = layout->is_tight ? 0 : layout_pixels(layout, GAP);
    layout_centred(layout, header->footnote, (Rect){strip.x, top, strip.width, bar - gap - top},
                   layout_plain(layout, BODY_TEXT));
    add_bar(layout, (Rect){strip.x, bar, strip.width, layout_pixels(layout, BUTTON_HEIGHT)});
    header_add(layout, (Rect){strip.x, 0, strip.width, header_height}, header);
}

/* The header and the bar are as wide as the board, but never narrower than a page. */
static void lay_out_upright(Layout *layout)
{
    const Header header = header_for(layout);
    const Rect page = layout->page;
    const int side = layout_pixels(layout, LABEL_MARGIN),
              bottom = page.height - foot_height(layout, &header, layout->column.width),
              top = header_height(layout, &header, bottom);
    const Rect board =
        view_of(layout->app)->board(layout, (Rect){side, top, page.width - 2 * side, bottom - top});
    const int width = MAX(layout->column.width, board.width);
    add_controls(layout, (Rect){(page.width - width) / 2, 0, width, page.height}, &header, top);
}

/* The board has the whole height, and the rest stands at its right. The two are centred. */
static void lay_out_sideways(Layout *layout)
{
    const Rect page = layout->page;
    const int side = layout_pixels(layout, LABEL_MARGIN), gap = layout_pixels(layout, GAP),
              usual = layout->column.width;
    const int width =
        CLAMP(page.width - page.height - 2 * side, layout_pixels(layout, NARROWEST_SIDE), usual);
    const int top = layout_pixels(layout, layout->is_tight ? GAP : 3 * GAP);
    const Rect area = {side, top, page.width - width - 2 * side - 2 * gap,
                       page.height - top - top / 2};

    layout->column.width = MIN(usual, area.width + side);
    layout->column.x = area.x + (area.width - layout->column.width) / 2;
    const Rect board = view_of(layout->app)->board(layout, area);

    const int board_width = MAX(board.width, MIN(area.width, area.height));
    layout->column.x =
        MIN(area.x + (area.width + board_width) / 2 + side, page.width - width - 2 * gap);
    layout->column.width = width;
    const Header header = header_for(layout);
    const View *view = view_of(layout->app);
    int bottom = page.height - foot_height(layout, &header, width);
    if (view->side_panel)
        bottom -= view->side_panel(layout, (Rect){layout->column.x, 0, width, bottom});
    add_controls(layout, (Rect){layout->column.x, 0, width, page.height}, &header, bottom);
}

static void lay_out(Layout *layout)
{
    const Rect page = layout->page;
    const bool is_low = page.height < DESIGN_HEIGHT * layout->scale;
    const int left_for_board = page.width - layout_pixels(layout, NARROWEST_SIDE + 2 * MARGIN);
    layout->is_sideways = is_low && left_for_board >= page.height * 3 / 4;
    if (layout->is_sideways)
        lay_out_sideways(layout);
    else
        lay_out_upright(layout);
}

static void follow(App *app)
{
    const Game *game = app->view->position->game;
    if (app->game != game) {
        app->game = game;
        app->selection = 0;
        app->animation = (Animation){0};
    }
    view_of(app)->follow(app);
}

static bool cancel(App *app)
{
    if (view_of(app)->cancel && view_of(app)->cancel(app))
        return true;
    if (app->selection)
        app->selection = 0;
    else if (app->view->advice != ADVICE_NONE)
        session_set_advice(app->session, ADVICE_NONE);
    else if (app->view->editing)
        session_set_editing(app->session, false);
    else
        return false;
    return true;
}

/* In the order in which Help lists them. */
static const Action *const shortcuts[] = {
    &pencil_action,    &solve_action,    &hint_action,
    &best_move_action, &play_out_action, &open_working_page,
    &take_action,      &undo_action,     &redo_action,
    &new_action,       &restart_action,  &edit_action,
    &copy_action,      &paste_action,    &open_home_page,
    &open_levels_page, &open_menu_page,  &open_help_page,
    &back_action,      &quit_action,     NULL,
};

const Page game_page = {lay_out, .follow = follow, .cancel = cancel, .shortcuts = shortcuts};
