#include "lights/write.h"

#include "base/string.h"

#include <string.h>

/* Through a buffer of our own, since a call for each cell is slower than solving it. */
void write_grid(FILE *out, const Grid *grid, char between)
{
    char buffer[16 * WORD_BITS], *next = buffer;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x += WORD_BITS) {
            if (next + WORD_BITS + 1 > buffer + sizeof buffer) {
                fwrite(buffer, 1, (size_t)(next - buffer), out);
                next = buffer;
            }
            if (x == 0 && y > 0)
                *next++ = between;
            Word word = grid_row(grid, y)[x / WORD_BITS];
            for (int left = MIN(WORD_BITS, grid->width - x); left > 0; left--, word >>= 1)
                *next++ = ".x"[word & 1];
        }
    }
    fwrite(buffer, 1, (size_t)(next - buffer), out);
}

void write_row(FILE *out, const Grid *grid, int y)
{
    const Grid row = grid_over(grid_row(grid, y), grid->width, 1);
    write_grid(out, &row, '\n');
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
