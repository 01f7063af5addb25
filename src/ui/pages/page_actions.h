/* What the actions of the other pages do: opening them, and the choices made there. */
#ifndef UI_PAGES_PAGE_ACTIONS_H
#define UI_PAGES_PAGE_ACTIONS_H

#include "ui/state.h"

typedef enum { HELP_RULES, HELP_CHASING, HELP_STONES, HELP_KEYS, HELP_TOPICS } HelpTopic;

/* Opens it over the page on show, or goes back to it if it is open already. */
void open_page(App *app, int page);
void open_home(App *app, int value);
void open_levels(App *app, int value);
void open_menu(App *app, int value);
void open_help(App *app, int value);

void choose_tab(App *app, int tab);

/* To the levels of the piece before or after. */
void turn_page(App *app, int step);

/* To the next part of a long list. The page starts over after the last. */
void show_more_rows(App *app, int value);

void choose_theme(App *app, int light);
void choose_animation(App *app, int on);
void choose_difficulty(App *app, int difficulty);

void choose_solver(App *app, int index);
bool can_race(const App *app);
void start_race(App *app, int value);

void choose_lesson(App *app, int lesson);
void choose_level(App *app, int level);
void choose_first_open(App *app, int value);
void choose_daily(App *app, int value);
void choose_challenge(App *app, int piece);
void choose_named_game(App *app, int index);
void choose_own_puzzle(App *app, int value);

/* 0 is the beginner's setting, and 1 the full game. */
extern const StonesSetup stones_presets[2];
void choose_preset(App *app, int preset);
void choose_side(App *app, int side);
void choose_opponent(App *app, int opponent);
void choose_turn(App *app, int opponent_starts);
void play_stones(App *app, int value);

#endif
