/* The exact search for the lightest sum of a part, by branch and bound. */
#ifndef MODULAR_BRANCH_H
#define MODULAR_BRANCH_H

#include "modular/part.h"

typedef enum {
    EFFORT_BRIEF, /* some milliseconds' work */
    EFFORT_FULL,  /* for as long as the pace leaves hope of meeting the deadline */
} Effort;

/* Returns whether the part is now proven the lightest. Of several as light it then holds the same
 * one, whatever was found before. */
bool branch_search(Part *part, Effort effort, const Watch *watch);

#endif
