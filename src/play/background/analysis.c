#include "play/background/analysis.h"

#include "base/clock.h"
#include "base/string.h"

static const double LONG_SEARCH = 1; /* seconds */

static const Analyst *const analysts[GAME_COUNT] = {
    [GAME_LIGHTS] = &lights_analyst, [GAME_STONES] = &stones_analyst};

const Analyst *analyst_for(const Position *position)
{
    return analysts[position->game->kind];
}

/* Of one that is not idle. */
static const Analyst *analyst_of(const Analysis *analysis)
{
    return analyst_for(&analysis->position);
}

static void cancel(Analysis *analysis)
{
    if (analysis->state != ANALYSIS_IDLE)
        analyst_of(analysis)->cancel(analysis);
    position_free(&analysis->position);
    analysis->state = ANALYSIS_IDLE;
    analysis->topic = TOPIC_NONE;
}

void analysis_free(Analysis *analysis)
{
    cancel(analysis);
    for (size_t i = 0; i < GAME_COUNT; i++)
        if (analysts[i]->release)
            analysts[i]->release(analysis);
}

void analysis_ask(Analysis *analysis, const Position *position, Question question)
{
    const Solver *solver = question.topic == TOPIC_SOLUTION ? question.solver : &engine_solver;
    const bool same_question = analysis->state != ANALYSIS_IDLE &&
                               analysis->topic == question.topic &&
                               solver_equal(&analysis->solver, solver);
    if (same_question && position_equal(&analysis->position, position))
        return;

    cancel(analysis);
    if (question.topic == TOPIC_NONE)
        return;
    analysis->topic = question.topic;
    analysis->position = position_clone(position);
    analysis->solver = *solver;
    analysis->timeout = question.timeout;
    analysis->started_at = clock_now();
    analysis->state = analyst_for(position)->start(analysis);
}

bool analysis_step(Analysis *analysis)
{
    if (analysis->state != ANALYSIS_RUNNING)
        return false;
    analysis->state = analyst_of(analysis)->step(analysis);
    return analysis->state != ANALYSIS_RUNNING;
}

int analysis_descriptor(const Analysis *analysis)
{
    return analysis->state == ANALYSIS_RUNNING ? analyst_of(analysis)->descriptor(analysis) : -1;
}

double analysis_wake_time(const Analysis *analysis)
{
    return analysis->state == ANALYSIS_RUNNING ? analyst_of(analysis)->wake_time(analysis) : NEVER;
}

bool analysis_follow(Analysis *analysis, Move move, bool undone, const Position *position)
{
    const Analyst *analyst = analyst_for(position);
    if (analysis->state != ANALYSIS_DONE || !analyst->follow ||
        !analyst->follow(analysis, move, undone))
        return false;
    position_free(&analysis->position);
    analysis->position = position_clone(position);
    return true;
}

size_t analysis_moves(const Analysis *analysis, Move *first)
{
    return analysis->state == ANALYSIS_DONE ? analyst_of(analysis)->moves(analysis, first) : 0;
}

const Answer *analysis_par(const Analysis *analysis)
{
    return analysis_has(analysis, TOPIC_PAR) ? analyst_of(analysis)->par(analysis) : NULL;
}

bool analysis_leads_on(const Analysis *analysis)
{
    if (analysis->state != ANALYSIS_DONE || !analyst_of(analysis)->leads_on)
        return false;
    return analyst_of(analysis)->leads_on(analysis);
}

bool analysis_has_preview(const Analysis *analysis)
{
    if (analysis->state != ANALYSIS_RUNNING || !analyst_of(analysis)->has_preview)
        return false;
    return analyst_of(analysis)->has_preview(analysis);
}

bool analysis_explain_fault(const Analysis *analysis, Error *error)
{
    if (analysis->state == ANALYSIS_IDLE)
        return false;
    const Analyst *analyst = analyst_of(analysis);
    if (analyst->explain_fault && analyst->explain_fault(analysis, error))
        return true;
    put_text(error->text, sizeof error->text, "The search was cut short. Undo, and try again.");
    return analysis->state == ANALYSIS_FAILED;
}

bool analysis_can_settle(const Analysis *analysis)
{
    if (analysis->state != ANALYSIS_RUNNING || !analyst_of(analysis)->can_settle)
        return false;
    return clock_now() > analysis->started_at + LONG_SEARCH &&
           analyst_of(analysis)->can_settle(analysis);
}

void analysis_settle(Analysis *analysis)
{
    if (analysis->state == ANALYSIS_RUNNING && analyst_of(analysis)->settle)
        analyst_of(analysis)->settle(analysis);
}
