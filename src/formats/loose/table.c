#include "formats/loose/table.h"

#include "base/string.h"

#include <string.h>

enum { MAX_PREFIXES = 4 }; /* as in mail that is quoted again and again */

void table_free(Table *table)
{
    text_free(&table->text);
    settings_free(&table->settings);
    rows_free(&table->body);
}

Place table_place(Table *table, const Row *row, size_t index)
{
    if (row->is_word)
        return text_place(&table->text, row->at + index);
    Token token = token_at(row->at);
    for (size_t i = 0; i <= index && *token.text; token = token_at(token.end)) {
        while (i < index && row->cells[i] == EMPTY_FIELD)
            i++;
        if (token.kind == TOKEN_WORD && token.length > 0 && i++ >= index)
            return text_place(&table->text, token.text);
    }
    return text_place(&table->text, row->at);
}

size_t table_count(Table *table, char symbol, Place *first)
{
    size_t count = 0;
    for (const Row *row = table->body.rows; row < table->body.rows + table->body.row_count; row++)
        for (size_t i = 0; i < row->length; i++)
            if ((row->cells[i] == symbol || cell_symbol(&table->text, row->cells[i]) == symbol) &&
                count++ == 0)
                *first = table_place(table, row, i);
    return count;
}

/* Lists the symbols of the rows, and returns whether any field is empty. */
static bool list_symbols(Table *table, bool with_rulers)
{
    bool seen[256] = {false};
    size_t count = 0;
    memset(table->symbols, 0, sizeof table->symbols);
    for (const Row *row = table->body.rows; row < table->body.rows + table->body.row_count; row++) {
        if (!with_rulers && is_ruler(row->cells, row->length))
            continue;
        for (const char *c = row->cells, *end = c + row->length; c < end; c++) {
            if (seen[(unsigned char)*c])
                continue;
            seen[(unsigned char)*c] = true;
            const char symbol = cell_symbol(&table->text, *c);
            if (symbol && !is_among(symbol, table->symbols) && count + 2 < sizeof table->symbols)
                table->symbols[count++] = symbol;
        }
    }
    return seen[EMPTY_FIELD];
}

/* The part of a row between its outer empty fields. */
static Row trimmed(Row row)
{
    while (row.length > 0 && row.cells[row.length - 1] == EMPTY_FIELD)
        row.length--;
    for (; row.length > 0 && *row.cells == EMPTY_FIELD; row.length--)
        row.cells++;
    return row;
}

static void drop_marked_rows(Rows *body)
{
    size_t kept = 0;
    bool gap = false;
    for (const Row *row = body->rows; row < body->rows + body->row_count; row++) {
        gap |= row->after_gap || row->length == 0;
        if (row->length == 0)
            continue;
        body->rows[kept] = *row;
        body->rows[kept++].after_gap = gap;
        gap = false;
    }
    body->row_count = kept;
}

/* A line such as "-----" is a row only if it has the board's width, and one of its symbols. */
static void drop_rulers(Table *table, bool triangle)
{
    Rows *body = &table->body;
    size_t top = 0, banner = 0, width = 0, rulers = 0;
    for (size_t i = 0; i < body->row_count; i++) {
        const Row row = trimmed(body->rows[i]);
        const bool ruler = is_ruler(row.cells, row.length);
        rulers += ruler;
        top += ruler && row.is_word && top == i;
        banner = top == i + 1 && i > 0 && row.after_text ? top : banner;
        width = (ruler && row.is_word) || width > 0 ? width : row.length;
    }
    if (rulers == 0 || (width == 0 && body->name_count == 0 && banner == 0))
        return;

    list_symbols(table, false);
    const bool titled =
        body->above.stray || banner > 0 || (top < body->row_count && body->rows[top].after_text);
    for (size_t i = 0; i < (triangle ? top : body->row_count); i++) {
        const Row row = trimmed(body->rows[i]);
        if (!is_ruler(row.cells, row.length))
            continue;
        const bool foreign =
            table->symbols[1] && !is_among(cell_symbol(&table->text, *row.cells), table->symbols);
        const size_t slack = i >= top || !titled; /* one cell more or less is a ragged row */
        const bool misfit = row.is_word && (width > 0 || body->name_count > 0) &&
                            (row.length > width + slack || (i < top && row.length + slack < width));
        const bool outside =
            !row.in_brackets && i < top && top < body->row_count && body->rows[top].in_brackets;
        if (i < banner || foreign || misfit || outside) {
            char *start = table->text.start + (row.at - table->text.start);
            text_skip(&table->text, start, row.is_word ? start + row.length : line_end(start));
            body->rows[i].length = 0;
        } else if (i == 0 && body->above.stray && row.is_word && row.at > body->above.stray &&
                   row.at[-1] == '\n' && row.at[row.length] == '\n') {
            table->underline = row.at;
        }
    }
    drop_marked_rows(body);
}

/* Beside a dark symbol, empty fields may only pad the rows, and all alike. */
static bool drop_empty_fields(Table *table, Error *error)
{
    Rows *body = &table->body;
    ptrdiff_t indent = -1;
    for (Row *row = body->rows; row < body->rows + body->row_count; row++) {
        const Row inner = trimmed(*row);
        const char *hole = memchr(inner.cells, EMPTY_FIELD, inner.length);
        if (indent < 0 && inner.length > 0)
            indent = inner.cells - row->cells;
        if (hole || (inner.length > 0 && inner.cells - row->cells != indent && !row->is_word &&
                     (!row->has_bars || inner.cells - row->cells > 1)))
            return FAIL_AT(
                error, table_place(table, row, (size_t)((hole ? hole : inner.cells) - row->cells)),
                "an empty field puts this cell out of line; write 0 or . for a dark cell");
        if (inner.length > 0 && inner.length < row->length &&
            row->cells[row->length - 1] == EMPTY_FIELD && !row->has_bars)
            table->empty_edge = line_end(row->at) - 1;
        *row = inner;
    }
    drop_marked_rows(body);
    return true;
}

static bool is_empty_column(const Rows *body, bool last)
{
    for (const Row *row = body->rows; row < body->rows + body->row_count; row++)
        if (row->length == 0 || row->cells[last ? row->length - 1 : 0] != EMPTY_FIELD)
            return false;
    return true;
}

/* Empty fields are the dark cells, but for those outside a table's bars. */
static void keep_empty_fields(Table *table)
{
    Rows *body = &table->body;
    const bool left = is_empty_column(body, false), right = is_empty_column(body, true),
               bars = body->rows->has_bars;
    for (Row *row = body->rows; bars && row < body->rows + body->row_count; row++) {
        row->cells += left;
        row->length -= MIN(row->length, (size_t)left + right);
    }
    if (bars ? !left || !right
             : left || right || !trimmed(body->rows[0]).length ||
                   !trimmed(body->rows[body->row_count - 1]).length)
        table->empty_edge = body->rows->at;
    drop_marked_rows(body);
    if (list_symbols(table, true))
        table->symbols[strlen(table->symbols)] = EMPTY_FIELD;
}

static bool settle_empty_fields(Table *table, const Dialect *dialect, Error *error)
{
    const Rows *body = &table->body;
    if (!list_symbols(table, true))
        return true;
    bool padding = dialect->triangle || !*table->symbols ||
                   (table->symbols[1] && !cell_symbol(&table->text, '2'));
    for (const char *symbol = table->symbols; *symbol; symbol++)
        padding |= is_dark(&table->text, *symbol);
    bool full = dialect->width > 0 || body->size.place.line > 0; /* the size leaves them no room */
    bool ragged = false, even = true;                            /* with them, and without */
    for (const Row *row = body->rows; row < body->rows + body->row_count; row++) {
        const Row inner = trimmed(*row);
        padding |= row->is_word;
        ragged |= row->length != body->rows->length;
        even &= inner.length == trimmed(*body->rows).length;
        full &= inner.length == 0 ||
                (inner.length == (size_t)(dialect->width ? dialect->width : body->size.first) &&
                 row->length > inner.length);
    }
    if (padding || full || (ragged && even))
        return drop_empty_fields(table, error);
    keep_empty_fields(table);
    return true;
}

/* As in "my board is x - x", above rows of three. */
static bool holds_a_row(const Table *table, const Prose *prose, const Row *row)
{
    const bool any_digit = cell_symbol(&table->text, '2');
    for (const char *c = prose->in_a_row; *c; c++)
        if (!is_among(cell_symbol(&table->text, *c), table->symbols) &&
            !(any_digit && is_digit(*c)))
            return false;
    return row->length > 2 && strlen(prose->in_a_row) == row->length;
}

/* Refuses a skipped line that may be a damaged row: it holds one, or it has the board's symbols and
 * it or a word of it is just as long as the row beside it. */
static bool check_prose(Table *table, const Prose *prose, const Row *row, Error *error)
{
    const bool fits =
        prose->length == row->length || (prose->longest_run == row->length && row->length > 1);
    if (!prose->stray)
        return true;
    const bool suspect =
        (fits && strpbrk(prose->cells, table->symbols)) || holds_a_row(table, prose, row);
    return !suspect ||
           fail_on_stray(&table->text, &table->body, prose->stray, prose->symbol, error);
}

/* Huge boards and most lines of a batch have nothing around their cells. */
static bool is_bare(const Text *text, const Dialect *dialect)
{
    const char *start = text->start, *others = !dialect->one_line             ? ""
                                               : strncmp(start, "[[", 2) == 0 ? "[], "
                                                                              : ", ";
    const char *c = start;
    for (;; c++) {
        c = skip_cells(text, c);
        if (*c != '\n' && !(*c == '/' && c > start && c[1] != '/') && !is_among(*c, others))
            break;
    }
    return !*c && !dialect->lit && !(strchr(start, 'o') && strchr(start, 'O')) &&
           !(dialect->one_line && strchr(start, ' ') && strchr(start, '#'));
}

static bool strip_all(Table *table, const Dialect *dialect, Error *error)
{
    Text *text = &table->text;
    const char lit = (char)(dialect->lit ? text_byte(text, dialect->lit) : 0);
    const bool lit_parts_cells = is_punctuation(lit) || is_among(lit, ":=%\\");
    if (lit && !lit_parts_cells)
        allow_symbol(text, lit);
    if (lit != '\\')
        strip_escapes(text);
    if (!dialect->triangle)
        take_legend(text, &table->settings, &table->legend);
    for (int nested = 0; nested < MAX_PREFIXES; nested++) {
        if (!dialect->triangle)
            learn_symbols(text, lit || table->legend.place);
        const char prefix = (char)(dialect->one_line || lit_parts_cells ? 0 : strip_prefix(text));
        table->had_prefix |= prefix != 0;
        if (!prefix || prefix == '-')
            break;
    }
    take_settings(text, &table->settings, dialect->one_line);
    if (lit)
        table->legend.chosen = allow_symbol(text, lit);
    strip_comments(text);
    strip_borders(text);
    if (!unwrap_literals(text, &table->settings, error))
        return false;
    if (!dialect->one_line)
        table->labels = strip_labels(text);
    return true;
}

void table_begin(Table *table, const Dialect *dialect)
{
    Text *text = &table->text;
    settings_clear(&table->settings);
    table->legend = (Legend){0};
    table->labels = (Labels){0};
    table->had_prefix = false;
    table->empty_edge = table->underline = NULL;
    table->body.advice = dialect->triangle ? "O for a stone and X or . for none"
                                           : "x and . or 1 and 0, or state the number of states";

    allow_usual_symbols(text);
    allow_states(text, dialect->states);
    for (const char *gap = "xX-_~"; dialect->triangle && *gap; gap++)
        text->symbols[(int)*gap] = '.';
}

bool table_read(Table *table, const Dialect *dialect, Error *error)
{
    Text *text = &table->text;
    Rows *body = &table->body;
    if ((!is_bare(text, dialect) && !strip_all(table, dialect, error)) ||
        !cut_rows(text, body, error))
        return false;
    *table->symbols = '\0';
    if (body->row_count == 0)
        return true;
    drop_rulers(table, dialect->triangle);
    if (!settle_empty_fields(table, dialect, error))
        return false;
    if (body->row_count == 0)
        return true;
    if (body->name_count > 0)
        return FAIL_IN(text, body->names->text, error,
                       "'%.*s' names a cell, but there is also a grid",
                       (int)MIN(body->names->length, 16), body->names->text);
    return check_prose(table, &body->above, body->rows, error) &&
           check_prose(table, &body->below, &body->rows[body->row_count - 1], error);
}

bool table_is_blank(const Table *table, bool commented)
{
    const Rows *body = &table->body;
    return !body->row_count && !body->name_count && !body->empty_list && !body->size.place.line &&
           (table->text.skipped == 0 || (commented && !body->above.stray));
}

bool table_check_content(Table *table, const char *wanted, Error *error)
{
    const Rows *body = &table->body;
    if (body->row_count > 0 || body->name_count > 0 || body->empty_list)
        return true;
    if (!body->above.stray)
        return FAIL(error, "there is no %s in it", wanted);
    fail_on_stray(&table->text, body, body->above.stray, body->above.symbol, error);
    append_text(error->text, sizeof error->text, " (no %s was found)", wanted);
    return false;
}
