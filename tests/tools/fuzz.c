/* libFuzzer's way into every reader: boards, Stones positions and the saved file. What is read
 * must also survive being written and read again. */
#include "lights/read.h"
#include "lights/write.h"
#include "play/saved.h"
#include "stones/read.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool read_board(const void *data, size_t size, const Expectation *expected, Puzzle *puzzle)
{
    Error error;
    Source source = source_from_memory(data, size);
    const bool read = read_puzzle(&source, expected, puzzle, &(Note){0}, &error);
    source_free(&source);
    return read;
}

static void fuzz_board(const uint8_t *data, size_t size)
{
    Expectation expected = NO_EXPECTATION;
    Puzzle puzzle, again;
    expected.for_window = true; /* which keeps every board small */
    expected.lit = size % 5 == 0 ? '#' : '\0';
    if (size % 7 == 0)
        expected.rules.width = expected.rules.height = 3;
    if (!read_board(data, size, &expected, &puzzle))
        return;

    char text[STEP_SIZE];
    FILE *out = fmemopen(text, sizeof text, "w");
    write_puzzle(out, &puzzle);
    fclose(out);
    if (!read_board(text, strlen(text), &NO_EXPECTATION, &again) ||
        !rules_same_moves(&puzzle.rules, &again.rules) ||
        !board_equal(&puzzle.lights, &again.lights))
        abort();
    puzzle_free(&puzzle);
    puzzle_free(&again);
}

static void fuzz_position(const uint8_t *data, size_t size)
{
    Error error;
    Stones position = 0;
    int side = 0;
    Source source = source_from_memory(data, size);
    if (read_position(&source, &side, &position, &(Rectangle){0}, &(Note){0}, &error) &&
        (side < 1 || side > MAX_STONES_SIDE || position > full_triangle(side)))
        abort();
    source_free(&source);
}

static void fuzz_saved_file(const uint8_t *data, size_t size)
{
    Error error;
    History history = {0};
    FILE *in = fmemopen((void *)data, size, "r");
    if (!in)
        return;
    if (saved_read(in, &(Profile){0}, &history, &error) && history.count > 0)
        history_go_to(&history, history_undo_point(&history));
    history_free(&history);
    fclose(in);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_board(data, size);
    fuzz_position(data, size);
    fuzz_saved_file(data, size);
    return 0;
}
