/* The deck as cards on a table, with a close-up of the step at hand. */
#include "ui/working/close_up.h"
#include "ui/working/deck_views.h"

enum {
    CLOSE_UP_HEIGHT = 114,
    CLOSE_UP_WIDTH = 130,
    CLOSE_UP_GAP = 9,
    LOWEST_COLUMN = 330,
    TIGHT_GAP = 3,
    LARGEST_CARD = 190
};

/* The cards lie in rows, in reading order. */
typedef struct {
    CardShape shape;
    int columns, gap;
    Rect rect; /* of them all */
} Spread;

static void fit_columns(const Layout *layout, Spread *spread, const Deck *deck, Rect area,
                        int columns)
{
    const int rows = (deck_card_count(deck) + columns - 1) / columns;
    const int gap = layout_pixels(layout, MAX(columns, rows) > 4 ? TIGHT_GAP : GAP);
    const int largest = layout_pixels(layout, LARGEST_CARD);
    const int width = (area.width + gap) / columns - gap, height = (area.height + gap) / rows - gap;
    card_shape_fit(&spread->shape, deck, MAX(width, 1), CLAMP(height, 1, largest));
    spread->columns = columns;
    spread->gap = gap;
    spread->rect = rect_centred(area, columns * (spread->shape.width + gap) - gap,
                                rows * (spread->shape.height + gap) - gap);
}

/* As large as they can be. A grid's cards lie as its lamps do unless that costs much, so that each
 * ends up in the place of its own lamp. */
static void fit_spread(const Layout *layout, Spread *spread, const Deck *deck, Rect area)
{
    const Rules *rules = &deck->rules;
    const bool is_whole_grid = !rules->shape && rules_cells(rules) == (size_t)deck_card_count(deck);
    int best = 1, best_score = 0;
    for (int columns = 1; columns <= deck_card_count(deck); columns++) {
        fit_columns(layout, spread, deck, area, columns);
        const int weight = is_whole_grid && columns == rules->width ? 5 : 4;
        if (spread->shape.frame.side * weight > best_score) {
            best = columns;
            best_score = spread->shape.frame.side * weight;
        }
    }
    fit_columns(layout, spread, deck, area, best);
}

static Rect place_of(const Spread *spread, int card)
{
    const int width = spread->shape.width, height = spread->shape.height;
    return (Rect){spread->rect.x + card % spread->columns * (width + spread->gap),
                  spread->rect.y + card / spread->columns * (height + spread->gap), width, height};
}

/* Beside the cards, the close-up is a column if there is the height for one, or else a row if there
 * is the width, or else has room for a single card. */
static Rect size_beside(const Layout *layout, Rect area)
{
    const int width = layout_pixels(layout, CLOSE_UP_WIDTH),
              height = MIN(layout_pixels(layout, CLOSE_UP_HEIGHT), area.height);
    if (area.height >= layout_pixels(layout, LOWEST_COLUMN))
        return (Rect){.width = width, .height = area.height};
    if (area.width >= 2 * layout->column.width)
        return (Rect){.width = layout->column.width, .height = height};
    return (Rect){.width = MIN(width, area.width / 3), .height = height};
}

/* Returns the close-up's part of the area: above the cards, or in a wide window beside them. */
static Rect share_area(const Layout *layout, Spread *spread, const Deck *deck, Rect area)
{
    const int gap = layout_pixels(layout, CLOSE_UP_GAP);
    if (2 * area.width < 3 * area.height) {
        const int height = MIN(layout_pixels(layout, CLOSE_UP_HEIGHT), area.height / 3);
        fit_spread(layout, spread, deck,
                   (Rect){area.x, area.y + height + gap, area.width, area.height - height - gap});
        return (Rect){layout->column.x, area.y, layout->column.width, height};
    }
    Rect close_up = size_beside(layout, area);
    const int taken = close_up.width + 2 * gap;
    fit_spread(layout, spread, deck,
               (Rect){area.x + taken, area.y, area.width - taken, area.height});
    close_up.x = spread->rect.x - taken;
    close_up.y = area.y + (area.height - close_up.height) / 2;
    return close_up;
}

static void draw_card(Layout *layout, const Spread *spread, const Walkthrough *walk,
                      const MovingRows *rows, Command command)
{
    static const Digit blank[MAX_WORKED + MAX_CARDS];
    const int card = command.value;
    const Stage *stage = walkthrough_stage(walk);
    const Motion motion = rows->motions[card];
    const StepSet step = deck_step_of_card(walk->deck, walk->at, card);
    const bool is_framed = deck_features_card(walk->deck, walk->at, card);
    CardFace face = {matrix_row(&rows->before, card), matrix_row(&rows->after, card),
                     motion.landing, NO_LAMP};
    if (stage->kind == STAGE_SWAP && motion.flight > 0)
        face.before = motion.flight < 1 ? blank : face.after; /* its lights are in the air */
    else if (step)
        face.boxed_lamp = stage->steps[word_lowest(step)].column;
    else if (is_framed && stage->step_count > 0)
        face.boxed_lamp = stage->steps->column;

    const Rect place = place_of(spread, card);
    card_draw(layout, &spread->shape, place, face,
              layout_flags(layout, command) | (is_framed ? IS_CHOSEN : 0));
    scene_add_target(layout->scene, place, command);
    if (step && !is_framed && walkthrough_motion(walk, word_lowest(step)).flight < 1)
        card_badge(layout, place);
}

static void draw_flights(Layout *layout, const Spread *spread, const Walkthrough *walk,
                         const MovingRows *rows, const CardShape *board_shape, Rect board)
{
    const Stage *stage = walkthrough_stage(walk);
    const CardShape *shape = &spread->shape;
    for (int i = 0; i < stage->step_count; i++) {
        const RowStep step = stage->steps[i];
        const double flight = walkthrough_motion(walk, i).flight;
        const Digit *addend = matrix_row(&rows->before, step.other);
        const Rect from = place_of(spread, step.other), to = place_of(spread, step.row);
        if (stage_is_on_board(stage))
            card_fly(layout, addend, shape, from, board_shape, board, flight);
        else
            card_fly(layout, addend, shape, from, shape, to, flight);
        if (step.kind == ROW_SWAP)
            card_fly(layout, matrix_row(&rows->before, step.row), shape, to, shape, from, flight);
    }
}

void cards_view(Layout *layout, Rect area, const Walkthrough *walk, const MovingRows *rows,
                const Action *action)
{
    const Command pointed = app_pointed(layout->app, action);
    Spread spread;
    CardShape large;
    const Rect close_up = share_area(layout, &spread, walk->deck, area);
    const bool points_at_card = pointed.action && pointed.value < deck_card_count(walk->deck);
    const Rect board =
        close_up_draw(layout, close_up, walk, rows, points_at_card ? pointed.value : -1, &large);
    for (int card = 0; card < deck_card_count(walk->deck); card++)
        draw_card(layout, &spread, walk, rows, (Command){action, card});
    draw_flights(layout, &spread, walk, rows, &large, board);
}
