/* solve --batch and --each. Boards go to the solver's process in chunks, and while one chunk is
 * being solved the one before is checked and written and the one after is read. */
#include "base/memory.h"
#include "base/string.h"
#include "cli/commands/commands.h"
#include "cli/idle_flags.h"
#include "cli/input.h"
#include "cli/report.h"
#include "cli/wait.h"
#include "formats/read_many.h"
#include "formats/write/notation_writer.h"

#include <signal.h>
#include <stdlib.h>

enum { CHUNK_LINES = 1 << 14, CHUNK_CELLS = 1 << 24 };

typedef struct {
    long numbers[CHUNK_LINES]; /* of the lines; negative for one that holds no valid board */
    Puzzle puzzles[CHUNK_LINES];
    size_t line_count, puzzle_count;
    size_t cells; /* of all its puzzles */
    Query *query;
} Chunk;

typedef struct {
    const Options *options;
    Input input;
    BoardReader reader;
    bool said[ASSUMPTION_KINDS];
    bool warned, ended, cut_off;
    ExitStatus status;
} Batch;

static void reject(Batch *batch, const Error *error)
{
    input_complain_of_line(&batch->input, batch->reader.line, error);
    batch->status = MAX(batch->status, STATUS_BAD_INPUT);
}

/* Each kind of assumption is said once, at the first board that has it. */
static void tell_assumptions(Batch *batch)
{
    Assumptions *assumptions = &batch->reader.sheet.assumptions;
    for (AssumptionKind kind = 0; kind < ASSUMPTION_KINDS; kind++) {
        if (batch->said[kind])
            assumptions->counts[kind] = 0;
        batch->said[kind] |= assumptions->counts[kind] > 0;
    }
    input_tell_assumptions(&batch->input, batch->reader.line, assumptions);
}

static bool is_full(const Chunk *chunk)
{
    return chunk->line_count >= CHUNK_LINES || chunk->cells >= CHUNK_CELLS;
}

static bool reads_by_line(const Batch *batch)
{
    return !option_given(batch->options, OPTION_EACH);
}

static Content read_next(Batch *batch, Puzzle *puzzle, Error *error)
{
    Source *source = &batch->input.source;
    if (reads_by_line(batch))
        return read_next_line(&batch->reader, source, &batch->options->board, puzzle, error);
    return read_next_board(&batch->reader, source, &batch->options->board, puzzle, error);
}

/* Adds the next board to the chunk, or a place for its error. */
static void take_next(Batch *batch, Chunk *chunk)
{
    Puzzle *puzzle = &chunk->puzzles[chunk->puzzle_count];
    Error error;
    const Content content = read_next(batch, puzzle, &error);
    batch->ended = batch->reader.ended;
    if (content == HOLDS_NOTHING)
        return;
    if (content == HOLDS_ERROR) {
        reject(batch, &error);
    } else {
        tell_assumptions(batch);
        if (!batch->warned)
            warn_of_idle_flags(batch->options, &puzzle->rules);
        batch->warned = true;
        chunk->cells += rules_cells(&puzzle->rules);
        chunk->puzzle_count++;
    }
    if (content == HOLDS_BOARD || reads_by_line(batch))
        assumptions_clear(&batch->reader.sheet.assumptions);
    chunk->numbers[chunk->line_count++] = content == HOLDS_BOARD ? batch->reader.line : -1;
}

/* Never waits for input while answers are due, so a program can hold a dialogue with us. */
static void fill(Batch *batch, Chunk *chunk, bool answers_due)
{
    while (!batch->ended && !is_full(chunk)) {
        const bool owes_answers = answers_due || chunk->line_count > 0;
        if (reads_by_line(batch) && owes_answers && source_would_wait(&batch->input.source))
            break;
        take_next(batch, chunk);
    }
    if (chunk->puzzle_count == 0)
        return;
    const RunSettings settings = options_run_settings(batch->options);
    chunk->query = query_start(&settings, chunk->puzzles, chunk->puzzle_count);
}

static void write_answer_line(const Puzzle *puzzle, const Answer *answer)
{
    const Rules *rules = &puzzle->rules;
    if (answer->verdict == VERDICT_SOLVED)
        write_count(stdout, answer->presses);
    else
        fputs("unsolvable", stdout);
    for (int i = 0; i < answer_board_count(answer, rules); i++) {
        const Board board = answer_board(answer, i);
        if (i > 0 && rules->shape)
            fputs(" :", stdout);
        write_marks_in_line(stdout, rules, &board, answer->verdict == VERDICT_SOLVED);
    }
    if (answer->verdict == VERDICT_SOLVED && !answer->shortest)
        fputs(" unproven", stdout);
    if (answer->verdict == VERDICT_SOLVED && rules->shape && rules->goal == GOAL_SAME)
        printf(" : all %d", state_reached(puzzle, &answer->grid));
    putchar_unlocked('\n');
}

/* Without an answer, the line held no board. */
static void write_line(Batch *batch, long number, const Puzzle *puzzle, const Answer *answer)
{
    const bool as_json = batch->options->format == FORMAT_JSON;
    if (!answer || !answer_is_usable(answer))
        puts(as_json ? "{\"error\": true}" : "error");
    else if (as_json)
        write_answer_json(batch->options, puzzle, answer);
    else
        write_answer_line(puzzle, answer);
    if (!answer || !answer_is_failure(answer))
        return;

    char cause[EXPLANATION_SIZE];
    answer_explain(answer, cause, sizeof cause);
    complain("%s: line %ld: solver %s %s", batch->input.name, number, batch->options->solver.name,
             cause);
    batch->status = STATUS_FAILED;
}

/* After Ctrl+C, the output ends before the first board that it left without an answer. */
static bool was_cut_off(const Query *query, size_t index)
{
    const size_t count = query_answer_count(query);
    if (index == count)
        return true;
    const bool is_last = index + 1 == count;
    return is_last && was_interrupted() && !answer_is_usable(query_answer(query, index));
}

static void drain(Batch *batch, Chunk *chunk)
{
    if (chunk->query && !batch->cut_off)
        await_query(chunk->query);
    for (size_t line = 0, index = 0; line < chunk->line_count && !batch->cut_off; line++) {
        const long number = chunk->numbers[line];
        if (number < 0) {
            write_line(batch, number, NULL, NULL);
        } else if (was_cut_off(chunk->query, index)) {
            batch->cut_off = true;
        } else {
            write_line(batch, number, &chunk->puzzles[index], query_answer(chunk->query, index));
            index++;
        }
    }
    batch->ended |= fflush(stdout) != 0 || ferror(stdout);

    query_free(chunk->query);
    for (size_t i = 0; i < chunk->puzzle_count; i++)
        puzzle_free(&chunk->puzzles[i]);
    chunk->query = NULL;
    chunk->line_count = chunk->puzzle_count = chunk->cells = 0;
}

ExitStatus command_batch(const Options *options)
{
    const About about = await_about(&options->solver);
    if (*about.error.text)
        return report_failure(&options->solver, about.error.text);

    Batch batch = {.options = options};
    if (!input_open(options, &batch.input))
        return STATUS_BAD_INPUT;

    Chunk *chunks = allocate(2, sizeof *chunks);
    for (int older = 0; !batch.ended || chunks[older].line_count > 0; older = !older) {
        const bool answers_due = chunks[older].line_count > 0;
        if (answers_due)
            interruption_catch();
        else
            interruption_release();
        batch.ended |= was_interrupted();
        fill(&batch, &chunks[!older], answers_due);
        drain(&batch, &chunks[older]);
    }
    free(chunks);
    board_reader_free(&batch.reader);
    input_close(&batch.input);
    if (was_interrupted())
        raise(SIGINT); /* so that a script can tell that lines are missing */
    return batch.status;
}
