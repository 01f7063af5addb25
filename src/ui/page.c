#include "ui/page.h"

#include "base/memory.h"

#include <stdlib.h>

void *page_state(const App *app, const Page *page)
{
    for (size_t i = 0; i < app->page_state_count; i++)
        if (app->page_states[i].page == page)
            return app->page_states[i].memory;
    return NULL;
}

static void add_state(App *app, const Page *page)
{
    app->page_states = reserve(app->page_states, &app->page_state_capacity,
                               app->page_state_count + 1, sizeof(PageState));
    app->page_states[app->page_state_count++] = (PageState){page, allocate(1, page->state_size)};
}

bool page_is_open(const App *app, const Page *page)
{
    for (size_t i = 0; i < app->page_count; i++)
        if (app->pages[i].page == page)
            return true;
    return false;
}

void page_open(App *app, const Page *page)
{
    if (page_is_open(app, page)) {
        while (app_page(app) != page)
            page_close(app);
        return;
    }
    app->pages = reserve(app->pages, &app->page_capacity, app->page_count + 1, sizeof(OpenPage));
    app->pages[app->page_count++] = (OpenPage){page};
    if (page->state_size > 0 && !page_state(app, page))
        add_state(app, page);
    if (page->prepare)
        page->prepare(app);
}

void page_close(App *app)
{
    app->page_count--;
}

void page_close_all(App *app)
{
    app->page_count = 1;
}

void page_set_tab(App *app, int tab)
{
    app_top(app)->tab = tab;
    app_top(app)->screen = 0;
}

const Action tab_action = {.run = page_set_tab};

static bool has_tabs(const App *app)
{
    return app_page(app)->tab_count > 1;
}

static void turn_tab(App *app, int step)
{
    const int count = app_page(app)->tab_count;
    page_set_tab(app, CLAMP(app_tab(app) + step, 0, count - 1));
    if (app->focused.action == &tab_action)
        app->focused.value = app_tab(app);
}

const Action turn_tab_action = {.run = turn_tab, .is_enabled = has_tabs};

/* Backs out of one thing at a time. */
static void go_back(App *app, int value UNUSED)
{
    const Page *page = app_page(app);
    if (page->cancel && page->cancel(app))
        return;
    if (app_shows_game(app))
        app->focused = NO_COMMAND;
    else
        page_close(app);
}

const Action back_action = {"Back", go_back, .keys = {KEY_ESCAPE}, .help = "Back, or cancel",
                            .on_any_page = true};

static void return_to_game(App *app, int value UNUSED)
{
    page_close_all(app);
}

const Action return_action = {.run = return_to_game};

const Action *page_shortcut(const Page *page, unsigned key)
{
    for (const Action *const *action = page->shortcuts; *action; action++)
        if (action_has_key(*action, key))
            return *action;
    return NULL;
}

void pages_free(App *app)
{
    for (size_t i = 0; i < app->page_state_count; i++) {
        const PageState *state = &app->page_states[i];
        if (state->page->release)
            state->page->release(state->memory);
        free(state->memory);
    }
    free(app->page_states);
    free(app->pages);
}
