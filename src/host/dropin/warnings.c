#include "host/dropin/warnings.h"

#include "base/clock.h"
#include "base/string.h"
#include "base/text_buffer.h"
#include "host/dropin/cache.h"
#include "host/dropin/compiler.h"
#include "host/task.h"

#include <stdlib.h>

enum { MOST_LINES = 40 };

typedef struct {
    char source[PATH_SIZE], workshop[PATH_SIZE];
} Compilation;

static void compile_with_warnings(void *argument)
{
    const Compilation *compilation = argument;
    Recipe recipe;
    Error in_the_log;
    if (recipe_read(compilation->source, ALL_WARNINGS, &recipe, &in_the_log))
        compiler_run(&recipe, compilation->workshop, &in_the_log);
    recipe_free(&recipe);
}

static char *read_log(const char *workshop)
{
    char path[PATH_SIZE], line[2 * PATH_SIZE];
    put_text(path, sizeof path, "%s/" LOG_FILE, workshop);
    FILE *in = fopen(path, "r");
    if (!in)
        return NULL;

    TextBuffer buffer;
    FILE *out = text_buffer_open(&buffer);
    size_t count = 0;
    while (fgets(line, sizeof line, in)) {
        trim_end(line, "\r\n");
        make_printable(line);
        if (count++ < MOST_LINES)
            fprintf(out, "%s\n", line);
    }
    fclose(in);
    if (count > MOST_LINES)
        fprintf(out, "(and %zu more)\n", count - MOST_LINES);
    char *text = text_buffer_close(&buffer);
    if (count > 0)
        return text;
    free(text);
    return NULL;
}

char *solver_warnings(const Solver *solver)
{
    Compilation compilation;
    if (solver->entry || !workshop_make(compilation.workshop))
        return NULL;
    solver_source(solver, compilation.source);
    make_absolute(compilation.source);

    Task task = {0};
    const double deadline = clock_now() + COMPILING_TIME;
    task_start(&task, compile_with_warnings, &compilation, COMPILING_MEMORY);
    while (task.process && !task_has_ended(&task) && clock_now() < deadline)
        wait_readable(task_descriptor(&task), deadline);
    task_cancel(&task);

    char *text = read_log(compilation.workshop);
    workshop_remove(compilation.workshop);
    return text;
}
