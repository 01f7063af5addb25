/* Code for newer processors is compiled function by function, and reached only after asking.
 * -DPORTABLE_ONLY leaves it out. */
#ifndef BASE_CPU_H
#define BASE_CPU_H

#include <stdbool.h>

#if defined(__x86_64__) && !defined(PORTABLE_ONLY)
#define WITH_AVX2 __attribute__((target("avx2,popcnt")))
#define AVX2_IS_COMPILED
static inline bool cpu_has_avx2(void)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt");
}
#else
#define WITH_AVX2
static inline bool cpu_has_avx2(void)
{
    return false;
}
#endif

#endif
