/* The user's words for lamps and buttons: a list in which each can be found at once. */
#ifndef RULES_NAMES_H
#define RULES_NAMES_H

#include "base/basics.h"

/* A new one is all zero. */
typedef struct {
    char **words;
    int count;
    size_t capacity;
    int *slots; /* a hash table of 1 + each word's number */
    size_t slot_count;
} Names;

/* So many names that are numbers, counting up from `first`. */
Names names_numbered(int first, int count);
void names_free(Names *names);

/* The number of a name, from 0, or -1. Case matters, since lamp a and lever A may both exist. */
int names_find(const Names *names, const char *word);

/* Returns its number. A name that is there already keeps its own. */
int names_add(Names *names, const char *word);

bool names_equal(const Names *a, const Names *b);

#endif
