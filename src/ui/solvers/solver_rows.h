/* What the list of solvers and their race are built from: rows with a name and a remark. */
#ifndef UI_SOLVERS_SOLVER_ROWS_H
#define UI_SOLVERS_SOLVER_ROWS_H

#include "ui/layout.h"

enum { REMARK_SIZE = sizeof(About) };

/* Rows of any height. */
typedef struct {
    size_t count;
    int (*height)(const Layout *layout, size_t index);
    void (*add)(Layout *layout, size_t index, Rect row);
} Rows;

/* Wrapped text, of at most so many lines. */
typedef struct {
    char text[REMARK_SIZE];
    TextStyle style;
    int lines;
} Remark;

static inline const Roster *roster_of(const Layout *layout)
{
    return &layout->app->view->roster;
}

/* From `top` units down, for as far as they go. */
void add_rows(Layout *layout, const Rows *rows, double top);

/* What is left of a row beside the solver's name. */
Rect beside_name(const Layout *layout, Rect row);

/* Long names tend to differ at the end, so it is the middle that goes. */
void fit_name(const char *name, int size, int width, char label[LABEL_SIZE]);

Remark remark_new(const Layout *layout, const char *text, bool is_error);
int remark_height(const Remark *remark, int width);

/* Midway between the top and the bottom of the box. */
void add_remark(Layout *layout, const Remark *remark, Rect box);

/* With ~ for the home folder. */
void abbreviate_home(const char *path, char *text, size_t size);

#endif
