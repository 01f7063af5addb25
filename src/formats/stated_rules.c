#include "formats/stated_rules.h"

#include "base/string.h"
#include "formats/exact/notation.h"

#include <string.h>

#define YES "true yes on 1"
#define NO "false no off 0"

Dialect expected_dialect(const Expectation *expected)
{
    return (Dialect){.states = rules_digits(&expected->rules),
                     .states_given = expected->states_given,
                     .lit = expected->lit,
                     .width = expected->rules.width};
}

static bool parse_switch(const char *value, bool *on, Error *error)
{
    *on = slice_is(slice_of(value), YES);
    return *on || slice_is(slice_of(value), NO) ||
           FAIL(error, "this is true or false, not '%.40s'", value);
}

/* The piece may be left out, as in "rules: 5x1 states 4". */
static bool parse_rules_line(const char *value, Rules *stated, Error *error)
{
    const Slice first = {value, value + strcspn(value, " ")};
    const bool bare = is_digit(*value) || slice_is(first, "states quinto") ||
                      switch_named(value, slice_length(first)) < SWITCH_COUNT;
    char text[RULES_TEXT_SIZE];
    if (strlen(value) + 2 >= sizeof text)
        return FAIL(error, "these rules are too long");
    put_text(text, sizeof text, "%s%s", bare ? "W " : "", value);
    if (!rules_parse(text, stated, error))
        return false;
    stated->piece = bare ? (Piece){0} : stated->piece;
    return true;
}

/* Sets the members of `stated` that the setting speaks of. */
static bool parse_setting(const Setting *setting, Rules *stated, int *states, StatedSize *size,
                          Error *error)
{
    const char *value = setting->value;
    int unused = 0;
    bool on = false;
    if (setting->key >= SET_SWITCH) {
        const bool valid = parse_switch(value, &on, error);
        rules_set_switch(stated, (Switch)(setting->key - SET_SWITCH), on);
        return valid;
    }
    switch (setting->key) {
    case SET_RULES:
        if (!parse_rules_line(value, stated, error))
            return false;
        *states = strstr(value, "states") || stated->extra_states ? rules_states(stated) : 0;
        return true;
    case SET_PIECE:
        return piece_parse(value, &stated->piece, error);
    case SET_QUINTO:
        if (!parse_switch(value, &on, error))
            return false;
        stated->goal = on ? GOAL_ON : GOAL_OFF;
        return true;
    case SET_SIZE:
        if (strpbrk(value, "xX") || !strpbrk(value, " \n") ||
            !parse_stated_size(slice_of(value), size))
            return parse_board_size(value, &stated->width, &stated->height, error);
        size->place = setting->place;
        return true;
    case SET_WIDTH:
        return parse_board_size(value, &stated->width, &unused, error);
    case SET_HEIGHT:
        return parse_board_size(value, &unused, &stated->height, error);
    case SET_STATES:
        if (!rules_parse_states(value, stated, error))
            return false;
        *states = rules_states(stated);
        return true;
    case SET_FIRST_STATE:
        stated->first_state = *value == '1';
        return slice_is(slice_of(value), "0 1") || FAIL(error, "the first state is 0 or 1");
    default:
        return true;
    }
}

static bool expect_setting(Expectation *expected, const Setting *setting, StatedSize *size,
                           Error *error)
{
    Rules stated = {0}, *rules = &expected->rules;
    const bool knows_states = expected->states_given || rules->extra_states > 0;
    int states = 0, known_states = knows_states ? rules_states(rules) : 0;
    if (!parse_setting(setting, &stated, &states, size, error) ||
        !agree_on(&rules->width, stated.width, "width", error) ||
        !agree_on(&rules->height, stated.height, "height", error) ||
        !agree_on(&known_states, states, "number of states", error))
        return false;
    if (stated.piece.leaps && expected->piece_given && !piece_equal(stated.piece, rules->piece))
        return FAIL(error, "'%s' contradicts the piece that was given", setting->value);

    rules->piece = stated.piece.leaps ? stated.piece : rules->piece;
    expected->piece_given |= stated.piece.leaps != 0;
    rules->extra_states = MAX(known_states - 2, 0);
    rules->first_state |= stated.first_state;
    expected->states_given |= states > 0;
    expected->has_settings = true;
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        if (rules_switch(&stated, which))
            rules_set_switch(rules, which, true);
    rules->goal = rules_are_quinto(&stated) ? GOAL_ON : rules->goal;
    return true;
}

/* A "false" can only be checked when all else has been heard. */
static bool check_denial(const Settings *settings, SettingKey key, bool is_on, const char *what,
                         Error *error)
{
    for (size_t i = 0; is_on && i < settings->count; i++) {
        if (settings->items[i].key == key && slice_is(slice_of(settings->items[i].value), NO))
            return FAIL_AT(error, settings->items[i].place, "this rules out %s, which was given",
                           what);
    }
    return true;
}

bool expect_settings(Expectation *expected, const Settings *settings, StatedSize *size,
                     Error *error)
{
    for (size_t i = 0; i < settings->count; i++)
        if (!expect_setting(expected, &settings->items[i], size, error))
            return FAIL_AT(error, settings->items[i].place, "%s", error->text);
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        if (!check_denial(settings, (SettingKey)(SET_SWITCH + which),
                          rules_switch(&expected->rules, which), switch_rows[which].flag, error))
            return false;
    return true;
}

bool expect_size(Expectation *expected, int width, int height, Place place, Error *error)
{
    Rules *rules = &expected->rules;
    if ((rules->width && rules->width != width) || (rules->height && rules->height != height))
        return FAIL_AT(error, place, "this board is %dx%d, but its size was given as %dx%d", width,
                       height, rules->width ? rules->width : width,
                       rules->height ? rules->height : height);
    rules->width = width;
    rules->height = height;
    return rules_check_size(rules, expected->for_window, error) ||
           FAIL_AT(error, place, "%s", error->text);
}

typedef bool Parser(const char *text, Place place, Rules *rules, Error *error);

static bool apply(Parser *parse, const Setting *setting, Rules *rules, Error *error)
{
    return parse(setting->line, START_OF_VALUE, rules, error) || fail_in_setting(setting, error);
}

static bool apply_all(Parser *parse, SettingKey key, const Settings *settings, Rules *rules,
                      Error *error)
{
    for (size_t i = 0; i < settings->count; i++)
        if (settings->items[i].key == key && !apply(parse, &settings->items[i], rules, error))
            return false;
    return true;
}

static bool apply_holes(const Expectation *expected, const Settings *settings, Rules *rules,
                        Error *error)
{
    if (expected->holes && !parse_holes(expected->holes, (Place){0, 0}, rules, error))
        return FAIL(error, "--holes: %s", error->text);
    return apply_all(parse_holes, SET_HOLES, settings, rules, error);
}

/* A named game's own goal yields to any other. */
static bool apply_goal(const Expectation *expected, const Settings *settings, Rules *rules,
                       Error *error)
{
    bool given = rules_are_quinto(rules);
    if (expected->goal && !parse_goal(expected->goal, (Place){0, 0}, rules, error))
        return FAIL(error, "--goal: %s", error->text);
    if (given && !rules_are_quinto(rules))
        return FAIL(error, "Quinto's goal is on, which --goal %.40s contradicts", expected->goal);
    given |= expected->goal != NULL;

    for (size_t i = 0; i < settings->count; i++) {
        const Setting *setting = &settings->items[i];
        if (setting->key != SET_GOAL)
            continue;
        Rules before = rules_clone(rules);
        const bool valid = apply(parse_goal, setting, rules, error);
        const bool contradicts = given && !rules_equal(&before, rules);
        rules_free(&before);
        if (!valid)
            return false;
        if (contradicts)
            return FAIL_AT(error, setting->place, "this contradicts the goal that was given");
        given = true;
    }
    return check_denial(settings, SET_QUINTO, rules_are_quinto(rules), "Quinto", error);
}

bool expect_cell_rules(const Expectation *expected, const Settings *settings, Rules *rules,
                       Error *error)
{
    *rules = rules_clone(&expected->rules);
    const bool valid = apply_holes(expected, settings, rules, error) &&
                       apply_all(parse_wire, SET_WIRE, settings, rules, error) &&
                       apply_goal(expected, settings, rules, error);
    if (!valid)
        rules_free(rules);
    return valid;
}
