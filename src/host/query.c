#include "host/query.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/string.h"

#include <stdlib.h>

static const double MIN_OPINION_TIME = 2;    /* seconds, however short the solver's were */
static const double LAST_OPINION_TIME = 0.5; /* for all the boards, once asked to stop */

struct Query {
    Run solving, checking;
    Run *active; /* NULL when done */
    Puzzle *doubted;
    Answer *answers;
    double stop_checking_at;
};

Query *query_start(const RunSettings *settings, const Puzzle *puzzles, size_t count)
{
    Query *query = allocate(1, sizeof *query);
    query->active = &query->solving;
    query->stop_checking_at = NEVER;
    run_start(&query->solving, settings, puzzles, count);
    return query;
}

void query_free(Query *query)
{
    if (!query)
        return;
    run_free(&query->solving);
    run_free(&query->checking);
    free(query->doubted);
    free(query->answers);
    free(query);
}

static void judge_solver(Query *query, Referee *referee)
{
    const Run *run = &query->solving;
    size_t count = 0, capacity = 0;
    query->answers = allocate(run->reached, sizeof(Answer));
    for (size_t i = 0; i < run->reached; i++) {
        query->answers[i] = answer_judge(referee, run, i);
        if (!query->answers[i].wants_opinion)
            continue;
        query->doubted = reserve(query->doubted, &capacity, count + 1, sizeof(Puzzle));
        query->doubted[count++] = run->puzzles[i];
    }

    query->active = count > 0 ? &query->checking : NULL;
    if (isfinite(run->stopped_at))
        query_stop(query);
    const double timeout = run->settings.timeout;
    const RunSettings settings = {
        &engine_solver, run->settings.effort == EFFORT_ANY ? EFFORT_ANY : EFFORT_PROOF,
        timeout > 0 ? MAX(timeout, MIN_OPINION_TIME) : 0, false, run->settings.in_process};
    if (query->active)
        run_start(&query->checking, &settings, query->doubted, count);
}

static void weigh_opinions(Query *query, Referee *referee)
{
    for (size_t i = 0, next = 0; i < query->solving.reached && next < query->checking.reached;
         i++) {
        if (!query->answers[i].wants_opinion)
            continue;
        const Answer opinion = answer_judge(referee, &query->checking, next++);
        answer_weigh_opinion(&query->answers[i], &opinion);
    }
    query->active = NULL;
}

bool query_step(Query *query)
{
    Referee referee = {0};
    if (query->active == &query->solving && run_step(query->active))
        judge_solver(query, &referee);
    if (query->active == &query->checking && clock_now() >= query->stop_checking_at)
        run_stop(query->active);
    if (query->active == &query->checking && run_step(query->active))
        weigh_opinions(query, &referee);
    referee_free(&referee);
    return !query->active;
}

int query_descriptor(const Query *query)
{
    return query->active ? task_descriptor(&query->active->task) : -1;
}

double query_wake_time(const Query *query)
{
    if (!query->active)
        return NEVER;
    if (!query->active->task.process)
        return 0;
    return MIN(run_wake_time(query->active),
               isinf(query->active->stopped_at) ? query->stop_checking_at : NEVER);
}

bool query_wait(Query *query, double moment)
{
    if (query->active)
        wait_readable(query_descriptor(query), MIN(query_wake_time(query), moment));
    return query_step(query);
}

bool query_has_offer(const Query *query)
{
    return query->active == &query->solving && query->solving.outputs[0]->offer;
}

void query_stop(Query *query)
{
    if (query->active == &query->solving)
        run_stop(query->active);
    else if (isinf(query->stop_checking_at))
        query->stop_checking_at = clock_now() + LAST_OPINION_TIME;
}

void query_describe_progress(const Query *query, char *text, size_t size)
{
    char figures[64] = "";
    if (query->active)
        run_describe_progress(query->active, figures, sizeof figures);
    put_text(text, size,
             query->active == &query->checking ? "Checking what %s found...%s"
                                               : "%s is searching...%s",
             query->solving.settings.solver->name, figures);
}

size_t query_answer_count(const Query *query)
{
    return query->solving.reached;
}

const Answer *query_answer(const Query *query, size_t index)
{
    return &query->answers[index];
}
