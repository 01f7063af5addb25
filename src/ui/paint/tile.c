#include "ui/paint/tile.h"

#include "base/string.h"
#include "rules/reach.h"
#include "ui/paint/font.h"
#include "ui/paint/lamp.h"
#include "ui/paint/lever.h"
#include "ui/paint/stone.h"

#include <math.h>
#include <string.h>

static Box whole_tile(const Look *look, double radius)
{
    return (Box){0, 0, look->width, look->height, MIN(radius, look->height / 2.0)};
}

static double line_width(const Look *look)
{
    return MAX(round(look->text_size / 8.0), 1);
}

Colour plate_colour(unsigned flags, const Theme *theme, bool is_bare)
{
    const double resting = is_bare ? 0 : 0.09;
    double lift = 0;
    if (flags & IS_PRESSED)
        lift = 0.13;
    else if (flags & IS_HOVERED)
        lift = 0.07;
    const Colour cool = mix(theme->of[ROLE_FOREGROUND], 0x6F84C4, 0.5);
    return mix(theme->of[ROLE_BACKGROUND], cool,
               1.3 * (flags & IS_DISABLED ? resting * 0.55 : resting + lift));
}

static void paint_button(Canvas *canvas, const Look *look, const Theme *theme)
{
    const Box box = whole_tile(look, MIN(look->text_size, 0.4 * look->height) * 0.66);
    const bool primary = look->variant == BUTTON_PRIMARY && !(look->flags & IS_DISABLED);
    const bool is_bare = look->variant == BUTTON_BARE || look->variant == BUTTON_LINK;
    Colour fill = plate_colour(look->flags, theme, is_bare);
    Colour ink = look->flags & IS_DISABLED ? theme_tone(theme, 0.36) : theme->of[ROLE_FOREGROUND];
    if (look->variant == BUTTON_LINK)
        ink = theme->of[ROLE_ACCENT];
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
    if (look->flags & IS_CURRENT)
        canvas_fill(canvas,
                    (Box){0.35 * look->width, look->height - 5 * line_width(look),
                          0.3 * look->width, 2 * line_width(look), line_width(look)},
                    flat_brush(primary ? ink : theme->of[ROLE_LAMP]));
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
    Reach reach = reach_new(&(Rules){piece_named(look->variant), SIDE, SIDE});
    reach_press(&reach, (Cell){MIDDLE, MIDDLE}, 1, &(Board){reached, 2});
    reach_free(&reach);

    const double room = look->height - 1.7 * look->text_size,
                 pitch = floor(MIN(room, look->width) / (SIDE + 1.3));
    const double centre_x = floor(look->width / 2.0) + 0.5,
                 centre_y = floor(room / 2 + 0.2 * pitch) + 0.5;
    const Colour lamp = mix(theme->of[ROLE_LAMP], BLACK, theme_is_dark(theme) ? 0 : 0.18);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const bool on = grid_get(&reached, x, y);
            Colour colour = on ? lamp : theme_tone(theme, 0.32);
            if (x == MIDDLE && y == MIDDLE)
                colour = theme->of[ROLE_FOREGROUND];
            canvas_fill(canvas,
                        circle(centre_x + (x - MIDDLE) * pitch, centre_y + (y - MIDDLE) * pitch,
                               pitch * (on ? 0.4 : 0.14)),
                        flat_brush(colour));
        }
    }
}

/* See Look for the symbols of a picture. */
static Colour symbol_colour(char symbol, const Theme *theme)
{
    if (symbol == 's')
        return pebble_colour(theme);
    if (symbol == 'x')
        return theme->of[ROLE_LAMP];
    if (is_digit(symbol))
        return state_colour(theme, symbol - '0', 4);
    return mix(theme->of[ROLE_DARK_LAMP], WHITE, 0.1);
}

static void paint_picture(Canvas *canvas, const Look *look, const Theme *theme)
{
    const char *picture = look->picture;
    const int columns = (int)strcspn(picture, "/"), rows = (int)strlen(picture) / (columns + 1) + 1;
    const double pitch = floor((double)look->width / MAX(MAX(columns, rows), 3)),
                 left = round((look->width - pitch * columns) / 2),
                 top = round((look->height - pitch * rows) / 2);
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            const char c = picture[y * (columns + 1) + x];
            const Box cell = box_inset((Box){left + x * pitch, top + y * pitch, pitch, pitch,
                                             pitch * (c == 's' ? 0.5 : 0.3)},
                                       MAX(pitch * 0.07, 0.4));
            const Colour colour = symbol_colour(c, theme);
            if (c != ' ')
                canvas_fill(canvas, cell, flat_brush(colour));
            if (c == 'o')
                canvas_outline(
                    canvas,
                    circle(cell.left + cell.width / 2, cell.top + cell.width / 2, pitch * 0.28),
                    MAX(pitch * 0.11, 1.2), theme_accent_on(theme, colour), 1);
        }
    }
}

static void paint_word(Canvas *canvas, const Look *look, const Theme *theme UNUSED)
{
    font_draw(canvas, look->text, look->text_size, 1, font_ascent(look->text_size), look->ink);
}

static void paint_entry(Canvas *canvas, const Look *look, const Theme *theme UNUSED)
{
    const double x = look->width / 2.0, y = look->height / 2.0;
    if (*look->text)
        font_draw_centred(canvas, look->text, look->text_size, x, y, look->ink);
    else
        canvas_fill(canvas, circle(x, y, 0.8 * fmin(x, y)), flat_brush(look->ink));
}

void tile_paint(Canvas *canvas, const Look *look, const Theme *theme)
{
    static void (*const painters[])(Canvas *, const Look *, const Theme *) = {
        [TILE_WORD] = paint_word,       [TILE_BUTTON] = paint_button, [TILE_CARD] = paint_card,
        [TILE_PICTURE] = paint_picture, [TILE_LAMP] = paint_lamp,     [TILE_ECHO] = paint_echo,
        [TILE_HOLE] = paint_hole,       [TILE_STONE] = paint_stone,   [TILE_DOT] = paint_dot,
        [TILE_KNOB] = paint_knob,       [TILE_ENTRY] = paint_entry,
    };
    if (look->kind != TILE_BLANK)
        painters[look->kind](canvas, look, theme);
}
