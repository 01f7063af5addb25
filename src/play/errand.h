/* The window's other slow work, one piece at a time in a child process. */
#ifndef PLAY_ERRAND_H
#define PLAY_ERRAND_H

#include "host/task.h"
#include "play/game.h"

typedef enum { ERRAND_NONE, ERRAND_LEVEL, ERRAND_REPLY, ERRAND_WINNING_MOVE } ErrandKind;

typedef struct {
    ErrandKind kind;
    int piece, level;  /* for a level */
    Stones position;   /* for the others */
    Strength strength; /* for a reply */
} Request;

typedef struct {
    WindowBoard board;
    Stones move; /* 0 if there is no winning move */
} Delivery;

/* Starts out zeroed. */
typedef struct {
    Request request;
    Task task;
    bool failed;
    double asked_at;
    Delivery *delivery;
    Memo memo; /* shared, so that what one errand learns serves the next */
} Errand;

/* Sends it, unless it is already out for, or back with, this very request. */
void errand_ask(Errand *errand, Request request);
void errand_free(Errand *errand);

/* Attends to the work. Returns true if it has just ended. */
bool errand_step(Errand *errand);

/* NULL unless it is back from an errand of this kind. */
const Delivery *errand_delivery(const Errand *errand, ErrandKind kind);

#endif
