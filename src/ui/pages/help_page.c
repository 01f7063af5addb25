/* The rules, the chase and the keys, on a tab each. */
#include "ui/lights/chase_picture.h"
#include "ui/pages/game_actions.h"
#include "ui/pages/game_page.h"
#include "ui/pages/pages.h"

typedef struct {
    const char *heading, *text;
} Section;

static void add_sections(Layout *layout, const Section *sections, size_t count)
{
    const TextStyle heading = layout_plain(layout, 16), body = layout_quiet(layout, BODY_TEXT);
    const Mark start = layout_mark(layout);
    Rect row = layout_row(layout, 122, 0);
    for (size_t i = 0; i < count; i++) {
        row.y += layout_prose(layout, sections[i].heading, row, heading) + layout_pixels(layout, 4);
        row.y += layout_prose(layout, sections[i].text, row, body) + layout_pixels(layout, 18);
    }
    layout_make_room(layout, start);
}

static void add_rules(Layout *layout)
{
    static const Section sections[] = {
        {"Lights Out",
         "Turn every light off. A press flips its own light and each one that it reaches; point "
         "at a light to see which. Par is the fewest presses that will do."},
        {"Why it is easier than it looks",
         "The order of presses never matters, and a second press "
         "undoes the first. So no light ever needs two. A right click "
         "marks a press in pencil, to plan it first."},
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

static void add_chasing(Layout *layout)
{
    layout_caption(layout, 118,
                   "Press under each lit light, row by row from the top. Then look up the bottom "
                   "row, make its presses in the top row, and chase again. Any other bottom row "
                   "has no solution.");
    chase_picture(layout, layout_row(layout, 192, 352), 1);
}

/* Steps the row on to the next. */
static void add_key(Layout *layout, Rect *row, const char *keys, const char *meaning)
{
    const TextStyle strong = layout_plain(layout, BODY_TEXT),
                    quiet = layout_quiet(layout, BODY_TEXT);
    const int left = layout_prose(layout, keys, layout_part(layout, *row, 0, 2, 5), strong),
              right = layout_prose(layout, meaning, layout_part(layout, *row, 2, 3, 5), quiet);
    row->y += MAX(left, right);
}

static void add_keys(Layout *layout)
{
    const Mark start = layout_mark(layout);
    Rect row = layout_row(layout, 120, 0);
    add_key(layout, &row, "Arrows, Tab", "Move the cursor");
    add_key(layout, &row, "Space, Enter", "Press what is under the cursor");
    for (const Action *const *action = game_page.shortcuts; *action; action++) {
        char keys[LABEL_SIZE];
        action_describe_keys(*action, keys, sizeof keys);
        add_key(layout, &row, keys, (*action)->help);
    }
    layout_make_room(layout, start);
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
