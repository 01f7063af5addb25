/* The saved files, in $XDG_STATE_HOME/xlightoff. Each window appends to a journal of its own, so
 * none can overwrite another's work or wait for it. A window starts from all the files together,
 * and once its own journal has what they had, it removes those of windows that have closed. A file
 * in an older format, or that we cannot read whole, is never touched. */
#ifndef PLAY_SAVE_STORE_H
#define PLAY_SAVE_STORE_H

#include "base/error.h"
#include "play/history.h"
#include "play/save/profile.h"

typedef struct Store Store;

Store *store_new(void);

/* The journal stays, for the next window. */
void store_free(Store *store);

/* Both start out zeroed, and stay so if nothing was saved. Returns false with a warning if a file
 * had to be passed over; the others are loaded all the same. */
bool store_load(Store *store, Profile *profile, History *history, Error *warning);

/* Adds what other windows have chosen and won since. */
void store_update_profile(Store *store, Profile *profile);

/* Puts on the disk what has changed. After a failure, the next call writes everything afresh. */
bool store_save(Store *store, Profile *profile, History *history, Error *error);

/* "" if the environment names none. */
const char *store_folder(const Store *store);

#endif
