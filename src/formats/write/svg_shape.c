#include "formats/write/svg_shape.h"

#include "base/string.h"
#include "formats/write/svg_pen.h"
#include "rules/places.h"

#include <math.h>
#include <stdio.h>

enum {
    LARGEST_CELL = 40,
    SMALLEST_DETAILED_CELL = 24,
    SMALLEST_CELL = 4,
    USUAL_BOARD = 640,
    FITS_IN_A_LAMP = 3, /* letters */
    STYLE_SIZE = 128,
};

static const double NAME_SIZE = 0.3, LETTER = 0.19; /* as shares of a cell, like all sizes here */

/* In Latin letters, of which an East Asian character is as wide as two. */
static int name_width(const char *name)
{
    int width = 0;
    while (*name)
        width += utf8_next(&name) >= 0x2E80 ? 2 : 1;
    return width;
}

static int widest_name(const Rules *rules, bool (*among)(const Rules *, Cell))
{
    const Names *names = &rules->shape->names;
    int widest = 0;
    for (int i = 0; i < names->count; i++)
        if (among(rules, cell_at(rules, (size_t)i)))
            widest = MAX(widest, name_width(names->words[i]));
    return widest;
}

static bool has_wire(const Rules *rules, Cell cell)
{
    return rules_wire(rules, cell) != NULL;
}

/* Where the lamps go. A name that is too long for its lamp stands above it, and needs room, as
 * do the numbers of more states. */
typedef struct {
    Point first, pitch; /* the centre of a lamp at (0, 0), and how far a place's unit is */
    Point size;
    bool names_above;
} Plan;

static Plan plan_of(const Rules *rules)
{
    const int letters = widest_name(rules, rules_is_lamp);
    const bool above = letters > FITS_IN_A_LAMP;
    const double width = above ? MAX(LETTER * letters + 0.2, 1) : 1, height = above ? 1.4 : 1;
    Plan plan = {{width / 2, height - 0.5}, {width, height}, .names_above = above};
    const bool is_table = rules_shape(rules) == SHAPE_LIST;
    if (is_table)
        plan.first.x += LETTER * widest_name(rules, has_wire) + 1.2;
    else
        plan.pitch.x = plan.pitch.y =
            MAX(MAX(height, 0.7 * width), rules_digits(rules) > 2 ? 1.2 : 1);

    const Point extent = places_extent(rules);
    plan.size.x = plan.first.x + extent.x * plan.pitch.x + width / 2;
    plan.size.y = plan.first.y + extent.y * plan.pitch.y + 0.5;
    if (is_table)
        plan.size.y += 0.2 + 0.8 * (double)rules_wire_count(rules);
    return plan;
}

void svg_measure_shape(Figure *figure)
{
    const Rules *rules = figure->rules;
    const Plan plan = plan_of(rules);
    const int fitting = (int)(USUAL_BOARD / MAX(plan.size.x, plan.size.y));
    figure->detailed =
        MAX(rules_place_count(rules), rules_wire_count(rules)) <= 2 * MAX_WINDOW_LAMPS;
    figure->cell =
        CLAMP(fitting, figure->detailed ? SMALLEST_DETAILED_CELL : SMALLEST_CELL, LARGEST_CELL);
    figure->board_width = (int)ceil(plan.size.x * figure->cell);
    figure->board_height = (int)ceil(plan.size.y * figure->cell);
}

typedef struct {
    const Rules *rules;
    const Picture *picture;
    Plan plan;
    double cell;
    bool detailed;
} Scene;

static Point centre_of(const Scene *scene, Cell lamp)
{
    const Point place = cell_centre(scene->rules, lamp);
    const Plan *plan = &scene->plan;
    return (Point){round(10 * scene->cell * (plan->first.x + place.x * plan->pitch.x)) / 10,
                   round(10 * scene->cell * (plan->first.y + place.y * plan->pitch.y)) / 10};
}

static const char *name_of(const Scene *scene, Cell cell)
{
    return scene->rules->shape->names.words[cell_number(scene->rules, cell)];
}

static void draw_edges(const Scene *scene)
{
    const Rules *rules = scene->rules;
    const Shape *shape = rules->shape;
    printf("<path fill=\"none\" stroke=\"%s\" stroke-width=\"%g\" d=\"M0 0", FAINT_INK,
           scene->cell / 32);
    for (int lamp = 0; lamp < shape->lamp_count; lamp++) {
        for (int at = shape->starts[lamp]; at < shape->starts[lamp + 1]; at++) {
            const Cell from = cell_at(rules, (size_t)lamp),
                       to = cell_at(rules, (size_t)shape->touching[at]);
            const Point a = centre_of(scene, from), b = centre_of(scene, to);
            if (shape->touching[at] > lamp && rules_is_lamp(rules, from) &&
                rules_is_lamp(rules, to))
                printf("\nM%g %gL%g %g", a.x, a.y, b.x, b.y);
        }
    }
    puts("\"/>");
}

/* A ring for presses or a diamond for a weight, with the number in a badge if it can differ. */
static void draw_mark(const Scene *scene, Point at, Cell cell)
{
    const Picture *picture = scene->picture;
    const int digit = picture->marks ? board_get(picture->marks, cell) : 0;
    const double side = scene->cell;
    if (digit == 0)
        return;
    char style[STYLE_SIZE];
    put_text(style, sizeof style, " fill=\"%s\" stroke=\"%s\" stroke-width=\"%g\"",
             scene->detailed ? "none" : INK, INK, 0.07 * side);
    if (picture->witness)
        pen_diamond(at.x, at.y, 0.41 * side, style);
    else
        pen_circle(at.x, at.y, 0.31 * side, style);
    if (!scene->detailed || rules_states(scene->rules) == 2)
        return;
    const Point badge = {at.x + 0.29 * side, at.y + 0.25 * side};
    pen_circle(badge.x, badge.y, 0.18 * side, "");
    pen_number(badge.x, badge.y, 0.26 * side, "#fff",
               picture->witness ? digit : rules_turns(scene->rules, digit));
}

/* Where the name is in the lamp, a state that needs a number stands in a corner. */
static void label_lamp(const Scene *scene, Point at, Cell lamp, int state)
{
    const double side = scene->cell;
    const bool above = scene->plan.names_above;
    if (above)
        printf("<g stroke=\"#fff\" stroke-width=\"3\" paint-order=\"stroke\">");
    pen_text(at.x, at.y - (above ? 0.66 * side : 0), NAME_SIZE * side, INK, name_of(scene, lamp));
    if (above)
        puts("</g>");
    if (rules_digits(scene->rules) == 2 || !scene->picture->lights)
        return;
    const Point corner = {at.x - 0.29 * side, at.y - 0.25 * side};
    const int number = state + scene->rules->first_state;
    if (above) {
        pen_number(at.x, at.y, 0.4 * side, INK, number);
        return;
    }
    pen_circle(corner.x, corner.y, 0.17 * side,
               " fill=\"#fff\" stroke=\"" FAINT_INK "\" stroke-width=\"0.75\"");
    pen_number(corner.x, corner.y, 0.26 * side, INK, number);
}

/* A button without a lamp is dashed. */
static void draw_lamp(const Scene *scene, Cell cell)
{
    const Rules *rules = scene->rules;
    const bool is_lamp = rules_is_lamp(rules, cell), is_table = rules_shape(rules) == SHAPE_LIST;
    if (!is_lamp && (is_table || !rules_is_button(rules, cell)))
        return;
    const Point at = centre_of(scene, cell);
    const int state = scene->picture->lights ? board_get(scene->picture->lights, cell) : 0;
    char style[STYLE_SIZE];
    put_text(style, sizeof style, " fill=\"%s\" stroke=\"%s\" stroke-width=\"%g\"%s",
             pen_shade(LAMP_RGB, state, rules_states(rules)).text, FAINT_INK, scene->cell / 50,
             is_lamp ? "" : " stroke-dasharray=\"2 2\"");
    pen_circle(at.x, at.y, 0.46 * scene->cell, style);
    if (!is_table || scene->picture->witness)
        draw_mark(scene, at, cell);
    if (scene->detailed)
        label_lamp(scene, at, cell, state);
}

/* Its name, its presses, and under each lamp that it changes a dot or its step. */
static void draw_button_row(const Scene *scene, Cell button, double y, double name_end)
{
    const double side = scene->cell, left = (name_end + 1.1) * side;
    const Wire *wire = rules_wire(scene->rules, button);
    printf("<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" rx=\"%g\" fill=\"#eee\"/>\n", left,
           y - 0.35 * side, scene->plan.size.x * side - left, 0.7 * side, 0.15 * side);
    if (scene->detailed)
        pen_text(name_end * side / 2, y, NAME_SIZE * side, INK, name_of(scene, button));
    if (!scene->picture->witness)
        draw_mark(scene, (Point){(name_end + 0.5) * side, y}, button);
    for (const Link *link = wire->links; link < wire->links + wire->count; link++) {
        const double x = centre_of(scene, link->lamp).x;
        if (link->step == 1 || !scene->detailed)
            pen_circle(x, y, 0.12 * side, "");
        else
            pen_number(x, y, 0.36 * side, INK, link->step);
    }
}

static void draw_buttons(const Scene *scene)
{
    const Rules *rules = scene->rules;
    const double name_end = LETTER * widest_name(rules, has_wire);
    int row = 0;
    for (size_t i = 0; i < rules_cells(rules); i++)
        if (has_wire(rules, cell_at(rules, i)))
            draw_button_row(scene, cell_at(rules, i),
                            (scene->plan.first.y + 1.1 + 0.8 * row++) * scene->cell, name_end);
}

void svg_draw_shape(const Figure *figure, const Picture *picture)
{
    const Rules *rules = figure->rules;
    const Scene scene = {rules, picture, plan_of(rules), figure->cell, figure->detailed};
    if (rules_shape(rules) == SHAPE_GRAPH)
        draw_edges(&scene);
    for (size_t i = 0; i < rules_place_count(rules); i++)
        draw_lamp(&scene, cell_at(rules, i));
    if (rules_shape(rules) == SHAPE_LIST)
        draw_buttons(&scene);
}
