#include "base/memory.h"
#include "cli/commands/commands.h"
#include "cli/contest/score.h"
#include "cli/wait.h"
#include "formats/write/json_writer.h"

#include <stdlib.h>

static const char *unless_empty(const char *text)
{
    return *text ? text : NULL;
}

static void write_json(const Solver *solver, const About *about, Json *json)
{
    char file[PATH_SIZE];
    solver_source(solver, file);
    json_open(json, NULL, '{');
    json_string(json, "name", solver->name);
    json_bool(json, "default", solver_equal(solver, solver_default()));
    json_string(json, "description", unless_empty(about->description));
    json_string(json, "author", unless_empty(about->author));
    json_string(json, "file", solver->entry ? NULL : file);
    json_string(json, "error", unless_empty(about->error.text));
    json_close(json, '}');
}

static void write_text(const Solver *solver, const About *about, int name_width)
{
    char line[EXPLANATION_SIZE];
    about_describe(about, line, sizeof line);
    printf("%-*s  %s%s\n", name_width, solver->name, line,
           solver_equal(solver, solver_default()) ? " (default)" : "");
}

ExitStatus command_solvers(const Options *options)
{
    SolverList list;
    if (!choose_solvers(options, &list))
        return STATUS_BAD_INPUT;
    About *abouts = allocate(list.count, sizeof *abouts);
    for (size_t i = 0; i < list.count; i++)
        abouts[i] = await_about(&list.solvers[i]);

    if (options->format == FORMAT_JSON) {
        char folder[PATH_SIZE];
        Json json = json_begin(false);
        json_open(&json, "solvers", '[');
        for (size_t i = 0; i < list.count; i++)
            write_json(&list.solvers[i], &abouts[i], &json);
        json_close(&json, ']');
        json_string(&json, "folder", solver_folder(folder) ? folder : NULL);
        json_end(&json);
    }
    for (size_t i = 0; i < list.count && options->format == FORMAT_TEXT; i++)
        write_text(&list.solvers[i], &abouts[i], solver_name_width(&list));
    free(abouts);
    solver_list_free(&list);
    return STATUS_DONE;
}
