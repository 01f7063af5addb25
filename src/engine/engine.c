#include "engine/engine.h"

#include "base/memory.h"
#include "engine/board_clues.h"
#include "engine/method.h"
#include "engine/wazir.h"
#include "gf2/shortest/lightest.h"

#include <stdlib.h>

static const size_t QUIET_BUDGET = (size_t)256 << 20; /* bytes */

struct Engine {
    Rules rules;
    Method *method;
    Grid quiet; /* made when first asked for */
};

static Method *choose_method(const Rules *rules, const Watch *watch)
{
    if (rules_states(rules) > 2)
        return method_by_digits(rules, watch);
    Method *sweep = rules_are_regular(rules) ? method_by_sweep(rules) : NULL;
    return sweep ? sweep : method_by_bits(rules);
}

Engine *engine_update(Engine *engine, const Rules *rules, const Watch *watch)
{
    if (engine && rules_same_moves(&engine->rules, rules))
        return engine;
    engine_free(engine);
    Method *method = choose_method(rules, watch);
    if (!method)
        return NULL;
    engine = allocate(1, sizeof *engine);
    *engine = (Engine){rules_clone(rules), method};
    return engine;
}

Engine *engine_new(const Rules *rules)
{
    return engine_update(NULL, rules, &(Watch){NEVER});
}

void engine_free(Engine *engine)
{
    if (!engine)
        return;
    engine->method->free(engine->method);
    grid_free(&engine->quiet);
    rules_free(&engine->rules);
    free(engine);
}

bool engine_solve(Engine *engine, const Board *changes, Board *answer)
{
    return engine->method->solve(engine->method, changes, answer);
}

bool engine_shorten(Engine *engine, Board *presses, const Watch *watch)
{
    if (engine->method->shorten)
        return engine->method->shorten(engine->method, presses, watch);
    const Grid *quiet = engine_quiet_patterns(engine);
    const Clues clues = board_clues(&presses->bits);
    return coset_lighten(quiet, presses->bits.words, &clues, watch) &&
           quiet->height == engine->method->quiet_size.exponent[2];
}

SpanSize engine_quiet_size(const Engine *engine)
{
    return engine->method->quiet_size;
}

SpanSize engine_count_quiet(const Rules *rules)
{
    if (rules_are_plain_wazir(rules))
        return (SpanSize){.exponent[2] = wazir_nullity(rules->width, rules->height)};
    Engine *engine = engine_new(rules);
    const SpanSize count = engine_quiet_size(engine);
    engine_free(engine);
    return count;
}

int engine_nullity(const Engine *engine)
{
    int largest = 0;
    for (int prime = 2; prime <= rules_states(&engine->rules) && prime < MAX_MODULUS; prime++)
        largest = MAX(largest, engine->method->quiet_size.exponent[prime]);
    return largest;
}

int engine_generator_count(Engine *engine, KernelSide side)
{
    return engine->method->generator_count(engine->method, side);
}

int engine_generator(Engine *engine, KernelSide side, int index, Board *pattern)
{
    return engine->method->generator(engine->method, side, index, pattern);
}

Grid engine_generator_rows(Engine *engine, KernelSide side, int count)
{
    Board pattern = board_over(NULL, engine->rules.width, engine->rules.height, 2);
    Grid rows = grid_new((int)board_words(&pattern) * WORD_BITS, count);
    for (int i = 0; i < count; i++) {
        pattern.bits.words = grid_row(&rows, i);
        engine_generator(engine, side, i, &pattern);
    }
    return rows;
}

const Grid *engine_quiet_patterns(Engine *engine)
{
    if (!engine->quiet.words) {
        const size_t words = words_for((size_t)engine->rules.width) * (size_t)engine->rules.height;
        const size_t affordable = QUIET_BUDGET / (words * sizeof(Word));
        const size_t count = MIN((size_t)engine_nullity(engine), affordable);
        engine->quiet = engine_generator_rows(engine, KERNEL_OF_MATRIX, (int)count);
    }
    return &engine->quiet;
}
