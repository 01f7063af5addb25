/* A failure travels up as `false` with one line of text, and only the top decides how to show it.
 */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/basics.h"

/* Counted from 1. Line 0 is no place at all. */
typedef struct {
    long line;
    int column;
} Place;

typedef struct {
    char text[512]; /* always printable, and led by the place if there is one */
    Place place;
} Error;

void error_set(Error *error, Place place, const char *format, ...) PRINTF_LIKE(3, 4);

/* Both set the error and are false, so that a caller can `return FAIL(...)`. */
#define FAIL_AT(error, place, ...) (error_set(error, place, __VA_ARGS__), false)
#define FAIL(error, ...) FAIL_AT(error, ((Place){0, 0}), __VA_ARGS__)

/* Writes "xlightoff: ..." on standard error, as one printable line. */
void complain(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
