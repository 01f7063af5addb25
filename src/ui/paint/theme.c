#include "ui/paint/theme.h"

#include <math.h>

static const double TEXT_CONTRAST = 4.5, MARK_CONTRAST = 3;

static const Colour LOW_STATE = 0x6E86F2, MIDDLE_STATE = 0xCF92E6;

const Theme dark_theme = {{
    [ROLE_BACKGROUND] = 0x14161F,
    [ROLE_FOREGROUND] = 0xE4E9F7,
    [ROLE_ACCENT] = 0x5EE0CF,
    [ROLE_LAMP] = 0xFFB63B,
    [ROLE_DARK_LAMP] = 0x282D3D,
    [ROLE_WARNING] = 0xFF9C8A,
}};

const Theme light_theme = {{
    [ROLE_BACKGROUND] = 0xF6F3EC,
    [ROLE_FOREGROUND] = 0x1F2430,
    [ROLE_ACCENT] = 0x0B7F73,
    [ROLE_LAMP] = 0xFFB22E,
    [ROLE_DARK_LAMP] = 0x596178,
    [ROLE_WARNING] = 0xB5331F,
}};

int brightness(Colour colour)
{
    return (int)(((colour >> 16) * 77 + (colour >> 8 & 0xFF) * 150 + (colour & 0xFF) * 29) >> 8);
}

static double linear(Colour channel)
{
    const double value = (channel & 0xFF) / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

/* The luminance, with WCAG's allowance for the light of the room. */
static double light_from(Colour colour)
{
    return 0.2126 * linear(colour >> 16) + 0.7152 * linear(colour >> 8) + 0.0722 * linear(colour) +
           0.05;
}

double contrast_ratio(Colour a, Colour b)
{
    const double ratio = light_from(a) / light_from(b);
    return fmax(ratio, 1 / ratio);
}

bool is_light(Colour colour)
{
    return contrast_ratio(colour, BLACK) > contrast_ratio(colour, WHITE);
}

/* Of the contrasts that a role needs, the share that the poorest has. */
static double readability(const Theme *theme, Role role, const bool chosen[ROLE_COUNT])
{
    const struct {
        Role figure, ground;
        double contrast;
        bool must_be_lighter;
    } needs[] = {
        {ROLE_FOREGROUND, ROLE_BACKGROUND, TEXT_CONTRAST},
        {ROLE_ACCENT, ROLE_BACKGROUND, 4},
        {ROLE_WARNING, ROLE_BACKGROUND, 4},
        {ROLE_LAMP, ROLE_BACKGROUND, 1.25},
        {ROLE_DARK_LAMP, ROLE_BACKGROUND, 1.25},
        {ROLE_LAMP, ROLE_DARK_LAMP, MARK_CONTRAST, true},
    };
    double poorest = 1;
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        const Role figure = needs[i].figure, ground = needs[i].ground;
        const bool concerns_role = figure == role || ground == role;
        const bool user_chose_both = chosen[figure] && chosen[ground];
        if (!concerns_role || user_chose_both)
            continue;
        const double contrast = needs[i].must_be_lighter
                                    ? light_from(theme->of[figure]) / light_from(theme->of[ground])
                                    : contrast_ratio(theme->of[figure], theme->of[ground]);
        poorest = fmin(poorest, contrast / needs[i].contrast);
    }
    return poorest;
}

/* Tries ever lighter and darker shades in turn, and keeps the first that will do, or the best. */
static void adjust(Theme *theme, Role role, const bool chosen[ROLE_COUNT])
{
    enum { SHADES = 32 };
    const Colour wanted = theme->of[role];
    Theme trial = *theme;
    double best = readability(theme, role, chosen);
    for (int shade = 1; shade <= SHADES; shade++) {
        for (int lighter = 0; lighter < 2 && best < 1; lighter++) {
            trial.of[role] = mix(wanted, lighter ? WHITE : BLACK, (double)shade / SHADES);
            const double found = readability(&trial, role, chosen);
            if (found > best) {
                best = found;
                *theme = trial;
            }
        }
    }
}

void theme_make_readable(Theme *theme, const bool chosen[ROLE_COUNT])
{
    /* The user's colours are adjusted first, and then ours to suit them. The other way round, ours
     * would be pushed to extremes by a colour that nothing is readable on. */
    for (int role = ROLE_FOREGROUND; role < ROLE_COUNT; role++)
        if (chosen[role])
            adjust(theme, (Role)role, chosen);
    for (int role = ROLE_FOREGROUND; role < ROLE_COUNT; role++)
        if (!chosen[role])
            adjust(theme, (Role)role, chosen);
}

/* Moves `ink` towards `strongest` until it has the contrast on `ground`. */
static Colour strengthen(Colour ink, Colour strongest, Colour ground, double contrast)
{
    enum { STEPS = 8 };
    for (int step = 0; step < STEPS; step++) {
        const Colour stronger = mix(ink, strongest, (double)step / STEPS);
        if (contrast_ratio(stronger, ground) >= contrast)
            return stronger;
    }
    return strongest;
}

Colour theme_tone(const Theme *theme, double share)
{
    return mix(theme->of[ROLE_BACKGROUND], theme->of[ROLE_FOREGROUND], share);
}

Colour theme_muted(const Theme *theme)
{
    const Colour ground = theme->of[ROLE_BACKGROUND];
    return strengthen(theme_tone(theme, brightness(ground) < 128 ? 0.62 : 0.74),
                      theme->of[ROLE_FOREGROUND], ground, TEXT_CONTRAST);
}

Colour theme_accent_on(const Theme *theme, Colour ground)
{
    const Colour accent = theme->of[ROLE_ACCENT];
    const bool deep = brightness(accent) < 128;
    if (is_light(ground))
        return strengthen(mix(accent, BLACK, deep ? 0.45 : 0.72), BLACK, ground, MARK_CONTRAST);
    return strengthen(mix(accent, WHITE, deep ? 0.7 : 0), WHITE, ground, MARK_CONTRAST);
}

Colour state_colour(const Theme *theme, int state, int states)
{
    if (states <= 2 || state == 0)
        return theme->of[ROLE_LAMP];
    const double height = 2.0 * (state - 1) / (states - 2); /* 1 is the middle state */
    return height < 1 ? mix(LOW_STATE, MIDDLE_STATE, height)
                      : mix(MIDDLE_STATE, theme->of[ROLE_LAMP], height - 1);
}
