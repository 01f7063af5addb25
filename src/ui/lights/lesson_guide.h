/* What a lesson adds to the game page: its words, and any pictures by the board. */
#ifndef UI_LIGHTS_LESSON_GUIDE_H
#define UI_LIGHTS_LESSON_GUIDE_H

#include "ui/pages/game_view.h"

void describe_lesson(const SessionView *view, Header *header);

/* As lights_board, along with the pictures of an exercise that has any. */
Rect lesson_board(Layout *layout, Rect area);

#endif
