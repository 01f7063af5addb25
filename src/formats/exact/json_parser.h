/* JSON, as RFC 8259 defines it. */
#ifndef FORMATS_EXACT_JSON_PARSER_H
#define FORMATS_EXACT_JSON_PARSER_H

#include "formats/exact/tree.h"

/* Whether the text, which ends in a zero, is exactly one list or object. That is then the tree's
 * first value. */
bool json_parse(const char *text, Tree *tree);

/* The character for the escape that begins with this backslash, which it steps past. One that JSON
 * lacks gives REPLACEMENT_CHARACTER. */
uint32_t json_unescape(const char **at);

#endif
