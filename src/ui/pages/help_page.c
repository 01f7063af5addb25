/* The rules, the chase and the keys, on a tab each. */
#include "study/chase_table.h"
#include "ui/lights/lights_header.h"
#include "ui/pages/game_page.h"
#include "ui/pages/pages.h"

enum { KEY_LINE = 21, TABLE_PITCH = 26, TABLE_LINE = 34 };

typedef struct {
    const char *heading, *text;
} Section;

static void add_sections(Layout *layout, const Section *sections, size_t count)
{
    const TextStyle heading = layout_style(layout, 16, layout->theme->of[ROLE_FOREGROUND]),
                    body = layout_style(layout, BODY_TEXT, theme_muted(layout->theme));
    Rect box = layout_row(layout, 122, 120);
    for (size_t i = 0; i < count; i++) {
        layout_paragraph(layout, sections[i].heading, box, heading);
        box.y += layout_pixels(layout, 26);
        layout_paragraph(layout, sections[i].text, box, body);
        box.y += layout_paragraph_height(sections[i].text, box.width, body.size) +
                 layout_pixels(layout, 18);
    }
}

static void add_rules(Layout *layout)
{
    static const Section sections[] = {
        {"Lights Out",
         "Turn every light off. A press flips its own light and each one that it reaches; point "
         "at a light to see which. Par is the fewest presses that will do."},
        {"Why it is easier than it looks", "The order of presses never matters, and a second press "
                                           "undoes the first. So no light ever needs two."},
        {"Hint and Solve", "Hint shows the next step, and why. Solve rings the shortest way, or "
                           "marks with diamonds the proof that there is none."},
        {"Everything else", "Click the title for lessons, levels, today’s board, other games, and "
                            "an editor that solves a puzzle of your own."},
    };
    add_sections(layout, sections, COUNT_OF(sections));
}

static void add_stones(Layout *layout)
{
    static const Section sections[] = {
        {"Solomon’s Stones",
         "Click or drag to pick any stones in one row or one column, next to each other or not, "
         "and press Take. Whoever takes the last stone loses."},
        {"Lone stones",
         "When no two stones share a row or a column, each move takes just one. So whoever must "
         "move loses if their number is odd, and wins if it is even."},
        {"One move from there",
         "Look for a move that leaves an odd number of lone stones, and you win. Hint and Solve "
         "point these endings out when they come."},
    };
    add_sections(layout, sections, COUNT_OF(sections));
}

static void add_table_row(Layout *layout, Rect half, Word cells, bool rings)
{
    const int pitch = layout_pixels(layout, TABLE_PITCH),
              left = half.x + (half.width - CLASSIC_SIDE * pitch) / 2;
    for (int x = 0; x < CLASSIC_SIDE; x++) {
        const bool set = cells >> x & 1;
        scene_add_tile(
            layout->scene, left + x * pitch, half.y,
            &(Look){TILE_LAMP, pitch, pitch,
                    .lamp = {.light = set && !rings ? FADE_STEPS : 0, .presses = set && rings}});
    }
}

static void add_chasing(Layout *layout)
{
    const ChaseTable table = chase_table(CLASSIC_SIDE, CLASSIC_SIDE);
    const TextStyle strong = layout_style(layout, BODY_TEXT, layout->theme->of[ROLE_FOREGROUND]);
    const Rect headings = layout_row(layout, 196, 24);
    layout_caption(layout, 118,
                   "Press under each lit light, row by row from the top. Then look up the bottom "
                   "row, make its presses in the top row, and chase again. Any other bottom row "
                   "has no solution.");
    layout_centred(layout, "This bottom row", layout_part(layout, headings, 0, 1, 2), strong);
    layout_centred(layout, "calls for these at the top", layout_part(layout, headings, 1, 1, 2),
                   strong);
    for (int choice = 1; choice < 1 << table.rank; choice++) {
        const ChaseRow entry = chase_entry(&table, (Word)choice);
        const Rect row = layout_row(layout, 194 + choice * TABLE_LINE, TABLE_PITCH);
        add_table_row(layout, layout_part(layout, row, 0, 1, 2), entry.bottom, false);
        add_table_row(layout, layout_part(layout, row, 1, 1, 2), entry.top, true);
        layout_centred(layout, "›", row, strong);
    }

    char rules[2 * LABEL_SIZE];
    describe_chase_rules(rules, sizeof rules);
    layout_centred(layout, "These rules work too. Follow each whose light is lit:",
                   layout_row(layout, 484, 24),
                   layout_style(layout, BODY_TEXT, theme_muted(layout->theme)));
    layout_centred(layout, rules, layout_row(layout, 510, 24), strong);
}

static void add_key(Layout *layout, int line, const char *keys, const char *meaning)
{
    const Rect row = layout_row(layout, 134 + line * KEY_LINE, 0);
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
    for (const Action *const *action = game_page.shortcuts; *action; action++) {
        char keys[LABEL_SIZE];
        action_describe_keys(*action, keys, sizeof keys);
        add_key(layout, line++, keys, (*action)->help);
    }
}

static void lay_out(Layout *layout)
{
    static const char *const tabs[HELP_TOPICS] = {"Rules", "Chasing", "Stones", "Keys"};
    static void (*const topics[HELP_TOPICS])(Layout *) = {add_rules, add_chasing, add_stones,
                                                          add_keys};
    const int tab = app_tab(layout->app);
    const Rect foot = layout_frame(layout, "Help");
    layout_options(layout, layout_row(layout, 68, 36), &tab_action, tabs, HELP_TOPICS, tab);
    topics[tab](layout);
    layout->scene->likeliest = (Command){&tab_action, tab};
    layout_back(layout, foot);
}

static void prepare(App *app)
{
    page_set_tab(app, (int)view_of(app)->help_topic);
}

static const Page page = {lay_out, prepare, .tab_count = HELP_TOPICS};

const Action open_help_page = {"Help", .opens = &page, .keys = {'?', KEY_F1}, .help = "This page",
                               .on_any_page = true};
