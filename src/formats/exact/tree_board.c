#include "formats/exact/tree_board.h"

#include "base/string.h"
#include "formats/exact/tree_rules.h"
#include "formats/words.h"
#include "rules/board.h"

/* How likely a value is to be the board. */
typedef enum { RANK_NONE, RANK_OTHER_KEY, RANK_CELLS, RANK_BOARD } Rank;

WordCount tree_count_words(const Value *first, const Value *last, int states)
{
    WordCount count = {0};
    for (const Value *value = first; value <= last; value++) {
        Slice word = value->text;
        if (value->kind == VALUE_GROUP || value->kind == VALUE_CODE || word.from == word.to)
            continue;
        word.from += slice_starts(word, "0b") ? 2 : 0;
        const bool is_escaped = value->kind == VALUE_STRING && slice_has(word, "\\");
        const bool is_too_high = slice_length(word) == 1 && slice_number(word) >= states;
        if (is_escaped || is_cell_name(word) || (looks_like_cells(word, states) && !is_too_high)) {
            count.of_cells++;
            count.characters += slice_length(word);
        } else {
            count.others++;
            count.starts_with_other |= count.of_cells == 0;
        }
    }
    return count;
}

/* ---- The rows of a board ---- */

static bool is_plain_item(const Value *item)
{
    return !item->key.from && item->kind != VALUE_CODE;
}

static size_t count_lists(const Value *group, const Value **last)
{
    size_t count = 0;
    for (const Value *item = value_first(group); item; item = value_next(group, item)) {
        if (is_plain_item(item) && item->kind == VALUE_GROUP && item->held > 0) {
            count++;
            *last = item;
        }
    }
    return count;
}

static Slice gap_between(const Value *before, const Value *item)
{
    return (Slice){before->text.to, item->text.from};
}

/* Whether a flat list is printed an item to a line, so that its lines are not its rows. */
static bool is_a_column(const Value *list)
{
    for (const Value *item = value_first(list); item; item = value_next(list, item)) {
        const Value *next = value_next(list, item);
        if (next && !slice_has(gap_between(item, next), "\n"))
            return false;
    }
    return true;
}

/* An inner list is a row. In the outermost, lines and semicolons end rows too. In a call such as
 * Matrix(ZZ, [[1, 0], [0, 1]]), the list is what counts. */
static void add_list(Sheet *sheet, const Value *list, bool outermost)
{
    const Value *only = NULL, *before = NULL;
    const size_t lists = count_lists(list, &only), rows_before = sheet->row_count;
    const bool is_call = *list->text.from == '(' && lists > 0;
    const char *row_ends = outermost && !is_a_column(list) ? "\n;/" : "/";
    for (const Value *item = value_first(list); item; item = value_next(list, item)) {
        if (before && slice_has(gap_between(before, item), row_ends))
            sheet_end_row(sheet);
        before = item;
        if (!is_plain_item(item))
            continue;
        if (item->kind == VALUE_GROUP) {
            sheet_end_row(sheet);
            add_list(sheet, item, outermost && is_call && lists == 1);
        } else if (item->kind == VALUE_SERIES) {
            sheet_add_series(sheet, item->text);
        } else if (is_call) {
            sheet_assume(sheet, ASSUMED_SKIPPED, value_whole(item));
        } else {
            sheet_add_word(sheet, item->text, item->kind == VALUE_STRING, true);
        }
    }
    sheet_end_row(sheet);
    if (sheet->row_count > rows_before + 1)
        sheet_part(sheet, PARTED_FOR_GOOD);
}

static void add_board(Sheet *sheet, const Value *board)
{
    const size_t rows_before = sheet->row_count;
    if (board->kind == VALUE_GROUP)
        add_list(sheet, board, true);
    else
        sheet_add_word(sheet, board->text, true, true);
    sheet_end_row(sheet);
    if (sheet->row_count == rows_before && board->key.from)
        sheet_add_no_names(sheet, board->text.from);
}

/* ---- Which value it is ---- */

/* Whether the group has cells of its own beside its keys, as array([1, 0], dtype=int) does. */
static bool has_bare_cells(const Value *group)
{
    for (const Value *item = value_first(group); item; item = value_next(group, item))
        if (is_plain_item(item) && !item->has_keys &&
            tree_count_words(item, item + item->held, MAX_STATES).of_cells > 0)
            return true;
    return false;
}

static Rank rank_of(const Value *value)
{
    if (value->has_keys)
        return has_bare_cells(value) && *value->text.from != '{' ? RANK_CELLS : RANK_NONE;
    if (!value->key.from || value->kind == VALUE_CODE)
        return RANK_NONE;
    const WordCount words = tree_count_words(value, value + value->held, MAX_STATES);
    const bool is_list = value->kind == VALUE_GROUP;
    if (is_key_of_cells(value->key)) {
        if (!is_list && (value->kind != VALUE_STRING || words.characters < 2))
            return RANK_NONE;
        return slice_is(value->key, "board") ? RANK_BOARD : RANK_CELLS;
    }
    const SettingKey key = setting_key(value->key);
    const bool could_be_board = is_list && (key == SET_NOTHING || key == SET_STATES);
    return could_be_board && words.of_cells > words.others ? RANK_OTHER_KEY : RANK_NONE;
}

/* The highest of all within a value. A goal or wires may look like a board, and are none. */
static Rank best_rank(const Value *value)
{
    const SettingKey key = setting_key(value->key);
    if (key == SET_GOAL || key == SET_WIRE || key == SET_HOLES)
        return RANK_NONE;
    Rank best = rank_of(value);
    const Value *item = value->has_keys ? value_first(value) : NULL;
    for (; item; item = value_next(value, item)) {
        const Rank rank = best_rank(item);
        best = MAX(best, rank);
    }
    return best;
}

/* What solve writes has its presses under "grid", and the board only if that is small. */
static bool is_our_answer(const Value *object)
{
    return value_member(object, "solvable") && value_member(object, "solver");
}

static bool add_object(Sheet *sheet, const Value *object, Rank rank, Error *error)
{
    if (is_our_answer(object) && !value_member(object, "board"))
        return FAIL_IN(&sheet->text, object->text.from, error,
                       "this is an answer of solve, which leaves out a board larger than 64x64: "
                       "its grid is the presses, so give the board itself");
    const bool is_board = rank_of(object) == rank;
    bool holds_board = is_board;
    for (const Value *item = value_first(object); item; item = value_next(object, item))
        holds_board |= !item->has_keys && rank_of(item) == rank;
    if (is_board)
        add_board(sheet, object);

    for (const Value *item = value_first(object); item; item = value_next(object, item)) {
        if (item->kind == VALUE_CODE || (is_board && is_plain_item(item)))
            continue;
        if (best_rank(item) != rank) {
            const bool is_accounted_for = holds_board && tree_take_rule(sheet, object, item);
            if (!is_accounted_for && !is_our_answer(object))
                sheet_assume(sheet, ASSUMED_SKIPPED, value_whole(item));
        } else if (item->has_keys) {
            if (!add_object(sheet, item, rank, error))
                return false;
        } else {
            add_board(sheet, item);
            sheet_part(sheet, PARTED_FOR_GOOD);
        }
    }
    return true;
}

bool tree_add_boards(Sheet *sheet, const Value *group, Error *error)
{
    if (!group->has_keys) {
        add_board(sheet, group);
        return true;
    }
    const Rank rank = best_rank(group);
    if (rank > RANK_NONE || is_our_answer(group))
        return add_object(sheet, group, rank, error);
    sheet_assume(sheet, ASSUMED_SKIPPED, group->text);
    return true;
}
