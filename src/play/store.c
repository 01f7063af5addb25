#include "play/store.h"

#include "base/string.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATH_SIZE = 4096, MAX_FILES = 20 };

typedef enum { FILE_ABSENT, FILE_READ, FILE_UNUSABLE } FileState;

static bool find_folder(char folder[PATH_SIZE])
{
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    folder[0] = '\0';
    if (state && *state == '/')
        put_text(folder, PATH_SIZE, "%s/xlightoff", state);
    else if (home && *home)
        put_text(folder, PATH_SIZE, "%s/.local/state/xlightoff", home);
    return *folder && strlen(folder) < PATH_SIZE - 32;
}

static FileState read_file(const char *path, Profile *profile, History *history, Error *cause)
{
    FILE *in = fopen(path, "r");
    if (!in) {
        if (errno == ENOENT || errno == ENOTDIR)
            return FILE_ABSENT;
        error_set(cause, (Place){0, 0}, "cannot be read (%s)", strerror(errno));
        return FILE_UNUSABLE;
    }
    const bool whole = saved_read(in, profile, history, cause);
    fclose(in);
    if (whole)
        return FILE_READ;
    *profile = (Profile){0};
    history_free(history);
    return FILE_UNUSABLE;
}

/* Reads the first file that is whole, and sets `path` to it, or else to the first free name, or
 * else to "". Returns false, with a warning, if it had to pass over one. */
static bool choose_file(const char *folder, char path[PATH_SIZE], Profile *profile,
                        History *history, Error *warning)
{
    bool clean = true;
    FileState state = FILE_ABSENT;
    path[0] = '\0';
    for (int number = 1; number <= MAX_FILES && state != FILE_READ; number++) {
        char candidate[PATH_SIZE];
        Error cause;
        put_text(candidate, sizeof candidate, "%s/state", folder);
        if (number > 1)
            append_text(candidate, sizeof candidate, ".%d", number);
        state = read_file(candidate, profile, history, &cause);
        if (state == FILE_READ || (state == FILE_ABSENT && !*path))
            memcpy(path, candidate, PATH_SIZE);
        if (state == FILE_UNUSABLE && clean)
            clean =
                FAIL(warning, "The saved file %s. It is kept as it is: %s", cause.text, candidate);
    }
    return clean;
}

bool store_load(Profile *profile, History *history, Error *warning)
{
    char folder[PATH_SIZE], path[PATH_SIZE];
    return !find_folder(folder) || choose_file(folder, path, profile, history, warning);
}

static void make_folders(char *folder)
{
    for (char *slash = folder; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        mkdir(folder, 0700);
    }
    mkdir(folder, 0700);
}

/* Returns the descriptor that holds the lock, or -1. Where locks do not work, we do without. */
static int lock_folder(char *folder)
{
    char path[PATH_SIZE];
    put_text(path, sizeof path, "%s/lock", folder);
    if (access(folder, F_OK) != 0)
        make_folders(folder);
    const int lock = open(path, O_WRONLY | O_CREAT, 0600);
    if (lock >= 0)
        fcntl(lock, F_SETLKW, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET});
    return lock;
}

static bool replace_file(const char *folder, const char *path, const Profile *profile,
                         const History *history)
{
    char draft[PATH_SIZE];
    put_text(draft, sizeof draft, "%s/draft", folder);
    FILE *out = fopen(draft, "w");
    if (!out)
        return false;
    saved_write(out, profile, history);
    const bool written = fflush(out) == 0 && !ferror(out) && fsync(fileno(out)) == 0;
    if (fclose(out) == 0 && written && rename(draft, path) == 0)
        return true;

    const int failure = errno;
    unlink(draft);
    errno = failure;
    return false;
}

static bool merge_and_replace(const char *folder, Profile *profile, const History *history)
{
    char path[PATH_SIZE];
    Profile theirs = {0};
    History unwanted = {0};
    Error reported_at_start;
    choose_file(folder, path, &theirs, &unwanted, &reported_at_start);
    history_free(&unwanted);
    for (int piece = 0; piece < NAMED_PIECES; piece++)
        for (int i = 0; i < LEVEL_COUNT; i++)
            profile->levels[piece][i] = MAX(profile->levels[piece][i], theirs.levels[piece][i]);
    errno = EEXIST;
    return *path && replace_file(folder, path, profile, history);
}

bool store_save(Profile *profile, const History *history, Error *error)
{
    char folder[PATH_SIZE];
    if (!find_folder(folder))
        return FAIL(error,
                    "Progress cannot be saved: neither XDG_STATE_HOME nor HOME names a folder.");
    const int lock = lock_folder(folder);
    const bool saved = lock >= 0 && merge_and_replace(folder, profile, history);
    const int failure = errno;
    if (lock >= 0)
        close(lock);
    return saved || FAIL(error, "Progress cannot be saved (%s) in %s", strerror(failure), folder);
}
