#include "ui/pages/page_actions.h"
#include "ui/pages/pages.h"

static int preset_of(const StonesSetup *setup)
{
    for (int i = 0; i < (int)COUNT_OF(stones_presets); i++)
        if (setup->side == stones_presets[i].side && setup->opponent == stones_presets[i].opponent)
            return i;
    return -1;
}

void stones_page(Layout *layout)
{
    static const char *const presets[] = {"I am new to this", "The full game"};
    static const char *const opponents[OPPONENT_COUNT] = {"Easy", "Medium", "Perfect", "A friend"};
    static const char *const about[OPPONENT_COUNT] = {
        "Opponent: plays at random almost to the end",
        "Opponent: makes no mistake in the endgame",
        "Opponent: never makes a mistake",
        "Opponent: two people share the mouse",
    };
    static const char *const turns[] = {"You", "The computer"};
    const StonesSetup *setup = &layout->app->stones;
    const Rect foot = layout_frame(layout, "Solomon’s Stones");
    layout_paragraph(layout,
                     "Players take turns to remove any stones from one row or one column, next to "
                     "each other or not. Whoever takes the last stone loses.",
                     layout_row(layout, 68, 80),
                     layout_style(layout, BUTTON_TEXT, layout->theme->of[ROLE_FOREGROUND]));
    layout_options(layout, layout_row(layout, 156, 56), ACTION_PRESET, presets,
                   (int)COUNT_OF(presets), preset_of(setup));

    layout_caption(layout, 252, "Side of the triangle");
    for (int side = 2; side <= STANDARD_SIDE; side++)
        layout_option(layout,
                      layout_part(layout, layout_row(layout, 278, BUTTON_HEIGHT), side - 2, 1,
                                  STANDARD_SIDE - 1),
                      (Command){ACTION_SIDE, side}, (char[]){(char)('0' + side), '\0'},
                      side == setup->side);
    layout_caption(layout, 342, about[setup->opponent]);
    layout_options(layout, layout_row(layout, 368, BUTTON_HEIGHT), ACTION_OPPONENT, opponents,
                   OPPONENT_COUNT, (int)setup->opponent);
    if (setup->opponent != OPPONENT_PERSON) {
        layout_caption(layout, 432, "Who starts");
        layout_options(layout, layout_row(layout, 458, BUTTON_HEIGHT), ACTION_TURN, turns,
                       (int)COUNT_OF(turns), setup->opponent_starts);
    }
    layout_primary(layout, foot, 1, (Command){ACTION_PLAY_STONES, 0}, NULL);
    layout_back(layout, foot);
}
