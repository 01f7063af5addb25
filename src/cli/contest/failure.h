/* How check shows a fault on a board: the board, any wrong presses and what they leave, and a
 * command that repeats it. Those of a large board go to files, in a folder of the cache. */
#ifndef CLI_CONTEST_FAILURE_H
#define CLI_CONTEST_FAILURE_H

#include "cli/contest/score.h"

/* `program` is our own name, for that command. */
void failure_write_text(const Score *score, const char *program);
void failure_write_json(const Score *score, const char *program, Json *json);

#endif
