/* How the search for a board of some par ends. */
#ifndef DEAL_DEAL_RESULT_H
#define DEAL_DEAL_RESULT_H

typedef enum {
    DEAL_FOUND,
    DEAL_IMPOSSIBLE,
    DEAL_OUT_OF_TIME,
    DEAL_PROOF_TOO_SLOW, /* so many solutions that comparing them would outlast the deadline */
    DEAL_BEYOND_PROOF,   /* so many that no deadline would help */
} DealResult;

#endif
