#include "base/folders.h"

#include "base/string.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ROOM_FOR_NAMES = 512 };

bool find_user_folder(FolderKind kind, char folder[PATH_SIZE])
{
    static const struct {
        const char *variable, *under_home;
    } places[] = {
        [FOLDER_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [FOLDER_STATE] = {"XDG_STATE_HOME", ".local/state"},
        [FOLDER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
    };
    const char *base = getenv(places[kind].variable), *home = getenv("HOME");
    folder[0] = '\0';
    if (base && *base == '/')
        put_text(folder, PATH_SIZE, "%s/xlightoff", base);
    else if (home && *home == '/')
        put_text(folder, PATH_SIZE, "%s/%s/xlightoff", home, places[kind].under_home);
    return *folder && strlen(folder) < PATH_SIZE - ROOM_FOR_NAMES;
}

void make_folders(const char *folder)
{
    char path[PATH_SIZE];
    put_text(path, sizeof path, "%s/", folder);
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
}

void make_absolute(char path[PATH_SIZE])
{
    char whole[PATH_SIZE];
    if (*path == '/' || !getcwd(whole, sizeof whole))
        return;
    append_text(whole, sizeof whole, "/%s", path);
    memcpy(path, whole, PATH_SIZE);
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
