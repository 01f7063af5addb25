#include "host/query.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/string.h"

#include <stdlib.h>

static const double MIN_OPINION_TIME = 2;    /* seconds, however short the solver's were */
static const double LAST_OPINION_TIME = 0.5; /* for all the boards, once asked to stop */

struct Query {
    Solver solver;
    RunSettings settings;
    const Puzzle *puzzles;
    size_t count;

    Loader loader;
    Run solving, checking;
    bool loading;
    Run *active; /* NULL while loading, and when done */
    Puzzle *doubted;
    Answer *answers;
    size_t answer_count;
    Answer best_offer;
    double stop_checking_at;
};

static void end_loading(Query *query)
{
    const char *error = query->loader.about.error.text;
    query->loading = false;
    if (!*error) {
        query->settings.library = query->loader.library;
        query->active = &query->solving;
        run_start(query->active, &query->settings, query->puzzles, query->count);
        return;
    }
    query->answer_count = query->settings.stop_early ? MIN(query->count, 1) : query->count;
    query->answers = allocate(query->answer_count, sizeof(Answer));
    for (size_t i = 0; i < query->answer_count; i++)
        query->answers[i] = (Answer){VERDICT_FAULT, FAULT_NOT_BUILT, .reason = error};
}

Query *query_start(const RunSettings *settings, const Puzzle *puzzles, size_t count)
{
    Query *query = allocate(1, sizeof *query);
    *query = (Query){*settings->solver,        *settings, puzzles, count, .loading = true,
                     .stop_checking_at = NEVER};
    query->settings.solver = &query->solver;
    loader_start(&query->loader, &query->solver);
    if (loader_step(&query->loader))
        end_loading(query);
    return query;
}

void query_free(Query *query)
{
    if (!query)
        return;
    run_free(&query->solving);
    run_free(&query->checking);
    loader_free(&query->loader);
    board_free(&query->best_offer.grid);
    free(query->doubted);
    free(query->answers);
    free(query);
}

static void judge_solver(Query *query, Referee *referee)
{
    const Run *run = &query->solving;
    size_t count = 0, capacity = 0;
    query->answer_count = run->reached;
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

static bool is_done(const Query *query)
{
    return !query->loading && !query->active;
}

bool query_step(Query *query)
{
    Referee referee = {0};
    if (query->loading && loader_step(&query->loader))
        end_loading(query);
    if (query->active == &query->solving && run_step(query->active))
        judge_solver(query, &referee);
    if (query->active == &query->checking && clock_now() >= query->stop_checking_at)
        run_stop(query->active);
    if (query->active == &query->checking && run_step(query->active))
        weigh_opinions(query, &referee);
    referee_free(&referee);
    return is_done(query);
}

int query_descriptor(const Query *query)
{
    return task_descriptor(query->active ? &query->active->task : &query->loader.task);
}

double query_wake_time(const Query *query)
{
    if (is_done(query))
        return NEVER;
    if (query_descriptor(query) < 0)
        return 0;
    if (query->loading)
        return query->loader.deadline;
    return MIN(run_wake_time(query->active),
               isinf(query->active->stopped_at) ? query->stop_checking_at : NEVER);
}

bool query_wait(Query *query, double moment)
{
    if (!is_done(query))
        wait_readable(query_descriptor(query), MIN(query_wake_time(query), moment));
    return query_step(query);
}

bool query_has_offer(const Query *query)
{
    return query->active == &query->solving && query->count > 0 && query->solving.outputs[0]->offer;
}

const Answer *query_best_offer(Query *query)
{
    const bool better =
        query->active && query->count > 0 && answer_improve(&query->best_offer, &query->solving);
    return better ? &query->best_offer : NULL;
}

void query_stop(Query *query)
{
    if (query->loading) {
        loader_stop(&query->loader);
        query->settings.stop_early = true;
    } else if (query->active == &query->solving) {
        run_stop(query->active);
    } else if (isinf(query->stop_checking_at)) {
        query->stop_checking_at = clock_now() + LAST_OPINION_TIME;
    }
}

void query_describe_progress(const Query *query, char *text, size_t size)
{
    const char *name = query->solver.name;
    char figures[64] = "";
    if (query->active)
        run_describe_progress(query->active, figures, sizeof figures);
    if (query->loading)
        put_text(text, size, "Compiling %s...", name);
    else if (query->active == &query->checking)
        put_text(text, size, "Checking what %s found...%s", name, figures);
    else
        put_text(text, size, "%s is searching...%s", name, figures);
}

const About *query_about(const Query *query)
{
    return &query->loader.about;
}

size_t query_answer_count(const Query *query)
{
    return query->answer_count;
}

const Answer *query_answer(const Query *query, size_t index)
{
    return &query->answers[index];
}
