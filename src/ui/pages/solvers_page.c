/* The list of solvers, and their race on the board in play. */
#include "base/string.h"
#include "ui/pages/pages.h"
#include "ui/paint/font.h"

#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = sizeof(About), RESULT_HEIGHT = 36, REMARK_GAP = 4 };
enum { DESCRIPTION_LINES = 3, ERROR_LINES = 5 };

/* Rows of any height, spread over as many pages as they need. */
typedef struct {
    size_t count;
    int (*height)(const Layout *layout, size_t index);
    void (*add)(Layout *layout, size_t index, Rect row);
} Rows;

/* Wrapped text, of at most so many lines. */
typedef struct {
    char text[TEXT_SIZE];
    TextStyle style;
    int lines;
} Remark;

static const Roster *roster_of(const Layout *layout)
{
    return &layout->app->view->roster;
}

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

static void add_rows(Layout *layout, const Rows *rows, Rect box, Rect foot)
{
    const int pages = add_page_of_rows(layout, rows, box, -1), shown = app_tab(layout->app) % pages;
    char label[LABEL_SIZE];
    add_page_of_rows(layout, rows, box, shown);
    put_text(label, sizeof label, "Page %d of %d ›", shown + 1, pages);
    if (pages > 1)
        layout_button(layout, layout_part(layout, foot, 1, 2, 5), (Command){ACTION_MORE_ROWS, 0},
                      label, BUTTON_PLAIN);
}

static Remark remark_new(const Layout *layout, const char *text, bool is_error)
{
    const Colour ink = is_error ? layout->theme->of[ROLE_WARNING] : theme_muted(layout->theme);
    Remark remark = {.style = layout_style(layout, SMALL_TEXT, ink),
                     .lines = is_error ? ERROR_LINES : DESCRIPTION_LINES};
    put_text(remark.text, sizeof remark.text, "%s", text);
    make_printable(remark.text);
    return remark;
}

static int remark_height(const Remark *remark, int width)
{
    return MIN(layout_paragraph_height(remark->text, width, remark->style.size),
               remark->lines * layout_paragraph_height("", width, remark->style.size));
}

/* Midway between the top and the bottom of the box. */
static void add_remark(Layout *layout, const Remark *remark, Rect box)
{
    const int height = remark_height(remark, box.width);
    layout_paragraph(layout, remark->text,
                     (Rect){box.x, box.y + (box.height - height) / 2, box.width, height},
                     remark->style);
}

/* Long names tend to differ at the end, so it is the middle that goes. */
static void fit_name(const char *name, int size, int width, char label[LABEL_SIZE])
{
    const int length = (int)strlen(name);
    put_text(label, LABEL_SIZE, "%s", name);
    for (int kept = MIN(length, LABEL_SIZE / 2); kept > 1 && font_width(label, size) > width;
         kept--)
        put_text(label, LABEL_SIZE, "%.*s...%s", kept - kept / 2, name, name + length - kept / 2);
}

/* ---- The list: a row for each file that is left out, and then one for each solver ---- */

static const RosterEntry *listed_entry(const Roster *roster, size_t index)
{
    const size_t strays = roster->list.stray_count;
    return index < strays ? NULL : &roster->entries[index - strays];
}

static Remark describe_listed(const Layout *layout, size_t index)
{
    const Roster *roster = roster_of(layout);
    const RosterEntry *entry = listed_entry(roster, index);
    char text[TEXT_SIZE];
    if (!entry)
        return remark_new(layout, roster->list.strays[index].text, true);
    if (!entry->described)
        return remark_new(layout, roster_is_busy_with(roster, entry) ? "Compiling..." : "Waiting",
                          false);
    about_describe(&entry->about, text, sizeof text);
    return remark_new(layout, *text ? text : "No description", *entry->about.error.text);
}

/* What is left of a row beside the solver's name. */
static Rect beside_name(const Layout *layout, Rect row)
{
    const int indent = layout_part(layout, row, 1, 1, 4).x - row.x + layout_pixels(layout, GAP);
    return (Rect){row.x + indent, row.y, row.width - indent, row.height};
}

static int listed_height(const Layout *layout, size_t index)
{
    const Remark remark = describe_listed(layout, index);
    if (!listed_entry(roster_of(layout), index))
        return remark_height(&remark, layout->column.width);
    return MAX(remark_height(&remark, beside_name(layout, layout->column).width),
               layout_pixels(layout, BUTTON_HEIGHT + 4));
}

static void add_listed(Layout *layout, size_t index, Rect row)
{
    const Roster *roster = roster_of(layout);
    const RosterEntry *entry = listed_entry(roster, index);
    const Remark remark = describe_listed(layout, index);
    add_remark(layout, &remark, entry ? beside_name(layout, row) : row);
    if (!entry)
        return;

    const Command command = {ACTION_SOLVER, (int)(entry - roster->entries)};
    const bool chosen = solver_is_version_of(&entry->solver, &layout->app->view->solver);
    Rect button = layout_part(layout, row, 0, 1, 4);
    char label[LABEL_SIZE];
    button.height = layout_pixels(layout, BUTTON_HEIGHT + 4);
    button.y += (row.height - button.height) / 2;
    fit_name(entry->solver.name, remark.style.size, button.width - layout_pixels(layout, 3 * GAP),
             label);
    layout_option(layout, button, command, label, chosen);
    if (chosen || layout->scene->likeliest.action == ACTION_NONE)
        layout->scene->likeliest = command;
}

static void abbreviate_home(const char *path, char *text, size_t size)
{
    const char *home = getenv("HOME");
    const size_t length = home ? strlen(home) : 0;
    const bool at_home = length > 1 && strncmp(path, home, length) == 0 && path[length] == '/';
    put_text(text, size, "%s%s", at_home ? "~" : "", at_home ? path + length : path);
}

/* Says where files go, at the bottom of the box. Returns the height that it took. */
static int add_directions(Layout *layout, Rect box)
{
    const char *folder = roster_of(layout)->folder;
    char path[PATH_SIZE];
    abbreviate_home(*folder ? folder : "$XDG_DATA_HOME/xlightoff/solvers", path, sizeof path);
    Remark remarks[] = {
        remark_new(layout, "To add your own, put a file solve_NAME.c in", false),
        remark_new(layout, path, false),
        remark_new(layout, "For an example and the guide, see: man xlightoff", false),
    };
    remarks[1].style.ink = layout->theme->of[ROLE_FOREGROUND];
    int used = 0;
    for (size_t i = COUNT_OF(remarks); i-- > 0;) {
        const int height = remark_height(&remarks[i], box.width);
        used += height;
        add_remark(layout, &remarks[i],
                   (Rect){box.x, box.y + box.height - used, box.width, height});
    }
    return used;
}

void solvers_page(Layout *layout)
{
    const Roster *roster = roster_of(layout);
    const Rect foot = layout_frame(layout, "Solvers");
    const Rows rows = {roster->list.stray_count + roster->count, listed_height, add_listed};
    Rect box = layout_row(layout, 100, 456);
    layout_caption(layout, 62,
                   action_is_available(layout->app, ACTION_RACE)
                       ? "Choose the one that answers when you press Solve."
                       : "These solve Lights Out, and race only on its boards.");
    box.height -= add_directions(layout, box) + layout_pixels(layout, 2 * GAP);
    add_rows(layout, &rows, box, foot);
    layout_button(layout, layout_part(layout, foot, 3, 2, 5), (Command){ACTION_RACE, 0},
                  "Race them", BUTTON_PRIMARY);
    layout_back(layout, foot);
}

/* ---- The race ---- */

static bool has_figures(const RosterEntry *entry)
{
    return entry->raced && answer_is_usable(&entry->answer);
}

/* What stands in place of the figures, or under them. */
static Remark describe_result(const Layout *layout, const RosterEntry *entry)
{
    if (entry->raced)
        return remark_new(layout, entry->fault, entry->answer.fault != FAULT_NONE);
    return remark_new(
        layout, roster_is_busy_with(roster_of(layout), entry) ? "running..." : "waiting", false);
}

static int result_height(const Layout *layout, size_t place)
{
    const RosterEntry *entry = roster_of(layout)->ranking[place];
    const Remark remark = describe_result(layout, entry);
    const int width = beside_name(layout, layout->column).width,
              line = layout_paragraph_height("", width, remark.style.size);
    const int below = !has_figures(entry) ? remark_height(&remark, width) - line
                      : *remark.text      ? remark_height(&remark, width)
                                          : 0;
    return layout_pixels(layout, RESULT_HEIGHT - GAP) + below;
}

/* The columns of the table. */
static void add_figures(Layout *layout, Rect row, int baseline, const char *presses,
                        const char *time, TextStyle style)
{
    layout_text(layout, presses, beside_name(layout, row).x, baseline, style);
    style.align = ALIGN_RIGHT;
    layout_text(layout, time, row.x + row.width, baseline, style);
}

static void add_answer(Layout *layout, const Answer *answer, Rect row, int baseline,
                       TextStyle style)
{
    const Roster *roster = roster_of(layout);
    char presses[LABEL_SIZE] = "no solution", time[LABEL_SIZE], note[LABEL_SIZE];
    if (answer->verdict == VERDICT_SOLVED) {
        put_text(presses, sizeof presses, "%zu", answer->presses);
        if (answer->presses > roster->fewest)
            put_text(note, sizeof note, "%zu would do", roster->fewest);
        else
            put_text(note, sizeof note, roster->proven ? "the shortest" : "the best found");
        layout_text(layout, note, layout_part(layout, row, 1, 1, 2).x, baseline,
                    layout_style(layout, SMALL_TEXT, theme_muted(layout->theme)));
    }
    format_seconds(time, sizeof time, answer->seconds);
    add_figures(layout, row, baseline, presses, time, style);
}

static void add_result(Layout *layout, size_t place, Rect row)
{
    const RosterEntry *entry = roster_of(layout)->ranking[place];
    const Remark remark = describe_result(layout, entry);
    const bool leads = place == 0 && has_figures(entry) && !*entry->fault;
    const TextStyle style =
        layout_style(layout, BUTTON_TEXT, layout->theme->of[leads ? ROLE_ACCENT : ROLE_FOREGROUND]);
    const int baseline = row.y + font_ascent(style.size);
    char name[LABEL_SIZE];
    fit_name(entry->solver.name, style.size, layout_part(layout, row, 0, 1, 4).width, name);
    layout_text(layout, name, row.x, baseline, style);

    Rect words = beside_name(layout, row);
    words.height = remark_height(&remark, words.width);
    words.y = baseline - font_ascent(remark.style.size);
    if (has_figures(entry)) {
        add_answer(layout, &entry->answer, row, baseline, style);
        words.y = baseline + font_descent(style.size) + layout_pixels(layout, REMARK_GAP);
    }
    add_remark(layout, &remark, words);
}

void race_page(Layout *layout)
{
    const Roster *roster = roster_of(layout);
    const Rect foot = layout_frame(layout, "Race"), headings = layout_row(layout, 120, 0);
    const TextStyle quiet = layout_style(layout, SMALL_TEXT, theme_muted(layout->theme));
    char caption[2 * LABEL_SIZE];
    put_text(caption, sizeof caption, "Each in turn gets the board in play, and up to %g s.",
             roster->timeout);
    layout_caption(layout, 62, caption);
    layout_text(layout, "Solver", headings.x, headings.y, quiet);
    add_figures(layout, headings, headings.y, "Presses", "Time", quiet);
    add_rows(layout, &(Rows){roster->count, result_height, add_result},
             layout_row(layout, 138, 422), foot);
    layout_primary(layout, foot, 2, (Command){ACTION_RACE, 0}, "Race again");
    layout_back(layout, foot);
}
