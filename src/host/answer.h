/* A solver's answer for one board, after we have checked it. */
#ifndef HOST_ANSWER_H
#define HOST_ANSWER_H

#include "host/run.h"

enum { EXPLANATION_SIZE = 512 };

typedef enum {
    VERDICT_SOLVED,     /* `grid` holds presses that we replayed */
    VERDICT_UNSOLVABLE, /* `grid` holds a witness that we checked; see answer_board */
    VERDICT_DECLINED,
    VERDICT_GAVE_UP,
    VERDICT_FAULT,
} Verdict;

typedef enum {
    FAULT_NONE,
    FAULT_CRASH,
    FAULT_EXIT,
    FAULT_TIMEOUT,
    FAULT_MEMORY,
    FAULT_NOT_STARTED,
    FAULT_NOT_BUILT, /* a dropped-in file could not be compiled or loaded */
    FAULT_BAD_CELL,
    FAULT_BAD_RESULT,
    FAULT_NO_OFFER,
    FAULT_WRONG_PRESSES,
    FAULT_FALSE_UNSOLVABLE,
    FAULT_BAD_WITNESS,
    FAULT_NOT_SHORTEST,
} Fault;

typedef struct {
    Verdict verdict;
    Fault fault;        /* a valid offer stands even if the solver went on to fail */
    int detail;         /* of the fault: a signal, a status, a cell */
    Board grid;         /* lent by the run */
    const char *reason; /* for FAULT_NOT_BUILT; lent by the query */
    size_t presses;
    size_t fewest; /* that anyone found */
    bool shortest; /* proven by the engine */
    bool claims_shortest;
    bool not_asked;     /* declined on the solver's behalf, since its .handles fall short */
    bool wants_opinion; /* not yet final: see answer_weigh_opinion */
    bool too_late;      /* in a race: an offer or a claim came after its time, and was left out */
    double seconds;
    double late_by; /* seconds past its time; 0 if it returned promptly, with nothing left out */
} Answer;

static inline bool answer_is_usable(const Answer *answer)
{
    return answer->verdict == VERDICT_SOLVED || answer->verdict == VERDICT_UNSOLVABLE;
}

/* Whether the solver counts as having failed. Being stopped after a valid offer does not. */
bool answer_is_failure(const Answer *answer);

/* A usable answer holds its presses, or else a witness for each target of the rules. */
static inline int answer_board_count(const Answer *answer, const Rules *rules)
{
    return answer->verdict == VERDICT_SOLVED ? 1 : rules_target_count(rules);
}

/* They lie one after the other, from `grid` on. */
static inline Board answer_board(const Answer *answer, int index)
{
    Board board = answer->grid;
    board.bits.words += (size_t)index * board_words(&board);
    return board;
}

/* Scratch space for replaying. It starts out zeroed. */
typedef struct {
    Reach reach;
    Board wanted, made;
} Referee;

void referee_free(Referee *referee);

/* Judges what a finished run left for one board. */
Answer answer_judge(Referee *referee, const Run *run, size_t index);

/* Copies the first board's offer from a run that still goes on, and replays the copy. Returns
 * false unless that is a solution with fewer presses than `best`, which it then replaces. The
 * grid of `best` is the caller's to free, and starts out zeroed. */
bool answer_improve(Answer *best, const Run *run);

/* Settles an answer against the engine's for the same board. */
void answer_weigh_opinion(Answer *answer, const Answer *opinion);

/* A short fixed word for scripts, such as "crash". */
const char *fault_name(Fault fault);

/* The fault, or why there is no usable answer, as words that follow the solver's name: "crashed
 * (...)". */
void answer_explain(const Answer *answer, char *text, size_t size);

#endif
