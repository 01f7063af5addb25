#include "cli/options.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/exact/notation.h"
#include "formats/exact/shape_draft.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const Option exclusive[][2] = {
    {OPTION_GAME, OPTION_SHAPE},    {OPTION_ALL_ON, OPTION_PAR},   {OPTION_ALL_ON, OPTION_BATCH},
    {OPTION_ALL, OPTION_BATCH},     {OPTION_ALL, OPTION_ANY},      {OPTION_NULLITY, OPTION_MATRIX},
    {OPTION_EACH, OPTION_BATCH},    {OPTION_ALL_ON, OPTION_EACH},  {OPTION_ALL, OPTION_EACH},
    {OPTION_CLOSEST, OPTION_BATCH}, {OPTION_CLOSEST, OPTION_EACH},
};

static bool fail_on_option(const char *word, CommandName command, Error *error)
{
    error_set(error, (Place){0, 0}, "'%.40s' is not an option of %s; there are:", word,
              command == COMMAND_PLAY ? "the window (a command goes first)"
                                      : command_name(command));
    for (Option i = 0; i < OPTIONS_IN_ALL; i++)
        if (option_applies(i, command))
            append_text(error->text, sizeof error->text, " %s", option_name(i));
    return false;
}

static bool add_resource(const char *line, Options *options, Error *error)
{
    if (!strchr(line, ':'))
        return FAIL(error, "-xrm: '%.40s' is not a name and a value, such as '*theme: light'",
                    line);
    options->resources = reserve(options->resources, &options->resource_capacity,
                                 options->resource_count + 1, sizeof *options->resources);
    options->resources[options->resource_count++] = line;
    return true;
}

/* Reads the option at argv[*at], and its value. */
static bool take_option(char **argv, int *at, Options *options, Error *error)
{
    const char *word = strcmp(argv[*at], "-h") == 0 ? "--help" : argv[*at];
    const size_t length = strcspn(word, "=");
    const Option option = option_named(word, length, options->command);
    if (option == OPTIONS_IN_ALL)
        return fail_on_option(word, options->command, error);

    const char *value_name = option_value_name(option);
    const bool has_equals = word[length] == '=';
    if (!*value_name) {
        options->values[option] = "";
        return !has_equals || FAIL(error, "%s takes no value", option_name(option));
    }
    options->values[option] = has_equals ? word + length + 1 : argv[++*at];
    if (!options->values[option])
        return FAIL(error, "%s needs a value: %s", option_name(option), value_name);
    return option != OPTION_XRM || add_resource(options->values[option], options, error);
}

static bool check_apart(const Options *options, Option first, Option second, Error *error)
{
    return !option_given(options, first) || !option_given(options, second) ||
           FAIL(error, "%s and %s do not go together", option_name(first), option_name(second));
}

/* The nullity of the plain Wazir takes no board, unless holes, a goal or a file bring one. */
static bool check_size(const Options *options, Error *error)
{
    const Rules *rules = &options->board.rules;
    if (options->board.shape != SHAPE_GRID)
        return true; /* a shape is checked as it is made */
    const bool brings_board = options->operand_count > 0 || option_given(options, OPTION_HOLES) ||
                              option_given(options, OPTION_GOAL);
    if (!option_given(options, OPTION_NULLITY) || !rules_are_plain_wazir(rules) || brings_board)
        return rules_check_size(rules, options->board.for_window, error);
    return MAX(rules->width, rules->height) <= MAX_NULLITY_SIDE ||
           FAIL(error, "%dx%d is past the limit of %d a side for --nullity", rules->width,
                rules->height, MAX_NULLITY_SIDE);
}

static bool check_together(const Options *options, Error *error)
{
    static const Option instead_of_file[] = {OPTION_ALL_ON, OPTION_PAR, OPTION_COUNT};
    for (size_t i = 0; i < COUNT_OF(exclusive); i++)
        if (!check_apart(options, exclusive[i][0], exclusive[i][1], error))
            return false;
    for (int i = 0; i <= LAST_BOARD_OPTION; i++)
        if (!check_apart(options, OPTION_STONES, (Option)i, error))
            return false;

    if (options->command == COMMAND_CENSUS && option_given(options, OPTION_BATCH) &&
        !option_given(options, OPTION_NULLITY))
        return FAIL(error, "census --batch needs --nullity");

    const size_t most = command_takes_file(options->command) ? 1 : 0;
    if (options->operand_count > most)
        return FAIL(error, "'%s' is one word too many; try --help", options->operands[most]);
    const bool file_gives_rules =
        options->command == COMMAND_NEW ||
        (options->board.shape == SHAPE_GRAPH && options->command != COMMAND_PLAY);
    const bool has_board_file = most == 1 && options->operand_count == 1 && !file_gives_rules;
    for (size_t i = 0; i < COUNT_OF(instead_of_file) && has_board_file; i++)
        if (option_given(options, instead_of_file[i]))
            return FAIL(error, "give %s or a file ('%s'), not both",
                        option_name(instead_of_file[i]), options->operands[0]);
    return check_size(options, error);
}

/* What the flags say of a board, whether it is read or dealt. */
static void gather_expectation(Options *options)
{
    Expectation *board = &options->board;
    const bool game = option_given(options, OPTION_GAME);
    board->piece_given = game || option_given(options, OPTION_PIECE);
    board->states_given = game || option_given(options, OPTION_STATES);
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        if (option_given(options, OPTION_SWITCH + which))
            rules_set_switch(&board->rules, which, true);
    if (options->command == COMMAND_CENSUS && option_given(options, OPTION_BATCH) &&
        !option_given(options, OPTION_SHAPE))
        board->shape = SHAPE_GRAPH;
    board->holes = options->values[OPTION_HOLES];
    board->goal = options->values[OPTION_GOAL];
    board->for_window = options->command == COMMAND_PLAY;
    if (option_given(options, OPTION_QUINTO))
        rules_set_goal(&board->rules, GOAL_ON);
}

/* Without --size, a figure has about as many lamps as is pleasant to play. */
static bool settle_figure(ShapeKind kind, Rules *rules, Error *error)
{
    static const int usual_sizes[SHAPE_KINDS] = {
        [SHAPE_ROW] = 7, [SHAPE_RING] = 8, [SHAPE_HEXAGON] = 3, [SHAPE_TRIANGLE] = 5};
    ShapeDraft draft = {kind, usual_sizes[kind]};
    if (rules->width > 0) {
        draft.size = 0;
        if (!draft_take_size(&draft, rules, error))
            return false;
    }
    return draft_finish(&draft, (Place){0, 0}, rules, error);
}

static bool settle_rules(Options *options, Error *error)
{
    const Expectation *board = &options->board;
    Rules *rules = &options->rules;
    *rules = rules_clone(&board->rules);
    if (shape_is_figure(board->shape) && (!settle_figure(board->shape, rules, error) ||
                                          !rules_check_size(rules, board->for_window, error)))
        return false;
    if (rules->width == 0)
        rules->width = rules->height = CLASSIC_SIDE;
    if (board->holes && !parse_holes(board->holes, (Place){0, 0}, rules, error))
        return FAIL(error, "--holes: %s", error->text);
    if (board->goal && !parse_goal(board->goal, (Place){0, 0}, rules, error))
        return FAIL(error, "--goal: %s", error->text);
    return !option_given(options, OPTION_QUINTO) || rules_are_quinto(rules) ||
           FAIL(error, "--quinto is --goal on, which --goal %.40s contradicts", board->goal);
}

bool options_take_rules_from_input(const Options *options)
{
    const ShapeKind shape = options->board.shape;
    return options->operand_count > 0 || shape == SHAPE_GRAPH || shape == SHAPE_LIST;
}

/* A word that could be a solver's name is one, unless there is no such solver but such a file. */
static bool is_puzzle_file(const char *word)
{
    const char *dot = strrchr(word, '.');
    Solver solver;
    Error unused;
    if (dot)
        return strcmp(dot, ".c") != 0;
    if (strcmp(word, "-") == 0 || strchr(word, '/'))
        return true;
    return !solver_find(word, &solver, &unused) && access(word, F_OK) == 0;
}

/* Leaves only the puzzle's file as an operand, as it is for any other command. */
static void set_solvers_apart(Options *options)
{
    const size_t count = options->operand_count;
    options->solver_names = allocate(count, sizeof *options->solver_names);
    options->operand_count = 0;
    for (size_t i = 0; i < count; i++) {
        char *word = options->operands[i];
        if (is_puzzle_file(word))
            options->operands[options->operand_count++] = word;
        else
            options->solver_names[options->solver_count++] = word;
    }
}

static bool may_read_board(const Options *options)
{
    if (options->command == COMMAND_SOLVE || options->command == COMMAND_EXPLAIN)
        return !option_given(options, OPTION_ALL_ON) || options_take_rules_from_input(options);
    return options_take_rules_from_input(options);
}

bool options_parse(int argc, char **argv, Options *options, Error *error)
{
    *options = (Options){.program = argc > 0 ? argv[0] : "xlightoff",
                         .operands = argv + 1,
                         .board = NO_EXPECTATION,
                         .solver = *solver_default()};
    options->command = argc > 1 ? command_named(argv[1]) : COMMAND_PLAY;

    bool only_operands = false;
    for (int at = options->command == COMMAND_PLAY ? 1 : 2; at < argc; at++) {
        if (only_operands || argv[at][0] != '-' || argv[at][1] == '\0')
            options->operands[options->operand_count++] = argv[at];
        else if (strcmp(argv[at], "--") == 0)
            only_operands = true;
        else if (!take_option(argv, &at, options, error))
            return false;
    }
    if (options->command == COMMAND_CHECK || options->command == COMMAND_RACE)
        set_solvers_apart(options);
    for (Option i = 0; i < OPTIONS_IN_ALL; i++)
        if (options->values[i] && !parse_option_value(i, options->values[i], options, error))
            return FAIL(error, "%s: %s", option_name(i), error->text);

    gather_expectation(options);
    if (!check_together(options, error))
        return false;
    return settle_rules(options, &options->misfit) || may_read_board(options) ||
           FAIL(error, "%s", options->misfit.text);
}

void options_free(Options *options)
{
    free(options->resources);
    free(options->solver_names);
    rules_free(&options->board.rules);
    rules_free(&options->rules);
}

bool options_describe_board(const Options *options)
{
    for (Option option = 0; option <= (Option)LAST_BOARD_OPTION; option++)
        if (option_given(options, option))
            return true;
    return false;
}

bool options_fit(const Options *options)
{
    if (*options->misfit.text)
        complain("%s", options->misfit.text);
    return !*options->misfit.text;
}

bool options_format_suits(const Options *options, const Rules *rules)
{
    if (options->format == FORMAT_PBM && rules->shape) {
        complain("PBM is a grid, and this puzzle is none; choose text, json or svg");
        return false;
    }
    const bool suits = options->format != FORMAT_PBM || rules_states(rules) == 2;
    if (!suits)
        complain("PBM has only two states, and this puzzle has %d; choose text, json or svg",
                 rules_states(rules));
    return suits;
}

RunSettings options_run_settings(const Options *options)
{
    return (RunSettings){
        .solver = &options->solver,
        .effort = option_given(options, OPTION_ANY) ? EFFORT_ANY : EFFORT_SHORTEST,
        .timeout = options_timeout(options, 0),
        .in_process = option_given(options, OPTION_IN_PROCESS),
    };
}
