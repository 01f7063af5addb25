#include "base/files.h"

#include "base/folders.h"
#include "base/memory.h"
#include "base/string.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool measure(int file, size_t limit, size_t *size, Error *error)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return FAIL(error, "%s", strerror(errno));
    if (!S_ISREG(status.st_mode))
        return FAIL(error, "it is %s", S_ISDIR(status.st_mode) ? "a folder" : "no ordinary file");
    if ((uintmax_t)status.st_size > limit)
        return FAIL(error, "it is past the limit of %zu MB", limit >> 20);
    *size = (size_t)status.st_size;
    return true;
}

char *read_bytes(int file, size_t *size)
{
    char *bytes = allocate(*size + 1, 1);
    size_t filled = 0;
    ssize_t got = 0;
    while (filled < *size && (got = read(file, bytes + filled, *size - filled)) > 0)
        filled += (size_t)got;
    *size = filled;
    if (got >= 0)
        return bytes;
    const int failure = errno;
    free(bytes);
    errno = failure;
    return NULL;
}

char *file_read(const char *path, size_t limit, size_t *size, Error *error)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY);
    if (file < 0) {
        error_set(error, (Place){0, 0}, "%s", strerror(errno));
        return NULL;
    }
    char *bytes = NULL;
    if (measure(file, limit, size, error)) {
        bytes = read_bytes(file, size);
        if (!bytes)
            error_set(error, (Place){0, 0}, "%s", strerror(errno));
    }
    close(file);
    return bytes;
}

bool write_bytes(int file, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t written = write(file, bytes + done, size - done);
        if (written <= 0)
            return false;
        done += (size_t)written;
    }
    return fsync(file) == 0;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error)
{
    char draft[PATH_SIZE];
    put_text(draft, sizeof draft, "%.*s.draft-XXXXXX", (int)(file_name(path) - path), path);
    const int file = mkstemp(draft);
    if (file < 0)
        return FAIL(error, "%s", strerror(errno));
    const bool done = write_bytes(file, bytes, size) && rename(draft, path) == 0;
    if (!done) {
        error_set(error, (Place){0, 0}, "%s", strerror(errno));
        unlink(draft);
    }
    close(file);
    return done;
}
