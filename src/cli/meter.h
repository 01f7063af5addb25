/* A line of progress on standard error, only on a terminal and only once work has become long. */
#ifndef CLI_METER_H
#define CLI_METER_H

#include "host/query.h"

typedef struct {
    double next; /* when it may be drawn again */
    bool drawn;
} Meter;

Meter meter_start(void);
void meter_show(Meter *meter, const char *format, ...) PRINTF_LIKE(2, 3);
void meter_clear(Meter *meter);

/* Waits for a query's answers, showing its progress. With `interruptible`, the first Ctrl+C asks
 * for the best so far instead of ending the program. */
void await_query(Query *query, bool interruptible);

#endif
