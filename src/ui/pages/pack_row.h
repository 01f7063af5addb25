/* The row that stands for a pack of levels: a picture of its move, its name and its progress. */
#ifndef UI_PAGES_PACK_ROW_H
#define UI_PAGES_PACK_ROW_H

#include "ui/layout.h"

/* As row `index` of a list of choices. */
void add_pack_row(Layout *layout, int index, Command command, int pack, const char *name,
                  const char *progress);

/* That of the level in play, or else of the piece, or else the classic one. */
int pack_in_play(const App *app);

#endif
