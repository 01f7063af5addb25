/* census --nullity --batch: a line for each puzzle of the input, which is most often graph6. */
#include "cli/commands/census_command.h"
#include "cli/idle_flags.h"
#include "cli/input.h"
#include "formats/exact/graph6.h"
#include "formats/read_many.h"

/* The rules of a graph take a hundred times as long to make as its rank does to find. A line that
 * is only graph6, of a graph whose rows each fit a word, needs none under the plainest rules. */
static bool find_rank_quickly(const Options *options, BoardReader *reader, Dimensions *dimensions)
{
    const Expectation *given = &options->board;
    const bool is_plain = given->shape == SHAPE_GRAPH && rules_states(&given->rules) == 2 &&
                          !given->holes && !given->goal && reader->standing.settings.count == 0;
    Text *text = &reader->sheet.text;
    Graph6 graph;
    Error unused;
    if (!is_plain || options->format != FORMAT_TEXT ||
        !graph6_parse(text, line_at(text->start), &graph, &unused) ||
        graph.vertex_count > WORD_BITS)
        return false;

    Word rows[WORD_BITS];
    Grid matrix = grid_over(rows, graph.vertex_count, graph.vertex_count);
    for (int i = 0; i < graph.vertex_count; i++)
        rows[i] = given->rules.no_self ? 0 : (Word)1 << i;
    graph6_fill(&graph, &matrix);
    const int rank = words_rank(rows, graph.vertex_count);
    *dimensions = (Dimensions){(uint64_t)rank, (uint64_t)(graph.vertex_count - rank)};
    return true;
}

/* An answer begins with its graph6, so that the graphs of one nullity can be picked out again. */
static Slice graph6_of(Text *text)
{
    const Slice line = slice_trim(line_at(text->start), BLANKS);
    Graph6 graph;
    Error unused;
    return graph6_parse(text, line, &graph, &unused) ? line : (Slice){line.from, line.from};
}

static void write_error(const Options *options, const Input *input, long line, const Error *error)
{
    input_complain_of_line(input, line, error);
    puts(options->format == FORMAT_JSON ? "{\"error\": true}" : "error");
}

ExitStatus census_batch(const Options *options)
{
    Input input;
    if (!input_open(options, &input))
        return STATUS_BAD_INPUT;
    BoardReader reader = {0};
    ExitStatus status = STATUS_DONE;
    for (bool is_first = true; !reader.ended && !ferror(stdout);) {
        if (source_would_wait(&input.source))
            fflush(stdout);
        Error error;
        Puzzle puzzle;
        Dimensions dimensions;
        Content content = take_next_line(&reader, &input.source, &error);
        if (content == HOLDS_BOARD && !is_first &&
            find_rank_quickly(options, &reader, &dimensions)) {
            census_write_dimensions(line_at(reader.sheet.text.start), dimensions);
            continue;
        }
        if (content == HOLDS_BOARD)
            content = read_taken_line(&reader, &options->board, &puzzle, &error);
        if (content == HOLDS_ERROR) {
            write_error(options, &input, reader.line, &error);
            status = STATUS_BAD_INPUT;
        } else if (content == HOLDS_BOARD) {
            if (is_first)
                warn_of_idle_flags(options, &puzzle.rules);
            is_first = false;
            census_write_nullity(graph6_of(&reader.sheet.text), &puzzle.rules, options->format);
            puzzle_free(&puzzle);
        }
    }
    board_reader_free(&reader);
    input_close(&input);
    return status;
}
