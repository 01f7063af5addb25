#include "rules/list.h"

#include "base/string.h"
#include "rules/reach.h"

Cell list_button(const Rules *rules, int row)
{
    int rows_seen = 0;
    for (size_t number = 0;; number++) {
        const Cell cell = cell_at(rules, number);
        if (rules_wire(rules, cell))
            rows_seen++;
        if (rows_seen > row)
            return cell;
    }
}

static void add_cells(Names *names, const Rules *rules, CellTest *wanted)
{
    for (size_t i = 0; i < rules_cells(rules); i++) {
        char name[CELL_NAME_SIZE];
        if (!wanted(rules, cell_at(rules, i)))
            continue;
        cell_name(rules, cell_at(rules, i), name);
        names_add(names, name);
    }
}

void puzzle_make_list(Puzzle *puzzle)
{
    Rules *rules = &puzzle->rules;
    for (size_t i = 0; i < rules_cells(rules); i++)
        if (rules_is_button(rules, cell_at(rules, i)))
            reach_spell_out(rules, cell_at(rules, i));
    Names names = {0};
    add_cells(&names, rules, rules_is_lamp);
    const int lamps = names.count;
    add_cells(&names, rules, rules_is_button);
    puzzle_set_shape(puzzle, shape_new_list(names, lamps));
    rules->no_self = false;
}

/* 1, 2, 3 for lamps, or A, B, C for buttons: the first that neither list has. */
static void add_new_name(Names *names, const Names *taken, bool for_lamp)
{
    char name[CELL_NAME_SIZE];
    int number = 0;
    do {
        if (for_lamp)
            put_text(name, sizeof name, "%d", number + 1);
        else
            column_name(number, name);
        for (char *c = name; is_letter(*c); c++)
            *c = (char)(*c - 'a' + 'A');
        number++;
    } while (names_find(names, name) >= 0 || names_find(taken, name) >= 0);
    names_add(names, name);
}

static void resize(Puzzle *puzzle, int lamps, int buttons)
{
    Rules *rules = &puzzle->rules;
    while (list_button_count(rules) > buttons)
        rules_remove_wire(rules, list_button(rules, buttons));

    const Shape *old = rules->shape;
    Names names = {0};
    for (int i = 0; i < MIN(lamps, old->lamp_count); i++)
        names_add(&names, old->names.words[i]);
    while (names.count < lamps)
        add_new_name(&names, &old->names, true);
    for (int i = 0; i < old->names.count; i++)
        if (rules_wire(rules, cell_at(rules, (size_t)i)))
            names_add(&names, old->names.words[i]);
    const int first_new = names.count;
    for (int row = list_button_count(rules); row < buttons; row++)
        add_new_name(&names, &old->names, false);

    puzzle_set_shape(puzzle, shape_new_list(names, lamps));
    for (int i = first_new; i < rules->shape->names.count; i++)
        rules_set_wire(rules, cell_at(rules, (size_t)i), NULL, 0);
}

void puzzle_size_list(Puzzle *puzzle, int lamps, int buttons)
{
    if (rules_shape(&puzzle->rules) != SHAPE_LIST) {
        Rules fresh = puzzle->rules;
        fresh.goal = fresh.goal == GOAL_BOARD ? GOAL_OFF : fresh.goal;
        fresh.cell_rules = NULL;
        fresh.shape = NULL;
        fresh.no_self = false;
        rules_set_shape(&fresh, shape_new_list(names_numbered(1, lamps), lamps));
        puzzle_free(puzzle);
        *puzzle = (Puzzle){fresh, rules_board(&fresh)};
    }
    resize(puzzle, lamps, buttons);
}
