/* Compiled solvers, each under its recipe's fingerprint. A compilation has a workshop, a folder of
 * its own, and its result is renamed into place, so that any number may run at once. */
#ifndef HOST_DROPIN_CACHE_H
#define HOST_DROPIN_CACHE_H

#include "base/folders.h"

/* Sets `path` to where the library belongs, or to "" if there is no cache. Returns whether it is
 * there. */
bool cache_find(uint64_t fingerprint, char path[PATH_SIZE]);

/* Removes what has not been used for a week. */
void cache_prune(void);

/* In the cache, or else among the temporary files. Sets errno, and `folder` to "", if it cannot. */
bool workshop_make(char folder[PATH_SIZE]);

void workshop_remove(const char *folder);

#endif
