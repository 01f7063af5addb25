#include "ui/pages.h"

enum { KEY_LINE = 23 };

static void add_rules(Layout *layout)
{
    static const struct {
        const char *heading, *text;
    } sections[] = {
        {"Lights Out",
         "Turn every light off. A press toggles its own light and each one that the piece reaches "
         "from there; hover to see which. Par is the fewest presses that will do."},
        {"Why it is easier than it looks", "The order of presses never matters, and a second press "
                                           "undoes the first. So no light ever needs two."},
        {"Variants", "Click the title for other pieces and sizes. On a torus, opposite edges are "
                     "joined. In Quinto, the goal is to turn every light on."},
        {"Solomon’s Stones", "Select any stones in one row or one column, next to each other or "
                             "not, and press Take. Whoever takes the last stone loses."},
    };
    const TextStyle heading = layout_style(layout, 16, layout->theme->of[ROLE_FOREGROUND]),
                    body = layout_style(layout, BODY_TEXT, theme_muted(layout->theme));
    Rect box = layout_row(layout, 126, 120);
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        layout_paragraph(layout, sections[i].heading, box, heading);
        box.y += layout_pixels(layout, 26);
        layout_paragraph(layout, sections[i].text, box, body);
        box.y += layout_paragraph_height(sections[i].text, box.width, body.size) +
                 layout_pixels(layout, 18);
    }
}

static void add_key(Layout *layout, int line, const char *keys, const char *meaning)
{
    const Rect row = layout_row(layout, 136 + line * KEY_LINE, 0);
    layout_text(layout, keys, row.x, row.y,
                layout_style(layout, BODY_TEXT, layout->theme->of[ROLE_FOREGROUND]));
    layout_text(layout, meaning, layout_part(layout, row, 1, 2, 3).x, row.y,
                layout_style(layout, BODY_TEXT, theme_muted(layout->theme)));
}

static void add_keys(Layout *layout)
{
    int line = 0;
    add_key(layout, line++, "Arrows, Tab", "Move the cursor");
    add_key(layout, line++, "Space, Enter", "Press what is under the cursor");
    for (int action = 0; action < ACTION_COUNT; action++) {
        char keys[LABEL_SIZE];
        action_describe_keys((Action)action, keys, sizeof keys);
        if (actions[action].help)
            add_key(layout, line++, keys, actions[action].help);
    }
}

void help_page(Layout *layout)
{
    static const char *const tabs[] = {"Rules", "Keys"};
    const Rect foot = layout_frame(layout, "Help");
    layout_options(layout, layout_row(layout, 68, 36), ACTION_TAB, tabs, (int)COUNT_OF(tabs),
                   layout->app->tab);
    (layout->app->tab == 0 ? add_rules : add_keys)(layout);
    layout_back(layout, foot);
}
