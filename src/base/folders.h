/* Where the user's files go, by the XDG Base Directory Specification. */
#ifndef BASE_FOLDERS_H
#define BASE_FOLDERS_H

#include "base/basics.h"

enum { PATH_SIZE = 4096 };

typedef enum { FOLDER_DATA, FOLDER_STATE, FOLDER_CACHE } FolderKind;

/* Our folder of that kind, which need not exist. It is absolute, and leaves room for a few names
 * below it. False if the environment gives none. */
bool find_user_folder(FolderKind kind, char folder[PATH_SIZE]);

/* Makes the folder and any that are missing above it. A failure shows when it is used. */
void make_folders(const char *folder);

/* Puts the working folder before a relative path. */
void make_absolute(char path[PATH_SIZE]);

/* The part after the last slash. */
const char *file_name(const char *path);

#endif
