/* The built-in engine, behind the usual interface. src/ALGORITHMS explains how it works.
 *
 * This is the one solver that looks past the public header, so it is no model for your own. */
#include "../src/host/engine_solver.h"

XLO_SOLVER(.solve = engine_solve_job,
           .handles = XLO_HOLES | XLO_WIRES | XLO_STATES | XLO_STEPS | XLO_BOTH_WAYS,
           .description = "Sweeps to the border, eliminates there, proves the shortest");
