/* The last puzzle that the player drew. The profile keeps it, so that it outlasts its round. */
#ifndef PLAY_DRAWING_H
#define PLAY_DRAWING_H

#include "play/game.h"
#include "play/save/profile.h"

/* Replaces `drawing` by the profile's, or zeroes it if there is none. */
void drawing_load(Position *drawing, const Profile *profile);

/* Replaces it, there and in the profile, by a copy of a position in Lights Out. */
void drawing_keep(Position *drawing, Profile *profile, const Position *position);

#endif
