#include "formats/exact/tree_rules.h"

#include "base/string.h"
#include "formats/loose/phrases.h"

static bool is_number(const Value *value)
{
    return value->kind != VALUE_GROUP && is_digit(*value->text.from);
}

/* Other programs have goals too: "win", or a number of moves. */
static bool is_our_goal(const Value *object, const Value *goal, int states)
{
    if (goal->kind != VALUE_WORD)
        return slice_is(goal->text, "off on same") ||
               (slice_has(goal->text, ".xX" DIGITS) &&
                slice_has_only(goal->text, BLANKS QUOTES "\n[],/\\.xX" DIGITS));
    const Value *stated = value_member(object, "states");
    const int limit = MAX(states, stated ? slice_number(stated->text) : 0);
    const bool is_state =
        slice_length(goal->text) == 1 && is_number(goal) && slice_number(goal->text) < limit;
    return is_state || slice_is(goal->text, "off on same");
}

static bool suits(const Sheet *sheet, const Value *object, const Value *member, SettingKey key)
{
    switch (key) {
    case SET_GOAL:
        return is_our_goal(object, member, sheet->states);
    case SET_HOLES:
    case SET_WIRE:
        return true;
    case SET_SIZE:
        return !member->has_keys;
    case SET_STATES:
        return is_number(member);
    case SET_RULES:
        return member->kind != VALUE_GROUP && !is_sentence(member->text);
    default:
        return key != SET_NOTHING && member->kind != VALUE_GROUP;
    }
}

static void add_settings(Sheet *sheet, const Value *member, SettingKey key)
{
    const bool is_object = member->kind == VALUE_GROUP && (member->has_keys || member->held == 0);
    if (key != SET_WIRE || !is_object) {
        sheet_add_setting(sheet, key, member->text);
        return;
    }
    for (const Value *wire = value_first(member); wire; wire = value_next(member, wire))
        sheet_add_setting(sheet, key, value_whole(wire));
}

/* "numColors": 3, or "colours": ["red", "green", "blue"]. */
static bool take_foreign_states(Sheet *sheet, const Value *member)
{
    const bool lists_names = member->held > 2 && !is_number(member + 1) && !member->has_keys;
    if (!lists_names && !is_number(member))
        return false;
    const int count = lists_names ? (int)MIN(member->held, 99) : slice_number(member->text);
    sheet_assume_states(sheet, count, value_whole(member));
    return true;
}

static bool take_setting(Sheet *sheet, const Value *object, const Value *member)
{
    SettingKey key = setting_key(member->key);
    if (slice_is(member->key, "rows") && member->kind == VALUE_WORD && is_number(member))
        key = SET_HEIGHT;
    if (key != SET_NOTHING && slice_is(member->text, "null none nil"))
        return true;
    if (key == SET_STATES && (!is_our_key(member->key) || !is_number(member)))
        return take_foreign_states(sheet, member);
    if (!suits(sheet, object, member, key))
        return false;
    add_settings(sheet, member, key);
    if (!is_our_key(member->key))
        sheet_assume(sheet, ASSUMED_RULE, value_whole(member));
    return true;
}

/* "on": 0, or "legend": "0 = on". */
static bool take_legend(Sheet *sheet, const Value *member)
{
    if (member->kind == VALUE_GROUP)
        return false;
    if (slice_length(member->text) == 1)
        return legend_add(sheet, member->text.from, member->key);
    return phrase_take_legend(sheet, member->text, true);
}

bool tree_take_rule(Sheet *sheet, const Value *object, const Value *member)
{
    const size_t earlier = sheet->settings.count;
    const bool understood = slice_is(member->key, "dtype byrow") ||
                            take_setting(sheet, object, member) || take_legend(sheet, member);
    for (size_t i = earlier; i < sheet->settings.count; i++)
        sheet->settings.items[i].object = object->text;
    return understood;
}
