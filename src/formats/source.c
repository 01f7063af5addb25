#include "formats/source.h"

#include "base/memory.h"
#include "base/string.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BUFFER_SIZE = 1 << 16 };

Source source_from_descriptor(int descriptor)
{
    unsigned char *buffer = allocate(BUFFER_SIZE, 1);
    return (Source){.descriptor = descriptor, .buffer = buffer, .next = buffer, .end = buffer};
}

Source source_from_memory(const void *bytes, size_t size)
{
    return (Source){.descriptor = -1, .next = bytes, .end = (const unsigned char *)bytes + size};
}

void source_free(Source *source)
{
    free(source->buffer);
}

int source_peek(Source *source, size_t ahead)
{
    while ((size_t)(source->end - source->next) <= ahead) {
        if (source->descriptor < 0)
            return EOF;
        const size_t kept = (size_t)(source->end - source->next);
        memmove(source->buffer, source->next, kept);
        const ssize_t got = read(source->descriptor, source->buffer + kept, BUFFER_SIZE - kept);
        source->next = source->buffer;
        source->end = source->buffer + kept + MAX(got, 0);
        if (got < 0 && errno == EAGAIN) {
            poll(&(struct pollfd){source->descriptor, POLLIN, 0}, 1, -1);
        } else if (got == 0 || (got < 0 && errno != EINTR)) {
            source->failure = got < 0 ? errno : 0;
            source->descriptor = -1;
        }
    }
    return source->next[ahead];
}

int source_byte(Source *source)
{
    const int byte = source_peek(source, 0);
    if (byte != EOF)
        source->next++;
    return byte;
}

size_t source_bytes(Source *source, unsigned char *bytes, size_t size)
{
    size_t got = 0;
    while (got < size && source_peek(source, 0) != EOF) {
        const size_t count = MIN(size - got, (size_t)(source->end - source->next));
        memcpy(bytes + got, source->next, count);
        source->next += count;
        got += count;
    }
    return got;
}

bool source_check(const Source *source, Error *error)
{
    return source->failure == 0 || FAIL(error, "cannot be read: %s", strerror(source->failure));
}

bool source_would_wait(Source *source)
{
    if (source->descriptor < 0)
        return false;
    const unsigned char *line = source->next;
    if (source->after_return && line < source->end)
        line++; /* past what may be the line feed of the last line */
    /* Whichever ended the last line is likely to be found first. */
    const char likely = source->after_return ? '\r' : '\n',
               other = source->after_return ? '\n' : '\r';
    const size_t size = (size_t)(source->end - line);
    if (memchr(line, likely, size) || memchr(line, other, size))
        return false;
    return poll(&(struct pollfd){source->descriptor, POLLIN, 0}, 1, 0) == 0;
}

/* Without its mark, UTF-16 still shows: every second byte of ASCII text is zero. */
static Encoding detect_encoding(Source *source)
{
    const int first = source_peek(source, 0), second = source_peek(source, 1);
    if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0))
        return ENCODING_UTF16LE;
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0))
        return ENCODING_UTF16BE;
    return ENCODING_UTF8;
}

static long next_unit(Source *source)
{
    const int first = source_byte(source), second = source_byte(source);
    if (first == EOF || second == EOF)
        return first == EOF ? EOF : REPLACEMENT_CHARACTER;
    return source->encoding == ENCODING_UTF16LE ? second << 8 | first : first << 8 | second;
}

long source_character(Source *source)
{
    if (source->encoding == ENCODING_UNKNOWN)
        source->encoding = detect_encoding(source);
    if (source->encoding != ENCODING_UTF8) {
        const long unit = next_unit(source);
        if ((unit & 0xFC00) != 0xD800)
            return unit;
        return 0x10000 + ((unit & 0x3FF) << 10 | (next_unit(source) & 0x3FF));
    }
    const int first = source_byte(source);
    if (first < 0xC0)
        return first;

    char bytes[5] = {(char)first};
    for (size_t i = 1; i < 4 && (source_peek(source, 0) & 0xC0) == 0x80; i++)
        bytes[i] = (char)source_byte(source);
    const char *text = bytes;
    return bytes[1] ? (long)utf8_next(&text) : first; /* alone, it is Latin-1 */
}

size_t source_ascii(Source *source, const unsigned char **run)
{
    enum { BLOCK = 32 };
    const unsigned char *next = *run = source->next;
    if (source->encoding != ENCODING_UTF8)
        return 0;
    for (; source->end - next >= BLOCK; next += BLOCK) {
        unsigned char others = 0; /* without a branch, so that the loop is vectorised */
        for (int i = 0; i < BLOCK; i++)
            others |= (unsigned char)(next[i] - ' ') >= 0x7F - ' ';
        if (others)
            break;
    }
    while (next < source->end && *next >= ' ' && *next < 0x7F)
        next++;
    source->next = next;
    return (size_t)(next - *run);
}
