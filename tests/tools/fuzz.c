/* libFuzzer's way into every reader: boards, batches, Stones positions and saved files. What is
 * read must also survive being written and read again. */
#include "base/memory.h"
#include "formats/read_many.h"
#include "formats/read_puzzle.h"
#include "formats/read_stones.h"
#include "formats/write/notation_writer.h"
#include "play/save/journal.h"
#include "play/save/saved.h"
#include "rules/places.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void fuzz_board(const uint8_t *data, size_t size)
{
    Expectation expected = NO_EXPECTATION;
    Puzzle puzzle, again;
    Error error;
    expected.for_window = true; /* which keeps every board small */
    expected.guess_lit = size % 2;
    expected.lit = size % 5 == 0 && size > 0 ? data[size / 2] : 0;
    expected.guess_graph = size % 4 == 1;
    if (size % 3 == 0)
        expected.shape = (ShapeKind)(size / 3 % SHAPE_KINDS);
    if (size % 7 == 0)
        expected.rules.width = expected.rules.height = 3;
    if (!read_puzzle_text(data, size, &expected, &puzzle, NULL, &error))
        return;

    places_extent(&puzzle.rules);
    char *text = puzzle_text(&puzzle);
    if (!read_puzzle_text(text, strlen(text), &NO_EXPECTATION, &again, NULL, &error) ||
        !rules_equal(&puzzle.rules, &again.rules) || !board_equal(&puzzle.lights, &again.lights))
        abort();
    free(text);
    puzzle_free(&puzzle);
    puzzle_free(&again);
}

static void fuzz_batch(const uint8_t *data, size_t size)
{
    const Expectation expected = {
        .rules = {WAZIR}, .shape = size % 3 ? SHAPE_GRID : SHAPE_GRAPH, .for_window = true};
    Source source = source_from_memory(data, size);
    BoardReader reader = {0};
    while (!reader.ended) {
        Puzzle puzzle;
        if ((size % 2 ? read_next_line : read_next_board)(&reader, &source, &expected, &puzzle,
                                                          &(Error){0}) == HOLDS_BOARD)
            puzzle_free(&puzzle);
    }
    board_reader_free(&reader);
}

static void fuzz_position(const uint8_t *data, size_t size)
{
    Error error;
    Stones position = 0;
    int side = 0;
    Source source = source_from_memory(data, size);
    if (read_position(&source, &side, &position, &(Rectangle){0}, NULL, &error) &&
        (side < 1 || side > MAX_STONES_SIDE || position > full_triangle(side)))
        abort();
    source_free(&source);
}

static bool read_saved(const void *data, size_t size, Profile *profile, History *history)
{
    char *text = memcpy(allocate(size + 1, 1), data, size);
    const bool read = saved_read(text, size, 1000000, profile, history, &(Error){0});
    free(text);
    return read;
}

static void fuzz_saved_file(const uint8_t *data, size_t size)
{
    Profile profile = {0};
    History history = {0}, again = {0};
    if (read_saved(data, size, &profile, &history)) {
        char *text = NULL;
        size_t length = 0, rounds = 0;
        FILE *out = open_memstream(&text, &length);
        fputs(SAVED_HEADING, out);
        journal_start_over(&profile, &history, &rounds);
        journal_write(out, &profile, &history, &rounds);
        fclose(out);
        if (!read_saved(text, length, &profile, &again) || again.count != history.count)
            abort();
        free(text);
    }
    while (history.count > 0 && history_can_undo(&history))
        history_undo(&history);
    while (history.count > 0 && history_can_redo(&history))
        history_redo(&history);
    history_free(&history);
    history_free(&again);
    profile_free(&profile);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_board(data, size);
    fuzz_batch(data, size);
    fuzz_position(data, size);
    fuzz_saved_file(data, size);
    return 0;
}
