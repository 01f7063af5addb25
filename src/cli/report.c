#include "cli/report.h"

#include "base/string.h"
#include "formats/exact/pbm.h"
#include "formats/write/notation_writer.h"
#include "formats/write/puzzle_json.h"
#include "formats/write/svg.h"

enum { SUMMARY_SIZE = 96 };

int state_reached(const Puzzle *puzzle, const Board *presses)
{
    return puzzle_state_reached(puzzle, presses) + puzzle->rules.first_state;
}

static void append_state_reached(const Puzzle *puzzle, const Board *presses,
                                 char text[SUMMARY_SIZE])
{
    if (puzzle->rules.goal == GOAL_SAME)
        append_text(text, SUMMARY_SIZE, ", to all %d", state_reached(puzzle, presses));
}

static void write_solution(const Puzzle *puzzle, const Board *presses)
{
    write_marks(stdout, &puzzle->rules, presses, true);
    if (puzzle->rules.goal == GOAL_SAME)
        printf("Every lamp ends at %d.\n", state_reached(puzzle, presses));
}

static void json_witnesses(Json *json, const Rules *rules, const Answer *answer)
{
    if (rules->goal != GOAL_SAME) {
        json_marks(json, rules->shape ? "weights" : "witness", rules, &answer->grid, false);
        return;
    }
    json_open(json, "witnesses", '[');
    for (int i = 0; i < answer_board_count(answer, rules); i++) {
        const Board witness = answer_board(answer, i);
        json_marks(json, NULL, rules, &witness, false);
    }
    json_close(json, ']');
}

static Json begin_answer_json(const Options *options, const Puzzle *puzzle, const Answer *answer)
{
    const Rules *rules = &puzzle->rules;
    const bool solvable = answer->verdict == VERDICT_SOLVED;
    Json json = json_begin(options_answer_in_lines(options));
    json_bool(&json, "solvable", solvable);
    json_rules(&json, rules);
    json_lamps_and_buttons(&json, rules);
    if (rules->shape || MAX(rules->width, rules->height) <= MAX_WINDOW_SIDE)
        json_lights(&json, rules->shape ? "start" : "board", rules, &puzzle->lights);
    json_string(&json, "solver", options->solver.name);
    if (!solvable) {
        json_witnesses(&json, rules, answer);
        return json;
    }
    json_count(&json, "presses", answer->presses);
    json_bool(&json, "shortest", answer->shortest);
    json_solution(&json, rules, &answer->grid);
    if (rules->goal == GOAL_SAME)
        json_integer(&json, "target", state_reached(puzzle, &answer->grid));
    return json;
}

void write_answer_json(const Options *options, const Puzzle *puzzle, const Answer *answer)
{
    Json json = begin_answer_json(options, puzzle, answer);
    json_end(&json);
}

/* What one of the answer's boards shows. */
static void summarize(const Answer *answer, const Rules *rules, int index, char text[SUMMARY_SIZE])
{
    const size_t size = SUMMARY_SIZE;
    if (answer->verdict == VERDICT_UNSOLVABLE) {
        put_text(text, size, "No solution");
        if (rules->goal == GOAL_SAME)
            append_text(text, size, " with every lamp at %d", index + rules->first_state);
        return;
    }
    put_text(text, size, "%zu %s", answer->presses, plural(answer->presses, "press", "presses"));
    if (answer->fewest < answer->presses)
        append_text(text, size, ", though %zu would do", answer->fewest);
    else
        append_text(text, size,
                    answer->shortest ? ", the shortest solution" : ", not proven shortest");
}

/* `last` is one more picture, or NULL. */
static void draw_answer(const Puzzle *puzzle, const Answer *answer, const Picture *last)
{
    const int count = answer_board_count(answer, &puzzle->rules);
    Figure figure = svg_begin(&puzzle->rules, (size_t)(last ? count + 1 : count), false);
    for (int i = 0; i < count; i++) {
        const Board marks = answer_board(answer, i);
        char caption[SUMMARY_SIZE];
        summarize(answer, &puzzle->rules, i, caption);
        if (answer->verdict == VERDICT_SOLVED)
            append_state_reached(puzzle, &marks, caption);
        svg_picture(&figure, (Picture){&puzzle->lights, &marks,
                                       answer->verdict == VERDICT_UNSOLVABLE, caption});
    }
    if (last)
        svg_picture(&figure, *last);
    svg_end();
}

/* In the user's numbers, so that anyone can check it by hand. */
static int weighted_sum(const Rules *rules, const Board *weights, const Board *lights)
{
    const size_t shift = (size_t)rules->first_state * board_sum(weights);
    return (int)(((size_t)board_dot(weights, lights) + shift) % (size_t)rules_states(rules));
}

static const char *wrong_lamps(const Rules *rules)
{
    if (rules->goal == GOAL_OFF)
        return "lights";
    return rules_are_quinto(rules) ? "dark cells" : "lamps to change";
}

static void explain_witness(const Puzzle *puzzle, const Board *witness, int target)
{
    const Rules *rules = &puzzle->rules;
    if (rules_states(rules) == 2 && rules->shape) {
        puts("An odd number of these lamps must change, but every press toggles an even\n"
             "number of them.");
        return;
    }
    if (rules_states(rules) == 2) {
        printf("This %s covers an odd number of the %s. Every press\ntoggles an "
               "even number of its cells, so that number stays odd.\n",
               rules_wire_count(rules) > 0 ? "pattern" : "quiet pattern", wrong_lamps(rules));
        return;
    }
    Board goal = rules_board(rules);
    rules_target(rules, target, &goal);
    printf("Multiply each lamp by its weight here, and add up modulo %d. No press changes\n"
           "that sum, but it is %d on the board and %d in the goal.\n",
           rules_states(rules), weighted_sum(rules, witness, &puzzle->lights),
           weighted_sum(rules, witness, &goal));
    board_free(&goal);
}

static void write_answer_board(Format format, const Puzzle *puzzle, const Answer *answer, int index)
{
    const Board board = answer_board(answer, index);
    char summary[SUMMARY_SIZE];
    summarize(answer, &puzzle->rules, index, summary);
    if (format == FORMAT_PBM) {
        pbm_write(stdout, &board.bits, summary);
        return;
    }
    if (answer->verdict == VERDICT_UNSOLVABLE && puzzle->rules.goal == GOAL_SAME)
        fputs(index == 0 ? "No solution.\n\n" : "\n", stdout);
    printf("%s.\n", summary);
    if (answer->verdict == VERDICT_SOLVED) {
        write_solution(puzzle, &board);
        return;
    }
    explain_witness(puzzle, &board, index);
    write_marks(stdout, &puzzle->rules, &board, false);
}

void write_answer(const Options *options, const Puzzle *puzzle, const Answer *answer)
{
    if (options->format == FORMAT_JSON)
        write_answer_json(options, puzzle, answer);
    else if (options->format == FORMAT_SVG)
        draw_answer(puzzle, answer, NULL);
    else
        for (int i = 0; i < answer_board_count(answer, &puzzle->rules); i++)
            write_answer_board(options->format, puzzle, answer, i);
}

static void describe_length(const Rules *rules, const Board *presses, char text[SUMMARY_SIZE])
{
    const size_t count = rules_count_presses(rules, presses);
    put_text(text, SUMMARY_SIZE, "%zu %s", count, plural(count, "press", "presses"));
}

static void write_solutions_json(const Options *options, const Puzzle *puzzle, const Answer *answer,
                                 Solutions *solutions)
{
    Json json = begin_answer_json(options, puzzle, answer);
    json_open(&json, "solutions", '[');
    for (size_t i = 0; i < solutions_count(solutions) && !ferror(stdout); i++)
        json_marks(&json, NULL, &puzzle->rules, solutions_get(solutions, i), true);
    json_close(&json, ']');
    if (puzzle->rules.goal == GOAL_SAME) {
        json_open(&json, "targets", '[');
        for (size_t i = 0; i < solutions_count(solutions); i++)
            json_integer(&json, NULL, state_reached(puzzle, solutions_get(solutions, i)));
        json_close(&json, ']');
    }
    json_end(&json);
}

static void draw_solutions(const Puzzle *puzzle, Solutions *solutions)
{
    Figure figure = svg_begin(&puzzle->rules, solutions_count(solutions), false);
    for (size_t i = 0; i < solutions_count(solutions) && !ferror(stdout); i++) {
        const Board *presses = solutions_get(solutions, i);
        char caption[SUMMARY_SIZE];
        describe_length(&puzzle->rules, presses, caption);
        append_state_reached(puzzle, presses, caption);
        svg_picture(&figure, (Picture){&puzzle->lights, presses, .caption = caption});
    }
    svg_end();
}

/* As text or PBM. */
static void write_solution_boards(Format format, const Puzzle *puzzle, Solutions *solutions)
{
    const size_t count = solutions_count(solutions);
    if (format == FORMAT_TEXT)
        printf("%zu %s.\n", count, plural(count, "solution", "solutions, shortest first"));
    for (size_t i = 0; i < count && !ferror(stdout); i++) {
        const Board *presses = solutions_get(solutions, i);
        char length[SUMMARY_SIZE];
        describe_length(&puzzle->rules, presses, length);
        if (format == FORMAT_PBM) {
            pbm_write(stdout, &presses->bits, length);
        } else {
            printf("\n%s\n", length);
            write_solution(puzzle, presses);
        }
    }
}

void write_solutions(const Options *options, const Puzzle *puzzle, const Answer *answer,
                     Solutions *solutions)
{
    solutions_prefer(solutions, &answer->grid);
    if (options->format == FORMAT_JSON)
        write_solutions_json(options, puzzle, answer, solutions);
    else if (options->format == FORMAT_SVG)
        draw_solutions(puzzle, solutions);
    else
        write_solution_boards(options->format, puzzle, solutions);
}

static void write_closest_json(const Options *options, const Puzzle *puzzle, const Answer *answer,
                               const Closest *closest)
{
    Json json = begin_answer_json(options, puzzle, answer);
    json_open(&json, "closest", '{');
    json_count(&json, "wrong", board_sum(&closest->wrong));
    json_bool(&json, "proven", closest->proven);
    json_solution(&json, &puzzle->rules, &closest->presses);
    json_close(&json, '}');
    json_end(&json);
}

void write_closest(const Options *options, const Puzzle *puzzle, const Answer *answer,
                   const Closest *closest)
{
    const size_t wrong = board_sum(&closest->wrong), presses = board_sum(&closest->presses);
    char summary[SUMMARY_SIZE];
    put_text(summary, sizeof summary, "%zu %s wrong, %s", wrong, plural(wrong, "lamp", "lamps"),
             closest->proven ? "the fewest possible" : "not proven fewest");

    if (options->format == FORMAT_JSON) {
        write_closest_json(options, puzzle, answer, closest);
    } else if (options->format == FORMAT_SVG) {
        draw_answer(puzzle, answer, &(Picture){&puzzle->lights, &closest->presses, false, summary});
    } else if (options->format == FORMAT_PBM) {
        write_answer(options, puzzle, answer);
        pbm_write(stdout, &closest->presses.bits, summary);
    } else {
        write_answer(options, puzzle, answer);
        printf("\nClosest: %s.\n", summary);
        if (wrong <= MAX_NAMED_CELLS || puzzle->rules.shape)
            write_cell_names(stdout, &puzzle->rules, &closest->wrong);
        printf("That takes %zu %s.\n", presses, plural(presses, "press", "presses"));
        write_marks(stdout, &puzzle->rules, &closest->presses, true);
    }
}
