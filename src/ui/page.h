/* A page of the window, and the stack of those that are open, with the game at the bottom. Each
 * page is one file with its descriptor and its actions: pages/learn_page.c is a short example. */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "ui/state.h"

typedef struct Layout Layout;

/* Any member but the first may be left out. */
struct Page {
    /* Adds its tiles and controls. It reads the app, and changes nothing there. */
    void (*lay_out)(Layout *layout);

    /* Each time that it opens. */
    void (*prepare)(App *app);

    /* Before each layout, for as long as it is open, even under another page. */
    void (*follow)(App *app);

    /* Offered Back first. Returns true if it had something to cancel, and then stays open. */
    bool (*cancel)(App *app);

    /* While it is on show: when it is next to be laid out of its own accord, or NEVER. */
    double (*wake_time)(const App *app);

    /* Frees what its state holds, as the app ends. */
    void (*release)(void *state);

    size_t state_size; /* see page_state */
    int tab_count;     /* if it has a fixed number of tabs */
    RosterMode roster; /* what the solvers do while it is on show */

    /* Of the bottom page only: actions whose keys work without a control. NULL ends them. */
    const Action *const *shortcuts;
};

extern const Action back_action;
extern const Action tab_action;      /* the value is the tab */
extern const Action turn_tab_action; /* the value is 1 or -1; it stops at either end */
extern const Action return_action;   /* to the game, from however many pages */

/* Opens it over the page on show, or goes back to it if it is open already. */
void page_open(App *app, const Page *page);
bool page_is_open(const App *app, const Page *page);

void page_close(App *app);

/* Closes every page that covers the game. */
void page_close_all(App *app);

void page_set_tab(App *app, int tab);

/* The page's own memory. It is zeroed when the page first opens, and lasts as long as the app. */
void *page_state(const App *app, const Page *page);

/* The shortcut with that key, or NULL. */
const Action *page_shortcut(const Page *page, unsigned key);

void pages_free(App *app);

#endif
