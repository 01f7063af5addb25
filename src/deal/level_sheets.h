/* The pictures of the levels. Saved progress names a level by its number, so none may ever change.
 *
 * A sheet has its pictures side by side in bands, and an empty row ends each band. A lamp is . when
 * dark, and # or its state when lit. A blank is no lamp. */
#ifndef DEAL_LEVEL_SHEETS_H
#define DEAL_LEVEL_SHEETS_H

#include "rules/piece.h"

typedef struct {
    const char *const *rows;
    int across; /* pictures in a band */
    int pitch;  /* characters from one picture to the next */
} LevelSheet;

/* `piece` is a place in named_pieces. */
LevelSheet piece_sheet(int piece);

extern const LevelSheet tangles_sheet, islands_sheet, honeycomb_sheet, three_states_sheet,
    cube_sheet;

#endif
