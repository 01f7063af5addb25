#include "formats/write/svg.h"

#include "base/string.h"
#include "formats/write/notation_writer.h"

#include <inttypes.h>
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

static const char INK[] = "#1a1a1a", FAINT_INK[] = "#666";

/* Texts are our own names and numbers, so none needs escaping. */
static void draw_text(double x, double y, double size, const char *ink, const char *text)
{
    printf("<text x=\"%.8g\" y=\"%.8g\" font-size=\"%.3g\" fill=\"%s\">%s</text>\n", x,
           y + 0.35 * size, size, ink, text);
}

static void draw_number(double x, double y, double size, const char *ink, int number)
{
    char text[16];
    put_text(text, sizeof text, "%d", number);
    draw_text(x, y, size, ink, text);
}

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

/* Each state from 1 up is a step further from white towards the colour. */
static void shade_cells(const Board *board, int side, int red, int green, int blue)
{
    for (int digit = 1; digit < board->states; digit++) {
        const int steps = board->states - 1;
        char colour[16];
        put_text(colour, sizeof colour, "#%02x%02x%02x", 255 - (255 - red) * digit / steps,
                 255 - (255 - green) * digit / steps, 255 - (255 - blue) * digit / steps);
        fill_cells(board, digit, side, colour);
    }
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
        draw_text((x + 0.5) * side, rules->height * side + 9, size, FAINT_INK, name);
    }
    for (int y = 0; y < rules->height; y++)
        draw_number(-9, (y + 0.5) * side, size, FAINT_INK, rules->height - y);
}

/* With more than two states, a mark holds its number and the lamp's state moves to a corner. */
static void draw_cell(const Figure *figure, const Picture *picture, Cell cell)
{
    const bool numbered = rules_states(figure->rules) > 2;
    const double side = figure->cell, x = (cell.x + 0.5) * side, y = (cell.y + 0.5) * side;
    const double radius = (numbered ? 0.27 : 0.21) * side, corner = 1.3 * radius;
    const int mark = picture->marks ? board_get(picture->marks, cell) : 0;
    const int state = picture->lights ? board_get(picture->lights, cell) : 0;
    if (mark && picture->witness)
        printf("<path d=\"M%g %gl%g %gl%g %gl%g %gz\"/>\n", x, y - corner, corner, corner, -corner,
               corner, -corner, -corner);
    else if (mark)
        printf("<circle cx=\"%g\" cy=\"%g\" r=\"%g\"/>\n", x, y, radius);
    if (numbered && mark)
        draw_number(x, y, 0.4 * side, "#fff", mark);
    if (numbered && state && picture->marks)
        draw_number(x - 0.35 * side, y - 0.31 * side, 0.3 * side, INK, state);
    else if (numbered && state)
        draw_number(x, y, 0.5 * side, INK, state);
}

void svg_picture(Figure *figure, Picture picture)
{
    const Rules *rules = figure->rules;
    const int width = rules->width * figure->cell, height = rules->height * figure->cell;
    const int column = (int)(figure->drawn % figure->columns);
    const int spare = figure->width - (int)figure->columns * figure->panel_width;
    printf("<g transform=\"translate(%d %zu)\">\n",
           column * figure->panel_width + (spare + figure->panel_width - width) / 2,
           2 * LINE + figure->drawn++ / figure->columns * (size_t)figure->panel_height);
    if (picture.lights)
        shade_cells(picture.lights, figure->cell, 0xF5, 0xB8, 0x3D);
    if (figure->detailed) {
        draw_outlines(figure, true);
        draw_outlines(figure, false);
        draw_names(figure);
        for (Cell cell = {0}; cell.y < rules->height; cell.y++)
            for (cell.x = 0; cell.x < rules->width; cell.x++)
                draw_cell(figure, &picture, cell);
    } else {
        if (picture.marks)
            shade_cells(picture.marks, figure->cell, 0x1A, 0x1A, 0x1A);
        printf("<rect width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"%s\"/>\n", width, height,
               FAINT_INK);
    }
    draw_text(width / 2.0, height + MARGIN + LINE / 3.0, 12, INK, picture.caption);
    puts("</g>");
}

static Figure lay_out(const Rules *rules, const char *title, size_t panels, bool with_chart)
{
    const int longer = MAX(rules->width, rules->height);
    Figure figure = {rules, .detailed = longer <= MAX_WINDOW_SIDE};
    figure.cell =
        CLAMP(USUAL_BOARD / longer, figure.detailed ? SMALLEST_DETAILED_CELL : 1, LARGEST_CELL);
    figure.panel_width = MAX(rules->width * figure.cell + 2 * MARGIN, MIN_PANEL);
    figure.panel_height = rules->height * figure.cell + 2 * MARGIN + LINE / 2;

    const size_t most = (size_t)MAX(MAX_ROW / figure.panel_width, 2);
    const size_t rows = MAX((panels + most - 1) / most, 1);
    figure.columns = MAX((panels + rows - 1) / rows, 1);
    figure.width =
        MAX((int)figure.columns * figure.panel_width, with_chart ? MIN_CHART : MIN_FIGURE);
    figure.width = MAX(figure.width, (int)strlen(title) * LETTER + MARGIN);
    figure.chart_top = 2 * LINE + (panels > 0 ? (int)rows * figure.panel_height : 0);
    return figure;
}

Figure svg_begin(const Rules *rules, size_t pictures, bool with_chart)
{
    char title[RULES_TITLE_SIZE];
    const bool with_goal = rules->goal == GOAL_BOARD;
    rules_title(rules, title);
    Figure figure = lay_out(rules, title, pictures + with_goal, with_chart);
    const int height =
        figure.chart_top + (with_chart ? ABOVE_BARS + BAR_HEIGHT + MARGIN + LINE : -LINE / 2);
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
           "viewBox=\"0 0 %d %d\"\n     font-family=\"Helvetica, Arial, sans-serif\" "
           "text-anchor=\"middle\" fill=\"%s\">\n<title>%s</title>\n<desc>",
           figure.width, height, figure.width, height, INK, title);
    write_cell_rules(stdout, rules, "");
    puts("</desc>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>");
    draw_text(figure.width / 2.0, LINE, 13, INK, title);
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
        draw_number(x, base + 9, size, FAINT_INK, i);
    }
    printf("<path d=\"M%.2f %dh%.2f\" stroke=\"%s\" stroke-width=\"0.75\"/>\n", left, base,
           count * step, INK);
    draw_text(figure->width / 2.0, base + MARGIN + LINE / 3.0, 12, INK, caption);
}

void svg_end(void)
{
    puts("</svg>");
}
