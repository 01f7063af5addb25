/* What the command line asks the window to start with. */
#ifndef CLI_OPENING_H
#define CLI_OPENING_H

#include "cli/options.h"
#include "play/session.h"

typedef struct {
    const Options *options;
    Position position; /* has no game if the saved one is to go on; the caller frees it */
} Opening;

/* Reads or deals it, reporting any error, before there is a window. */
ExitStatus opening_find(const Options *options, Opening *opening);

/* A game from the command line is added to the saved history like any other. */
Session *opening_begin(const Opening *opening);

#endif
