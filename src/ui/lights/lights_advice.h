/* The words for Hint and Solve. */
#ifndef UI_LIGHTS_LIGHTS_ADVICE_H
#define UI_LIGHTS_LIGHTS_ADVICE_H

#include "ui/pages/game_view.h"

void describe_advice(const SessionView *view, Header *header);

#endif
