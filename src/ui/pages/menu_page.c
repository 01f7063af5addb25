#include "base/string.h"
#include "ui/pages/pages.h"

enum { ITEM_HEIGHT = 52, SETTING_PITCH = 88 };

const char *const difficulty_names[DIFFICULTY_COUNT] = {"Easy", "Medium", "Hard"};

static Rect add_setting(Layout *layout, int index, const char *name)
{
    const double top = 282 + index * SETTING_PITCH;
    layout_caption(layout, top, name);
    return layout_row(layout, top + 26, BUTTON_HEIGHT);
}

void menu_page(Layout *layout)
{
    static const Command items[] = {{ACTION_HELP},  {ACTION_REDO}, {ACTION_COPY},
                                    {ACTION_PASTE}, {ACTION_EDIT}, {ACTION_PAGE, PAGE_SOLVERS}};
    static const char *const themes[] = {"Dark", "Light"}, *const switches[] = {"Off", "On"};
    const App *app = layout->app;
    const Rect foot = layout_frame(layout, "Menu");

    for (int i = 0; i < (int)COUNT_OF(items); i++) {
        const int line = i / 2;
        char label[LABEL_SIZE];
        put_text(label, sizeof label, "%s", actions[items[i].action].label);
        if (items[i].action == ACTION_EDIT && app->view->editing)
            put_text(label, sizeof label, "Stop editing");
        else if (items[i].action == ACTION_PAGE)
            put_text(label, sizeof label, app->view->solver_chosen ? "Solver: %s" : "Solvers",
                     app->view->solver.name);
        const Rect row = layout_row(layout, 76 + line * (ITEM_HEIGHT + GAP), ITEM_HEIGHT);
        layout_button(layout, layout_part(layout, row, i % 2, 1, 2), items[i], label, BUTTON_PLAIN);
    }
    layout_options(layout, add_setting(layout, 0, "Boards that New deals"), ACTION_DIFFICULTY,
                   difficulty_names, DIFFICULTY_COUNT,
                   profile_preference(app->view->profile, PREFER_DIFFICULTY, USUAL_DIFFICULTY));
    layout_options(layout, add_setting(layout, 1, "Theme"), ACTION_THEME, themes, 2,
                   app_is_light(app));
    layout_options(layout, add_setting(layout, 2, "Animation"), ACTION_ANIMATION, switches, 2,
                   app_is_animated(app));
    layout->scene->likeliest = items[app->view->can_redo];
    layout_back(layout, foot);
}
