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
    Layout *layout;
    int count;
} Extras;

/* In the next free place. */
static void add_extra(Extras *extras, Command command, const char *name, const char *note,
                      bool is_on)
{
    Layout *layout = extras->layout;
    const int index = extras->count++, across = layout_is_narrow(layout) ? 1 : 2;
    const Rect rect =
        layout_part(layout, layout_choice_row(layout, index / across), index % across, 1, across);
    const int inset = layout_pixels(layout, 13), line = rect.height / 3;
    Rect words = {rect.x + inset, rect.y + line / 2, rect.width - 2 * inset, line};
    layout_plate(layout, rect, layout_flags(layout, command) | (is_on ? IS_CHOSEN : 0));
    scene_add_target(layout->scene, rect, command);
    layout_name(layout, name, words, layout_plain(layout, BUTTON_TEXT));
    words.y += line + 1;
    layout_name(layout, note, words, layout_quiet(layout, SMALL_TEXT));
}

static void add_action(Extras *extras, const Action *action, const char *name, const char *note)
{
    add_extra(extras, (Command){action}, name, note, false);
}

static void add_switch(Extras *extras, Switch which, const char *name, const char *note)
{
    const bool is_on = rules_switch(&app_puzzle(extras->layout->app)->rules, which);
    add_extra(extras, (Command){&switch_action, (int)which}, name, note, is_on);
}

static void add_piece(Extras *extras, Piece piece)
{
    char note[LABEL_SIZE] = "Now a cross", name[PIECE_NAME_SIZE];
    piece_name(piece, name);
    if (!piece_equal(piece, WAZIR))
        put_text(note, sizeof note, "Now as the %s moves", name);
    add_action(extras, &open_editor_piece_page, "What a press reaches", note);
}

static void add_extras(Extras *extras, const Rules *rules)
{
    const ShapeKind kind = rules_shape(rules);
    if (kind == SHAPE_GRID)
        add_piece(extras, rules->piece);
    if (kind != SHAPE_LIST)
        add_action(extras, &open_wiring_page, "Rewire a press", "Give it lights of its own");
    if (kind == SHAPE_GRID)
        add_switch(extras, SWITCH_TORUS, "Wrap round", "Opposite edges are joined");
    if (kind != SHAPE_LIST)
        add_switch(extras, SWITCH_NO_SELF, "Only the others", "A pressed light stays as it is");
    if (rules_states(rules) > 2) {
        add_switch(extras, SWITCH_BOTH_WAYS, "Both ways", "A press can go backwards");
        add_extra(extras, (Command){&renumber_action}, "Count from 1",
                  "The lowest state is 1, not 0", rules->first_state > 0);
    }
    add_extra(extras, (Command){&tool_action, TOOL_GOAL}, "Draw the goal",
              "Any pattern to end with", rules->goal == GOAL_BOARD);
    add_action(extras, &darken_action, "Darken the lights", "And keep all the rest");
    if (can_be_table(rules))
        add_action(extras, &table_action, "Make it a table", "A row for each press");
    add_action(extras, &open_shape_page, "Another shape", "Begin a new puzzle");
}

static void lay_out(Layout *layout)
{
    const Rect foot = layout_frame(layout, "More for your puzzle");
    const Mark start = layout_mark(layout);
    add_extras(&(Extras){layout}, &app_puzzle(layout->app)->rules);
    layout_make_room(layout, start);
    layout_back(layout, foot);
}

static const Page page = {lay_out};

const Action open_extras_page = {.opens = &page};
