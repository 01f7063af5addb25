#include "formats/loose/rows.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/loose/frame.h"
#include "formats/loose/symbol.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ITEMS = 1 << 18 }; /* rows or names */
enum { MAX_SIZE_LINE = sizeof "10000x10000" - 1 };

typedef struct {
    Text *text;
    Rows *rows;
    Error *error;
    Row row;      /* the open one, whose cells end at `next` */
    char *next;   /* in rows->cells */
    size_t field; /* cells since the last separator */
    int depth;
    struct {
        const char *at;
        size_t rows_before;
    } brackets[MAX_BRACKET_DEPTH];
    bool has_fields;      /* the line has separators between single cells, outside brackets */
    bool cut_in_line;     /* something else than its end has ended a row of this line */
    bool cut_in_lines;    /* or of any line */
    bool closed;          /* the board has ended, so further cells would be a second one */
    bool has_data;        /* cells or names have come */
    const char *divider;  /* other text after them */
    const char *in_prose; /* names of cells among other text */
} Cutter;

void rows_free(Rows *rows)
{
    free(rows->rows);
    free(rows->names);
    free(rows->cells);
}

bool fail_on_stray(Text *text, const Rows *rows, const char *at, char symbol, Error *error)
{
    int states = 2;
    while (states < 10 && cell_symbol(text, (char)('0' + states)))
        states++;
    if (states > 2)
        return FAIL_IN(text, at, error, "%s is %s; with %d states, write digits from 0 to %d",
                       symbol_name(text, symbol).text, is_digit(symbol) ? "too high" : "not a cell",
                       states, states - 1);
    return FAIL_IN(text, at, error, "%s is not a cell; write %s", symbol_name(text, symbol).text,
                   rows->advice);
}

static bool fail(const Cutter *cutter, const char *at, const char *cause)
{
    return FAIL_AT(cutter->error, text_place(cutter->text, at), "%s", cause);
}

static bool end_row(Cutter *cutter)
{
    Rows *rows = cutter->rows;
    if (cutter->row.length == 0)
        return true;
    if (cutter->closed)
        return fail(cutter, cutter->row.at, SECOND_BOARD);
    if (rows->row_count == MAX_ITEMS)
        return fail(cutter, cutter->row.at, "there are more rows than any board has");
    rows->rows = reserve(rows->rows, &rows->row_capacity, rows->row_count + 1, sizeof(Row));
    cutter->row.in_brackets = cutter->depth > 0;
    rows->rows[rows->row_count++] = cutter->row;
    cutter->row = (Row){0};
    return true;
}

/* Ends a row within its line. The line is then no row of a spreadsheet, with empty fields. */
static bool cut_row(Cutter *cutter)
{
    Row *row = &cutter->row;
    while (row->length > 0 && row->cells[row->length - 1] == EMPTY_FIELD)
        row->length--;
    cutter->cut_in_line = true;
    cutter->cut_in_lines |= row->length > 0;
    return end_row(cutter);
}

static void add_cell(Cutter *cutter, char cell, const char *at)
{
    if (cutter->row.length++ == 0) {
        cutter->row.cells = cutter->next;
        cutter->row.at = at;
    }
    *cutter->next++ = cell;
    cutter->field += cell != EMPTY_FIELD;
}

static void end_field(Cutter *cutter, const char *at)
{
    if (cutter->field == 0 && cutter->depth == 0 && !cutter->cut_in_line)
        add_cell(cutter, EMPTY_FIELD, at);
    cutter->field = 0;
    cutter->has_fields = true;
}

/* Several cells in one word are a row of their own, or in quotes several rows. */
static bool add_run(Cutter *cutter, const Token *word)
{
    if (!cut_row(cutter))
        return false;
    if (!word->quoted || strcspn(word->text, BLANKS ",;/\"'") >= word->length) {
        cutter->row.cells = cutter->row.at = word->text;
        cutter->row.length = word->length;
        cutter->row.is_word = true;
        return cut_row(cutter);
    }
    for (const char *c = word->text; c < word->text + word->length; c++) {
        if (cell_symbol(cutter->text, *c))
            add_cell(cutter, *c, c);
        else if (*c == '/' && !cut_row(cutter))
            return false;
    }
    return cut_row(cutter);
}

static bool add_word(Cutter *cutter, const Token *word)
{
    Rows *rows = cutter->rows;
    char cell = (char)(word->length == 1 && cell_symbol(cutter->text, *word->text)
                           ? *word->text
                           : spelt_cell(cutter->text, word, cutter->depth > 0));
    if (word->quoted && word->length <= (*word->text == ' ')) {
        if (cutter->depth == 0 || is_among(*word->end, "\"'"))
            return true;
        cell = BLANK_CELL;
    }
    if (cell) {
        if (cutter->field > 0 && cutter->depth == 0 && word->text[-1] == ' ' &&
            word->text[-2] == ' ')
            rows->wide_space = word->text;
        add_cell(cutter, cell, word->text);
        return true;
    }
    if (is_name(word)) {
        rows->names =
            reserve(rows->names, &rows->name_capacity, rows->name_count + 1, sizeof *word);
        rows->names[rows->name_count++] = *word;
        cutter->cut_in_line = true;
        return rows->name_count <= MAX_ITEMS ||
               fail(cutter, word->text, "there are too many names; give a grid");
    }
    const char *stray = find_stray(cutter->text, word);
    return stray ? fail_on_stray(cutter->text, rows, stray, *stray, cutter->error)
                 : add_run(cutter, word);
}

static bool open_bracket(Cutter *cutter, const char *at)
{
    if (cutter->depth == MAX_BRACKET_DEPTH)
        return fail(cutter, at, "brackets nest too deep");
    if (!cut_row(cutter))
        return false;
    cutter->brackets[cutter->depth].at = at;
    cutter->brackets[cutter->depth++].rows_before = cutter->rows->row_count;
    return true;
}

static bool close_bracket(Cutter *cutter, const char *at)
{
    Rows *rows = cutter->rows;
    if (cutter->depth == 0)
        return fail(cutter, at, "this closes no bracket");
    if (!(cutter->depth > 1 ? cut_row(cutter) : end_row(cutter)))
        return false;
    cutter->cut_in_line = true;
    const size_t count = rows->row_count - cutter->brackets[--cutter->depth].rows_before;
    cutter->closed |= count > 1;
    if (count > 1 && !cutter->cut_in_lines &&
        (size_t)(cutter->next - rows->cells) == rows->row_count) {
        rows->rows[0].length = rows->row_count; /* a flat list, printed a cell to a line */
        rows->row_count = 1;
    }
    return true;
}

static bool add_token(Cutter *cutter, const Token *token)
{
    switch (token->kind) {
    case TOKEN_WORD:
        return add_word(cutter, token);
    case TOKEN_KEY:
        return fail_on_stray(cutter->text, cutter->rows, token->end - 1, token->end[-1],
                             cutter->error);
    case TOKEN_OPEN:
        return open_bracket(cutter, token->text);
    case TOKEN_CLOSE:
        return close_bracket(cutter, token->text);
    case TOKEN_SLASH:
        return cut_row(cutter);
    case TOKEN_SEMICOLON: /* parts rows as in MATLAB, but cells as in a European spreadsheet */
        if (cutter->depth == 1 || cutter->field > 1 ||
            (!cutter->depth && cutter->row.length > 1 &&
             memchr(cutter->row.at, ',', (size_t)(token->text - cutter->row.at)))) {
            cutter->field = 0;
            return cut_row(cutter);
        }
        break;
    case TOKEN_BAR:
        if (token->text[1] == '|')
            return true;
        cutter->row.has_bars = true;
        break;
    default:
        break;
    }
    end_field(cutter, token->text);
    return true;
}

static bool cut_line(Cutter *cutter, const char *line)
{
    Token token = token_at(line);
    cutter->field = 0;
    cutter->has_fields = cutter->cut_in_line = false;
    for (; token.kind != TOKEN_END; token = token_at(token.end))
        if (!add_token(cutter, &token))
            return false;
    if (cutter->has_fields)
        end_field(cutter, token.text);
    return cutter->depth > 1 || token.end[strspn(token.end, " ")] == SAME_ROW || end_row(cutter);
}

static const char *read_side(const char *text, int *side)
{
    if (!is_digit(*text) || *text == '0')
        return NULL;
    for (*side = 0; is_digit(*text); text++)
        *side = MIN(*side * 10 + *text - '0', 99999999);
    return text;
}

bool parse_stated_size(const char *text, StatedSize *size)
{
    static const char filler[] = BLANKS ",;\"";
    text = read_side(text + strspn(text, filler), &size->first);
    if (!text)
        return false;
    size->second = size->first;
    text += strspn(text, filler);
    size->ordered = to_lower(*text) == 'x';
    if (size->ordered)
        text += 1 + strspn(text + 1, " ");
    if (size->ordered || is_digit(*text))
        text = read_side(text, &size->second);
    return text && (unsigned char)text[strspn(text, filler)] <= '\n';
}

/* A first line such as "10 10" is cells, unless the next row fits it better as a size. */
static bool take_size(Cutter *cutter, const char *line)
{
    StatedSize size = {0};
    if (cutter->has_data || cutter->rows->size.place.line > 0 || !parse_stated_size(line, &size))
        return false;
    const Survey own = survey(cutter->text, line, SIZE_MAX);
    Survey next = {0};
    for (const char *below = next_line(line);
         *below && (next.stray || !(has_words(&next) || next.bracketed)); below = next_line(below))
        next = survey(cutter->text, below, SIZE_MAX);
    const size_t first = (size_t)size.first, second = (size_t)size.second;
    const bool fits = (next.bracketed && !next.stray) || next.cells == first ||
                      next.cells == second || next.cells == first * second;
    const bool like_a_row =
        own.other_words == 1 && own.cell_words == 0 && !size.ordered && size.first >= 100;
    if (like_a_row && !fits && !next.names)
        return false;
    if (!own.stray && !own.names &&
        !(size.ordered && strcspn(line, "023456789") < strcspn(line, "\n")) && !next.names &&
        !(fits && next.cells != own.cells && (next.bracketed || next.fields != own.fields)))
        return false;
    size.place = text_place(cutter->text, line);
    cutter->rows->size = size;
    cutter->rows->above.stray = NULL;
    return true;
}

static void find_cells_in_a_row(const Text *text, const char *line, Prose *prose)
{
    char run[sizeof prose->in_a_row] = "";
    for (Token token = token_at(line); token.kind != TOKEN_END; token = token_at(token.end)) {
        const char spelt = spelt_cell(text, &token, false);
        if (spelt)
            append_text(run, sizeof run, "%c", spelt);
        else if (token.kind > TOKEN_WORD || find_stray(text, &token))
            *run = '\0';
        else
            append_text(run, sizeof run, "%.*s", (int)MIN(token.length, sizeof run), token.text);
        if (strlen(run) > strlen(prose->in_a_row))
            memcpy(prose->in_a_row, run, sizeof run);
    }
}

static Prose measure_prose(Cutter *cutter, const char *line, const char *stray)
{
    const Text *text = cutter->text;
    Prose prose = {stray, *stray};
    size_t cells = 0;
    for (const char *c = line; *c != '\n'; c++) {
        prose.length += !is_punctuation(*c);
        cells += cell_symbol(text, *c) != 0;
        const char symbol = cell_symbol(text, *c); /* many a word has an o, so that says nothing */
        if (symbol && symbol != 'o' && !is_among(symbol, prose.cells))
            append_text(prose.cells, sizeof prose.cells, "%c", symbol);
    }
    if (4 * cells < prose.length)
        prose.length = 0; /* too wordy for a row */
    find_cells_in_a_row(text, line, &prose);
    for (Token token = token_at(line); token.kind != TOKEN_END; token = token_at(token.end)) {
        if (token.kind != TOKEN_WORD || token.length == 0)
            continue;
        if (!find_stray(text, &token))
            prose.longest_run = MAX(prose.longest_run, token.length);
        token.length -= token.text[token.length - 1] == '.';
        if (is_name(&token) && !cutter->in_prose)
            cutter->in_prose = stray;
    }
    return prose;
}

/* Steps over the "grid:", "board =" or "Lit cells:" before cells or names. */
static char *after_key(const Text *text, char *line)
{
    char *sign = line + strcspn(line, ":=\n");
    const Token key = token_at(line);
    if (*sign == '\n' || key.kind > TOKEN_KEY || !(is_letter(*key.text) || *key.text == '_'))
        return line;
    const Token value = token_at(sign + 1);
    const Survey rest = survey(text, sign + 1, GLANCE);
    const bool ours =
        key.kind == TOKEN_KEY && (key_of(&key) == SET_BOARD || key_of(&key) == SET_CELLS);
    const bool numbered =
        is_digit(*value.text) && line_end(sign) - value.text < 4; /* "Puzzle: 1" */
    const bool long_word =
        *sign == '=' && (value.length > 8 || (value.quoted && value.length != 1));
    if ((ours && !numbered && !rest.stray) || (!rest.stray && long_word) ||
        (rest.names > 1 && is_name(&value) && *value.end == ','))
        return has_words(&rest) || rest.bracketed ? sign + 1 : line_end(line);
    return line;
}

/* Names above as many columns are a header, and one name alone is a title. */
static bool is_heading(const Cutter *cutter, const char *line, const Survey *seen)
{
    if (cutter->has_data || seen->names == 0 || seen->cells > 0)
        return false;
    Survey next = {0};
    for (line = next_line(line); *line && (next.stray || !has_words(&next)); line = next_line(line))
        next = survey(cutter->text, line, SIZE_MAX);
    return next.cells > 0 && !next.stray && (seen->names == 1 || seen->names == next.cells);
}

/* A long word of cells alone on its line can be nothing else, and huge inputs are made of them. */
static bool is_plain_row(const Text *text, Token *word)
{
    const char *end = skip_cells(text, word->text);
    word->length = (size_t)(end - word->text);
    return *end == '\n' && word->length > MAX_SIZE_LINE && !is_ruler(word->text, word->length) &&
           !is_name(word) && !spelt_cell(text, word, false);
}

static bool add_outer_line(Cutter *cutter, char *line)
{
    Text *text = cutter->text;
    Rows *rows = cutter->rows;
    Token word = {.text = line};
    if (!cutter->divider && is_plain_row(text, &word)) {
        cutter->has_data = true;
        return add_run(cutter, &word);
    }
    char *start = after_key(text, line);
    const Survey seen = survey(text, start, GLANCE);
    if (!has_words(&seen) && !seen.bracketed &&
        (start > line || !LINE_HAS(line, ",;|\t") || LINE_HAS(line, ")]}"))) {
        const bool blank = line[strspn(line, " ")] == '\n';
        cutter->row.after_gap |= blank;
        cutter->row.after_text |= !blank;
        return true;
    }
    if (take_size(cutter, line))
        return true;
    const bool heading = is_heading(cutter, line, &seen);
    if (seen.stray || heading) {
        if (!heading && *line != SKIPPED_LINE) {
            if (!is_prose(text, line))
                return fail_on_stray(text, rows, seen.stray, *seen.stray, cutter->error);
            const Prose prose = measure_prose(cutter, line, seen.stray);
            if (!cutter->has_data || !rows->below.stray)
                *(cutter->has_data ? &rows->below : &rows->above) = prose;
        }
        if (cutter->has_data && !cutter->divider)
            cutter->divider = seen.stray;
        if (*line != SKIPPED_LINE)
            text_skip(text, line, line_end(line));
        cutter->row.after_text = true;
        return true;
    }

    const char *first = first_mark(start);
    const bool ruler = is_ruler(first, strcspn(first, BLANKS "\n")) && seen.cell_words == 1;
    if (cutter->divider && seen.cells > 0 && !ruler)
        return fail(cutter, cutter->divider,
                    "text stands between rows of cells; give one board at a time");
    cutter->has_data |= has_words(&seen) && !ruler;
    const char *open = token_at(start).text;
    if (seen.bracketed && !has_words(&seen) && (start > line || *line == ERASED) &&
        is_among(open[strspn(open, "[({ \t\n")], "])}"))
        rows->empty_list = open;
    return cut_line(cutter, start);
}

bool cut_rows(Text *text, Rows *rows, Error *error)
{
    rows->cells = reserve(rows->cells, &rows->cell_capacity, text->length, 1);
    rows->row_count = rows->name_count = 0;
    rows->size.place.line = 0;
    rows->above.stray = rows->below.stray = rows->wide_space = rows->empty_list = NULL;

    Cutter cutter = {text, rows, error, .next = rows->cells};
    for (char *line = text->start; *line; line = next_line(line))
        if (!(cutter.depth > 0 ? cut_line(&cutter, line) : add_outer_line(&cutter, line)))
            return false;
    if (cutter.depth > 0)
        return fail(&cutter, cutter.brackets[cutter.depth - 1].at, "this bracket is never closed");
    if (cutter.in_prose && (rows->row_count == 0 || rows->name_count > 0))
        return fail(&cutter, cutter.in_prose, "other text stands among the names of cells");
    return true;
}
