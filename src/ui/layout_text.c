/* Words on a page: single lines, names and paragraphs. */
#include "ui/layout.h"

#include "base/string.h"
#include "ui/paint/font.h"

#include <math.h>
#include <string.h>

/* In pixels at a scale of 1. Below the first, letters begin to lose their shape, so only what would
 * not fit otherwise shrinks to the second. */
enum { SMALLEST_TEXT = 11, SQUEEZED_TEXT = 9 };

int layout_text_size(const Layout *layout, double size)
{
    return MAX(layout_pixels(layout, size), (int)lround(SMALLEST_TEXT * layout->scale));
}

TextStyle layout_style(const Layout *layout, double size, Colour ink)
{
    return (TextStyle){layout_text_size(layout, size), ink, ALIGN_LEFT};
}

TextStyle layout_plain(const Layout *layout, double size)
{
    return layout_style(layout, size, layout->theme->of[ROLE_FOREGROUND]);
}

TextStyle layout_quiet(const Layout *layout, double size)
{
    return layout_style(layout, size, theme_muted(layout->theme));
}

int layout_fit_text(const Layout *layout, const char *text, int size, int width)
{
    while (size > SQUEEZED_TEXT * layout->scale && font_width(text, size) > width)
        size--;
    return size;
}

/* Copies the next word, or as much of it as fits a tile and the width, and steps past it. */
static void next_word(const char **text, int size, int width, char word[LABEL_SIZE])
{
    size_t length = 0;
    memset(word, 0, LABEL_SIZE);
    while (**text && **text != ' ') {
        const char *next = *text;
        utf8_next(&next);
        const size_t bytes = (size_t)(next - *text);
        if (length + bytes >= LABEL_SIZE)
            break;
        memcpy(word + length, *text, bytes);
        const bool surely_fits = (int)(length + bytes) < width / size; /* measuring is slow */
        if (length > 0 && !surely_fits && font_width(word, size) > width) {
            memset(word + length, 0, bytes);
            break;
        }
        length += bytes;
        *text = next;
    }
    *text += strspn(*text, " ");
}

/* A word to a tile, so that a changed count costs only its own few pixels. */
static void add_word(Layout *layout, const char word[LABEL_SIZE], int x, int baseline,
                     TextStyle style)
{
    Look look = {TILE_WORD, font_width(word, style.size) + 2, font_height(style.size),
                 .text_size = style.size, .ink = style.ink};
    memcpy(look.text, word, LABEL_SIZE);
    scene_add_tile(layout->scene, x - 1, baseline - font_ascent(style.size), &look);
}

/* How far it is from the left of something so wide to the point by which it is aligned. */
static int anchor_offset(Align align, int width)
{
    if (align == ALIGN_CENTRE)
        return width / 2;
    return align == ALIGN_RIGHT ? width : 0;
}

void layout_text(Layout *layout, const char *text, int x, int baseline, TextStyle style)
{
    x -= anchor_offset(style.align, font_width(text, style.size));
    while (*text) {
        char word[LABEL_SIZE];
        next_word(&text, style.size, layout->page.width, word);
        add_word(layout, word, x, baseline, style);
        x += font_width(word, style.size) + font_space(style.size);
    }
}

int layout_line_height(int size)
{
    return MAX((int)lround(size * 1.4), font_height(size));
}

/* Returns the height used. Without a layout, it only measures. */
static int flow(Layout *layout, const char *text, Rect box, TextStyle style)
{
    const int line = layout_line_height(style.size),
              dots = font_width("...", style.size) + font_space(style.size);
    int x = 0, top = 0;
    while (*text) {
        char word[LABEL_SIZE];
        const bool last_line = top + 2 * line > box.height;
        const bool near_the_end = top + 3 * line > box.height && (last_line || x > 0);
        next_word(&text, style.size, near_the_end ? box.width - dots : box.width, word);
        const int width = font_width(word, style.size);
        if (x > 0 && last_line && x + width + (*text ? dots : 0) > box.width) {
            strncpy(word, "...", LABEL_SIZE);
            text = "";
        } else if (x > 0 && x + width > box.width) {
            x = 0;
            top += line;
        }
        if (layout)
            add_word(layout, word, box.x + x, box.y + top + font_ascent(style.size), style);
        x += width + font_space(style.size);
    }
    return top + line;
}

void layout_paragraph(Layout *layout, const char *text, Rect box, TextStyle style)
{
    flow(layout, text, box, style);
}

int layout_paragraph_height(const char *text, int width, int size)
{
    return flow(NULL, text, (Rect){0, 0, width, INT32_MAX}, (TextStyle){.size = size});
}

static int baseline_in(Rect rect, int size)
{
    return rect.y + (rect.height + font_cap_height(size)) / 2;
}

void layout_name(Layout *layout, const char *text, Rect rect, TextStyle style)
{
    char shown[2 * LABEL_SIZE];
    put_text(shown, sizeof shown, "%s", text);
    style.size = font_fit(shown, style.size, rect.width - 2);
    layout_text(layout, shown, rect.x + 1 + anchor_offset(style.align, rect.width - 2),
                baseline_in(rect, style.size), style);
}

int layout_prose(Layout *layout, const char *text, Rect row, TextStyle style)
{
    const Mark start = layout_mark(layout);
    row.height = INT32_MAX;
    const int height = flow(layout, text, row, style);
    layout_make_room(layout, start);
    return height;
}

void layout_caption(Layout *layout, double top, const char *text)
{
    layout_prose(layout, text, layout_row(layout, top, 0), layout_quiet(layout, BODY_TEXT));
}

void layout_centred(Layout *layout, const char *text, Rect rect, TextStyle style)
{
    const TextStyle smallest = layout_style(layout, 0, style.ink);
    if (strchr(text, ' ') && font_width(text, smallest.size) > rect.width) {
        layout_prose(layout, text, rect, smallest);
        return;
    }
    style.size = layout_fit_text(layout, text, style.size, rect.width);
    style.align = ALIGN_CENTRE;
    layout_text(layout, text, rect.x + rect.width / 2, baseline_in(rect, style.size), style);
}
