#include "text/source.h"

#include "base/memory.h"
#include "base/string.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BUFFER_SIZE = 1 << 16, BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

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
    free(source->line);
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
        if (got == 0 || (got < 0 && errno != EINTR)) {
            source->failure = got < 0 ? errno : 0;
            source->descriptor = -1;
        }
    }
    return source->next[ahead];
}

int source_byte(Source *source)
{
    const int byte = source_peek(source, 0);
    source->next += byte != EOF;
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
    for (const unsigned char *byte = source->next + source->after_return; byte < source->end;
         byte++)
        if (*byte == '\n' || *byte == '\r')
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

static long next_character(Source *source)
{
    const int first = source_byte(source);
    if (first == EOF)
        return EOF;
    if (source->encoding != ENCODING_UTF8) {
        const int second = source_byte(source);
        if (second == EOF)
            return REPLACEMENT_CHARACTER;
        return source->encoding == ENCODING_UTF16LE ? second << 8 | first : first << 8 | second;
    }
    if (first < 0x80)
        return first;

    char bytes[5] = {(char)first};
    for (size_t i = 1; i < 4 && (source_peek(source, 0) & 0xC0) == 0x80 && first >= 0xC0; i++)
        bytes[i] = (char)source_byte(source);
    const char *text = bytes;
    return bytes[1] ? (long)utf8_next(&text) : first; /* alone, it is Latin-1 */
}

/* Undoes what word processors and input methods do to typed text. */
static char to_ascii(long code)
{
    static const struct {
        long first, last;
        char ascii;
    } likenesses[] = {
        {0x0B, 0x0C, ' '},     {DOS_END_OF_FILE, DOS_END_OF_FILE, ' '},
        {0xA0, 0xA0, ' '},     {0xB7, 0xB7, '.'},
        {0xD7, 0xD7, 'x'},     {0x2000, 0x200B, ' '},
        {0x2010, 0x2012, '-'}, {0x2018, 0x2019, '\''},
        {0x201C, 0x201E, '"'}, {0x202F, 0x202F, ' '},
        {0x2212, 0x2212, '-'}, {0x3000, 0x3000, ' '},
    };
    if ((code >= ' ' && code < 0x7F) || code == '\t')
        return (char)code;
    if (code >= 0xFF01 && code <= 0xFF5E)
        return (char)(code - 0xFF01 + '!'); /* full width */
    for (size_t i = 0; i < COUNT_OF(likenesses); i++)
        if (code >= likenesses[i].first && code <= likenesses[i].last)
            return likenesses[i].ascii;
    return FOREIGN_SYMBOL;
}

static void append(Source *source, const void *characters, size_t count)
{
    source->line = reserve(source->line, &source->capacity, source->length + count + 1, 1);
    memcpy(source->line + source->length, characters, count);
    source->length += count;
    source->line[source->length] = '\0';
}

/* Nearly all input is plain ASCII, which needs no decoding. */
static void append_plain_run(Source *source)
{
    const unsigned char *run = source->next;
    if (source->encoding == ENCODING_UTF8)
        while (run < source->end && *run >= ' ' && *run < 0x7F)
            run++;
    source->after_return &= run == source->next;
    append(source, source->next, (size_t)(run - source->next));
    source->next = run;
}

LineStatus source_line(Source *source, Error *error)
{
    if (source->encoding == ENCODING_UNKNOWN)
        source->encoding = detect_encoding(source);
    source->length = 0;
    source->line_number++;

    for (size_t unseen = 0;;) {
        append_plain_run(source);
        const long code = next_character(source);
        const bool ends_pair = source->after_return && code == '\n';
        source->after_return = code == '\r';

        if (source->length + unseen > MAX_LINE_LENGTH) {
            error_set(error, (Place){source->line_number, MAX_LINE_LENGTH + 1},
                      "a line may have at most %d characters", MAX_LINE_LENGTH);
            return LINE_FAILED;
        }
        if (code == EOF && !source_check(source, error))
            return LINE_FAILED;
        if (code == EOF)
            return source->length > 0 ? LINE_READ : LINE_END;

        if (ends_pair || code == BYTE_ORDER_MARK)
            unseen++;
        else if (code == '\n' || code == '\r')
            return LINE_READ;
        else
            append(source, &(char){to_ascii(code)}, 1);
    }
}
