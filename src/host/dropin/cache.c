#include "host/dropin/cache.h"

#include "base/string.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { KEEPING_TIME = 7 * 24 * 60 * 60 }; /* seconds */

static bool find_cache(char folder[PATH_SIZE])
{
    if (!find_user_folder(FOLDER_CACHE, folder))
        return false;
    append_text(folder, PATH_SIZE, "/solvers");
    return true;
}

bool cache_find(uint64_t fingerprint, char path[PATH_SIZE])
{
    if (!find_cache(path)) {
        path[0] = '\0';
        return false;
    }
    append_text(path, PATH_SIZE, "/%016" PRIx64 ".so", fingerprint);
    utimensat(AT_FDCWD, path, NULL, 0); /* so that cache_prune sees it as in use */
    return access(path, R_OK) == 0;
}

/* Removes all in the folder that is at least so many seconds old. Follows no link. */
static void empty_folder(const char *folder, double age)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        char path[PATH_SIZE];
        struct stat file;
        put_text(path, sizeof path, "%s/%s", folder, entry->d_name);
        const bool is_dots = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
        if (is_dots || lstat(path, &file) != 0)
            continue;
        const bool is_recent = age > 0 && difftime(time(NULL), file.st_mtime) < age;
        if (is_recent)
            continue;
        if (S_ISDIR(file.st_mode))
            workshop_remove(path);
        else
            unlink(path);
    }
    closedir(listing);
}

void cache_prune(void)
{
    char folder[PATH_SIZE];
    if (find_cache(folder))
        empty_folder(folder, KEEPING_TIME);
}

static bool make_unique(char folder[PATH_SIZE])
{
    append_text(folder, PATH_SIZE, "/xlightoff-XXXXXX");
    return mkdtemp(folder) != NULL;
}

bool workshop_make(char folder[PATH_SIZE])
{
    if (find_cache(folder)) {
        make_folders(folder);
        if (make_unique(folder))
            return true;
    }
    const char *temporary = getenv("TMPDIR");
    put_text(folder, PATH_SIZE, "%.3000s", temporary && *temporary == '/' ? temporary : "/tmp");
    if (make_unique(folder))
        return true;
    folder[0] = '\0';
    return false;
}

void workshop_remove(const char *folder)
{
    empty_folder(folder, 0);
    rmdir(folder);
}
