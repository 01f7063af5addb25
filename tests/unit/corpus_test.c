/* Every text that a release read still gives the same puzzle. tests/released/README has the format
 * of the recordings. */
#include "base/string.h"
#include "base/text_buffer.h"
#include "deal/games.h"
#include "formats/read_many.h"
#include "formats/read_puzzle.h"
#include "formats/read_stones.h"
#include "formats/write/notation_writer.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { FAILURES_SHOWN = 8 };

typedef struct {
    const char *kind; /* board, batch, stones or paste */
    Expectation expected;
    int side;
    bool playing_stones;
    const char *text;
    size_t size;
    const char *result;
} Case;

/* ---- A line of a recording ---- */

/* Works in place. Returns the length, since a text may hold zeros. */
static size_t unescape(char *text)
{
    static const char letters[] = "nrt\\", meanings[] = "\n\r\t\\";
    size_t length = 0;
    for (const char *from = text; *from; length++) {
        if (from[0] != '\\') {
            text[length] = *from++;
        } else if (from[1] == 'x') {
            text[length] = (char)strtol((char[]){from[2], from[3], '\0'}, NULL, 16);
            from += 4;
        } else {
            text[length] = meanings[strchr(letters, from[1]) - letters];
            from += 2;
        }
    }
    text[length] = '\0';
    return length;
}

static void take_flag(const char *name, const char *value, Case *sample)
{
    Expectation *expected = &sample->expected;
    Rules *rules = &expected->rules;
    Error error;
    if (strcmp(name, "game") == 0) {
        *rules = named_game_rules(named_game_find(value, &error));
        expected->piece_given = expected->states_given = true;
    } else if (strcmp(name, "size") == 0) {
        assert_true(parse_board_size(value, &rules->width, &rules->height, &error));
    } else if (strcmp(name, "piece") == 0) {
        assert_true(piece_parse(value, &rules->piece, &error));
        expected->piece_given = true;
    } else if (strcmp(name, "states") == 0) {
        rules_set_states(rules, (int)strtol(value, NULL, 10));
        expected->states_given = true;
    } else if (strcmp(name, "torus") == 0) {
        rules->torus = true;
    } else if (strcmp(name, "no-self") == 0) {
        rules->no_self = true;
    } else if (strcmp(name, "quinto") == 0) {
        rules_set_goal(rules, GOAL_ON);
    } else if (strcmp(name, "holes") == 0) {
        expected->holes = value;
    } else if (strcmp(name, "goal") == 0) {
        expected->goal = value;
    } else if (strcmp(name, "lit") == 0) {
        expected->lit = utf8_next(&value);
    } else if (strcmp(name, "guess") == 0) {
        expected->guess_lit = true;
    } else if (strcmp(name, "window") == 0) {
        expected->for_window = true;
    } else if (strcmp(name, "side") == 0) {
        sample->side = (int)strtol(value, NULL, 10);
    } else if (strcmp(name, "stones") == 0) {
        sample->playing_stones = true;
    } else {
        fail_msg("'%s' is no flag", name);
    }
}

/* Ends the text at its first `mark`, and returns what follows: "" if there is none. */
static char *cut_at(char *text, char mark)
{
    char *found = strchr(text, mark);
    if (!found)
        return text + strlen(text);
    *found = '\0';
    return found + 1;
}

/* The case points into the line. The caller frees its rules. */
static Case parse_case(char *line)
{
    char *text = cut_at(line, '\t');
    char *result = cut_at(text, '\t');
    Case sample = {.kind = line, .expected = NO_EXPECTATION, .text = text, .result = result};
    sample.size = unescape(text);
    unescape(result);
    for (char *flag = cut_at(line, ' '); *flag;) {
        char *next = cut_at(flag, ' ');
        char *value = cut_at(flag, '=');
        unescape(value);
        take_flag(flag, value, &sample);
        flag = next;
    }
    return sample;
}

/* ---- What the program makes of it ---- */

typedef struct {
    Puzzle puzzle;
    int side;
    Stones stones;
    Rectangle rectangle;
    bool is_for_stones;
    Error error;
} Reading;

static bool is_kind(const Case *sample, const char *kind)
{
    return strcmp(sample->kind, kind) == 0;
}

/* The only place that calls the readers. Of a batch, only the last line counts. */
static bool read_case(const Case *sample, Reading *reading)
{
    Source source = source_from_memory(sample->text, sample->size);
    const Expectation *expected = &sample->expected;
    Error *error = &reading->error;
    if (is_kind(sample, "board"))
        return read_puzzle(&source, expected, &reading->puzzle, NULL, error);
    if (is_kind(sample, "stones"))
        return read_position(&source, &reading->side, &reading->stones,
                             expected->for_window ? NULL : &reading->rectangle, NULL, error);
    if (is_kind(sample, "paste")) {
        reading->is_for_stones =
            is_position_text(sample->text, sample->size, sample->playing_stones);
        return true;
    }
    BoardReader reader = {0};
    Content last = HOLDS_NOTHING;
    while (source_peek(&source, 0) != EOF) {
        puzzle_free(&reading->puzzle);
        last = read_next_line(&reader, &source, expected, &reading->puzzle, error);
    }
    board_reader_free(&reader);
    return last == HOLDS_BOARD;
}

static void write_stones(FILE *out, const Reading *reading)
{
    char names[STONES_TEXT_SIZE] = "";
    stones_name(reading->stones, names);
    fprintf(out, "side %d", reading->side);
    if (reading->rectangle.width > 0)
        fprintf(out, ", %dx%d", reading->rectangle.width, reading->rectangle.height);
    fprintf(out, ": %s", names);
}

/* In the words of the recordings. The caller frees it. */
static char *result_of(const Case *sample)
{
    Reading reading = {.side = sample->side};
    TextBuffer buffer;
    FILE *out = text_buffer_open(&buffer);
    if (!read_case(sample, &reading))
        fprintf(out, "refused: %s", reading.error.text);
    else if (is_kind(sample, "paste"))
        fputs(reading.is_for_stones ? "stones" : "lights", out);
    else if (is_kind(sample, "stones"))
        write_stones(out, &reading);
    else
        write_puzzle(out, &reading.puzzle);
    puzzle_free(&reading.puzzle);
    char *result = text_buffer_close(&buffer);
    trim_end(result, "\n ");
    return result;
}

/* ---- The recordings ---- */

static void check_recording(const char *path, size_t recorded)
{
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char *line = NULL;
    size_t capacity = 0, count = 0, failures = 0;
    while (getline(&line, &capacity, file) > 0) {
        count++;
        trim_end(line, "\n");
        Case sample = parse_case(line);
        char *result = result_of(&sample);
        if (strcmp(result, sample.result) != 0) {
            printf("# %s:%zu: %.100s\n", path, count, strchr(result, '\n') ? "misread" : result);
            if (++failures <= FAILURES_SHOWN)
                printf("---- the text (%s)\n%s\n---- gave\n%s\n---- and now gives\n%s\n\n",
                       sample.kind, sample.text, sample.result, result);
        }
        free(result);
        rules_free(&sample.expected.rules);
    }
    free(line);
    fclose(file);
    if (failures > 0)
        fail_msg("%zu of the %zu texts in %s read differently", failures, count, path);
    assert_int_equal(count, recorded);
}

TEST(the_texts_of_the_released_tests_give_their_puzzles)
{
    check_recording("tests/released/corpus", 6363);
}

TEST(dressed_boards_that_were_read_still_are)
{
    check_recording("tests/released/corpus-dressed", 3000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_texts_of_the_released_tests_give_their_puzzles),
        cmocka_unit_test(dressed_boards_that_were_read_still_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
