#include "cli/advice.h"

#include "base/string.h"
#include "formats/write/notation_writer.h"
#include "study/near_miss.h"

enum { MAX_NAMED = 100 }; /* lamps; more would push the answer off the screen */

bool advice_is_offered(const Rules *rules)
{
    return rules_cells(rules) <= (size_t)MAX_WINDOW_SIDE * MAX_WINDOW_SIDE;
}

/* Clears the lamps past the limit, and returns how many there were in all. */
static size_t keep_first_lamps(Board *lamps)
{
    size_t count = 0;
    for (Cell cell = {0, 0}; board_has(lamps, cell); board_step(lamps, &cell)) {
        if (board_get(lamps, cell))
            count++;
        if (count > MAX_NAMED)
            board_set(lamps, cell, 0);
    }
    return count;
}

static void name_lamps(const Rules *rules, Board *lamps)
{
    const size_t count = keep_first_lamps(lamps);
    if (count == 0) {
        complain("no change to one lamp would make it solvable");
        return;
    }
    char which[64] = "this lamp";
    if (count > MAX_NAMED)
        put_text(which, sizeof which, "any one of %zu lamps, such as these,", count);
    else if (count > 1)
        put_text(which, sizeof which, "any one of these %zu lamps", count);
    complain("it would be solvable with %s %s:", which,
             rules_states(rules) == 2 ? "changed" : "advanced (*2 is by 2)");
    write_cell_names(stderr, rules, lamps);
}

static void name_goals(const Rules *rules, const NearMiss *miss)
{
    char goals[160] = "";
    Rules other = *rules;
    for (other.goal = 0; other.goal < rules_states(rules); other.goal++)
        if (miss->reaches[other.goal])
            append_text(goals, sizeof goals, "%s--goal %s", *goals ? ", " : "", goal_word(&other));
    if (*goals)
        complain("as it stands, it can be solved with %s or --goal same", goals);
}

void advise(Engine *engine, const Puzzle *puzzle)
{
    NearMiss miss = near_miss_find(engine, puzzle);
    name_lamps(&puzzle->rules, &miss.lamps);
    name_goals(&puzzle->rules, &miss);
    near_miss_free(&miss);
}
