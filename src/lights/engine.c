#include "lights/engine.h"

#include "base/memory.h"
#include "gf2/lightest.h"
#include "gf2/system.h"
#include "lights/border.h"

#include <stdlib.h>
#include <string.h>

static const size_t QUIET_BUDGET = (size_t)256 << 20; /* bytes */

struct Engine {
    Rules rules;
    /* The border lies along the top, so a wide board is solved turned on its side. All pieces
     * move the same either way. */
    bool turned;
    Grid turned_changes, turned_presses;

    Reach reach;
    Sweep sweep;
    System system;
    Word *rim, *border;
    Grid quiet; /* made when first asked for */
};

Engine *engine_new(const Rules *rules)
{
    Engine *engine = allocate(1, sizeof *engine);
    Rules upright = {rules->piece, rules->width, rules->height, rules->torus, rules->no_self};
    engine->rules = rules_clone(rules);
    engine->turned = rules->width > rules->height;
    if (engine->turned) {
        upright.width = rules->height;
        upright.height = rules->width;
        engine->turned_changes = grid_new(upright.width, upright.height);
        engine->turned_presses = grid_new(upright.width, upright.height);
    }
    engine->reach = reach_new(&upright);
    engine->sweep = sweep_new(&engine->reach);
    engine->system = system_new(border_matrix(&engine->sweep));
    engine->rim = allocate(engine->system.matrix.stride, sizeof(Word));
    engine->border = allocate(engine->system.matrix.stride, sizeof(Word));
    return engine;
}

void engine_free(Engine *engine)
{
    if (!engine)
        return;
    grid_free(&engine->turned_changes);
    grid_free(&engine->turned_presses);
    grid_free(&engine->quiet);
    system_free(&engine->system);
    sweep_free(&engine->sweep);
    reach_free(&engine->reach);
    rules_free(&engine->rules);
    free(engine->rim);
    free(engine->border);
    free(engine);
}

Engine *engine_update(Engine *engine, const Rules *rules)
{
    if (engine && rules_same_moves(&engine->rules, rules))
        return engine;
    engine_free(engine);
    return engine_new(rules);
}

int engine_nullity(const Engine *engine)
{
    return system_nullity(&engine->system);
}

/* Where to work on presses that will end up in `presses`. */
static Grid *upright(Engine *engine, Grid *presses)
{
    return engine->turned ? &engine->turned_presses : presses;
}

/* Chases the engine's border over upright lights, and gives the presses the caller's way round. */
static void unfold_border(Engine *engine, const Grid *lights, Grid *presses)
{
    sweep_chase(&engine->sweep, engine->border, lights, upright(engine, presses));
    if (engine->turned)
        grid_transpose(presses, &engine->turned_presses);
}

/* The choice of free unknowns is in the engine's rim vector. */
static void unfold_quiet_pattern(Engine *engine, Grid *pattern)
{
    system_null_vector(&engine->system, engine->rim, engine->border);
    unfold_border(engine, NULL, pattern);
}

/* Exactly half of all quiet patterns are witnesses, so a random one takes two tries on average. */
static void find_witness(Engine *engine, const Grid *changes, Grid *witness)
{
    Random random = {0};
    do {
        for (size_t i = 0; i < engine->system.matrix.stride; i++)
            engine->rim[i] = random_next(&random);
        unfold_quiet_pattern(engine, witness);
    } while (!bits_dot(witness->words, changes->words, grid_words(changes)));
}

bool engine_solve(Engine *engine, const Board *wanted, Board *found)
{
    const Grid *changes = &wanted->bits;
    Grid *answer = &found->bits;
    const Grid *lights = engine->turned ? &engine->turned_changes : changes;
    if (engine->turned)
        grid_transpose(&engine->turned_changes, changes);

    /* Chase with an empty border, then find the border that undoes what stays lit. */
    sweep_chase(&engine->sweep, NULL, lights, upright(engine, answer));
    sweep_read_rim(&engine->sweep, lights, upright(engine, answer), engine->rim);
    if (!system_solve(&engine->system, engine->rim, engine->border)) {
        find_witness(engine, changes, answer);
        return false;
    }
    unfold_border(engine, lights, answer);
    return true;
}

const Grid *engine_quiet_patterns(Engine *engine)
{
    if (engine->quiet.words)
        return &engine->quiet;

    Grid pattern = grid_over(NULL, engine->rules.width, engine->rules.height);
    const size_t affordable = QUIET_BUDGET / (grid_words(&pattern) * sizeof(Word));
    engine->quiet = grid_new((int)grid_words(&pattern) * WORD_BITS,
                             (int)MIN((size_t)engine_nullity(engine), affordable));
    for (int i = 0; i < engine->quiet.height; i++) {
        memset(engine->rim, 0, engine->system.matrix.stride * sizeof(Word));
        bit_add(engine->rim, (size_t)i, true);
        pattern.words = grid_row(&engine->quiet, i);
        unfold_quiet_pattern(engine, &pattern);
    }
    return &engine->quiet;
}

bool engine_shorten(Engine *engine, Board *presses, const Watch *watch)
{
    const Grid *quiet = engine_quiet_patterns(engine);
    return coset_lighten(quiet, presses->bits.words, watch) &&
           quiet->height == engine_nullity(engine);
}
