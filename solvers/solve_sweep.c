/* The built-in engine, behind the usual interface. src/README explains how it works.
 *
 * This is the one solver that looks past the public header, so it is no model for your own. */
#include "../src/lights/front.h"

XLO_SOLVER(.solve = job_run_engine,
           .description = "Sweeps to the border, eliminates there, proves the shortest");
