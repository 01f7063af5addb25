/* The page at the bottom: a header, the board and a bar of buttons. Each game's View fills it. */
#ifndef UI_PAGES_GAME_PAGE_H
#define UI_PAGES_GAME_PAGE_H

#include "ui/page.h"

extern const Page game_page;

#endif
