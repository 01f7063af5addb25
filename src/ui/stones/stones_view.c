/* Solomon's Stones on the game page. */
#include "ui/board_picture.h"
#include "ui/pages/game_actions.h"
#include "ui/stones/stones_header.h"

static const StonesState *state_of(const App *app)
{
    return &app->view->position->stones;
}

static void follow(App *app)
{
    if (state_of(app)->now != app->selected_in || app->view->editing)
        app->selection = 0;
    app->selected_in = state_of(app)->now;
}

static bool can_retry(const App *app)
{
    Move better = 0;
    return analysis_has(&app->view->current, TOPIC_MISTAKE) &&
           analysis_moves(&app->view->current, &better) > 0;
}

static void retry(App *app, int value UNUSED)
{
    session_go_back(app->session, app->view->current.stones.finding->moves_before);
    session_set_advice(app->session, ADVICE_BEST_MOVE);
    session_notify(app->session, false, "You are back before the move that lost.");
}

static const Action retry_action = {"Go back there", retry, can_retry};

static void fill_bar(const App *app, BarButton bar[BAR_SLOTS])
{
    const SessionView *view = app->view;
    const BarButton solve = {{&solve_action}, .chosen = view->advice == ADVICE_SOLVE};
    if (view->editing) {
        bar[0] = (BarButton){{&clear_action}};
        bar[1] = (BarButton){{&invert_action}};
        bar[3] = solve;
        bar[4] = (BarButton){{&edit_action}, "Play", .primary = true};
        return;
    }
    bar[0] = (BarButton){{&new_action}};
    if (view->won) {
        bar[1] = (BarButton){{&restart_action}};
        bar[3] = action_is_enabled(app, &retry_action)
                     ? (BarButton){{&retry_action}, .primary = true}
                     : (BarButton){{&next_action}, "Play again", .primary = true};
        return;
    }
    bar[1] = (BarButton){{&take_action}, .primary = true};
    bar[3] = (BarButton){{&hint_action}, .chosen = view->advice == ADVICE_HINT};
    bar[4] = solve;
    if (app->selection)
        put_text(bar[1].label, LABEL_SIZE, "Take %d", word_count(app->selection));
}

/* The stones that a click would change. */
static Stones clickable(const App *app)
{
    const Position *position = app->view->position;
    if (app->view->editing)
        return full_triangle(position->stones.setup.side);
    return position->game->computer_to_move(position)
               ? 0
               : stones_in_line_with(position->stones.now, app->selection);
}

static StoneState stone_state(const App *app, Stones stone)
{
    const SessionView *view = app->view;
    const StonesState *state = state_of(app);
    const Stones reply = analysis_has(&view->current, TOPIC_REPLY) ? found_move(view) : 0;
    if ((reply | app->selection) & stone)
        return STONE_SELECTED;
    if (stones_in_line_with(state->now, app->selection) & stone)
        return STONE_FREE;
    if (state->now & stone)
        return STONE_DIMMED;
    return stones_taken_by(state, view->position->moves) & stone ? STONE_JUST_TAKEN : STONE_GONE;
}

static Look look_of(const Layout *layout, Cell cell, int pitch)
{
    const App *app = layout->app;
    const SessionView *view = app->view;
    const Stones stone = stone_at(cell.y, cell.x);
    const unsigned allowed = clickable(app) & stone ? IS_FOCUSED | IS_HOVERED : IS_FOCUSED;
    Look look = {TILE_STONE, pitch, pitch, .variant = (int)stone_state(app, stone)};
    look.flags = layout_flags(layout, cell_command(cell)) & allowed;
    if (analysis_has(&view->current, TOPIC_WINNING_MOVE) && advised_stones(view) & stone)
        look.lamp.presses = 1;
    return look;
}

static Rect add_triangle(Layout *layout, Rect area)
{
    const int side = state_of(layout->app)->setup.side;
    const Rules grid = {WAZIR, side, side};
    const BoardFrame frame = frame_fit(layout, area, &grid, 0);
    const Cell pointed = pointed_cell(layout->app);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column <= row; column++) {
            const Cell cell = {column, row};
            const Look look = look_of(layout, cell, frame.side);
            put_cell(layout, &frame, cell, &look, cell_command(cell));
        }
        frame_label_row(layout, &frame, row, (char[]){(char)('A' + row), '\0'}, row == pointed.y);
        frame_label_column(layout, &frame, row, (char[]){(char)('1' + row), '\0'},
                           row == pointed.x);
    }
    Rect covered = frame.rect;
    covered.width -= frame.side / 6;
    return covered;
}

static void set_stones(App *app, Stones stones, bool amend)
{
    if (stones == state_of(app)->now)
        return;
    session_edit(app->session, stones_position(&state_of(app)->setup, stones, false), amend);
    app->stroke.has_changed = true;
}

/* The first stone of a stroke decides whether it adds or removes. */
static void touch(App *app, Cell cell, bool continued)
{
    const bool is_in_triangle = cell.x <= cell.y && cell.y < STANDARD_SIDE;
    const Stones stone = is_in_triangle ? stone_at(cell.y, cell.x) & clickable(app) : 0;
    const Stones before = app->view->editing ? state_of(app)->now : app->selection;
    if (!continued)
        app->stroke = (Stroke){.ink = !(before & stone)};
    const Stones after = app->stroke.ink ? before | stone : before & ~stone;
    if (app->view->editing)
        set_stones(app, after, app->stroke.has_changed);
    else
        app->selection = after;
}

static void clear(App *app)
{
    set_stones(app, 0, false);
}

static void invert(App *app)
{
    set_stones(app, full_triangle(state_of(app)->setup.side) ^ state_of(app)->now, false);
}

const View stones_view = {
    .help_topic = HELP_STONES,
    .follow = follow,
    .header = stones_header,
    .bar = fill_bar,
    .board = add_triangle,
    .draw = touch,
    .clear = clear,
    .invert = invert,
};
