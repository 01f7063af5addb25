/* How each game fills the game page, and what clicks on its board do. */
#ifndef UI_PAGES_GAME_VIEW_H
#define UI_PAGES_GAME_VIEW_H

#include "base/string.h"
#include "ui/layout.h"

/* The page fills in Undo, so that it is in the same place in every game. */
enum { BAR_SLOTS = 5, UNDO_SLOT = 2 };

typedef enum { HELP_RULES, HELP_CHASING, HELP_STONES, HELP_KEYS, HELP_TOPICS } HelpTopic;

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_ERROR } Tone;

typedef struct {
    char title[LABEL_SIZE];
    char short_title[LABEL_SIZE]; /* for a narrow window, or "" */
    char score[LABEL_SIZE];
    char status[NOTICE_SIZE];
    char detail[NOTICE_SIZE];      /* a quieter line below the status */
    char footnote[LABEL_SIZE * 2]; /* below the board */
    Tone tone;
    bool detail_is_answer; /* so it is not quiet */
    int extra_lines;       /* for the status, beyond two */
} Header;

/* Sets a member of the `header` that is in scope. */
#define SAY(field, ...) put_text(header->field, sizeof header->field, __VA_ARGS__)

/* A button takes up the empty slots that follow it. */
typedef struct {
    Command command;
    char label[LABEL_SIZE]; /* "" for the action's own */
    bool primary, chosen;
} BarButton;

typedef struct {
    HelpTopic help_topic; /* where Help opens */

    /* Brings the app's own state in line with the session's, before each layout. */
    void (*follow)(App *app);

    void (*header)(const App *app, Header *header);
    void (*bar)(const App *app, BarButton bar[BAR_SLOTS]);

    /* Draws the board within the area, and returns the part that it covers. */
    Rect (*board)(Layout *layout, Rect area);

    /* On a sideways page, adds any controls of its own at the bottom of the room under the header.
     * Returns their height. May be NULL. */
    int (*side_panel)(Layout *layout, Rect room);

    /* A view has one of these two. The move is a cell, or a press of one backwards. A stroke is a
     * click, or a drag that is `continued` from cell to cell. */
    void (*press)(App *app, Move move);
    void (*draw)(App *app, Cell cell, bool continued);

    /* As a Page's. May be NULL. */
    bool (*cancel)(App *app);

    /* While editing. */
    void (*clear)(App *app);
    void (*invert)(App *app);
} View;

extern const View lights_view, editor_view, stones_view;

static inline const View *view_of(const App *app)
{
    static const View *const views[GAME_COUNT] = {
        [GAME_LIGHTS] = &lights_view, [GAME_STONES] = &stones_view};
    const GameKind kind = app->view->position->game->kind;
    return kind == GAME_LIGHTS && app->view->editing ? &editor_view : views[kind];
}

#endif
