#include "play/save/format1.h"

#include "base/memory.h"
#include "base/string.h"
#include "base/text_buffer.h"
#include "deal/levels.h"

#include <stdlib.h>
#include <string.h>

static const char MERIT_LETTERS[] = ".hdp";

static bool read_switch(const Format1 *reader, const char *word, const char *no, const char *yes,
                        Preference preference)
{
    const int found = find_word(word, (const char *const[]){"default", no, yes}, 3);
    if (found > 0)
        import_setting(&reader->import, preference_key(preference), found == 1 ? "0" : "1");
    return found >= 0;
}

static bool read_levels(char *text, Profile *profile)
{
    Piece piece;
    Error unused;
    if (!piece_parse(cut_word(&text), &piece, &unused) || piece_index(piece) < 0 ||
        strlen(text) != LEVEL_COUNT || strspn(text, MERIT_LETTERS) != LEVEL_COUNT)
        return false;
    for (int i = 0; i < LEVEL_COUNT; i++) {
        const Merit merit = (Merit)(strchr(MERIT_LETTERS, text[i]) - MERIT_LETTERS);
        if (merit == MERIT_OPEN)
            continue;
        /* The count of moves was not kept, so any later one is better. */
        profile_add_result(profile, (Origin){ORIGIN_LEVEL, piece_index(piece), i + 1},
                           (Result){merit, INT32_MAX});
        profile_note_win(profile, 0);
    }
    return true;
}

/* "LEVEL ROWS RULES" becomes today's "ORIGIN ROWS rules: RULES". */
static bool translate_lights(char *text, FILE *out)
{
    uint64_t level = 0;
    Rules rules;
    Error unused;
    char origin[ORIGIN_TEXT_SIZE];
    const bool numbered = parse_number(cut_word(&text), LEVEL_COUNT, &level);
    const char *rows = cut_word(&text);
    if (!numbered || !rules_parse(text, &rules, &unused))
        return false;
    origin_name(level ? (Origin){ORIGIN_LEVEL, piece_index(rules.piece), (int)level} : NO_ORIGIN,
                origin);
    fprintf(out, "%s %s %s rules: %s", lights_game.name, origin, rows, text);
    return true;
}

/* It had one turn, where there now are two. */
static bool translate_stones(char *text, FILE *out)
{
    const char *side = cut_word(&text), *opponent = cut_word(&text), *turn = cut_word(&text);
    fprintf(out, "%s %s %s %s %s %s", stones_game.name, side, opponent, turn, turn, text);
    return true;
}

static bool read_first_step(bool (*translate)(char *, FILE *), char *text, History *history)
{
    TextBuffer buffer;
    const bool translated = translate(text, text_buffer_open(&buffer));
    char *step = text_buffer_close(&buffer);
    const bool legal = translated && round_parse_step(history_append(history), step);
    free(step);
    return legal;
}

/* An edit toggled what it named. With nothing named, it put every cell in one state. */
static Position edited_lights(const Position *position, const Move *named, bool fill)
{
    Puzzle puzzle = puzzle_clone(&position->lights.puzzle);
    if (named)
        board_add(&puzzle.lights, move_cell(*named), 1);
    else
        puzzle_fill(&puzzle, fill);
    return lights_position(puzzle, NO_ORIGIN);
}

static Position edited_stones(const Position *position, const Move *named, bool fill)
{
    const StonesState *state = &position->stones;
    const Stones all = fill ? full_triangle(state->setup.side) : 0;
    return stones_position(&state->setup, named ? state->now ^ *named : all, false);
}

static bool read_edit(const char *verb, const char *text, Round *round)
{
    static Position (*const edited[GAME_COUNT])(const Position *, const Move *, bool) = {
        [GAME_LIGHTS] = edited_lights, [GAME_STONES] = edited_stones};
    const Position *position = round_position(round);
    const bool names = strcmp(verb, "edit") == 0;
    Move named = 0;
    const bool is_valid =
        names ? position->game->parse_move(position, text, &named) : *text == '\0';
    if (!is_valid)
        return false;
    round_set_up(round, edited[position->game->kind](position, names ? &named : NULL,
                                                     strcmp(verb, "fill") == 0));
    return true;
}

static bool read_move(const char *text, Round *round)
{
    char *copy = copy_string(text);
    const bool legal = round_parse_step(round, copy);
    free(copy);
    return legal;
}

static bool read_step(Format1 *reader, const char *text, History *history)
{
    static const char *const edits[] = {"edit", "clear", "fill"};
    char *copy = copy_string(text), *rest = copy;
    const char *verb = cut_word(&rest);
    Round *round = history->count > 0 ? &history->rounds[history->count - 1] : NULL;
    bool legal = false;
    if (strcmp(verb, "lights") == 0)
        legal = read_first_step(translate_lights, rest, history);
    else if (strcmp(verb, "stones") == 0)
        legal = read_first_step(translate_stones, rest, history);
    else if (round && find_word(verb, edits, COUNT_OF(edits)) >= 0)
        legal = read_edit(verb, rest, round);
    else if (round)
        legal = read_move(text, round);
    free(copy);
    if (legal)
        import_note_step(&reader->import, history->count - 1, text);
    return legal;
}

bool format1_read_line(Format1 *reader, char *line, History *history)
{
    const char *key = cut_word(&line);
    if (reader->ended || !*key)
        return !*key;
    if (strcmp(key, "theme") == 0)
        return read_switch(reader, line, "dark", "light", PREFER_LIGHT_THEME);
    if (strcmp(key, "animation") == 0)
        return read_switch(reader, line, "off", "on", PREFER_ANIMATION);
    if (strcmp(key, "levels") == 0)
        return read_levels(line, reader->import.profile);
    if (strcmp(key, "step") == 0)
        return read_step(reader, line, history);

    if (strcmp(key, "solver") == 0) {
        import_setting(&reader->import, SOLVER_KEY, line);
    } else if (strcmp(key, "helped") == 0 && history->count > 0) {
        round_note_help(&history->rounds[history->count - 1]);
    } else if (strcmp(key, "here") == 0) {
        reader->here_round = history->count;
        reader->here_done = history->count > 0 ? history->rounds[history->count - 1].count : 0;
    } else {
        reader->ended = strcmp(key, "end") == 0 && !*line;
        return reader->ended;
    }
    return true;
}

void format1_finish(const Format1 *reader, History *found, const History *history)
{
    const size_t here = reader->here_round > 0 ? reader->here_round : found->count;
    if (reader->here_round > 0)
        round_go_to(&found->rounds[here - 1], reader->here_done);
    for (size_t undone = here; undone < found->count; undone++)
        round_go_to(&found->rounds[undone], 1);
    import_rounds(&reader->import, found, MAX(here, 1) - 1, history);
}
