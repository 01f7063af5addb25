#define _DEFAULT_SOURCE /* MAP_ANONYMOUS joined POSIX only in 2024 */
#include "base/memory.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

void out_of_memory(void)
{
    fputs("xlightoff: out of memory\n", stderr);
    errno = ENOMEM; /* how a task tells its parent the cause */
    exit(STATUS_FAILED);
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(MAX(count, 1), MAX(size, 1));
    if (!memory)
        out_of_memory();
    return memory;
}

void *allocate_aligned(size_t size)
{
    void *memory = aligned_alloc(64, size);
    if (!memory)
        out_of_memory();
    return memory;
}

void *reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 2 / size)
        out_of_memory();
    *capacity = MAX(needed + needed / 2, 16);
    void *moved = realloc(items, *capacity * size);
    if (!moved)
        out_of_memory();
    return moved;
}

char *copy_string(const char *text)
{
    const size_t size = strlen(text) + 1;
    return memcpy(allocate(size, 1), text, size);
}

void *shared_allocate(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        out_of_memory();
    return memory;
}

void shared_free(void *memory, size_t size)
{
    if (memory)
        munmap(memory, size);
}
