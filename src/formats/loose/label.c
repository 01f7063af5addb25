/* Labels count up or down by one, and cells do not. Where cells might, a header must confirm it. */
#include "base/string.h"
#include "formats/loose/frame.h"

#include <string.h>

enum { MAX_LABEL = 16 };

/* "3", "C", "r3", "Row 3:", "[3,]" or "**3**". */
typedef struct {
    char *start, *end; /* NULL if there is none */
    long value;
    bool lettered;
    bool is_cell; /* it could as well be read as cells */
    bool set_off; /* by a bar, where the cells have none between them */
} Label;

/* Lines whose labels count on from one to the next. */
typedef struct {
    char *above, *first, *below; /* lines; the outer ones may be NULL */
    size_t count;
    long step, lowest;
    bool certain, set_off;
} Run;

static Label label_at(const Text *text, char *start)
{
    Label label = {start};
    char *c = start + strspn(start, "\"'");
    const char *const bare = c;
    c += strncmp(c, "**", 2) == 0 ? 2 : strncmp(c, "[,", 2) == 0 ? 2 : is_among(*c, "[(");
    const char *letters = c;
    for (; is_letter(*c) && c - letters < 8; c++)
        label.value = (label.value * 26 + to_lower(*c) - 'a' + 1) % 1000;
    const long letter_count = c - letters;
    c += is_among(*c, " _") && is_digit(c[1]) &&
         token_is(&(Token){.text = (char *)letters, .length = (size_t)letter_count},
                  "row line col column");
    label.lettered = !is_digit(*c);
    if (label.lettered ? letter_count == 0 || letter_count > 2
                       : *c == '0' && is_digit(c[1]) && is_digit(c[2]))
        return (Label){0};
    if (!label.lettered)
        for (label.value = 0; is_digit(*c) && label.value < 100000; c++)
            label.value = label.value * 10 + *c - '0';

    if (letters > bare && is_among(*bare, "[(") && !is_among(c[*c == ','], "])"))
        return (Label){0};
    c += strncmp(c, "**", 2) == 0 || strncmp(c, ",]", 2) == 0
             ? 2
             : is_among(*c, ":)]") || (*c == '.' && c[1] == ' ');
    const Token word = {.text = (char *)bare, .length = (size_t)(c - bare)};
    label.is_cell = !find_stray(text, &word) || spelt_cell(text, &word, false);
    label.end = c + strspn(c, "\"'");
    if (bare > start && label.end == c)
        return (Label){0}; /* the quotes hold more */
    return is_among(*label.end, BLANKS ",;|\n") || is_among(c[-1], ":)]") ? label : (Label){0};
}

static char *skip_separators(char *at)
{
    return at + strspn(at, BLANKS ",;|\"'");
}

/* The label at either end of a line, if the rest is a row. */
static Label row_label(const Text *text, char *line, bool on_right)
{
    char *start = line + strspn(line, " \1"), *end = line_end(line);
    if (on_right) {
        while (end > line && is_among(end[-1], BLANKS "|"))
            end--;
        for (start = end;
             start > line && end - start < MAX_LABEL && !is_among(start[-1], BLANKS ",;|");)
            start--;
    } else if (*start == '|') {
        start += 1 + strspn(start + 1, " ");
    }
    Label label = on_right && end - start == MAX_LABEL ? (Label){0} : label_at(text, start);
    if (!label.start || (on_right && is_among(label.end[-1], ")]")))
        return (Label){0};
    const Survey rest = on_right ? survey(text, line, MIN((size_t)(start - line), GLANCE))
                                 : survey(text, label.end, GLANCE);
    const Label twin = on_right || rest.other_words + rest.names != 1
                           ? (Label){0}
                           : row_label(text, label.end, true);
    const bool has_slip = !on_right && rest.other_words == 1 && !is_digit(*rest.stray) &&
                          !is_among(*rest.stray, ":=") && !is_prose(text, label.end);
    const bool is_row = rest.other_words + rest.names == 0
                            ? rest.cells > 0 || (rest.fields > 2 && label.end[-1] != ']') ||
                                  label.end[strspn(label.end, " ")] == '|'
                        : twin.start ? twin.value == label.value
                                     : has_slip;
    const char *bar = first_mark(label.end);
    label.set_off = !on_right && *bar == '|' && start == first_mark(line) &&
                    survey(text, bar + 1, strcspn(bar + 1, "|\n")).cells > 1;
    return is_row ? label : (Label){0};
}

static bool is_empty(const char *line)
{
    return line[strspn(line, " \1")] == '\n';
}

static bool continues(const Run *run, const Label *last, const char *last_line, const Label *label,
                      const char *line)
{
    const long step = label->value - last->value;
    const bool aligned = label->start - line == last->start - last_line ||
                         label->end - line == last->end - last_line;
    return label->lettered == last->lettered &&
           (run->count > 1 ? step == run->step : step == 1 || step == -1) &&
           (aligned || !label->is_cell || !last->is_cell || label->start - line > 8);
}

static Run longest_run(const Text *text, bool on_right)
{
    Run best = {0}, run = {0};
    Label last = {0};
    char *above = NULL;
    for (char *line = text->start; *line; line = next_line(line)) {
        if (is_empty(line))
            continue;
        const Label label = row_label(text, line, on_right);
        if (best.count > 0 && !best.below)
            best.below = line;
        if (label.start && last.start && continues(&run, &last, above, &label, line))
            run.step = label.value - last.value;
        else
            run = (Run){above, line, .lowest = label.value};
        run.count += label.start != NULL;
        run.lowest = MIN(run.lowest, label.value);
        run.certain |= !label.is_cell;
        run.set_off |= label.set_off;
        if (run.count > 0 && run.count >= best.count && (run.lowest <= 1 || run.count > 2))
            best = run;
        last = label;
        above = line;
    }
    return best;
}

typedef struct {
    size_t count; /* 0 if the line is no header */
    Label first;
    bool is_cells;
} Header;

static Header header_from(const Text *text, char *at)
{
    Header header = {0, label_at(text, at), true};
    size_t together = 1; /* as in "abcde" */
    while (is_among(*at, "01aA") && at[together] == *at + (char)together && together < 26)
        together++;
    if (together > 1 && *skip_separators(at + together) == '\n')
        return (Header){together,
                        {at, .lettered = is_letter(*at)},
                        cell_symbol(text, at[together - 1]) && is_digit(*at)};

    for (; *at != '\n'; header.count++) {
        const Label label = label_at(text, at);
        if (!label.start || header.first.value > 1 || label.lettered != header.first.lettered ||
            label.value != header.first.value + (long)header.count)
            return (Header){0};
        header.is_cells &= label.is_cell;
        at = skip_separators(label.end);
    }
    return header;
}

static Header header_of(const Text *text, char *line)
{
    if (!line)
        return (Header){0};
    char *first = skip_separators(line);
    const Header header = header_from(text, first);
    if (header.count > 0 || *first == '\n')
        return header;
    if (cell_symbol(text, *first) && *first != '#' &&
        (cell_symbol(text, first[1]) || is_punctuation(first[1])))
        return header;
    const size_t field = strcspn(first, ",;|\t\n"); /* the corner may have a title */
    const Header rest = header_from(
        text, skip_separators(first + (first[field] == '\n' ? strcspn(first, " \n") : field)));
    return rest.first.end && rest.count > 1 && !rest.is_cells ? rest : header;
}

static void skip_line(Text *text, char *line)
{
    text_skip(text, line, line_end(line));
    *line = SKIPPED_LINE;
}

/* Whether the line has a label for each cell of the run's rows, and none over their own labels. */
static bool heads(const Text *text, char *line, const Run *run)
{
    const Header header = header_of(text, line);
    const size_t fields = survey(text, run->first, SIZE_MAX).fields;
    const Label label = row_label(text, run->first, false);
    if (header.count == 0 || !header.is_cells)
        return header.count > 0 &&
               (header.count + 1 == fields || (header.count > 1 && run->certain &&
                                               (header.count < fields || !header.first.is_cell)));
    return header.count + 1 == fields && header.first.start - line > label.start - run->first &&
           (run->count > 1 || run->certain || header.count > 1);
}

static bool is_like(const Text *text, const char *line, const Survey *row)
{
    const Survey seen = line ? survey(text, line, SIZE_MAX) : (Survey){0};
    return line && !seen.stray && seen.cells > 0 && seen.fields == row->fields &&
           !is_ruler(line, strcspn(line, "\n"));
}

static bool are_labels(const Text *text, const Run *run, bool on_right)
{
    if (!on_right && (heads(text, run->above, run) || heads(text, run->below, run)))
        return true;
    const Survey row = survey(text, run->first, SIZE_MAX);
    if (run->count < 2 || is_like(text, run->above, &row) || is_like(text, run->below, &row))
        return false;
    if (run->set_off)
        return true;
    if (run->first[strspn(run->first, BLANKS ",;|\"0123456789")] == '\n')
        return run->certain && (!on_right || run->first[strspn(run->first, " |")] == ERASED) &&
               (row.fields != run->count || run->count > 4); /* else they are states */
    if (run->certain || cell_symbol(text, '2'))
        return run->certain;
    const char *cells = on_right ? run->first : row_label(text, run->first, false).end;
    const Token cell = token_at(skip_separators((char *)cells));
    return !is_digit(*cell.text) && cell_symbol(text, *cell.text) &&
           !spelt_cell(text, &cell, false) && !row.bracketed;
}

static void strip_row_labels(Text *text, bool on_right, Labels *labels)
{
    const Run run = longest_run(text, on_right);
    if (run.count == 0 || !are_labels(text, &run, on_right))
        return;
    char *const headers[] = {run.above, run.below};
    for (size_t i = 0; i < COUNT_OF(headers) && !on_right; i++) {
        if (!headers[i] || !heads(text, headers[i], &run))
            continue;
        labels->columns = header_of(text, headers[i]).count;
        skip_line(text, headers[i]);
    }
    for (char *line = run.first; *line && line != run.below; line = next_line(line)) {
        const Label label = row_label(text, line, on_right);
        if (!label.start)
            continue;
        const char *separators = memchr(line, '|', (size_t)(label.start - line)) ? "|" : ",;\t";
        char *before = label.start - on_right, *after = label.end + strspn(label.end, " ");
        erase(on_right && is_among(*before, ",;\t") ? before : label.start,
              after + (!on_right && is_among(*after, separators)));
    }
    labels->on_rows = true;
}

/* Names such as "a1 a2 a3" may be the board, and "0,1,2" a row with three states. */
static bool is_plain_header(const Text *text, const Header *header, const char *line,
                            const Labels *labels)
{
    const char *below = next_line(line);
    size_t rows = 0, width = 0;
    const bool ruled = header->count > 2 && LINE_HAS(line, "|") && *below == ERASED;
    if (header->count < 2 || (header->is_cells && !ruled))
        return false;
    if (header->first.lettered || labels->on_rows ||
        (header->count > 3 && is_digit(*header->first.start)))
        return true;
    for (; *below && rows <= header->count; below = next_line(below)) {
        const Survey seen = survey(text, below, SIZE_MAX);
        rows += seen.cells > 0 && !seen.stray;
        width = width == 0 && seen.cells > 0 ? seen.fields : width;
    }
    return width == header->count && (rows + 1 != width || !is_digit(*header->first.start) ||
                                      !strpbrk(next_line(line), "01"));
}

Labels strip_labels(Text *text)
{
    Labels labels = {0};
    strip_row_labels(text, false, &labels);
    strip_row_labels(text, true, &labels);
    for (char *line = text->start; *line; line = next_line(line)) {
        const Header header = header_of(text, line);
        if (!is_plain_header(text, &header, line, &labels))
            continue;
        labels.columns = header.count;
        skip_line(text, line);
    }
    return labels;
}
