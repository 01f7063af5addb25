/* Documents for pdflatex. They need only packages that every installation has. */
#include "base/string.h"
#include "formats/write/document.h"

#include <inttypes.h>
#include <string.h>

enum { LONGEST_LEVEL_LABEL = 3 }; /* a longer one is turned on its side */

static void write_preamble(void)
{
    puts(
        "\\documentclass{article}\n"
        "\\usepackage[margin=2cm]{geometry}\n"
        "\\usepackage{graphicx}\n"
        "\\setlength{\\parindent}{0pt}\n"
        "\\setlength{\\tabcolsep}{2.5pt}\n"
        "\\newcommand{\\name}[1]{\\texttt{#1}}\n"
        "\\newcommand{\\entry}{\\par\\smallskip\\hangindent=3em\\hspace*{1em}}\n"
        "% Shrinks a matrix that is wider or taller than the page.\n"
        "\\newcommand{\\fitwidth}[1]{\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\n"
        "  \\else\\width\\fi}{!}{#1}}\n"
        "\\newcommand{\\fit}[1]{\\resizebox*{!}{\\ifdim\\totalheight>.8\\textheight.8\\textheight\n"
        "  \\else\\totalheight\\fi}{\\fitwidth{#1}}}\n"
        "\\begin{document}\n"
        "\\raggedright\n");
}

static void write_prose(FILE *out, const char *text)
{
    fputs(text, out);
}

/* The letters of Latin-1 that the standard fonts have: all but eth and thorn. */
static bool is_accented_letter(uint32_t code)
{
    const uint32_t capital = code & ~0x20U;
    return code >= 0xC0 && code <= 0xFF && capital != 0xD0 && capital != 0xD7 && capital != 0xDE;
}

/* A sign goes by its number in the font, so that none is taken for a command. A character that the
 * font lacks would stop pdflatex, so its code stands for it. */
static void write_name(FILE *out, const char *name)
{
    fputs("\\name{", out);
    while (*name) {
        const char *start = name;
        const uint32_t code = utf8_next(&name);
        if (is_letter(*start) || is_digit(*start) || *start == ' ' || is_accented_letter(code))
            fwrite(start, 1, (size_t)(name - start), out);
        else if (code > ' ' && code <= '~')
            fprintf(out, "{\\symbol{%" PRIu32 "}}", code);
        else
            fprintf(out, "<U+%04" PRIX32 ">", code);
    }
    fputc('}', out);
}

static void write_heading(const char *words)
{
    printf("\n\\subsection*{%s}\n", words);
}

static void write_paragraph(const char *text)
{
    printf("\\par\\smallskip %s\n", text);
}

static void write_item(const char *text)
{
    printf("\\entry %s\n", text);
}

static void write_column_labels(const LabelledMatrix *table)
{
    const int columns = table->matrix->columns;
    size_t longest = 0;
    for (int x = 0; x < columns; x++)
        longest = MAX(longest, strlen(table->column_labels[x]));
    fputs(" &", stdout);
    for (int x = 0; x < columns - 1; x++) {
        fputs(longest > LONGEST_LEVEL_LABEL ? " & \\rotatebox{90}{" : " & {", stdout);
        write_name(stdout, table->column_labels[x]);
        putchar('}');
    }
    printf(" & $%s$ \\\\ \\hline\n", table->column_labels[columns - 1]);
}

static void write_matrix(const LabelledMatrix *table)
{
    const Matrix *matrix = table->matrix;
    printf("\\begin{center}\\fit{\\begin{tabular}{ll|*{%d}{c}|c}\n", matrix->columns - 1);
    write_column_labels(table);
    for (int y = 0; y < matrix->rows; y++) {
        printf("$R_{%d}$ & ", y + 1);
        if (table->row_labels)
            write_name(stdout, table->row_labels[y]);
        for (int x = 0; x < matrix->columns; x++)
            printf(" & %d", matrix_row(matrix, y)[x]);
        puts(" \\\\");
    }
    puts("\\end{tabular}}\\end{center}");
}

static void write_ending(void)
{
    puts("\n\\end{document}");
}

const Typesetter latex_typesetter = {
    .begin = write_preamble,
    .prose = write_prose,
    .name = write_name,
    .heading = write_heading,
    .paragraph = write_paragraph,
    .item = write_item,
    .matrix = write_matrix,
    .end = write_ending,
};
