/* Picks the window or a command. */
#include "cli/commands/commands.h"
#include "cli/completion.h"
#include "cli/opening.h"
#include "host/suspension.h"
#include "x11/window.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* A closed standard descriptor would be given to the next file or socket that we open. */
static void hold_standard_descriptors(void)
{
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            (void)open("/dev/null", O_RDONLY);
}

static Session *open_session(const void *opening)
{
    return opening_begin(opening);
}

static ExitStatus play(const Options *options)
{
    Opening opening;
    ExitStatus status = opening_find(options, &opening);
    const char *const *values = options->values;
    const WindowRequest request = {
        .display = values[OPTION_DISPLAY],
        .geometry = values[OPTION_GEOMETRY],
        .name = values[OPTION_NAME],
        .program = options->program,
        .resources = options->resources,
        .resource_count = options->resource_count,
        .open_session = open_session,
        .context = &opening,
    };
    if (status == STATUS_DONE)
        status = window_run(&request);
    position_free(&opening.position);
    return status;
}

static ExitStatus dispatch(const Options *options)
{
    static ExitStatus (*const commands[COMMAND_COUNT])(const Options *) = {
        [COMMAND_PLAY] = play,
        [COMMAND_SOLVE] = command_solve,
        [COMMAND_EXPLAIN] = command_explain,
        [COMMAND_NEW] = command_new,
        [COMMAND_CENSUS] = command_census,
        [COMMAND_STONES] = command_stones,
        [COMMAND_SOLVERS] = command_solvers,
        [COMMAND_CHECK] = command_check,
        [COMMAND_RACE] = command_race,
    };
    if (option_given(options, OPTION_HELP))
        write_help(stdout, options->command);
    else if (option_given(options, OPTION_VERSION))
        puts("xlightoff " PROGRAM_VERSION);
    else if (options->command == COMMAND_SOLVE && options_answer_in_lines(options))
        return command_batch(options);
    else
        return commands[options->command](options);
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    hold_standard_descriptors();
    /* A write that fails is an error to report, not a reason to be killed. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    suspension_set_up();

    if (argc > 1 && strcmp(argv[1], "--complete") == 0) {
        complete_words(argv + 2, (size_t)argc - 2);
        return STATUS_DONE;
    }

    Options options;
    Error error;
    ExitStatus status = STATUS_BAD_INPUT;
    if (options_parse(argc, argv, &options, &error))
        status = dispatch(&options);
    else
        complain("%s", error.text);
    options_free(&options);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    if (errno != EPIPE)
        complain("cannot write the output%s%s", errno ? ": " : "", errno ? strerror(errno) : "");
    return STATUS_FAILED;
}
