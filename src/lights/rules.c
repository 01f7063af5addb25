#include "lights/rules.h"

#include "base/string.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

int rules_max_side(const Rules *rules)
{
    if (rules->piece.rides)
        return MAX_RIDER_SIDE;
    return rules_are_plain_wazir(rules) ? MAX_SIDE : MAX_LEAPER_SIDE;
}

bool rules_check_size(const Rules *rules, bool for_window, Error *error)
{
    const int limit = for_window ? MAX_WINDOW_SIDE : rules_max_side(rules);
    const char *scope = for_window           ? "in the window"
                        : rules->piece.rides ? "for riders"
                        : rules->torus       ? "on a torus"
                                             : "for this piece";
    return MAX(rules->width, rules->height) <= limit ||
           FAIL(error, "%dx%d is past the limit of %dx%d %s", rules->width, rules->height, limit,
                limit, scope);
}

bool parse_board_size(const char *text, int *width, int *height, Error *error)
{
    char first[24], second[24] = "";
    uint64_t across = 0, down = 0;
    char times = 0, extra = 0;
    const int parts = sscanf(text, "%20[0-9] %c %20[0-9] %c", first, &times, second, &extra);
    if ((parts != 1 && (parts != 3 || to_lower(times) != 'x')) ||
        !parse_number(first, INT32_MAX, &across) ||
        !parse_number(parts == 3 ? second : first, INT32_MAX, &down) || across == 0 || down == 0)
        return FAIL(error, "'%.40s' is not a size; write N or WxH, from 1 to the limit of %d", text,
                    MAX_SIDE);
    *width = (int)across;
    *height = (int)down;
    return true;
}

void rules_describe(const Rules *rules, char text[RULES_TEXT_SIZE])
{
    piece_name(rules->piece, text);
    append_text(text, RULES_TEXT_SIZE, " %dx%d%s%s", rules->width, rules->height,
                rules->torus ? " torus" : "", rules->quinto ? " Quinto" : "");
}

bool rules_parse(const char *text, Rules *rules, Error *error)
{
    char copy[RULES_TEXT_SIZE], *rest = copy;
    put_text(copy, sizeof copy, "%s", text);
    for (char *c = copy; (c = strpbrk(c, ",;\"")) != NULL;)
        *c = ' ';
    *rules = (Rules){0};
    if (!piece_parse(cut_word(&rest), &rules->piece, error))
        return false;

    for (const char *word; *(word = cut_word(&rest));) {
        if (strcasecmp(word, "torus") == 0)
            rules->torus = true;
        else if (strcasecmp(word, "quinto") == 0)
            rules->quinto = true;
        else if (!is_digit(*word) || rules->width > 0)
            return FAIL(error, "'%s' is no rule; write PIECE [WxH] [torus] [quinto]", word);
        else if (!parse_board_size(word, &rules->width, &rules->height, error))
            return false;
    }
    return true;
}

Puzzle puzzle_new(const Rules *rules)
{
    return (Puzzle){*rules, grid_new(rules->width, rules->height)};
}

void puzzle_changes(const Puzzle *puzzle, Grid *changes)
{
    grid_copy(changes, &puzzle->lights);
    if (puzzle->rules.quinto)
        grid_invert(changes);
}

void column_name(int x, char name[CELL_NAME_SIZE])
{
    size_t length = 0;
    for (int rest = x; rest >= 0; rest = rest / 26 - 1)
        length++;
    name[length] = '\0';
    for (int rest = x; rest >= 0; rest = rest / 26 - 1)
        name[--length] = (char)('a' + rest % 26);
}

void cell_name(const Rules *rules, Cell cell, char name[CELL_NAME_SIZE])
{
    column_name(cell.x, name);
    append_text(name, CELL_NAME_SIZE, "%d", rules->height - cell.y);
}

bool cell_parse(const Rules *rules, const char *name, Cell *cell)
{
    int column = 0;
    uint64_t rank = 0;
    for (; is_letter(*name) && column <= MAX_SIDE; name++)
        column = column * 26 + to_lower(*name) - 'a' + 1;
    if (column < 1 || column > rules->width ||
        !parse_number(name, (uint64_t)rules->height, &rank) || rank == 0)
        return false;
    *cell = (Cell){column - 1, rules->height - (int)rank};
    return true;
}
