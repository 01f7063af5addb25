#include "ui/board_frame.h"

#include "deal/games.h"
#include "deal/tangle.h"
#include "rules/list.h"
#include "rules/places.h"
#include "ui/paint/font.h"
#include "ui/shown_name.h"

#include <math.h>

/* In design units. */
enum {
    LABEL_ROOM = 24,
    LABEL_TEXT = 12,
    NAME_ROOM = 22,
    RIM = 18,
    MAX_PITCH = 150,
    MAX_ROUND = 104,
    SMALL_LAMP = 28
};
enum { TABLE_LAMP = 68, TABLE_ROW = 56, TABLE_NAME = 96, TABLE_GAP = 10, SHORTEST_HEAD = 56 };

enum { LONGEST_STRAIGHT_ROW = 12, LONGEST_INNER_NAME = 3 };

static const double FACE_GAP = 0.24; /* in cells */

/* ---- Places, in cells ---- */

/* A cube's net is four faces wide. With the last one in the empty corner, it fills a square. */
static Point place_on_net(Cell cell, int face)
{
    if (cell.x >= 3 * face)
        cell = (Cell){cell.x - face, cell.y + face};
    const int gaps_across = cell.x / face, gaps_down = cell.y / face;
    const bool set_apart = gaps_across == 2 && gaps_down == 2;
    const double gap = set_apart ? 1.7 * FACE_GAP : FACE_GAP;
    return (Point){cell.x + gaps_across * gap, cell.y + gaps_down * gap};
}

/* A long row winds to and fro, or its lamps would be specks. */
static Point place_on_winding_row(int lamp, int count)
{
    const int across = (int)ceil(sqrt(1.5 * count)), line = lamp / across;
    const bool runs_backwards = line % 2 == 1;
    const int column = runs_backwards ? across - 1 - lamp % across : lamp % across;
    return (Point){1.2 * column, 1.5 * line};
}

static Point place_of(const BoardFrame *frame, Cell cell)
{
    const Rules *rules = frame->rules;
    if (frame->face)
        return place_on_net(cell, frame->face);
    if (rules_shape(rules) == SHAPE_ROW && rules->shape->size > LONGEST_STRAIGHT_ROW)
        return place_on_winding_row((int)cell_number(rules, cell), rules->shape->size);
    const Point centre = cell_centre(rules, cell);
    return (Point){centre.x, centre.y * (1 + frame->stretch)};
}

static Point extent_of(const BoardFrame *frame)
{
    const Rules *rules = frame->rules;
    if (frame->face)
        return place_of(frame, (Cell){rules->width - 1, 2 * frame->face - 1});
    Point most = places_extent(rules);
    for (size_t i = 0; rules->shape && i < rules_place_count(rules); i++) {
        const Point place = place_of(frame, cell_at(rules, i));
        most = i == 0 ? place : (Point){MAX(most.x, place.x), MAX(most.y, place.y)};
    }
    return most;
}

/* The side of the largest squares, one round each place, that do not overlap. */
static double room_between(const BoardFrame *frame, double most)
{
    const Rules *rules = frame->rules;
    for (size_t i = 0; rules->shape && i < rules_place_count(rules); i++) {
        const Point one = place_of(frame, cell_at(rules, i));
        for (size_t j = 0; j < i; j++) {
            const Point other = place_of(frame, cell_at(rules, j));
            most = fmin(most, fmax(fabs(one.x - other.x), fabs(one.y - other.y)));
        }
    }
    return most;
}

/* ---- Fitting ---- */

/* Each cell gets a square of `room` cells a side, and of at most `largest` pixels. */
static void fit_places(BoardFrame *frame, Rect area, double room, int largest)
{
    const Point extent = extent_of(frame);
    const double pitch = fmin((area.width - 2 * frame->rim) / (extent.x + room),
                              (area.height - 2 * frame->rim) / (extent.y + room));
    frame->side = frame->footprint = CLAMP((int)(pitch * room), 1, largest);
    frame->pitch = frame->side / room;
    if (frame->rules->shape)
        frame->pitch += 1e-6; /* so that no rounding makes two tiles overlap */
    frame->rim = MIN(frame->rim, frame->side);
    frame->rect = rect_centred(area, (int)(extent.x * frame->pitch) + frame->side,
                               (int)(extent.y * frame->pitch) + frame->side);
}

static bool has_long_names(const Shape *shape)
{
    const int width = font_width("0", LABEL_TEXT) * (LONGEST_INNER_NAME + 1);
    for (int i = 0; i < shape->lamp_count; i++)
        if (font_width(shape->names.words[i], LABEL_TEXT) > width)
            return true;
    return false;
}

/* Long names stand under the lamps, if there is room for them. Lamps that can spare some size
 * leave it to the edges. */
static void fit_graph(const Layout *layout, BoardFrame *frame, Rect area)
{
    const int name_room = layout_pixels(layout, NAME_ROOM);
    const Point extent = places_extent(frame->rules);
    const bool is_crowded = area.width < extent.x * layout_pixels(layout, SMALL_LAMP);
    if (is_crowded)
        frame->stretch = CLAMP(extent.x * area.height / area.width / (extent.y + 1) - 1, 0, 2);
    fit_places(frame, area, room_between(frame, 1.3), layout_pixels(layout, MAX_PITCH));
    if (has_long_names(frame->rules->shape) && frame->side >= 2 * name_room) {
        frame->name_room = name_room;
        frame->side = MIN(frame->side - name_room, frame->side * 2 / 3);
    } else {
        fit_places(frame, area, room_between(frame, 1), layout_pixels(layout, MAX_ROUND));
        frame->side = MAX(frame->side * 3 / 4, MIN(frame->side, layout_pixels(layout, SMALL_LAMP)));
    }
}

static int widest_button_name(const Layout *layout, const Rules *rules)
{
    int widest = 0;
    for (int row = 0; row < list_button_count(rules); row++) {
        char name[CELL_NAME_SIZE];
        shown_name(rules, list_button(rules, row), name);
        widest = MAX(widest, font_width(name, layout_pixels(layout, BUTTON_TEXT)));
    }
    return MIN(widest, layout_pixels(layout, TABLE_NAME));
}

/* The rows share the height with the lamps, and their knobs take at most a quarter of the width. */
static int fit_row_pitch(const TableFrame *table, int width, int height, double unit)
{
    const int by_height = CLAMP((int)(height / (table->rows + 1.2)), 1, (int)(TABLE_ROW * unit));
    return CLAMP(width / 4 / table->knobs, 1, by_height);
}

/* That of a page's column, unless the table needs more and the area has clearly more. */
static int fit_table_width(int room, int wanted, double unit)
{
    const int usual = (int)((DESIGN_WIDTH - 2 * MARGIN) * unit);
    const bool can_spread = room > usual + 2 * (int)(TABLE_GAP * unit) && wanted > usual;
    return MIN(room, can_spread ? wanted : usual);
}

/* With `unit` pixels to a design unit, and `names` for those of the buttons. */
static void fit_table(BoardFrame *frame, Rect area, double unit, int names)
{
    const Rules *rules = frame->rules;
    TableFrame *table = &frame->table;
    const int lamps = rules->shape->lamp_count, largest_lamp = (int)(TABLE_LAMP * unit);
    const int gap = (int)(TABLE_GAP * unit), height = area.height - frame->name_room - gap;
    const bool goes_backwards = rules_go_backwards(rules);
    table->rows = list_button_count(rules);
    table->knobs = goes_backwards && !frame->is_picture ? 2 : 1;
    table->row_pitch = fit_row_pitch(table, area.width, height, unit);

    const int least_head =
        MAX(table->knobs * table->row_pitch + names, (int)(SHORTEST_HEAD * unit));
    const int width = fit_table_width(area.width, least_head + lamps * largest_lamp, unit);
    const int column = MAX((width - least_head - gap / 2) / lamps, 1);
    table->head = width - lamps * column - gap / 2;
    frame->pitch = frame->footprint = column;

    const int rows_height = table->rows * table->row_pitch;
    frame->side = CLAMP(MIN(column, height - rows_height), 1, largest_lamp);
    const int above_rows = frame->name_room + frame->side + gap;
    frame->rect = rect_centred(area, width, above_rows + rows_height);
    table->top = frame->rect.y + above_rows;
}

BoardFrame frame_fit(const Layout *layout, Rect area, const Rules *rules, int face)
{
    BoardFrame frame = {rules, .is_tangle = rules_are_tangle(rules), .face = face,
                        .rim = rules->torus ? layout_pixels(layout, RIM) : 0};
    const int share_of_area = MIN(area.width, area.height) / CLASSIC_SIDE;
    if (rules_shape(rules) == SHAPE_GRID && !face)
        area.height -= layout_pixels(layout, LABEL_ROOM);
    else
        area = rect_centred(area, area.width, area.height - layout_pixels(layout, 2 * GAP));

    if (frame_is_table(&frame)) {
        frame.name_room = layout_pixels(layout, NAME_ROOM);
        fit_table(&frame, area, layout->unit,
                  widest_button_name(layout, rules) + layout_pixels(layout, TABLE_GAP));
    } else if (rules_shape(rules) == SHAPE_GRAPH) {
        fit_graph(layout, &frame, area);
    } else {
        const int largest = layout_pixels(layout, rules->shape ? MAX_ROUND : MAX_PITCH);
        fit_places(&frame, area, room_between(&frame, 1), MAX(largest, share_of_area));
    }
    return frame;
}

BoardFrame frame_fit_picture(Rect area, const Rules *rules)
{
    BoardFrame frame = {rules, .is_picture = true, .is_tangle = rules_are_tangle(rules)};
    const NamedGame *game = rules_hole_count(rules) > 0 ? named_game_of(rules) : NULL;
    frame.face = game ? game->face : 0;
    const int shorter = MIN(area.width, area.height);
    if (frame_is_table(&frame))
        fit_table(&frame, area, shorter / 200.0, 0);
    else
        fit_places(&frame, area, room_between(&frame, 1), MAX(shorter / 2, 1));
    return frame;
}

/* ---- Parts ---- */

Rect frame_cell(const BoardFrame *frame, Cell cell)
{
    const Point place = place_of(frame, cell);
    const int inset = (frame->footprint - frame->side) / 2;
    Rect tile = {frame->rect.x + (int)(place.x * frame->pitch) + inset,
                 frame->rect.y + (int)(place.y * frame->pitch), frame->side, frame->side};
    if (frame_is_table(frame)) {
        tile.x = frame_dot(frame, 0, (int)cell_number(frame->rules, cell)).x + inset;
        tile.y = frame->rect.y + frame->name_room;
    }
    return tile;
}

Rect frame_row(const BoardFrame *frame, int row)
{
    const int pitch = frame->table.row_pitch;
    return (Rect){frame->rect.x, frame->table.top + row * pitch, frame->rect.width,
                  pitch - pitch / 9};
}

Rect frame_knob(const BoardFrame *frame, int row, int knob)
{
    const Rect whole = frame_row(frame, row);
    return (Rect){whole.x + knob * whole.height, whole.y, whole.height, whole.height};
}

Rect frame_dot(const BoardFrame *frame, int row, int lamp)
{
    const Rect whole = frame_row(frame, row);
    return (Rect){whole.x + frame->table.head + lamp * frame->footprint, whole.y, frame->footprint,
                  whole.height};
}

/* ---- Labels ---- */

TextStyle frame_label_style(const Layout *layout, bool lit, Align align)
{
    TextStyle style = layout_plain(layout, LABEL_TEXT);
    if (!lit)
        style.ink = mix(theme_muted(layout->theme), layout->theme->of[ROLE_BACKGROUND], 0.15);
    style.align = align;
    return style;
}

void frame_label_row(Layout *layout, const BoardFrame *frame, int y, const char *text, bool lit)
{
    const TextStyle style = frame_label_style(layout, lit, ALIGN_RIGHT);
    layout_text(layout, text, frame->rect.x - frame->rim - layout_pixels(layout, 7),
                frame_cell(frame, (Cell){0, y}).y + (frame->side + font_cap_height(style.size)) / 2,
                style);
}

void frame_label_column(Layout *layout, const BoardFrame *frame, int x, const char *text, bool lit)
{
    const TextStyle style = frame_label_style(layout, lit, ALIGN_CENTRE);
    const int below = MAX(layout_pixels(layout, 17), font_ascent(style.size));
    layout_text(layout, text, frame_cell(frame, (Cell){x, 0}).x + frame->side / 2,
                frame->rect.y + frame->rect.height + frame->rim + below, style);
}
