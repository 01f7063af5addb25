#include "ui/pages/piece_cards.h"

#include "base/string.h"

enum { CARDS_IN_A_ROW = 5 };

Rect add_card(Layout *layout, double top, double pitch, Command command, unsigned flags)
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

void add_card_description(Layout *layout, double top, const Action *action, int usual)
{
    const Command pointed = app_pointed(layout->app, action);
    const int piece = pointed.action ? pointed.value : usual;
    char text[128];
    if (piece < 0)
        return;
    put_text(text, sizeof text, "The %s %s.", named_pieces[piece].name,
             named_pieces[piece].description);
    layout_caption(layout, top, text);
}
