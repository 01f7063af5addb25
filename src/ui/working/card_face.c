#include "ui/working/card_face.h"

#include "base/string.h"
#include "ui/board_picture.h"
#include "ui/paint/lamp.h"
#include "ui/shown_name.h"

#include <math.h>

enum { WIDEST_LIST_ROW = 6 };

/* In pixels. Lamps that are smaller have no lines between them, or no names. */
enum { LEAST_PADDING = 3, SMALLEST_JOINED = 8, SMALLEST_NAMED = 30 };

/* ---- Places ---- */

static bool is_list(const Deck *deck)
{
    return rules_shape(&deck->rules) == SHAPE_LIST;
}

static int rows_for(int count, int across)
{
    return (count + across - 1) / across;
}

/* A list's lamps fill the first rows, and its buttons those below. */
static Rules grid_for_list(const PressMatrix *presses)
{
    const int lamps = presses->lamp_count, buttons = presses->button_count;
    const int squarish = (int)ceil(sqrt(lamps + buttons));
    const int across = MIN(MAX(lamps, buttons), MAX(WIDEST_LIST_ROW, squarish));
    return (Rules){WAZIR, across, rows_for(lamps, across) + rows_for(buttons, across)};
}

void card_shape_fit(CardShape *shape, const Deck *deck, int width, int height)
{
    const int padding = MAX(MIN(width, height) / 16, LEAST_PADDING);
    const Rect inside = {0, 0, MAX(width - 2 * padding, 1), MAX(height - 2 * padding, 1)};
    *shape = (CardShape){deck, grid_for_list(&deck->presses)};
    shape->frame = frame_fit_picture(inside, is_list(deck) ? &shape->grid : &deck->rules);
    shape->frame.rect.x = shape->frame.rect.y = padding;
    shape->width = MIN(shape->frame.rect.width + 2 * padding, width);
    shape->height = MIN(shape->frame.rect.height + 2 * padding, height);
}

static Rect tile_of(const CardShape *shape, Rect place, int digit)
{
    const int lamps = shape->deck->presses.lamp_count, across = shape->grid.width;
    Cell cell = deck_cell(shape->deck, digit);
    if (is_list(shape->deck)) {
        const int index = digit < lamps ? digit : digit - lamps + rows_for(lamps, across) * across;
        cell = cell_at(&shape->grid, (size_t)index);
    }
    const Rect tile = frame_cell(&shape->frame, cell);
    return (Rect){place.x + tile.x, place.y + tile.y, tile.width, tile.height};
}

/* The digit of the other kind that is drawn on the same tile, or -1. */
static int partner_of(const Deck *deck, int digit)
{
    if (is_list(deck))
        return -1;
    const int lamps = deck->presses.lamp_count;
    const int first = digit < lamps ? lamps : 0, end = digit < lamps ? deck->start.columns : lamps;
    for (int other = first; other < end; other++)
        if (cell_equal(deck_cell(deck, other), deck_cell(deck, digit)))
            return other;
    return -1;
}

/* ---- At rest ---- */

/* A light that lands on a dark lamp is there at once. One that cancels fades out. Both flash. */
static Look lamp_look(const CardShape *shape, CardFace face, int lamp)
{
    const int before = face.before[lamp], after = face.landing > 0 ? face.after[lamp] : before;
    const int fading = (int)lround(FADE_STEPS * (1 - face.landing));
    const BoardFrame frame = {&shape->deck->rules, .is_picture = true, .side = shape->frame.side};
    Look look = cell_look(&frame, deck_cell(shape->deck, lamp), after);
    look.flags &= ~(unsigned)IS_FROM_ONE; /* a card holds changes, which count from 0 */
    if (after == 0 && before != 0 && fading > 0) {
        look.lamp.state = (uint8_t)before;
        look.lamp.light = (uint8_t)fading;
    }
    if (after != before)
        look.lamp.shine = (uint8_t)(fading / 2);
    return look;
}

/* A button that is no lamp is a dark disc, on which rings show as they do on lamps. */
static void draw_cells(Layout *layout, const CardShape *shape, Rect place, CardFace face)
{
    const Deck *deck = shape->deck;
    const Digit *row = face.landing > 0 ? face.after : face.before;
    for (int digit = 0; digit < deck->start.columns; digit++) {
        const bool is_lamp = digit < deck->presses.lamp_count;
        const int partner = partner_of(deck, digit), button = is_lamp ? partner : digit;
        if (!is_lamp && partner >= 0)
            continue;
        const Rect tile = tile_of(shape, place, digit);
        Look look = is_lamp
                        ? lamp_look(shape, face, digit)
                        : (Look){TILE_LAMP, tile.width, tile.height, IS_ROUND, .lamp.states = 2};
        if (button >= 0)
            look_add_presses(&look, &deck->rules, row[button]);
        if (deck->rules.shape && tile.width >= SMALLEST_NAMED)
            shown_label(&deck->rules, deck_cell(deck, digit), look.text);
        scene_add_tile(layout->scene, tile.x, tile.y, &look);
    }
}

static double corner_radius(const Layout *layout, Rect place)
{
    return MIN(layout_pixels(layout, 10), MIN(place.width, place.height) / 7);
}

/* Dark lamps would be lost on a button's plate, and on a light page they would make a mesh. */
static void draw_ground(Layout *layout, Rect place, unsigned flags)
{
    const Theme *theme = layout->theme;
    const double radius = corner_radius(layout, place);
    const bool is_framed = flags & (IS_CHOSEN | IS_FOCUSED);
    Colour edge = theme_tone(theme, flags & IS_HOVERED ? 0.55 : 0.25);
    if (is_framed)
        edge = theme->of[flags & IS_FOCUSED ? ROLE_FOREGROUND : ROLE_ACCENT];
    if (theme_is_dark(theme)) {
        scene_add_figure(layout->scene, plate_figure(place, radius, theme->of[ROLE_BACKGROUND]));
    } else {
        const int spill = layout_pixels(layout, 2); /* a thin frame is lost round a dark card */
        if (is_framed)
            scene_add_figure(layout->scene,
                             plate_figure(rect_inset(place, -spill), radius + spill, edge));
        const int rim = MAX(MIN(place.width, place.height) / 24, LEAST_PADDING);
        scene_add_figure(layout->scene, plate_figure(rect_inset(place, rim), MAX(radius - rim, 0),
                                                     mix(theme->of[ROLE_DARK_LAMP], BLACK, 0.35)));
    }
    scene_add_figure(layout->scene,
                     outline_figure(place, radius, layout_pixels(layout, is_framed ? 2 : 1), edge));
}

static void add_above(Layout *layout, Figure figure)
{
    figure.level = LEVEL_ABOVE;
    scene_add_figure(layout->scene, figure);
}

static void draw_box(Layout *layout, Rect tile)
{
    const int line = MAX(tile.width / 18, 1);
    add_above(layout, outline_figure(rect_inset(tile, -2), tile.width / 5.0 + 1, 1.5, BLACK));
    add_above(layout, outline_figure(rect_inset(tile, -1), tile.width / 5.0, line + 0.4, WHITE));
}

void card_draw(Layout *layout, const CardShape *shape, Rect place, CardFace face, unsigned flags)
{
    BoardFrame frame = shape->frame;
    draw_ground(layout, place, flags);
    if (frame.rect.width > place.width || frame.rect.height > place.height)
        return; /* there is not even a pixel for each cell */
    frame.rect.x += place.x;
    frame.rect.y += place.y;
    if (frame.side >= SMALLEST_JOINED)
        put_surroundings(layout, &frame, NO_CELL, NO_CELL);
    draw_cells(layout, shape, place, face);
    if (face.boxed_lamp != NO_LAMP)
        draw_box(layout, tile_of(shape, place, face.boxed_lamp));
}

/* ---- Above the page ---- */

void card_badge(Layout *layout, Rect place)
{
    const Colour ground = layout->theme->of[ROLE_BACKGROUND];
    const int side = MIN(place.width, place.height);
    const int radius = CLAMP(side / 10, CLAMP(side / 4, 3, 6), layout_pixels(layout, 11));
    const int x = place.x + place.width - radius / 2, y = place.y + radius / 2;
    const int arm = radius * 3 / 5, half = MAX(radius / 8, 1);
    const Rect disc = {x - radius, y - radius, 2 * radius, 2 * radius};
    add_above(layout, outline_figure(place, corner_radius(layout, place), 1.3 * layout->unit,
                                     theme_tone(layout->theme, 0.8)));
    add_above(layout, plate_figure(rect_inset(disc, -1), radius + 1, ground));
    add_above(layout, plate_figure(disc, radius, layout->theme->of[ROLE_FOREGROUND]));
    add_above(layout, plate_figure((Rect){x - arm, y - half, 2 * arm, 2 * half}, 0, ground));
    add_above(layout, plate_figure((Rect){x - half, y - arm, 2 * half, 2 * arm}, 0, ground));
}

static int between(int from, int to, double share)
{
    return (int)lround(from + (to - from) * share);
}

static Rect rect_between(Rect from, Rect to, double share)
{
    return (Rect){between(from.x, to.x, share), between(from.y, to.y, share),
                  between(from.width, to.width, share), between(from.height, to.height, share)};
}

static void fly_light(Layout *layout, const Deck *deck, Rect tile, int state)
{
    const Rect light = rect_inset(tile, lamp_margin(tile.width));
    const double radius = light.width * (deck->rules.shape && !is_list(deck) ? 0.5 : 0.22);
    const Colour colour = state_colour(layout->theme, state, deck->start.modulus);
    add_above(layout, plate_figure(light, radius, mix(colour, WHITE, 0.3)));
    add_above(layout, outline_figure(light, radius, 1, mix(colour, BLACK, 0.45)));
}

static void fly_ring(Layout *layout, Rect tile, bool is_on_light)
{
    const Rect ring = rect_inset(tile, (int)lround(tile.width * 0.27));
    const Colour ground = layout->theme->of[is_on_light ? ROLE_LAMP : ROLE_DARK_LAMP];
    add_above(layout, outline_figure(ring, ring.width / 2.0, MAX(tile.width * 0.055, 1.5),
                                     theme_accent_on(layout->theme, ground)));
}

void card_fly(Layout *layout, const Digit *row, const CardShape *from_shape, Rect from,
              const CardShape *to_shape, Rect to, double flight)
{
    const Deck *deck = from_shape->deck;
    const double eased = flight * flight * (3 - 2 * flight);
    if (flight <= 0 || flight >= 1)
        return;
    add_above(layout, outline_figure(rect_between(from, to, eased), corner_radius(layout, from),
                                     1.5, layout->theme->of[ROLE_ACCENT]));
    for (int digit = 0; digit < deck->start.columns; digit++) {
        if (row[digit] == 0)
            continue;
        const Rect tile =
            rect_between(tile_of(from_shape, from, digit), tile_of(to_shape, to, digit), eased);
        const int partner = partner_of(deck, digit);
        if (digit < deck->presses.lamp_count)
            fly_light(layout, deck, tile, row[digit]);
        else
            fly_ring(layout, tile, partner >= 0 && row[partner] != 0);
    }
}
