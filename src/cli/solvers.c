#include "base/string.h"
#include "cli/commands.h"
#include "cli/json.h"

static void write_json(void)
{
    Json json = json_begin(false);
    json_open(&json, "solvers", '[');
    for (const Solver *solver = built_solvers; solver->name; solver++) {
        json_open(&json, NULL, '{');
        json_string(&json, "name", solver->name);
        json_bool(&json, "default", solver == solver_default());
        json_string(&json, "description", solver->entry->description);
        json_string(&json, "author", solver->entry->author);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_end(&json);
}

ExitStatus command_solvers(const Options *options)
{
    if (options->format == FORMAT_JSON)
        write_json();
    for (const Solver *solver = built_solvers; solver->name && options->format == FORMAT_TEXT;
         solver++) {
        char about[256];
        solver_describe(solver, about, sizeof about);
        printf("%-*s  %s%s\n", solver_name_width(), solver->name, about,
               solver == solver_default() ? " (default)" : "");
    }
    return STATUS_DONE;
}
