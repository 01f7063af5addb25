/* Fits a page of any length into the window, as a newspaper fits an article. The page is laid out
 * as one long column. That is cut between its rows into sheets, and as many sheets as there is
 * room for stand side by side on a screen. The player turns to the other screens. */
#ifndef UI_SHEETS_H
#define UI_SHEETS_H

#include "ui/scene.h"

/* How much a scene held at some moment. */
typedef struct {
    size_t tiles, targets, figures;
} Mark;

/* What was added between two marks. It is as long as it needs to be, and pushes the rest down. */
typedef struct {
    Mark start, end;
    bool is_whole; /* so a cut through it is the last resort */
} Block;

/* In pixels. */
typedef struct {
    Rect first;       /* where the first sheet of a screen goes */
    int across, step; /* how many a screen has, and how far it is from one to the next */
    int gap;          /* what a block leaves below itself, if it has to push */
    bool trims_top;   /* whether the space above the first row goes */
    bool is_centred;  /* where it has fewer sheets than a screen holds */
    int indent;       /* by which that has moved it */
    int foot_top;     /* in the column. All from here down is on every screen, except blocks. */
    int foot_shift;   /* from there to its place in the window */
    Block *blocks;
    size_t block_count, block_capacity;
} Sheets;

Mark sheets_mark(const Scene *scene);
void sheets_add_block(Sheets *sheets, const Scene *scene, Mark start, bool is_whole);

/* Moves everything to its place, sets the scene's count of screens, and frees the blocks. What
 * other screens show is dropped. Their targets stay, whole windows above and below this one, so
 * that keys still find them. */
void sheets_arrange(Sheets *sheets, Scene *scene, int screen);

/* How many screens away the command's control is: negative for earlier ones. */
int sheets_distance(const Scene *scene, Command command);

#endif
