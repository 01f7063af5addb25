/* The lamps. */
#include "base/string.h"
#include "ui/perform.h"
#include "ui/view.h"

/* The rings of a solution, the one ring of a hint, or the diamonds of a proof that there is none.
 */
static Mark find_marks(const Session *session, WindowBoard *marks)
{
    const Answer *answer = inquiry_answer(&session->solution);
    Grid grid = board_grid(marks);
    if (!answer || !answer_is_usable(answer))
        return MARK_NONE;
    if (answer->verdict == VERDICT_SOLVED && session->advice == ADVICE_HINT) {
        if (answer->presses > 0)
            bit_add(grid.words, bits_select(answer->grid.bits.words, 0), true);
    } else {
        grid_copy(&grid, &answer->grid.bits);
    }
    return answer->verdict == VERDICT_SOLVED ? MARK_RING : MARK_DIAMOND;
}

/* On a fine grid only every few are named, counting from a1. */
static void add_labels(Layout *layout, Rect grid, const Rules *rules, int pitch, Cell pointed)
{
    const int every = (layout_pixels(layout, rules->width > 26 ? 26 : 20) + pitch - 1) / pitch;
    char text[CELL_NAME_SIZE];
    for (int x = 0; x < rules->width; x += every) {
        column_name(x, text);
        label_column(layout, grid, grid.x + x * pitch + pitch / 2, text, x == pointed.x);
    }
    for (int rank = 1; rank <= rules->height; rank += every) {
        const int y = rules->height - rank;
        put_text(text, sizeof text, "%d", rank);
        label_row(layout, grid, grid.y + y * pitch + pitch / 2, text, y == pointed.y);
    }
}

static Rect add_board(Layout *layout, Rect area)
{
    const App *app = layout->app;
    const Rules *rules = &app_position(app)->lights.now.rules;
    const bool live = app->session.editing || !lights_game.is_over(app_position(app));
    WindowBoard marks = {.rules = *rules}, reached = marks;
    const Mark mark = find_marks(&app->session, &marks);
    Cell pointed;
    if (!pointed_cell(app, &pointed) || pointed.x >= rules->width || pointed.y >= rules->height)
        pointed = (Cell){-1, -1};
    else if (app->session.editing)
        reached.rows[pointed.y] = (Word)1 << pointed.x;
    else if (live)
        board_press(&reached, pointed);

    int pitch = 0;
    const Rect grid = fit_grid(layout, area, rules->width, rules->height, &pitch);
    const int margin = lamp_margin(pitch);
    for (int y = 0; y < rules->height; y++) {
        for (int x = 0; x < rules->width; x++) {
            const Cell cell = {x, y};
            const Look look = {
                TILE_LAMP,
                pitch,
                pitch,
                .flags = (layout_flags(layout, cell_command(x, y)) & (live ? ~0U : IS_FOCUSED)) |
                         (reached.rows[y] >> x & 1 ? IS_REACHED : 0),
                .variant = animation_light(&app->animation, cell),
                .shine = animation_shine(&app->animation, cell),
                .mark = marks.rows[y] >> x & 1 ? mark : MARK_NONE,
            };
            const int left = grid.x + x * pitch, top = grid.y + y * pitch;
            scene_add_tile(layout->scene, left, top, &look);
            scene_add_target(
                layout->scene,
                (Rect){left + margin, top + margin, pitch - 2 * margin, pitch - 2 * margin},
                cell_command(x, y));
        }
    }
    add_labels(layout, grid, rules, pitch, pointed);
    return (Rect){grid.x + margin, grid.y + margin, grid.width - 2 * margin,
                  grid.height - 2 * margin};
}

const View lights_view = {lights_header, add_board, ACTION_HINT};
