/* The triangle of stones, and the words above it. */
#include "base/string.h"
#include "ui/perform.h"
#include "ui/view.h"

static bool has_computer(const StonesState *state)
{
    return state->setup.opponent != OPPONENT_PERSON;
}

/* Whoever is to move when no stone is left has won. */
static void describe_end(const App *app, Header *header)
{
    const Position *position = app_position(app);
    const bool first_wins = position->moves % 2 == 0,
               player_wins = first_wins != position->stones.opponent_began;
    header->tone = player_wins || !has_computer(&position->stones) ? TONE_GOOD : TONE_WARNING;
    if (!has_computer(&position->stones))
        SAY(status, "Player %d wins!", first_wins ? 1 : 2);
    else if (player_wins)
        SAY(status,
            history_round(&app->session.history)->helped ? "You win, with help." : "You win!");
    else
        SAY(status, "The computer wins.");
    SAY(detail, "%s took the last stone.",
        !has_computer(&position->stones) ? (first_wins ? "Player 2" : "Player 1")
        : player_wins                    ? "The computer"
                                         : "You");
}

/* Returns false, saying nothing, unless the position is one of the two kinds with a name. */
static bool describe_kind(Stones stones, Header *header)
{
    const int apart = arrangement_size(stones);
    if (apart == 1)
        SAY(detail, "A(1): one stone is left, so whoever moves loses.");
    else if (apart > 0)
        SAY(detail, "A(%d): no two stones share a line, so whoever moves %s.", apart,
            apart % 2 ? "loses" : "wins");
    else if (move_to_odd_arrangement(stones))
        SAY(detail, "R(1): win by leaving an odd number of lone stones.");
    else
        return false;
    return true;
}

static void describe_turn(const App *app, Header *header)
{
    static const char *const strengths[] = {"easy", "medium", "perfect"};
    const Position *position = app_position(app);
    const StonesState *state = &position->stones;
    const Delivery *advice = errand_delivery(&app->session.errand, ERRAND_WINNING_MOVE),
                   *reply = errand_delivery(&app->session.errand, ERRAND_REPLY);
    char names[STONES_TEXT_SIZE];
    stones_name(reply ? reply->move : advice ? advice->move : state->last_move, names);

    if (reply)
        SAY(status, "The computer takes %s.", names);
    else if (stones_game.computer_to_move(position) && !app->session.editing)
        SAY(status, "The computer is thinking...");
    else if (!state->now)
        SAY(status, "There are no stones.");
    else if (advice && advice->move)
        SAY(status, "Taking %s wins.", names);
    else if (advice)
        SAY(status, "Every move loses against best play.");
    else if (app->session.advice != ADVICE_NONE)
        SAY(status, "Looking for a winning move...");
    else if (app->session.editing)
        SAY(status, "Editing: a click adds or removes a stone.");
    else if (!has_computer(state))
        SAY(status, "Player %d to move.", 1 + position->moves % 2);
    else if (state->last_move)
        SAY(status, "The computer took %s. Your move.", names);
    else
        SAY(status, "Select stones, then Take. The computer is %s.",
            strengths[state->setup.opponent]);

    if (!describe_kind(state->now, header))
        SAY(detail, "Take from one row or column. The last stone loses.");
}

static void stones_header(const App *app, Header *header)
{
    SAY(title, "Solomon’s Stones");
    SAY(score, "%d left", word_count(app_position(app)->stones.now));
    (stones_game.is_over(app_position(app)) && !app->session.editing ? describe_end
                                                                     : describe_turn)(app, header);
}

static Rect add_triangle(Layout *layout, Rect area)
{
    const App *app = layout->app;
    const StonesState *state = &app_position(app)->stones;
    const Delivery *advice = errand_delivery(&app->session.errand, ERRAND_WINNING_MOVE),
                   *reply = errand_delivery(&app->session.errand, ERRAND_REPLY);
    const Stones selected = reply ? reply->move : app->selection,
                 open = stones_in_line_with(state->now, app->selection);
    const Stones clickable = app->session.editing                              ? ~(Stones)0
                             : stones_game.computer_to_move(app_position(app)) ? 0
                                                                               : open;
    Cell pointed;
    if (!pointed_cell(app, &pointed))
        pointed = (Cell){-1, -1};

    int pitch = 0;
    const int side = state->setup.side;
    const Rect grid = fit_grid(layout, area, side, side, &pitch);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column <= row; column++) {
            const Stones stone = stone_at(row, column);
            const StoneState shown = selected & stone           ? STONE_SELECTED
                                     : open & stone             ? STONE_FREE
                                     : state->now & stone       ? STONE_DIMMED
                                     : state->last_move & stone ? STONE_JUST_TAKEN
                                                                : STONE_GONE;
            const Command command = cell_command(column, row);
            const Look look = {TILE_STONE,
                               pitch,
                               pitch,
                               .flags = layout_flags(layout, command) &
                                        (clickable & stone ? IS_FOCUSED | IS_HOVERED : IS_FOCUSED),
                               .variant = (int)shown,
                               .mark = advice && advice->move & stone ? MARK_RING : MARK_NONE};
            const int left = grid.x + column * pitch, top = grid.y + row * pitch,
                      margin = pitch / 12;
            scene_add_tile(layout->scene, left, top, &look);
            scene_add_target(
                layout->scene,
                (Rect){left + margin, top + margin, pitch - 2 * margin, pitch - 2 * margin},
                command);
        }
        label_row(layout, grid, grid.y + row * pitch + pitch / 2, (char[]){(char)('A' + row), '\0'},
                  row == pointed.y);
        label_column(layout, grid, grid.x + row * pitch + pitch / 2,
                     (char[]){(char)('1' + row), '\0'}, row == pointed.x);
    }
    return (Rect){grid.x + pitch / 12, grid.y, grid.width - pitch / 6, grid.height};
}

const View stones_view = {stones_header, add_triangle, ACTION_TAKE};
