/* Lights Out as a Game. Its steps read
 *     lights ORIGIN ROWS RULES    press CELL    press CELL*-1
 * where RULES is the board's own lines, parted by #, which no name can hold. Format 2 had |. */
#include "play/game.h"

#include "base/memory.h"
#include "base/string.h"
#include "base/text_buffer.h"
#include "deal/tangle.h"
#include "formats/exact/notation.h"
#include "formats/write/notation_writer.h"
#include "play/dealer.h"
#include "play/difficulty.h"

#include <stdlib.h>
#include <string.h>

static const char BACKWARDS_SUFFIX[] = "*-1";

Position lights_position(Puzzle puzzle, Origin origin)
{
    SharedReach *shared = allocate(1, sizeof *shared);
    *shared = (SharedReach){1, reach_new(&puzzle.rules)};
    return (Position){&lights_game, origin, .lights = {puzzle, shared, puzzle_is_solved(&puzzle)}};
}

Position origin_position(Origin origin)
{
    return lights_position(deal_origin(origin), origin);
}

const Puzzle *lights_puzzle_of(const Position *position)
{
    return position->game == &lights_game ? &position->lights.puzzle : NULL;
}

static bool parse(char *text, Position *position)
{
    Origin origin;
    Rules rules;
    Error unused;
    if (!origin_parse(cut_word(&text), &origin))
        return false;
    const char *rows = cut_word(&text);
    replace_each(text, strchr(text, '#') ? "#" : "|", '\n');
    if (!parse_rules_text(text, &rules, &unused))
        return false;

    const bool fits = rules_check_size(&rules, true, &unused) && deal_fits(origin, &rules);
    Puzzle puzzle = fits ? puzzle_new(&rules) : (Puzzle){0};
    rules_free(&rules);
    if (!fits || !parse_rows(rows, (Place){0, 0}, &puzzle.rules, &puzzle.lights, &unused)) {
        puzzle_free(&puzzle);
        return false;
    }
    *position = lights_position(puzzle, origin);
    return true;
}

/* The holes come last, so that wires keep their links to them, for when they are filled. */
static void write_lines(FILE *out, const Rules *rules)
{
    Rules filled = rules_clone(rules);
    for (size_t i = 0; i < rules_place_count(rules); i++)
        rules_set_hole(&filled, cell_at(rules, i), false);
    write_cell_rules(out, &filled, "");
    rules_free(&filled);
    write_holes(out, rules, "");
}

static void write_start(const Position *position, FILE *out)
{
    const Puzzle *puzzle = &position->lights.puzzle;
    char origin[ORIGIN_TEXT_SIZE], rules[RULES_TEXT_SIZE];
    origin_name(position->origin, origin);
    rules_describe(&puzzle->rules, rules);
    fprintf(out, "%s ", origin);
    write_board(out, &puzzle->lights, '/');

    TextBuffer cell_rules;
    write_lines(text_buffer_open(&cell_rules), &puzzle->rules);
    char *lines = text_buffer_close(&cell_rules);
    trim_end(lines, "\n");
    replace_each(lines, "\n", '#');
    fprintf(out, " rules: %s%s%s", rules, *lines ? "#" : "", lines);
    free(lines);
}

static bool parse_move(const Position *position, const char *text, Move *move)
{
    const size_t length = strcspn(text, "*");
    const bool backwards = strcmp(text + length, BACKWARDS_SUFFIX) == 0;
    char name[CELL_NAME_SIZE];
    Cell cell = {0, 0};
    put_text(name, sizeof name, "%.*s", (int)length, text);
    const bool named = cell_parse(&position->lights.puzzle.rules, name, &cell);
    *move = press_move(cell, backwards);
    return named && (backwards || !text[length]);
}

static void name_move(const Position *position, Move move, char text[MOVE_TEXT_SIZE])
{
    cell_name(&position->lights.puzzle.rules, move_cell(move), text);
    if (move_turns(move) < 0)
        append_text(text, MOVE_TEXT_SIZE, "%s", BACKWARDS_SUFFIX);
}

static void detach(Position *position)
{
    position->lights.puzzle = puzzle_clone(&position->lights.puzzle);
    position->lights.shared->users++;
}

static void release(Position *position)
{
    SharedReach *shared = position->lights.shared;
    puzzle_free(&position->lights.puzzle);
    if (--shared->users > 0)
        return;
    reach_free(&shared->reach);
    free(shared);
}

static bool equal(const Position *a, const Position *b)
{
    return puzzle_equal(&a->lights.puzzle, &b->lights.puzzle);
}

static bool is_over(const Position *position)
{
    return !position->lights.began_solved && puzzle_is_solved(&position->lights.puzzle);
}

static bool is_legal(const Position *position, Move move)
{
    const Rules *rules = &position->lights.puzzle.rules;
    const Cell cell = move_cell(move);
    const bool on_board = cell.x < rules->width && cell.y < rules->height;
    const bool goes_allowed_way = move_turns(move) > 0 || rules->both_ways;
    return on_board && rules_is_button(rules, cell) && goes_allowed_way && !is_over(position);
}

static void play(Position *position, Move move)
{
    LightsState *state = &position->lights;
    reach_press(&state->shared->reach, move_cell(move), move_turns(move), &state->puzzle.lights);
    position->moves++;
}

static bool computer_to_move(const Position *position UNUSED)
{
    return false;
}

static Position deal(const Position *like, Difficulty difficulty, Random *random)
{
    Rules rules = rules_clone(&like->lights.puzzle.rules);
    if (rules_are_tangle(&rules))
        tangle_randomize(&rules, random);
    const Puzzle puzzle = deal_random(&rules, difficulty, random);
    rules_free(&rules);
    return lights_position(puzzle, NO_ORIGIN);
}

static void title(const Position *position, char *text, size_t size)
{
    char rules[RULES_TEXT_SIZE];
    rules_describe(&position->lights.puzzle.rules, rules);
    put_text(text, size, "%s, %d %s%s", rules, position->moves,
             plural((size_t)position->moves, "move", "moves"), is_over(position) ? ", solved" : "");
}

static void export(const Position *position, FILE *out)
{
    write_puzzle(out, &position->lights.puzzle);
}

const Game lights_game = {
    .kind = GAME_LIGHTS,
    .name = "lights",
    .verb = "press",
    .first_win_counts = true,
    .parse = parse,
    .write = write_start,
    .parse_move = parse_move,
    .name_move = name_move,
    .detach = detach,
    .release = release,
    .equal = equal,
    .is_legal = is_legal,
    .play = play,
    .is_over = is_over,
    .computer_to_move = computer_to_move,
    .deal = deal,
    .title = title,
    .export = export,
};
