#include "ui/board_picture.h"

#include "base/string.h"
#include "deal/tangle.h"
#include "rules/list.h"
#include "ui/paint/font.h"
#include "ui/shown_name.h"

#include <math.h>
#include <stdlib.h>

enum { SMALLEST_NAME = 9, THIN_LAMP = 24 }; /* pixels */

enum { MOST_EDGES = 1000 }; /* more are only a blot, so then just the lit lamp's show */

/* The least distance from one to the next, in design units. Past z, a column has two letters. */
enum { NAME_PITCH = 20, LABEL_PITCH = 23, WIDE_LABEL_PITCH = 26, LETTERS = 26 };

/* ---- Cells ---- */

Look cell_look(const BoardFrame *frame, Cell cell, int state)
{
    const Rules *rules = frame->rules;
    const bool is_table = frame_is_table(frame), is_round = rules->shape && !is_table;
    Look look = {TILE_HOLE, frame->side, frame->side, is_round ? IS_ROUND : 0};
    if (!rules_is_lamp(rules, cell)) {
        look.flags |= rules_is_button(rules, cell) ? IS_BUTTON : 0;
        return look;
    }

    look.kind = TILE_LAMP;
    look.flags |= (is_table ? IS_READOUT : 0) | (rules->first_state ? IS_FROM_ONE : 0);
    look.flags |= frame->is_picture ? IS_PICTURED : 0;
    look.lamp = (LampLook){.state = (uint8_t)state,
                           .states = (uint8_t)rules_states(rules),
                           .light = state ? FADE_STEPS : 0};
    if (rules->goal == GOAL_BOARD && !frame->is_picture)
        look.lamp.goal = (uint8_t)rules_goal_at(rules, cell);
    if (frame->is_tangle)
        look.patch = tangle_patch(rules, cell);
    if (is_round && !frame->is_picture && frame->name_room == 0)
        shown_label(rules, cell, look.text);
    return look;
}

void look_add_presses(Look *look, const Rules *rules, int digit)
{
    const int turns = rules_turns(rules, digit);
    look->lamp.presses = (uint8_t)abs(turns);
    look->flags |= turns < 0 ? IS_BACKWARD : 0;
}

/* Beyond each edge of a torus, a glimpse of the lamps at the opposite one. */
static void put_echoes(Layout *layout, const BoardFrame *frame, Cell cell, const Look *look)
{
    const Rect at = frame_cell(frame, cell), all = frame->rect;
    const int rim = frame->rim;
    const int right = frame->rules->width - 1, bottom = frame->rules->height - 1;
    const bool wide = right > 0, tall = bottom > 0; /* a single row or column has no far edge */
    const bool shows[SIDE_COUNT] = {wide && cell.x == right, wide && cell.x == 0,
                                    tall && cell.y == bottom, tall && cell.y == 0};
    const Rect places[SIDE_COUNT] = {{all.x - rim, at.y, rim, at.height},
                                     {all.x + all.width, at.y, rim, at.height},
                                     {at.x, all.y - rim, at.width, rim},
                                     {at.x, all.y + all.height, at.width, rim}};
    const LampLook lamp = {.state = look->lamp.state,
                           .states = look->lamp.states,
                           .light = look->lamp.light,
                           .shine = look->lamp.shine};
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Rect place = places[side];
        const Look echo = {
            TILE_ECHO,       place.width,          place.height, .flags = look->flags & IS_REACHED,
            .variant = side, .scale = frame->side, .lamp = lamp};
        if (shows[side])
            scene_add_tile(layout->scene, place.x, place.y, &echo);
    }
}

void put_cell(Layout *layout, const BoardFrame *frame, Cell cell, const Look *look, Command command)
{
    if (frame->face && look->kind == TILE_HOLE)
        return; /* a net's back lies over some of its holes */
    const Rect rect = frame_cell(frame, cell);
    scene_add_tile(layout->scene, rect.x, rect.y, look);
    if (command.action)
        scene_add_target(layout->scene, rect, command);
    if (frame->rim > 0 && look->kind == TILE_LAMP)
        put_echoes(layout, frame, cell, look);
}

/* ---- What surrounds them ---- */

/* It stops just short of its own lamps, unlike one that only passes behind a lamp. */
static void put_edge(Layout *layout, const BoardFrame *frame, Cell one, Cell other, bool lit)
{
    const Rect from = frame_cell(frame, one), to = frame_cell(frame, other);
    const int half = frame->side / 2, across = to.x - from.x, down = to.y - from.y;
    const double share = frame->side * 0.55 / MAX(hypot(across, down), 1);
    if (share >= 0.5)
        return;
    const int dx = (int)lround(across * share), dy = (int)lround(down * share);
    const double thickness = CLAMP(frame->side * 0.045, 1, 3 * layout->unit);
    const Colour quiet = theme_tone(layout->theme, frame->side < THIN_LAMP ? 0.2 : 0.3);
    const Colour colour = lit ? layout->theme->of[ROLE_LAMP] : quiet;
    const Figure line = {.kind = FIGURE_LINE,
                         .x1 = from.x + half + dx,
                         .y1 = from.y + half + dy,
                         .x2 = to.x + half - dx,
                         .y2 = to.y + half - dy,
                         .thickness = (float)thickness,
                         .colour = colour};
    scene_add_figure(layout->scene, line);
}

/* In a hexagon or a triangle, it is plain which lamps touch. */
static void put_edges(Layout *layout, const BoardFrame *frame, Cell lit)
{
    const Rules *rules = frame->rules;
    const Shape *shape = rules->shape;
    if (!shape || shape->kind == SHAPE_HEXAGON || shape->kind == SHAPE_TRIANGLE)
        return;
    const bool shows_all = shape->starts[shape->lamp_count] / 2 <= MOST_EDGES;
    for (int lamp = 0; lamp < shape->lamp_count; lamp++) {
        const Cell one = cell_at(rules, (size_t)lamp);
        for (int at = shape->starts[lamp]; at < shape->starts[lamp + 1]; at++) {
            const Cell other = cell_at(rules, (size_t)shape->touching[at]);
            const bool joins_lamps = rules_is_lamp(rules, one) && rules_is_lamp(rules, other);
            const bool is_lit = cell_equal(one, lit) || cell_equal(other, lit);
            if (shape->touching[at] > lamp && joins_lamps && (shows_all || is_lit))
                put_edge(layout, frame, one, other, is_lit && !rules_wire(rules, lit));
        }
    }
}

/* How many cells of this size it takes to span a length. */
static int cells_for(int length, int cell)
{
    return (length + cell - 1) / cell;
}

/* Above a table's lamps, and under a graph's. Narrow columns have a name only at every few. */
static void put_names(Layout *layout, const BoardFrame *frame, Cell lit)
{
    const Shape *shape = frame->rules->shape;
    const int every = cells_for(layout_pixels(layout, NAME_PITCH), frame->footprint);
    for (int lamp = 0; lamp < shape->lamp_count; lamp += every) {
        const Cell cell = cell_at(frame->rules, (size_t)lamp);
        const Rect tile = frame_cell(frame, cell);
        const int width = every * frame->footprint;
        const int top = frame_is_table(frame) ? tile.y - frame->name_room : tile.y + tile.height;
        char name[LABEL_SIZE];
        shown_label(frame->rules, cell, name);
        layout_name(layout, name,
                    (Rect){tile.x + (tile.width - width) / 2, top, width, frame->name_room},
                    frame_label_style(layout, cell_equal(cell, lit) || !frame_is_table(frame),
                                      ALIGN_CENTRE));
    }
}

static void put_labels(Layout *layout, const BoardFrame *frame, Cell lit, Cell anchor)
{
    const int columns = frame->rules->width, rows = frame->rules->height;
    const int pitch = layout_pixels(layout, columns > LETTERS ? WIDE_LABEL_PITCH : LABEL_PITCH);
    const int every = cells_for(pitch, frame->side);
    char text[CELL_NAME_SIZE];
    if (!is_cell(anchor))
        anchor = (Cell){0, rows - 1};
    for (int x = anchor.x % every; x < columns; x += every) {
        column_name(x, text);
        frame_label_column(layout, frame, x, text, x == lit.x);
    }
    for (int y = anchor.y % every; y < rows; y += every) {
        put_text(text, sizeof text, "%d", rows - y);
        frame_label_row(layout, frame, y, text, y == lit.y);
    }
}

/* In the gap above the face that is set apart, if that is high enough. */
static void put_back_label(Layout *layout, const BoardFrame *frame)
{
    const int face = frame->face;
    const Rect back = frame_cell(frame, (Cell){3 * face, face});
    const Rect above = frame_cell(frame, (Cell){2 * face, 2 * face - 1});
    const TextStyle style = frame_label_style(layout, false, ALIGN_CENTRE);
    if (back.y - above.y - above.height >= font_height(style.size))
        layout_text(layout, "the back", back.x + face * frame->side / 2,
                    back.y - font_descent(style.size), style);
}

void put_surroundings(Layout *layout, const BoardFrame *frame, Cell lit, Cell anchor)
{
    put_edges(layout, frame, lit);
    if (frame->is_picture)
        return;
    if (frame->name_room > 0)
        put_names(layout, frame, lit);
    else if (frame->face)
        put_back_label(layout, frame);
    else if (!frame->rules->shape)
        put_labels(layout, frame, lit, anchor);
}

/* ---- A table's rows ---- */

void name_step(int step, char text[LABEL_SIZE])
{
    put_text(text, LABEL_SIZE, "%s%d", step < 0 ? "−" : "+", abs(step));
}

static void put_knob(Layout *layout, Rect rect, const char *sign, int presses, unsigned flags)
{
    Look look = {TILE_KNOB, rect.width, rect.height, flags, .lamp.presses = (uint8_t)presses};
    put_text(look.text, sizeof look.text, "%s", sign);
    const bool ring_says_it_all = presses == 1 && !*sign;
    if (presses > 0 && !ring_says_it_all)
        append_text(look.text, sizeof look.text, "%d", presses);
    scene_add_tile(layout->scene, rect.x, rect.y, &look);
}

/* Low rows have a name only at every few. */
void put_row(Layout *layout, const BoardFrame *frame, int row, int presses, unsigned flags,
             unsigned backward_flags)
{
    const Rules *rules = frame->rules;
    const Rect whole = frame_row(frame, row), knob = frame_knob(frame, row, frame->table.knobs - 1);
    const int turns = rules_turns(rules, presses);
    if (frame->table.knobs > 1) {
        put_knob(layout, frame_knob(frame, row, 0), "−", MAX(-turns, 0),
                 backward_flags | (flags & IS_PENCILLED));
        put_knob(layout, knob, "+", MAX(turns, 0), flags & (IS_HOVERED | IS_PENCILLED));
    } else {
        put_knob(layout, knob, "", abs(turns), flags & (IS_HOVERED | IS_PENCILLED));
    }
    if (frame->is_picture)
        return;

    char name[LABEL_SIZE];
    TextStyle style = layout_plain(layout, BUTTON_TEXT);
    const int left = knob.x + knob.width;
    layout_plate(layout, whole, flags);
    shown_label(rules, list_button(rules, row), name);
    while (style.size > SMALLEST_NAME && font_height(style.size) > frame->table.row_pitch)
        style.size--;
    const int every = cells_for(font_height(style.size), frame->table.row_pitch);
    if (row % every == every / 2)
        layout_name(layout, name,
                    (Rect){left, whole.y, whole.x + frame->table.head - left, whole.height}, style);
}

void put_dot(Layout *layout, const BoardFrame *frame, int row, int lamp, unsigned flags)
{
    const Rules *rules = frame->rules;
    const Rect rect = frame_dot(frame, row, lamp);
    const int step = rules_step(rules, list_button(rules, row), cell_at(rules, (size_t)lamp));
    Look look = {TILE_DOT, rect.width, rect.height, flags};
    if (step % rules_states(rules) != 0)
        look.flags |= IS_WIRED;
    if (look.flags & IS_WIRED && rules_states(rules) > 2)
        name_step(step, look.text);
    scene_add_tile(layout->scene, rect.x, rect.y, &look);
}

/* ---- All together ---- */

void board_picture(Layout *layout, Rect area, const Rules *rules, const Board *lights,
                   const Board *presses)
{
    const BoardFrame frame = frame_fit_picture(area, rules);
    if (frame.rect.width > area.width || frame.rect.height > area.height)
        return; /* there is not even a pixel for each cell */
    put_surroundings(layout, &frame, NO_CELL, NO_CELL);
    for (size_t i = 0; i < rules_place_count(rules); i++) {
        const Cell cell = cell_at(rules, i);
        Look look = cell_look(&frame, cell, lights ? board_get(lights, cell) : 0);
        if (presses && !frame_is_table(&frame))
            look_add_presses(&look, rules, board_get(presses, cell));
        put_cell(layout, &frame, cell, &look, NO_COMMAND);
    }
    for (int row = 0; row < frame.table.rows; row++) {
        put_row(layout, &frame, row, presses ? board_get(presses, list_button(rules, row)) : 0, 0,
                0);
        for (int lamp = 0; lamp < rules->shape->lamp_count; lamp++)
            put_dot(layout, &frame, row, lamp, 0);
    }
}
