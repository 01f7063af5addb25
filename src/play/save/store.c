#include "play/save/store.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/memory.h"
#include "base/string.h"
#include "base/text_buffer.h"
#include "play/save/journal.h"
#include "play/save/saved.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAME_SIZE = 256, MAX_FILE_SIZE = 1 << 30, MAX_LISTINGS = 5, TAIL_SIZE = 1 << 13 };

static const char JOURNAL[] = "journal.", DRAFT[] = "draft.", FORMAT1[] = "state";

/* A file that our journal makes needless, unless it has grown since. */
typedef struct {
    char name[NAME_SIZE];
    off_t size;
} Leftover;

struct Store {
    char folder[PATH_SIZE]; /* "" if there is none */
    char name[NAME_SIZE];   /* of our journal, once there is one */
    int journal;            /* open and locked, or -1 */
    bool sound;             /* the last write to it went well */
    size_t rounds;
    Leftover *leftovers;
    size_t leftover_count, leftover_capacity;
    Stamp dated; /* our stamps up to this one are in order with those of other windows */
};

Store *store_new(void)
{
    Store *store = allocate(1, sizeof *store);
    store->journal = -1;
    if (!find_user_folder(FOLDER_STATE, store->folder))
        store->folder[0] = '\0';
    return store;
}

void store_free(Store *store)
{
    if (store->journal >= 0)
        close(store->journal);
    free(store->leftovers);
    free(store);
}

static char *path_of(const Store *store, const char *name, char path[PATH_SIZE])
{
    put_text(path, PATH_SIZE, "%s/%s", store->folder, name);
    return path;
}

static bool starts_with(const char *name, const char *prefix)
{
    return strncmp(name, prefix, strlen(prefix)) == 0;
}

static void add_leftover(Store *store, const char *name, off_t size)
{
    store->leftovers = reserve(store->leftovers, &store->leftover_capacity,
                               store->leftover_count + 1, sizeof(Leftover));
    Leftover *leftover = &store->leftovers[store->leftover_count++];
    put_text(leftover->name, sizeof leftover->name, "%s", name);
    leftover->size = size;
}

/* ---- Reading ---- */

/* A window locks its journal only to show that it is still open. Nobody waits for that lock. */
static bool is_in_use(int file)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

static SavedKind fail_to_read(Error *cause)
{
    error_set(cause, (Place){0, 0}, "cannot be read (%s)", strerror(errno));
    return SAVED_UNUSABLE;
}

static SavedKind read_contents(int file, const struct stat *status, Profile *profile,
                               History *history, Error *cause)
{
    if (!S_ISREG(status->st_mode) || status->st_size > MAX_FILE_SIZE) {
        error_set(cause, (Place){0, 0}, "is not a saved game");
        return SAVED_UNUSABLE;
    }
    size_t size = (size_t)status->st_size;
    const Stamp written = stamp_of((struct timespec){status->st_mtime, 0});
    char *text = read_bytes(file, &size);
    if (!text)
        return fail_to_read(cause);
    const SavedKind kind = saved_read(text, size, written, profile, history, cause);
    free(text);
    return kind;
}

typedef enum { FILE_TAKEN, FILE_GONE, FILE_UNUSABLE } Reading;

static Reading read_file(Store *store, const char *name, Profile *profile, History *history,
                         Error *cause)
{
    if (strcmp(name, store->name) == 0)
        return FILE_TAKEN; /* closing any descriptor of our own journal would drop its lock */

    char path[PATH_SIZE];
    struct stat status;
    const int file = open(path_of(store, name, path), O_RDONLY | O_NONBLOCK);
    if (file < 0 && errno == ENOENT)
        return FILE_GONE;
    const bool closed = file >= 0 && !is_in_use(file);
    SavedKind kind = SAVED_CURRENT; /* a draft has nothing that is not elsewhere too */
    if (file < 0 || fstat(file, &status) != 0)
        kind = fail_to_read(cause);
    else if (!starts_with(name, DRAFT))
        kind = read_contents(file, &status, profile, history, cause);
    if (file >= 0)
        close(file);
    if (kind == SAVED_CURRENT && closed && history)
        add_leftover(store, name, status.st_size);
    return kind == SAVED_UNUSABLE ? FILE_UNUSABLE : FILE_TAKEN;
}

/* Format 1 was in "state", or in "state.2" and so on while that was damaged. */
static int is_ours(const struct dirent *entry)
{
    const char *name = entry->d_name;
    uint64_t unused = 0;
    if (!starts_with(name, FORMAT1))
        return starts_with(name, JOURNAL) || starts_with(name, DRAFT);
    name += strlen(FORMAT1);
    return !*name || (*name == '.' && parse_number(name + 1, INT16_MAX, &unused));
}

/* Journals come before format 1 in the alphabet, and they say what has been imported. */
static Reading read_folder(Store *store, Profile *profile, History *history, Error *warning)
{
    struct dirent **entries = NULL;
    const int count = scandir(store->folder, &entries, is_ours, alphasort);
    bool gone = false, unusable = false;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        Error cause;
        const Reading reading = read_file(store, name, profile, history, &cause);
        if (reading == FILE_UNUSABLE && !unusable)
            error_set(warning, (Place){0, 0}, "The saved file %s. It is kept as it is: %s/%s",
                      cause.text, store->folder, name);
        gone |= reading == FILE_GONE;
        unusable |= reading == FILE_UNUSABLE;
        free(entries[i]);
    }
    free(entries);
    if (unusable)
        return FILE_UNUSABLE;
    return gone ? FILE_GONE : FILE_TAKEN;
}

bool store_load(Store *store, Profile *profile, History *history, Error *warning)
{
    /* A file that has just gone is now part of one that was not listed. */
    Reading reading = FILE_GONE;
    for (int i = 0; i < MAX_LISTINGS && reading == FILE_GONE; i++)
        reading = read_folder(store, profile, history, warning);
    store->dated = history->latest;
    return reading != FILE_UNUSABLE;
}

void store_update_profile(Store *store, Profile *profile)
{
    Error reported_at_start;
    read_folder(store, profile, NULL, &reported_at_start);
}

/* A journal only grows, so its latest stamp is near its end. */
static Stamp latest_in_journal(const char *path)
{
    char tail[TAIL_SIZE + 1];
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    if (file < 0)
        return 0;
    const off_t start = MAX(lseek(file, 0, SEEK_END) - TAIL_SIZE, 0);
    const ssize_t size = pread(file, tail, TAIL_SIZE, start);
    close(file);
    tail[MAX(size, 0)] = '\0';

    Stamp latest = 0;
    char *rest = NULL;
    strtok_r(tail, "\n", &rest); /* the heading, or a line that is not whole */
    for (char *line = strtok_r(NULL, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        const Stamp stamp = journal_stamp_of_line(line);
        latest = MAX(latest, stamp);
    }
    return latest;
}

static Stamp latest_of_other_windows(const Store *store)
{
    struct dirent **entries = NULL;
    const int count = scandir(store->folder, &entries, is_ours, NULL);
    Stamp latest = 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        char path[PATH_SIZE];
        if (starts_with(name, JOURNAL) && strcmp(name, store->name) != 0) {
            const Stamp stamp = latest_in_journal(path_of(store, name, path));
            latest = MAX(latest, stamp);
        }
        free(entries[i]);
    }
    free(entries);
    return latest;
}

/* Once the clock has gone back, each window counts on from its own last stamp, and the busiest
 * would seem the most recent. So what is new here is dated after all that the others have saved. */
static void date_after_other_windows(Store *store, History *history)
{
    if (history->latest == store->dated)
        return;
    history_date_after(history, latest_of_other_windows(store));
    store->dated = history->latest;
}

/* ---- Writing. These leave the cause of a failure in errno. ---- */

static bool write_changes(Store *store, int file, const char *heading, Profile *profile,
                          History *history)
{
    TextBuffer buffer;
    FILE *out = text_buffer_open(&buffer);
    fputs(heading, out);
    journal_write(out, profile, history, &store->rounds);
    char *text = text_buffer_close(&buffer);

    const bool synced = buffer.size == 0 || write_bytes(file, text, buffer.size);
    const int failure = errno;
    free(text);
    errno = failure;
    return synced;
}

/* Some file systems cannot sync a folder, and say so with EINVAL. */
static bool sync_folder(const char *path)
{
    const int folder = open(path, O_RDONLY);
    const bool synced = folder >= 0 && (fsync(folder) == 0 || errno == EINVAL);
    const int failure = errno;
    if (folder >= 0)
        close(folder);
    errno = failure;
    return synced;
}

static void remove_leftovers(Store *store)
{
    for (size_t i = 0; i < store->leftover_count; i++) {
        char path[PATH_SIZE];
        struct stat status;
        if (stat(path_of(store, store->leftovers[i].name, path), &status) == 0 &&
            status.st_size == store->leftovers[i].size)
            unlink(path);
    }
    store->leftover_count = 0;
}

/* It gets its name only once it is whole. A later one replaces it under the same name. */
static bool start_journal(Store *store, Profile *profile, History *history)
{
    char draft[PATH_SIZE], path[PATH_SIZE];
    if (access(store->folder, F_OK) != 0) {
        make_folders(store->folder);
        sync_folder(path_of(store, "..", path));
    }
    put_text(draft, sizeof draft, "%s/%sXXXXXX", store->folder, DRAFT);
    const int file = mkstemp(draft);
    if (file < 0)
        return false;
    if (!*store->name)
        put_text(store->name, sizeof store->name, "%s%llx-%s", JOURNAL,
                 (unsigned long long)stamp_after(0), strrchr(draft, '.') + 1);

    fcntl(file, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET});
    journal_start_over(profile, history, &store->rounds);
    if (!write_changes(store, file, SAVED_HEADING, profile, history) ||
        rename(draft, path_of(store, store->name, path)) != 0) {
        const int failure = errno;
        unlink(draft);
        close(file);
        errno = failure;
        return false;
    }
    if (store->journal >= 0)
        close(store->journal);
    store->journal = file;
    if (!sync_folder(store->folder))
        return false;
    remove_leftovers(store);
    return true;
}

/* Someone may have removed the file, or the whole folder. */
static bool journal_is_there(const Store *store)
{
    char path[PATH_SIZE];
    struct stat named, opened;
    return stat(path_of(store, store->name, path), &named) == 0 &&
           fstat(store->journal, &opened) == 0 && named.st_ino == opened.st_ino;
}

bool store_save(Store *store, Profile *profile, History *history, Error *error)
{
    if (!*store->folder)
        return FAIL(error, "Progress cannot be saved (neither XDG_STATE_HOME nor HOME is set)");
    date_after_other_windows(store, history);
    if (store->sound && journal_is_there(store))
        store->sound = write_changes(store, store->journal, "", profile, history);
    else
        store->sound = start_journal(store, profile, history);
    return store->sound || FAIL(error, "Progress cannot be saved (%s)", strerror(errno));
}

const char *store_folder(const Store *store)
{
    return store->folder;
}
