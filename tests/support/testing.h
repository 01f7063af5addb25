/* cmocka, with the headers that it expects before it. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/basics.h"

#define TEST(name) static void name(void **state UNUSED)

#define assert_contains(text, part)                  \
    do {                                             \
        if (!strstr(text, part))                     \
            fail_msg("'%s' lacks '%s'", text, part); \
    } while (0)

#endif
