/* Small files, read and written whole. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/error.h"

/* Reads an ordinary file of at most `limit` bytes, a whole number of MB. It never waits for a pipe
 * or a device. The caller frees the bytes. NULL on failure. */
char *file_read(const char *path, size_t limit, size_t *size, Error *error);

/* Replaces the file in one step, so that nobody sees half of it. */
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

#endif
