#include "gf2/shortest/symmetry.h"

#include "base/memory.h"
#include "gf2/shortest/infoset.h"

#include <stdlib.h>
#include <string.h>

static const double PLACE_COST = 5;

typedef struct {
    const Classes *classes;
    const Clues *clues;
    int mirror;
    Word *vector; /* to be mirrored */
    Coset image;  /* whose vector is the result */
    InfoSet set;  /* of that */
    Word *probe;  /* of the coset itself */
} Trial;

static size_t image_of(const Trial *trial, size_t place)
{
    return trial->clues->mirror_image(trial->clues->context, trial->mirror, place);
}

static bool maps_into(const Trial *trial, int from, int to)
{
    const Class *cls = &trial->classes->of[from];
    for (size_t i = 0; i < cls->size; i++)
        if (!bit_get(grid_row(&trial->classes->members, to), image_of(trial, cls->places[i])))
            return false;
    return cls->size > 0 || from == to;
}

static bool maps_classes(const Trial *trial, int class_after[CLASS_COUNT])
{
    for (int from = 0; from < CLASS_COUNT; from++)
        for (class_after[from] = 0; !maps_into(trial, from, class_after[from]);)
            if (++class_after[from] == CLASS_COUNT)
                return false;
    return true;
}

/* The places that no row covers stay as they are. */
static void reflect(const Trial *trial)
{
    memcpy(trial->image.vector, trial->vector, trial->image.words * sizeof(Word));
    for (const Class *cls = trial->classes->of; cls < trial->classes->of + CLASS_COUNT; cls++)
        for (size_t i = 0; i < cls->size; i++)
            bit_set(trial->image.vector, image_of(trial, cls->places[i]),
                    bit_get(trial->vector, cls->places[i]));
}

/* Two vectors lie in one coset if they have the same probe. */
static bool maps_coset(Trial *trial)
{
    const Coset *coset = trial->classes->coset;
    for (int i = 0; i <= coset->dimension; i++) {
        memcpy(trial->vector, coset->vector, coset->words * sizeof(Word));
        if (i > 0)
            bits_add(trial->vector, coset->rows[i - 1], coset->words);
        reflect(trial);
        infoset_probe(&trial->set, trial->vector);
        if (memcmp(trial->vector, trial->probe, coset->words * sizeof(Word)) != 0)
            return false;
    }
    return true;
}

/* The images of one key in each class, by the class before. */
static Keys map_key(const Trial *trial, const Symmetry *symmetry, Word key)
{
    classes_expand(trial->classes, &(Keys){{key, key, key, key}}, trial->vector);
    reflect(trial);
    const Keys after = classes_keys(trial->classes, trial->image.vector);
    Keys images;
    for (int i = 0; i < CLASS_COUNT; i++)
        images.of[i] = after.of[symmetry->class_after[i]];
    return images;
}

void symmetries_find(Symmetries *symmetries, const Classes *classes, const Clues *clues)
{
    const Coset *coset = classes->coset;
    Grid room = grid_new((int)coset->words * WORD_BITS, 3);
    Trial trial = {classes, clues, 0, grid_row(&room, 0), *coset, .probe = grid_row(&room, 1)};
    Word *support = coset_support(coset);
    trial.set = infoset_new(&trial.image);
    infoset_draw(&trial.set, support, &(Random){0});
    infoset_probe(&trial.set, trial.probe);
    trial.image.vector = grid_row(&room, 2);

    for (symmetries->count = 0; trial.mirror < clues->mirror_count; trial.mirror++) {
        Symmetry *symmetry = &symmetries->of[symmetries->count];
        if (!maps_classes(&trial, symmetry->class_after) || !maps_coset(&trial))
            continue;
        symmetry->of_zero = map_key(&trial, symmetry, 0);
        for (int bit = 0; bit < MAX_CLASS_RANK; bit++) {
            symmetry->of_bits[bit] = map_key(&trial, symmetry, (Word)1 << bit);
            keys_add(&symmetry->of_bits[bit], &symmetry->of_zero);
        }
        symmetries->count++;
    }
    infoset_free(&trial.set);
    grid_free(&room);
    free(support);
}

double symmetries_cost(const Classes *classes)
{
    const double places = (double)grid_count(&classes->members);
    return MAX_MIRRORS * (classes->coset->dimension + MAX_CLASS_RANK) * places * PLACE_COST;
}

Word symmetry_map(const Symmetry *symmetry, int cls, Word key)
{
    Word image = symmetry->of_zero.of[cls];
    for (; key; key &= key - 1)
        image ^= symmetry->of_bits[word_lowest(key)].of[cls];
    return image;
}

Keys symmetry_map_all(const Symmetry *symmetry, const Keys *keys)
{
    Keys image = {{0}};
    for (int i = 0; i < CLASS_COUNT; i++)
        image.of[symmetry->class_after[i]] = symmetry_map(symmetry, i, keys->of[i]);
    return image;
}

bool symmetries_lead(const Symmetries *symmetries, int cls, Word key)
{
    for (int i = 0; i < symmetries->count; i++) {
        const Symmetry *symmetry = &symmetries->of[i];
        const int after = symmetry->class_after[cls];
        if (after < cls || (after == cls && symmetry_map(symmetry, cls, key) < key))
            return false;
    }
    return true;
}

int symmetries_keeping(const Symmetries *symmetries, int cls)
{
    int count = 1;
    for (int i = 0; i < symmetries->count; i++)
        count += symmetries->of[i].class_after[cls] == cls;
    return count;
}

int symmetries_orbit(const Symmetries *symmetries, int cls, Word key, Word orbit[1 + MAX_MIRRORS])
{
    int count = 1;
    orbit[0] = key;
    for (int i = 0; i < symmetries->count; i++) {
        if (symmetries->of[i].class_after[cls] != cls)
            continue;
        orbit[count] = symmetry_map(&symmetries->of[i], cls, key);
        if (orbit[count] < key)
            return 0;
        int same = 0;
        while (orbit[same] != orbit[count])
            same++;
        count += same == count;
    }
    return count;
}

bool symmetries_lower_all(const Symmetries *symmetries, int cls, Word first, int bits)
{
    for (int i = 0; i < symmetries->count; i++) {
        const Symmetry *symmetry = &symmetries->of[i];
        if (symmetry->class_after[cls] != cls)
            continue;
        Word varying = 0;
        for (int bit = 0; bit < bits; bit++)
            varying |= symmetry->of_bits[bit].of[cls];
        if ((symmetry_map(symmetry, cls, first) | varying) < first)
            return true;
    }
    return false;
}
