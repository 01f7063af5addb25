#include "host/engine_solver.h"

#include "host/job.h"

static bool stopped(void *context)
{
    const xlo_job *job = context;
    return job->signals->stop;
}

static void improved(void *job)
{
    job_publish(job);
}

static void progress(void *job, double share)
{
    xlo_progress(job, share);
}

xlo_result engine_solve_job(xlo_job *job)
{
    const Watch watch = {job->deadline, job->effort == EFFORT_SHORTEST, job, stopped, improved,
                         progress};
    job->engine = engine_update(job->engine, &job->puzzle->rules, &watch);
    if (!job->engine)
        return XLO_GAVE_UP;
    if (!engine_solve(job->engine, &job->changes, &job->draft)) {
        job_publish_witness(job);
        return XLO_NO_SOLUTION;
    }
    job_publish(job);

    const bool proven = job->effort == EFFORT_ANY
                            ? engine_nullity(job->engine) == 0
                            : engine_shorten(job->engine, &job->draft, &watch);
    return proven ? XLO_SHORTEST : XLO_SOLVED;
}
