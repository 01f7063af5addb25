/* The search picks a multiple of each generator in turn. Places where all the generators still to
 * come agree will move together, so they merge into a class with one table: its weight, for each
 * amount that may yet be added. Deep in the tree few classes are left, so a node costs little
 * however long the vector is. And no leaf weighs less than the sum of the classes' least. */
#include "modular/branch.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_TABLE_BYTES = 64 << 20,
    WORK_PER_LOOK = 1 << 18, /* at the watch; work is counted in entries of tables */
    BRIEF_WORK = 1 << 22,
    WORK_TO_KNOW_PACE = 1 << 28,
    LONGEST_PROOF = 7 * 24 * 3600, /* seconds */
};

typedef uint32_t Weight;

typedef struct {
    int parent;  /* the class that it joins, a level down */
    Digit digit; /* of this level's generator */
    Digit step;  /* only multiples of this can still be added */
} Class;

typedef struct {
    Class *classes;
    Weight *tables;
    size_t count;
    int choice;
} Level;

typedef struct {
    Part *part;
    Effort effort;
    const Watch *watch;
    Level *levels; /* one for each generator, and a last with a single class */
    size_t limit;  /* a leaf must weigh less */
    Digit *leaf;
    double began;
    uint64_t work, next_look;
} Tree;

/* Splits the classes of the level below by the generator's digits. */
static void refine(Level *level, const Level *below, const Digit *generator, const Span *span,
                   int *class_of)
{
    const int modulus = span->modulus;
    int *numbers = allocate(below->count * (size_t)modulus, sizeof *numbers); /* plus one */
    level->classes = allocate(MIN(span->length, below->count * (size_t)modulus), sizeof(Class));
    for (size_t place = 0; place < span->length; place++) {
        const int parent = class_of[place], digit = generator[place];
        int *number = &numbers[parent * modulus + digit];
        if (!*number) {
            Digit step = below->classes[parent].step;
            while (below->classes[parent].step % step || digit % step)
                step--;
            level->classes[level->count++] = (Class){parent, (Digit)digit, step};
            *number = (int)level->count;
        }
        class_of[place] = *number - 1;
    }
    level->tables = allocate(level->count * (size_t)modulus, sizeof(Weight));
    free(numbers);
}

/* Returns false if the tables would not fit. */
static bool build_levels(Tree *tree)
{
    const Span *span = &tree->part->span;
    const int modulus = span->modulus;
    Level *level = &tree->levels[span->count];
    *level = (Level){allocate(1, sizeof(Class)), allocate((size_t)modulus, sizeof(Weight)), 1};
    level->classes->step = (Digit)modulus;

    int *class_of = allocate(span->length, sizeof *class_of);
    for (size_t bytes = 0; level > tree->levels && bytes < MAX_TABLE_BYTES; level--) {
        refine(level - 1, level, span_generator(span, (int)(level - tree->levels) - 1), span,
               class_of);
        bytes += level[-1].count * (sizeof(Class) + (size_t)modulus * sizeof(Weight));
    }
    for (size_t place = 0; place < tree->part->place_count; place++)
        for (int added = 0; added < modulus; added++)
            level->tables[class_of[place] * modulus + added] +=
                (Weight)((tree->part->start[place] + added) % modulus);
    free(class_of);
    return level == tree->levels;
}

/* Fills the next level's tables for this level's choice, and returns the bound that they give. */
INLINED size_t merge_modulo(const Level *level, int modulus)
{
    const Level *below = level + 1;
    memset(below->tables, 0, below->count * (size_t)modulus * sizeof(Weight));
    for (size_t i = 0; i < level->count; i++) {
        const Weight *table = level->tables + i * (size_t)modulus;
        Weight *sum = below->tables + level->classes[i].parent * modulus;
        const unsigned shift = (unsigned)(level->choice * level->classes[i].digit);
#pragma GCC unroll 10
        for (unsigned added = 0; added < (unsigned)modulus; added++)
            sum[added] += table[(shift + added) % (unsigned)modulus];
    }
    size_t bound = 0;
    for (size_t i = 0; i < below->count; i++) {
        const Weight *table = below->tables + i * (size_t)modulus;
        const int step = below->classes[i].step;
        Weight least = table[0];
        for (int added = step; added < modulus; added += step)
            least = MIN(least, table[added]);
        bound += least;
    }
    return bound;
}

static size_t merge(const Level *level, int modulus)
{
    return merge_modulo(level, modulus);
}

static void adopt_leaf(Tree *tree)
{
    const Span *span = &tree->part->span;
    memcpy(tree->leaf, tree->part->start, span->length);
    for (int i = 0; i < span->count; i++)
        digits_add(tree->leaf, span_generator(span, i), tree->levels[i].choice, span->length,
                   span->modulus);
    part_adopt(tree->part, tree->leaf, tree->watch);
    tree->limit = tree->part->weight;
}

static double share_done(const Tree *tree, int depth)
{
    double share = 0;
    for (int i = depth; i >= 0; i--)
        share = (share + tree->levels[i].choice) / tree->part->span.orders[i];
    return share;
}

static bool should_give_up(const Tree *tree, int depth)
{
    const Watch *watch = tree->watch;
    if (watch_expired(watch))
        return true;
    if (tree->effort == EFFORT_BRIEF)
        return tree->work > BRIEF_WORK;

    /* Pruning grows as the bound falls, so a search tends to end sooner than its pace says. */
    const double share = share_done(tree, depth), hope = 4;
    const double allowed = MIN(watch->deadline - tree->began, LONGEST_PROOF);
    const bool hopeless =
        tree->work > WORK_TO_KNOW_PACE && clock_now() - tree->began > hope * share * allowed;
    if (watch->progress)
        watch->progress(watch->context, hopeless ? 0 : share);
    return hopeless;
}

static bool walk_tree(Tree *tree)
{
    const Span *span = &tree->part->span;
    for (int depth = 0; depth >= 0;) {
        Level *level = &tree->levels[depth];
        tree->work += level->count * (size_t)span->modulus;
        if (tree->work >= tree->next_look) {
            tree->next_look = tree->work + WORK_PER_LOOK;
            if (should_give_up(tree, depth))
                return false;
        }
        if (merge(level, span->modulus) < tree->limit) {
            if (depth + 1 < span->count) {
                tree->levels[++depth].choice = 0;
                continue;
            }
            adopt_leaf(tree);
        }
        while (depth >= 0 && ++tree->levels[depth].choice == span->orders[depth])
            depth--;
    }
    return true;
}

bool branch_search(Part *part, Effort effort, const Watch *watch)
{
    if (part->weight == 0 || part->span.partial)
        return part->weight == 0;
    const size_t level_count = (size_t)part->span.count + 1;
    Tree tree = {
        .part = part,
        .effort = effort,
        .watch = watch,
        .levels = allocate(level_count, sizeof(Level)),
        .limit = part->weight + 1, /* so that the first of the lightest wins, even over a guess */
        .leaf = allocate(part->span.length, 1),
        .began = clock_now(),
        .next_look = WORK_PER_LOOK,
    };
    const bool proven = build_levels(&tree) && walk_tree(&tree);
    for (size_t i = 0; i < level_count; i++) {
        free(tree.levels[i].classes);
        free(tree.levels[i].tables);
    }
    free(tree.levels);
    free(tree.leaf);
    return proven;
}
