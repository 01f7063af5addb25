/* The matrix A of a small puzzle, written out in full for its working to be shown. */
#ifndef STUDY_PRESS_MATRIX_H
#define STUDY_PRESS_MATRIX_H

#include "rules/rules.h"

enum { MAX_WORKED = 100 }; /* lamps, and as many buttons */

/* Lamps and buttons are in reading order. */
typedef struct {
    int lamp_count, button_count;
    Cell lamps[MAX_WORKED], buttons[MAX_WORKED];
    uint8_t adds[MAX_WORKED][MAX_WORKED]; /* by button, then lamp */
} PressMatrix;

/* Fails, with the reason, if the number of states is not prime or there is too much to show. */
bool press_matrix_make(const Rules *rules, int max_buttons, PressMatrix *matrix, Error *error);

#endif
