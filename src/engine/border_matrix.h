/* The border system: entry (i, j) says whether pressing border cell j, and chasing, toggles rim
 * cell i. There are two ways to build it, and they give the same matrix. */
#ifndef ENGINE_BORDER_MATRIX_H
#define ENGINE_BORDER_MATRIX_H

#include "engine/sweep.h"

/* For the Wazir on a plain board with at least two rows. */
Grid border_by_polynomial(Sweep *sweep);

/* For any sweep that forces something. */
Grid border_by_lanes(const Sweep *sweep);

/* Picks the faster, where it applies. */
Grid border_matrix(Sweep *sweep);

#endif
