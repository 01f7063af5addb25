/* The solvers' race on the board in play. */
#include "base/string.h"
#include "ui/pages/pages.h"
#include "ui/paint/font.h"
#include "ui/solvers/solver_rows.h"

enum { RESULT_HEIGHT = 36, REMARK_GAP = 4 };

static bool has_figures(const RosterEntry *entry)
{
    return entry->raced && answer_is_usable(&entry->answer);
}

/* What stands in place of the figures, or under them. */
static Remark describe_result(const Layout *layout, const RosterEntry *entry)
{
    if (entry->raced)
        return remark_new(layout, entry->remark, entry->answer.fault != FAULT_NONE);
    return remark_new(
        layout, roster_is_busy_with(roster_of(layout), entry) ? "running..." : "waiting", false);
}

static int result_height(const Layout *layout, size_t place)
{
    const RosterEntry *entry = roster_of(layout)->ranking[place];
    const Remark remark = describe_result(layout, entry);
    const int width = beside_name(layout, layout->column).width,
              line = layout_line_height(remark.style.size);
    int below = 0;
    if (!has_figures(entry))
        below = remark_height(&remark, width) - line; /* its first line is beside the name */
    else if (*remark.text)
        below = remark_height(&remark, width);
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
        layout_text(layout, note, layout_part(layout, row, 3, 1, 7).x, baseline,
                    layout_quiet(layout, SMALL_TEXT));
    }
    format_seconds(time, sizeof time, answer->seconds);
    add_figures(layout, row, baseline, presses, time, style);
}

static void add_result(Layout *layout, size_t place, Rect row)
{
    const RosterEntry *entry = roster_of(layout)->ranking[place];
    const Remark remark = describe_result(layout, entry);
    const bool leads = place == 0 && has_figures(entry) && !answer_is_failure(&entry->answer);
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

static void lay_out(Layout *layout)
{
    const Roster *roster = roster_of(layout);
    const Rect foot = layout_frame(layout, "Race"), headings = layout_row(layout, 120, 0);
    const TextStyle quiet = layout_quiet(layout, SMALL_TEXT);
    char caption[2 * LABEL_SIZE];
    put_text(caption, sizeof caption, "Each in turn gets the board in play, and up to %g s.",
             roster->timeout);
    layout_caption(layout, 62, caption);
    layout_text(layout, "Solver", headings.x, headings.y, quiet);
    add_figures(layout, headings, headings.y, "Presses", "Time", quiet);
    add_rows(layout, &(Rows){roster->count, result_height, add_result}, 138);
    layout_primary(layout, foot, 2, (Command){&open_race_page}, "Race again");
    layout_back(layout, foot);
}

static bool can_race(const App *app)
{
    return lights_puzzle_of(app->view->position) != NULL;
}

static void start_race(App *app, int value UNUSED)
{
    page_set_tab(app, 0);
    session_race(app->session);
}

static const Page page = {lay_out, .roster = ROSTER_RACING};

const Action open_race_page = {.run = start_race, .is_enabled = can_race, .opens = &page};
