/* The engine as a solver. It stands alone so that solvers/solve_sweep.c can include it. */
#ifndef LIGHTS_FRONT_H
#define LIGHTS_FRONT_H

#include <xlightoff.h>

/* Also notes on the job's sheet what the engine proved, so that it need not be proved twice. */
xlo_result job_run_engine(xlo_job *job);

#endif
