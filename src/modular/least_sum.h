/* Of all sums of one vector and any member of a span, the one that weighs least. */
#ifndef MODULAR_LEAST_SUM_H
#define MODULAR_LEAST_SUM_H

#include "gf2/watch.h"
#include "modular/span.h"

/* Makes `vector` as light as it can, and returns whether it is proven the lightest. Whenever it
 * calls the watch, `vector` is one of the sums. A proven result is the same on every machine. */
bool span_lighten(const Span *span, Digit *vector, const Watch *watch);

#endif
