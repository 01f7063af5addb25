#include "ui/pages/menu_page.h"

#include "base/string.h"
#include "ui/pages/game_actions.h"
#include "ui/pages/pages.h"

enum { ITEM_HEIGHT = 52, SETTING_PITCH = 88 };

static void choose_theme(App *app, int light)
{
    session_choose(app->session, PREFER_LIGHT_THEME, light);
}

static const Action theme_action = {.run = choose_theme};

static void choose_animation(App *app, int on)
{
    session_choose(app->session, PREFER_ANIMATION, on);
}

static const Action animation_action = {.run = choose_animation};

static void choose_difficulty(App *app, int difficulty)
{
    session_choose(app->session, PREFER_DIFFICULTY, difficulty);
}

static const Action difficulty_action = {.run = choose_difficulty};

void add_difficulties(Layout *layout, Rect row)
{
    static const char *const names[DIFFICULTY_COUNT] = {"Easy", "Medium", "Hard"};
    const Profile *profile = layout->app->view->profile;
    layout_options(layout, row, &difficulty_action, names, DIFFICULTY_COUNT,
                   profile_preference(profile, PREFER_DIFFICULTY, USUAL_DIFFICULTY));
}

static void add_item(Layout *layout, int index, const Action *action)
{
    const SessionView *view = layout->app->view;
    const int line = index / 2;
    const Rect row = layout_row(layout, 76 + line * (ITEM_HEIGHT + GAP), ITEM_HEIGHT);
    char label[LABEL_SIZE];
    if (action == &edit_action && view->editing)
        put_text(label, sizeof label, "Stop editing");
    else if (action == &open_solvers_page && view->solver_chosen)
        put_text(label, sizeof label, "Solver: %s", view->solver.name);
    else
        put_text(label, sizeof label, "%s", action->label);
    layout_button(layout, layout_part(layout, row, index % 2, 1, 2), (Command){action}, label,
                  BUTTON_PLAIN);
}

static Rect add_setting(Layout *layout, int index, const char *name)
{
    const double top = 282 + index * SETTING_PITCH;
    layout_caption(layout, top, name);
    return layout_row(layout, top + 26, BUTTON_HEIGHT);
}

static void lay_out(Layout *layout)
{
    static const Action *const items[] = {&open_help_page, &redo_action, &copy_action,
                                          &paste_action,   &edit_action, &open_solvers_page};
    static const char *const themes[] = {"Dark", "Light"}, *const switches[] = {"Off", "On"};
    const App *app = layout->app;
    const Rect foot = layout_frame(layout, "Menu");

    for (int i = 0; i < (int)COUNT_OF(items); i++)
        add_item(layout, i, items[i]);
    add_difficulties(layout, add_setting(layout, 0, "Boards that New deals"));
    layout_options(layout, add_setting(layout, 1, "Theme"), &theme_action, themes, 2,
                   app_is_light(app));
    layout_options(layout, add_setting(layout, 2, "Animation"), &animation_action, switches, 2,
                   app_is_animated(app));
    layout->scene->likeliest = (Command){app->view->can_redo ? &redo_action : &open_help_page};
    layout_back(layout, foot);
}

static const Page page = {lay_out};

const Action open_menu_page = {"Menu", .opens = &page, .keys = {'m'}, .help = "The menu",
                               .on_any_page = true};
