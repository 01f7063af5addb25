#include "ui/paint/lever.h"

#include "ui/paint/font.h"

#include <string.h>

enum { ROOM_FOR_TEXT = 20, ROOM_FOR_DIGIT = 10 }; /* pixels */

/* It has a ring if it is to be pulled, and its text says which way and how often. */
void paint_knob(Canvas *canvas, const Look *look, const Theme *theme)
{
    const double size = look->width, middle = size / 2;
    const Box knob = circle(middle, middle, size * (size < ROOM_FOR_TEXT ? 0.45 : 0.35));
    const Colour face = theme_tone(theme, look->flags & IS_HOVERED ? 0.32 : 0.2);
    const Colour ink =
        look->lamp.presses ? theme_accent_on(theme, face) : theme->of[ROLE_FOREGROUND];
    canvas_fill(canvas, knob, downward_brush(mix(face, WHITE, 0.04), mix(face, BLACK, 0.1), knob));
    if (look->lamp.presses && look->flags & IS_PENCILLED)
        canvas_dashed_ring(canvas, knob.width / 2, MAX(size * 0.07, 1.2), ink);
    else if (look->lamp.presses)
        canvas_outline(canvas, knob, MAX(size * 0.07, 1.2), ink, 1);
    if (look->flags & IS_FOCUSED)
        canvas_outline(canvas, circle(middle, middle, size * 0.45), MAX(size * 0.04, 1),
                       theme->of[ROLE_FOREGROUND], 1);
    if (!*look->text && !look->lamp.presses && size >= ROOM_FOR_TEXT)
        canvas_fill(canvas, circle(middle, middle, size * 0.12),
                    flat_brush(theme_tone(theme, 0.6)));

    const bool drops_sign = size < ROOM_FOR_TEXT && look->lamp.presses;
    const char *text = drops_sign ? look->text + strcspn(look->text, "0123456789") : look->text;
    if (size >= ROOM_FOR_DIGIT)
        font_draw_centred(canvas, text, (int)CLAMP(size * 0.34, MIN(size * 0.7, 9), size), middle,
                          middle, ink);
}

/* A speck if the button leaves the lamp alone, or else a dot, with any step as its text. */
void paint_dot(Canvas *canvas, const Look *look, const Theme *theme)
{
    const double x = look->width / 2.0, y = look->height / 2.0,
                 size = MIN(look->width, look->height);
    const Box room = circle(x, y, size * 0.47);
    const Colour lamp = mix(theme->of[ROLE_LAMP], BLACK, theme_is_dark(theme) ? 0 : 0.1);
    const double share = *look->text ? 0.38 : 0.24;
    if (look->flags & IS_HOVERED)
        canvas_fill(canvas, room, flat_brush(theme_tone(theme, 0.22)));
    if (look->flags & IS_FOCUSED)
        canvas_outline(canvas, room, MAX(size * 0.05, 1), theme->of[ROLE_ACCENT], 1);
    if (!(look->flags & IS_WIRED)) {
        canvas_fill(canvas, circle(x, y, MAX(size * 0.06, 0.8)),
                    flat_brush(theme_tone(theme, 0.34)));
        return;
    }
    canvas_fill(canvas, circle(x, y, MAX(size * share, MIN(size * 0.45, 5))), flat_brush(lamp));
    if (size >= ROOM_FOR_TEXT)
        font_draw_centred(canvas, look->text, (int)MAX(size * 0.36, 9), x, y,
                          mix(lamp, BLACK, 0.8));
}
