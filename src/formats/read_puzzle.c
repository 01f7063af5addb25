#include "formats/read_puzzle.h"

#include "base/string.h"
#include "formats/exact/flip.h"
#include "formats/exact/pbm.h"
#include "formats/size.h"

#include <string.h>

/* ---- The cells ---- */

/* The slip is the rarest of them. */
static bool fail_on_third_symbol(Table *table, Error *error)
{
    const Text *text = &table->text;
    const char *symbols = table->symbols;
    size_t rarest = 0, fewest = SIZE_MAX;
    Place place = {0, 0}, first = {0, 0};
    for (size_t i = 0; symbols[i]; i++) {
        const size_t count = table_count(table, symbols[i], &first);
        if (count <= fewest) {
            fewest = count;
            rarest = i;
            place = first;
        }
    }
    return FAIL_AT(error, place, "%s is a third symbol, beside %s and %s",
                   symbol_name(text, symbols[rarest]).text,
                   symbol_name(text, symbols[rarest == 0]).text,
                   symbol_name(text, symbols[1 + (rarest < 2)]).text);
}

static bool choose_lit(Table *table, const Expectation *expected, char *lit, Certainty *certainty,
                       Error *error)
{
    Text *text = &table->text;
    const char *symbols = table->symbols;
    Place place = {0, 0}, second = {0, 0};
    if (!find_lit(text, &table->legend, symbols, lit, certainty, error))
        return false;
    if (*certainty != LIT_GUESSED || expected->guess_lit)
        return true;
    table_count(table, symbols[0], &place);
    if (!symbols[1])
        return FAIL_AT(
            error, place,
            "every cell is %s, which may be lit or dark; say which symbol is lit with --lit",
            symbol_name(text, symbols[0]).text);
    table_count(table, symbols[1], &second);
    return FAIL_AT(error, second, "either %s or %s may be lit; say which with --lit",
                   symbol_name(text, symbols[0]).text, symbol_name(text, symbols[1]).text);
}

/* A board on one line is a single row, in reading order. */
static const char *cells_of_row(const Table *table, int width, int y)
{
    const Row *rows = table->body.rows;
    return table->body.row_count == 1 ? rows->cells + (size_t)y * (size_t)width : rows[y].cells;
}

static Place place_of_cell(Table *table, const Rules *rules, Cell cell)
{
    const Row *row = &table->body.rows[table->body.row_count == 1 ? 0 : cell.y];
    return table_place(table, row,
                       (size_t)(cells_of_row(table, rules->width, cell.y) + cell.x - row->cells));
}

static void fill_bits(const Table *table, char lit, Grid *lights)
{
    const size_t width = (size_t)lights->width;
    for (int y = 0; y < lights->height; y++) {
        const char *cells = cells_of_row(table, lights->width, y);
        for (size_t x = 0; x < width; x += WORD_BITS) {
            Word word = 0;
            for (size_t i = MIN(WORD_BITS, width - x); i-- > 0;)
                word = word << 1 | (cell_symbol(&table->text, cells[x + i]) == lit);
            grid_row(lights, y)[x / WORD_BITS] = word;
        }
    }
}

static bool fill_digits(Table *table, const Expectation *expected, Puzzle *puzzle, Error *error)
{
    Text *text = &table->text;
    const Rules *rules = &puzzle->rules;
    if (expected->lit || strchr(table->legend.lit, '0') || strpbrk(table->legend.dark, "123456789"))
        return FAIL(error, "with %d states, cells are digits and 0 is dark, which %s contradicts",
                    rules_states(rules), expected->lit ? "--lit" : "the legend");
    for (size_t i = 0; i < rules_cells(rules); i++) {
        const Cell cell = cell_at(rules, i);
        const char c = cells_of_row(table, rules->width, cell.y)[cell.x];
        const int digit = is_digit(c)          ? c - '0'
                          : to_lower(c) == 'x' ? 1
                          : is_dark(text, c)   ? 0
                                               : MAX_STATES;
        if (digit >= rules_states(rules))
            return FAIL_AT(error, place_of_cell(table, rules, cell),
                           "%s is not a cell; with %d states, write digits from 0 to %d",
                           symbol_name(text, c).text, rules_states(rules), rules_states(rules) - 1);
        board_set(&puzzle->lights, cell, digit);
    }
    return true;
}

static bool fill_names(Table *table, Puzzle *puzzle, Error *error)
{
    for (size_t i = 0; i < table->body.name_count; i++) {
        const Token *word = &table->body.names[i];
        char name[CELL_NAME_SIZE];
        Cell cell;
        put_text(name, sizeof name, "%.*s", (int)word->length, word->text);
        if (!cell_parse(&puzzle->rules, name, &cell))
            return FAIL_IN(&table->text, word->text, error,
                           "%s is not on a board of %dx%d; give its size", name,
                           puzzle->rules.width, puzzle->rules.height);
        if (board_get(&puzzle->lights, cell) || !rules_is_lamp(&puzzle->rules, cell))
            return FAIL_IN(&table->text, word->text, error, "%s %s", name,
                           rules_is_lamp(&puzzle->rules, cell) ? "is listed twice"
                                                               : "is a hole, and cannot be lit");
        board_set(&puzzle->lights, cell, 1);
    }
    return true;
}

/* `picture` is the place of a board that has no rows of text. */
static bool check_holes(Table *table, const Puzzle *puzzle, Place picture, Error *error)
{
    const Rules *rules = &puzzle->rules;
    for (size_t i = 0; rules_hole_count(rules) > 0 && i < rules_cells(rules); i++) {
        const Cell cell = cell_at(rules, i);
        char name[CELL_NAME_SIZE];
        if (rules_is_lamp(rules, cell) || board_get(&puzzle->lights, cell) == 0)
            continue;
        cell_name(rules, cell, name);
        return FAIL_AT(error, picture.line ? picture : place_of_cell(table, rules, cell),
                       "%s is a hole, and cannot be lit", name);
    }
    return true;
}

/* ---- The whole ---- */

static void write_note(const Table *table, const Puzzle *puzzle, const char *lit,
                       Certainty certainty, Note *note)
{
    const Text *text = &table->text;
    const bool guessed = certainty != LIT_USUAL || table->had_prefix || table->labels.on_rows;
    if (!note)
        return;
    note->text[0] = '\0';
    note->lit_guessed = certainty == LIT_GUESSED;
    if (!guessed && text->skipped == 0)
        return;
    put_text(note->text, sizeof note->text, "read a board of %dx%d", puzzle->rules.width,
             puzzle->rules.height);
    if (rules_states(&puzzle->rules) > 2)
        append_text(note->text, sizeof note->text, " with %d states", rules_states(&puzzle->rules));
    else if (lit)
        append_text(note->text, sizeof note->text, " in which %s %s lit",
                    *lit ? symbol_name(text, *lit).text : "nothing",
                    note->lit_guessed ? "is guessed to be" : "is");
    if (table->had_prefix || table->labels.on_rows)
        append_text(note->text, sizeof note->text, "; each row had a %s",
                    table->labels.on_rows ? "label" : "prefix");
    text_finish_note(text, true, note);
}

static bool puzzle_from_table(Table *table, const Expectation *given, Puzzle *puzzle, Note *note,
                              Error *error)
{
    Expectation expected = *given;
    if (!table_check_content(table, "board", error) ||
        !expect_settings(&expected, &table->settings, &table->body.size, error))
        return false;
    const bool named = table->body.row_count == 0,
               binary = !named && rules_states(&expected.rules) == 2;
    Certainty certainty = LIT_USUAL;
    char lit = 0;
    if (binary && strlen(table->symbols) > 2)
        return fail_on_third_symbol(table, error);
    if (!find_size(table, &expected, error) ||
        (binary && !choose_lit(table, &expected, &lit, &certainty, error)) ||
        !expect_cell_rules(&expected, &table->settings, &puzzle->rules, error))
        return false;

    puzzle->lights = rules_board(&puzzle->rules);
    if (binary && lit)
        fill_bits(table, (char)(lit == EMPTY_FIELD ? 0 : lit), &puzzle->lights.bits);
    if (!(named ? fill_names(table, puzzle, error)
                : binary || fill_digits(table, &expected, puzzle, error)) ||
        !check_holes(table, puzzle, (Place){0, 0}, error)) {
        puzzle_free(puzzle);
        return false;
    }
    write_note(table, puzzle, binary ? &lit : NULL, certainty, note);
    return true;
}

/* For PBM and Flip, which bring their lights ready. The puzzle comes to own them. */
static bool puzzle_from_grid(Table *table, const Expectation *given, Grid lights, Place place,
                             Puzzle *puzzle, Note *note, Error *error)
{
    Expectation expected = *given;
    Text *text = &table->text;
    take_settings(text, &table->settings, given->one_line);
    strip_comments(text);
    for (char *line = text->start; *line; line = next_line(line)) {
        const Survey seen = survey(text, line, GLANCE);
        if (has_words(&seen))
            text_skip(text, line, line_end(line));
    }
    *puzzle = (Puzzle){.lights = {lights, 2}};
    if (!expect_settings(&expected, &table->settings, &table->body.size, error) ||
        (rules_states(&expected.rules) > 2 &&
         !FAIL_AT(error, place, "PBM has only two states; give a board with more as digits")) ||
        !expect_size(&expected, lights.width, lights.height, place, error) ||
        !expect_cell_rules(&expected, &table->settings, &puzzle->rules, error) ||
        !check_holes(table, puzzle, place, error)) {
        puzzle_free(puzzle);
        return false;
    }
    write_note(table, puzzle, NULL, LIT_USUAL, note);
    return true;
}

static bool read_flip(Table *table, char *id, const Expectation *expected, Puzzle *puzzle,
                      Note *note, Error *error)
{
    Text *text = &table->text;
    Grid lights;
    if (!flip_read(text, id, &table->settings, &lights, error))
        return false;
    const char *second = flip_find(text);
    if (!second)
        return puzzle_from_grid(table, expected, lights, text_place(text, id), puzzle, note, error);
    grid_free(&lights);
    return FAIL_IN(text, second, error, SECOND_BOARD);
}

static Dialect dialect_of(const Expectation *expected)
{
    return (Dialect){false, expected->one_line, rules_states(&expected->rules), expected->lit,
                     expected->rules.width};
}

static bool read_into(Table *table, Source *source, const Expectation *expected, Puzzle *puzzle,
                      Note *note, Error *error)
{
    const Dialect dialect = dialect_of(expected);
    table_begin(table, &dialect);
    if (pbm_comes_next(source)) {
        Grid lights;
        return pbm_read(source, expected->for_window, &table->text, &table->settings, &lights,
                        error) &&
               puzzle_from_grid(table, expected, lights, (Place){1, 1}, puzzle, note, error);
    }
    if (!text_read(&table->text, source, error))
        return false;
    char *id = flip_find(&table->text);
    if (id)
        return read_flip(table, id, expected, puzzle, note, error);
    return table_read(table, &dialect, error) &&
           puzzle_from_table(table, expected, puzzle, note, error);
}

bool read_puzzle(Source *source, const Expectation *expected, Puzzle *puzzle, Note *note,
                 Error *error)
{
    Table table = {0};
    const bool read = read_into(&table, source, expected, puzzle, note, error);
    table_free(&table);
    return read;
}

bool read_puzzle_text(const void *bytes, size_t size, const Expectation *expected, Puzzle *puzzle,
                      Note *note, Error *error)
{
    Source source = source_from_memory(bytes, size);
    return read_puzzle(&source, expected, puzzle, note, error);
}

/* ---- A board a line ---- */

/* After a board, a line replaces those of its kind. */
static void keep_standing(LineReader *reader, long line)
{
    const Settings *all = &reader->table.settings;
    unsigned replaced = 0;
    for (size_t i = 0; i < all->count; i++)
        replaced |= (unsigned)(all->items[i].place.line == line) << all->items[i].key;
    const Legend *legend = &reader->table.legend;
    if (legend->place) {
        reader->lit = text_code(&reader->table.text, *legend->lit);
        reader->dark = text_code(&reader->table.text, *legend->dark);
    }
    settings_clear(&reader->standing);
    for (size_t i = 0; i < all->count; i++) {
        const Setting *setting = &all->items[i];
        if (setting->place.line > reader->last_board || !(replaced >> setting->key & 1))
            settings_add(&reader->table.text, &reader->standing, setting->key, setting->value,
                         setting->place);
    }
}

/* A rules line starts afresh. */
static void recall_standing(LineReader *reader)
{
    Table *table = &reader->table;
    for (size_t i = 0; i < reader->standing.count; i++) {
        const Setting *setting = &reader->standing.items[i];
        if (setting->place.line > reader->last_board || !strstr(table->text.start, "rules:"))
            settings_add(&table->text, &table->settings, setting->key, setting->value,
                         setting->place);
    }
}

static void recall_legend(LineReader *reader)
{
    Text *text = &reader->table.text;
    Legend *legend = &reader->table.legend;
    if (legend->place || !(reader->lit || reader->dark))
        return;
    legend->place = text->start;
    if (reader->lit)
        *legend->lit = allow_symbol(text, text_byte(text, reader->lit));
    if (reader->dark)
        *legend->dark = allow_symbol(text, text_byte(text, reader->dark));
}

static LineContent end_lines(const LineReader *reader, Error *error)
{
    const Setting *last =
        reader->standing.count ? &reader->standing.items[reader->standing.count - 1] : NULL;
    if (!last || last->place.line < reader->last_board)
        return HOLDS_NOTHING;
    error_set(
        error, last->place,
        "no board follows this; put it above its board, or on the same line after a semicolon");
    return HOLDS_ERROR;
}

LineContent read_puzzle_line(LineReader *reader, Source *source, const Expectation *given,
                             Puzzle *puzzle, Note *note, Error *error)
{
    Table *table = &reader->table;
    const LineStatus status = text_read_line(&table->text, source, error);
    reader->ended = status != LINE_READ;
    if (reader->ended)
        return status == LINE_END ? end_lines(reader, error) : HOLDS_ERROR;

    Expectation expected = *given;
    expected.one_line = true;
    const Dialect dialect = dialect_of(&expected);
    table_begin(table, &dialect);
    recall_standing(reader);

    const bool commented = is_among(*first_mark(table->text.start), "#%/");
    char *id = flip_find(&table->text);
    bool read = id ? read_flip(table, id, &expected, puzzle, note, error)
                   : table_read(table, &dialect, error);
    if (read && !id && table_is_blank(table, commented)) {
        keep_standing(reader, source->line_number);
        return HOLDS_NOTHING;
    }
    reader->last_board = source->line_number;
    recall_legend(reader);
    read = read && (id || puzzle_from_table(table, &expected, puzzle, note, error));
    return read ? HOLDS_BOARD : HOLDS_ERROR;
}

void line_reader_free(LineReader *reader)
{
    table_free(&reader->table);
    settings_free(&reader->standing);
}
