/* How each game fills the game page. */
#ifndef UI_VIEW_H
#define UI_VIEW_H

#include "base/string.h"
#include "ui/layout.h"

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_WARNING } Tone;

typedef struct {
    char title[LABEL_SIZE];
    char score[LABEL_SIZE];
    char status[NOTICE_SIZE];
    char detail[LABEL_SIZE * 3]; /* a quieter line below the status */
    Tone tone;
} Header;

/* Sets a member of the `header` that is in scope. */
#define SAY(field, ...) put_text(header->field, sizeof header->field, __VA_ARGS__)

typedef struct {
    void (*header)(const App *app, Header *header);

    /* Draws the board within the area, and returns the part that it covers. */
    Rect (*board)(Layout *layout, Rect area);

    Action second_last; /* the button beside Solve */
} View;

extern const View lights_view, stones_view;

void lights_header(const App *app, Header *header);

/* Centres a grid of square cells, leaving room for labels at the left and below. Sets *pitch. */
Rect fit_grid(const Layout *layout, Rect area, int columns, int rows, int *pitch);

/* Labels for a row or a column of that grid. */
void label_row(Layout *layout, Rect grid, int centre_y, const char *text, bool lit);
void label_column(Layout *layout, Rect grid, int centre_x, const char *text, bool lit);

/* The cell under the pointer, or else under the cursor. */
bool pointed_cell(const App *app, Cell *cell);

#endif
