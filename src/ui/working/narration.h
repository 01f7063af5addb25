/* What is said of each stage: of cards in players' words, or of the matrix in those of algebra. */
#ifndef UI_WORKING_NARRATION_H
#define UI_WORKING_NARRATION_H

#include "base/string.h"
#include "ui/working/walkthrough.h"

enum { NARRATION_SIZE = 256 };

typedef struct {
    char reason[NARRATION_SIZE];
    char prompt[NARRATION_SIZE]; /* what to do, or the upshot */
} Narration;

/* Both take the rows as they stand. */
Narration narrate_cards(const Walkthrough *walk, const Matrix *rows);
Narration narrate_matrix(const Walkthrough *walk, const Matrix *rows);

/* ---- For those two ---- */

/* These write to a member of the `words` that is in scope. */
#define TELL(part, ...) put_text(words->part, sizeof words->part, __VA_ARGS__)
#define TELL_MORE(part, ...) append_text(words->part, sizeof words->part, __VA_ARGS__)

typedef struct {
    char text[CELL_NAME_SIZE];
} LampName;

/* A long name is cut short, to leave room for the sentence. A mere number needs a noun. */
LampName name_lamp(const Deck *deck, int lamp);

int quiet_card_count(const Deck *deck);
size_t board_presses(const Deck *deck, const Matrix *rows);

#endif
