/* Documents as plain text, 80 columns wide. */
#include "base/memory.h"
#include "base/string.h"
#include "formats/write/document.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_WIDTH = 80, ITEM_INDENT = 2, HANGING_INDENT = 6, BAR_WIDTH = 2 };

/* Stands for a space at which no line may end, until the line is written. */
static const char TIE = '\t';

static int count_characters(const char *text, size_t bytes)
{
    int count = 0;
    for (const char *end = text + bytes; text < end; count++)
        utf8_next(&text);
    return count;
}

static int width_of(const char *text)
{
    return count_characters(text, strlen(text));
}

static void write_nothing(void)
{
}

static void write_prose(FILE *out, const char *text)
{
    for (bool in_formula = false; *text; text++) {
        if (*text == '$')
            in_formula = !in_formula;
        else if (*text == '~' || (in_formula && *text == ' '))
            fputc(TIE, out);
        else if (!strchr("_{}", *text))
            fputc(*text, out);
    }
}

static void write_name(FILE *out, const char *name)
{
    char *printable = copy_string(name);
    make_printable(printable);
    fputs(printable, out);
    free(printable);
}

static void write_wrapped(const char *text, int first_indent, int indent)
{
    int column = printf("%*s", first_indent, "");
    text += strspn(text, " ");
    for (bool is_first = true; *text; is_first = false) {
        const size_t bytes = strcspn(text, " ");
        const int width = count_characters(text, bytes);
        if (!is_first && column + 1 + width >= PAGE_WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        else if (!is_first)
            column += printf(" ");
        for (size_t i = 0; i < bytes; i++)
            putchar(text[i] == TIE ? ' ' : text[i]);
        column += width;
        text += bytes + strspn(text + bytes, " ");
    }
    putchar('\n');
}

static void write_heading(const char *words)
{
    printf("\n%s\n", words);
    for (int i = 0; i < width_of(words); i++)
        putchar('-');
    putchar('\n');
}

static void write_paragraph(const char *text)
{
    write_wrapped(text, 0, 0);
}

static void write_item(const char *text)
{
    write_wrapped(text, ITEM_INDENT, HANGING_INDENT);
}

/* ---- Matrices ---- */

static int widest(const char *const *labels, int count)
{
    int width = 0;
    for (int i = 0; labels && i < count; i++)
        width = MAX(width, width_of(labels[i]));
    return width;
}

/* Writes text at the right of its column. The last column has the bar, or a blank, before it. */
static void write_entry(const Matrix *matrix, int column, int pitch, char bar, const char *text)
{
    if (column == matrix->columns - 1)
        printf(" %c ", bar);
    else
        printf("%*s", pitch - width_of(text), "");
    write_name(stdout, text);
}

/* Character `line` of a label that is written downwards, and ends on the last of so many lines. */
static void letter_on_line(const char *label, int line, int lines, char letter[8])
{
    const char *start = label;
    for (int i = lines - width_of(label); i <= line; i++) {
        start = label;
        utf8_next(&label);
    }
    put_text(letter, 8, "%.*s", (int)(label - start), start);
}

static void write_column_labels(const LabelledMatrix *table, int margin, int pitch)
{
    const Matrix *matrix = table->matrix;
    const int longest = widest(table->column_labels, matrix->columns);
    const int lines = longest < pitch ? 1 : longest;
    for (int line = 0; line < lines; line++) {
        printf("%*s", margin, "");
        for (int x = 0; x < matrix->columns; x++) {
            char letter[8];
            letter_on_line(table->column_labels[x], line, lines, letter);
            const char *text = lines == 1 ? table->column_labels[x] : letter;
            if (*text || x < matrix->columns - 1)
                write_entry(matrix, x, pitch, ' ', text);
        }
        putchar('\n');
    }
}

/* Labels go across if there is room and else downwards, and the spaces are the last to go. */
static int choose_pitch(const LabelledMatrix *table, int margin)
{
    const int columns = table->matrix->columns - 1;
    const int room = PAGE_WIDTH - 1 - margin - BAR_WIDTH - 2;
    const int across = 1 + widest(table->column_labels, columns);
    if (columns * across <= room)
        return across;
    return 2 * columns <= room ? 2 : 1;
}

static void write_matrix(const LabelledMatrix *table)
{
    const Matrix *matrix = table->matrix;
    const int number_width = snprintf(NULL, 0, "R%d ", matrix->rows);
    const int label_width = widest(table->row_labels, matrix->rows);
    const int margin = ITEM_INDENT + number_width + label_width + 1;
    const int pitch = choose_pitch(table, margin);
    putchar('\n');
    write_column_labels(table, margin, pitch);
    for (int y = 0; y < matrix->rows; y++) {
        const char *label = table->row_labels ? table->row_labels[y] : "";
        printf("%*sR%-*d", ITEM_INDENT, "", number_width - 1, y + 1);
        write_name(stdout, label);
        printf("%*s", label_width + 1 - width_of(label), "");
        for (int x = 0; x < matrix->columns; x++)
            write_entry(matrix, x, pitch, '|',
                        (char[]){(char)('0' + matrix_row(matrix, y)[x]), '\0'});
        putchar('\n');
    }
}

const Typesetter terminal_typesetter = {
    .begin = write_nothing,
    .prose = write_prose,
    .name = write_name,
    .heading = write_heading,
    .paragraph = write_paragraph,
    .item = write_item,
    .matrix = write_matrix,
    .end = write_nothing,
};
