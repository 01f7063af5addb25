#include "formats/loose/code.h"

#include <string.h>

/* A function whose name has one of these only builds a list. Any other may change the board. */
#define BUILDERS "array matrix mat list vec tensor tuple bind frame new int bool byte char str of"

const Token *after_assignment(const Line *line)
{
    int depth = 0;
    for (const Token *token = line->first; token < line->end; token++) {
        depth += token_nesting(token);
        if (depth == 0 && token->kind == TOKEN_SIGN && slice_has(token->text, "=<"))
            return token + 1;
    }
    return line->first;
}

/* R fills a matrix by columns, and a transposed list is not what it looks like. */
static bool goes_by_columns(Slice head, Slice list, Slice tail)
{
    const Slice call = {head.from, list.from + 1};
    if (slice_contains(call, "cbind(") || slice_starts(tail, ".transpose") ||
        strncmp(tail.from, ".T", 2) == 0)
        return true;
    const Slice arguments = slice_trim((Slice){list.from + 1, tail.to}, " ");
    if (!slice_contains(call, "matrix(") || !slice_starts(arguments, "c( data"))
        return false;
    for (Slice rest = arguments; rest.from < rest.to; rest.from++)
        if (slice_starts(rest, "byrow"))
            return !slice_starts(slice_trim((Slice){rest.from + 5, rest.to}, " ="), "T");
    return true;
}

/* "2, 3" or "2][3": the rows and the columns of a flat list. */
static void take_shape(Sheet *sheet, Slice numbers, Slice reason)
{
    const Slice rows = {numbers.from, slice_skip(numbers, DIGITS)};
    Slice columns = {slice_skip((Slice){rows.to, numbers.to}, ", ]["), numbers.to};
    columns.to = slice_skip(columns, DIGITS);
    if (rows.from == rows.to || columns.from == columns.to)
        return;
    sheet_add_setting(sheet, SET_HEIGHT, rows);
    sheet_add_setting(sheet, SET_WIDTH, columns);
    sheet_assume(sheet, ASSUMED_RULE, reason);
}

/* The "[2][8]" that declares an array gives its shape, if the list is flat and fills it. */
static void take_dimensions(Sheet *sheet, Slice head, const Value *list)
{
    const Slice first = {slice_seek(head, "[") + 1, head.to};
    if (!slice_has(head, "[") || slice_count(list->text, *list->text.from) > 1 ||
        !slice_has(first, "["))
        return;
    const Slice second = {slice_seek(first, "[") + 1, head.to};
    if ((size_t)slice_number(first) * (size_t)slice_number(second) == list->held)
        take_shape(sheet, first, (Slice){head.from, slice_seek(head, "=")});
}

static bool only_builds(Slice function)
{
    return slice_is(function, "c") || slice_contains(function, BUILDERS);
}

/* The first word before the list that is neither a builder nor the size in "new int[3]", or NULL.
 */
static const Token *first_unknown_word(const Line *line, const Token *from, const Token *open)
{
    for (const Token *token = from; token < open; token++) {
        const bool is_size =
            line_has(line, token - 1, TOKEN_OPEN) || line_has(line, token + 1, TOKEN_CLOSE);
        if (token_is_word(token) && !is_size && !only_builds(token->text))
            return token;
    }
    return NULL;
}

/* The name of the text's first list needs no word, nor does a function that only builds it. */
static void account_for_head(Sheet *sheet, const Line *line, const Token *open, bool is_first)
{
    const Token *value = line_has(line, open - 1, TOKEN_SIGN) ? open : after_assignment(line);
    const bool is_named = value > line->first;
    if (is_named && !is_first)
        sheet_assume(sheet, ASSUMED_SKIPPED, (Slice){line->text.from, value->text.from});

    const Token *unknown = first_unknown_word(line, value, open);
    if (!unknown)
        return;
    const Token *end = only_builds(open[-1].text) ? open - 1 : open;
    const bool is_code = is_named || open[-1].text.to == open->text.from;
    sheet_assume(sheet, is_code ? ASSUMED_UNAPPLIED : ASSUMED_SKIPPED,
                 (Slice){token_whole(unknown).from, end->text.from});
}

static void account_for_tail(Sheet *sheet, Slice tail)
{
    tail = slice_trim(tail, BLANKS ",;");
    tail.from = slice_skip(tail, BLANKS ")]},;");
    if (slice_starts(tail, ".reshape( .view("))
        take_shape(sheet, (Slice){slice_seek(tail, DIGITS), tail.to}, tail);
    else if (tail.from < tail.to)
        sheet_assume(sheet, ASSUMED_UNAPPLIED, tail);
}

static void account_for_functions(Scan *scan, size_t first)
{
    for (const Value *value = &scan->tree.values[first];
         value < scan->tree.values + scan->tree.count; value++)
        if (value->kind == VALUE_CODE && !only_builds(value->text))
            sheet_assume(scan->sheet, ASSUMED_UNAPPLIED, value->text);
}

bool account_for_code(Scan *scan, const Line *line, const Token *open, size_t root, Slice tail,
                      Error *error)
{
    const Value *list = &scan->tree.values[root];
    const Slice head = {line->text.from, open->text.from};
    if (goes_by_columns(head, list->text, tail))
        return FAIL_IN(&scan->sheet->text, list->text.from, error,
                       "this list goes column by column; give the board row by row");
    account_for_head(scan->sheet, line, open, root == 0);
    account_for_functions(scan, root);
    account_for_tail(scan->sheet, tail);
    take_dimensions(scan->sheet, head, list);
    return true;
}
