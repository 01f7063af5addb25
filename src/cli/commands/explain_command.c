#include "base/clock.h"
#include "cli/commands/commands.h"
#include "formats/write/working_writer.h"

ExitStatus command_explain(const Options *options)
{
    Puzzle puzzle;
    const ExitStatus status = puzzle_to_solve(options, &puzzle);
    if (status != STATUS_DONE)
        return status;

    Error error;
    const Watch watch = {.deadline = clock_now() + options_timeout(options, USUAL_TIMEOUT)};
    Working *working = working_new(&puzzle, &watch, &error);
    puzzle_free(&puzzle);
    if (!working) {
        complain("%s; solve takes this puzzle all the same", error.text);
        return STATUS_BAD_INPUT;
    }

    if (options->format == FORMAT_JSON)
        write_working_json(working);
    else if (options->format == FORMAT_LATEX)
        write_working(working, &latex_typesetter);
    else
        write_working(working, &terminal_typesetter);
    const bool solvable = working->solvable;
    working_free(working);
    return solvable ? STATUS_DONE : STATUS_NEGATIVE;
}
