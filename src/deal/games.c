#include "deal/games.h"

#include "base/string.h"
#include "formats/exact/notation.h"

#include <stdlib.h>
#include <strings.h>

static const char MERLIN[] = "rules: Wazir 3x3\n"
                             "goal: xxx/x.x/xxx\n"
                             "wire a3: a3 b3 a2 b2\n"
                             "wire b3: a3 b3 c3\n"
                             "wire c3: b3 c3 b2 c2\n"
                             "wire a2: a3 a2 a1\n"
                             "wire b2: b3 a2 b2 c2 b1\n"
                             "wire c2: c3 c2 c1\n"
                             "wire a1: a2 b2 a1 b1\n"
                             "wire b1: a1 b1 c1\n"
                             "wire c1: b2 c2 b1 c1\n";

/* Unfolded into a cross. Only the cells on its outline need wires, to go on over the edge. */
static const char CUBE[] = "rules: Wazir 12x9\n"
                           "holes: a9 b9 c9 g9 h9 i9 j9 k9 l9 a8 b8 c8 g8 h8 i8 j8 k8 l8\n"
                           "holes: a7 b7 c7 g7 h7 i7 j7 k7 l7 a3 b3 c3 g3 h3 i3 j3 k3 l3\n"
                           "holes: a2 b2 c2 g2 h2 i2 j2 k2 l2 a1 b1 c1 g1 h1 i1 j1 k1 l1\n"
                           "wire d9: d9 e9 d8 a6 l6\n"
                           "wire e9: d9 e9 f9 e8 k6\n"
                           "wire f9: e9 f9 f8 i6 j6\n"
                           "wire d8: d9 d8 e8 d7 b6\n"
                           "wire f8: f9 e8 f8 f7 h6\n"
                           "wire d7: d8 d7 e7 c6 d6\n"
                           "wire f7: f8 e7 f7 f6 g6\n"
                           "wire a6: d9 a6 b6 l6 a5\n"
                           "wire b6: d8 a6 b6 c6 b5\n"
                           "wire c6: d7 b6 c6 d6 c5\n"
                           "wire g6: f7 f6 g6 h6 g5\n"
                           "wire h6: f8 g6 h6 i6 h5\n"
                           "wire i6: f9 h6 i6 j6 i5\n"
                           "wire j6: f9 i6 j6 k6 j5\n"
                           "wire k6: e9 j6 k6 l6 k5\n"
                           "wire l6: d9 a6 k6 l6 l5\n"
                           "wire a5: a6 a5 b5 l5 a4\n"
                           "wire l5: l6 a5 k5 l5 l4\n"
                           "wire a4: a5 a4 b4 l4 d1\n"
                           "wire b4: b5 a4 b4 c4 d2\n"
                           "wire c4: c5 b4 c4 d4 d3\n"
                           "wire g4: g5 f4 g4 h4 f3\n"
                           "wire h4: h5 g4 h4 i4 f2\n"
                           "wire i4: i5 h4 i4 j4 f1\n"
                           "wire j4: j5 i4 j4 k4 f1\n"
                           "wire k4: k5 j4 k4 l4 e1\n"
                           "wire l4: l5 a4 k4 l4 d1\n"
                           "wire d3: c4 d4 d3 e3 d2\n"
                           "wire f3: f4 g4 e3 f3 f2\n"
                           "wire d2: b4 d3 d2 e2 d1\n"
                           "wire f2: h4 f3 e2 f2 f1\n"
                           "wire d1: a4 l4 d2 d1 e1\n"
                           "wire e1: k4 e2 d1 e1 f1\n"
                           "wire f1: i4 j4 f2 e1 f1\n";

const NamedGame named_games[NAMED_GAMES] = {
    {"2000", "Lights Out 2000", "A press adds a dot, and a third goes dark", "1.3/313/.31", 0,
     "rules: Wazir 5x5 states 3\n"},
    {"mini", "Mini Lights Out", "Four by four, with opposite edges joined", "x.../xx.x/x.../....",
     0, "rules: Wazir 4x4 torus\n"},
    {"deluxe", "Lights Out Deluxe", "Six by six, where any board can be solved",
     ".x..../xxx.../.x..../....x./...xxx/....x.", 0, "rules: Wazir 6x6\n"},
    {"merlin", "Merlin's Magic Square", "Each of nine keys flips its own pattern", "xxx/x.x/xxx", 0,
     MERLIN},
    {"cube", "Lights Out Cube", "Six faces, and presses go over the edges", " x  /x.xx/ x  ", 3,
     CUBE},
    {"alien", "Alien Tiles", "Whole rows and columns, in four states", "1121/1121/2232/1121", 0,
     "rules: Rook 7x7 states 4\n"},
};

const NamedGame *named_game_find(const char *key, Error *error)
{
    char keys[NAMED_GAMES * 12] = "";
    for (const NamedGame *game = named_games; game < named_games + NAMED_GAMES; game++) {
        if (strcasecmp(key, game->key) == 0)
            return game;
        append_text(keys, sizeof keys, "%s%s", *keys ? ", " : "", game->key);
    }
    error_set(error, (Place){0, 0}, "no game is called '%.40s'; there are %s", key, keys);
    return NULL;
}

Rules named_game_rules(const NamedGame *game)
{
    Rules rules;
    Error error;
    if (!parse_rules_text(game->text, &rules, &error))
        abort(); /* a mistake in the table above */
    return rules;
}

const NamedGame *named_game_of(const Rules *rules)
{
    for (const NamedGame *game = named_games; game < named_games + NAMED_GAMES; game++) {
        Rules named = named_game_rules(game);
        const bool same = rules_same_moves(rules, &named);
        rules_free(&named);
        if (same)
            return game;
    }
    return NULL;
}
