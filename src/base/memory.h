/* Allocation that never returns NULL. Sizes are checked against the program's limits before they
 * get here and a game is saved at every move, so running out simply ends the process. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/basics.h"

/* Zeroed. */
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));

/* Not zeroed, and aligned to a cache line, of which the size is a multiple. */
void *allocate_aligned(size_t size) __attribute__((returns_nonnull));

/* Returns `items`, moved if need be, with room for `needed` of them. New room is not zeroed. */
void *reserve(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

char *copy_string(const char *text);

/* Zeroed memory that child processes started later share with this one. */
void *shared_allocate(size_t size) __attribute__((returns_nonnull));
void shared_free(void *memory, size_t size);

_Noreturn void out_of_memory(void);

#endif
