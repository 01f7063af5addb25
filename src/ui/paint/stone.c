#include "ui/paint/stone.h"

#include "ui/paint/lamp_marks.h"

Colour pebble_colour(const Theme *theme)
{
    return mix(theme->of[ROLE_DARK_LAMP], 0xB4C2E6, theme_is_dark(theme) ? 0.66 : 0.05);
}

static Box stone_box(const Look *look)
{
    return circle(look->width / 2.0, look->width / 2.0, 0.41 * look->width);
}

/* Returns its middle tone. */
static Colour paint_pebble(Canvas *canvas, const Look *look, const Theme *theme)
{
    const Box box = stone_box(look);
    const double middle = look->width / 2.0, radius = box.radius;
    const Colour lamp = theme->of[ROLE_LAMP], background = theme->of[ROLE_BACKGROUND];
    const bool on_dark = theme_is_dark(theme);
    const Colour pebble = pebble_colour(theme);
    Colour heart = mix(pebble, WHITE, on_dark ? 0.72 : 0.45), edge = mix(pebble, BLACK, 0.12);
    if (look->variant == STONE_SELECTED) {
        canvas_glow(canvas, box, middle - radius, lamp, 0.5);
        heart = mix(lamp, LAMP_WHITE, 0.75);
        edge = lamp;
    } else if (look->variant == STONE_DIMMED) {
        heart = mix(heart, background, 0.68);
        edge = mix(edge, background, 0.68);
    } else if (look->lamp.presses && !on_dark) {
        heart = pebble; /* no ring shows well on the middle tone of the usual highlight */
    }
    const double lift = look->flags & IS_HOVERED ? 0.22 : 0;
    canvas_fill(canvas, box,
                radial_brush(mix(heart, WHITE, lift), mix(edge, WHITE, lift),
                             middle - 0.28 * radius, middle - 0.36 * radius, 1.3 * radius));
    return mix(heart, edge, 0.5);
}

static void paint_empty_place(Canvas *canvas, const Look *look, const Theme *theme)
{
    const Box box = stone_box(look);
    const double middle = look->width / 2.0, share = look->flags & IS_HOVERED ? 0.4 : 0.2;
    canvas_fill(canvas, circle(middle, middle, box.radius * share),
                flat_brush(theme_tone(theme, 0.14)));
    if (look->variant == STONE_JUST_TAKEN)
        canvas_outline(canvas, box, MAX(box.radius * 0.07, 1), theme->of[ROLE_LAMP],
                       theme_is_dark(theme) ? 0.6 : 1);
}

void paint_stone(Canvas *canvas, const Look *look, const Theme *theme)
{
    const double middle = look->width / 2.0;
    Colour ground = theme->of[ROLE_BACKGROUND];
    if (look->variant == STONE_GONE || look->variant == STONE_JUST_TAKEN)
        paint_empty_place(canvas, look, theme);
    else
        ground = paint_pebble(canvas, look, theme);
    if (look->flags & IS_FOCUSED)
        canvas_outline(canvas, circle(middle, middle, middle),
                       MAX(stone_box(look).radius * 0.11, 1.5), theme->of[ROLE_ACCENT], 1);
    paint_marks(canvas, look, theme_accent_on(theme, ground));
}
