/* "What does it look like?": the way into the editor. */
#include "base/string.h"
#include "rules/list.h"
#include "ui/board_picture.h"
#include "ui/editor/editor.h"
#include "ui/lights/puzzle_words.h"
#include "ui/pages/pages.h"

typedef struct {
    Choice choice;
    ShapeKind kind;
    int size, states;   /* to begin with. A list has as many levers as lamps. */
    int pictured;       /* the size in its picture */
    const char *lights; /* there, lamp by lamp */
} Start;

/* After the first, they stand in pairs. */
static const Start starts[] = {
    {{"A grid", "Squares, perhaps with gaps"}, SHAPE_GRID, CLASSIC_SIDE, 2, 3, ".x.x.x.x."},
    {{"A row", "Lights in a line"}, SHAPE_ROW, 5, 2, 3, "x.x"},
    {{"A ring", "Lights in a circle"}, SHAPE_RING, 6, 2, 6, "x.x.x."},
    {{"A hexagon", "Each touches six"}, SHAPE_HEXAGON, 3, 2, 2, ".xx...x"},
    {{"A triangle", "Rows of 1, 2, 3..."}, SHAPE_TRIANGLE, 4, 2, 3, "x..x.x"},
    {{"Levers", "They flip lamps", "x.x/   /ooo"}, SHAPE_LIST, 4, 2},
    {{"Dials", "Turned by steps", "132/   /ooo"}, SHAPE_LIST, 3, 4},
};

static Puzzle blank_puzzle(const Start *start, int size)
{
    Puzzle puzzle = puzzle_new(&(Rules){WAZIR, size, size, .extra_states = start->states - 2});
    if (start->kind == SHAPE_LIST)
        puzzle_size_list(&puzzle, size, size);
    else if (start->kind != SHAPE_GRID)
        puzzle_set_shape(&puzzle, shape_new(start->kind, size));
    return puzzle;
}

static void choose_start(App *app, int index)
{
    editor_begin(app, blank_puzzle(&starts[index], starts[index].size));
}

static const Action start_action = {.run = choose_start};

static void choose_last(App *app, int value UNUSED)
{
    editor_begin(app, puzzle_clone(lights_puzzle_of(&app->view->drawing)));
}

static const Action last_action = {.run = choose_last};

static void add_last(Layout *layout, Rect row, const Puzzle *puzzle)
{
    char note[2 * LABEL_SIZE];
    name_shape(&puzzle->rules, note, sizeof note);
    if (rules_states(&puzzle->rules) > 2)
        append_text(note, sizeof note, ", with %d states", rules_states(&puzzle->rules));
    const Rect picture = layout_choice(layout, row, (Command){&last_action},
                                       &(Choice){"Your last puzzle", note}, "");
    board_picture(layout, picture, &puzzle->rules, &puzzle->lights, NULL);
}

static void add_start(Layout *layout, Rect rect, int index)
{
    const Start *start = &starts[index];
    const Rect picture =
        layout_choice(layout, rect, (Command){&start_action, index}, &start->choice, "");
    if (start->choice.picture)
        return;
    Puzzle puzzle = blank_puzzle(start, start->pictured);
    for (size_t i = 0; start->lights[i]; i++)
        board_set(&puzzle.lights, cell_at(&puzzle.rules, i), start->lights[i] == 'x');
    board_picture(layout, picture, &puzzle.rules, &puzzle.lights, NULL);
    puzzle_free(&puzzle);
}

static void lay_out(Layout *layout)
{
    const Position *last = &layout->app->view->drawing;
    const Rect foot = layout_frame(layout, "Your own puzzle");
    int line = 1;
    layout_name(layout, "What does it look like?", layout_choice_row(layout, 0),
                layout_plain(layout, 18));
    if (last->game) {
        add_last(layout, layout_choice_row(layout, line++), lights_puzzle_of(last));
        layout->scene->likeliest = (Command){&last_action};
    }
    add_start(layout, layout_choice_row(layout, line++), 0);
    for (int i = 1; i < (int)COUNT_OF(starts); i += 2, line++) {
        const Rect row = layout_choice_row(layout, line);
        add_start(layout, layout_part(layout, row, 0, 1, 2), i);
        add_start(layout, layout_part(layout, row, 1, 1, 2), i + 1);
    }
    layout->sheets.is_centred = true;
    layout_back(layout, foot);
}

static const Page page = {lay_out};

const Action open_shape_page = {.opens = &page};
