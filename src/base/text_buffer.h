/* Text that is written to a stream and kept in memory. */
#ifndef BASE_TEXT_BUFFER_H
#define BASE_TEXT_BUFFER_H

#include <stdio.h>

/* Must not be moved while it is open. */
typedef struct {
    FILE *stream;
    char *text;
    size_t size;
} TextBuffer;

FILE *text_buffer_open(TextBuffer *buffer);

/* Returns the text, which the caller frees. The size is known from here on. */
char *text_buffer_close(TextBuffer *buffer);

#endif
