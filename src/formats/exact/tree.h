/* Nested lists and objects, from JSON or from a program's source. The values lie in one array, each
 * followed by all that it holds:
 *
 *     for (const Value *item = value_first(list); item; item = value_next(list, item)) */
#ifndef FORMATS_EXACT_TREE_H
#define FORMATS_EXACT_TREE_H

#include "base/slice.h"

typedef enum {
    VALUE_GROUP,  /* a list, an object or a call, with its brackets */
    VALUE_WORD,   /* a number, true, false, null or any other bare word */
    VALUE_STRING, /* without its quotes, and with its escapes */
    VALUE_SERIES, /* many cells of a huge list */
    VALUE_CODE,   /* the name of a function or a type */
} ValueKind;

typedef struct {
    ValueKind kind;
    Slice text;
    Slice key;     /* NULL for an item of a list */
    size_t held;   /* values within it, at any depth */
    bool has_keys; /* some of those have one */
} Value;

/* A new one is all zero. */
typedef struct {
    Value *values;
    size_t count, capacity;
} Tree;

/* Returns its index. A group holds all that is added until it is closed. */
size_t tree_add(Tree *tree, ValueKind kind, Slice text, Slice key);
void tree_close(Tree *tree, size_t group, const char *end);
void tree_free(Tree *tree);

static inline const Value *value_first(const Value *group)
{
    return group->held > 0 ? group + 1 : NULL;
}

static inline const Value *value_next(const Value *group, const Value *item)
{
    const Value *next = item + 1 + item->held;
    return next <= group + group->held ? next : NULL;
}

/* The member with one of these keys, or NULL. */
const Value *value_member(const Value *object, const char *keys);

/* Its key, if it has one, and its quotes too. */
Slice value_whole(const Value *value);

#endif
