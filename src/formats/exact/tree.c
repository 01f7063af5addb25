#include "formats/exact/tree.h"

#include "base/memory.h"
#include "formats/text.h"

#include <stdlib.h>

size_t tree_add(Tree *tree, ValueKind kind, Slice text, Slice key)
{
    tree->values = reserve(tree->values, &tree->capacity, tree->count + 1, sizeof(Value));
    tree->values[tree->count] = (Value){kind, text, key};
    return tree->count++;
}

void tree_close(Tree *tree, size_t group, const char *end)
{
    Value *value = &tree->values[group];
    value->text.to = end;
    value->held = tree->count - group - 1;
    for (const Value *item = value_first(value); item; item = value_next(value, item))
        value->has_keys |= item->key.from || item->has_keys;
}

void tree_free(Tree *tree)
{
    free(tree->values);
}

const Value *value_member(const Value *object, const char *keys)
{
    for (const Value *item = value_first(object); item; item = value_next(object, item))
        if (slice_is(item->key, keys))
            return item;
    return NULL;
}

Slice value_whole(const Value *value)
{
    Slice whole = value->text;
    if (value->kind == VALUE_STRING)
        whole = (Slice){whole.from - 1, whole.to + 1};
    const char *key = value->key.from;
    if (key)
        whole.from = is_among(key[-1], QUOTES) ? key - 1 : key;
    return whole;
}
