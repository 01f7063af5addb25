#include "formats/write/notation_writer.h"

#include "base/memory.h"
#include "base/string.h"
#include "base/text_buffer.h"

#include <string.h>

/* Through a buffer of our own, since a call for each cell is slower than solving it. */
static void write_rows(FILE *out, const Board *board, int top, int bottom, char between)
{
    static const char symbols[] = {'.', 'x'};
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
                    *next++ = symbols[word & 1];
            else
                for (int i = 0; i < count; i++)
                    *next++ = (char)('0' + board_get(board, (Cell){x + i, y}));
        }
    }
    fwrite(buffer, 1, (size_t)(next - buffer), out);
}

void write_count(FILE *out, uint64_t count)
{
    if (count >= 10)
        write_count(out, count / 10);
    putc_unlocked('0' + (int)(count % 10), out);
}

void write_board(FILE *out, const Board *board, char between)
{
    write_rows(out, board, 0, board->bits.height, between);
}

void write_row(FILE *out, const Board *board, int y)
{
    write_rows(out, board, y, y + 1, '\n');
}

Board board_as_numbered(const Rules *rules, const Board *lights)
{
    Board digits = board_reshaped(lights, rules->width, rules->height, MAX_STATES);
    for (Cell cell = {0, 0}; board_has(&digits, cell); board_step(&digits, &cell))
        board_add(&digits, cell, rules->first_state);
    return digits;
}

static void write_shape_lights(FILE *out, const Rules *rules, const Board *lights, char between)
{
    const Shape *shape = rules->shape;
    const int widest = shape_row_length(shape->kind, shape->size, shape->size - 1);
    for (int row = 0, lamp = 0; lamp < shape->lamp_count; row++) {
        const int length = shape_row_length(shape->kind, shape->size, row);
        if (row > 0)
            fputc(between, out);
        if (between == '\n')
            fprintf(out, "%*s", MAX(widest - length, 0), "");
        for (int i = 0; i < length; i++) {
            const int state = board_get(lights, cell_at(rules, (size_t)lamp++));
            fputs(i > 0 ? " " : "", out);
            if (rules_digits(rules) == 2 && shape_is_figure(shape->kind))
                fputc(state > 0 ? 'x' : '.', out);
            else
                fprintf(out, "%d", state + rules->first_state);
        }
    }
}

void write_lights(FILE *out, const Rules *rules, const Board *lights, char between)
{
    if (rules->shape) {
        write_shape_lights(out, rules, lights, between);
    } else if (rules->first_state > 0) {
        Board digits = board_as_numbered(rules, lights);
        write_board(out, &digits, between);
        board_free(&digits);
    } else {
        write_board(out, lights, between);
    }
}

void rules_line(const Rules *rules, char line[RULES_LINE_SIZE])
{
    const bool needs_size = rules->height == 1 && rules->width > 1; /* one line might be a square */
    char words[RULES_TEXT_SIZE];
    line[0] = '\0';
    if (rules_are_plain_wazir(rules) && !rules_are_quinto(rules) && !needs_size &&
        rules->first_state == 0)
        return;

    rules_name(rules, needs_size || !rules_are_regular(rules), words);
    put_text(line, RULES_LINE_SIZE, "rules: %s", words);
    rules_append_words(rules, "quinto", line, RULES_LINE_SIZE);
}

const char *goal_word(const Rules *rules)
{
    static const char *const words[] = {"off", "on", "2", "3", "4", "5", "6", "7", "8", "9", "10"};
    if (rules->goal == GOAL_SAME)
        return "same";
    return words[rules->goal > GOAL_ON ? rules->goal + rules->first_state : rules->goal];
}

CellWord cell_word(const Rules *rules, Cell cell, int times)
{
    CellWord word;
    cell_name(rules, cell, word.text);
    if (times != 1)
        append_text(word.text, sizeof word.text, "*%d", times);
    return word;
}

/* A list or a graph, whose lamps have names and lie in no rows. */
static bool lists_its_lamps(const Rules *rules)
{
    return rules->shape && !shape_is_figure(rules->shape->kind);
}

static bool lamps_are_numbered(const Shape *shape)
{
    for (int i = 0; i < shape->lamp_count; i++) {
        char number[16];
        put_text(number, sizeof number, "%d", i + 1);
        if (strcmp(number, shape->names.words[i]) != 0)
            return false;
    }
    return true;
}

static void write_lamps(FILE *out, const Shape *shape, const char *prefix)
{
    fprintf(out, "%slamps:", prefix);
    if (lamps_are_numbered(shape)) {
        fprintf(out, " %d\n", shape->lamp_count);
        return;
    }
    for (int i = 0; i < shape->lamp_count; i++)
        fprintf(out, " %s", shape->names.words[i]);
    const bool looks_like_count = shape->lamp_count == 1 && is_digit(*shape->names.words[0]);
    fputs(looks_like_count ? ",\n" : "\n", out);
}

static void write_edges(FILE *out, const Shape *shape, const char *prefix)
{
    for (int lamp = 0; lamp < shape->lamp_count; lamp++) {
        const int *other = shape->touching + shape->starts[lamp];
        const int *end = shape->touching + shape->starts[lamp + 1];
        while (other < end && *other < lamp)
            other++;
        if (other == end)
            continue;
        fprintf(out, "%sedge %s:", prefix, shape->names.words[lamp]);
        for (; other < end; other++)
            fprintf(out, " %s", shape->names.words[*other]);
        fputc('\n', out);
    }
}

void write_holes(FILE *out, const Rules *rules, const char *prefix)
{
    enum { IN_A_LINE = 16 };
    size_t written = 0;
    for (size_t i = 0; written < rules_gap_count(rules); i++) {
        const Cell cell = cell_at(rules, i);
        if (rules_is_lamp(rules, cell))
            continue;
        if (written++ % IN_A_LINE == 0)
            fprintf(out, "%sholes:", prefix);
        fprintf(out, " %s", cell_word(rules, cell, 1).text);
        if (written % IN_A_LINE == 0 || written == rules_gap_count(rules))
            fputc('\n', out);
    }
}

static void write_goal(FILE *out, const Rules *rules, const char *prefix)
{
    if (rules->goal == GOAL_OFF || rules_are_quinto(rules))
        return;
    fprintf(out, "%sgoal: ", prefix);
    if (rules->goal == GOAL_BOARD)
        write_lights(out, rules, rules_goal_board(rules), '/');
    else
        fputs(goal_word(rules), out);
    fputc('\n', out);
}

static void write_wires(FILE *out, const Rules *rules, const char *prefix)
{
    for (size_t i = 0; rules_wire_count(rules) > 0 && i < rules_cells(rules); i++) {
        const Wire *wire = rules_wire(rules, cell_at(rules, i));
        if (!wire)
            continue;
        fprintf(out, "%s%s %s:", prefix, rules->shape ? "button" : "wire",
                cell_word(rules, cell_at(rules, i), 1).text);
        for (const Link *link = wire->links; link < wire->links + wire->count; link++)
            fprintf(out, " %s", cell_word(rules, link->lamp, link->step).text);
        fputc('\n', out);
    }
}

void rules_title(const Rules *rules, char title[RULES_TITLE_SIZE])
{
    const size_t holes = rules_gap_count(rules);
    rules_describe(rules, title);
    if (lists_its_lamps(rules))
        append_text(title, RULES_TITLE_SIZE, ", %zu %s", rules_place_count(rules),
                    plural(rules_place_count(rules), "lamp", "lamps"));
    if (holes > 0)
        append_text(title, RULES_TITLE_SIZE, ", %zu %s", holes, plural(holes, "hole", "holes"));
    if (rules_wire_count(rules) > 0 && rules_shape(rules) != SHAPE_LIST)
        append_text(title, RULES_TITLE_SIZE, ", wired");
    if (rules->goal == GOAL_SAME || rules->goal > GOAL_ON)
        append_text(title, RULES_TITLE_SIZE, ", goal %s", goal_word(rules));
}

void write_cell_rules(FILE *out, const Rules *rules, const char *prefix)
{
    if (lists_its_lamps(rules)) {
        write_lamps(out, rules->shape, prefix);
        write_edges(out, rules->shape, prefix);
    }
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
    if (lists_its_lamps(&puzzle->rules))
        fputs("start: ", out);
    write_lights(out, &puzzle->rules, &puzzle->lights, '\n');
    fputc('\n', out);
}

char *puzzle_text(const Puzzle *puzzle)
{
    TextBuffer buffer;
    write_puzzle(text_buffer_open(&buffer), puzzle);
    return text_buffer_close(&buffer);
}

Cell cell_in_order_of_names(const Rules *rules, size_t index)
{
    const int height = rules->height;
    if (rules->shape)
        return cell_at(rules, index);
    return (Cell){(int)(index / (size_t)height), height - 1 - (int)(index % (size_t)height)};
}

static void write_words(FILE *out, const Rules *rules, const Board *cells, bool as_turns,
                        bool wraps)
{
    enum { LINE_WIDTH = 78 };
    size_t used = 0;
    for (size_t i = 0; i < rules_cells(rules); i++) {
        const Cell cell = cell_in_order_of_names(rules, i);
        const int digit = board_get(cells, cell);
        if (digit == 0)
            continue;
        const CellWord word = cell_word(rules, cell, as_turns ? rules_turns(rules, digit) : digit);
        if (wraps && used > 0 && used + strlen(word.text) >= LINE_WIDTH) {
            fputc('\n', out);
            used = 0;
        }
        fprintf(out, "%s%s", used > 0 || !wraps ? " " : "", word.text);
        used += strlen(word.text) + 1;
    }
    if (wraps && used > 0)
        fputc('\n', out);
}

void write_presses(FILE *out, const Rules *rules, const Board *presses)
{
    write_words(out, rules, presses, true, true);
}

void write_cell_names(FILE *out, const Rules *rules, const Board *cells)
{
    write_words(out, rules, cells, false, true);
}

void write_marks(FILE *out, const Rules *rules, const Board *marks, bool are_presses)
{
    Rules from_zero = *rules;
    from_zero.first_state = 0;
    if (!lists_its_lamps(rules)) {
        write_lights(out, &from_zero, marks, '\n');
        fputc('\n', out);
    }
    if (rules->shape || board_sum(marks) <= MAX_NAMED_CELLS)
        write_words(out, rules, marks, are_presses, true);
}

void write_marks_in_line(FILE *out, const Rules *rules, const Board *marks, bool are_presses)
{
    if (rules->shape) {
        write_words(out, rules, marks, are_presses, false);
        return;
    }
    putc_unlocked(' ', out);
    write_board(out, marks, '/');
}
