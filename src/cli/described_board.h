/* The board that the options describe, where there is no file. */
#ifndef CLI_DESCRIBED_BOARD_H
#define CLI_DESCRIBED_BOARD_H

#include "cli/options.h"

/* The board of --all-on or --par, or else a random one. Nothing is left to free on failure. */
ExitStatus deal_puzzle(const Options *options, Puzzle *puzzle);

#endif
