#include "cli/completion.h"

#include "base/string.h"
#include "cli/options.h"
#include "deal/games.h"

#include <string.h>
#include <strings.h>

static void offer(const char *word, const char *typed)
{
    if (word && strncmp(word, typed, strlen(typed)) == 0)
        puts(word);
}

static void offer_solvers(const char *typed)
{
    SolverList list = solver_list();
    for (size_t i = 0; i < list.count; i++)
        offer(list.solvers[i].name, typed);
    solver_list_free(&list);
}

static void offer_pieces(const char *typed)
{
    for (int i = 0; i < NAMED_PIECES; i++)
        if (strncasecmp(named_pieces[i].name, typed, strlen(typed)) == 0)
            puts(named_pieces[i].name);
}

static void offer_values(const Options *options, Option option, const char *typed)
{
    static const char *const goals[] = {"off", "on", "same"};
    switch (option) {
    case OPTION_PIECE:
        offer_pieces(typed);
        break;
    case OPTION_SOLVER:
        offer_solvers(typed);
        break;
    case OPTION_GAME:
        for (int i = 0; i < NAMED_GAMES; i++)
            offer(named_games[i].key, typed);
        break;
    case OPTION_SHAPE:
        for (int i = 0; i < SHAPE_KINDS; i++)
            offer(shape_words[i], typed);
        break;
    case OPTION_GOAL:
        for (size_t i = 0; i < COUNT_OF(goals); i++)
            offer(goals[i], typed);
        break;
    case OPTION_FORMAT:
        for (Format format = 0; format < FORMAT_COUNT; format++)
            offer(format_name(options, format), typed);
        break;
    default:
        break;
    }
}

/* Notes the command and which options are given. Returns the option that still awaits its value,
 * or OPTIONS_IN_ALL. bash makes a word of its own of the = in --size=5. */
static Option read_words(char *const *words, size_t count, Options *options)
{
    Option awaiting = OPTIONS_IN_ALL;
    options->command = count > 0 ? command_named(words[0]) : COMMAND_PLAY;
    for (size_t i = 0; i < count; i++) {
        if (strcmp(words[i], "=") == 0)
            continue;
        const Option option = option_named(words[i], strlen(words[i]), options->command);
        awaiting = OPTIONS_IN_ALL;
        if (option == OPTIONS_IN_ALL)
            continue;
        options->values[option] = "";
        if (*option_value_name(option))
            awaiting = option;
    }
    return awaiting;
}

void complete_words(char *const *words, size_t count)
{
    if (count == 0)
        return;
    Options options = {0};
    const Option awaiting = read_words(words, count - 1, &options);
    const char *typed = strcmp(words[count - 1], "=") == 0 ? "" : words[count - 1];
    if (awaiting != OPTIONS_IN_ALL) {
        offer_values(&options, awaiting, typed);
    } else if (*typed == '-') {
        for (Option option = 0; option < OPTIONS_IN_ALL; option++)
            if (option_applies(option, options.command))
                offer(option_name(option), typed);
    } else if (count == 1) {
        for (CommandName command = COMMAND_SOLVE; command < COMMAND_COUNT; command++)
            offer(command_name(command), typed);
    } else if (options.command == COMMAND_CHECK || options.command == COMMAND_RACE) {
        offer_solvers(typed);
    }
}
