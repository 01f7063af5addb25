/* What the menu shares with other pages. */
#ifndef UI_PAGES_MENU_PAGE_H
#define UI_PAGES_MENU_PAGE_H

#include "ui/layout.h"

/* A row of options for how hard the boards are that New deals. */
void add_difficulties(Layout *layout, Rect row);

#endif
