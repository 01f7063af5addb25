#include "cli/report.h"

#include "base/string.h"
#include "cli/json.h"
#include "cli/svg.h"
#include "lights/pbm.h"
#include "lights/write.h"

enum { MAX_NAMED = 1000 }; /* presses; past that, names are of no use to a reader */

void write_answer_json(const Options *options, const Rules *rules, const Answer *answer)
{
    const bool solvable = answer->verdict == VERDICT_SOLVED;
    Json json = json_begin(option_given(options, OPTION_BATCH));
    json_bool(&json, "solvable", solvable);
    json_rules(&json, rules);
    json_string(&json, "solver", options->solver->name);
    if (solvable) {
        json_count(&json, "presses", answer->presses);
        json_bool(&json, "shortest", answer->shortest);
    }
    json_grid(&json, solvable ? "grid" : "witness", &answer->grid);
    json_end(&json);
}

static void summarize(const Answer *answer, char *text, size_t size)
{
    if (answer->verdict == VERDICT_UNSOLVABLE) {
        put_text(text, size, "No solution");
        return;
    }
    put_text(text, size, "%zu %s", answer->presses, plural(answer->presses, "press", "presses"));
    if (answer->fewest < answer->presses)
        append_text(text, size, ", though %zu would do", answer->fewest);
    else
        append_text(text, size,
                    answer->shortest ? ", the shortest solution" : ", not proven shortest");
}

static void draw_answer(const Puzzle *puzzle, const Answer *answer, const char *summary)
{
    Figure figure = svg_begin(&puzzle->rules, 1, false);
    svg_picture(&figure, (Picture){&puzzle->lights, &answer->grid,
                                   answer->verdict == VERDICT_UNSOLVABLE, summary});
    svg_end();
}

void write_answer(const Options *options, const Puzzle *puzzle, const Answer *answer)
{
    const Rules *rules = &puzzle->rules;
    char summary[96];
    summarize(answer, summary, sizeof summary);
    if (options->format == FORMAT_JSON) {
        write_answer_json(options, rules, answer);
    } else if (options->format == FORMAT_SVG) {
        draw_answer(puzzle, answer, summary);
    } else if (options->format == FORMAT_PBM) {
        pbm_write(stdout, &answer->grid.bits, summary);
    } else {
        printf("%s.\n", summary);
        if (answer->verdict == VERDICT_UNSOLVABLE)
            printf("This quiet pattern covers an odd number of the %s. Every press\ntoggles an "
                   "even number of its cells, so that number stays odd.\n",
                   rules_are_quinto(rules) ? "dark cells" : "lights");
        write_board(stdout, &answer->grid, '\n');
        putchar('\n');
        if (grid_count(&answer->grid.bits) <= MAX_NAMED)
            write_cell_names(stdout, rules, &answer->grid);
    }
}
