#include "formats/write/document.h"

#include <stdarg.h>
#include <stdlib.h>

void document_open(Document *document, const Typesetter *typesetter)
{
    document->typesetter = typesetter;
    text_buffer_open(&document->pending);
    typesetter->begin();
}

void document_close(Document *document)
{
    free(text_buffer_close(&document->pending));
    document->typesetter->end();
}

void document_say(Document *document, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    document->typesetter->prose(document->pending.stream, text);
}

void document_name(Document *document, const char *name)
{
    document->typesetter->name(document->pending.stream, name);
}

static void write_pending(Document *document, void (*write)(const char *text))
{
    char *text = text_buffer_close(&document->pending);
    write(text);
    free(text);
    text_buffer_open(&document->pending);
}

void document_heading(const Document *document, const char *words)
{
    document->typesetter->heading(words);
}

void document_end_paragraph(Document *document)
{
    write_pending(document, document->typesetter->paragraph);
}

void document_end_item(Document *document)
{
    write_pending(document, document->typesetter->item);
}
