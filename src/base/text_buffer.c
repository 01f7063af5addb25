#include "base/text_buffer.h"

#include "base/memory.h"

FILE *text_buffer_open(TextBuffer *buffer)
{
    *buffer = (TextBuffer){0};
    buffer->stream = open_memstream(&buffer->text, &buffer->size);
    if (!buffer->stream)
        out_of_memory();
    return buffer->stream;
}

char *text_buffer_close(TextBuffer *buffer)
{
    if (fclose(buffer->stream) != 0)
        out_of_memory();
    return buffer->text;
}
