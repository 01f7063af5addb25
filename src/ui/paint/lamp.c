#include "ui/paint/lamp.h"

#include "ui/paint/lamp_marks.h"

#include <math.h>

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
