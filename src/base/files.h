/* Small files, read and written whole. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/error.h"

/* Reads up to `*size` bytes of an open file, and sets how many there were. The caller frees them.
 * NULL on failure, with the cause in errno. */
char *read_bytes(int file, size_t *size);

/* Writes them all, through to the disk. The cause of a failure is in errno. */
bool write_bytes(int file, const char *bytes, size_t size);

/* Reads an ordinary file of at most `limit` bytes, a whole number of MB. It never waits for a pipe
 * or a device. The caller frees the bytes. NULL on failure. */
char *file_read(const char *path, size_t limit, size_t *size, Error *error);

/* Replaces the file in one step, so that nobody sees half of it. */
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

#endif
