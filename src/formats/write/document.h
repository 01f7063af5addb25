/* A short mathematical text on standard output, written once for a terminal and for LaTeX. */
#ifndef FORMATS_WRITE_DOCUMENT_H
#define FORMATS_WRITE_DOCUMENT_H

#include "base/text_buffer.h"
#include "study/reduction.h"

/* A matrix whose last column stands behind a bar. The labels may be users' names. */
typedef struct {
    const Matrix *matrix;
    const char *const *column_labels;
    const char *const *row_labels; /* after each row's number; NULL for none */
} LabelledMatrix;

/* How one format writes each part. Prose has mathematics between dollars, with _ and ^ as in TeX,
 * and a name is any text at all. */
typedef struct {
    void (*begin)(void);
    void (*heading)(const char *words);
    void (*prose)(FILE *out, const char *text);
    void (*name)(FILE *out, const char *name);

    /* These get what `prose` and `name` have written. */
    void (*paragraph)(const char *text);
    void (*item)(const char *text);

    void (*matrix)(const LabelledMatrix *table);
    void (*end)(void);
} Typesetter;

extern const Typesetter terminal_typesetter, latex_typesetter;

/* Must not be moved while it is open. */
typedef struct {
    const Typesetter *typesetter;
    TextBuffer pending;
} Document;

void document_open(Document *document, const Typesetter *typesetter);
void document_close(Document *document);

/* Plain words, without mathematics or names. */
void document_heading(const Document *document, const char *words);

/* Both add to the text that is pending. */
void document_say(Document *document, const char *format, ...) PRINTF_LIKE(2, 3);
void document_name(Document *document, const char *name);

/* Each writes the pending text out. An item is one of a list. */
void document_end_paragraph(Document *document);
void document_end_item(Document *document);

#endif
