#include "host/trial.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/string.h"

#include <stdlib.h>

static const double MIN_OPINION_TIME = 2; /* seconds, however short the solver's were */

struct Trial {
    Run solving, checking;
    Run *active; /* NULL when done */
    Puzzle *doubted;
    Answer *answers;
};

Trial *trial_start(const Terms *terms, const Puzzle *puzzles, size_t count)
{
    Trial *trial = allocate(1, sizeof *trial);
    trial->active = &trial->solving;
    run_start(&trial->solving, terms, puzzles, count);
    return trial;
}

void trial_free(Trial *trial)
{
    if (!trial)
        return;
    run_free(&trial->solving);
    run_free(&trial->checking);
    free(trial->doubted);
    free(trial->answers);
    free(trial);
}

static void judge_solver(Trial *trial, Referee *referee)
{
    const Run *run = &trial->solving;
    size_t count = 0, capacity = 0;
    trial->answers = allocate(run->reached, sizeof(Answer));
    for (size_t i = 0; i < run->reached; i++) {
        trial->answers[i] = answer_judge(referee, run, i);
        if (!trial->answers[i].wants_opinion)
            continue;
        trial->doubted = reserve(trial->doubted, &capacity, count + 1, sizeof(Puzzle));
        trial->doubted[count++] = run->puzzles[i];
    }

    trial->active = count > 0 && isinf(run->stopped_at) ? &trial->checking : NULL;
    const Terms terms = {&engine_solver, run->terms.goal == GOAL_ANY ? GOAL_ANY : GOAL_PROOF,
                         MAX(run->terms.timeout, MIN_OPINION_TIME), false, run->terms.in_process};
    if (trial->active)
        run_start(&trial->checking, &terms, trial->doubted, count);
}

static void weigh_opinions(Trial *trial, Referee *referee)
{
    for (size_t i = 0, next = 0; i < trial->solving.reached; i++) {
        if (!trial->answers[i].wants_opinion)
            continue;
        const Answer opinion = answer_judge(referee, &trial->checking, next++);
        answer_weigh_opinion(&trial->answers[i], &opinion);
    }
    trial->active = NULL;
}

bool trial_step(Trial *trial)
{
    Referee referee = {0};
    if (trial->active == &trial->solving && run_step(trial->active))
        judge_solver(trial, &referee);
    if (trial->active == &trial->checking && run_step(trial->active))
        weigh_opinions(trial, &referee);
    referee_free(&referee);
    return !trial->active;
}

int trial_descriptor(const Trial *trial)
{
    return trial->active ? task_descriptor(&trial->active->task) : -1;
}

double trial_wake_time(const Trial *trial)
{
    if (!trial->active)
        return NEVER;
    return trial->active->task.process ? run_wake_time(trial->active) : 0;
}

bool trial_wait(Trial *trial, double moment)
{
    if (trial->active)
        wait_readable(trial_descriptor(trial), MIN(trial_wake_time(trial), moment));
    return trial_step(trial);
}

bool trial_has_offer(const Trial *trial)
{
    return trial->active == &trial->solving && trial->solving.sheets[0]->offer;
}

void trial_stop(Trial *trial)
{
    if (trial->active)
        run_stop(trial->active);
}

void trial_describe_progress(const Trial *trial, char *text, size_t size)
{
    char figures[64] = "";
    if (trial->active)
        run_describe_progress(trial->active, figures, sizeof figures);
    put_text(text, size,
             trial->active == &trial->checking ? "Checking what %s found...%s"
                                               : "%s is searching...%s",
             trial->solving.terms.solver->name, figures);
}

size_t trial_answer_count(const Trial *trial)
{
    return trial->solving.reached;
}

const Answer *trial_answer(const Trial *trial, size_t index)
{
    return &trial->answers[index];
}
