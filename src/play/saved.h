/* What is kept between runs, and its text. The man page describes the format. */
#ifndef PLAY_SAVED_H
#define PLAY_SAVED_H

#include "lights/levels.h"
#include "play/history.h"

/* In rising order of merit. */
typedef enum { LEVEL_OPEN, LEVEL_HELPED, LEVEL_DONE, LEVEL_AT_PAR } LevelMark;

/* Until the player chooses, X resources decide. */
typedef enum { CHOICE_UNSET, CHOICE_NO, CHOICE_YES } Choice;

typedef struct {
    Choice light_theme, animation;
    char solver[256]; /* "" for the default */
    LevelMark levels[NAMED_PIECES][LEVEL_COUNT];
} Profile;

/* Both start out zeroed. The caller frees the history, whatever the result. */
bool saved_read(FILE *in, Profile *profile, History *history, Error *error);

void saved_write(FILE *out, const Profile *profile, const History *history);

#endif
