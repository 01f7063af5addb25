/* What lies behind the editor's More: all that few puzzles need. Each choice leads back. */
#include "base/string.h"
#include "rules/list.h"
#include "ui/editor/editor.h"
#include "ui/pages/pages.h"

static void commit_and_close(App *app, Puzzle puzzle)
{
    page_close_all(app);
    editor_commit(app, puzzle);
}

static void flip_switch(App *app, int which)
{
    Puzzle puzzle = puzzle_clone(app_puzzle(app));
    rules_set_switch(&puzzle.rules, (Switch)which, !rules_switch(&puzzle.rules, (Switch)which));
    commit_and_close(app, puzzle);
}

static const Action switch_action = {.run = flip_switch};

static void renumber(App *app, int value UNUSED)
{
    Puzzle puzzle = puzzle_clone(app_puzzle(app));
    puzzle.rules.first_state = !puzzle.rules.first_state;
    commit_and_close(app, puzzle);
}

static const Action renumber_action = {.run = renumber};

static void darken(App *app, int value UNUSED)
{
    commit_and_close(app, puzzle_new(&app_puzzle(app)->rules));
}

static const Action darken_action = {.run = darken};

static void make_table(App *app, int value UNUSED)
{
    Puzzle puzzle = puzzle_clone(app_puzzle(app));
    puzzle_make_list(&puzzle);
    commit_and_close(app, puzzle);
}

static const Action table_action = {.run = make_table};

static bool can_be_table(const Rules *rules)
{
    const bool has_lamps = rules_hole_count(rules) < rules_cells(rules);
    return rules_shape(rules) != SHAPE_LIST && rules_place_count(rules) <= MAX_WINDOW_LIST &&
           has_lamps;
}

typedef struct {
    Command command;
    const char *name, *note;
    bool applies, is_on;
} Extra;

static void add_extra(Layout *layout, int index, const Extra *extra)
{
    const int across = layout_is_narrow(layout) ? 1 : 2;
    const Rect rect =
        layout_part(layout, layout_choice_row(layout, index / across), index % across, 1, across);
    const int inset = layout_pixels(layout, 13), line = rect.height / 3;
    const Rect name = {rect.x + inset, rect.y + line / 2, rect.width - 2 * inset, line};
    layout_plate(layout, rect,
                 layout_flags(layout, extra->command) | (extra->is_on ? IS_CHOSEN : 0));
    scene_add_target(layout->scene, rect, extra->command);
    layout_name(layout, extra->name, name, layout_plain(layout, BUTTON_TEXT));
    layout_name(layout, extra->note, (Rect){name.x, name.y + line + 1, name.width, line},
                layout_quiet(layout, SMALL_TEXT));
}

static void lay_out(Layout *layout)
{
    const Rules *rules = &app_puzzle(layout->app)->rules;
    const bool is_grid = !rules->shape, is_list = rules_shape(rules) == SHAPE_LIST,
               has_dials = rules_states(rules) > 2;
    char piece[LABEL_SIZE] = "Now a cross", name[PIECE_NAME_SIZE];
    piece_name(rules->piece, name);
    if (!piece_equal(rules->piece, WAZIR))
        put_text(piece, sizeof piece, "Now as the %s moves", name);
    const Extra extras[] = {
        {{&open_piece_page}, "What a press reaches", piece, is_grid},
        {{&open_wiring_page}, "Rewire a press", "Give it lights of its own", !is_list},
        {{&switch_action, SWITCH_TORUS},
         "Wrap round",
         "Opposite edges are joined",
         is_grid,
         rules->torus},
        {{&switch_action, SWITCH_NO_SELF},
         "Only the others",
         "A pressed light stays as it is",
         !is_list,
         rules->no_self},
        {{&switch_action, SWITCH_BOTH_WAYS},
         "Both ways",
         "A press can go backwards",
         has_dials,
         rules->both_ways},
        {{&renumber_action},
         "Count from 1",
         "The lowest state is 1, not 0",
         has_dials,
         rules->first_state > 0},
        {{&tool_action, TOOL_GOAL},
         "Draw the goal",
         "Any pattern to end with",
         true,
         rules->goal == GOAL_BOARD},
        {{&darken_action}, "Darken the lights", "And keep all the rest", true},
        {{&table_action}, "Make it a table", "A row for each press", can_be_table(rules)},
        {{&open_shape_page}, "Another shape", "Begin a new puzzle", true},
    };
    const Rect foot = layout_frame(layout, "More for your puzzle");
    const Mark start = layout_mark(layout);
    for (int i = 0, shown = 0; i < (int)COUNT_OF(extras); i++)
        if (extras[i].applies)
            add_extra(layout, shown++, &extras[i]);
    layout_make_room(layout, start);
    layout_back(layout, foot);
}

static const Page page = {lay_out};

const Action open_extras_page = {.opens = &page};
