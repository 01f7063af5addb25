#include "ui/solvers/solver_rows.h"

#include "base/string.h"
#include "ui/paint/font.h"

#include <string.h>

enum { DESCRIPTION_LINES = 3, ERROR_LINES = 5 };

/* Lays out the rows of page `shown`, and returns how many pages there are. */
static int add_page_of_rows(Layout *layout, const Rows *rows, Rect box, int shown)
{
    int page = 0, top = 0;
    for (size_t i = 0; i < rows->count; i++) {
        const int height = rows->height(layout, i);
        if (top > 0 && top + height > box.height) {
            page++;
            top = 0;
        }
        if (page == shown)
            rows->add(layout, i, (Rect){box.x, box.y + top, box.width, height});
        top += height + layout_pixels(layout, GAP);
    }
    return page + 1;
}

/* The tab counts on past the last page, since their number changes with the window's size. */
static void show_more_rows(App *app, int value UNUSED)
{
    page_set_tab(app, app_tab(app) + 1);
}

static const Action more_rows_action = {.run = show_more_rows};

void add_rows(Layout *layout, const Rows *rows, Rect box, Rect foot)
{
    const int pages = add_page_of_rows(layout, rows, box, -1), shown = app_tab(layout->app) % pages;
    char label[LABEL_SIZE];
    add_page_of_rows(layout, rows, box, shown);
    layout->scene->tab_count = pages;
    put_text(label, sizeof label, "Page %d of %d ›", shown + 1, pages);
    if (pages > 1)
        layout_button(layout, layout_part(layout, foot, 1, 2, 5), (Command){&more_rows_action},
                      label, BUTTON_PLAIN);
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
    put_text(remark.text, sizeof remark.text, "%s", text);
    make_printable(remark.text);
    return remark;
}

int remark_height(const Remark *remark, int width)
{
    return MIN(layout_paragraph_height(remark->text, width, remark->style.size),
               remark->lines * layout_paragraph_height("", width, remark->style.size));
}

void add_remark(Layout *layout, const Remark *remark, Rect box)
{
    const int height = remark_height(remark, box.width);
    layout_paragraph(layout, remark->text,
                     (Rect){box.x, box.y + (box.height - height) / 2, box.width, height},
                     remark->style);
}
