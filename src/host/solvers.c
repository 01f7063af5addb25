#include "host/solvers.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/string.h"
#include "host/engine_solver.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

#define PREFIX "solve_"
#define NAMING_RULE "a solver is called solve_NAME.c, with letters, digits and _ for NAME"

static const xlo_solver engine_entry = {.solve = engine_solve_job,
                                        .handles = XLO_HOLES | XLO_WIRES | XLO_STATES | XLO_STEPS |
                                                   XLO_BOTH_WAYS};
const Solver engine_solver = {"engine", &engine_entry};

bool solver_is_engine(const Solver *solver)
{
    return solver->entry && solver->entry->solve == engine_solve_job;
}

static const Solver *find_built_in(const char *name)
{
    for (const Solver *solver = built_solvers; *solver->name; solver++)
        if (strcmp(solver->name, name) == 0)
            return solver;
    return NULL;
}

const Solver *solver_default(void)
{
    const Solver *best = find_built_in("sweep"), *second = find_built_in("gauss");
    if (best)
        return best;
    return second ? second : &engine_solver;
}

bool solver_is_version_of(const Solver *a, const Solver *b)
{
    return strcmp(a->name, b->name) == 0 && a->entry == b->entry && a->path == b->path;
}

bool solver_equal(const Solver *a, const Solver *b)
{
    return solver_is_version_of(a, b) && a->stamp == b->stamp;
}

bool solver_folder(char folder[PATH_SIZE])
{
    if (!find_user_folder(FOLDER_DATA, folder))
        return false;
    append_text(folder, PATH_SIZE, "/solvers");
    return true;
}

void solver_source(const Solver *solver, char path[PATH_SIZE])
{
    if (solver->path)
        put_text(path, PATH_SIZE, "%s", solver->path);
    else if (solver_folder(path))
        append_text(path, PATH_SIZE, "/" PREFIX "%s.c", solver->name);
    else
        path[0] = '\0';
}

static uint64_t stamp_of(const struct stat *file)
{
    const uint64_t facts[] = {(uint64_t)file->st_ino, (uint64_t)file->st_size,
                              (uint64_t)file->st_ctim.tv_sec, (uint64_t)file->st_ctim.tv_nsec};
    uint64_t stamp = 0;
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        stamp = scramble(stamp ^ facts[i]);
    return stamp;
}

/* Notes the file's size and stamp. Returns NULL, or else why there is no such file. */
static const char *examine_file(Solver *solver)
{
    char path[PATH_SIZE];
    struct stat file;
    solver_source(solver, path);
    solver->stamp = 0;
    if (stat(path, &file) != 0)
        return strerror(errno);
    if (!S_ISREG(file.st_mode))
        return "not an ordinary file";

    solver->stamp = stamp_of(&file);
    solver->source_size = (long)file.st_size;
    return NULL;
}

bool solver_refresh(Solver *solver)
{
    const uint64_t before = solver->stamp;
    if (!solver->entry)
        examine_file(solver);
    return solver->stamp != before;
}

static bool has_suffix(const char *name, const char *suffix)
{
    const char *dot = strrchr(name, '.');
    return dot && strcmp(dot, suffix) == 0;
}

/* Takes the NAME of solve_NAME.c. */
static bool name_after_file(Solver *solver, const char *file)
{
    if (strncmp(file, PREFIX, strlen(PREFIX)) != 0)
        return false;
    const char *name = file + strlen(PREFIX);
    int length = 0;
    while (is_letter(name[length]) || is_digit(name[length]) || name[length] == '_')
        length++;
    put_text(solver->name, sizeof solver->name, "%.*s", length, name);
    return length > 0 && strcmp(name + length, ".c") == 0;
}

bool solver_hides_file(const Solver *solver, Error *warning)
{
    char path[PATH_SIZE];
    Solver namesake = *solver;
    if (!solver->entry || examine_file(&namesake))
        return false;
    solver_source(&namesake, path);
    error_set(warning, (Place){0, 0},
              "%s is left out: the name %s is taken by a built-in solver, so rename the file",
              file_name(path), solver->name);
    return true;
}

static bool admit_file(const char *file, Solver *solver, Error *objection)
{
    *solver = (Solver){0};
    if (!name_after_file(solver, file))
        return FAIL(objection, "%s is left out: " NAMING_RULE, file);
    const char *cause = examine_file(solver);
    if (cause)
        return FAIL(objection, "%s is left out: %s", file, cause);
    const Solver *built_in = find_built_in(solver->name);
    return !built_in || !solver_hides_file(built_in, objection);
}

bool is_c_file(const char *path)
{
    return has_suffix(path, ".c");
}

bool solver_place_for(const char *file, char path[PATH_SIZE], Error *error)
{
    Solver solver = {0};
    if (!name_after_file(&solver, file))
        return FAIL(error, NAMING_RULE);
    if (find_built_in(solver.name))
        return FAIL(error, "the name %s is taken by a built-in solver, so rename the file",
                    solver.name);
    solver_source(&solver, path);
    return *path || FAIL(error, "without HOME or XDG_DATA_HOME there is no folder for solvers");
}

/* Editors keep hidden copies of a file beside it. */
static int is_candidate(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && is_c_file(entry->d_name);
}

SolverList solver_list(void)
{
    char folder[PATH_SIZE];
    struct dirent **files = NULL;
    const int found = solver_folder(folder) ? scandir(folder, &files, is_candidate, alphasort) : 0;
    const size_t file_count = (size_t)MAX(found, 0);

    SolverList list = {0};
    const int failure = found < 0 && errno != ENOENT && errno != ENOTDIR ? errno : 0;
    while (*built_solvers[list.count].name)
        list.count++;
    list.solvers = allocate(list.count + file_count, sizeof(Solver));
    list.strays = allocate(file_count + 1, sizeof(Error));
    memcpy(list.solvers, built_solvers, list.count * sizeof(Solver));
    if (failure)
        error_set(&list.strays[list.stray_count++], (Place){0, 0}, "%s: %s", folder,
                  strerror(failure));

    for (size_t i = 0; i < file_count; i++) {
        if (admit_file(files[i]->d_name, &list.solvers[list.count], &list.strays[list.stray_count]))
            list.count++;
        else
            list.stray_count++;
        free(files[i]);
    }
    free(files);
    return list;
}

void solver_list_free(SolverList *list)
{
    free(list->solvers);
    free(list->strays);
    *list = (SolverList){0};
}

uint64_t solver_headers_stamp(void)
{
    char folder[PATH_SIZE];
    DIR *files = solver_folder(folder) ? opendir(folder) : NULL;
    if (!files)
        return 0;
    uint64_t stamp = 0;
    struct stat file;
    for (const struct dirent *entry; (entry = readdir(files));)
        if (has_suffix(entry->d_name, ".h") && fstatat(dirfd(files), entry->d_name, &file, 0) == 0)
            stamp += stamp_of(&file);
    closedir(files);
    return stamp;
}

static bool find_by_path(const char *path, Solver *solver, Error *error)
{
    Solver found = {.path = path};
    const char *cause =
        name_after_file(&found, file_name(path)) ? examine_file(&found) : NAMING_RULE;
    if (cause)
        return FAIL(error, "%.300s: %s", path, cause);
    *solver = found;
    return true;
}

static bool fail_on_name(const char *name, Error *error)
{
    char folder[PATH_SIZE];
    SolverList list = solver_list();
    error_set(error, (Place){0, 0}, "no solver is called '%.40s'; there are:", name);
    for (size_t i = 0; i < list.count; i++)
        append_text(error->text, sizeof error->text, " %s", list.solvers[i].name);
    if (list.stray_count > 0)
        append_text(error->text, sizeof error->text, "; %s", list.strays[0].text);
    else if (solver_folder(folder))
        append_text(error->text, sizeof error->text, "; your own go in %s", folder);
    solver_list_free(&list);
    return false;
}

bool solver_find(const char *name_or_path, Solver *solver, Error *error)
{
    if (strchr(name_or_path, '/') || has_suffix(name_or_path, ".c"))
        return find_by_path(name_or_path, solver, error);

    char file[PATH_SIZE];
    Solver dropped_in;
    const Solver *built_in = find_built_in(name_or_path);
    put_text(file, sizeof file, PREFIX "%s.c", name_or_path);
    if (!built_in && !admit_file(file, &dropped_in, error))
        return fail_on_name(name_or_path, error);
    *solver = built_in ? *built_in : dropped_in;
    return true;
}
