#include "cli/input.h"

#include "cli/idle_flags.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool input_open(const Options *options, Input *input)
{
    const bool named = options->operand_count > 0 && strcmp(options->operands[0], "-") != 0;
    input->name = named ? options->operands[0] : "standard input";
    input->descriptor = named ? open(input->name, O_RDONLY) : STDIN_FILENO;
    if (input->descriptor < 0) {
        char commands[80];
        list_commands(commands, sizeof commands);
        if (options->command == COMMAND_PLAY && errno == ENOENT)
            complain("'%s' is neither a file nor a command (%s)", input->name, commands);
        else
            complain("%s: %s", input->name, strerror(errno));
        return false;
    }
    input->source = source_from_descriptor(input->descriptor);
    return true;
}

void input_close(Input *input)
{
    source_free(&input->source);
    if (input->descriptor != STDIN_FILENO)
        close(input->descriptor);
}

bool input_is_absent(const Options *options, Input *input)
{
    return options->operand_count == 0 &&
           (isatty(STDIN_FILENO) || source_peek(&input->source, 0) == EOF);
}

static bool input_waits(void)
{
    enum { WRITER_START_MS = 50 }; /* a pipeline's commands start together */
    struct stat file;
    struct pollfd pipe = {STDIN_FILENO, POLLIN};
    if (fstat(STDIN_FILENO, &file) != 0 || S_ISCHR(file.st_mode))
        return false;
    if (S_ISREG(file.st_mode))
        return lseek(STDIN_FILENO, 0, SEEK_CUR) < file.st_size;
    return poll(&pipe, 1, WRITER_START_MS) > 0 && pipe.revents & POLLIN;
}

void input_warn_if_ignored(const char *advice)
{
    if (input_waits())
        complain("standard input is ignored; %s", advice);
}

void input_tell_assumptions(const Input *input, long line, const Assumptions *assumptions)
{
    char notice[TOLD_SIZE];
    assumptions_tell(assumptions, true, notice);
    if (*notice && line > 0)
        complain("%s: line %ld: %s", input->name, line, notice);
    else if (*notice)
        complain("%s: %s", input->name, notice);
}

void input_complain_of_line(const Input *input, long line, const Error *error)
{
    if (error->place.line > 0 || line == 0)
        complain("%s: %s", input->name, error->text);
    else
        complain("%s: line %ld: %s", input->name, line, error->text);
}

static ExitStatus report(const Input *input, bool read, const Assumptions *assumptions,
                         const Error *error)
{
    if (read)
        input_tell_assumptions(input, 0, assumptions);
    else
        complain("%s: %s", input->name, error->text);
    return read ? STATUS_DONE : STATUS_BAD_INPUT;
}

ExitStatus input_puzzle(const Options *options, Input *input, Puzzle *puzzle)
{
    Error error;
    Assumptions assumed;
    if (isatty(input->descriptor))
        fputs("Type the board, x for lit and . for dark, and then Ctrl+D.\n", stderr);
    const bool read = read_puzzle(&input->source, &options->board, puzzle, &assumed, &error);
    if (read)
        warn_of_idle_flags(options, &puzzle->rules);
    return report(input, read, &assumed, &error);
}

ExitStatus input_rules(const Options *options, Puzzle *puzzle)
{
    if (!options_take_rules_from_input(options)) {
        *puzzle = puzzle_new(&options->rules);
        warn_of_idle_flags(options, &puzzle->rules);
        return STATUS_DONE;
    }
    Input input;
    if (!input_open(options, &input))
        return STATUS_BAD_INPUT;
    const ExitStatus status = input_puzzle(options, &input, puzzle);
    input_close(&input);
    return status;
}

ExitStatus input_position(Input *input, int *side, Stones *position, Rectangle *rectangle)
{
    Error error;
    Assumptions assumed;
    return report(input, read_position(&input->source, side, position, rectangle, &assumed, &error),
                  &assumed, &error);
}
