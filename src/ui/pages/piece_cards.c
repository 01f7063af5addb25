#include "ui/pages/piece_cards.h"

#include "base/string.h"
#include "ui/pages/pages.h"

enum { CARDS_IN_A_ROW = 5 };

/* Someone who is copying a puzzle from another game has never heard of the Wazir. */
static const char *name_on_card(const App *app, int piece)
{
    const bool is_plain_cross = piece == 0 && app_page(app) == open_editor_piece_page.opens;
    return is_plain_cross ? "Cross" : named_pieces[piece].name;
}

Rect add_card(Layout *layout, double top, double pitch, Command command, unsigned flags)
{
    const int piece = command.value, line = piece / CARDS_IN_A_ROW;
    const Rect rect = layout_part(layout, layout_row(layout, top + line * pitch, CARD_HEIGHT),
                                  piece % CARDS_IN_A_ROW, 1, CARDS_IN_A_ROW);
    Look card = {TILE_CARD, .flags = flags, .text_size = layout_text_size(layout, SMALL_TEXT),
                 .variant = piece};
    put_text(card.text, sizeof card.text, "%s", name_on_card(layout->app, piece));
    layout_control(layout, rect, command, card);
    return rect;
}

void add_card_description(Layout *layout, double top, const Action *action, int usual)
{
    const Command pointed = app_pointed(layout->app, action);
    const int piece = pointed.action ? pointed.value : usual;
    char text[128];
    if (piece < 0)
        return;
    put_text(text, sizeof text, "The %s %s.", name_on_card(layout->app, piece),
             named_pieces[piece].description);
    layout_caption(layout, top, text);
}
