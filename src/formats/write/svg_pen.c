#include "formats/write/svg_pen.h"

#include "base/string.h"

#include <stdio.h>

Shade pen_shade(uint32_t rgb, int state, int states)
{
    Shade shade = {"#"};
    for (int shift = 16; shift >= 0; shift -= 8) {
        const int full = (int)(rgb >> shift & 0xFF);
        append_text(shade.text, sizeof shade.text, "%02x",
                    255 - (255 - full) * state / (states - 1));
    }
    return shade;
}

void pen_escape(const char *text)
{
    while (*text) {
        const char *start = text;
        const uint32_t code = utf8_next(&text);
        if (code == '<' || code == '>' || code == '&')
            printf("&#%d;", (int)code);
        else if (code == 0xFFFE || code == 0xFFFF) /* XML has no way to write these */
            putchar('?');
        else
            fwrite(start, 1, (size_t)(text - start), stdout);
    }
}

void pen_circle(double x, double y, double radius, const char *style)
{
    printf("<circle cx=\"%g\" cy=\"%g\" r=\"%g\"%s/>\n", x, y, radius, style);
}

void pen_diamond(double x, double y, double radius, const char *style)
{
    printf("<path d=\"M%g %gl%g %gl%g %gl%g %gz\"%s/>\n", x, y - radius, radius, radius, -radius,
           radius, -radius, -radius, style);
}

void pen_text(double x, double y, double size, const char *ink, const char *text)
{
    printf("<text x=\"%.8g\" y=\"%.8g\" font-size=\"%.3g\" fill=\"%s\">", x, y + 0.35 * size, size,
           ink);
    pen_escape(text);
    puts("</text>");
}

void pen_number(double x, double y, double size, const char *ink, int number)
{
    char text[16];
    put_text(text, sizeof text, "%d", number);
    pen_text(x, y, size, ink, text);
}
