/* The rules in the members of the object that holds a board. */
#ifndef FORMATS_EXACT_TREE_RULES_H
#define FORMATS_EXACT_TREE_RULES_H

#include "formats/exact/tree.h"
#include "formats/sheet.h"

/* Returns whether the member is understood, and so need not be reported as skipped. */
bool tree_take_rule(Sheet *sheet, const Value *object, const Value *member);

#endif
