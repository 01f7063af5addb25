/* The all-on board with each piece, and the best result so far. */
#include "base/string.h"
#include "ui/pages/game_actions.h"
#include "ui/pages/pages.h"
#include "ui/pages/piece_cards.h"
#include "ui/pages/progress.h"

enum { NOTE_HEIGHT = 24 };

static void choose_challenge(App *app, int piece)
{
    play_origin(app, (Origin){ORIGIN_CHALLENGE, piece, 0});
}

static const Action challenge_action = {.run = choose_challenge};

static void lay_out(Layout *layout)
{
    const SessionView *view = layout->app->view;
    const Rect foot = layout_frame(layout, "Wazir Challenge");
    layout_caption(layout, 62,
                   "Every light starts on. Turn them all off with each piece, in as few presses as "
                   "you can.");
    for (int piece = 0; piece < NAMED_PIECES; piece++) {
        const Result best = profile_result(view->profile, (Origin){ORIGIN_CHALLENGE, piece, 0});
        Rect rect =
            add_card(layout, 116, CARD_HEIGHT + NOTE_HEIGHT + GAP / 2.0,
                     (Command){&challenge_action, piece}, best.merit != MERIT_OPEN ? IS_CHOSEN : 0);
        char text[LABEL_SIZE];
        put_text(text, sizeof text, "%d%s", best.moves, merit_badge(best.merit));
        rect.y += rect.height + 1;
        rect.height = layout_pixels(layout, NOTE_HEIGHT);
        if (best.merit != MERIT_OPEN)
            layout_centred(layout, text, rect,
                           layout_style(layout, BODY_TEXT, layout->theme->of[ROLE_ACCENT]));
    }
    add_card_description(layout, 482, &challenge_action, -1);
    layout_centred(layout, MERIT_LEGEND, layout_row(layout, 532, 24),
                   layout_quiet(layout, BODY_TEXT));
    layout->scene->likeliest =
        (Command){&challenge_action, MAX(tally_challenge(view->profile).first_open, 0)};
    layout_back(layout, foot);
}

static const Page page = {lay_out};

const Action open_challenge_page = {.opens = &page};
