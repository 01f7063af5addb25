#include "modular/digits.h"

#include "modular/lanes.h"

/* So many digits can be added up in pairs of lanes, even as products, with no overflow. */
enum { STRETCH = 256 * LANE_COUNT };

void digits_add(Digit *sum, const Digit *addend, int times, size_t length, int modulus)
{
    if (times == 0)
        return;
    size_t at = 0;
    for (; times == 1 && at + LANE_COUNT <= length; at += LANE_COUNT)
        lanes_store(sum + at, lanes_wrap(lanes_load(sum + at) + lanes_load(addend + at), modulus));
    for (; at + LANE_COUNT <= length; at += LANE_COUNT) {
        const Lanes product = (Lanes)((LanePairs)lanes_load(addend + at) * (uint16_t)times);
        lanes_store(sum + at, lanes_reduce(lanes_load(sum + at) + product, modulus));
    }
    for (; at < length; at++)
        sum[at] = (Digit)((sum[at] + times * addend[at]) % modulus);
}

void digits_reduce(Digit *remainders, const Digit *digits, size_t length, int modulus)
{
    size_t at = 0;
    for (; at + LANE_COUNT <= length; at += LANE_COUNT)
        lanes_store(remainders + at, lanes_reduce(lanes_load(digits + at), modulus));
    for (; at < length; at++)
        remainders[at] = (Digit)(digits[at] % modulus);
}

/* The sum of the products of a and b, or with no b, of a alone. */
INLINED size_t add_up(const Digit *a, const Digit *b, size_t length)
{
    size_t total = 0, at = 0;
    while (at + LANE_COUNT <= length) {
        LanePairs sums = {0};
        for (const size_t end = MIN(length, at + STRETCH); at + LANE_COUNT <= end;
             at += LANE_COUNT) {
            const LanePairs x = (LanePairs)lanes_load(a + at);
            const LanePairs y = b ? (LanePairs)lanes_load(b + at) : (LanePairs){0} + 0x101;
            sums += (x & 0xFF) * (y & 0xFF) + (x >> 8) * (y >> 8);
        }
        for (int i = 0; i < LANE_COUNT / 2; i++)
            total += sums[i];
    }
    for (; at < length; at++)
        total += (size_t)a[at] * (b ? b[at] : 1U);
    return total;
}

int digits_dot(const Digit *a, const Digit *b, size_t length, int modulus)
{
    return (int)(add_up(a, b, length) % (size_t)modulus);
}

size_t digits_weight(const Digit *digits, size_t length)
{
    return add_up(digits, NULL, length);
}

int digit_steps(int from, int to, int step, int modulus)
{
    for (int steps = 0; steps < modulus; steps++) {
        if (from == to)
            return steps;
        from += from + step < modulus ? step : step - modulus;
    }
    return -1;
}

int digit_order(int digit, int modulus)
{
    return 1 + digit_steps(digit, 0, digit, modulus);
}
