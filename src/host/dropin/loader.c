#include "host/dropin/loader.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/string.h"
#include "host/dropin/cache.h"
#include "host/dropin/compiler.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

static const double LOADING_TIME = 5; /* seconds */

struct Findings {
    char workshop[PATH_SIZE], library[PATH_SIZE];
    About about;
};

/* Whether the file still reads as it did before the compiler read it. */
static bool is_current(const char *source, const Recipe *recipe)
{
    Recipe again;
    Error unused;
    const bool same =
        recipe_read(source, NO_WARNINGS, &again, &unused) && again.contents == recipe->contents;
    recipe_free(&again);
    return same;
}

static void compile_afresh(const char *source, const Recipe *recipe, Findings *findings)
{
    Error *error = &findings->about.error;
    char made[PATH_SIZE];
    if (!workshop_make(findings->workshop)) {
        error_set(error, (Place){0, 0}, "cannot be compiled: there is no folder to work in (%s)",
                  strerror(errno));
        return;
    }
    if (!compiler_run(recipe, findings->workshop, error))
        return;
    put_text(made, sizeof made, "%s/" LIBRARY_FILE, findings->workshop);
    if (!is_current(source, recipe) || rename(made, findings->library) != 0)
        memcpy(findings->library, made, PATH_SIZE); /* it serves this once */
    cache_prune();
}

static void compile(void *argument)
{
    const Loader *loader = argument;
    Findings *findings = loader->findings;
    Error *error = &findings->about.error;
    char source[PATH_SIZE];
    Recipe recipe;
    solver_source(loader->solver, source);
    make_absolute(source);
    if (!recipe_read(source, NO_WARNINGS, &recipe, error))
        error_set(error, (Place){0, 0}, "does not compile: %s", error->text);
    else if (!cache_find(recipe.fingerprint, findings->library) || loader->distrusts_cache)
        compile_afresh(source, &recipe, findings);
    recipe_free(&recipe);
}

static void explain_refusal(const char *library, const char *cause, Error *error)
{
    const size_t length = strlen(library);
    if (strncmp(cause, library, length) == 0)
        cause += length + strspn(cause + length, ": ");
    /* Systems write "undefined symbol" or "Symbol not found". */
    const bool lacks_symbol = strstr(cause, "ymbol") && !strstr(cause, "xlo_");
    error_set(error, (Place){0, 0}, "does not load: %s%s", cause,
              lacks_symbol ? "; if that is in a library, add a comment xlo-libs: -lNAME" : "");
}

const xlo_solver *load_library(const char *library, Error *error)
{
    void *handle = dlopen(library, RTLD_NOW | RTLD_LOCAL);
    const xlo_solver *entry = handle ? dlsym(handle, ENTRY_SYMBOL) : NULL;
    if (!handle)
        explain_refusal(library, dlerror(), error);
    else if (!entry)
        error_set(error, (Place){0, 0}, "needs a line XLO_SOLVER(.solve = your_function);");
    return entry;
}

void about_read(const xlo_solver *entry, About *about)
{
    about->handles = entry->handles;
    if (entry->description)
        put_text(about->description, sizeof about->description, "%s", entry->description);
    if (entry->author)
        put_text(about->author, sizeof about->author, "%s", entry->author);
}

static void try_loading(void *argument)
{
    const Loader *loader = argument;
    About *about = &loader->findings->about;
    const xlo_solver *entry = load_library(loader->library, &about->error);
    if (entry)
        about_read(entry, about);
}

static void begin_stage(Loader *loader, bool compiling)
{
    memset(loader->findings, 0, sizeof *loader->findings);
    loader->about = (About){0};
    loader->compiling = compiling;
    loader->deadline = clock_now() + (compiling ? COMPILING_TIME : LOADING_TIME);
    if (!task_start(&loader->task, compiling ? compile : try_loading, loader, COMPILING_MEMORY))
        error_set(&loader->about.error, (Place){0, 0}, "could not be started (%s)",
                  strerror(errno));
}

void loader_start(Loader *loader, const Solver *solver)
{
    *loader = (Loader){.solver = solver};
    if (solver->entry) {
        about_read(solver->entry, &loader->about);
        return;
    }
    loader->findings = shared_allocate(sizeof(Findings));
    begin_stage(loader, true);
}

/* A solver's code can scribble on the shared findings once it is loaded. So paths are copied only
 * after compiling, and texts are terminated here. */
static void end_stage(Loader *loader, const char *mishap)
{
    const Findings *findings = loader->findings;
    About *about = &loader->about;
    const Ending ending = task_finish(&loader->task);
    if (loader->compiling) {
        memcpy(loader->workshop, findings->workshop, PATH_SIZE);
        memcpy(loader->library, findings->library, PATH_SIZE);
    }
    *about = findings->about;
    about->description[sizeof about->description - 1] = '\0';
    about->author[sizeof about->author - 1] = '\0';
    about->error.text[sizeof about->error.text - 1] = '\0';
    make_printable(about->error.text);
    if (ending.kind != ENDING_RETURNED)
        error_set(&about->error, (Place){0, 0}, "%s while it was being %s", mishap,
                  loader->compiling ? "compiled" : "loaded");
}

bool loader_step(Loader *loader)
{
    if (!loader->task.process)
        return true;
    const bool ended = task_has_ended(&loader->task);
    if (!ended && clock_now() < loader->deadline)
        return false;

    end_stage(loader, ended ? "crashed" : "ran out of time");
    const bool failed = *loader->about.error.text, from_cache = !*loader->workshop;
    const bool cached_copy_failed = !loader->compiling && failed && ended && from_cache;
    if (loader->compiling && !failed) {
        begin_stage(loader, false);
    } else if (cached_copy_failed) {
        /* It may be damaged, or older than a library that it needs. */
        loader->distrusts_cache = true;
        begin_stage(loader, true);
    }
    return !loader->task.process;
}

void loader_stop(Loader *loader)
{
    if (!loader->task.process)
        return;
    end_stage(loader, "");
    error_set(&loader->about.error, (Place){0, 0}, "was stopped before it was ready");
}

void loader_free(Loader *loader)
{
    loader_stop(loader);
    if (*loader->workshop)
        workshop_remove(loader->workshop);
    shared_free(loader->findings, sizeof(Findings));
}

void about_describe(const About *about, char *text, size_t size)
{
    put_text(text, size, "%s", *about->error.text ? about->error.text : about->description);
    if (*about->author)
        append_text(text, size, "%sby %s", *text ? ", " : "", about->author);
    make_printable(text);
}
