/* A line of progress on standard error, only on a terminal and only once work has become long. */
#ifndef CLI_METER_H
#define CLI_METER_H

#include "base/basics.h"

typedef struct {
    double next; /* when it may be drawn again */
    bool drawn;
} Meter;

Meter meter_start(void);
void meter_show(Meter *meter, const char *format, ...) PRINTF_LIKE(2, 3);
void meter_clear(Meter *meter);

#endif
