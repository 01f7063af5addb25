/* Colours. Nothing in the game depends on hue: lit and dark differ in brightness, and marks in
 * shape. */
#ifndef UI_PAINT_THEME_H
#define UI_PAINT_THEME_H

#include "base/basics.h"

typedef uint32_t Colour; /* 0xRRGGBB */

/* The colours that a user can set; all others are mixed from these. */
typedef enum {
    ROLE_BACKGROUND,
    ROLE_FOREGROUND,
    ROLE_ACCENT,
    ROLE_LAMP,
    ROLE_DARK_LAMP,
    ROLE_WARNING,
    ROLE_COUNT
} Role;

typedef struct {
    Colour of[ROLE_COUNT];
} Theme;

extern const Theme dark_theme, light_theme;

#define BLACK ((Colour)0x000000)
#define WHITE ((Colour)0xFFFFFF)
#define LAMP_WHITE ((Colour)0xFFFBE0) /* at the heart of a lit lamp */

static inline Colour mix(Colour from, Colour to, double share)
{
    const uint32_t part = (uint32_t)(CLAMP(share, 0, 1) * 256 + 0.5), rest = 256 - part;
    const uint32_t red_blue = ((from & 0xFF00FF) * rest + (to & 0xFF00FF) * part + 0x800080) >> 8;
    const uint32_t green = ((from & 0x00FF00) * rest + (to & 0x00FF00) * part + 0x008000) >> 8;
    return (red_blue & 0xFF00FF) | (green & 0x00FF00);
}

/* From 0 to 255. */
int brightness(Colour colour);

/* As WCAG defines it: from 1, for two that are equally light, to 21. */
double contrast_ratio(Colour a, Colour b);

/* Whether dark things show better on it than light ones. */
bool is_light(Colour colour);

static inline bool theme_is_dark(const Theme *theme)
{
    return !is_light(theme->of[ROLE_BACKGROUND]);
}

/* Lightens or darkens colours, as little as will do, until all that must be told apart can be. The
 * background stays, and two colours that the user has both `chosen` are taken to be meant so. */
void theme_make_readable(Theme *theme, const bool chosen[ROLE_COUNT]);

/* A share of the way from the background to the text. */
Colour theme_tone(const Theme *theme, double share);

/* For text that should recede. */
Colour theme_muted(const Theme *theme);

/* The accent, made dark or light enough to be seen on `ground`. */
Colour theme_accent_on(const Theme *theme, Colour ground);

/* Of a lamp in a state above 0. The higher the state, the brighter. */
Colour state_colour(const Theme *theme, int state, int states);

#endif
