#include "host/solvers.h"

#include "base/string.h"
#include "host/engine_solver.h"

#include <string.h>

static const xlo_solver engine_entry = {.solve = engine_solve_job,
                                        .handles = XLO_HOLES | XLO_WIRES | XLO_STATES};
const Solver engine_solver = {"engine", &engine_entry, 0};

bool solver_is_engine(const Solver *solver)
{
    return solver->entry->solve == engine_solve_job;
}

size_t solver_count(void)
{
    size_t count = 0;
    while (built_solvers[count].name)
        count++;
    return count;
}

int solver_name_width(void)
{
    size_t width = strlen("solver");
    for (const Solver *solver = built_solvers; solver->name; solver++)
        width = MAX(width, strlen(solver->name));
    return (int)width;
}

void solver_describe(const Solver *solver, char *text, size_t size)
{
    const xlo_solver *entry = solver->entry;
    put_text(text, size, "%s", entry->description ? entry->description : "");
    if (entry->author)
        append_text(text, size, "%sby %s", *text ? ", " : "", entry->author);
    make_printable(text);
}

const Solver *solver_default(void)
{
    static const char *const best_first[] = {"sweep", "gauss"};
    Error unused;
    for (size_t i = 0; i < COUNT_OF(best_first); i++) {
        const Solver *solver = solver_find(best_first[i], &unused);
        if (solver)
            return solver;
    }
    return &engine_solver;
}

const Solver *solver_find(const char *name, Error *error)
{
    for (const Solver *solver = built_solvers; solver->name; solver++)
        if (strcmp(solver->name, name) == 0)
            return solver;

    error_set(error, (Place){0, 0}, "no solver is called '%.40s'; there are:", name);
    for (const Solver *solver = built_solvers; solver->name; solver++)
        append_text(error->text, sizeof error->text, " %s", solver->name);
    return NULL;
}
