/* The names of cells, as rules.h describes them. */
#include "rules/rules.h"

#include "base/string.h"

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
    if (rules->shape) {
        const Names *names = &rules->shape->names;
        const size_t number = cell_number(rules, cell);
        put_text(name, CELL_NAME_SIZE, "%s",
                 number < (size_t)names->count ? names->words[number] : "");
        return;
    }
    column_name(cell.x, name);
    append_text(name, CELL_NAME_SIZE, "%d", rules->height - cell.y);
}

bool cell_parse(const Rules *rules, const char *name, Cell *cell)
{
    if (rules->shape) {
        const int number = names_find(&rules->shape->names, name);
        if (number >= 0)
            *cell = cell_at(rules, (size_t)number);
        return number >= 0;
    }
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
