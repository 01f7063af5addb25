#include "ui/paint/lamp.h"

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

static const Colour LOW_STATE = 0x6E86F2, MIDDLE_STATE = 0xCF92E6, LAMP_WHITE = 0xFFFBE0;

int lamp_margin(int pitch)
{
    return pitch < 12 ? 0 : (int)lround(pitch * 0.05);
}

static Box lamp_box(const Look *look)
{
    const bool is_round = look->flags & IS_ROUND;
    const double margin = MAX(is_round ? look->width * 0.03 : lamp_margin(look->width), 0.5),
                 side = look->width - 2 * margin;
    return (Box){margin, margin, side, side, side * (is_round ? 0.5 : 0.22)};
}

Colour state_colour(const Theme *theme, int state, int states)
{
    const double height = states > 2 && state > 0 ? 2.0 * (state - 1) / (states - 2) : 2;
    return height < 1 ? mix(LOW_STATE, MIDDLE_STATE, height)
                      : mix(MIDDLE_STATE, theme->of[ROLE_LAMP], height - 1);
}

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

static void paint_name(Canvas *canvas, const Look *look, Colour ink)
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
    font_draw_centred(canvas, name, fitting, size / 2, size * (central ? 0.5 : 0.18), ink);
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
static void paint_patch(Canvas *canvas, const Look *look, Colour ink)
{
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
static void paint_marks(Canvas *canvas, const Look *look, Colour colour)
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

static void paint_state(Canvas *canvas, const Look *look, Colour ink)
{
    const LampLook *lamp = &look->lamp;
    const bool is_round = look->flags & IS_ROUND, is_marked = lamp->presses || lamp->weight;
    const double size = look->width, middle = size / 2, low = size * 0.82;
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
    } else if (is_readout || !has_pips) {
        paint_digit(canvas, number, MAX(size * (is_round ? 0.2 : 0.23), 11),
                    is_round ? middle : size * 0.25, size * (is_round ? 0.83 : 0.74), ink);
    } else {
        for (int i = 0; i < number; i++)
            canvas_fill(canvas,
                        circle(middle + (i - (number - 1) / 2.0) * size * 0.135, low, size * 0.044),
                        flat_brush(ink));
    }
}

/* A small lamp in the corner, in the state that the large one must reach. */
static void paint_goal(Canvas *canvas, const Look *look, const Theme *theme)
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
static void paint_outcome(Canvas *canvas, const Look *look, const Theme *theme)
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

/* An arrowhead on each side over which the reach goes on. */
static void paint_exits(Canvas *canvas, const Look *look, Colour colour)
{
    const double size = look->width, middle = size / 2, tip = 0.34 * size, depth = 0.26 * size;
    for (int at = 0; at < look->width * look->width && look->lamp.exits; at++) {
        const int column = at % look->width, row = at / look->width;
        const double x = column + 0.5 - middle, y = row + 0.5 - middle;
        const double outwards[SIDE_COUNT] = {-x, x, -y, y};
        for (int side = 0; side < SIDE_COUNT; side++) {
            const double along = outwards[side], across = fabs(side < SIDE_TOP ? y : x);
            if (look->lamp.exits >> side & 1)
                canvas_blend(canvas, column, row, colour,
                             0.5 + MIN((tip - along - across) * sqrt(0.5), along - tip + depth));
        }
    }
}

static void paint_frame(Canvas *canvas, const Look *look, Box box, Colour focus, Colour reach)
{
    /* Set in from the edge, where it would merge with a light background. */
    const double thickness = MAX(box.width * 0.03, CLAMP(box.width * 0.065, 1, 2.6));
    const Box frame = box_inset(box, box.width < 12 ? 0 : MAX(2 * floor(box.width * 0.029), 2));
    if (look->flags & (IS_FOCUSED | IS_CHOSEN))
        canvas_outline(canvas, box_inset(frame, -thickness / 2), 1.6 * thickness, focus, 1);
    else if (look->flags & (IS_REACHED | IS_HOVERED))
        canvas_outline(canvas, frame, thickness * (look->flags & IS_HOVERED ? 1.35 : 1), reach, 1);
    if (look->flags & IS_CHOSEN && look->flags & IS_REACHED) /* a button wired to its own lamp */
        canvas_outline(canvas, box_inset(frame, 2 * thickness), thickness, reach, 1);
    if (look->flags & IS_WIRED)
        canvas_fill(canvas,
                    circle(box.left + 0.22 * box.width, box.top + 0.22 * box.width,
                           MAX(0.06 * box.width, 1)),
                    flat_brush(focus));
}

/* How far towards white the pointer brings the lamp. */
static double lift_of(const Look *look)
{
    if (look->flags & IS_PRESSED)
        return 0.14;
    if (look->flags & IS_HOVERED)
        return 0.1;
    return look->flags & IS_REACHED ? 0.05 : 0;
}

void paint_lamp(Canvas *canvas, const Look *look, const Theme *theme)
{
    const Box box = lamp_box(look);
    const double lit = (double)look->lamp.light / FADE_STEPS,
                 shine = (double)look->lamp.shine / FADE_STEPS;
    const double lift = lift_of(look);
    /* A light theme's accent is as dark as an unlit lamp. */
    const Colour glow =
        theme_is_dark(theme) ? theme->of[ROLE_ACCENT] : mix(theme->of[ROLE_ACCENT], 0x30F0D0, 0.55);
    const Colour lamp = state_colour(theme, look->lamp.state, look->lamp.states);
    const Colour unlit =
        mix(theme->of[ROLE_DARK_LAMP], WHITE, look->flags & IS_PICTURED ? 0.13 : 0);
    const Colour dark = mix(unlit, glow, 0.85 * (theme_is_dark(theme) ? shine : sqrt(shine)));

    canvas_glow(canvas, box, box.left + 0.5, mix(glow, lamp, lit), 0.42 * MAX(lit, shine * shine));
    const double white =
        look->lamp.states > 2 ? 0.72 * look->lamp.state / (look->lamp.states - 1) : 0.72;
    const Colour heart = mix(mix(mix(dark, WHITE, 0.035), mix(lamp, LAMP_WHITE, white), lit), WHITE,
                             lift + 0.6 * lit * shine);
    const Colour edge =
        mix(mix(mix(dark, BLACK, 0.14), lamp, lit), WHITE, lift + 0.45 * lit * shine);
    const double middle = look->width / 2.0;
    canvas_fill(
        canvas, box,
        lit > 0 ? (Brush){heart, edge, true, middle, middle - 0.12 * box.height, 0.66 * box.width}
                : (Brush){heart, edge, false, 0, box.top, box.height});

    const Colour contrast = theme_accent_on(theme, mix(heart, edge, 0.4)),
                 ink = lit > 0.5 ? mix(lamp, BLACK, 0.72) : mix(heart, WHITE, 0.55),
                 reach = lit > 0.5 ? mix(lamp, BLACK, 0.66) : theme->of[ROLE_LAMP];
    paint_frame(canvas, look, box, contrast, reach);
    paint_exits(canvas, look, contrast);
    if (look->kind == TILE_LAMP)
        paint_state(canvas, look, ink);
    paint_name(canvas, look, has_central_name(look) ? ink : mix(ink, heart, 0.25));
    if (shows_patch(look))
        paint_patch(canvas, look, ink);
    paint_goal(canvas, look, theme);
    paint_outcome(canvas, look, theme);
    paint_marks(canvas, look, contrast);
    for (int at = 0; at < canvas->width * canvas->height && look->flags & IS_DIMMED; at++)
        canvas->pixels[at] = mix(canvas->pixels[at], theme->of[ROLE_BACKGROUND], 0.7);
}

void paint_echo(Canvas *canvas, const Look *look, const Theme *theme)
{
    const int pitch = look->scale;
    Canvas whole = canvas_new(pitch, pitch, theme->of[ROLE_BACKGROUND]);
    paint_lamp(&whole, &(Look){TILE_ECHO, pitch, pitch, look->flags, .lamp = look->lamp}, theme);

    const int left = look->variant == SIDE_LEFT ? pitch - look->width : 0,
              top = look->variant == SIDE_TOP ? pitch - look->height : 0;
    for (int y = 0; y < look->height; y++) {
        for (int x = 0; x < look->width; x++) {
            const double across = (x + 0.5) / look->width, down = (y + 0.5) / look->height;
            const double nearness[SIDE_COUNT] = {across, 1 - across, down, 1 - down};
            canvas_blend(canvas, x, y, whole.pixels[(top + y) * pitch + left + x],
                         (look->flags & IS_REACHED ? 1.3 : 0.85) * nearness[look->variant]);
        }
    }
    canvas_free(&whole);
}

/* Nothing at all, unless it is a button or is being edited. */
void paint_hole(Canvas *canvas, const Look *look, const Theme *theme)
{
    const Box box = lamp_box(look);
    const double middle = look->width / 2.0;
    const Colour accent = theme->of[ROLE_ACCENT];
    if (look->flags & IS_OUTLINED)
        canvas_outline(canvas, box, MAX(box.width * 0.015, 1), theme_tone(theme, 0.16), 1);
    if (look->flags & IS_BUTTON) {
        const Box knob = circle(middle, middle, 0.33 * look->width);
        canvas_fill(canvas, knob,
                    flat_brush(theme_tone(theme, look->flags & IS_HOVERED ? 0.24 : 0.12)));
        canvas_outline(canvas, knob, MAX(box.width * 0.03, 1), theme_tone(theme, 0.55), 1);
    }
    paint_frame(canvas, look, box, accent, theme_tone(theme, 0.55));
    paint_marks(canvas, look, accent);
}

Colour pebble_colour(const Theme *theme)
{
    return mix(theme->of[ROLE_DARK_LAMP], 0xB4C2E6, theme_is_dark(theme) ? 0.66 : 0.05);
}

void paint_stone(Canvas *canvas, const Look *look, const Theme *theme)
{
    const double middle = look->width / 2.0, radius = 0.41 * look->width;
    const Box box = circle(middle, middle, radius);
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
    paint_marks(canvas, look, theme_accent_on(theme, mix(heart, edge, 0.5)));
}
