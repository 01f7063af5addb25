#include "base/string.h"
#include "ui/choose.h"
#include "ui/font.h"
#include "ui/pages.h"

enum { CARDS_IN_A_ROW = 5, CARD_HEIGHT = 92, OPTION_HEIGHT = 36, BIG_STEP = 8 };

static void add_caption(Layout *layout, double top, const char *text)
{
    layout_paragraph(layout, text, layout_row(layout, top, 44),
                     layout_style(layout, BODY_TEXT, theme_muted(layout->theme)));
}

static void add_pieces(Layout *layout)
{
    const App *app = layout->app;
    const int chosen = piece_index(app->rules.piece);
    for (int i = 0; i < NAMED_PIECES; i++) {
        const int line = i / CARDS_IN_A_ROW;
        const Rect row = layout_row(layout, 116 + line * (CARD_HEIGHT + GAP), CARD_HEIGHT);
        Look card = {TILE_CARD, .flags = i == chosen ? IS_CHOSEN : 0,
                     .text_size = layout_style(layout, SMALL_TEXT, BLACK).size, .variant = i};
        put_text(card.text, sizeof card.text, "%s", named_pieces[i].name);
        layout_control(layout, layout_part(layout, row, i % CARDS_IN_A_ROW, 1, CARDS_IN_A_ROW),
                       (Command){ACTION_PIECE, i}, card);
    }

    char text[128], letters[PIECE_NAME_SIZE];
    const Command pointed = app->hovered.action == ACTION_PIECE ? app->hovered : app->focused;
    const int described = pointed.action == ACTION_PIECE ? pointed.value : chosen;
    piece_betza(app->rules.piece, letters);
    if (described < 0)
        put_text(text, sizeof text, "A piece of your own: %s.", letters);
    else
        put_text(text, sizeof text, "The %s %s.", named_pieces[described].name,
                 named_pieces[described].description);
    add_caption(layout, 422, text);
}

/* Big and small steps down, the value, and small and big steps up. */
static void add_stepper(Layout *layout, Rect rect, Action action, int value, const char *unit)
{
    static const struct {
        const char *label;
        int change;
    } steps[] = {{"«", -BIG_STEP}, {"−", -1}, {"+", 1}, {"»", BIG_STEP}};
    const int width = layout_pixels(layout, 28), pitch = width + layout_pixels(layout, 3);
    for (int i = 0; i < (int)COUNT_OF(steps); i++) {
        const int x = i < 2 ? rect.x + i * pitch : rect.x + rect.width - width - (3 - i) * pitch;
        layout_button(layout, (Rect){x, rect.y, width, rect.height},
                      (Command){action, steps[i].change}, steps[i].label, BUTTON_PLAIN);
    }
    char text[24];
    TextStyle style = layout_style(layout, BUTTON_TEXT, layout->theme->of[ROLE_FOREGROUND]);
    style.align = ALIGN_CENTRE;
    put_text(text, sizeof text, "%d %s", value, unit);
    layout_text(layout, text, rect.x + rect.width / 2,
                rect.y + (rect.height + font_cap_height(style.size)) / 2, style);
}

static void add_lights_choices(Layout *layout)
{
    static const char *const starts[] = {
        [START_RANDOM] = "Random", [START_ALL_ON] = "All on", [START_QUINTO] = "Quinto"};
    const App *app = layout->app;
    const Rect sizes = layout_row(layout, 460, OPTION_HEIGHT),
               variants = layout_row(layout, 460 + OPTION_HEIGHT + GAP, OPTION_HEIGHT);
    add_pieces(layout);
    add_stepper(layout, layout_part(layout, sizes, 0, 14, 29), ACTION_WIDTH, app->rules.width,
                "wide");
    add_stepper(layout, layout_part(layout, sizes, 15, 14, 29), ACTION_HEIGHT, app->rules.height,
                "high");
    layout_options(layout, layout_part(layout, variants, 0, 3, 4), ACTION_START, starts,
                   (int)COUNT_OF(starts), (int)app->start);
    layout_option(layout, layout_part(layout, variants, 3, 1, 4), (Command){ACTION_TORUS, 0},
                  app->rules.torus ? "Torus: on" : "Torus: off", app->rules.torus);
}

static void add_stones_choices(Layout *layout)
{
    static const char *const opponents[OPPONENT_COUNT] = {"Easy", "Medium", "Perfect", "A friend"};
    static const char *const about[OPPONENT_COUNT] = {
        "Opponent: plays at random almost to the end.",
        "Opponent: makes no mistake in the endgame.",
        "Opponent: never makes a mistake.",
        "Opponent: two people share the mouse.",
    };
    static const char *const turns[] = {"You", "The computer"};
    const StonesSetup *setup = &layout->app->stones;
    layout_paragraph(layout,
                     "Players take turns to remove any stones from one row or one column, next to "
                     "each other or not. Whoever takes the last stone loses.",
                     layout_row(layout, 126, 80),
                     layout_style(layout, BUTTON_TEXT, layout->theme->of[ROLE_FOREGROUND]));

    add_caption(layout, 226, "Side of the triangle");
    for (int side = 2; side <= STANDARD_SIDE; side++)
        layout_option(layout,
                      layout_part(layout, layout_row(layout, 252, BUTTON_HEIGHT), side - 2, 1,
                                  STANDARD_SIDE - 1),
                      (Command){ACTION_SIDE, side}, (char[]){(char)('0' + side), '\0'},
                      side == setup->side);
    add_caption(layout, 322, about[setup->opponent]);
    layout_options(layout, layout_row(layout, 348, BUTTON_HEIGHT), ACTION_OPPONENT, opponents,
                   OPPONENT_COUNT, (int)setup->opponent);
    if (setup->opponent == OPPONENT_PERSON)
        return;
    add_caption(layout, 418, "Who starts");
    layout_options(layout, layout_row(layout, 444, BUTTON_HEIGHT), ACTION_TURN, turns,
                   (int)COUNT_OF(turns), setup->opponent_starts);
}

void chooser_page(Layout *layout)
{
    static const char *const games[] = {
        [TAB_LIGHTS] = "Lights Out", [TAB_STONES] = "Solomon’s Stones"};
    const Rect foot = layout_frame(layout, "Choose a game");
    layout_options(layout, layout_row(layout, 68, OPTION_HEIGHT), ACTION_TAB, games,
                   (int)COUNT_OF(games), layout->app->tab);
    (layout->app->tab == TAB_LIGHTS ? add_lights_choices : add_stones_choices)(layout);
    layout_back(layout, foot);
    layout_button(layout, layout_part(layout, foot, 4, 1, 5), (Command){ACTION_PLAY, 0}, NULL,
                  BUTTON_PRIMARY);
}
