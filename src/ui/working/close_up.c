#include "ui/working/close_up.h"

#include "base/string.h"
#include "ui/paint/font.h"

#include <string.h>

enum { PANELS = 3, LONGEST_ROW = MAX_WORKED + MAX_CARDS };
enum { RIM = 6, SIGN_ROOM = 24, SIGN_TEXT = 18 };

typedef struct {
    Digit row[LONGEST_ROW];
    char caption[LABEL_SIZE];
    unsigned flags;
} Panel;

typedef struct {
    Panel panels[PANELS];
    const char *signs[PANELS - 1];
    int boxed_lamp;
    int chief; /* the panel to show if there is room for only one */
} CloseUp;

static Panel panel_of(const Matrix *rows, int row, const char *caption)
{
    Panel panel = {0};
    memcpy(panel.row, matrix_row(rows, row), (size_t)rows->columns);
    put_text(panel.caption, sizeof panel.caption, "%s", caption);
    return panel;
}

/* ---- What it shows ---- */

static CloseUp take_apart(const Deck *deck, const Matrix *rows, int card)
{
    const size_t lamps = (size_t)deck->presses.lamp_count;
    const Digit *row = matrix_row(rows, card);
    size_t lights = 0;
    for (size_t lamp = 0; lamp < lamps; lamp++)
        if (row[lamp] != 0)
            lights++;
    const char *effect = lights == 1 ? "only this changes" : "these change";
    CloseUp view = {.panels = {panel_of(rows, card, "This card says"),
                               panel_of(rows, card, "press here,"),
                               panel_of(rows, card, lights == 0 ? "nothing changes" : effect)},
                    .signs = {":", "→"},
                    .boxed_lamp = NO_LAMP};
    memset(view.panels[1].row, 0, lamps);
    memset(view.panels[2].row + lamps, 0, LONGEST_ROW - lamps);
    return view;
}

static CloseUp show_swap(const Matrix *rows, RowStep step)
{
    CloseUp view = {.panels = {panel_of(rows, step.row, "Without the light"),
                               {.caption = ""},
                               panel_of(rows, step.other, "With the light")},
                    .signs = {"", ""},
                    .boxed_lamp = step.column};
    view.panels[0].flags = view.panels[2].flags = IS_CHOSEN;
    return view;
}

/* As the card plus so many more of itself. */
static CloseUp show_scaling(const Matrix *rows, RowStep step)
{
    CloseUp view = {.panels = {panel_of(rows, step.row, "The framed card"),
                               panel_of(rows, step.row, "once more"),
                               panel_of(rows, step.row, "the new card")},
                    .signs = {"+", "="},
                    .boxed_lamp = step.column};
    view.panels[0].flags = IS_CHOSEN;
    if (step.times > 2)
        put_text(view.panels[1].caption, LABEL_SIZE, "%d times more", step.times - 1);
    digits_add(view.panels[2].row, view.panels[1].row, step.times - 1, (size_t)rows->columns,
               rows->modulus);
    return view;
}

static CloseUp show_addition(const Stage *stage, const Matrix *rows, RowStep step)
{
    const bool on_board = stage_is_on_board(stage);
    static const char *const captions[][PANELS] = {
        [STAGE_ADD] = {"A card with a +", "the framed card", "the new card"},
        [STAGE_CLEAR] = {"The board", "a light’s card", "the board after"},
        [STAGE_SHORTEN] = {"A solution", "a quiet card", "another solution"},
    };
    const char *const *caption = captions[stage->kind];
    CloseUp view = {.panels = {panel_of(rows, step.row, caption[0]),
                               panel_of(rows, step.other, caption[1]),
                               panel_of(rows, step.row, caption[2])},
                    .signs = {"+", "="},
                    .boxed_lamp = step.column};
    view.panels[1].flags = on_board ? 0 : IS_CHOSEN;
    view.chief = on_board ? 0 : 1;
    if (step.times > 1)
        append_text(view.panels[1].caption, LABEL_SIZE, " ×%d", step.times);
    digits_add(view.panels[2].row, view.panels[1].row, step.times, (size_t)rows->columns,
               rows->modulus);
    return view;
}

static CloseUp show_outcome(const Deck *deck, const Stage *stage, const Matrix *rows)
{
    const int board = deck_card_count(deck);
    const bool stuck = stage->kind == STAGE_STUCK;
    CloseUp view = {.panels = {panel_of(&deck->start, board, "The board"),
                               panel_of(rows, board, "its cards, added up"),
                               panel_of(rows, board, stuck ? "what is left" : "the solution")},
                    .signs = {"+", "="},
                    .boxed_lamp = NO_LAMP};
    view.panels[2].flags = IS_CHOSEN;
    view.chief = 2;
    digits_add(view.panels[1].row, view.panels[0].row, rows->modulus - 1, (size_t)rows->columns,
               rows->modulus);
    return view;
}

/* The step that is moving, or else the one under the pointer, or else the first that is left. */
static RowStep step_at_hand(const Walkthrough *walk, int pointed)
{
    StepSet steps = walk->moving;
    if (!steps && pointed >= 0 && !walk->playing)
        steps = deck_step_of_card(walk->deck, walk->at, pointed);
    if (!steps)
        steps = deck_steps_left(walk->deck, walk->at);
    return walkthrough_stage(walk)->steps[word_lowest(steps)];
}

static CloseUp choose_view(const Walkthrough *walk, const Matrix *rows, int pointed)
{
    const Deck *deck = walk->deck;
    const Stage *stage = walkthrough_stage(walk);
    if (stage->kind == STAGE_SWAP)
        return show_swap(rows, *stage->steps);
    if (stage->kind == STAGE_SCALE)
        return show_scaling(rows, *stage->steps);
    if (stage->step_count > 0)
        return show_addition(stage, rows, step_at_hand(walk, pointed));
    if (stage_is_on_board(stage))
        return show_outcome(deck, stage, rows);
    if (stage->kind == STAGE_QUIET && pointed < deck->reduction.pivot_count)
        return take_apart(deck, rows, deck_card_count(deck) - 1);
    return take_apart(deck, rows, MAX(pointed, 0));
}

/* ---- Drawing it ---- */

static bool is_upright(Rect area)
{
    return area.height > area.width;
}

/* A stretch of the area's longer side. */
static Rect stretch_of(Rect area, int start, int length)
{
    return is_upright(area) ? (Rect){area.x, area.y + start, area.width, length}
                            : (Rect){area.x + start, area.y, length, area.height};
}

static int panel_length(const Layout *layout, Rect area)
{
    const int signs = (PANELS - 1) * layout_pixels(layout, SIGN_ROOM);
    return (MAX(area.width, area.height) - signs) / PANELS;
}

/* With its caption. */
static Rect panel_room(const Layout *layout, Rect area, int index)
{
    const int panel = panel_length(layout, area), sign = layout_pixels(layout, SIGN_ROOM);
    return stretch_of(area, index * (panel + sign), panel);
}

/* After that panel. */
static Rect sign_room(const Layout *layout, Rect area, int index)
{
    const int panel = panel_length(layout, area), sign = layout_pixels(layout, SIGN_ROOM);
    return stretch_of(area, index * (panel + sign) + panel, sign);
}

static TextStyle caption_style(const Layout *layout)
{
    TextStyle style = layout_quiet(layout, SMALL_TEXT);
    style.align = ALIGN_CENTRE;
    return style;
}

static int caption_height(const Layout *layout)
{
    return layout_line_height(caption_style(layout).size);
}

/* It is left out if there is no room for it to be read. */
static void draw_caption(Layout *layout, const char *text, Rect rect)
{
    TextStyle style = caption_style(layout);
    style.size = layout_fit_text(layout, text, style.size, rect.width - 2);
    if (font_width(text, style.size) <= rect.width - 2)
        layout_name(layout, text, rect, style);
}

/* Returns the card's place. */
static Rect draw_panel(Layout *layout, const CardShape *shape, Rect room, const Panel *panel,
                       CardFace face)
{
    const int caption = caption_height(layout);
    room.height -= caption;
    const Rect place = rect_centred(room, shape->width, shape->height);
    if (!*panel->caption) {
        draw_caption(layout, "‹ swap ›", room);
        return place;
    }
    card_draw(layout, shape, place, face, panel->flags);
    draw_caption(layout, panel->caption,
                 (Rect){room.x, place.y + place.height, room.width, caption});
    return place;
}

static void draw_signs(Layout *layout, Rect area, const CloseUp *view)
{
    const TextStyle style = layout_plain(layout, SIGN_TEXT);
    for (int i = 0; i < PANELS - 1; i++) {
        Rect room = sign_room(layout, area, i);
        if (!is_upright(area))
            room.height -= caption_height(layout);
        layout_centred(layout, view->signs[i], room, style);
    }
}

Rect close_up_draw(Layout *layout, Rect area, const Walkthrough *walk, const MovingRows *rows,
                   int pointed, CardShape *shape)
{
    const int rim = layout_pixels(layout, RIM), board = deck_card_count(walk->deck);
    layout_plate(layout, area, 0);
    area = (Rect){area.x + rim, area.y + rim, area.width - 2 * rim, area.height - rim - rim / 3};

    const CloseUp view = choose_view(walk, &rows->before, pointed);
    CardFace faces[PANELS];
    for (int i = 0; i < PANELS; i++)
        faces[i] = (CardFace){.before = view.panels[i].row,
                              .after = view.panels[i].row,
                              .boxed_lamp = view.boxed_lamp};
    if (rows->motions[board].landing > 0) {
        faces[0].after = matrix_row(&rows->after, board);
        faces[0].landing = rows->motions[board].landing;
    }

    const bool has_room_for_all = MAX(area.width, area.height) >= 2 * MIN(area.width, area.height);
    const Rect first = has_room_for_all ? panel_room(layout, area, 0) : area;
    card_shape_fit(shape, walk->deck, first.width, first.height - caption_height(layout));
    if (!has_room_for_all)
        return draw_panel(layout, shape, area, &view.panels[view.chief], faces[view.chief]);
    draw_signs(layout, area, &view);
    for (int i = 1; i < PANELS; i++)
        draw_panel(layout, shape, panel_room(layout, area, i), &view.panels[i], faces[i]);
    return draw_panel(layout, shape, first, &view.panels[0], faces[0]);
}
