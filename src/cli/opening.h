/* What the command line asks the window to start with. */
#ifndef CLI_OPENING_H
#define CLI_OPENING_H

#include "cli/options.h"
#include "play/session.h"

typedef struct {
    const Options *options;
    enum { OPEN_SAVED, OPEN_BOARD, OPEN_STONES } kind;
    WindowBoard board;
    int side;
    Stones stones;
} Opening;

/* Reads or deals it, reporting any error, before there is a window. */
ExitStatus opening_find(const Options *options, Opening *opening);

/* Opens the session. A game from the command line is added to the saved history like any other. */
void opening_begin(const Opening *opening, Session *session);

#endif
