#include "lights/write.h"

#include "base/string.h"

#include <string.h>

void write_row(FILE *out, const Grid *grid, int y)
{
    const Word *row = grid_row(grid, y);
    for (int x = 0; x < grid->width; x++)
        putc_unlocked(".x"[bit_get(row, (size_t)x)], out);
}

void write_grid(FILE *out, const Grid *grid, char between)
{
    for (int y = 0; y < grid->height; y++) {
        if (y > 0)
            putc_unlocked(between, out);
        write_row(out, grid, y);
    }
}

void rules_line(const Rules *rules, char line[RULES_LINE_SIZE])
{
    const bool needs_size = rules->height == 1 && rules->width > 1; /* one line might be a square */
    char piece[PIECE_NAME_SIZE];
    line[0] = '\0';
    if (rules_are_plain_wazir(rules) && !rules->quinto && !needs_size)
        return;

    piece_name(rules->piece, piece);
    put_text(line, RULES_LINE_SIZE, "rules: %s", piece);
    if (needs_size)
        append_text(line, RULES_LINE_SIZE, " %dx%d", rules->width, rules->height);
    append_text(line, RULES_LINE_SIZE, "%s%s", rules->torus ? " torus" : "",
                rules->quinto ? " quinto" : "");
}

void write_puzzle(FILE *out, const Puzzle *puzzle)
{
    char line[RULES_LINE_SIZE];
    rules_line(&puzzle->rules, line);
    if (*line)
        fprintf(out, "%s\n", line);
    write_grid(out, &puzzle->lights, '\n');
    fputc('\n', out);
}

void write_cell_names(FILE *out, const Rules *rules, const Grid *cells)
{
    enum { LINE_WIDTH = 78 };
    size_t used = 0;
    for (int x = 0; x < cells->width; x++) {
        for (int y = cells->height - 1; y >= 0; y--) {
            char name[CELL_NAME_SIZE];
            if (!grid_get(cells, x, y))
                continue;
            cell_name(rules, (Cell){x, y}, name);
            const bool wraps = used + strlen(name) >= LINE_WIDTH;
            fprintf(out, "%s%s", wraps ? "\n" : used > 0 ? " " : "", name);
            used = (wraps ? 0 : used) + strlen(name) + 1;
        }
    }
    if (used > 0)
        fputc('\n', out);
}
