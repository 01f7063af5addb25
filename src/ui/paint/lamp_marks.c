#include "ui/paint/lamp_marks.h"

#include "base/string.h"
#include "deal/tangle.h"
#include "ui/paint/font.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_PIPS = 4,     /* a higher state is easier to read as a digit */
    ROOMY_PITCH = 30, /* pixels, with room for a mark and for pips */
    SMALL_PITCH = 20, /* below it, marks are drawn larger */
    DIGIT_PITCH = 11, /* with room for one digit */
};

static void paint_digit(Canvas *canvas, int digit, double size, double x, double y, Colour colour)
{
    char text[8];
    put_text(text, sizeof text, "%s%d", digit < 0 ? "−" : "", abs(digit));
    font_draw_centred(canvas, text, (int)lround(size), x, y, colour);
}

/* As the player numbers it. */
static int state_number(const Look *look, int state)
{
    return look->flags & IS_FROM_ONE ? state + 1 : state;
}

/* Whether a mark has a number in it. */
static bool is_numbered(const Look *look)
{
    const bool needs_number =
        MAX(look->lamp.presses, look->lamp.weight) > 1 || look->flags & IS_BACKWARD;
    return needs_number && look->width >= DIGIT_PITCH;
}

/* A name stands in the middle, inside any ring, unless the middle may be needed for a number. */
static bool has_central_name(const Look *look)
{
    return *look->text && look->width >= SMALL_PITCH && look->lamp.states <= 2 &&
           !look->lamp.weight && !is_numbered(look);
}

void paint_name(Canvas *canvas, const Look *look, Colour ink, Colour ground)
{
    const double size = look->width;
    const bool central = has_central_name(look);
    const bool has_two_numbers = is_numbered(look) && look->lamp.states > MAX_PIPS;
    if (!central && (size < ROOMY_PITCH || has_two_numbers))
        return;
    char name[LABEL_SIZE];
    put_text(name, sizeof name, "%s", look->text);
    const double usual = central ? MAX(size * 0.25, 10) : MAX(size * 0.17, 9);
    const int fitting = font_fit(name, (int)lround(usual), (int)(size * 0.7));
    if (central)
        font_draw_centred(canvas, name, fitting, size / 2, size / 2, ink);
    else
        font_draw_centred(canvas, name, fitting, size / 2, size * 0.18, mix(ink, ground, 0.25));
}

static void paint_diamond(Canvas *canvas, double radius, Colour colour)
{
    const double middle = canvas->width / 2.0;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            canvas_blend(canvas, x, y, colour,
                         0.5 + (radius - fabs(x + 0.5 - middle) - fabs(y + 0.5 - middle)) *
                                   sqrt(0.5));
}

/* A small lamp has room for its patch or for a mark, but not for both. */
static bool shows_patch(const Look *look)
{
    if (!look->patch || look->lamp.weight || is_numbered(look))
        return false;
    return look->width >= (look->lamp.presses ? ROOMY_PITCH : DIGIT_PITCH);
}

/* A map of what the press reaches: a dot for the lamp itself, and a square for each neighbour. */
void paint_patch(Canvas *canvas, const Look *look, Colour ink)
{
    if (!shows_patch(look))
        return;
    const double pitch = round(look->width * (look->width < ROOMY_PITCH ? 0.22 : 0.15));
    const double side = pitch - MAX(round(pitch * 0.16), 1),
                 corner = round((look->width - side) / 2);
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            const double radius = side * (dx == 0 && dy == 0 ? 0.5 : 0.15);
            const Box box = {corner + dx * pitch, corner + dy * pitch, side, side, radius};
            if (look->patch & patch_of(dx, dy))
                canvas_fill(canvas, box, flat_brush(ink));
            else if (look->width >= ROOMY_PITCH)
                canvas_outline(canvas, box, MAX(round(pitch * 0.07), 1), ink, 0.2);
        }
    }
}

/* By how much the marks are enlarged, so that they can be seen on a small lamp. */
static double mark_growth(double size, bool numbered)
{
    if (numbered && size < ROOMY_PITCH)
        return 2.2;
    return size < SMALL_PITCH ? 1.25 : 1;
}

/* As a share of the lamp's size. */
static double diamond_radius(const Look *look, bool numbered)
{
    if (look->lamp.presses)
        return 0.11; /* it sits inside the ring */
    if (numbered)
        return 0.25 * mark_growth(look->width, numbered);
    return look->width < SMALL_PITCH ? 0.33 : 0.18;
}

/* As a share of the lamp's size. */
static double ring_radius(const Look *look, bool numbered)
{
    if (shows_patch(look))
        return look->flags & IS_PENCILLED ? 0.345 : 0.37;
    if (has_central_name(look))
        return CLAMP(13.0 / look->width, 0.28, 0.42);
    const bool has_pips = look->lamp.states > 2 && look->width >= ROOMY_PITCH;
    return mark_growth(look->width, numbered) * (numbered && !has_pips ? 0.22 : 0.2);
}

/* A count of presses stands in its ring, and a weight in its diamond. */
void paint_marks(Canvas *canvas, const Look *look, Colour colour)
{
    const LampLook *lamp = &look->lamp;
    const double size = look->width, middle = size / 2;
    const int number = MAX(lamp->presses, lamp->weight);
    const bool numbered = is_numbered(look);
    const double grown = mark_growth(size, numbered);
    const Colour on_diamond = brightness(colour) < 128 ? WHITE : BLACK;
    const double radius = size * ring_radius(look, numbered),
                 thickness = MAX(size * (numbered ? 0.04 : 0.055), 1.5);
    if (lamp->presses && look->flags & IS_PENCILLED)
        canvas_dashed_ring(canvas, radius, MAX(size * 0.04, 1.5), colour);
    else if (lamp->presses)
        canvas_outline(canvas, circle(middle, middle, radius), thickness, colour, 1);
    if (lamp->weight)
        paint_diamond(canvas, size * diamond_radius(look, numbered), colour);
    if (look->flags & IS_BACKWARD && numbered)
        paint_digit(canvas, -number, size * grown * 0.24, middle, middle, colour);
    else if (numbered)
        paint_digit(canvas, number, size * grown * 0.3, middle, middle,
                    lamp->weight ? on_diamond : colour);
}

static void paint_pips(Canvas *canvas, int count, Colour ink)
{
    const double size = canvas->width;
    for (int i = 0; i < count; i++) {
        const double x = size / 2 + (i - (count - 1) / 2.0) * size * 0.135;
        canvas_fill(canvas, circle(x, size * 0.82, size * 0.044), flat_brush(ink));
    }
}

/* A digit in the middle, or one that keeps clear of the marks, or else pips. */
void paint_state(Canvas *canvas, const Look *look, Colour ink)
{
    const LampLook *lamp = &look->lamp;
    const bool is_round = look->flags & IS_ROUND, is_marked = lamp->presses || lamp->weight;
    const double size = look->width, middle = size / 2;
    const int number = state_number(look, lamp->state);
    const bool has_pips = state_number(look, lamp->states - 1) <= MAX_PIPS;
    const bool is_readout = look->flags & IS_READOUT || (is_round && !has_pips);
    const int smallest = look->flags & IS_PICTURED ? SMALL_PITCH : DIGIT_PITCH;
    if (lamp->states <= 2 || (number == 0 && !is_readout) || size < smallest)
        return;
    if (size < ROOMY_PITCH) {
        if (!is_marked)
            paint_digit(canvas, number, size * 0.7, middle, middle, ink);
    } else if (is_readout && !is_marked) {
        paint_digit(canvas, number, MAX(size * 0.42, 16), middle, size * (*look->text ? 0.55 : 0.5),
                    ink);
    } else if (has_pips && !is_readout) {
        paint_pips(canvas, number, ink);
    } else if (is_round) {
        paint_digit(canvas, number, MAX(size * 0.2, 11), middle, size * 0.83, ink);
    } else {
        paint_digit(canvas, number, MAX(size * 0.23, 11), size * 0.25, size * 0.74, ink);
    }
}

/* A small lamp in the corner, in the state that the large one must reach. */
void paint_goal(Canvas *canvas, const Look *look, const Theme *theme)
{
    const LampLook *lamp = &look->lamp;
    if (lamp->goal == 0)
        return;
    const double size = look->width,
                 radius = MAX(size * (lamp->states > 2 ? 0.13 : 0.075), MIN(size * 0.2, 3));
    const double inset = MAX(size * (look->flags & IS_ROUND ? 0.15 : 0.13), 0.5) + radius;
    const Box dot = circle(size - inset, inset, radius);
    const Colour colour = state_colour(theme, lamp->goal, lamp->states);
    canvas_fill(canvas, dot, flat_brush(colour));
    canvas_outline(canvas, dot, MAX(size * 0.016, 1), mix(colour, BLACK, 0.65), 1);
    if (lamp->states > 2 && size >= ROOMY_PITCH)
        paint_digit(canvas, state_number(look, lamp->goal), size * 0.2, size - inset, inset, BLACK);
}

/* A small square lamp in the other corner, if the pencil marks would leave this one lit. */
void paint_outcome(Canvas *canvas, const Look *look, const Theme *theme)
{
    const int state = look->outcome, states = look->lamp.states;
    if (state == 0)
        return;
    const double size = look->width * (look->patch ? 0.75 : 1); /* clear of a patch's ring */
    const double side = MAX(size * (states > 2 ? 0.22 : 0.18), 3),
                 inset = size * (look->flags & IS_ROUND ? 0.17 : 0.13);
    const Box box = {inset, inset, side, side, side * 0.25};
    const Colour colour =
        mix(state_colour(theme, state, states), LAMP_WHITE, states > 2 ? 0.25 : 0.8);
    canvas_fill(canvas, box, flat_brush(colour));
    canvas_outline(canvas, box, MAX(size * 0.02, 1), mix(colour, BLACK, 0.7), 1);
    if (states > 2 && size >= ROOMY_PITCH)
        paint_digit(canvas, state_number(look, state), size * 0.18, inset + side / 2,
                    inset + side / 2, BLACK);
}

static void paint_arrowhead(Canvas *canvas, Side side, Colour colour)
{
    const double size = canvas->width, middle = size / 2, tip = 0.34 * size, depth = 0.26 * size;
    for (int row = 0; row < canvas->height; row++) {
        for (int column = 0; column < canvas->width; column++) {
            const double x = column + 0.5 - middle, y = row + 0.5 - middle;
            const double outwards[SIDE_COUNT] = {-x, x, -y, y};
            const double along = outwards[side], across = fabs(side < SIDE_TOP ? y : x);
            const double inside = MIN((tip - along - across) * sqrt(0.5), along - tip + depth);
            canvas_blend(canvas, column, row, colour, 0.5 + inside);
        }
    }
}

/* An arrowhead on each side over which the reach goes on. */
void paint_exits(Canvas *canvas, const Look *look, Colour colour)
{
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (look->lamp.exits >> side & 1)
            paint_arrowhead(canvas, side, colour);
}
