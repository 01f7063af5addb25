/* The engine as a solver. It stands alone so that solvers/solve_sweep.c can include it. */
#ifndef HOST_ENGINE_SOLVER_H
#define HOST_ENGINE_SOLVER_H

#include <xlightoff.h>

/* The host takes XLO_SHORTEST as a proof only when it has called this very function. */
xlo_result engine_solve_job(xlo_job *job);

#endif
