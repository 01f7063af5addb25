#include "ui/theme.h"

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

Colour theme_tone(const Theme *theme, double share)
{
    return mix(theme->of[ROLE_BACKGROUND], theme->of[ROLE_FOREGROUND], share);
}

Colour theme_muted(const Theme *theme)
{
    return theme_tone(theme, brightness(theme->of[ROLE_BACKGROUND]) < 128 ? 0.62 : 0.74);
}

Colour theme_accent_on(const Theme *theme, Colour ground)
{
    const Colour accent = theme->of[ROLE_ACCENT];
    if (brightness(ground) >= 135)
        return brightness(accent) < 128 ? mix(accent, BLACK, 0.45) : mix(accent, BLACK, 0.72);
    return brightness(accent) < 128 ? mix(accent, WHITE, 0.7) : accent;
}
