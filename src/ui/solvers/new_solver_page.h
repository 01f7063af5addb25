/* The question that comes before a dropped solver is copied, compiled or run. */
#ifndef UI_SOLVERS_NEW_SOLVER_PAGE_H
#define UI_SOLVERS_NEW_SOLVER_PAGE_H

#include "ui/page.h"

/* Opens the Solvers page with the question over it, unless the file can be no solver. */
bool offer_new_solver(App *app, const char *path, Error *error);

#endif
