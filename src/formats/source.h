/* Input as bytes or as characters, whatever its encoding. */
#ifndef FORMATS_SOURCE_H
#define FORMATS_SOURCE_H

#include "base/error.h"

typedef enum { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16LE, ENCODING_UTF16BE } Encoding;

typedef struct {
    int descriptor; /* -1 once nothing more can come */
    int failure;    /* the errno of a failed read */
    unsigned char *buffer;
    const unsigned char *next, *end;
    Encoding encoding;
    bool after_return; /* so a line feed that comes next ends no line */
    long line_number;
} Source;

/* The descriptor and the bytes remain the caller's. */
Source source_from_descriptor(int descriptor);
Source source_from_memory(const void *bytes, size_t size);
void source_free(Source *source);

/* The byte `ahead` places on, which is only a few, or EOF. */
int source_peek(Source *source, size_t ahead);
int source_byte(Source *source);

/* Reads up to `size` bytes and returns how many there were. */
size_t source_bytes(Source *source, unsigned char *bytes, size_t size);

/* Explains an end of input that was really a failed read. */
bool source_check(const Source *source, Error *error);

/* A code point, or EOF. */
long source_character(Source *source);

/* Takes the printable ASCII that is at hand, which needs no decoding, and returns its length. */
size_t source_ascii(Source *source, const unsigned char **run);

/* Whether the next line would have to be waited for. */
bool source_would_wait(Source *source);

#endif
