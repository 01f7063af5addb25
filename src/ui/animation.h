/* Fading lamps and the winner's flourish. It only ever follows the game, so it cannot delay it. */
#ifndef UI_ANIMATION_H
#define UI_ANIMATION_H

#include "rules/rules.h"

/* Starts out zeroed. */
typedef struct {
    int width, height;
    Word lit[MAX_WINDOW_SIDE]; /* where the lamps are heading */
    bool won;
    uint8_t from[MAX_WINDOW_SIDE][MAX_WINDOW_SIDE]; /* the step that each lamp set out from */
    double now, changed_at, won_at;
} Animation;

void animation_follow(Animation *animation, const Board *lights, bool won, bool enabled,
                      double now);

/* Both from 0 to FADE_STEPS. */
int animation_light(const Animation *animation, Cell cell);
int animation_shine(const Animation *animation, Cell cell);

/* When the next frame is due: NEVER once everything has come to rest. */
double animation_wake_time(const Animation *animation);

#endif
