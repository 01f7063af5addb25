#include "cli/options.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/string.h"
#include "deal/games.h"
#include "formats/exact/notation.h"
#include "formats/exact/shape_draft.h"
#include "formats/read_stones.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    PLAY = 1 << COMMAND_PLAY,
    SOLVE = 1 << COMMAND_SOLVE,
    EXPLAIN = 1 << COMMAND_EXPLAIN,
    NEW = 1 << COMMAND_NEW,
    CENSUS = 1 << COMMAND_CENSUS,
    STONES = 1 << COMMAND_STONES,
    CHECK = 1 << COMMAND_CHECK,
    RACE = 1 << COMMAND_RACE,
    EVERY = (1 << COMMAND_COUNT) - 1,
    VARIANT = PLAY | SOLVE | EXPLAIN | NEW | CENSUS | CHECK | RACE,
    MAX_BOARDS = 1000000,
};

static const struct {
    const char *name, *operands, *summary;
    size_t max_operands;
} commands[COMMAND_COUNT] = {
    {"", "[FILE]", "play, in a window", 1},
    {"solve", "[FILE]", "the shortest solution of FILE, or of standard input", 1},
    {"new", "[FILE]", "print a solvable board, of some rules or of FILE's", 1},
    {"census", "[FILE]", "the mathematics of some rules, or of FILE's", 1},
    {"explain", "[FILE]", "the elimination that solves it, step by step", 1},
    {"stones", "[FILE]", "who wins the stones in FILE, or the full --side", 1},
    {"solvers", "", "list the solvers, built in and dropped in", 0},
    {"check", "[NAME...]", "test solvers, on all rules or on a FILE's", 1},
    {"race", "[NAME...]", "time solvers on the same boards, or on a FILE", 1},
};

typedef struct {
    const char *name, *value;
    unsigned commands;
    const char *summary;
} OptionRow;

static const OptionRow rows[OPTIONS_IN_ALL] = {
    [OPTION_SIZE] = {"--size", "N|WxH", VARIANT, "the size of the board (5)"},
    [OPTION_PIECE] = {"--piece", "NAME|BETZA", VARIANT,
                      "what a press reaches: Wazir, Knight, Zebra, FD, ..."},
    [OPTION_STATES] = {"--states", "K|1-K", VARIANT,
                       "2 to 10 states, numbered from 0 or from 1 (2)"},
    [OPTION_HOLES] = {"--holes", "CELLS", VARIANT, "cells without a lamp, such as \"b2 c3\""},
    [OPTION_GOAL] = {"--goal", "GOAL", VARIANT,
                     "off, on, same, a digit, or rows parted by / (off)"},
    [OPTION_GAME] = {"--game", "NAME", VARIANT, "2000, mini, deluxe, merlin, cube or alien"},
    [OPTION_SHAPE] = {"--shape", "SHAPE", VARIANT, "row, ring, hexagon, triangle or graph"},
    [OPTION_ALL_ON] = {"--all-on", "", PLAY | SOLVE | EXPLAIN | NEW | RACE,
                       "the board with every light on"},
    [OPTION_QUINTO] = {"--quinto", "", VARIANT, "light every cell: the same as --goal on"},
    [OPTION_LIT] = {"--lit", "CHAR", PLAY | SOLVE | EXPLAIN | CHECK | RACE,
                    "the symbol of a lit cell, where that is unclear"},
    [OPTION_PAR] = {"--par", "N", PLAY | NEW, "a board that takes exactly N presses"},
    [OPTION_SEED] = {"--seed", "N", PLAY | NEW | CHECK | RACE,
                     "the same seed gives the same boards"},
    [OPTION_SOLVER] = {"--solver", "NAME|FILE", PLAY | SOLVE,
                       "one that 'xlightoff solvers' lists, or a solve_NAME.c"},
    [OPTION_TIMEOUT] = {"--timeout", "SECONDS",
                        PLAY | SOLVE | EXPLAIN | NEW | STONES | CHECK | RACE,
                        "how long to search; 0 for no limit"},
    [OPTION_FORMAT] = {"--format", "FORMAT", EVERY & ~PLAY,
                       "text, json; boards: pbm, svg; explain: latex"},
    [OPTION_ANY] = {"--any", "", SOLVE | RACE, "any solution will do"},
    [OPTION_CLOSEST] = {"--closest", "", SOLVE, "without a solution, leave the fewest lamps wrong"},
    [OPTION_BATCH] = {"--batch", "", SOLVE | CENSUS, "a board a line in, an answer a line out"},
    [OPTION_EACH] = {"--each", "", SOLVE, "every board of a file in, an answer a line out"},
    [OPTION_NULLITY] = {"--nullity", "", CENSUS, "only that; --size may be 1-300 or 1-40x1-40"},
    [OPTION_MATRIX] = {"--matrix", "", CENSUS, "only the matrix of presses"},
    [OPTION_STONES] = {"--stones", "", PLAY, "open Solomon's Stones"},
    [OPTION_SIDE] = {"--side", "N", PLAY | STONES, "the side of the triangle of stones (7)"},
    [OPTION_ALL] = {"--all", "", SOLVE | STONES, "every solution, or every winning move"},
    [OPTION_COUNT] = {"--count", "", STONES, "count losing positions and arrangements"},
    [OPTION_BOARDS] = {"--boards", "N", RACE, "how many boards to race on (100)"},
    [OPTION_IN_PROCESS] = {"--in-process", "", SOLVE | CHECK,
                           "run the solver unprotected, for a debugger"},
    [OPTION_DISPLAY] = {"-display", "NAME", PLAY, "the X server"},
    [OPTION_GEOMETRY] = {"-geometry", "WxH+X+Y", PLAY, "the size and place of the window"},
    [OPTION_NAME] = {"-name", "NAME", PLAY, "the name under which X resources are found"},
    [OPTION_XRM] = {"-xrm", "'NAME: VALUE'", PLAY, "set an X resource; may be repeated"},
    [OPTION_HELP] = {"--help", "", EVERY, "this text"},
    [OPTION_VERSION] = {"--version", "", EVERY, "the version"},
};

static const char *const formats[FORMAT_COUNT] = {"text", "json", "pbm", "svg", "latex"};

static const Option exclusive[][2] = {
    {OPTION_GAME, OPTION_SHAPE},    {OPTION_ALL_ON, OPTION_PAR},   {OPTION_ALL_ON, OPTION_BATCH},
    {OPTION_ALL, OPTION_BATCH},     {OPTION_ALL, OPTION_ANY},      {OPTION_NULLITY, OPTION_MATRIX},
    {OPTION_EACH, OPTION_BATCH},    {OPTION_ALL_ON, OPTION_EACH},  {OPTION_ALL, OPTION_EACH},
    {OPTION_CLOSEST, OPTION_BATCH}, {OPTION_CLOSEST, OPTION_EACH},
};

/* The rules' own table has the words for their switches. */
static OptionRow row_of(Option option)
{
    if (option < OPTION_SWITCH || option >= OPTION_SWITCH + SWITCH_COUNT)
        return rows[option];
    const SwitchRow *row = &switch_rows[option - OPTION_SWITCH];
    return (OptionRow){row->flag, "", VARIANT, row->summary};
}

static bool applies(Option option, CommandName command)
{
    return row_of(option).commands >> command & 1;
}

const char *option_name(Option option, CommandName command)
{
    return applies(option, command) ? row_of(option).name : NULL;
}

bool option_takes_value(Option option)
{
    return *row_of(option).value != '\0';
}

const char *command_name(CommandName command)
{
    return commands[command].name;
}

CommandName command_named(const char *word)
{
    for (CommandName command = COMMAND_SOLVE; command < COMMAND_COUNT; command++)
        if (strcmp(word, commands[command].name) == 0)
            return command;
    return COMMAND_PLAY;
}

void list_commands(char *text, size_t size)
{
    text[0] = '\0';
    for (int i = COMMAND_SOLVE; i < COMMAND_COUNT; i++)
        append_text(text, size, "%s%s", *text ? ", " : "", commands[i].name);
}

static bool fail_on_option(const char *word, CommandName command, Error *error)
{
    error_set(error, (Place){0, 0}, "'%.40s' is not an option of %s; there are:", word,
              command == COMMAND_PLAY ? "the window (a command goes first)"
                                      : commands[command].name);
    for (Option i = 0; i < OPTIONS_IN_ALL; i++)
        if (applies(i, command))
            append_text(error->text, sizeof error->text, " %s", row_of(i).name);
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
    for (Option i = 0; i < OPTIONS_IN_ALL; i++) {
        if (strncmp(word, row_of(i).name, length) != 0 || row_of(i).name[length] ||
            !applies(i, options->command))
            continue;
        if (!*row_of(i).value && word[length])
            return FAIL(error, "%s takes no value", row_of(i).name);
        if (!*row_of(i).value)
            options->values[i] = "";
        else
            options->values[i] = word[length] ? word + length + 1 : argv[++*at];
        if (!options->values[i])
            return FAIL(error, "%s needs a value: %s", row_of(i).name, row_of(i).value);
        return i != OPTION_XRM || add_resource(options->values[i], options, error);
    }
    return fail_on_option(word, options->command, error);
}

static bool parse_count(const char *text, uint64_t least, uint64_t most, uint64_t *number,
                        Error *error)
{
    return (parse_number(text, most, number) && *number >= least) ||
           FAIL(error, "'%.40s' is not a whole number from %" PRIu64 " to %" PRIu64, text, least,
                most);
}

static bool parse_seconds(const char *text, double *seconds, Error *error)
{
    char *end = NULL;
    *seconds = strtod(text, &end);
    if (end == text || *end || !isfinite(*seconds) || *seconds < 0)
        return FAIL(error, "'%.40s' is not a number of seconds", text);
    if (*seconds == 0)
        *seconds = NEVER;
    return true;
}

static Format last_format(const Options *options)
{
    if (options->command == COMMAND_EXPLAIN)
        return FORMAT_LATEX;
    if (!((SOLVE | NEW | CENSUS) >> options->command & 1) || options_answer_in_lines(options) ||
        option_given(options, OPTION_NULLITY))
        return FORMAT_JSON;
    return option_given(options, OPTION_MATRIX) ? FORMAT_PBM : FORMAT_SVG;
}

static bool offers_format(const Options *options, Format format)
{
    const bool is_picture = format == FORMAT_PBM || format == FORMAT_SVG;
    return format <= last_format(options) && !(is_picture && options->command == COMMAND_EXPLAIN);
}

const char *format_name(const Options *options, Format format)
{
    return offers_format(options, format) ? formats[format] : NULL;
}

static bool parse_lit(const char *text, uint32_t *lit, Error *error)
{
    const char *rest = text;
    *lit = *text ? utf8_next(&rest) : 0;
    const bool styled = strcmp(rest, "\xEF\xB8\x8F") == 0; /* as an emoji */
    return (*lit >= ' ' && *lit != REPLACEMENT_CHARACTER && (!*rest || styled)) ||
           FAIL(error, "'%.40s' is not one character", text);
}

static bool parse_format(const char *text, Options *options, Error *error)
{
    const size_t last = last_format(options);
    const int format = find_word(text, formats, last + 1);
    options->format = (Format)MAX(format, 0);
    if (format >= 0 && offers_format(options, options->format))
        return true;
    error_set(error, (Place){0, 0}, "'%.40s' is not a format here; choose text", text);
    for (size_t i = 1; i <= last; i++)
        if (offers_format(options, (Format)i))
            append_text(error->text, sizeof error->text, "%s%s", i < last ? ", " : " or ",
                        formats[i]);
    return false;
}

/* "N" or "N-M", which it steps past. */
static bool take_range(const char **text, int *least, int *most)
{
    int *const ends[] = {least, most};
    for (int i = 0; i == 0 || (i == 1 && **text == '-'); i++) {
        char *end = NULL;
        *text += i;
        const long number = is_digit(**text) ? strtol(*text, &end, 10) : 0;
        if (number < 1 || number > INT32_MAX)
            return false;
        *ends[i] = *most = (int)number;
        *text = end;
    }
    return *least <= *most;
}

static bool parse_size_range(const char *text, SizeRange *sizes, Rules *largest, Error *error)
{
    const char *rest = text;
    bool valid = take_range(&rest, &sizes->width, &largest->width);
    sizes->squares = to_lower(*rest) != 'x';
    rest = sizes->squares ? text : rest + 1;
    valid = valid && take_range(&rest, &sizes->height, &largest->height) && !*rest;
    return valid || FAIL(error, "'%.40s' is not a range of sizes, as are 1-300 and 1-40x5", text);
}

/* Comes after the size and the piece, which must agree with it, and the states, which change it. */
static bool adopt_game(const char *key, Options *options, Error *error)
{
    const NamedGame *game = named_game_find(key, error);
    if (!game)
        return false;
    const Rules given = options->board.rules, rules = named_game_rules(game);
    options->board.rules = rules;
    const struct {
        Option option;
        bool agrees;
    } parts[] = {
        {OPTION_SIZE,
         given.width == rules.width && given.height == rules.height && !options->sizes.width},
        {OPTION_PIECE, piece_equal(given.piece, rules.piece)},
    };
    char name[RULES_TEXT_SIZE];
    rules_describe(&rules, name);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (option_given(options, parts[i].option) && !parts[i].agrees)
            return FAIL(error, "%s is %s, which %s %.40s contradicts", game->key, name,
                        row_of(parts[i].option).name, options->values[parts[i].option]);
    return !option_given(options, OPTION_STATES) ||
           rules_parse_states(options->values[OPTION_STATES], &options->board.rules, error);
}

bool parse_solver(const char *text, Solver *solver, Error *error)
{
    if (!solver_find(text, solver, error))
        return false;
    if (solver_hides_file(solver, error))
        complain("%s", error->text);
    return true;
}

static bool parse_value(Option option, const char *text, Options *options, Error *error)
{
    Rules *rules = &options->board.rules;
    switch (option) {
    case OPTION_SIZE:
        if (option_given(options, OPTION_NULLITY) && strchr(text, '-'))
            return parse_size_range(text, &options->sizes, rules, error);
        if (options->command == COMMAND_CENSUS && is_digit(*text) && strchr(text, '-'))
            return FAIL(error, "a range of sizes needs --nullity");
        return parse_board_size(text, &rules->width, &rules->height, error);
    case OPTION_PIECE:
        return piece_parse(text, &rules->piece, error);
    case OPTION_STATES:
        return rules_parse_states(text, rules, error);
    case OPTION_SHAPE:
        return parse_shape_kind(text, &options->board.shape, error);
    case OPTION_GAME:
        return adopt_game(text, options, error);
    case OPTION_LIT:
        return parse_lit(text, &options->board.lit, error);
    case OPTION_PAR:
        return parse_count(text, 1, INT32_MAX, &options->par, error);
    case OPTION_SEED:
        return parse_count(text, 0, UINT64_MAX, &options->seed, error);
    case OPTION_BOARDS:
        return parse_count(text, 1, MAX_BOARDS, &options->boards, error);
    case OPTION_SOLVER:
        return parse_solver(text, &options->solver, error);
    case OPTION_TIMEOUT:
        return parse_seconds(text, &options->timeout, error);
    case OPTION_FORMAT:
        return parse_format(text, options, error);
    case OPTION_SIDE:
        return parse_stones_side(text, &options->side, error);
    default:
        return true;
    }
}

static bool check_apart(const Options *options, Option first, Option second, Error *error)
{
    return !option_given(options, first) || !option_given(options, second) ||
           FAIL(error, "%s and %s do not go together", row_of(first).name, row_of(second).name);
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

    const size_t most = commands[options->command].max_operands;
    if (options->operand_count > most)
        return FAIL(error, "'%s' is one word too many; try --help", options->operands[most]);
    const bool file_gives_rules =
        options->command == COMMAND_NEW ||
        (options->board.shape == SHAPE_GRAPH && options->command != COMMAND_PLAY);
    const bool has_board_file = most == 1 && options->operand_count == 1 && !file_gives_rules;
    for (size_t i = 0; i < COUNT_OF(instead_of_file) && has_board_file; i++)
        if (option_given(options, instead_of_file[i]))
            return FAIL(error, "give %s or a file ('%s'), not both",
                        row_of(instead_of_file[i]).name, options->operands[0]);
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
        if (options->values[i] && !parse_value(i, options->values[i], options, error))
            return FAIL(error, "%s: %s", row_of(i).name, error->text);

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

Rules options_rules(const Options *options)
{
    return options->rules;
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

void options_write_help(FILE *out, CommandName command)
{
    char left[48];
    fputs("Usage:\n", out);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        put_text(left, sizeof left, "%s%s%s", commands[i].name, i == COMMAND_PLAY ? "" : " ",
                 commands[i].operands);
        if (command == COMMAND_PLAY || i == (int)command)
            fprintf(out, "  xlightoff %-15s %s\n", left, commands[i].summary);
    }
    fputs("\nOptions:\n", out);
    for (Option i = 0; i < OPTIONS_IN_ALL; i++) {
        put_text(left, sizeof left, "%s %s", row_of(i).name, row_of(i).value);
        if (command == COMMAND_PLAY || applies(i, command))
            fprintf(out, "  %-25s %s\n", left, row_of(i).summary);
    }
    fputs("\nExit status: 0 done; 1 no solution, or a failed check; 2 bad usage or input;\n"
          "3 a solver, the display or the output failed.\n",
          out);
    if (command == COMMAND_PLAY)
        fputs("'xlightoff COMMAND --help' lists the options of one command.\n", out);
}
