#include "rules/names.h"

#include "base/memory.h"
#include "base/string.h"

#include <stdlib.h>
#include <string.h>

Names names_numbered(int first, int count)
{
    Names names = {0};
    for (int number = first; number < first + count; number++) {
        char word[12];
        put_text(word, sizeof word, "%d", number);
        names_add(&names, word);
    }
    return names;
}

void names_free(Names *names)
{
    for (int i = 0; i < names->count; i++)
        free(names->words[i]);
    free(names->words);
    free(names->slots);
    *names = (Names){0};
}

/* The slot that holds the word, or the empty one where it belongs. */
static int *slot_of(const Names *names, const char *word)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (const char *c = word; *c; c++)
        hash = (hash ^ (unsigned char)*c) * 16777619U;
    size_t at = hash % names->slot_count;
    while (names->slots[at] && strcmp(names->words[names->slots[at] - 1], word) != 0)
        at = (at + 1) % names->slot_count;
    return &names->slots[at];
}

int names_find(const Names *names, const char *word)
{
    return names->count > 0 ? *slot_of(names, word) - 1 : -1;
}

static void grow_table(Names *names)
{
    free(names->slots);
    names->slot_count = 4 * (size_t)names->count + 31;
    names->slots = allocate(names->slot_count, sizeof *names->slots);
    for (int i = 0; i < names->count; i++)
        *slot_of(names, names->words[i]) = i + 1;
}

int names_add(Names *names, const char *word)
{
    if (2 * (size_t)names->count >= names->slot_count)
        grow_table(names);
    int *slot = slot_of(names, word);
    if (*slot == 0) {
        names->words =
            reserve(names->words, &names->capacity, (size_t)names->count + 1, sizeof(char *));
        names->words[names->count] = copy_string(word);
        *slot = ++names->count;
    }
    return *slot - 1;
}

bool names_equal(const Names *a, const Names *b)
{
    bool equal = a->count == b->count;
    for (int i = 0; equal && i < a->count; i++)
        equal = strcmp(a->words[i], b->words[i]) == 0;
    return equal;
}
