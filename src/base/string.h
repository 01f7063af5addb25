/* Short strings: UTF-8, numbers and bounded formatting. */
#ifndef BASE_STRING_H
#define BASE_STRING_H

#include "base/basics.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Decodes one character and steps past it. A broken byte gives REPLACEMENT_CHARACTER. */
uint32_t utf8_next(const char **text);

/* Encodes one, in up to four bytes, and returns where the next goes. */
char *utf8_put(char *text, uint32_t code);

/* Overwrites control characters and broken UTF-8, so that text stays text on a terminal. */
void make_printable(char *text);

/* Accepts decimal digits only, up to `limit`. */
bool parse_number(const char *text, uint64_t limit, uint64_t *number);

/* The index of `word` among `count` words, in either case, or -1. */
int find_word(const char *word, const char *const *words, size_t count);

/* Cuts the next blank-separated word off `*text`. Returns "" at the end. */
const char *cut_word(char **text);

/* Removes any of these characters from the end. */
void trim_end(char *text, const char *unwanted);

/* Overwrites each of these characters, so that the others keep their places. */
void replace_each(char *text, const char *characters, char replacement);

/* Like snprintf, for text that may be cut short without harm. */
void put_text(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void append_text(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* "3 µs", "0.4 ms", "12 s". */
void format_seconds(char *buffer, size_t size, double seconds);

static inline const char *plural(size_t count, const char *one, const char *many)
{
    return count == 1 ? one : many;
}

/* Unlike <ctype.h>, these take any char and know no locale. */
static inline bool is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline char to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool is_letter(char c)
{
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

#endif
