/* Choosing the rules of a board: for a new game while "Pieces and sizes" is open, and otherwise
 * for the puzzle in the editor. */
#ifndef UI_VARIANTS_VARIANT_CHOICE_H
#define UI_VARIANTS_VARIANT_CHOICE_H

#include "ui/state.h"

typedef enum { START_RANDOM, START_ALL_ON, START_QUINTO } Start;

/* What "Pieces and sizes" shows, until Play. */
typedef struct {
    Rules rules;
    Start start;
} Variant;

Variant *new_variant(const App *app);

/* The piece, size and edges in play, or else the classic ones. */
Rules plain_rules(const App *app);

/* The rules that are being chosen. */
const Rules *chosen_rules(const App *app);

void choose_move(App *app, Piece piece, bool no_self);
void choose_size(App *app, int width, int height);

/* Goes back to where the choice takes effect. */
void close_choice(App *app);

#endif
