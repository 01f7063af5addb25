#include "support/screen.h"

#include "gf2/bits.h"
#include "ui/paint/font.h"

#include <X11/Xutil.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static Colour channel_of(unsigned long pixel, unsigned long mask)
{
    return (Colour)((pixel & mask) * 255 / mask);
}

Canvas screen_capture(Driver *driver)
{
    XWindowAttributes window;
    XImage *image = XGetWindowAttributes(driver->display, driver->window, &window)
                        ? XGetImage(driver->display, driver->window, 0, 0, (unsigned)window.width,
                                    (unsigned)window.height, AllPlanes, ZPixmap)
                        : NULL;
    if (!image)
        return canvas_new(0, 0, BLACK);

    XColor map[256];
    const Visual *visual = window.visual;
    for (size_t i = 0; i < COUNT_OF(map); i++)
        map[i].pixel = i;
    if (visual->class != TrueColor)
        XQueryColors(driver->display, window.colormap, map, (int)COUNT_OF(map));

    const Canvas canvas = canvas_new(window.width, window.height, BLACK);
    for (int at = 0; at < canvas.width * canvas.height; at++) {
        const unsigned long pixel = XGetPixel(image, at % canvas.width, at / canvas.width);
        if (window.depth == 24)
            canvas.pixels[at] = (Colour)pixel & WHITE;
        else if (visual->class == TrueColor)
            canvas.pixels[at] = channel_of(pixel, visual->red_mask) << 16 |
                                channel_of(pixel, visual->green_mask) << 8 |
                                channel_of(pixel, visual->blue_mask);
        else
            canvas.pixels[at] = (Colour)(map[pixel].red >> 8 << 16 | map[pixel].green >> 8 << 8 |
                                         map[pixel].blue >> 8);
    }
    XDestroyImage(image);
    return canvas;
}

bool screen_has_picture(Driver *driver)
{
    Canvas canvas = screen_capture(driver);
    int different = 0;
    for (int at = 0; at < canvas.width * canvas.height; at++)
        different += canvas.pixels[at] != canvas.pixels[0];
    canvas_free(&canvas);
    return different > 1000;
}

Colour screen_background(Driver *driver)
{
    Canvas canvas = screen_capture(driver);
    const Colour corner = canvas.pixels[0];
    canvas_free(&canvas);
    return corner;
}

/* Where the pattern is blank the picture is plain, and where it has ink the picture is not. */
static bool matches(const Colour *picture, int stride, const Canvas *pattern)
{
    for (int x = 0; x < pattern->width; x++) {
        for (int y = 0; y < pattern->height; y++) {
            const Colour ink = pattern->pixels[y * pattern->width + x] & 0xFF;
            if (picture[y * stride + x] == picture[0] ? ink > 110 : ink == 0)
                return false;
        }
    }
    return true;
}

static bool find_pattern(const Canvas *picture, const Canvas *pattern, Spot *centre)
{
    int inked = 0;
    while ((pattern->pixels[inked] & 0xFF) <= 110)
        inked++;
    const int probe = inked / pattern->width * picture->width + inked % pattern->width;
    for (int y = picture->height - pattern->height; y >= 0 && y + pattern->height / 2 > centre->y;
         y--) {
        const Colour *row = picture->pixels + y * picture->width;
        for (int x = 0; x + pattern->width <= picture->width; x++) {
            if (row[x + probe] == row[x] || !matches(row + x, picture->width, pattern))
                continue;
            *centre = (Spot){x + pattern->width / 2, y + pattern->height / 2};
            return true;
        }
    }
    return false;
}

bool screen_find_text(Driver *driver, const char *text, Spot *centre)
{
    enum { SIDE_ROOM = 3 }; /* less than a space, and more than lies between letters */
    static const int sizes[] = {12, 13, 14, 15, 16, 17, 18, 22, 24, 30};
    Canvas picture = screen_capture(driver);
    bool found = false;
    *centre = (Spot){0, 0};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const int size = sizes[i];
        Canvas pattern = canvas_new(font_width(text, size) + 2 * SIDE_ROOM,
                                    font_ascent(size) + font_descent(size) - 2, BLACK);
        font_draw(&pattern, text, size, SIDE_ROOM, font_ascent(size) - 1, WHITE);
        found |= find_pattern(&picture, &pattern, centre);
        canvas_free(&pattern);
    }
    canvas_free(&picture);
    return found;
}

Spot screen_await_text(Driver *driver, const char *text)
{
    Spot centre;
    for (const double give_up = clock_now() + PATIENCE; !screen_find_text(driver, text, &centre);
         pause_briefly())
        if (clock_now() > give_up)
            fail_msg("never saw '%s'", text);
    return centre;
}

void screen_click_text(Driver *driver, const char *text)
{
    driver_move(driver, (Spot){0, 0}); /* or two clicks in one place would be a double click */
    driver_settle(driver);
    driver_click(driver, screen_await_text(driver, text), Button1);
}

static int difference(Colour a, Colour b)
{
    return abs(brightness(a) - brightness(b));
}

/* Rubs out the patch that `start` belongs to. Sets its corners and returns its area. */
static int take_patch(Canvas *picture, int start, int *queue, Spot *low, Spot *high)
{
    const Colour ground = picture->pixels[0];
    const int steps[] = {1, -1, picture->width, -picture->width};
    int area = 1;
    *low = (Spot){picture->width, picture->height};
    *high = (Spot){0, 0};
    picture->pixels[queue[0] = start] = ground;
    for (int done = 0; done < area; done++) {
        const Spot at = {queue[done] % picture->width, queue[done] / picture->width};
        *low = (Spot){MIN(low->x, at.x), MIN(low->y, at.y)};
        *high = (Spot){MAX(high->x, at.x), MAX(high->y, at.y)};
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            const int next = queue[done] + steps[i];
            if (next > 0 && next < picture->width * picture->height &&
                difference(picture->pixels[next], ground) > 12)
                picture->pixels[queue[area++] = next] = ground;
        }
    }
    return area;
}

/* A lamp or a stone is a solid patch as high as it is wide, and the size of the first one. */
static Lamps find_lamps(Driver *driver)
{
    Canvas picture = screen_capture(driver);
    int *queue = calloc((size_t)(picture.width * picture.height) + 1, sizeof *queue);
    Lamps lamps = {0};
    int first_width = 0;
    for (int at = 0; at < picture.width * picture.height && lamps.count < MAX_SEEN; at++) {
        Spot low, high;
        if (difference(picture.pixels[at], picture.pixels[0]) <= 12)
            continue;
        const int area = take_patch(&picture, at, queue, &low, &high), width = high.x - low.x + 1,
                  height = high.y - low.y + 1;
        if (width < 30 || abs(width - height) > width / 10 || area * 10 < width * height * 7)
            continue;
        first_width = first_width ? first_width : width;
        if (abs(width - first_width) > first_width / 4)
            continue;

        const Spot centre = {(low.x + high.x + 1) / 2, (low.y + high.y + 1) / 2};
        int place = lamps.count++;
        for (; place > 0 && lamps.centres[place - 1].x > centre.x &&
               abs(lamps.centres[place - 1].y - centre.y) < width / 2;
             place--)
            lamps.centres[place] = lamps.centres[place - 1];
        lamps.centres[place] = centre;
    }
    for (int i = 1; i < lamps.count; i++) {
        const int step = lamps.centres[i].x - lamps.centres[i - 1].x;
        if (step > first_width / 2 && (lamps.size == 0 || step < lamps.size))
            lamps.size = step;
    }
    const bool stand_apart = lamps.size > first_width * 5 / 4; /* as above a table */
    if (stand_apart)
        lamps.size = first_width * 10 / 9;
    free(queue);
    canvas_free(&picture);
    return lamps;
}

Lamps screen_await_lamps(Driver *driver, int count)
{
    Lamps lamps;
    AWAIT((lamps = find_lamps(driver)).count == count);
    return lamps;
}

static char read_pencil(const Colour *centre, int stride, int size)
{
    enum { PROBES = 16 }; /* on a dash and in a gap, in turn */
    const Colour face = centre[size * 3 / 10];
    int inked = 0;
    for (int i = 0; i < PROBES; i++) {
        const double angle = i * 2 * acos(-1) / PROBES, radius = size * 0.18;
        const long x = lround(radius * cos(angle) - 0.5), y = lround(radius * sin(angle) - 0.5);
        inked += difference(centre[y * stride + x], face) > 50;
    }
    bool square = false;
    for (int x = size * 16 / 100; x < size * 28 / 100; x++)
        square |= difference(centre[-(size * 28 / 100) * stride - x], face) > 70;
    const bool dashed = inked >= PROBES / 4 && inked <= PROBES * 3 / 4;
    return ".psb"[dashed + 2 * square];
}

static char read_lamp(const Colour *centre, int stride, int size, Aspect aspect)
{
    const Colour face = centre[size * 3 / 10];
    if (aspect == SEE_PENCIL)
        return read_pencil(centre, stride, size);
    if (aspect == SEE_LIGHTS)
        return brightness(face) > 125 ? 'x' : '.';
    const bool diamond = difference(*centre, face) > 70;
    bool ring = false; /* one with a number in it is wider */
    for (int along = size * 13 / 100; along <= size * 16 / 100; along++)
        ring |= difference(centre[along * (stride + 1)], face) > 70;
    if (aspect == SEE_MARKS)
        return ".odb"[ring + 2 * diamond];
    for (int x = size * 36 / 100; x < size * 42 / 100; x++)
        if (difference(centre[x], face) > 45)
            return 'x';
    return '.';
}

const char *screen_read(Driver *driver, const Lamps *lamps, Aspect aspect, char seen[MAX_SEEN + 1])
{
    Canvas picture = screen_capture(driver);
    assert_true(picture.width > 0);
    for (int i = 0; i < lamps->count; i++)
        seen[i] =
            read_lamp(&picture.pixels[lamps->centres[i].y * picture.width + lamps->centres[i].x],
                      picture.width, lamps->size, aspect);
    seen[lamps->count] = '\0';
    canvas_free(&picture);
    return seen;
}

void screen_await(Driver *driver, const Lamps *lamps, Aspect aspect, const char *expected)
{
    char seen[MAX_SEEN + 1];
    const double give_up = clock_now() + PATIENCE;
    while (strcmp(screen_read(driver, lamps, aspect, seen), expected) != 0 && clock_now() < give_up)
        pause_briefly();
    assert_string_equal(seen, expected);
}

Spot lamp_named(const Lamps *lamps, int width, const char *name)
{
    const int row = lamps->count / width - (name[1] - '0');
    return lamps->centres[row * width + name[0] - 'a'];
}

void screen_click_lamps(Driver *driver, const Lamps *lamps, int width, const char *names)
{
    for (; *names; names += names[2] ? 3 : 2)
        driver_click(driver, lamp_named(lamps, width, names), Button1);
}

static int count_rings(const char *seen)
{
    int count = 0;
    for (; *seen; seen++)
        count += *seen == 'o';
    return count;
}

void screen_await_rings(Driver *driver, const Lamps *lamps, int count, char seen[MAX_SEEN + 1])
{
    AWAIT(count_rings(screen_read(driver, lamps, SEE_MARKS, seen)) == count);
}

void screen_click_rings(Driver *driver, const Lamps *lamps, int count)
{
    char seen[MAX_SEEN + 1];
    screen_await_rings(driver, lamps, count, seen);
    for (int i = 0; i < lamps->count; i++)
        if (seen[i] == 'o')
            driver_click(driver, lamps->centres[i], Button1);
}
