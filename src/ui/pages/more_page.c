/* The list of games with other rules. */
#include "deal/games.h"
#include "ui/pages/pages.h"

static void choose_named_game(App *app, int index)
{
    Rules rules = named_game_rules(&named_games[index]);
    Position like = lights_position(puzzle_new(&rules), NO_ORIGIN);
    page_close_all(app);
    session_deal(app->session, &like);
    position_free(&like);
    rules_free(&rules);
}

static const Action named_game_action = {.run = choose_named_game};

static void lay_out(Layout *layout)
{
    static const Choice variants = {"Pieces and sizes", "Any board up to 64×64, a torus, or Quinto",
                                    "x...x/.x.x./..x../.x.x./x...x"};
    const Rect foot = layout_frame(layout, "More games");
    layout_choice(layout, layout_choice_row(layout, 0), (Command){&open_variant_page}, &variants,
                  "");
    for (int i = 0; i < NAMED_GAMES; i++) {
        const NamedGame *game = &named_games[i];
        layout_choice(layout, layout_choice_row(layout, i + 1), (Command){&named_game_action, i},
                      &(Choice){game->title, game->explanation, game->picture}, "");
    }
    layout_back(layout, foot);
}

static const Page page = {lay_out};

const Action open_more_page = {.opens = &page};
