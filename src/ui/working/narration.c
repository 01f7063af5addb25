#include "ui/working/narration.h"

#include "ui/paint/font.h"
#include "ui/shown_name.h"

enum { NAME_WIDTH = 73, NAME_TEXT = 15 };

LampName name_lamp(const Deck *deck, int lamp)
{
    char own[CELL_NAME_SIZE];
    LampName name;
    shown_name(&deck->rules, deck->presses.lamps[lamp], own);
    font_fit(own, NAME_TEXT, NAME_WIDTH);
    put_text(name.text, sizeof name.text, "%s%s", is_digit(*own) ? "no. " : "", own);
    return name;
}

int quiet_card_count(const Deck *deck)
{
    return deck_card_count(deck) - deck->reduction.pivot_count;
}

size_t board_presses(const Deck *deck, const Matrix *rows)
{
    return deck_count_presses(deck, matrix_row(rows, deck_card_count(deck)));
}
