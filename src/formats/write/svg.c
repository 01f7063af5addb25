#include "formats/write/svg.h"

#include "base/string.h"
#include "base/text_buffer.h"
#include "formats/write/notation_writer.h"
#include "formats/write/svg_pen.h"
#include "formats/write/svg_shape.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MARGIN = 24, /* round a board; the names of rows and columns stand in it */
    LINE = 18,   /* of a title or caption */
    LETTER = 7,  /* its width, generously */
    LARGEST_CELL = 28,
    SMALLEST_DETAILED_CELL = 14,
    USUAL_BOARD = 448,
    MIN_PANEL = 188,
    MIN_FIGURE = 240, /* for the longest caption */
    MAX_ROW = 800,
    MIN_CHART = 440,
    BAR_HEIGHT = 120,
    ABOVE_BARS = 64,
};

/* Fills the cells that hold `digit`, a run at a time. */
static void fill_cells(const Board *board, int digit, int side, const char *colour)
{
    printf("<path fill=\"%s\" shape-rendering=\"crispEdges\" d=\"M0 0", colour);
    for (int y = 0; y < board->bits.height; y++) {
        for (int x = 0, run = 0; x <= board->bits.width; x++) {
            const bool filled = x < board->bits.width && board_get(board, (Cell){x, y}) == digit;
            if (!filled && run > 0)
                printf("\nM%d %dh%dv%dh%dz", (x - run) * side, y * side, run * side, side,
                       -run * side);
            run = filled ? run + 1 : 0;
        }
    }
    puts("\"/>");
}

static void shade_cells(const Board *board, int side, uint32_t rgb)
{
    for (int digit = 1; digit < board->states; digit++)
        fill_cells(board, digit, side, pen_shade(rgb, digit, board->states).text);
}

/* A button without a lamp is dashed. */
static void draw_outlines(const Figure *figure, bool of_lamps)
{
    const int side = figure->cell;
    printf("<path fill=\"none\" stroke=\"%s\" stroke-width=\"0.75\"%s d=\"M0 0", FAINT_INK,
           of_lamps ? "" : " stroke-dasharray=\"2 2\"");
    for (Cell cell = {0}; cell.y < figure->rules->height; cell.y++) {
        for (cell.x = 0; cell.x < figure->rules->width; cell.x++) {
            const bool lamp = rules_is_lamp(figure->rules, cell);
            const int inset = lamp ? 0 : 2, length = side - 2 * inset;
            if (lamp == of_lamps && (lamp || rules_is_button(figure->rules, cell)))
                printf("\nM%d %dh%dv%dh%dz", cell.x * side + inset, cell.y * side + inset, length,
                       length, -length);
        }
    }
    puts("\"/>");
}

static void draw_names(const Figure *figure)
{
    const Rules *rules = figure->rules;
    const double side = figure->cell, size = MIN(10, 0.6 * side);
    for (int x = 0; x < rules->width; x++) {
        char name[CELL_NAME_SIZE];
        column_name(x, name);
        pen_text((x + 0.5) * side, rules->height * side + 9, size, FAINT_INK, name);
    }
    for (int y = 0; y < rules->height; y++)
        pen_number(-9, (y + 0.5) * side, size, FAINT_INK, rules->height - y);
}

/* With more than two states, a mark holds its number and the lamp's state moves to a corner. */
static void draw_cell(const Figure *figure, const Picture *picture, Cell cell)
{
    const bool numbered = rules_digits(figure->rules) > 2;
    const double side = figure->cell, x = (cell.x + 0.5) * side, y = (cell.y + 0.5) * side;
    const double radius = (numbered ? 0.27 : 0.21) * side;
    const int mark = picture->marks ? board_get(picture->marks, cell) : 0;
    const bool has_state = picture->lights && rules_is_lamp(figure->rules, cell);
    const int state = has_state ? board_get(picture->lights, cell) + figure->rules->first_state : 0;
    if (mark && picture->witness)
        pen_diamond(x, y, 1.3 * radius, "");
    else if (mark)
        pen_circle(x, y, radius, "");
    if (numbered && mark)
        pen_number(x, y, 0.4 * side, "#fff",
                   picture->witness ? mark : rules_turns(figure->rules, mark));
    if (numbered && state && picture->marks)
        pen_number(x - 0.35 * side, y - 0.31 * side, 0.3 * side, INK, state);
    else if (numbered && state)
        pen_number(x, y, 0.5 * side, INK, state);
}

static void draw_grid(const Figure *figure, const Picture *picture)
{
    const Rules *rules = figure->rules;
    if (picture->lights)
        shade_cells(picture->lights, figure->cell, LAMP_RGB);
    if (figure->detailed) {
        draw_outlines(figure, true);
        draw_outlines(figure, false);
        draw_names(figure);
        for (Cell cell = {0}; cell.y < rules->height; cell.y++)
            for (cell.x = 0; cell.x < rules->width; cell.x++)
                draw_cell(figure, picture, cell);
    } else {
        if (picture->marks)
            shade_cells(picture->marks, figure->cell, INK_RGB);
        printf("<rect width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"%s\"/>\n",
               figure->board_width, figure->board_height, FAINT_INK);
    }
}

void svg_picture(Figure *figure, Picture picture)
{
    const int width = figure->board_width;
    const int column = figure->drawn % figure->columns, row = figure->drawn / figure->columns;
    const int spare = figure->width - figure->columns * figure->panel_width;
    const int left = column * figure->panel_width + (spare + figure->panel_width - width) / 2;
    figure->drawn++;
    printf("<g transform=\"translate(%d %d)\">\n", left, 2 * LINE + row * figure->panel_height);
    if (figure->rules->shape)
        svg_draw_shape(figure, &picture);
    else
        draw_grid(figure, &picture);
    pen_text(width / 2.0, figure->board_height + MARGIN + LINE / 3.0, 12, INK, picture.caption);
    puts("</g>");
}

static void measure_grid(Figure *figure)
{
    const Rules *rules = figure->rules;
    const int longer = MAX(rules->width, rules->height);
    figure->detailed = longer <= MAX_WINDOW_SIDE;
    figure->cell =
        CLAMP(USUAL_BOARD / longer, figure->detailed ? SMALLEST_DETAILED_CELL : 1, LARGEST_CELL);
    figure->board_width = rules->width * figure->cell;
    figure->board_height = rules->height * figure->cell;
}

static Figure lay_out(const Rules *rules, const char *title, int panels, bool with_chart)
{
    Figure figure = {rules};
    if (rules->shape)
        svg_measure_shape(&figure);
    else
        measure_grid(&figure);
    figure.panel_width = MAX(figure.board_width + 2 * MARGIN, MIN_PANEL);
    figure.panel_height = figure.board_height + 2 * MARGIN + LINE / 2;

    const int most = MAX(MAX_ROW / figure.panel_width, 2);
    const int rows = MAX((panels + most - 1) / most, 1);
    figure.columns = MAX((panels + rows - 1) / rows, 1);
    figure.width = MAX(figure.columns * figure.panel_width, with_chart ? MIN_CHART : MIN_FIGURE);
    figure.width = MAX(figure.width, (int)strlen(title) * LETTER + MARGIN);
    figure.chart_top = 2 * LINE + (panels > 0 ? rows * figure.panel_height : 0);
    return figure;
}

static void describe(const Rules *rules)
{
    TextBuffer buffer;
    write_cell_rules(text_buffer_open(&buffer), rules, "");
    char *lines = text_buffer_close(&buffer);
    pen_escape(lines);
    free(lines);
}

Figure svg_begin(const Rules *rules, size_t pictures, bool with_chart)
{
    char title[RULES_TITLE_SIZE];
    const bool with_goal = rules->goal == GOAL_BOARD;
    rules_title(rules, title);
    Figure figure = lay_out(rules, title, (int)pictures + (with_goal ? 1 : 0), with_chart);
    const int height =
        figure.chart_top + (with_chart ? ABOVE_BARS + BAR_HEIGHT + MARGIN + LINE : -LINE / 2);
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
           "viewBox=\"0 0 %d %d\"\n     font-family=\"Helvetica, Arial, sans-serif\" "
           "text-anchor=\"middle\" fill=\"%s\">\n<title>%s</title>\n<desc>",
           figure.width, height, figure.width, height, INK, title);
    describe(rules);
    puts("</desc>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>");
    pen_text(figure.width / 2.0, LINE, 13, INK, title);
    if (with_goal) {
        Board goal = rules_board(rules);
        rules_target(rules, 0, &goal);
        svg_picture(&figure, (Picture){&goal, .caption = "The goal"});
        board_free(&goal);
    }
    return figure;
}

void svg_chart(const Figure *figure, const uint64_t *counts, int count, const char *caption)
{
    const double step = MIN(LARGEST_CELL, (figure->width - 2.0 * MARGIN) / count);
    const double left = (figure->width - count * step) / 2, size = MIN(10, 0.7 * step);
    const int base = figure->chart_top + ABOVE_BARS + BAR_HEIGHT;
    uint64_t most = 1;
    for (int i = 0; i < count; i++)
        most = MAX(most, counts[i]);
    for (int i = 0; i < count; i++) {
        const double x = left + (i + 0.5) * step;
        const double height = BAR_HEIGHT * (double)counts[i] / (double)most;
        printf("<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" fill=\"#8a8a8a\"/>\n",
               x - 0.4 * step, base - height, 0.8 * step, height);
        printf("<text transform=\"translate(%.2f %.2f) rotate(-90)\" font-size=\"%.3g\" "
               "text-anchor=\"start\">%" PRIu64 "</text>\n",
               x + 0.35 * size, base - height - 4, size, counts[i]);
        pen_number(x, base + 9, size, FAINT_INK, i);
    }
    printf("<path d=\"M%.2f %dh%.2f\" stroke=\"%s\" stroke-width=\"0.75\"/>\n", left, base,
           count * step, INK);
    pen_text(figure->width / 2.0, base + MARGIN + LINE / 3.0, 12, INK, caption);
}

void svg_end(void)
{
    puts("</svg>");
}
