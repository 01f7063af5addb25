/* Chases to the border, and solves only there. Under regular rules the matrix is symmetric, so
 * the witnesses are the quiet patterns. */
#include "engine/method.h"

#include "base/memory.h"
#include "engine/border.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Method method;
    /* The border lies along the top, so a wide board is solved turned on its side. All pieces
     * move the same either way. */
    bool turned;
    Grid turned_changes, turned_presses;

    Reach reach;
    Sweep sweep;
    Border *equations;
    size_t words; /* in each of these two */
    Word *rim, *border;
} BySweep;

/* Where to work on presses that will end up in `presses`. */
static Grid *upright(BySweep *self, Grid *presses)
{
    return self->turned ? &self->turned_presses : presses;
}

/* Chases the border over upright lights, and gives the presses the caller's way round. */
static void unfold_border(BySweep *self, const Grid *lights, Grid *presses)
{
    sweep_chase(&self->sweep, self->border, lights, upright(self, presses));
    if (self->turned)
        grid_transpose(presses, &self->turned_presses);
}

/* The choice of free unknowns is in the rim vector. */
static void unfold_quiet_pattern(BySweep *self, Grid *pattern)
{
    self->equations->find_quiet(self->equations, self->rim, self->border);
    unfold_border(self, NULL, pattern);
}

/* Exactly half of all quiet patterns are witnesses, so a random one takes two tries on average. */
static void find_witness(BySweep *self, const Board *changes, Board *witness)
{
    Random random = {0};
    do {
        for (size_t i = 0; i < self->words; i++)
            self->rim[i] = random_next(&random);
        unfold_quiet_pattern(self, &witness->bits);
    } while (board_dot(witness, changes) == 0);
}

static bool solve(Method *method, const Board *changes, Board *answer)
{
    BySweep *self = (BySweep *)method;
    const Grid *lights = self->turned ? &self->turned_changes : &changes->bits;
    if (self->turned)
        grid_transpose(&self->turned_changes, &changes->bits);

    /* Chase with an empty border, then find the border that undoes what stays lit. */
    sweep_chase(&self->sweep, NULL, lights, upright(self, &answer->bits));
    sweep_read_rim(&self->sweep, lights, upright(self, &answer->bits), self->rim);
    if (!self->equations->solve(self->equations, self->rim, self->border)) {
        find_witness(self, changes, answer);
        return false;
    }
    unfold_border(self, lights, &answer->bits);
    return true;
}

static int generator_count(Method *method, KernelSide side UNUSED)
{
    return method->quiet_size.exponent[2];
}

static int generator(Method *method, KernelSide side UNUSED, int index, Board *pattern)
{
    BySweep *self = (BySweep *)method;
    memset(self->rim, 0, self->words * sizeof(Word));
    bit_add(self->rim, (size_t)index, true);
    unfold_quiet_pattern(self, &pattern->bits);
    return 2;
}

static void free_method(Method *method)
{
    BySweep *self = (BySweep *)method;
    grid_free(&self->turned_changes);
    grid_free(&self->turned_presses);
    if (self->equations)
        self->equations->free(self->equations);
    sweep_free(&self->sweep);
    reach_free(&self->reach);
    free(self->rim);
    free(self->border);
    free(self);
}

Method *method_by_sweep(const Rules *rules)
{
    const Rules tall = {rules->piece, MIN(rules->width, rules->height),
                        MAX(rules->width, rules->height), rules->torus, rules->no_self};
    BySweep *self = allocate(1, sizeof *self);
    self->method = (Method){{{0}}, solve, generator_count, generator, NULL, free_method};
    self->reach = reach_new(&tall);
    self->sweep = sweep_new(&self->reach);
    if (self->sweep.swept.bottom == 0) {
        free_method(&self->method);
        return NULL;
    }

    self->turned = rules->width > rules->height;
    if (self->turned) {
        self->turned_changes = grid_new(tall.width, tall.height);
        self->turned_presses = grid_new(tall.width, tall.height);
    }
    self->equations = rules_are_plain_wazir(rules) ? border_by_polynomials(tall.width, tall.height)
                                                   : border_by_matrix(&self->sweep);
    self->words = words_for((size_t)self->sweep.unknowns);
    self->rim = allocate(self->words, sizeof(Word));
    self->border = allocate(self->words, sizeof(Word));
    self->method.quiet_size.exponent[2] = self->equations->nullity;
    return &self->method;
}
