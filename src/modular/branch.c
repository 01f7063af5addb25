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

typedef int32_t Weight;

enum { WEIGHT_LANES = 4, MAX_VECTORS = (MAX_MODULUS + WEIGHT_LANES - 1) / WEIGHT_LANES };

typedef Weight Weights __attribute__((vector_size(WEIGHT_LANES * sizeof(Weight))));

typedef struct {
    Digit digit;   /* of this level's generator */
    Digit step;    /* only multiples of this can still be added */
    Digit members; /* so many classes of the level above join it, and they stand together */
} Class;

typedef struct {
    Class *classes;
    Weight *tables; /* each goes round twice, so that it can be read from any amount on */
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

INLINED int vectors_for(int modulus)
{
    return (modulus + WEIGHT_LANES - 1) / WEIGHT_LANES;
}

INLINED size_t table_length(int modulus)
{
    return (size_t)(modulus + vectors_for(modulus) * WEIGHT_LANES);
}

static Level level_new(size_t count, int modulus)
{
    return (Level){allocate(count, sizeof(Class)),
                   allocate(count * table_length(modulus), sizeof(Weight)), count};
}

/* Splits the classes of a level by a generator's digits, and returns the level above. */
static Level refine(Level *below, const Digit *generator, const Span *span, int *class_of)
{
    const int modulus = span->modulus, keys = (int)below->count * modulus;
    int *numbers = allocate((size_t)keys, sizeof *numbers);
    size_t count = 0;
    for (size_t place = 0; place < span->length; place++) {
        class_of[place] = class_of[place] * modulus + generator[place];
        count += numbers[class_of[place]]++ == 0;
    }
    const Level level = level_new(count, modulus);
    for (int key = 0, number = 0; key < keys; key++) {
        if (!numbers[key])
            continue;
        Class *joined = &below->classes[key / modulus];
        Class split = {(Digit)(key % modulus), joined->step};
        while (joined->step % split.step || split.digit % split.step)
            split.step--;
        joined->members++;
        level.classes[number] = split;
        numbers[key] = number++;
    }
    for (size_t place = 0; place < span->length; place++)
        class_of[place] = numbers[class_of[place]];
    free(numbers);
    return level;
}

/* Returns false if the tables would not fit, or take too long. */
static bool build_levels(Tree *tree)
{
    const Span *span = &tree->part->span;
    const int modulus = span->modulus;
    const size_t length = table_length(modulus);
    int depth = span->count;
    tree->levels[depth] = level_new(1, modulus);
    tree->levels[depth].classes->step = (Digit)modulus;

    int *class_of = allocate(span->length, sizeof *class_of);
    for (size_t bytes = 0; depth > 0 && bytes < MAX_TABLE_BYTES; depth--) {
        if (bytes > WORK_PER_LOOK * sizeof(Weight) && watch_expired(tree->watch))
            break;
        Level *below = &tree->levels[depth];
        below[-1] = refine(below, span_generator(span, depth - 1), span, class_of);
        bytes += below[-1].count * length * sizeof(Weight);
    }
    for (size_t place = 0; place < tree->part->place_count; place++) {
        Weight *table = tree->levels[depth].tables + (size_t)class_of[place] * length;
        for (int added = 0; added < (int)length; added++) {
            const int digit = (tree->part->start[place] + added) % modulus;
            table[added] += span->both_ways ? digit_both_ways(digit, modulus) : digit;
        }
    }
    free(class_of);
    return depth == 0;
}

INLINED Weight least_in_reach(const Weight *table, int step, int modulus)
{
    Weight least = table[0];
    if (step > 1) {
        for (int added = step; added < modulus; added += step)
            least = MIN(least, table[added]);
        return least;
    }
#pragma GCC unroll 10
    for (int added = 1; added < modulus; added++)
        least = MIN(least, table[added]);
    return least;
}

INLINED size_t merge_modulo(const Level *level, int modulus)
{
    const int vectors = vectors_for(modulus);
    const unsigned choice = (unsigned)level->choice;
    const Class *member = level->classes, *joined = level[1].classes;
    const Weight *from = level->tables;
    Weight *to = level[1].tables, bound = 0;
    for (size_t left = level[1].count; left > 0; left--, joined++, to += table_length(modulus)) {
        Weights sums[MAX_VECTORS] = {0}, next;
        for (int i = joined->members; i > 0; i--, member++, from += table_length(modulus)) {
            const Weight *turned = from + choice * member->digit % (unsigned)modulus;
#pragma GCC unroll 3
            for (int v = 0; v < vectors; v++) {
                memcpy(&next, turned + v * WEIGHT_LANES, sizeof next);
                sums[v] += next;
            }
        }
#pragma GCC unroll 6
        for (int v = 0; v < 2 * vectors; v++)
            memcpy(to + v / vectors * modulus + v % vectors * WEIGHT_LANES, &sums[v % vectors],
                   sizeof next);
        bound += least_in_reach(to, joined->step, modulus);
    }
    return (size_t)bound;
}

/* Fills the next level's tables for this level's choice, and returns the bound that they give. */
static size_t merge(const Level *level, int modulus)
{
    /* clang-format off */
    switch (modulus) {
    case 2: return merge_modulo(level, 2);
    case 3: return merge_modulo(level, 3);
    case 4: return merge_modulo(level, 4);
    case 5: return merge_modulo(level, 5);
    case 6: return merge_modulo(level, 6);
    case 7: return merge_modulo(level, 7);
    case 8: return merge_modulo(level, 8);
    case 9: return merge_modulo(level, 9);
    default: return merge_modulo(level, MAX_MODULUS);
    }
    /* clang-format on */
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
