#include "base/string.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

uint32_t utf8_next(const char **text)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return REPLACEMENT_CHARACTER;

    const int extra = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & (0x3FU >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return REPLACEMENT_CHARACTER;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    if (code < smallest[extra] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return REPLACEMENT_CHARACTER;
    *text += extra;
    return code;
}

char *utf8_put(char *text, uint32_t code)
{
    static const unsigned char leads[] = {0, 0xC0, 0xE0, 0xF0};
    int rest = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *text++ = (char)(leads[rest] | code >> 6 * rest);
    while (rest-- > 0)
        *text++ = (char)(0x80 | (code >> 6 * rest & 0x3F));
    return text;
}

void make_printable(char *text)
{
    while (*text) {
        const char *next = text;
        const uint32_t code = utf8_next(&next);
        const size_t length = (size_t)(next - text);
        if (code < ' ' || (code >= 0x7F && code < 0xA0) || code == REPLACEMENT_CHARACTER)
            memset(text, '?', length);
        text += length;
    }
}

bool parse_number(const char *text, uint64_t limit, uint64_t *number)
{
    uint64_t value = 0;
    if (!*text)
        return false;
    for (; *text; text++) {
        const uint64_t digit = (uint64_t)(*text - '0');
        if (!is_digit(*text) || digit > limit || value > (limit - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    *number = value;
    return true;
}

int find_word(const char *word, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(word, words[i]) == 0)
            return (int)i;
    return -1;
}

const char *cut_word(char **text)
{
    char *word = *text + strspn(*text, " \t");
    *text = word + strcspn(word, " \t");
    if (**text)
        *(*text)++ = '\0';
    return word;
}

void trim_end(char *text, const char *unwanted)
{
    for (size_t length = strlen(text); length > 0 && strchr(unwanted, text[length - 1]);)
        text[--length] = '\0';
}

void replace_each(char *text, const char *characters, char replacement)
{
    for (char *c = strpbrk(text, characters); c; c = strpbrk(c + 1, characters))
        *c = replacement;
}

void put_text(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer, size, format, arguments);
    va_end(arguments);
}

void append_text(char *buffer, size_t size, const char *format, ...)
{
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

void format_seconds(char *buffer, size_t size, double seconds)
{
    const char *unit = "s";
    double amount = seconds;
    if (seconds < 1e-3) {
        unit = "µs";
        amount *= 1e6;
    } else if (seconds < 1) {
        unit = "ms";
        amount *= 1e3;
    }
    put_text(buffer, size, "%.*f %s", amount < 10 ? 1 : 0, amount, unit);
}
