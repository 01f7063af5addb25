/* What a lesson adds to the game page: its words, and any pictures under the board. */
#ifndef UI_LIGHTS_LESSON_GUIDE_H
#define UI_LIGHTS_LESSON_GUIDE_H

#include "ui/pages/game_view.h"

void describe_lesson(const SessionView *view, Header *header);

/* Adds the pictures, if there are any, at the foot of the area. Returns the rest of it. */
Rect add_lesson_pictures(Layout *layout, Rect area);

#endif
