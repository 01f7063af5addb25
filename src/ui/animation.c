#include "ui/animation.h"

#include "base/clock.h"
#include "ui/paint/look.h"

#include <string.h>

static const double FADE_TIME = 0.12, FLOURISH_TIME = 0.9, FRAME_TIME = 0.03;
static const double WAVE_WIDTH = 0.45;

void animation_follow(Animation *animation, const Board *lights, bool won, bool enabled, double now)
{
    const int width = lights->bits.width, height = lights->bits.height;
    Word lit[MAX_WINDOW_SIDE] = {0};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (board_get(lights, (Cell){x, y}) != 0)
                lit[y] |= (Word)1 << x;
    animation->now = now;

    if (!enabled || width != animation->width || height != animation->height) {
        animation->changed_at = animation->won_at = -NEVER;
    } else if (memcmp(lit, animation->lit, sizeof lit) != 0 || won != animation->won) {
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                animation->from[y][x] = (uint8_t)animation_light(animation, (Cell){x, y});
        animation->changed_at = now;
        animation->won_at = won ? now : -NEVER;
    }
    memcpy(animation->lit, lit, sizeof lit);
    animation->width = width;
    animation->height = height;
    animation->won = won;
}

int animation_light(const Animation *animation, Cell cell)
{
    /* The first step shows at once, so that a click is answered in the very next frame. */
    const double progress = (animation->now - animation->changed_at) / FADE_TIME;
    const int steps = 1 + (int)fmin(progress * (FADE_STEPS - 1), FADE_STEPS);
    const int from = animation->from[cell.y][cell.x];
    const bool is_lit = animation->lit[cell.y] >> cell.x & 1;
    return is_lit ? MIN(from + steps, FADE_STEPS) : MAX(from - steps, 0);
}

/* A wave runs from corner to corner, and leaves a faint shine behind it. */
int animation_shine(const Animation *animation, Cell cell)
{
    enum { FAINT_SHINE = 1 };
    const double time = (animation->now - animation->won_at) / FLOURISH_TIME;
    if (!animation->won)
        return 0;
    if (time >= 1)
        return FAINT_SHINE;

    /* As shares of the way. The crest begins and ends off the board. */
    const double crest = time * (1 + 2 * WAVE_WIDTH) - WAVE_WIDTH;
    const double place = (cell.x + cell.y + 1.0) / (animation->width + animation->height);
    const int shine = (int)lround(FADE_STEPS * (1 - fabs(crest - place) / WAVE_WIDTH));
    return MAX(shine, crest > place ? FAINT_SHINE : 0);
}

double animation_wake_time(const Animation *animation)
{
    const double end = fmax(animation->changed_at + FADE_TIME, animation->won_at + FLOURISH_TIME);
    return animation->width > 0 && animation->now <= end ? animation->now + FRAME_TIME : NEVER;
}
