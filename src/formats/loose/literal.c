/* Lists in brackets, from JSON to any program's source, and the code that wraps them. */
#include "base/string.h"
#include "formats/loose/frame.h"

#include <stdlib.h>
#include <string.h>

/* A group in brackets, or the value of a key. */
typedef struct {
    char *start, *end;
    size_t cells, cell_words, others; /* names count as cells, and functions as nothing */
    size_t groups;                    /* directly inside */
    bool has_object, starts_badly;
    const char *unclosed, *too_deep;
} Span;

/* How likely the value of a key is to be the board. */
typedef enum { RANK_NONE, RANK_BAD_CELLS, RANK_FOREIGN, RANK_CELLS, RANK_BOARD } Rank;

typedef struct {
    Text *text;
    Settings *settings;
    Span board; /* the best so far among the values of keys */
    Rank rank;
    const char *rival;
    bool has_bare_cells; /* under no key */
} Unwrapper;

/* A word for a function or a type, as in "array(", "vec![" or "new int[]{". */
static bool is_callee(const Text *text, const Token *word)
{
    return word->kind == TOKEN_WORD && !word->quoted && !is_digit(*word->text) &&
           (is_among(word->end[*word->end == ' '], "([{") || token_is(word, "new")) &&
           find_stray(text, word) && !spelt_cell(text, word, true);
}

static size_t cells_in(const Text *text, Token word)
{
    word.length = MIN(word.length, GLANCE);
    if (is_name(&word) || spelt_cell(text, &word, true))
        return 1;
    if (word.length > 2 && strncmp(word.text, "0b", 2) == 0)
        return word.length - 2;
    return find_stray(text, &word) ? 0 : word.length;
}

/* Far into a long list of digits there is nothing more to learn. */
static Token token_after(const Token *token, const char *start)
{
    const bool hurry = token->kind == TOKEN_COMMA && token->end - start > GLANCE;
    char *next = token->end;
    for (char *c = next; hurry && is_among(*c, "01, "); c++)
        next = *c == ',' ? c : next;
    return token_at(next);
}

static Span measure(const Text *text, char *start, bool is_value)
{
    Span span = {start, start};
    const char *opened[MAX_BRACKET_DEPTH];
    int depth = 0;
    for (Token token = token_at(start); *token.text; token = token_after(&token, start)) {
        if (depth == 0 && token.kind != TOKEN_WORD && token.kind != TOKEN_OPEN &&
            token.kind != TOKEN_SLASH)
            break;
        if (token.kind == TOKEN_OPEN && depth == MAX_BRACKET_DEPTH) {
            span.too_deep = token.text;
            break;
        }
        if (token.kind == TOKEN_OPEN) {
            span.has_object |= opens_object(token.text);
            span.groups += depth == 1 && token.text[1] != ']';
            opened[depth++] = token.text;
        } else if (token.kind == TOKEN_WORD && token.length > 0 && !is_callee(text, &token)) {
            const size_t cells = cells_in(text, token);
            span.starts_badly |= cells + span.cells == 0;
            span.cells += cells;
            span.cell_words += cells > 0;
            span.others += cells == 0;
        }
        span.end = token.end;
        if (token.kind == TOKEN_CLOSE && --depth == 0 && !is_value)
            break;
    }
    span.unclosed = depth > 0 ? opened[depth - 1] : NULL;
    return span;
}

static void unwrap(Unwrapper *unwrapper, const Span *span, bool keyed);

static bool is_our_goal(const Text *text, const Span *value, const Token *first)
{
    if (token_is(first, "off on same") ||
        (first->length == 1 && first->quoted && is_digit(*first->text)))
        return true;
    if (first->kind == TOKEN_WORD && !first->quoted)
        return first->length == 1 && cell_symbol(text, *first->text);
    return value->start + strspn(value->start, BLANKS "\n\"'[],/.xX0123456789") >= value->end &&
           value->cells + value->others > 0;
}

static void take_wires(Unwrapper *unwrapper, const Span *wires)
{
    for (Token token = token_at(wires->start); token.text < wires->end;
         token = token_at(token.end)) {
        if (token.kind != TOKEN_KEY)
            continue;
        token.end = measure(unwrapper->text, token.end + strspn(token.end, BLANKS "\n"), true).end;
        take_value(unwrapper->text, unwrapper->settings, SET_WIRE, token.text, token.end);
    }
}

/* Whether the value says something of the rules, which is then taken. */
static bool take_setting(Unwrapper *unwrapper, const Token *name, const Span *value)
{
    const Token first = token_at(value->start);
    const bool list = first.kind == TOKEN_OPEN, number = !list && is_digit(*first.text);
    const SettingKey key =
        number && !first.quoted && token_is(name, "rows") ? SET_HEIGHT : key_of(name);
    if (key == SET_WIRE && opens_object(value->start)) {
        take_wires(unwrapper, value);
        return true;
    }
    if (key == SET_STATES && list && value->groups == 0 && value->cells == 0 && value->others > 2) {
        char count[24]; /* of the names of colours */
        put_text(count, sizeof count, "%zu", value->others);
        settings_add(unwrapper->text, unwrapper->settings, key, count,
                     text_place(unwrapper->text, value->start));
        return true;
    }
    if (key >= SET_BOARD || (value->has_object && key != SET_HOLES) ||
        (key == SET_STATES && !number) ||
        (key == SET_GOAL ? !is_our_goal(unwrapper->text, value, &first)
         : list          ? key != SET_HOLES && key != SET_SIZE && key != SET_WIRE
                : key == SET_RULES && is_sentence(value->start + first.quoted, value->end)))
        return false;
    if (!token_is(&first, "null none nil") &&
        !(key == SET_WIRE && value->cells + value->others == 0))
        take_value(unwrapper->text, unwrapper->settings, key, value->start, value->end);
    return true;
}

static Rank rank_of(SettingKey key, const Span *value)
{
    const Token first = token_at(value->start);
    const bool list = value->end[-1] == ']' || value->end[-1] == ')' || value->end[-1] == '}';
    if (key != SET_BOARD && key != SET_CELLS)
        return list && key >= SET_STATES && value->cell_words > value->others ? RANK_FOREIGN
                                                                              : RANK_NONE;
    if (!list && (value->cells < 2 || !first.quoted))
        return first.quoted ? RANK_BAD_CELLS : RANK_NONE;
    return key == SET_BOARD ? RANK_BOARD : RANK_CELLS;
}

/* Returns where the member ends. */
static char *take_member(Unwrapper *unwrapper, const Token *name)
{
    Text *text = unwrapper->text;
    const Span value = measure(text, name->end + strspn(name->end, BLANKS "\n"), true);
    const SettingKey key = key_of(name);
    const Rank rank = value.has_object ? RANK_NONE : rank_of(key, &value);
    char *const start = name->text - name->quoted;
    if (take_setting(unwrapper, name, &value) || token_is(name, "dtype byrow")) {
        erase(start, value.end);
    } else if (value.has_object && key != SET_GOAL &&
               (key != SET_OTHER || unwrapper->rank < RANK_CELLS)) {
        erase(start, value.start);
        unwrap(unwrapper, &value, true);
    } else if (rank > unwrapper->rank) {
        if (unwrapper->rank > RANK_NONE)
            text_skip(text, unwrapper->board.start, unwrapper->board.end);
        erase(start, value.start);
        unwrap(unwrapper, &value, true);
        *unwrapper =
            (Unwrapper){text, unwrapper->settings, value, rank, NULL, unwrapper->has_bare_cells};
    } else {
        if (rank == unwrapper->rank && rank > RANK_BAD_CELLS && !unwrapper->rival)
            unwrapper->rival = value.start;
        text_skip(text, start, value.end);
    }
    return value.end;
}

/* Erases the keys and functions in a span, and a call's arguments beside its list. */
static void unwrap(Unwrapper *unwrapper, const Span *span, bool keyed)
{
    Text *text = unwrapper->text;
    const bool is_call = *span->start == '(' && span->groups > 0;
    for (Token token = token_at(span->start); token.text < span->end;
         token = token_after(&token, span->start)) {
        if (token.kind == TOKEN_KEY) {
            token.end = take_member(unwrapper, &token);
        } else if (token.kind == TOKEN_OPEN && token.text > span->start) {
            const Span inner = measure(text, token.text, false);
            unwrap(unwrapper, &inner, keyed);
            token.end = inner.end;
        } else if (token.kind != TOKEN_WORD) {
            continue;
        } else if (is_callee(text, &token)) {
            erase(token.text, token.end);
        } else if (cells_in(text, token) > 0) {
            unwrapper->has_bare_cells |= !keyed;
            erase(token.text, token.text + (strncmp(token.text, "0b", 2) == 0 ? 2 : 0));
        } else if (is_call) {
            text_skip(text, token.text - token.quoted, token.end);
        }
    }
    if (is_call && span->groups == 1 && span->end[-1] == ')')
        *span->start = span->end[-1] = ERASED; /* so that its list is not taken for one row */
}

static bool contains(const char *from, const char *to, const char *word)
{
    for (const size_t length = strlen(word); (from = memchr(from, *word, (size_t)(to - from)));
         from++)
        if (strncmp(from, word, length) == 0)
            return true;
    return false;
}

/* R fills a matrix by columns, and a transposed list is not what it looks like. */
static bool goes_by_columns(const char *head, const Span *span)
{
    const char *end = line_end(span->end - 1);
    if (contains(head, span->start + 1, "cbind(") || strncmp(span->end, ".T", 2) == 0 ||
        strncmp(span->end, ".transpose", 10) == 0)
        return true;
    return contains(head, span->start + 1, "matrix(") && contains(span->start, end, "c(") &&
           !contains(span->start, end, "byrow=T") && !contains(span->start, end, "byrow = T");
}

/* What follows a literal on its line, such as ".reshape(2, 3)". */
static void take_tail(Unwrapper *unwrapper, char *tail)
{
    Token token = token_at(tail);
    while (token.kind == TOKEN_CLOSE || token.kind == TOKEN_COMMA || token.kind == TOKEN_SEMICOLON)
        token = token_at(token.end);
    if (token.kind > TOKEN_KEY || cells_in(unwrapper->text, token) > 0 ||
        is_callee(unwrapper->text, &token) > (*token.text == '.'))
        return;
    const char *rows = token.end + strspn(token.end, "( "),
               *columns = rows + strspn(rows, "0123456789, ");
    while (columns > rows && is_digit(columns[-1]))
        columns--;
    if (token_is(&token, ".reshape .view") && columns > rows) {
        take_value(unwrapper->text, unwrapper->settings, SET_HEIGHT, rows, columns);
        take_value(unwrapper->text, unwrapper->settings, SET_WIDTH, columns,
                   columns + strspn(columns, "0123456789"));
    }
    text_skip(unwrapper->text, token.text - token.quoted, line_end(tail));
}

/* The "[2][8]" that declares an array gives its shape, if the list is flat and fills it. */
static void take_dimensions(Unwrapper *unwrapper, const char *head, const Span *span)
{
    const char *rows = memchr(head, '[', (size_t)(span->start - head));
    char *between = NULL, *end = NULL;
    const unsigned long height = rows ? strtoul(++rows, &between, 10) : 0;
    if (height == 0 || span->groups > 0 || strncmp(between, "][", 2) != 0 ||
        strtoul(between + 2, &end, 10) * height != span->cells)
        return;
    take_value(unwrapper->text, unwrapper->settings, SET_HEIGHT, rows, between);
    take_value(unwrapper->text, unwrapper->settings, SET_WIDTH, between + 2, end);
}

/* What follows "int board[5][5] =", "m <-" or "grid:", or else the line itself. */
static char *after_assignment(char *line)
{
    int depth = 0;
    for (char *c = line; *c != '\n' && c - line < GLANCE; c++) {
        depth += is_among(*c, "[({") - is_among(*c, "])}");
        if (depth == 0 && (*c == '=' || (*c == '-' && c > line && c[-1] == '<')))
            return c + 1;
    }
    return line;
}

/* A title may have brackets too: "Lights Out (1995)". */
static bool is_literal(const Span *span, bool announced)
{
    if (span->has_object)
        return true;
    if (span->unclosed)
        return announced && !span->starts_badly;
    if (announced)
        return span->cell_words > span->others || (span->cells > 0 && span->groups > 0);
    return span->others == 0 && span->cells >= 4 && span->cell_words > 1 + (*span->start == '(');
}

static bool take_literal(Unwrapper *unwrapper, char *head, const Span *span, Error *error)
{
    Text *text = unwrapper->text;
    if (span->too_deep)
        return FAIL_IN(text, span->too_deep, error, "brackets may nest at most %d deep",
                       MAX_BRACKET_DEPTH);
    if (span->unclosed)
        return FAIL_IN(text, span->unclosed, error, "this bracket is never closed");
    if (goes_by_columns(head, span))
        return FAIL_IN(text, span->start, error,
                       "this list goes column by column; give the board row by row");

    unwrapper->has_bare_cells = false;
    unwrap(unwrapper, span, false);
    const Span *board = &unwrapper->board;
    const bool holds_board = unwrapper->rank > RANK_NONE && board->start >= span->start;
    if (holds_board && unwrapper->has_bare_cells && unwrapper->rank < RANK_CELLS) {
        text_skip(text, board->start, board->end);
        unwrapper->rank = RANK_NONE;
    } else if (!unwrapper->has_bare_cells && (holds_board || span->has_object)) {
        erase(span->start, holds_board ? board->start : span->end);
        erase(holds_board ? board->end : span->end, span->end);
    }
    return true;
}

bool unwrap_literals(Text *text, Settings *settings, Error *error)
{
    Unwrapper unwrapper = {text, settings};
    size_t heads = 0;
    for (char *head = text->start; *head; head = next_line(head)) {
        char *const value = after_assignment(head), *open = value;
        for (bool first = true; *(open += strcspn(open, "[({\n")) != '\n';) {
            const Span span = measure(text, open, false);
            const Survey before = survey(text, head, MIN((size_t)(open - head), GLANCE));
            const char *last = open;
            while (last > head && is_among(last[-1], BLANKS))
                last--;
            const bool wordy = before.stray || before.names > 0;
            const bool announced =
                !wordy || value > head || last[-1] == ':' || (last == open && span.cells > 2);
            if (!is_literal(&span, announced)) {
                if (span.unclosed || memchr(open, '\n', (size_t)(span.end - open)))
                    break;
                open = span.end;
                continue;
            }
            if (!take_literal(&unwrapper, head, &span, error))
                return false;
            take_dimensions(&unwrapper, head, &span);
            if (wordy && first && (!announced || heads++ > 0))
                text_skip(text, head, open);
            else if (wordy && (first || last == open))
                erase(head, open);
            head = open = span.end;
            first = false;
            take_tail(&unwrapper, head);
        }
    }
    return !unwrapper.rival || FAIL_IN(text, unwrapper.rival, error, SECOND_BOARD);
}
