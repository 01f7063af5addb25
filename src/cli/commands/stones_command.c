#include "base/clock.h"
#include "base/string.h"
#include "cli/commands/commands.h"
#include "cli/input.h"
#include "cli/meter.h"
#include "formats/write/json_writer.h"
#include "stones/search.h"
#include "stones/sieve.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    int side;
    Stones position;
    Rectangle rectangle;
    bool wins;
    Stones moves[MAX_MOVES];
    size_t move_count;
    uint64_t losing, arrangements[MAX_STONES_SIDE + 1]; /* with --count */
    Meter meter;
    double deadline;
} Study;

static bool go_on_searching(void *context, uint64_t positions)
{
    Study *study = context;
    meter_show(&study->meter, "Searching... %" PRIu64 " positions", positions);
    return clock_now() < study->deadline;
}

static bool go_on_counting(void *context, double share)
{
    Study *study = context;
    meter_show(&study->meter, "Counting... %d%%", (int)(share * 100));
    return clock_now() < study->deadline;
}

/* False if time runs out. */
static bool count_positions(Study *study)
{
    Word *winners = sieve_winners(study->side, go_on_counting, study);
    if (!winners)
        return false;
    study->losing = sieve_count_losers(winners, study->side);
    count_arrangements(study->side, study->arrangements);
    free(winners);
    return true;
}

/* A rectangle's rows are named from its own top. */
static void name_move(const Study *study, Stones move, char name[STONES_TEXT_SIZE])
{
    const int rows_above = study->rectangle.height ? study->side - study->rectangle.height : 0;
    stones_name(move, name);
    for (char *c = name; *c; c++)
        if (is_letter(*c))
            *c = (char)(*c - rows_above);
}

static void write_json(const Study *study, bool counted)
{
    Json json = json_begin(false);
    json_count(&json, "side", (uint64_t)study->side);
    if (study->rectangle.width) {
        json_count(&json, "width", (uint64_t)study->rectangle.width);
        json_count(&json, "height", (uint64_t)study->rectangle.height);
    }
    json_bool(&json, "wins", study->wins);
    json_open(&json, "moves", '[');
    for (size_t i = 0; i < study->move_count; i++) {
        char name[STONES_TEXT_SIZE];
        name_move(study, study->moves[i], name);
        json_string(&json, NULL, name);
    }
    json_close(&json, ']');
    if (counted) {
        json_count(&json, "losing", study->losing);
        json_open(&json, "arrangements", '[');
        for (int k = 1; k <= study->side; k++)
            json_count(&json, NULL, study->arrangements[k]);
        json_close(&json, ']');
    }
    json_end(&json);
}

static void write_text(const Study *study, bool counted)
{
    const int stones = word_count(study->position);
    if (study->rectangle.width)
        printf("Rectangle %dx%d, ", study->rectangle.width, study->rectangle.height);
    else
        printf("Side %d, ", study->side);
    printf("%d %s. ", stones, plural((size_t)stones, "stone", "stones"));
    if (!study->position)
        puts("The player to move wins: the other has taken the last stone.");
    else if (!study->wins)
        puts("The player to move loses against best play.");
    else
        printf("The player to move wins, by taking%s\n",
               study->move_count > 1 ? " any one of" : "");
    for (size_t i = 0; i < study->move_count; i++) {
        char name[STONES_TEXT_SIZE];
        name_move(study, study->moves[i], name);
        puts(name);
    }
    if (!counted)
        return;
    printf("\nOf the 2^%d positions of side %d, %" PRIu64 " lose for the player to move.\n",
           stone_index(study->side, 0), study->side, study->losing);
    printf("Arrangements of k stones, no two in a line:\n");
    for (int k = 1; k <= study->side; k++)
        printf("A(%d) %4" PRIu64 "\n", k, study->arrangements[k]);
}

/* With --side and no file, or with nothing at all, the position is the full triangle. */
static ExitStatus find_position(const Options *options, Study *study)
{
    Input input;
    if (!input_open(options, &input))
        return STATUS_BAD_INPUT;
    ExitStatus status = STATUS_DONE;
    study->side = options->side;
    const bool counted = option_given(options, OPTION_COUNT);
    const bool full = counted || (study->side && options->operand_count == 0);
    if (full)
        input_warn_if_ignored(counted
                                  ? "--count is for the full triangle"
                                  : "--side alone means the full triangle, so add - to read it");
    if (full || input_is_absent(options, &input)) {
        study->side = study->side ? study->side : STANDARD_SIDE;
        study->position = full_triangle(study->side);
    } else {
        status = input_position(&input, &study->side, &study->position, &study->rectangle);
    }
    input_close(&input);
    return status;
}

ExitStatus command_stones(const Options *options)
{
    const bool counted = option_given(options, OPTION_COUNT);
    Study study = {0};
    const ExitStatus status = find_position(options, &study);
    if (status != STATUS_DONE)
        return status;
    if (counted && study.side > MAX_SIEVE_SIDE) {
        complain("--count goes up to the limit of side %d", MAX_SIEVE_SIDE);
        return STATUS_BAD_INPUT;
    }

    study.meter = meter_start();
    study.deadline = clock_now() + options_timeout(options, NEVER);
    Memo memo = memo_new(study.side);
    Search search = {.memo = &memo, .go_on = go_on_searching, .context = &study};
    study.wins = search_wins(&search, study.position);
    if (!search.abandoned)
        study.move_count = search_winning_moves(&search, study.position, study.moves,
                                                option_given(options, OPTION_ALL) ? MAX_MOVES : 1);
    memo_free(&memo);
    const bool count_abandoned = counted && !search.abandoned && !count_positions(&study);
    meter_clear(&study.meter);

    if (search.abandoned) {
        complain("found no answer in time, after %" PRIu64 " positions", search.positions);
        return STATUS_FAILED;
    }
    if (count_abandoned) {
        complain("--count: did not finish in time");
        return STATUS_FAILED;
    }
    if (options->format == FORMAT_JSON)
        write_json(&study, counted);
    else
        write_text(&study, counted);
    return STATUS_DONE;
}
