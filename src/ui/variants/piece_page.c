/* Choosing what a press reaches. */
#include "ui/pages/pages.h"
#include "ui/pages/piece_cards.h"
#include "ui/variants/variant_choice.h"

static void choose_piece(App *app, int index)
{
    choose_move(app, piece_named(index), chosen_rules(app)->no_self);
    close_choice(app);
}

static const Action piece_action = {.run = choose_piece};

static void choose_no_self(App *app, int no_self)
{
    choose_move(app, chosen_rules(app)->piece, no_self);
}

static const Action no_self_action = {.run = choose_no_self};

static void lay_out(Layout *layout)
{
    static const char *const selves[] = {"Changes too", "Stays as it is"};
    const Rules *rules = chosen_rules(layout->app);
    const int chosen = piece_index(rules->piece);
    const Rect foot = layout_frame(layout, "What a press reaches");
    for (int piece = 0; piece < NAMED_PIECES; piece++)
        add_card(layout, 76, CARD_HEIGHT + GAP, (Command){&piece_action, piece},
                 piece == chosen ? IS_CHOSEN : 0);
    add_card_description(layout, 384, &piece_action, chosen);
    layout_caption(layout, 456, "The pressed light itself");
    layout_options(layout, layout_row(layout, 482, BUTTON_HEIGHT), &no_self_action, selves,
                   (int)COUNT_OF(selves), rules->no_self);
    layout->scene->likeliest = (Command){&piece_action, MAX(chosen, 0)};
    layout_back(layout, foot);
}

/* Two, because the editor's may still be open when a new game is chosen over it. */
static const Page page = {lay_out}, editor_page = {lay_out};

const Action open_piece_page = {.opens = &page};
const Action open_editor_piece_page = {.opens = &editor_page};
