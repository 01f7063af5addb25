/* From the text of one option's value to its member of the Options. */
#include "cli/options.h"

#include "base/clock.h"
#include "base/string.h"
#include "deal/games.h"
#include "formats/exact/notation.h"
#include "formats/exact/shape_draft.h"
#include "formats/read_stones.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BOARDS = 1000000 };

static const char *const formats[FORMAT_COUNT] = {"text", "json", "pbm", "svg", "latex"};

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

static bool offers_pictures(const Options *options)
{
    const CommandName command = options->command;
    const bool prints_boards =
        command == COMMAND_SOLVE || command == COMMAND_NEW || command == COMMAND_CENSUS;
    return prints_boards && !options_answer_in_lines(options) &&
           !option_given(options, OPTION_NULLITY);
}

static bool offers_format(const Options *options, Format format)
{
    switch (format) {
    case FORMAT_PBM:
        return offers_pictures(options);
    case FORMAT_SVG:
        return offers_pictures(options) && !option_given(options, OPTION_MATRIX);
    case FORMAT_LATEX:
        return options->command == COMMAND_EXPLAIN;
    default:
        return true;
    }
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
    const int found = find_word(text, formats, FORMAT_COUNT);
    if (found >= 0 && offers_format(options, (Format)found)) {
        options->format = (Format)found;
        return true;
    }
    Format last = FORMAT_COUNT - 1;
    while (!offers_format(options, last))
        last--;
    error_set(error, (Place){0, 0}, "'%.40s' is not a format here; choose text", text);
    for (Format format = FORMAT_JSON; format <= last; format++)
        if (offers_format(options, format))
            append_text(error->text, sizeof error->text, "%s%s", format < last ? ", " : " or ",
                        formats[format]);
    return false;
}

/* Steps past a number of at least 1. */
static bool take_side(const char **text, int *side)
{
    char *end = NULL;
    const long number = is_digit(**text) ? strtol(*text, &end, 10) : 0;
    if (number < 1 || number > INT32_MAX)
        return false;
    *side = (int)number;
    *text = end;
    return true;
}

/* Steps past "N" or "N-M". */
static bool take_range(const char **text, int *least, int *most)
{
    if (!take_side(text, least))
        return false;
    *most = *least;
    if (**text != '-')
        return true;
    ++*text;
    return take_side(text, most) && *least <= *most;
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
                        option_name(parts[i].option), options->values[parts[i].option]);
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

bool parse_option_value(Option option, const char *text, Options *options, Error *error)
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
