#include "formats/exact/flip.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/loose/loose.h"
#include "rules/rules.h"

#include <stdlib.h>
#include <string.h>

#define HEX DIGITS "abcdefABCDEF"
#define SAVE_FILE "SAVEFILE:41:Simon Tatham"
#define COPIED_TEXT "+---+"

typedef struct {
    Rules rules;
    const char *matrix, *grid, *end; /* in hexadecimal */
} FlipGame;

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* What follows "5x5" or "5x5r", or NULL. */
static const char *after_size(const char *c)
{
    if (!is_digit(*c))
        return NULL;
    c += strspn(c, DIGITS);
    if (*c != 'x' || !is_digit(c[1]))
        return NULL;
    c += 1 + strspn(c + 1, DIGITS);
    return is_among(*c, "cr") ? c + 1 : c;
}

/* Flip copies each cell as a box of 3x3 characters, in which it draws the shape of the press. */
static bool is_copied_text(Slice text)
{
    Slice lines[5] = {line_at(text.from)};
    for (size_t i = 1; i < COUNT_OF(lines); i++) {
        lines[i] = line_at(MIN(lines[i - 1].to + 1, text.to));
        if (slice_length(lines[i]) != slice_length(lines[0]))
            return false;
    }
    return begins(lines[1].from, "|   |") && begins(lines[2].from, "| ") &&
           is_among(lines[2].from[2], "#.") && begins(lines[4].from, COPIED_TEXT);
}

const char *flip_find(Slice text)
{
    const bool is_seed = *text.from > '1' && after_size(text.from) && *after_size(text.from) == '#';
    if (is_seed || begins(text.from, SAVE_FILE) ||
        (begins(text.from, COPIED_TEXT) && is_copied_text(text)))
        return text.from;
    for (const char *colon = strchr(text.from, ':'); colon; colon = strchr(colon + 1, ':')) {
        const char *id = colon;
        while (id > text.from && is_among(id[-1], DIGITS "xcr"))
            id--;
        if (after_size(id) != colon || !is_among(colon[1], HEX))
            continue;
        const char *line = id;
        while (line > text.from && line[-1] != '\n')
            line--;
        if (!is_among(*line, "#%/")) /* a comment */
            return id;
    }
    return NULL;
}

/* ---- A game ---- */

static bool hex_bit(const char *hex, size_t index)
{
    const char digit = to_lower(hex[index / 4]);
    const int value = is_digit(digit) ? digit - '0' : digit - 'a' + 10;
    return value >> (3 - index % 4) & 1;
}

static bool check_hex(Text *text, const char *hex, size_t bits, const char *what, Error *error)
{
    const size_t length = strspn(hex, HEX), needed = (bits + 3) / 4;
    return length == needed ||
           FAIL_IN(text, hex, error,
                   "the %s of this Flip game has %zu hexadecimal %s, but needs %zu", what, length,
                   plural(length, "digit", "digits"), needed);
}

/* From "WxH" and "MATRIX,GRID". */
static bool parse_game(Text *text, const char *size, const char *matrix, FlipGame *game,
                       Error *error)
{
    const Slice rest = line_at(size);
    const int width = slice_number(rest),
              height = slice_number((Slice){slice_seek(rest, "x") + 1, rest.to});
    if (MIN(width, height) < 1 || MAX(width, height) > MAX_GENERAL_SIDE)
        return FAIL_IN(text, size, error, "a side of a Flip game is from 1 to the limit of %d",
                       MAX_GENERAL_SIDE);
    const char *comma = matrix + strspn(matrix, HEX), *grid = *comma == ',' ? comma + 1 : comma;
    *game = (FlipGame){{WAZIR, width, height}, matrix, grid, grid + strspn(grid, HEX)};
    const size_t cells = rules_cells(&game->rules);
    return check_hex(text, matrix, cells * cells, "matrix", error) &&
           check_hex(text, grid, cells, "grid", error);
}

static bool reaches(const FlipGame *game, size_t button, size_t lamp)
{
    return hex_bit(game->matrix, button * rules_cells(&game->rules) + lamp);
}

/* Only a press that is not the Wazir's cross needs a wire. */
static void add_wire(const FlipGame *game, size_t button, Place place, Settings *settings)
{
    const Rules *rules = &game->rules;
    const Cell from = cell_at(rules, button);
    char *wire = allocate(rules_cells(rules) + 1, CELL_NAME_SIZE), *end = wire;
    bool is_cross = true;
    cell_name(rules, from, end);
    end = stpcpy(end + strlen(end), ":");
    for (size_t lamp = 0; lamp < rules_cells(rules); lamp++) {
        const Cell to = cell_at(rules, lamp);
        is_cross &= reaches(game, button, lamp) == (abs(to.x - from.x) + abs(to.y - from.y) <= 1);
        if (reaches(game, button, lamp)) {
            cell_name(rules, to, end);
            end = stpcpy(end + strlen(end), " ");
        }
    }
    if (!is_cross)
        settings_add(settings, (Setting){SET_WIRE, wire, place});
    free(wire);
}

static void add_rules(const FlipGame *game, Place place, Settings *settings)
{
    settings_add(settings, (Setting){SET_RULES, "Wazir states 2", place});
    for (Switch which = 0; which < SWITCH_COUNT; which++)
        settings_add(settings, (Setting){(SettingKey)(SET_SWITCH + which), "false", place});
    for (size_t button = 0; button < rules_cells(&game->rules); button++)
        add_wire(game, button, place, settings);
}

static void flip_cell(const FlipGame *game, size_t number, Grid *lights)
{
    const Cell cell = cell_at(&game->rules, number);
    grid_flip(lights, cell.x, cell.y);
}

static void set_to_start(const FlipGame *game, Grid *lights)
{
    grid_clear(lights);
    for (size_t i = 0; i < rules_cells(&game->rules); i++)
        if (hex_bit(game->grid, i))
            flip_cell(game, i, lights);
}

/* ---- A save file, whose lines are KEY:LENGTH:VALUE ---- */

static Slice value_of(Slice line)
{
    for (int colon = 0; colon < 2; colon++)
        line.from = MIN(slice_seek(line, ":") + 1, line.to);
    return slice_trim(line, BLANKS);
}

static bool has_key(Slice line, const char *keys)
{
    return slice_is((Slice){line.from, slice_seek(line, " :")}, keys);
}

/* Empty, at the end of the text, if there is none. */
static Slice find_value(const Text *text, const char *key)
{
    Slice line = line_at(text->start);
    while (*line.from && !has_key(line, key))
        line = line_at(line.to + 1);
    return value_of(line);
}

/* "M2,0" presses the cell at x = 2, y = 0. */
static bool play_move(Text *text, const FlipGame *game, Slice move, Grid *lights, Error *error)
{
    const Slice x = {move.from + 1, slice_seek(move, ",")}, y = {MIN(x.to + 1, move.to), move.to};
    const Cell cell = {slice_number(x), slice_number(y)};
    if (*move.from != 'M' || y.from == y.to || cell.x >= game->rules.width ||
        cell.y >= game->rules.height)
        return FAIL_IN(text, move.from, error, "this is no move of Flip on this board");
    for (size_t lamp = 0; lamp < rules_cells(&game->rules); lamp++)
        if (reaches(game, cell_number(&game->rules, cell), lamp))
            flip_cell(game, lamp, lights);
    return true;
}

/* Each move, restart or look at the solution made a state. Those past STATEPOS were undone. */
static bool replay(Text *text, const FlipGame *game, Grid *lights, Error *error)
{
    const Slice saved_at = find_value(text, "STATEPOS");
    int state = 1;
    for (Slice line = line_at(text->start); *line.from && state < slice_number(saved_at);
         line = line_at(line.to + 1)) {
        if (has_key(line, "MOVE RESTART SOLVE"))
            state++;
        if (has_key(line, "RESTART"))
            set_to_start(game, lights);
        else if (has_key(line, "MOVE") && !play_move(text, game, value_of(line), lights, error))
            return false;
    }
    return state == slice_number(saved_at) ||
           FAIL_IN(text, text->start, error, "this save file of Flip is cut short");
}

static bool parse_save_file(Text *text, FlipGame *game, Error *error)
{
    const Slice name = find_value(text, "GAME"), size = find_value(text, "CPARAMS");
    if (name.from < name.to && !slice_is(name, "Flip"))
        return FAIL_IN(text, text->start, error, "this is a save file of %s, not of Flip",
                       text_quote(text, name).text);
    if (!after_size(size.from))
        return FAIL_IN(text, text->start, error, "this save file of Flip is cut short");
    return parse_game(text, size.from, find_value(text, "DESC").from, game, error);
}

/* ---- Either ---- */

static bool parse_id(Sheet *sheet, const char *id, FlipGame *game, Error *error)
{
    Text *text = &sheet->text;
    if (*id == '+' || *after_size(id) == '#')
        return FAIL_IN(text, id, error,
                       "this is Flip's %s; give its game ID, which Flip shows under Game, "
                       "Specific, or its save file",
                       *id == '+' ? "copied text" : "random seed");
    if (!parse_game(text, id, after_size(id) + 1, game, error))
        return false;
    const char *second = flip_find((Slice){game->end, text_whole(text).to});
    if (second)
        return FAIL_IN(text, second, error,
                       "a second game starts here; give one at a time, or use solve --batch");
    return loose_read_remarks(sheet, (Slice){id, game->end}, error);
}

bool flip_read(Sheet *sheet, const char *start, Error *error)
{
    const bool is_save_file = begins(start, SAVE_FILE);
    FlipGame game;
    const bool parsed = is_save_file ? parse_save_file(&sheet->text, &game, error)
                                     : parse_id(sheet, start, &game, error);
    if (!parsed)
        return false;
    sheet->lights_place = text_place(&sheet->text, start);
    sheet->lights = grid_new(game.rules.width, game.rules.height);
    add_rules(&game, sheet->lights_place, &sheet->settings);
    set_to_start(&game, &sheet->lights);
    return !is_save_file || replay(&sheet->text, &game, &sheet->lights, error);
}
