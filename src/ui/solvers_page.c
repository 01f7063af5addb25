#include "ui/choose.h"
#include "ui/pages.h"

enum { ROW_HEIGHT = 56 };

void solvers_page(Layout *layout)
{
    const App *app = layout->app;
    const Rect foot = layout_frame(layout, "Solver");
    const TextStyle style = layout_style(layout, BODY_TEXT, theme_muted(layout->theme));
    SolverList list = solver_list();
    const int count = (int)list.count, first = app_tab(app) * SOLVERS_ON_A_PAGE;
    layout_paragraph(layout,
                     "Who answers when you press Solve. Every answer is checked. To write your "
                     "own, see solvers/README.",
                     layout_row(layout, 62, 44), style);

    for (int i = first; i < MIN(first + SOLVERS_ON_A_PAGE, count); i++) {
        const Solver *solver = &list.solvers[i];
        const Rect row = layout_row(layout, 124 + (i - first) * (ROW_HEIGHT + 2 * GAP), ROW_HEIGHT);
        Rect words = layout_part(layout, row, 1, 2, 3);
        const char *about =
            solver->entry && solver->entry->description ? solver->entry->description : "";
        layout_option(layout, layout_part(layout, row, 0, 1, 3), (Command){ACTION_SOLVER, i},
                      solver->name, solver_equal(solver, &app->view->solver));

        words.x += layout_pixels(layout, GAP);
        words.width -= layout_pixels(layout, GAP);
        const int spare = words.height - layout_paragraph_height(about, words.width, style.size);
        words.y += MAX(spare, 0) / 2;
        layout_paragraph(layout, about, words, style);
    }
    solver_list_free(&list);
    layout_back(layout, foot);
    if (count > SOLVERS_ON_A_PAGE)
        layout_button(layout, layout_part(layout, foot, 4, 1, 5), (Command){ACTION_TAB, first + SOLVERS_ON_A_PAGE < count ? app_tab(app) + 1 : 0},
                      "More", BUTTON_PLAIN);
}
