/* What the pages are built from. Lengths are given in design units and scaled to pixels here.
 *
 * A page calls layout_frame, and places its rows with layout_row as if the window were always
 * 480x640. In a smaller one, its text wraps and its rows are dealt out over sheets: see sheets.h.
 * A page that scales a board to the room that there is calls layout_filled_frame instead. */
#ifndef UI_LAYOUT_H
#define UI_LAYOUT_H

#include "ui/page.h"
#include "ui/sheets.h"

enum {
    MARGIN = 36,
    GAP = 8,
    BUTTON_HEIGHT = 40,
    WARNING_LINE = 23,
    TITLE_TEXT = 24,
    HEADING_TEXT = 17,
    BUTTON_TEXT = 15,
    BODY_TEXT = 14,
    SMALL_TEXT = 13
};

struct Layout {
    const App *app;
    Scene *scene;
    const Theme *theme;
    double scale;     /* of the screen */
    double unit;      /* pixels */
    bool is_tight;    /* the design does not fit, so margins are cut down */
    bool is_sideways; /* the game has its header and its buttons beside the board */
    Rect page;        /* the window, or more if that is below the smallest size */
    Rect column;      /* where a page of fixed size goes, within its margins */

    /* For layout_end. */
    Sheets sheets;
    char title[2 * LABEL_SIZE];
    Rect title_rect;
    int warning_bottom;
};

typedef struct {
    Rect title, body, foot;
} Frame;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* In pixels. */
typedef struct {
    int size;
    Colour ink;
    Align align;
} TextStyle;

/* See Look for the picture. */
typedef struct {
    const char *name, *note, *picture;
} Choice;

/* ---- Sizes and places ---- */

Layout layout_new(const App *app, Scene *scene);

/* Whether the column is narrower than the design's, so that fewer words fit a line. */
bool layout_is_narrow(const Layout *layout);

int layout_pixels(const Layout *layout, double units);

/* A strip across the column, `top` units down. */
Rect layout_row(const Layout *layout, double top, double height);

/* `span` of `count` equal parts of a row, starting at part `index`, with gaps between. */
Rect layout_part(const Layout *layout, Rect row, int index, int span, int count);

/* ---- Text ---- */

/* In pixels, and never too small to read. */
int layout_text_size(const Layout *layout, double size);

TextStyle layout_style(const Layout *layout, double size, Colour ink);
TextStyle layout_plain(const Layout *layout, double size);
TextStyle layout_quiet(const Layout *layout, double size);

/* The largest size up to `size` at which the text fits the width, but none too small to read. */
int layout_fit_text(const Layout *layout, const char *text, int size, int width);

int layout_line_height(int size);

/* The height that the text would take at that width. */
int layout_paragraph_height(const char *text, int width, int size);

void layout_text(Layout *layout, const char *text, int x, int baseline, TextStyle style);

/* One line, which shrinks a little and is then cut short to fit the rectangle. */
void layout_name(Layout *layout, const char *text, Rect rect, TextStyle style);

/* One line, with its middle at that of the rectangle. If it is far too long, it is prose. */
void layout_centred(Layout *layout, const char *text, Rect rect, TextStyle style);

/* Wraps the text from the top of the box, and cuts it short with dots if the box is too low. */
void layout_paragraph(Layout *layout, const char *text, Rect box, TextStyle style);

/* Wraps all of the text from the top of the row, and returns its height. What lies below moves
 * down if it has to. */
int layout_prose(Layout *layout, const char *text, Rect row, TextStyle style);

/* Quiet prose across the column, `top` units down. */
void layout_caption(Layout *layout, double top, const char *text);

/* ---- Controls ---- */

/* Whether the command is under the pointer, pressed, focused or unavailable, as Look flags. */
unsigned layout_flags(const Layout *layout, Command command);

/* Fills in the look's size and flags, shrinks its text to fit, and makes it a target. */
void layout_control(Layout *layout, Rect rect, Command command, Look look);

/* A NULL label is the action's own. */
void layout_button(Layout *layout, Rect rect, Command command, const char *label,
                   ButtonStyle style);

/* One of several, of which one is chosen. */
void layout_option(Layout *layout, Rect rect, Command command, const char *label, bool chosen);

/* A row of options whose values count from 0. */
void layout_options(Layout *layout, Rect row, const Action *action, const char *const *labels,
                    int count, int chosen);

/* A quiet ground for words and lamps, which answers to these Look flags as a button does. */
void layout_plate(Layout *layout, Rect rect, unsigned flags);

/* Row `index` of a list of large choices. */
Rect layout_choice_row(const Layout *layout, int index);

/* Returns the place of the picture, which the caller fills if the choice has none. The progress
 * may be "". */
Rect layout_choice(Layout *layout, Rect rect, Command command, const Choice *choice,
                   const char *progress);

/* ---- The frame ---- */

/* Adds a page's title, and returns the row at its foot. */
Rect layout_frame(Layout *layout, const char *title);

/* For a page that fits itself into the body, which is as wide as the window. */
Frame layout_filled_frame(Layout *layout, const char *title);

/* On show if a page has several screens. The value is 1 or -1, and it wraps round. */
extern const Action turn_screen_action;

/* The page's own action, at the right of its foot, over `span` fifths. */
void layout_primary(Layout *layout, Rect foot, int span, Command command, const char *label);

/* Comes last on a page, so that Tab reaches it last. */
void layout_back(Layout *layout, Rect foot);

/* What was added since the mark may be as long as it likes: what lies below moves down. */
Mark layout_mark(const Layout *layout);
void layout_make_room(Layout *layout, Mark start);

/* The same under layout_frame, and it also stays on one sheet if it can. */
void layout_keep_together(Layout *layout, Mark start);

/* Comes after the page, and fits it to the window. */
void layout_end(Layout *layout);

#endif
