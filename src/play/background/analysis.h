/* The window's one kind of background job: a question about a position. It keeps its own copy of
 * the position, so an answer can never be taken for one about a board that has changed since.
 * Asking the same again is free, and asking something else cancels. */
#ifndef PLAY_BACKGROUND_ANALYSIS_H
#define PLAY_BACKGROUND_ANALYSIS_H

#include "host/query.h"
#include "play/background/diagnosis.h"
#include "play/game.h"
#include "play/teach/coach.h"

typedef enum {
    ADVICE_NONE,
    ADVICE_HINT,      /* with a reason, where there is a human method */
    ADVICE_BEST_MOVE, /* one move of the shortest way */
    ADVICE_SOLVE,
} Advice;

typedef enum {
    TOPIC_NONE,
    TOPIC_PAR,
    TOPIC_HINT,
    TOPIC_QUICK_SOLUTION, /* by the engine, while the player waits */
    TOPIC_DRAWING,        /* the same, and if there is none, what would give it one */
    TOPIC_SOLUTION,       /* by the player's solver */
    TOPIC_REPLY,
    TOPIC_WINNING_MOVE,
    TOPIC_MISTAKE, /* where a lost game was last a won one */
} Topic;

/* Only TOPIC_SOLUTION needs a solver and a time-out. */
typedef struct {
    Topic topic;
    const Solver *solver;
    double timeout;
} Question;

typedef struct {
    Answer answer; /* while the search runs, the best so far */
    Tip tip;       /* for a hint, unless the shortest way is the better one */
    Solver solver; /* that answered: the default steps in for one that declines */
    char fault[EXPLANATION_SIZE];
    Query *query;        /* NULL once it has answered */
    Diagnosis diagnosis; /* follows that, for a drawing without a solution */
} LightsAnalysis;

typedef struct {
    Stones move;      /* 0 if none wins */
    int moves_before; /* the mistake */
} StonesFinding;

typedef struct {
    StonesFinding *finding; /* shared with the child */
    Task task;
    Memo memo; /* likewise, so that what one search learns serves the next */
} StonesAnalysis;

typedef enum { ANALYSIS_IDLE, ANALYSIS_RUNNING, ANALYSIS_DONE, ANALYSIS_FAILED } AnalysisState;

/* Starts out zeroed, and must not be moved. */
typedef struct {
    AnalysisState state;
    Topic topic;
    Position position;
    Solver solver;
    double timeout, started_at;
    LightsAnalysis lights;
    StonesAnalysis stones;
} Analysis;

/* How a game's questions are chosen and answered. */
typedef struct {
    Topic topic_of_start;
    Topic (*choose_topic)(const Position *position, Advice advice, bool editing);

    AnalysisState (*start)(Analysis *analysis);
    AnalysisState (*step)(Analysis *analysis);
    void (*cancel)(Analysis *analysis);
    int (*descriptor)(const Analysis *analysis);
    double (*wake_time)(const Analysis *analysis);

    /* Frees what it keeps from one question to the next. May be NULL. */
    void (*release)(Analysis *analysis);

    /* Each of the rest serves the function below of the same name. All but `moves` may be NULL. */
    size_t (*moves)(const Analysis *analysis, Move *first);
    const Answer *(*par)(const Analysis *analysis);
    bool (*follow)(Analysis *analysis, Move move, bool undone);
    bool (*leads_on)(const Analysis *analysis);
    bool (*has_preview)(const Analysis *analysis);
    bool (*can_settle)(const Analysis *analysis);
    void (*settle)(Analysis *analysis);
    bool (*explain_fault)(const Analysis *analysis, Error *error);
} Analyst;

extern const Analyst lights_analyst, stones_analyst;

const Analyst *analyst_for(const Position *position);

void analysis_ask(Analysis *analysis, const Position *position, Question question);
void analysis_free(Analysis *analysis);

/* Attends to the work without waiting. Returns true if it has just ended. It is next due when the
 * descriptor, which may be -1, is readable, or at the wake time. */
bool analysis_step(Analysis *analysis);
int analysis_descriptor(const Analysis *analysis);
double analysis_wake_time(const Analysis *analysis);

static inline bool analysis_has(const Analysis *analysis, Topic topic)
{
    return analysis->state == ANALYSIS_DONE && analysis->topic == topic;
}

/* Carries the answer over a move, made or undone, to the position that this led to. Returns false
 * if that would need a new search. */
bool analysis_follow(Analysis *analysis, Move move, bool undone, const Position *position);

/* How many moves the answer calls for, and the first of them. */
size_t analysis_moves(const Analysis *analysis, Move *first);

/* The answer to TOPIC_PAR, or NULL unless the engine has proved it. */
const Answer *analysis_par(const Analysis *analysis);

/* Whether a hint has just been followed to its end, so that the next one should show unasked. */
bool analysis_leads_on(const Analysis *analysis);

/* Whether a search that still runs has a first answer to show. */
bool analysis_has_preview(const Analysis *analysis);

/* Returns true, and says what happened, if the work failed or a solver misbehaved. */
bool analysis_explain_fault(const Analysis *analysis, Error *error);

/* Whether a search has run long enough, and found enough, to be worth ending early. */
bool analysis_can_settle(const Analysis *analysis);
void analysis_settle(Analysis *analysis);

#endif
