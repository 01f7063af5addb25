/* The ways in which the engine can eliminate. Only engine.c chooses among them. Each begins its own
 * struct with a Method, whose functions are as engine.h describes them. */
#ifndef ENGINE_METHOD_H
#define ENGINE_METHOD_H

#include "modular/equations.h"
#include "rules/reach.h"

typedef struct Method Method;

struct Method {
    SpanSize quiet_size;
    bool (*solve)(Method *method, const Board *changes, Board *answer);
    int (*generator_count)(Method *method, KernelSide side);
    int (*generator)(Method *method, KernelSide side, int index, Board *pattern);
    bool (*shorten)(Method *method, Board *presses, const Watch *watch); /* NULL for two states */
    void (*free)(Method *method);
};

/* For regular rules. NULL where a sweep would force nothing, as for riders. */
Method *method_by_sweep(const Rules *rules);

/* For any rules with two states. */
Method *method_by_bits(const Rules *rules);

/* For any rules. NULL if the watch expires first. */
Method *method_by_digits(const Rules *rules, const Watch *watch);

#endif
