/* The rules that are simply on or off. Flags, text and JSON all take their words from one table. */
#ifndef RULES_SWITCHES_H
#define RULES_SWITCHES_H

#include "base/basics.h"

typedef enum { SWITCH_TORUS, SWITCH_NO_SELF, SWITCH_BOTH_WAYS, SWITCH_COUNT } Switch;

typedef struct {
    const char *word;      /* in a rules line */
    const char *flag;      /* on the command line */
    const char *key;       /* in JSON */
    const char *summary;   /* for --help */
    bool is_part_of_board; /* it is written right after the size, and in JSON even when off */
    size_t member;         /* where Rules keep it */
} SwitchRow;

extern const SwitchRow switch_rows[SWITCH_COUNT];

/* The switch with this word or key, in either case, or SWITCH_COUNT. */
Switch switch_named(const char *name, size_t length);

#endif
