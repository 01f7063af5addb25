/* The engine as a solver. It stands alone so that solvers/solve_sweep.c can include it. */
#ifndef HOST_ENGINE_SOLVER_H
#define HOST_ENGINE_SOLVER_H

#include <xlightoff.h>

/* Also notes in the job's output what the engine proved, so that it need not be proved twice. */
xlo_result engine_solve_job(xlo_job *job);

#endif
