/* The list of solvers: a row for each file that is left out, and then one for each solver. */
#include "base/string.h"
#include "ui/pages/pages.h"
#include "ui/solvers/solver_rows.h"

static void choose_solver(App *app, int index)
{
    session_choose_solver(app->session, &app->view->roster.entries[index].solver);
    session_notify(app->session, false, "Solve now uses %s.", app->view->solver.name);
    page_close_all(app);
}

static const Action solver_action = {.run = choose_solver};

static const RosterEntry *listed_entry(const Roster *roster, size_t index)
{
    const size_t strays = roster->list.stray_count;
    return index < strays ? NULL : &roster->entries[index - strays];
}

static Remark describe_listed(const Layout *layout, size_t index)
{
    const Roster *roster = roster_of(layout);
    const RosterEntry *entry = listed_entry(roster, index);
    char text[REMARK_SIZE];
    if (!entry)
        return remark_new(layout, roster->list.strays[index].text, true);
    if (!entry->described)
        return remark_new(layout, roster_is_busy_with(roster, entry) ? "Compiling..." : "Waiting",
                          false);
    about_describe(&entry->about, text, sizeof text);
    return remark_new(layout, *text ? text : "No description", *entry->about.error.text);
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

    const Command command = {&solver_action, (int)(entry - roster->entries)};
    const bool chosen = solver_is_version_of(&entry->solver, &layout->app->view->solver);
    Rect button = layout_part(layout, row, 0, 1, 4);
    char label[LABEL_SIZE];
    button.height = layout_pixels(layout, BUTTON_HEIGHT + 4);
    button.y += (row.height - button.height) / 2;
    fit_name(entry->solver.name, remark.style.size, button.width - layout_pixels(layout, 3 * GAP),
             label);
    layout_option(layout, button, command, label, chosen);
    if (chosen || !layout->scene->likeliest.action)
        layout->scene->likeliest = command;
}

/* Says where files go. It comes before the list, which may run on to other screens. */
static void add_directions(Layout *layout)
{
    const char *folder = roster_of(layout)->folder;
    char path[PATH_SIZE];
    abbreviate_home(*folder ? folder : "$XDG_DATA_HOME/xlightoff/solvers", path, sizeof path);
    Remark remarks[] = {
        remark_new(layout, "To add your own, drop a file solve_NAME.c here, or put it in", false),
        remark_new(layout, path, false),
        remark_new(layout, "For an example and the guide, see: man xlightoff", false),
    };
    remarks[1].style.ink = layout->theme->of[ROLE_FOREGROUND];
    const Mark start = layout_mark(layout);
    Rect row = layout_row(layout, 86, 0);
    for (size_t i = 0; i < COUNT_OF(remarks); i++) {
        row.height = remark_height(&remarks[i], row.width);
        add_remark(layout, &remarks[i], row);
        row.y += row.height;
    }
    layout_make_room(layout, start);
}

static void lay_out(Layout *layout)
{
    const Roster *roster = roster_of(layout);
    const Rect foot = layout_frame(layout, "Solvers");
    const Rows rows = {roster->list.stray_count + roster->count, listed_height, add_listed};
    layout_caption(layout, 62,
                   action_is_enabled(layout->app, &open_race_page)
                       ? "Choose the one that answers when you press Solve."
                       : "These solve Lights Out, and race only on its boards.");
    add_directions(layout);
    add_rows(layout, &rows, 156);
    layout_button(layout, layout_part(layout, foot, 3, 2, 5), (Command){&open_race_page},
                  "Race them", BUTTON_PRIMARY);
    layout_back(layout, foot);
}

static const Page page = {lay_out, .roster = ROSTER_LISTING};

const Action open_solvers_page = {"Solvers", .opens = &page};
