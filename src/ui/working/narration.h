/* What is said of each stage: of cards in players' words, or of the matrix in those of algebra. */
#ifndef UI_WORKING_NARRATION_H
#define UI_WORKING_NARRATION_H

#include "ui/working/walkthrough.h"

enum { NARRATION_SIZE = 256 };

typedef struct {
    char reason[NARRATION_SIZE];
    char prompt[NARRATION_SIZE]; /* what to do, or the upshot */
} Narration;

/* Both take the rows as they stand. */
Narration narrate_cards(const Walkthrough *walk, const Matrix *rows);
Narration narrate_matrix(const Walkthrough *walk, const Matrix *rows);

#endif
