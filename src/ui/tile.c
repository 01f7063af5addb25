#include "ui/tile.h"

#include "lights/reach.h"
#include "ui/font.h"

#include <math.h>

static Box whole_tile(const Look *look, double radius)
{
    return (Box){0, 0, look->width, look->height, MIN(radius, look->height / 2.0)};
}

static double line_width(const Look *look)
{
    return MAX(round(look->text_size / 8.0), 1);
}

static Colour plate_colour(const Look *look, const Theme *theme, double resting)
{
    const double lift = look->flags & IS_PRESSED ? 0.13 : look->flags & IS_HOVERED ? 0.07 : 0;
    const Colour cool = mix(theme->of[ROLE_FOREGROUND], 0x6F84C4, 0.5);
    return mix(theme->of[ROLE_BACKGROUND], cool,
               1.3 * (look->flags & IS_DISABLED ? resting * 0.55 : resting + lift));
}

static void paint_button(Canvas *canvas, const Look *look, const Theme *theme)
{
    const Box box = whole_tile(look, MIN(look->text_size, 0.4 * look->height) * 0.66);
    const bool primary = look->variant == BUTTON_PRIMARY && !(look->flags & IS_DISABLED);
    Colour fill = plate_colour(look, theme, look->variant == BUTTON_BARE ? 0 : 0.09);
    Colour ink = look->flags & IS_DISABLED ? theme_tone(theme, 0.36) : theme->of[ROLE_FOREGROUND];
    if (primary) {
        fill = mix(theme->of[ROLE_ACCENT], look->flags & IS_PRESSED ? BLACK : WHITE,
                   look->flags & (IS_HOVERED | IS_PRESSED) ? 0.2 : 0);
        ink = is_light(theme->of[ROLE_ACCENT]) ? mix(fill, BLACK, 0.88) : WHITE;
    } else if (look->flags & IS_CHOSEN) {
        fill = mix(fill, theme->of[ROLE_ACCENT], 0.16);
    }
    canvas_fill(canvas, box, flat_brush(fill));
    if (look->flags & IS_CHOSEN)
        canvas_outline(canvas, box, line_width(look) * 0.75, theme->of[ROLE_ACCENT], 1);
    if (look->flags & IS_FOCUSED)
        canvas_outline(canvas, primary ? box_inset(box, line_width(look)) : box, line_width(look),
                       primary ? ink : theme->of[ROLE_FOREGROUND], 1);
    font_draw_centred(
        canvas, look->text, look->text_size, look->width / 2.0,
        look->kind == TILE_CARD ? look->height - look->text_size * 1.1 : look->height / 2.0, ink);
}

/* A button with the piece's move drawn on a small board above its name. */
static void paint_card(Canvas *canvas, const Look *look, const Theme *theme)
{
    enum { SIDE = 7, MIDDLE = SIDE / 2 };
    Look button = *look;
    button.variant = BUTTON_PLAIN;
    paint_button(canvas, &button, theme);

    Word rows[SIDE] = {0};
    Grid reached = grid_over(rows, SIDE, SIDE);
    Reach reach = reach_new(&(Rules){piece_named(look->variant), SIDE, SIDE, false, false});
    reach_press(&reach, (Cell){MIDDLE, MIDDLE}, 1, &(Board){reached, 2});
    reach_free(&reach);

    const double room = look->height - 1.7 * look->text_size,
                 pitch = floor(MIN(room, look->width) / (SIDE + 1.3));
    const double centre_x = floor(look->width / 2.0) + 0.5,
                 centre_y = floor(room / 2 + 0.2 * pitch) + 0.5;
    const Colour lamp =
        mix(theme->of[ROLE_LAMP], BLACK, brightness(theme->of[ROLE_BACKGROUND]) < 128 ? 0 : 0.18);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const bool on = grid_get(&reached, x, y);
            const Colour colour = x == MIDDLE && y == MIDDLE ? theme->of[ROLE_FOREGROUND]
                                  : on                       ? lamp
                                                             : theme_tone(theme, 0.32);
            canvas_fill(canvas,
                        circle(centre_x + (x - MIDDLE) * pitch, centre_y + (y - MIDDLE) * pitch,
                               pitch * (on ? 0.4 : 0.14)),
                        flat_brush(colour));
        }
    }
}

static void paint_mark(Canvas *canvas, const Look *look, Colour colour)
{
    const double size = look->width, middle = size / 2;
    if (look->mark == MARK_RING) {
        canvas_outline(canvas, circle(middle, middle, size * (size < 20 ? 0.24 : 0.2)),
                       MAX(size * 0.055, 1.5), colour, 1);
    } else if (look->mark == MARK_DIAMOND) {
        for (int y = 0; y < look->height; y++)
            for (int x = 0; x < look->width; x++)
                canvas_blend(canvas, x, y, colour,
                             0.5 + (size * (size < 20 ? 0.33 : 0.18) - fabs(x + 0.5 - middle) -
                                    fabs(y + 0.5 - middle)) *
                                       sqrt(0.5));
    }
}

int lamp_margin(int pitch)
{
    return pitch < 12 ? 0 : (int)lround(pitch * 0.05);
}

static Box lamp_box(int pitch)
{
    const double margin = MAX(lamp_margin(pitch), 0.5), side = pitch - 2 * margin;
    return (Box){margin, margin, side, side, side * 0.22};
}

static void paint_lamp(Canvas *canvas, const Look *look, const Theme *theme)
{
    const Box box = lamp_box(look->width);
    const double lit = (double)look->variant / FADE_STEPS, shine = (double)look->shine / FADE_STEPS;
    const double lift = look->flags & IS_PRESSED   ? 0.14
                        : look->flags & IS_HOVERED ? 0.1
                        : look->flags & IS_REACHED ? 0.05
                                                   : 0;
    const Colour lamp = theme->of[ROLE_LAMP], accent = theme->of[ROLE_ACCENT];
    const Colour dark = mix(theme->of[ROLE_DARK_LAMP], accent, 0.85 * shine);

    canvas_glow(canvas, box, box.left + 0.5, mix(accent, lamp, lit),
                0.42 * MAX(lit, shine * shine));
    const Colour heart = mix(mix(mix(dark, WHITE, 0.035), mix(lamp, 0xFFFBE0, 0.72), lit), WHITE,
                             lift + 0.6 * lit * shine);
    const Colour edge =
        mix(mix(mix(dark, BLACK, 0.14), lamp, lit), WHITE, lift + 0.45 * lit * shine);
    const double middle = look->width / 2.0;
    canvas_fill(
        canvas, box,
        lit > 0 ? (Brush){heart, edge, true, middle, middle - 0.12 * box.height, 0.66 * box.width}
                : (Brush){heart, edge, false, 0, box.top, box.height});

    const Colour contrast = theme_accent_on(theme, mix(heart, edge, 0.4));
    /* Set in from the edge, where it would merge with a light background. */
    const double thickness = MAX(box.width * 0.03, CLAMP(box.width * 0.065, 1, 2.6));
    const Box frame = box_inset(box, box.width < 12 ? 0 : MAX(2 * floor(box.width * 0.029), 2));
    if (look->flags & IS_FOCUSED)
        canvas_outline(canvas, box_inset(frame, -thickness / 2), 1.6 * thickness, contrast, 1);
    else if (look->flags & IS_REACHED)
        canvas_outline(canvas, frame, thickness, lit > 0.5 ? mix(lamp, BLACK, 0.55) : lamp,
                       box.width < 64 ? 1 : 0.8);
    paint_mark(canvas, look, contrast);
}

static void paint_stone(Canvas *canvas, const Look *look, const Theme *theme)
{
    const double middle = look->width / 2.0, radius = 0.41 * look->width;
    const Box box = circle(middle, middle, radius);
    const Colour lamp = theme->of[ROLE_LAMP], background = theme->of[ROLE_BACKGROUND];
    const bool on_dark = brightness(background) < 128;
    const Colour pebble = mix(theme->of[ROLE_DARK_LAMP], 0xB4C2E6, on_dark ? 0.66 : 0.05);
    Colour heart = mix(pebble, WHITE, on_dark ? 0.72 : 0.45), edge = mix(pebble, BLACK, 0.12);

    if (look->variant == STONE_SELECTED) {
        canvas_glow(canvas, box, middle - radius, lamp, 0.5);
        heart = mix(lamp, 0xFFFBE0, 0.75);
        edge = lamp;
    } else if (look->variant == STONE_DIMMED) {
        heart = mix(heart, background, 0.68);
        edge = mix(edge, background, 0.68);
    }
    if (look->variant >= STONE_DIMMED) {
        const double lift = look->flags & IS_HOVERED ? 0.22 : 0;
        canvas_fill(canvas, box,
                    (Brush){mix(heart, WHITE, lift), mix(edge, WHITE, lift), true,
                            middle - 0.28 * radius, middle - 0.36 * radius, 1.3 * radius});
    } else {
        heart = edge = background;
        canvas_fill(canvas, circle(middle, middle, radius * (look->flags & IS_HOVERED ? 0.4 : 0.2)),
                    flat_brush(theme_tone(theme, 0.14)));
        if (look->variant == STONE_JUST_TAKEN)
            canvas_outline(canvas, box, MAX(radius * 0.07, 1), lamp, on_dark ? 0.6 : 1);
    }
    if (look->flags & IS_FOCUSED)
        canvas_outline(canvas, circle(middle, middle, middle), MAX(radius * 0.11, 1.5),
                       theme->of[ROLE_ACCENT], 1);
    paint_mark(canvas, look, theme_accent_on(theme, mix(heart, edge, 0.5)));
}

Canvas tile_paint(const Look *look, const Theme *theme)
{
    Canvas canvas = canvas_new(look->width, look->height, theme->of[ROLE_BACKGROUND]);
    switch (look->kind) {
    case TILE_WORD:
        font_draw(&canvas, look->text, look->text_size, 1, font_ascent(look->text_size), look->ink);
        break;
    case TILE_BUTTON:
        paint_button(&canvas, look, theme);
        break;
    case TILE_CARD:
        paint_card(&canvas, look, theme);
        break;
    case TILE_LAMP:
        paint_lamp(&canvas, look, theme);
        break;
    case TILE_STONE:
        paint_stone(&canvas, look, theme);
        break;
    }
    return canvas;
}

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
