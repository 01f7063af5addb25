#include "cli/meter.h"

#include "base/clock.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

static const double FIRST_DELAY = 0.5, INTERVAL = 0.2;

Meter meter_start(void)
{
    return (Meter){isatty(STDERR_FILENO) ? clock_now() + FIRST_DELAY : NEVER, false};
}

void meter_clear(Meter *meter)
{
    if (meter->drawn)
        fputs("\r\033[K", stderr);
    meter->drawn = false;
}

void meter_show(Meter *meter, const char *format, ...)
{
    if (clock_now() < meter->next)
        return;
    meter_clear(meter);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    *meter = (Meter){clock_now() + INTERVAL, true};
}
