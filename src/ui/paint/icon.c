#include "ui/paint/icon.h"

/* One press of the classic game: a cross of lit lamps on a dark plate. */
Canvas icon_paint(int size)
{
    Canvas icon = canvas_new(size, size, dark_theme.of[ROLE_BACKGROUND]);
    const double pitch = size * 0.29, margin = (size - 3 * pitch) / 2;
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            const Box box =
                box_inset((Box){margin + x * pitch, margin + y * pitch, pitch, pitch, pitch * 0.28},
                          pitch * 0.07);
            canvas_fill(&icon, box,
                        flat_brush(x == 1 || y == 1 ? dark_theme.of[ROLE_LAMP]
                                                    : theme_tone(&dark_theme, 0.16)));
        }
    }
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            const double inside =
                0.5 - box_distance((Box){0, 0, size, size, size * 0.16}, x + 0.5, y + 0.5);
            icon.pixels[y * size + x] |= (Colour)(255 * CLAMP(inside, 0, 1)) << 24;
        }
    }
    return icon;
}
