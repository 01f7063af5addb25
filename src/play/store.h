/* Where the saved text lives: $XDG_STATE_HOME/xlightoff/state. A file that we cannot read whole is
 * never touched; state.2, or the next free name, takes its place. */
#ifndef PLAY_STORE_H
#define PLAY_STORE_H

#include "play/saved.h"

/* Both start out zeroed, and stay so if nothing was saved. Returns false with a warning if a file
 * had to be passed over; what could be loaded is loaded all the same. */
bool store_load(Profile *profile, History *history, Error *warning);

/* Replaces the file in one step. First adds to the profile any level that another window has won.
 */
bool store_save(Profile *profile, const History *history, Error *error);

#endif
