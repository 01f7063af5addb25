#include "play/teach/coach.h"

#include "base/string.h"
#include "study/chase_table.h"

bool coach_knows(const Rules *rules)
{
    return rules_are_plain_wazir(rules) && (rules->goal == GOAL_OFF || rules->goal == GOAL_ON);
}

Tip coach_tip(const Puzzle *puzzle)
{
    const Rules *rules = &puzzle->rules;
    Board wrong = rules_board(rules);
    puzzle_changes(puzzle, 0, &wrong);
    int highest = 0;
    while (highest + 1 < rules->height && !*grid_row(&wrong.bits, highest))
        highest++;
    Tip tip = {TIP_CHASE, highest + 1, *grid_row(&wrong.bits, highest)};
    board_free(&wrong);
    if (tip.row < rules->height)
        return tip;

    const ChaseTable table = chase_table(rules->width, rules->height);
    Word top = 0;
    if (tip.presses && chase_look_up(&table, tip.presses, &top))
        return (Tip){TIP_CALL, 0, top};
    return (Tip){TIP_NONE};
}

void name_presses(const Rules *rules, int row, Word presses, int most, char *text, size_t size)
{
    char name[CELL_NAME_SIZE];
    if (word_count(presses) > most) {
        cell_name(rules, (Cell){word_lowest(presses), row}, name);
        put_text(text, size, "%s and %d more", name, word_count(presses) - 1);
        return;
    }
    text[0] = '\0';
    for (Word rest = presses; rest; rest &= rest - 1) {
        cell_name(rules, (Cell){word_lowest(rest), row}, name);
        const bool is_last = word_count(rest) == 1;
        if (*text)
            append_text(text, size, is_last ? " and " : ", ");
        append_text(text, size, "%s", name);
    }
}
