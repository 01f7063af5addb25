/* The lightest keys of each class. A list holds every key that weighs less than its cutoff, and
 * ranks it by how much less: its saving. A key that is not listed saves nothing, or less. */
#ifndef GF2_SHORTEST_SHORTLIST_H
#define GF2_SHORTEST_SHORTLIST_H

#include "gf2/shortest/pace.h"
#include "gf2/shortest/symmetry.h"

enum { MAX_GRADE = UINT8_MAX };

typedef struct {
    int cutoff;
    Word *keys;                  /* best grade first */
    size_t above[MAX_GRADE + 1]; /* how many have a better grade than each */
    uint8_t *ceilings;           /* by a key's low bits, the best grade that it can have */
    Word slot_mask;
} Shortlist;

/* A key's grade is its saving in units, rounded up. The unit is 1 unless the savings are large. */
typedef struct {
    Shortlist of[CLASS_COUNT];
    int unit;
    int top; /* the best grade of all */
} Shortlists;

/* The keys of one grade, from 1 up, in one class. */
typedef struct {
    int cls, grade;
    const Word *keys;
    size_t count;
    bool leaders_only; /* pass over the keys that do not come first among their images */
} Shelf;

/* Lists at most one key in 2^rarity. Returns false, with nothing to free, if it runs out of time.
 */
bool shortlists_make(Shortlists *lists, const Classes *classes, const Symmetries *symmetries,
                     int rarity, const Watch *watch);
void shortlists_free(Shortlists *lists);
double shortlists_cost(const Classes *classes, const Symmetries *symmetries, int rarity);

static inline int shortlists_grade(const Shortlists *lists, int saving)
{
    return saving > 0 ? (saving + lists->unit - 1) / lists->unit : 0;
}

static inline Shelf shortlists_shelf(const Shortlists *lists, int cls, int grade)
{
    const Shortlist *list = &lists->of[cls];
    return (Shelf){cls, grade, list->keys + list->above[grade],
                   list->above[grade - 1] - list->above[grade]};
}

#endif
