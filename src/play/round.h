/* One board, from being set up to being left. Each step keeps the position that it led to, so
 * that a move and an undo cost the same however long the round is. */
#ifndef PLAY_ROUND_H
#define PLAY_ROUND_H

#include "play/game.h"
#include "play/save/stamp.h"

typedef enum { STEP_SET_UP, STEP_MOVE, STEP_RESTART } StepKind;

typedef struct {
    StepKind kind;
    Move move;
    size_t start; /* the last step, up to this one, that set the board up */
    Position position;
    bool was_pencilled; /* so undoing it brings the mark back */
} Step;

/* Starts out zeroed, and its first step is a set-up. A later set-up is an edit. */
typedef struct {
    Step *steps;
    size_t count, capacity;
    size_t done;              /* the steps from here on have been undone */
    bool helped;              /* Solve or Hint was used */
    bool played_out;          /* Play out made some of the moves, so a win counts for nothing */
    bool editing;             /* it is open in the editor, or was when it was left */
    Board pencil, rubbed_out; /* see play/pencil.h */
    Stamp began, played, seen;

    /* How much of it this window's journal has. */
    size_t journal_number, steps_written;
    bool state_written;
} Round;

void round_free(Round *round);

static inline const Position *round_position(const Round *round)
{
    return &round->steps[round->done - 1].position;
}

/* The position that Restart leads to. */
static inline const Position *round_start(const Round *round)
{
    return &round->steps[round->steps[round->done - 1].start].position;
}

/* Each takes a step, and forgets those undone. round_set_up takes over the position. round_move
 * returns false, and changes nothing, if the move is against the rules. */
void round_set_up(Round *round, Position position);
bool round_move(Round *round, Move move);
void round_restart(Round *round);

void round_go_to(Round *round, size_t done);
void round_note_help(Round *round);

/* Where undo or redo would go, passing over the computer's turns: `done` itself if nowhere. */
size_t round_undo_point(const Round *round);
size_t round_redo_point(const Round *round);

/* Whether `round` has all the steps of `other`, and perhaps more. */
bool round_extends(const Round *round, const Round *other);

/* A step as a line of text, such as "press c3". Parsing takes the step, if it is a legal one. */
void round_write_step(const Round *round, size_t index, FILE *out);
bool round_parse_step(Round *round, char *text);

#endif
