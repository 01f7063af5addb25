#include "ui/solvers/solver_rows.h"

#include "base/string.h"
#include "ui/paint/font.h"

#include <stdlib.h>
#include <string.h>

enum { DESCRIPTION_LINES = 3, ERROR_LINES = 5 };

void add_rows(Layout *layout, const Rows *rows, double top)
{
    const Mark start = layout_mark(layout);
    Rect row = layout_row(layout, top, 0);
    for (size_t i = 0; i < rows->count; i++) {
        row.height = rows->height(layout, i);
        rows->add(layout, i, row);
        row.y += row.height + layout_pixels(layout, GAP);
    }
    layout_make_room(layout, start);
}

Rect beside_name(const Layout *layout, Rect row)
{
    const int indent = layout_part(layout, row, 1, 1, 4).x - row.x + layout_pixels(layout, GAP);
    return (Rect){row.x + indent, row.y, row.width - indent, row.height};
}

void fit_name(const char *name, int size, int width, char label[LABEL_SIZE])
{
    const int length = (int)strlen(name);
    put_text(label, LABEL_SIZE, "%s", name);
    for (int kept = MIN(length, LABEL_SIZE / 2); kept > 1 && font_width(label, size) > width;
         kept--)
        put_text(label, LABEL_SIZE, "%.*s...%s", kept - kept / 2, name, name + length - kept / 2);
}

Remark remark_new(const Layout *layout, const char *text, bool is_error)
{
    const Colour ink = is_error ? layout->theme->of[ROLE_WARNING] : theme_muted(layout->theme);
    Remark remark = {.style = layout_style(layout, SMALL_TEXT, ink),
                     .lines = is_error ? ERROR_LINES : DESCRIPTION_LINES};
    if (layout_is_narrow(layout))
        remark.lines *= 2;
    put_text(remark.text, sizeof remark.text, "%s", text);
    make_printable(remark.text);
    return remark;
}

int remark_height(const Remark *remark, int width)
{
    return MIN(layout_paragraph_height(remark->text, width, remark->style.size),
               remark->lines * layout_line_height(remark->style.size));
}

void add_remark(Layout *layout, const Remark *remark, Rect box)
{
    const int height = remark_height(remark, box.width);
    layout_paragraph(layout, remark->text, rect_centred(box, box.width, height), remark->style);
}

void abbreviate_home(const char *path, char *text, size_t size)
{
    const char *home = getenv("HOME");
    const size_t length = home ? strlen(home) : 0;
    const bool at_home = length > 1 && strncmp(path, home, length) == 0 && path[length] == '/';
    put_text(text, size, "%s%s", at_home ? "~" : "", at_home ? path + length : path);
}
