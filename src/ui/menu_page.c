#include "base/string.h"
#include "ui/pages.h"

static void add_setting(Layout *layout, double top, const char *name, Action action,
                        const char *const labels[2], bool second)
{
    layout_paragraph(layout, name, layout_row(layout, top, 24),
                     layout_style(layout, BODY_TEXT, theme_muted(layout->theme)));
    layout_options(layout, layout_row(layout, top + 26, BUTTON_HEIGHT), action, labels, 2, second);
}

void menu_page(Layout *layout)
{
    static const Action items[] = {ACTION_LEVELS, ACTION_CHOOSER, ACTION_REDO,    ACTION_EDIT,
                                   ACTION_COPY,   ACTION_PASTE,   ACTION_SOLVERS, ACTION_HELP};
    static const char *const themes[] = {"Dark", "Light"}, *const switches[] = {"Off", "On"};
    const App *app = layout->app;
    const Rect foot = layout_frame(layout, "Menu");

    for (int i = 0; i < (int)COUNT_OF(items); i++) {
        const int line = i / 2;
        char label[LABEL_SIZE];
        put_text(label, sizeof label, "%s",
                 items[i] == ACTION_EDIT && app->session.editing ? "Stop editing"
                                                                 : actions[items[i]].label);
        if (items[i] == ACTION_SOLVERS)
            append_text(label, sizeof label, ": %s", app->session.solver.name);
        layout_button(
            layout,
            layout_part(layout, layout_row(layout, 76 + line * (56 + GAP), 56), i % 2, 1, 2),
            (Command){items[i], 0}, label, BUTTON_PLAIN);
    }
    add_setting(layout, 356, "Theme", ACTION_THEME, themes, app_is_light(app));
    add_setting(layout, 446, "Animation", ACTION_ANIMATION, switches, app_is_animated(app));
    layout_back(layout, foot);
}
