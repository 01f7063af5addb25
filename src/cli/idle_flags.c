#include "cli/idle_flags.h"

static bool is_all_wired(const Rules *rules)
{
    if (rules_shape(rules) == SHAPE_LIST)
        return true;
    for (size_t i = 0; i < rules_cells(rules); i++)
        if (rules_is_lamp(rules, cell_at(rules, i)) && !rules_wire(rules, cell_at(rules, i)))
            return false;
    return rules_wire_count(rules) > 0;
}

void warn_of_idle_flags(const Options *options, const Rules *rules)
{
    const bool wired = is_all_wired(rules);
    const bool has_no_rows = rules->shape && !shape_is_figure(rules->shape->kind);
    const char *by_wire = "every button has its own wire";
    const char *no_piece = rules->shape ? "the puzzle is no grid" : by_wire;
    const struct {

        Option option;
        bool is_idle;
        const char *reason;
    } cases[] = {
        {OPTION_PIECE, rules->shape || wired, no_piece},
        {OPTION_SWITCH + SWITCH_TORUS, rules->shape || wired, no_piece},
        {OPTION_SWITCH + SWITCH_NO_SELF, wired, by_wire},
        {OPTION_SWITCH + SWITCH_BOTH_WAYS, rules_states(rules) == 2,
         "with two states, back is the same as forward"},
        {OPTION_SIZE, has_no_rows, "the input gives the lamps"},
        {OPTION_LIT, has_no_rows || option_given(options, OPTION_ALL_ON),
         "no lamps are read from rows"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (option_given(options, cases[i].option) && cases[i].is_idle)
            complain("%s has no effect here: %s", option_name(cases[i].option), cases[i].reason);
}
