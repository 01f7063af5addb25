/* The games that have names, each kept as a text in the notation. */
#ifndef DEAL_GAMES_H
#define DEAL_GAMES_H

#include "rules/rules.h"

enum { NAMED_GAMES = 6 };

typedef struct {
    const char *key;         /* for --game */
    const char *title;       /* for players */
    const char *explanation; /* one line */
    const char *picture;     /* for lists; see Look in ui/paint/look.h */
    int face;                /* of an unfolded solid: the side of one */
    const char *text;
} NamedGame;

extern const NamedGame named_games[NAMED_GAMES];

/* NULL, with an error that lists the keys, if there is no such game. */
const NamedGame *named_game_find(const char *key, Error *error);

/* The caller frees them. */
Rules named_game_rules(const NamedGame *game);

/* The game whose presses act as under these rules, whatever the goal, or NULL. */
const NamedGame *named_game_of(const Rules *rules);

#endif
