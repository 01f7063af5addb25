#include "ui/paint/font.h"

#include "base/memory.h"
#include "base/string.h"
#include "ui/paint/glyphs.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double DEGREE = 3.14159265358979323846 / 180;

typedef struct {
    double x, y;
} Point;

/* Draws one glyph into a mask. Strokes that overlap take the larger coverage, not the sum. */
typedef struct {
    int size, width, height;
    double x_scale;
    float *mask;
    Point at; /* in the glyph's units */
    bool down;
} Pen;

static int pixels(double units, int size)
{
    return (int)lround(units * size / 100);
}

/* Small text needs at least a whole pixel, and a little more to look as dark as large text. */
static double thickness_at(int size)
{
    return MAX(0.35 + size * 0.058, 1);
}

static int stem_at(int size)
{
    return (int)lround(thickness_at(size));
}

static int guideline(int units, int size)
{
    return pixels(units + 6.5, size);
}

int font_cap_height(int size)
{
    return guideline(CAP_HEIGHT, size);
}

int font_ascent(int size)
{
    return pixels(ASCENDER + 12, size) + 2;
}

int font_descent(int size)
{
    return pixels(-DESCENDER, size) + 2;
}

int font_height(int size)
{
    return font_ascent(size) + font_descent(size);
}

int font_space(int size)
{
    return MAX(pixels(38, size), 3);
}

/* A stem in the middle is only sharp if the width is even. */
static int extent(const Glyph *glyph, int size)
{
    const bool centred =
        glyph->code == 'm' || glyph->code == 'T' || glyph->code == 'Y' || glyph->code == '+';
    return centred ? 2 * pixels(glyph->width / 2.0, size) : pixels(glyph->width, size);
}

/* From where one glyph's ink starts to where the next one's does. */
static int advance(const Glyph *glyph, const char *rest, int size)
{
    if (glyph->code == ' ')
        return font_space(size);
    const int ink = extent(glyph, size) + stem_at(size);
    if (!*rest || *rest == ' ')
        return ink + pixels(MAX(glyph->after - 5, 0), size);
    const Glyph *next = glyph_for(utf8_next(&rest));
    const int kerning = glyph_kerning(glyph->code, next->code);
    const int gap = pixels(glyph->after + next->before + kerning, size);
    const bool tucks_in = kerning < -5; /* as under the bar of a T; other letters must not touch */
    return ink + (tucks_in ? gap : MAX(gap, 1));
}

int font_width(const char *text, int size)
{
    int width = 0;
    while (*text) {
        const Glyph *glyph = glyph_for(utf8_next(&text));
        width += advance(glyph, text, size);
    }
    return width;
}

/* Stretches the glyph between its guidelines, each of which lies on a pixel's edge. */
static Point to_mask(const Pen *pen, Point point)
{
    static const int units[] = {DESCENDER, 0, CROSSBAR, X_HEIGHT, CAP_HEIGHT, ASCENDER};
    const int size = pen->size, stem = stem_at(size), low = guideline(X_HEIGHT, size);
    const int tops[] = {stem - pixels(-DESCENDER, size),
                        stem,
                        stem + (int)lround((double)(low - stem) * CROSSBAR / X_HEIGHT),
                        low,
                        font_cap_height(size),
                        MAX(guideline(ASCENDER, size), low + stem + 2)};
    size_t band = 1;
    while (band + 1 < COUNT_OF(units) && point.y > units[band])
        band++;
    const double share = (point.y - units[band - 1]) / (units[band] - units[band - 1]);
    const double height = tops[band - 1] + share * (tops[band] - tops[band - 1]) - stem / 2.0;
    return (Point){1 + stem / 2.0 + point.x * pen->x_scale, font_ascent(size) - height};
}

static void stroke(Pen *pen, Point from, Point to, double thickness)
{
    const Point a = to_mask(pen, from), b = to_mask(pen, to);
    const double dx = b.x - a.x, dy = b.y - a.y, length = MAX(dx * dx + dy * dy, 1e-9),
                 reach = thickness / 2 + 0.5;
    const int left = MAX((int)(MIN(a.x, b.x) - reach), 0),
              right = MIN((int)(MAX(a.x, b.x) + reach), pen->width - 1);
    const int top = MAX((int)(MIN(a.y, b.y) - reach), 0),
              bottom = MIN((int)(MAX(a.y, b.y) + reach), pen->height - 1);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            const double px = x + 0.5 - a.x, py = y + 0.5 - a.y,
                         along = (px * dx + py * dy) / length, nearest = CLAMP(along, 0, 1);
            const double ex = px - nearest * dx, ey = py - nearest * dy;
            const float cover = (float)(reach - sqrt(ex * ex + ey * ey));
            float *cell = &pen->mask[y * pen->width + x];
            *cell = MAX(*cell, cover);
        }
    }
}

static void line_to(Pen *pen, Point to)
{
    if (pen->down)
        stroke(pen, pen->at, to, thickness_at(pen->size));
    pen->at = to;
    pen->down = true;
}

static void curve_to(Pen *pen, Point first_guide, Point second_guide, Point to)
{
    const Point from = pen->at;
    const int steps = 5 + pen->size / 6;
    for (int i = 1; i <= steps; i++) {
        const double t = (double)i / steps, u = 1 - t;
        const double a = u * u * u, b = 3 * u * u * t, c = 3 * u * t * t, d = t * t * t;
        line_to(pen, (Point){a * from.x + b * first_guide.x + c * second_guide.x + d * to.x,
                             a * from.y + b * first_guide.y + c * second_guide.y + d * to.y});
    }
}

static void arc(Pen *pen, Point centre, Point radius, double from, double to)
{
    const int degrees_a_step = pen->size > 30 ? 5 : 15;
    const int steps = (int)ceil(fabs(to - from) / degrees_a_step);
    for (int i = 0; i <= steps; i++) {
        const double angle = (from + (to - from) * i / steps) * DEGREE;
        line_to(pen, (Point){centre.x + radius.x * cos(angle), centre.y + radius.y * sin(angle)});
    }
}

static double read_number(const char **path)
{
    char *end = NULL;
    const long number = strtol(*path, &end, 10);
    *path = end;
    return (double)number;
}

static Point read_point(const char **path)
{
    const double x = read_number(path);
    return (Point){x, read_number(path)};
}

/* See glyphs.h for the verbs. */
static void trace(Pen *pen, const char *path)
{
    while (*path) {
        const char verb = *path++;
        const Point point = read_point(&path);
        if (verb == 'M' || verb == 'O')
            pen->down = false;
        if (verb == 'C') {
            const Point guide = read_point(&path);
            curve_to(pen, point, guide, read_point(&path));
        } else if (verb == 'A' || verb == 'O') {
            const Point radius = read_point(&path);
            const double from = read_number(&path);
            arc(pen, point, radius, from, read_number(&path));
        } else if (verb == 'D') {
            stroke(pen, point, point, 1.45 * thickness_at(pen->size));
        } else {
            line_to(pen, point);
        }
        path += strspn(path, " ");
    }
}

static void draw_glyph(Canvas *canvas, const Glyph *glyph, int size, int left, int baseline,
                       Colour colour)
{
    Pen pen = {.size = size,
               .width = extent(glyph, size) + stem_at(size) + 2,
               .height = font_height(size)};
    pen.x_scale = glyph->width ? (double)extent(glyph, size) / glyph->width : 0;
    pen.mask = allocate((size_t)pen.width * (size_t)pen.height, sizeof(float));
    trace(&pen, glyph->path);
    for (int y = 0; y < pen.height; y++)
        for (int x = 0; x < pen.width; x++)
            canvas_blend(canvas, left - 1 + x, baseline - font_ascent(size) + y, colour,
                         pen.mask[y * pen.width + x]);
    free(pen.mask);
}

static void draw_accent(Canvas *canvas, const Glyph *accent, const Glyph *letter, int size,
                        int left, int baseline, Colour colour)
{
    const bool is_over_capital = letter->code <= 'Z' && accent->code != ',';
    const int lift = is_over_capital ? font_cap_height(size) - guideline(X_HEIGHT, size) : 0;
    draw_glyph(canvas, accent, size, left + (extent(letter, size) - extent(accent, size)) / 2,
               baseline - lift, colour);
}

bool font_can_draw(const char *text)
{
    while (*text)
        if (glyph_for(utf8_next(&text))->code == REPLACEMENT_CHARACTER)
            return false;
    return true;
}

void font_draw(Canvas *canvas, const char *text, int size, int x, int baseline, Colour colour)
{
    while (*text) {
        const uint32_t code = utf8_next(&text);
        const Glyph *glyph = glyph_for(code), *accent = accent_for(code);
        draw_glyph(canvas, glyph, size, x, baseline, colour);
        if (accent)
            draw_accent(canvas, accent, glyph, size, x, baseline, colour);
        x += advance(glyph, text, size);
    }
}

void font_draw_centred(Canvas *canvas, const char *text, int size, double x, double y,
                       Colour colour)
{
    font_draw(canvas, text, size, (int)lround(x - font_width(text, size) / 2.0),
              (int)floor(y + font_cap_height(size) / 2.0 + 0.25), colour);
}

static bool is_inside_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* Puts a dot in place of the characters from `cut` up to `rest`. Returns its place. */
static char *replace_by_dot(char *cut, const char *rest)
{
    while (is_inside_character(*cut))
        cut--;
    while (is_inside_character(*rest))
        rest++;
    memmove(cut + 1, rest, strlen(rest) + 1);
    *cut = '.';
    return cut;
}

/* Names and numbers differ at the end, as torch1 and torch12 do. So they keep more of that. */
static void shorten(char *text, int size, int width)
{
    const size_t length = strlen(text);
    const bool keeps_end = !strchr(text, ' ') || is_digit(text[length - 1]);
    char *first_cut = text + (keeps_end ? length / 3 : length - 1);
    char *dot = replace_by_dot(first_cut, first_cut + 1);
    while (font_width(text, size) > width && text[1]) {
        const size_t head = (size_t)(dot - text), tail = strlen(dot + 1);
        dot = 2 * head > tail ? replace_by_dot(dot - 1, dot + 1) : replace_by_dot(dot, dot + 2);
    }
}

int font_fit(char *text, int size, int width)
{
    const int smallest = MIN(size, MAX(size * 2 / 3, 9));
    while (size > smallest && font_width(text, size) > width)
        size--;
    if (*text && font_width(text, size) > width)
        shorten(text, size, width);
    return size;
}
