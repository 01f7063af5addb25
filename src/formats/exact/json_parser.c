#include "formats/exact/json_parser.h"

#include "base/string.h"
#include "formats/text.h"
#include "formats/words.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_JSON_DEPTH = 64, UNIT_LENGTH = sizeof "\\u0000" - 1 };

static const char ESCAPES[] = "\"\\/bfnrt", ESCAPED[] = "\"\\/\b\f\n\r\t";

typedef struct {
    const char *next;
    Tree *tree;
    int depth;
} Parser;

/* The number in "\u00e9", or -1. */
static long unit_at(const char *at)
{
    if (at[0] != '\\' || at[1] != 'u' || strspn(at + 2, DIGITS "abcdefABCDEF") < 4)
        return -1;
    return strtol((char[]){at[2], at[3], at[4], at[5], '\0'}, NULL, 16);
}

uint32_t json_unescape(const char **at)
{
    const long unit = unit_at(*at);
    if (unit < 0) {
        const char letter = (*at)[1];
        *at += 2;
        if (!is_among(letter, ESCAPES))
            return REPLACEMENT_CHARACTER;
        return (uint32_t)ESCAPED[strchr(ESCAPES, letter) - ESCAPES];
    }
    *at += UNIT_LENGTH;
    if ((unit & 0xF800) != 0xD800)
        return (uint32_t)unit;
    const long low = unit_at(*at);
    if (unit >= 0xDC00 || (low & 0xFC00) != 0xDC00)
        return REPLACEMENT_CHARACTER;
    *at += UNIT_LENGTH;
    return (uint32_t)(0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF)));
}

static void skip_blanks(Parser *parser)
{
    while (is_among(*parser->next, " \n\t"))
        parser->next++;
}

/* Steps past the next character if it is one of these. */
static bool take(Parser *parser, const char *characters)
{
    const bool found = is_among(*parser->next, characters);
    if (found)
        parser->next++;
    return found;
}

static bool take_mark(Parser *parser, const char *mark)
{
    skip_blanks(parser);
    return take(parser, mark);
}

static bool take_digits(Parser *parser)
{
    const char *start = parser->next;
    while (is_digit(*parser->next))
        parser->next++;
    return parser->next > start;
}

static bool take_number(Parser *parser)
{
    take(parser, "-");
    if (!take(parser, "0") && !take_digits(parser))
        return false;
    if (take(parser, ".") && !take_digits(parser))
        return false;
    if (!take(parser, "eE"))
        return true;
    take(parser, "+-");
    return take_digits(parser);
}

static bool take_keyword(Parser *parser)
{
    static const char *const keywords[] = {"true", "false", "null"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (strncmp(parser->next, keywords[i], strlen(keywords[i])) == 0) {
            parser->next += strlen(keywords[i]);
            return true;
        }
    }
    return false;
}

static bool take_word(Parser *parser, Slice *word)
{
    word->from = parser->next;
    const bool taken = is_letter(*word->from) ? take_keyword(parser) : take_number(parser);
    word->to = parser->next;
    return taken;
}

static bool take_string(Parser *parser, Slice *string)
{
    if (!take_mark(parser, "\""))
        return false;
    string->from = parser->next;
    for (;;) {
        parser->next += strcspn(parser->next, "\"\\\n\t");
        string->to = parser->next;
        if (*parser->next != '\\')
            return take(parser, "\"");
        if (!is_among(parser->next[1], ESCAPES) && unit_at(parser->next) < 0)
            return false;
        parser->next += 2;
    }
}

static bool take_value(Parser *parser, Slice key);

static bool take_member(Parser *parser)
{
    Slice key;
    return take_string(parser, &key) && take_mark(parser, ":") && take_value(parser, key);
}

static bool take_item(Parser *parser, size_t index)
{
    skip_blanks(parser);
    if (index < ITEMS_BEFORE_SERIES || !is_digit(*parser->next) || parser->next[1] != ',')
        return take_value(parser, (Slice){0});
    const Slice series = series_at(parser->next);
    tree_add(parser->tree, VALUE_SERIES, series, (Slice){0});
    parser->next = series.to;
    return slice_has_only(series, DIGITS ", ");
}

static bool take_group(Parser *parser, Slice key)
{
    const bool is_object = *parser->next == '{';
    const char *closing = is_object ? "}" : "]";
    const size_t group = tree_add(parser->tree, VALUE_GROUP, (Slice){parser->next++}, key);
    if (++parser->depth > MAX_JSON_DEPTH)
        return false;
    for (size_t index = 0; !take_mark(parser, closing); index++) {
        if (index > 0 && !take_mark(parser, ","))
            return false;
        const bool taken = is_object ? take_member(parser) : take_item(parser, index);
        if (!taken)
            return false;
    }
    parser->depth--;
    tree_close(parser->tree, group, parser->next);
    return true;
}

static bool take_value(Parser *parser, Slice key)
{
    skip_blanks(parser);
    if (is_among(*parser->next, "[{"))
        return take_group(parser, key);

    Slice text;
    const bool is_string = *parser->next == '"';
    const bool taken = is_string ? take_string(parser, &text) : take_word(parser, &text);
    if (taken)
        tree_add(parser->tree, is_string ? VALUE_STRING : VALUE_WORD, text, key);
    return taken;
}

bool json_parse(const char *text, Tree *tree)
{
    Parser parser = {text, tree};
    tree->count = 0;
    skip_blanks(&parser);
    if (!is_among(*parser.next, "[{") || !take_group(&parser, (Slice){0}))
        return false;
    skip_blanks(&parser);
    return *parser.next == '\0';
}
