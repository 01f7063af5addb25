/* The rules of Lights Out once more, as plainly as possible and sharing no method with the program.
 */
#ifndef TESTS_SUPPORT_ORACLE_H
#define TESTS_SUPPORT_ORACLE_H

#include "rules/puzzle.h"

/* Toggles the cells one by one, straight from the description of the pieces. */
void oracle_press(const Rules *rules, Cell cell, Grid *lights);
void oracle_press_all(const Rules *rules, const Grid *presses, Grid *lights);

/* By schoolbook elimination of the full matrix. */
int oracle_nullity(const Rules *rules);

/* By trying every set of presses, on at most 20 cells. -1 if there is no solution. */
int oracle_par(const Rules *rules, const Grid *lights);

/* By chasing each top row, for the plain Wazir on a narrow board. Likewise. */
int oracle_chase_par(const Grid *lights);

#endif
