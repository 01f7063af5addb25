#include "play/analysis.h"

#include "base/clock.h"
#include "base/memory.h"

static const double LONG_SEARCH = 1; /* seconds */

const Analyst *analyst_for(const Position *position)
{
    static const Analyst *const analysts[GAME_COUNT] = {
        [GAME_LIGHTS] = &lights_analyst, [GAME_STONES] = &stones_analyst};
    return analysts[position->game->kind];
}

void analysis_cancel(Analysis *analysis)
{
    if (analysis->state != ANALYSIS_IDLE)
        analyst_for(&analysis->position)->cancel(analysis);
    position_free(&analysis->position);
    analysis->state = ANALYSIS_IDLE;
    analysis->topic = TOPIC_NONE;
}

void analysis_free(Analysis *analysis)
{
    analysis_cancel(analysis);
    shared_free(analysis->stones.finding, sizeof(StonesFinding));
    memo_free(&analysis->stones.memo);
}

void analysis_ask(Analysis *analysis, const Position *position, Question question)
{
    const Solver *solver = topic_names_solver(question.topic) ? question.solver : &engine_solver;
    if (analysis->state != ANALYSIS_IDLE && analysis->topic == question.topic &&
        solver_equal(&analysis->solver, solver) && position_equal(&analysis->position, position))
        return;

    analysis_cancel(analysis);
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
    analysis->state = analyst_for(&analysis->position)->step(analysis);
    return analysis->state != ANALYSIS_RUNNING;
}

int analysis_descriptor(const Analysis *analysis)
{
    return analysis->state == ANALYSIS_RUNNING
               ? analyst_for(&analysis->position)->descriptor(analysis)
               : -1;
}

double analysis_wake_time(const Analysis *analysis)
{
    return analysis->state == ANALYSIS_RUNNING
               ? analyst_for(&analysis->position)->wake_time(analysis)
               : NEVER;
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
    return analysis->state == ANALYSIS_DONE
               ? analyst_for(&analysis->position)->moves(analysis, first)
               : 0;
}

bool analysis_can_settle(const Analysis *analysis)
{
    return analysis->lights.query && clock_now() > analysis->started_at + LONG_SEARCH &&
           query_has_offer(analysis->lights.query);
}

void analysis_settle(Analysis *analysis)
{
    if (analysis->lights.query)
        query_stop(analysis->lights.query);
}
