/* A puzzle's elimination, told with cards. A card is some presses and what they change, and at
 * first there is one for each button.
 *
 * Cards are the rows of a matrix: a digit for each lamp, and then one for each button. That is the
 * transpose of A beside the identity, and study/reduction.h reduces it. Under the cards lies one
 * more row, the board: how far each lamp is from its goal, and the presses that it has been given.
 */
#ifndef PLAY_TEACH_DECK_H
#define PLAY_TEACH_DECK_H

#include "rules/puzzle.h"
#include "study/press_matrix.h"
#include "study/reduction.h"

enum { MAX_CARDS = 36 };

/* In the order in which they come. A stage without steps is only to be looked at. */
typedef enum {
    STAGE_DEALT,
    STAGE_SWAP, /* these three come again for each lamp */
    STAGE_SCALE,
    STAGE_ADD,
    STAGE_REDUCED,
    STAGE_QUIET, /* if some cards change nothing */
    STAGE_CLEAR, /* cards are added to the board */
    STAGE_STUCK, /* the end, if there is no solution */
    STAGE_CLEARED,
    STAGE_SHORTEN, /* quiet cards are added to the board, if that is the way to the answer */
    STAGE_SHORTENED,
} StageKind;

/* Its steps may be taken in any order. */
typedef struct {
    StageKind kind;
    const RowStep *steps;
    int step_count;
} Stage;

typedef struct {
    Rules rules;        /* where any one state would do, the goal is that of the answer */
    bool goal_was_open; /* it was so */
    PressMatrix presses;
    Reduction reduction; /* of the cards */
    Matrix start;        /* the cards and the board */
    RowStep board_steps[MAX_CARDS];
    Stage stages[3 * MAX_CARDS + STAGE_SHORTENED];
    int stage_count;
} Deck;

/* A bit for each step of a stage. */
typedef uint64_t StepSet;

/* Starts out zeroed. */
typedef struct {
    int stage;
    StepSet taken; /* never all of them */
} Bookmark;

/* `answer` is a solution to end in, or NULL. Returns NULL, with the reason, for a puzzle that
 * press_matrix_make refuses. */
Deck *deck_new(const Puzzle *puzzle, const Board *answer, Error *error);

/* Accepts NULL. */
void deck_free(Deck *deck);

/* It is also the number of the board's row. */
static inline int deck_card_count(const Deck *deck)
{
    return deck->presses.button_count;
}

/* The lamp or the button of a column. */
static inline Cell deck_cell(const Deck *deck, int column)
{
    const int lamps = deck->presses.lamp_count;
    return column < lamps ? deck->presses.lamps[column] : deck->presses.buttons[column - lamps];
}

static inline bool stage_is_on_board(const Stage *stage)
{
    return stage->kind >= STAGE_CLEAR;
}

static inline bool deck_is_at_end(const Deck *deck, Bookmark at)
{
    return at.stage == deck->stage_count - 1;
}

/* The cards and the board as they stand there. The caller frees them. */
Matrix deck_rows(const Deck *deck, Bookmark at);

/* The presses of such a row, counted as a solution's are. */
size_t deck_count_presses(const Deck *deck, const Digit *row);

/* The step still to be taken that a click on this card stands for, or none. */
StepSet deck_step_of_card(const Deck *deck, Bookmark at, int card);

/* Whether the stage is about this card: it is swapped, scaled or added to others, or is quiet. */
bool deck_features_card(const Deck *deck, Bookmark at, int card);

StepSet deck_steps_left(const Deck *deck, Bookmark at);

/* What to take in one go: the rest of the stage, but on the board one card at a time. */
StepSet deck_next_steps(const Deck *deck, Bookmark at);

/* Goes on to the next stage once no step is left. */
Bookmark deck_advance(const Deck *deck, Bookmark at, StepSet steps);

/* Takes back one go. */
Bookmark deck_retreat(const Deck *deck, Bookmark at);

#endif
