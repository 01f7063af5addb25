/* The pages with a card for each piece. */
#include "base/string.h"
#include "ui/pages/pages.h"
#include "ui/pages/progress.h"
#include "ui/pages/variant_choice.h"

enum { CARDS_IN_A_ROW = 5, CARD_HEIGHT = 92, NOTE_HEIGHT = 24 };

static Rect add_card(Layout *layout, double top, double pitch, Command command, unsigned flags)
{
    const int piece = command.value, line = piece / CARDS_IN_A_ROW;
    const Rect rect = layout_part(layout, layout_row(layout, top + line * pitch, CARD_HEIGHT),
                                  piece % CARDS_IN_A_ROW, 1, CARDS_IN_A_ROW);
    Look card = {TILE_CARD, .flags = flags,
                 .text_size = layout_style(layout, SMALL_TEXT, BLACK).size, .variant = piece};
    put_text(card.text, sizeof card.text, "%s", named_pieces[piece].name);
    layout_control(layout, rect, command, card);
    return rect;
}

/* Of the card under the pointer or the cursor, or else of `usual`, which may be -1. */
static void add_description(Layout *layout, double top, Action action, int usual)
{
    const Command pointed = app_pointed(layout->app, action);
    const int piece = pointed.action == action ? pointed.value : usual;
    char text[128];
    if (piece < 0)
        return;
    put_text(text, sizeof text, "The %s %s.", named_pieces[piece].name,
             named_pieces[piece].description);
    layout_caption(layout, top, text);
}

void challenge_page(Layout *layout)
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
                     (Command){ACTION_CHALLENGE, piece}, best.merit != MERIT_OPEN ? IS_CHOSEN : 0);
        char text[LABEL_SIZE];
        put_text(text, sizeof text, "%d%s", best.moves, merit_badge(best.merit));
        rect.y += rect.height + 1;
        rect.height = layout_pixels(layout, NOTE_HEIGHT);
        if (best.merit != MERIT_OPEN)
            layout_centred(layout, text, rect,
                           layout_style(layout, BODY_TEXT, layout->theme->of[ROLE_ACCENT]));
    }
    add_description(layout, 482, ACTION_CHALLENGE, -1);
    layout_centred(layout, MERIT_LEGEND, layout_row(layout, 532, 24),
                   layout_style(layout, BODY_TEXT, theme_muted(layout->theme)));
    layout->scene->likeliest =
        (Command){ACTION_CHALLENGE, MAX(tally_challenge(view->profile).first_open, 0)};
    layout_back(layout, foot);
}

void piece_page(Layout *layout)
{
    static const char *const selves[] = {"Changes too", "Stays as it is"};
    const Rules *rules = chosen_rules(layout->app);
    const int chosen = piece_index(rules->piece);
    const Rect foot = layout_frame(layout, "What a press reaches");
    for (int piece = 0; piece < NAMED_PIECES; piece++)
        add_card(layout, 76, CARD_HEIGHT + GAP, (Command){ACTION_PIECE, piece},
                 piece == chosen ? IS_CHOSEN : 0);
    add_description(layout, 384, ACTION_PIECE, chosen);
    layout_caption(layout, 456, "The pressed light itself");
    layout_options(layout, layout_row(layout, 482, BUTTON_HEIGHT), ACTION_NO_SELF, selves,
                   (int)COUNT_OF(selves), rules->no_self);
    layout->scene->likeliest = (Command){ACTION_PIECE, MAX(chosen, 0)};
    layout_back(layout, foot);
}
