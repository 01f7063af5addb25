#include "formats/write/notation_writer.h"

#include "base/memory.h"
#include "base/string.h"
#include "base/text_buffer.h"

#include <string.h>

/* Through a buffer of our own, since a call for each cell is slower than solving it. */
static void write_rows(FILE *out, const Board *board, int top, int bottom, char between)
{
    const Grid *grid = &board->bits;
    char buffer[16 * WORD_BITS], *next = buffer;
    for (int y = top; y < bottom; y++) {
        for (int x = 0; x < grid->width; x += WORD_BITS) {
            if (next + WORD_BITS + 1 > buffer + sizeof buffer) {
                fwrite(buffer, 1, (size_t)(next - buffer), out);
                next = buffer;
            }
            if (x == 0 && y > top)
                *next++ = between;
            const int count = MIN(WORD_BITS, grid->width - x);
            Word word = grid_row(grid, y)[x / WORD_BITS];
            if (board->states == 2)
                for (int i = 0; i < count; i++, word >>= 1)
                    *next++ = ".x"[word & 1];
            else
                for (int i = 0; i < count; i++)
                    *next++ = (char)('0' + board_get(board, (Cell){x + i, y}));
        }
    }
    fwrite(buffer, 1, (size_t)(next - buffer), out);
}

void write_board(FILE *out, const Board *board, char between)
{
    write_rows(out, board, 0, board->bits.height, between);
}

void write_row(FILE *out, const Board *board, int y)
{
    write_rows(out, board, y, y + 1, '\n');
}

void rules_line(const Rules *rules, char line[RULES_LINE_SIZE])
{
    const bool needs_size = rules->height == 1 && rules->width > 1; /* one line might be a square */
    char piece[PIECE_NAME_SIZE];
    line[0] = '\0';
    if (rules_are_plain_wazir(rules) && !rules_are_quinto(rules) && !needs_size)
        return;

    piece_name(rules->piece, piece);
    put_text(line, RULES_LINE_SIZE, "rules: %s", piece);
    if (needs_size || !rules_are_regular(rules))
        append_text(line, RULES_LINE_SIZE, " %dx%d", rules->width, rules->height);
    rules_append_words(rules, "quinto", line, RULES_LINE_SIZE);
}

const char *goal_word(int goal)
{
    static const char *const words[MAX_STATES] = {"off", "on", "2", "3", "4",
                                                  "5",   "6",  "7", "8", "9"};
    return goal == GOAL_SAME ? "same" : words[goal];
}

static void write_name(FILE *out, const Rules *rules, Cell cell)
{
    char name[CELL_NAME_SIZE];
    cell_name(rules, cell, name);
    fprintf(out, " %s", name);
}

static void write_holes(FILE *out, const Rules *rules, const char *prefix)
{
    enum { IN_A_LINE = 16 };
    size_t written = 0;
    for (size_t i = 0; written < rules_hole_count(rules); i++) {
        const Cell cell = cell_at(rules, i);
        if (rules_is_lamp(rules, cell))
            continue;
        if (written++ % IN_A_LINE == 0)
            fprintf(out, "%sholes:", prefix);
        write_name(out, rules, cell);
        if (written % IN_A_LINE == 0 || written == rules_hole_count(rules))
            fputc('\n', out);
    }
}

static void write_goal(FILE *out, const Rules *rules, const char *prefix)
{
    if (rules->goal == GOAL_OFF || rules_are_quinto(rules))
        return;
    fprintf(out, "%sgoal: ", prefix);
    if (rules->goal == GOAL_BOARD)
        write_board(out, rules_goal_board(rules), '/');
    else
        fputs(goal_word(rules->goal), out);
    fputc('\n', out);
}

static void write_wires(FILE *out, const Rules *rules, const char *prefix)
{
    for (size_t i = 0; rules_wire_count(rules) > 0 && i < rules_cells(rules); i++) {
        const Wire *wire = rules_wire(rules, cell_at(rules, i));
        if (!wire)
            continue;
        fprintf(out, "%swire", prefix);
        write_name(out, rules, cell_at(rules, i));
        fputc(':', out);
        for (size_t lamp = 0; lamp < wire->count; lamp++)
            write_name(out, rules, wire->lamps[lamp]);
        fputc('\n', out);
    }
}

void rules_title(const Rules *rules, char title[RULES_TITLE_SIZE])
{
    const size_t holes = rules_hole_count(rules);
    rules_describe(rules, title);
    if (holes > 0)
        append_text(title, RULES_TITLE_SIZE, ", %zu %s", holes, plural(holes, "hole", "holes"));
    if (rules_wire_count(rules) > 0)
        append_text(title, RULES_TITLE_SIZE, ", wired");
    if (rules->goal == GOAL_SAME || rules->goal > GOAL_ON)
        append_text(title, RULES_TITLE_SIZE, ", goal %s", goal_word(rules->goal));
}

void write_cell_rules(FILE *out, const Rules *rules, const char *prefix)
{
    write_holes(out, rules, prefix);
    write_goal(out, rules, prefix);
    write_wires(out, rules, prefix);
}

void write_puzzle(FILE *out, const Puzzle *puzzle)
{
    char line[RULES_LINE_SIZE];
    rules_line(&puzzle->rules, line);
    if (*line)
        fprintf(out, "%s\n", line);
    write_cell_rules(out, &puzzle->rules, "");
    write_board(out, &puzzle->lights, '\n');
    fputc('\n', out);
}

char *puzzle_text(const Puzzle *puzzle)
{
    TextBuffer buffer;
    write_puzzle(text_buffer_open(&buffer), puzzle);
    return text_buffer_close(&buffer);
}

void write_cell_names(FILE *out, const Rules *rules, const Board *cells)
{
    enum { LINE_WIDTH = 78 };
    size_t used = 0;
    for (int x = 0; x < rules->width; x++) {
        for (int y = rules->height - 1; y >= 0; y--) {
            char name[CELL_NAME_SIZE];
            const int digit = board_get(cells, (Cell){x, y});
            if (digit == 0)
                continue;
            cell_name(rules, (Cell){x, y}, name);
            if (digit > 1)
                append_text(name, sizeof name, "*%d", digit);
            const bool wraps = used + strlen(name) >= LINE_WIDTH;
            if (used > 0)
                fputc(wraps ? '\n' : ' ', out);
            fputs(name, out);
            used = (wraps ? 0 : used) + strlen(name) + 1;
        }
    }
    if (used > 0)
        fputc('\n', out);
}
