/* Lists in any program's source, parsed into the same tree as JSON. */
#include "base/string.h"
#include "formats/exact/tree_board.h"
#include "formats/loose/code.h"
#include "formats/loose/stages.h"
#include "formats/loose/tally.h"
#include "formats/words.h"
#include "rules/board.h"

enum { MAX_TREE_DEPTH = 8 };

typedef struct {
    Scan *scan;
    Line *line;
    const Token *next;
    const char *unclosed, *too_deep;
} Parser;

/* Steps over the ends of lines. False at the end of the text. */
static bool has_next(Parser *parser)
{
    while (parser->next == parser->line->end && parser->line + 1 < parser->scan->end)
        parser->next = (++parser->line)->first;
    return parser->next < parser->line->end;
}

/* A word for a function or a type, as in "array(", "vec![" or "new int[]{". */
static bool is_code(const Line *line, const Token *word)
{
    const bool is_cells =
        slice_has_only(word->text, USUAL_SYMBOLS DIGITS) || spelt_cell(word->text, true);
    return word->kind == TOKEN_WORD && !is_cells &&
           (line_has(line, word + 1, TOKEN_OPEN) || slice_is(word->text, "new"));
}

static ValueKind kind_of(const Line *line, const Token *word)
{
    if (word->kind == TOKEN_SERIES)
        return VALUE_SERIES;
    if (word->kind == TOKEN_STRING)
        return VALUE_STRING;
    return is_code(line, word) ? VALUE_CODE : VALUE_WORD;
}

/* Sage's "GF(3)" is the member "GF: 3". */
static bool is_field(const Line *line, const Token *word)
{
    return slice_is(word->text, "GF") && line_has(line, word + 1, TOKEN_OPEN) &&
           line_has(line, word + 3, TOKEN_CLOSE);
}

/* The next token opens it. A key holds until a comma, or to the end of its value's line. */
static bool parse_group(Parser *parser, Slice own_key, int depth)
{
    Tree *tree = &parser->scan->tree;
    const char *opening = parser->next++->text.from;
    if (depth == MAX_TREE_DEPTH) {
        parser->too_deep = opening;
        return false;
    }
    const size_t group = tree_add(tree, VALUE_GROUP, (Slice){opening, opening}, own_key);
    Slice key = {0};
    while (has_next(parser) && parser->next->kind != TOKEN_CLOSE) {
        const Token *token = parser->next;
        if (token->kind == TOKEN_OPEN) {
            if (!parse_group(parser, key, depth + 1))
                return false;
        } else if (token_is_word(token) && line_has(parser->line, token + 1, TOKEN_SIGN)) {
            key = token->text;
            parser->next += 2;
            continue;
        } else if (is_field(parser->line, token)) {
            tree_add(tree, VALUE_WORD, token[2].text, token->text);
            parser->next += 4;
        } else {
            if (token_is_word(token))
                tree_add(tree, kind_of(parser->line, token), token->text, key);
            parser->next++;
        }
        const bool is_comma = token->kind == TOKEN_COMMA && *token->text.from == ',';
        if (is_comma || token->kind == TOKEN_SEMICOLON || parser->next == parser->line->end)
            key = (Slice){0};
    }
    if (!has_next(parser)) {
        parser->unclosed = opening;
        return false;
    }
    tree_close(tree, group, parser->next++->text.to);
    return true;
}

/* ---- Which brackets hold a list ---- */

/* "[x][ ][x]", or the labels "[,1] [,2]" and "[1,]": no bracket holds more than one short word. */
static bool brackets_hold_single_words(const Line *line, const Token *from)
{
    size_t groups = 0, inside = 0;
    int depth = 0;
    bool is_long = false, has_word_outside = false;
    for (const Token *token = from; token < line->end; token++) {
        depth += token_nesting(token);
        if (token->kind == TOKEN_OPEN) {
            groups++;
            inside = 0;
        } else if (token_is_word(token)) {
            inside++;
            has_word_outside |= depth == 0;
            is_long |= slice_length(token->text) > 1 && !spelt_cell(token->text, true);
        }
        if (depth < 0 || depth > 1 || (depth == 1 && inside > 1))
            return false;
    }
    const bool are_labels = has_word_outside || line_has(line, from + 1, TOKEN_COMMA);
    const bool is_one_cell = slice_length(line->text) == 3;
    return depth == 0 && (are_labels || is_one_cell || (groups > 1 && !is_long));
}

/* One short word in brackets that touch a name: "Out[3]", "print(b)" or "Matrix{Int64}". */
static bool is_subscript(const Line *line, const Token *open)
{
    const bool touches_name = line_has(line, open - 1, TOKEN_WORD) &&
                              open[-1].text.to == open->text.from && is_letter(*open[-1].text.from);
    return touches_name && line_has(line, open + 1, TOKEN_WORD) &&
           line_has(line, open + 2, TOKEN_CLOSE) &&
           (slice_length(open[1].text) == 1 || is_cell_name(open[1].text));
}

/* A title may have brackets too: "Lights Out (1995)". */
static bool is_a_list(const Parser *parser, const Value *group, bool announced)
{
    const Tree *tree = &parser->scan->tree;
    const Value *last = &tree->values[tree->count - 1];
    const Sheet *sheet = parser->scan->sheet;
    const WordCount words =
        tree_count_words(group, last, sheet->dialect.lit ? MAX_STATES : sheet->states);
    bool has_keys = false, has_lists = false;
    for (const Value *value = group; value <= last; value++) {
        has_keys |= value->key.from != NULL;
        has_lists |= value > group && value->kind == VALUE_GROUP;
    }
    if (has_keys && slice_has((Slice){group->text.from, last->text.from}, "{"))
        return true;
    if (parser->unclosed || parser->too_deep)
        return announced && !words.starts_with_other;
    if (announced && words.of_cells + words.others == 0)
        return parser->next == parser->line->end || parser->next->kind == TOKEN_SEMICOLON;
    if (announced)
        return words.of_cells > words.others || (words.of_cells > 0 && has_lists);
    const size_t fewest_words = *group->text.from == '(' ? 3 : 2;
    return words.others == 0 && words.characters >= 4 && words.of_cells >= fewest_words;
}

/* Whether a list is to be expected here: nothing but cells, a key or a function comes before. */
static bool is_announced(const Scan *scan, Line head, const Token *open)
{
    const bool is_assigned = after_assignment(&head) > head.first;
    line_keep_until(&head, open->text.from);
    if (is_assigned || glance_at(scan, &head).other_words == 0)
        return true;
    return open[-1].kind == TOKEN_SIGN || open[-1].text.to == open->text.from;
}

/* ---- The whole ---- */

/* Finds the line's first list, which the parser has then passed. */
static const Token *parse_first_list(Parser *parser, Line *line)
{
    Tree *tree = &parser->scan->tree;
    const size_t root = tree->count;
    for (const Token *open = after_assignment(line); open < line->end; open++) {
        if (open->kind != TOKEN_OPEN || is_subscript(line, open))
            continue;
        if (brackets_hold_single_words(line, open))
            return NULL;
        *parser = (Parser){parser->scan, line, open};
        const bool is_closed = parse_group(parser, (Slice){0}, 0);
        const bool is_type = is_closed && *open->text.from == '[' &&
                             line_has(line, parser->next, TOKEN_OPEN) &&
                             *parser->next->text.from == '{';
        if (!is_type &&
            is_a_list(parser, &tree->values[root], is_announced(parser->scan, *line, open)))
            return open;
        tree->count = root;
        if (!is_closed || parser->line != line)
            return NULL;
        open = parser->next - 1;
    }
    return NULL;
}

/* As in "[1,0], [0,1]". */
static void parse_further_lists(Parser *parser)
{
    for (const Token *next = parser->next; next < parser->line->end && !token_is_word(next);
         next++) {
        if (next->kind != TOKEN_OPEN)
            continue;
        parser->next = next;
        if (!parse_group(parser, (Slice){0}, 0))
            return;
        next = parser->next - 1;
    }
}

bool take_literals(Scan *scan, Line *line, Error *error)
{
    Sheet *sheet = scan->sheet;
    Parser parser = {scan};
    const size_t root = scan->tree.count;
    const Token *open = parse_first_list(&parser, line);
    if (!open)
        return true;
    if (!parser.unclosed && !parser.too_deep)
        parse_further_lists(&parser);
    if (parser.too_deep)
        return FAIL_IN(&sheet->text, parser.too_deep, error, "brackets may nest at most %d deep",
                       MAX_TREE_DEPTH);
    if (parser.unclosed)
        return FAIL_IN(&sheet->text, parser.unclosed, error, "this bracket is never closed");

    const Slice tail = {parser.next[-1].text.to, parser.line->text.to};
    if (!account_for_code(scan, line, open, root, tail, error))
        return false;
    line->first_value = root;
    line->end_value = scan->tree.count;
    for (; line <= parser.line; line++)
        line->role = ROLE_CODE;
    return true;
}
