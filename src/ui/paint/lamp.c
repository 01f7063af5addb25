#include "ui/paint/lamp.h"

#include "ui/paint/lamp_marks.h"

#include <math.h>

static const Colour TEAL = 0x30F0D0;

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

static void paint_frame(Canvas *canvas, const Look *look, Box box, Colour focus, Colour reach)
{
    /* Set in from the edge, where it would merge with a light background. */
    const double thickness = MAX(box.width * 0.03, CLAMP(box.width * 0.065, 1, 2.6));
    const Box frame = box_inset(box, box.width < 12 ? 0 : MAX(2 * floor(box.width * 0.029), 2));
    if (look->flags & IS_FOCUSED)
        canvas_outline(canvas, box_inset(frame, -thickness / 2), 1.6 * thickness, focus, 1);
    else if (look->flags & (IS_REACHED | IS_HOVERED))
        canvas_outline(canvas, frame, thickness * (look->flags & IS_HOVERED ? 1.35 : 1), reach, 1);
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

/* That of a winner's flourish. A light theme's accent is as dark as an unlit lamp. */
static Colour flourish_colour(const Theme *theme)
{
    return theme_is_dark(theme) ? theme->of[ROLE_ACCENT] : mix(theme->of[ROLE_ACCENT], TEAL, 0.55);
}

typedef struct {
    double lit, shine; /* from 0 to 1 */
    Colour own;        /* of its state */
    Colour heart, edge;
} Glass;

static Glass glass_of(const Look *look, const Theme *theme)
{
    const LampLook *lamp = &look->lamp;
    const double lit = (double)lamp->light / FADE_STEPS, shine = (double)lamp->shine / FADE_STEPS;
    const Colour own = state_colour(theme, lamp->state, lamp->states);
    const Colour unlit =
        mix(theme->of[ROLE_DARK_LAMP], WHITE, look->flags & IS_PICTURED ? 0.13 : 0);
    const double tint = 0.85 * (theme_is_dark(theme) ? shine : sqrt(shine));
    const Colour dark = mix(unlit, flourish_colour(theme), tint);

    const double whiteness = lamp->states > 2 ? 0.72 * lamp->state / (lamp->states - 1) : 0.72;
    const Colour heart = mix(mix(dark, WHITE, 0.035), mix(own, LAMP_WHITE, whiteness), lit);
    const Colour edge = mix(mix(dark, BLACK, 0.14), own, lit);
    return (Glass){lit, shine, own, .heart = mix(heart, WHITE, lift_of(look) + 0.6 * lit * shine),
                   .edge = mix(edge, WHITE, lift_of(look) + 0.45 * lit * shine)};
}

static void paint_glass(Canvas *canvas, Box box, const Glass *glass, const Theme *theme)
{
    const double middle = canvas->width / 2.0;
    const Colour halo = mix(flourish_colour(theme), glass->own, glass->lit);
    canvas_glow(canvas, box, box.left + 0.5, halo,
                0.42 * MAX(glass->lit, glass->shine * glass->shine));
    if (glass->lit > 0)
        canvas_fill(canvas, box,
                    radial_brush(glass->heart, glass->edge, middle, middle - 0.12 * box.height,
                                 0.66 * box.width));
    else
        canvas_fill(canvas, box, downward_brush(glass->heart, glass->edge, box));
}

static void dim(Canvas *canvas, const Theme *theme)
{
    for (int at = 0; at < canvas->width * canvas->height; at++)
        canvas->pixels[at] = mix(canvas->pixels[at], theme->of[ROLE_BACKGROUND], 0.7);
}

void paint_lamp(Canvas *canvas, const Look *look, const Theme *theme)
{
    const Box box = lamp_box(look);
    const Glass glass = glass_of(look, theme);
    const bool is_bright = glass.lit > 0.5;
    const Colour contrast = theme_accent_on(theme, mix(glass.heart, glass.edge, 0.4));
    const Colour ink = is_bright ? mix(glass.own, BLACK, 0.72) : mix(glass.heart, WHITE, 0.55);
    const Colour reach = is_bright ? mix(glass.own, BLACK, 0.66) : theme->of[ROLE_LAMP];
    paint_glass(canvas, box, &glass, theme);
    paint_frame(canvas, look, box, contrast, reach);
    paint_exits(canvas, look, contrast);
    if (look->kind == TILE_LAMP)
        paint_state(canvas, look, ink);
    paint_name(canvas, look, ink, glass.heart);
    paint_patch(canvas, look, ink);
    paint_goal(canvas, look, theme);
    paint_outcome(canvas, look, theme);
    paint_marks(canvas, look, contrast);
    if (look->flags & IS_DIMMED)
        dim(canvas, theme);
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
