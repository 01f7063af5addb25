/* Small words that every layer uses. */
#ifndef BASE_BASICS_H
#define BASE_BASICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)
/* For a function that is called with constants, so that each call gets code made for them. */
#define INLINED static inline __attribute__((always_inline))
#define UNUSED __attribute__((unused))
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

#define PROGRAM_VERSION "3.0"

typedef enum {
    STATUS_DONE = 0,
    STATUS_NEGATIVE = 1, /* no solution, or a solver failed its check */
    STATUS_BAD_INPUT = 2,
    STATUS_FAILED = 3, /* a solver, the display, the output or the memory */
} ExitStatus;

#endif
