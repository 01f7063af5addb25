#include "formats/sheet_puzzle.h"

#include "base/string.h"
#include "formats/exact/notation.h"
#include "formats/lit_symbol.h"
#include "formats/size.h"
#include "formats/write/notation_writer.h"

/* A board on one line is a single row, in reading order. */
static const Row *row_of(Block block, int y)
{
    return &block.rows[block.count == 1 ? 0 : y];
}

static const char *symbol_at(Block block, const Rules *rules, Cell cell)
{
    return row_of(block, cell.y)->cells.from +
           (block.count == 1 ? cell_number(rules, cell) : (size_t)cell.x);
}

static Place place_at(Sheet *sheet, Block block, const Rules *rules, Cell cell)
{
    return cell_place(sheet, row_of(block, cell.y), symbol_at(block, rules, cell));
}

static void fill_bits(const Symbols *symbols, char lit, Puzzle *puzzle)
{
    const Rules *rules = &puzzle->rules;
    const char capital = (char)(is_letter(lit) && !symbols->keeps_case ? lit - 'a' + 'A' : lit);
    for (int y = 0; y < rules->height; y++) {
        const char *cells = symbol_at(symbols->block, rules, (Cell){0, y});
        for (int x = 0; x < rules->width; x += WORD_BITS) {
            Word word = 0;
            for (int i = MIN(WORD_BITS, rules->width - x); i-- > 0;)
                word = word << 1 | (cells[x + i] == lit) | (cells[x + i] == capital);
            grid_row(&puzzle->lights.bits, y)[x / WORD_BITS] = word;
        }
    }
}

static bool legend_renumbers_states(const Legend *legend)
{
    for (size_t i = 0; i < legend->count; i++) {
        const uint32_t symbol = legend->meanings[i].symbol;
        if (is_digit((int)symbol) && legend->meanings[i].is_lit == (symbol == '0'))
            return true;
    }
    return false;
}

/* The error is that of parse_state, which knows how the states are numbered. */
static bool fail_on_state(const Sheet *sheet, char symbol, Place place, const Rules *rules,
                          Error *error)
{
    if (rules->first_state > 0 && is_digit(symbol))
        return FAIL_AT(error, place, "%s", error->text);
    return sheet_fail_on_symbol(sheet, symbol, place, error);
}

static bool fill_digits(Sheet *sheet, Block block, Puzzle *puzzle, Error *error)
{
    const Rules *rules = &puzzle->rules;
    if (sheet->dialect.lit || legend_renumbers_states(&sheet->legend))
        return FAIL(error, "with %d states, cells are digits and 0 is dark, which %s contradicts",
                    rules_states(rules), sheet->dialect.lit ? "--lit" : "the legend");
    for (size_t i = 0; i < rules_cells(rules); i++) {
        const Cell cell = cell_at(rules, i);
        const char symbol = *symbol_at(block, rules, cell);
        int state = 0;
        const bool is_dark = !is_digit(symbol) && is_dark_symbol(&sheet->text, symbol);
        if (!is_dark && !parse_state(symbol, (Place){0, 0}, rules, &state, error))
            return fail_on_state(sheet, symbol, place_at(sheet, block, rules, cell), rules, error);
        board_set(&puzzle->lights, cell, state);
    }
    return true;
}

static bool fill_names(Sheet *sheet, Block block, Puzzle *puzzle, Error *error)
{
    const Rules *rules = &puzzle->rules;
    for (const Row *row = block.rows; row < block.rows + block.count; row++) {
        char name[CELL_NAME_SIZE];
        Cell cell;
        text_copy(&sheet->text, row->cells, name, sizeof name);
        if (!*name)
            continue;
        if (!cell_parse(rules, name, &cell))
            return FAIL_IN(&sheet->text, row->at, error,
                           "%s is not on a board of %dx%d; give its size", name, rules->width,
                           rules->height);
        if (!rules_is_lamp(rules, cell))
            return FAIL_IN(&sheet->text, row->at, error, "%s is a hole, and cannot be lit", name);
        if (board_get(&puzzle->lights, cell))
            return FAIL_IN(&sheet->text, row->at, error, "%s is listed twice", name);
        board_set(&puzzle->lights, cell, 1);
    }
    return true;
}

static bool check_holes(Sheet *sheet, Block block, const Puzzle *puzzle, Error *error)
{
    const Rules *rules = &puzzle->rules;
    for (size_t i = 0; rules_hole_count(rules) > 0 && i < rules_cells(rules); i++) {
        const Cell cell = cell_at(rules, i);
        if (rules_is_lamp(rules, cell) || board_get(&puzzle->lights, cell) == 0)
            continue;
        return FAIL_AT(error,
                       block.rows ? place_at(sheet, block, rules, cell) : sheet->lights_place,
                       "%s is a hole, and cannot be lit", cell_word(rules, cell, 1).text);
    }
    return true;
}

void tell_result(Sheet *sheet, const Rules *rules)
{
    char *result = sheet->assumptions.result;
    if (!assumptions_exist(&sheet->assumptions))
        return;
    if (rules->shape)
        put_text(result, DETAIL_SIZE, "a %s of %zu lamps", shape_words[rules->shape->kind],
                 rules_place_count(rules));
    else
        put_text(result, DETAIL_SIZE, "a board of %dx%d", rules->width, rules->height);
    append_text(result, DETAIL_SIZE, " with %d states and the goal %s", rules_states(rules),
                rules->goal == GOAL_BOARD ? "as given" : goal_word(rules));
}

static bool fill(Sheet *sheet, const Symbols *symbols, bool may_guess, Puzzle *puzzle, Error *error)
{
    const Block block = symbols->block;
    char lit = 0;
    if (block.rows->is_name)
        return fill_names(sheet, block, puzzle, error);
    if (rules_digits(&puzzle->rules) > 2)
        return fill_digits(sheet, block, puzzle, error);
    if (!choose_lit(sheet, symbols, may_guess, &lit, error))
        return false;
    fill_bits(symbols, lit, puzzle);
    return true;
}

bool puzzle_from_rows(Sheet *sheet, Block block, const Settings *settings, const Expectation *given,
                      Puzzle *puzzle, Error *error)
{
    Expectation expected = *given;
    StatedSize size = sheet->size;
    if (!check_one_block(sheet, block, error) ||
        !expect_settings(&expected, settings, &size, error))
        return false;
    sheet->states = rules_digits(&expected.rules);
    const Symbols symbols = symbols_of(block);
    const bool has_two_symbols = !block.rows->is_name && sheet->states == 2;
    if ((has_two_symbols && !check_two_symbols(sheet, &symbols, error)) ||
        !find_size(sheet, block, &size, &expected, error) ||
        !expect_cell_rules(&expected, settings, &puzzle->rules, error))
        return false;

    puzzle->lights = rules_board(&puzzle->rules);
    if (!fill(sheet, &symbols, expected.guess_lit, puzzle, error) ||
        !check_holes(sheet, block, puzzle, error)) {
        puzzle_free(puzzle);
        return false;
    }
    tell_result(sheet, &puzzle->rules);
    return true;
}

static bool check_two_states(const Rules *rules, Place place, Error *error)
{
    return rules_states(rules) == 2 ||
           FAIL_AT(error, place, "PBM has only two states; give a board with more as digits");
}

bool puzzle_from_sheet(Sheet *sheet, const Settings *settings, const Expectation *given,
                       Puzzle *puzzle, Error *error)
{
    if (!sheet->lights.words)
        return puzzle_from_rows(sheet, sheet_block(sheet), settings, given, puzzle, error);
    const Grid lights = sheet->lights;
    const Place place = sheet->lights_place;
    Expectation expected = *given;
    *puzzle = (Puzzle){.lights = {lights, 2}};
    sheet->lights = (Grid){0};
    if (!expect_settings(&expected, settings, &sheet->size, error) ||
        !check_two_states(&expected.rules, place, error) ||
        !expect_size(&expected, lights.width, lights.height, place, error) ||
        !expect_cell_rules(&expected, settings, &puzzle->rules, error) ||
        !check_holes(sheet, (Block){0}, puzzle, error)) {
        puzzle_free(puzzle);
        return false;
    }
    tell_result(sheet, &puzzle->rules);
    return true;
}
