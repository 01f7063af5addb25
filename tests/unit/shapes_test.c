/* Lists, figures and graphs: the model, the notation, and answers beside a search of our own. */
#include "base/string.h"
#include "base/text_buffer.h"
#include "formats/exact/notation.h"
#include "formats/write/notation_writer.h"
#include "host/query.h"
#include "rules/list.h"
#include "rules/places.h"
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LAMPS = 4, MOST_BUTTONS = 7, MOST_BOARDS = 10 * 10 * 10 * 10 };

static Puzzle puzzle_of(const char *text, const char *lights)
{
    Puzzle puzzle;
    Error error;
    if (!parse_rules_text(text, &puzzle.rules, &error))
        fail_msg("%s in %s", error.text, text);
    puzzle.lights = rules_board(&puzzle.rules);
    if (lights && !parse_lights(lights, (Place){0, 0}, &puzzle.rules, &puzzle.lights, &error))
        fail_msg("%s", error.text);
    return puzzle;
}

static void assert_text(const Puzzle *puzzle, const char *expected)
{
    char *text = puzzle_text(puzzle);
    assert_string_equal(text, expected);
    free(text);
}

/* A list as plain numbers, of which the program sees only the text. */
typedef struct {
    int states, lamps, buttons;
    bool both_ways, same;
    int steps[MOST_BUTTONS][MOST_LAMPS], start[MOST_LAMPS], goal[MOST_LAMPS];
} Dials;

static int pick(Random *random, int below)
{
    return (int)random_below(random, (size_t)below);
}

static Dials random_dials(Random *random)
{
    Dials dials = {.states = 2 + pick(random, 9)};
    dials.lamps = 1 + pick(random, MOST_LAMPS);
    dials.buttons = pick(random, MOST_BUTTONS + 1);
    dials.both_ways = pick(random, 2);
    dials.same = pick(random, 4) == 0;
    for (int lamp = 0; lamp < dials.lamps; lamp++) {
        dials.start[lamp] = pick(random, dials.states);
        dials.goal[lamp] = pick(random, dials.states);
        for (int button = 0; button < dials.buttons; button++)
            dials.steps[button][lamp] = pick(random, 3) ? pick(random, 25) - 12 : 0;
    }
    return dials;
}

static Puzzle dials_puzzle(const Dials *dials, int first)
{
    char text[1024], start[32] = "";
    put_text(text, sizeof text, "rules: list states %s%d %s\nlamps: %d\ngoal: %s",
             first ? "1-" : "", dials->states, dials->both_ways ? "both-ways" : "", dials->lamps,
             dials->same ? "same" : "");
    for (int lamp = 0; lamp < dials->lamps; lamp++) {
        append_text(start, sizeof start, " %d", dials->start[lamp] + first);
        if (!dials->same)
            append_text(text, sizeof text, " %d", dials->goal[lamp] + first);
    }
    for (int button = 0; button < dials->buttons; button++) {
        append_text(text, sizeof text, "\nbutton ключ%d:", button);
        for (int lamp = 0; lamp < dials->lamps; lamp++)
            append_text(text, sizeof text, " %d*%d", lamp + 1, dials->steps[button][lamp]);
    }
    return puzzle_of(text, start);
}

/* A board is a decimal number with a digit for each lamp. */
static int pressed(const Dials *dials, int board, int button, int times)
{
    int result = 0;
    for (int lamp = 0, unit = 1; lamp < dials->lamps; lamp++, unit *= 10) {
        const int sum = board / unit % 10 + times * dials->steps[button][lamp];
        result += (sum % dials->states + dials->states) % dials->states * unit;
    }
    return result;
}

static bool is_won(const Dials *dials, int board)
{
    for (int lamp = 0, unit = 1; lamp < dials->lamps; lamp++, unit *= 10)
        if (board / unit % 10 != (dials->same ? board % 10 : dials->goal[lamp]))
            return false;
    return true;
}

static int first_board(const Dials *dials)
{
    int board = 0;
    for (int lamp = dials->lamps - 1; lamp >= 0; lamp--)
        board = 10 * board + dials->start[lamp];
    return board;
}

/* Breadth first. -1 if there is no solution. */
static int fewest_presses(const Dials *dials)
{
    static int queue[MOST_BOARDS], depth[MOST_BOARDS];
    memset(depth, -1, sizeof depth);
    depth[queue[0] = first_board(dials)] = 0;
    for (int next = 0, queued = 1; next < queued; next++) {
        const int board = queue[next];
        if (is_won(dials, board))
            return depth[board];
        for (int move = 0; move < dials->buttons * (dials->both_ways ? 2 : 1); move++) {
            const int after =
                pressed(dials, board, move % dials->buttons, move < dials->buttons ? 1 : -1);
            if (depth[after] < 0)
                depth[queue[queued++] = after] = depth[board] + 1;
        }
    }
    return -1;
}

static void assert_wins(const Dials *dials, const Rules *rules, const Answer *answer)
{
    int board = first_board(dials), length = 0;
    for (int button = 0; button < dials->buttons; button++) {
        const int turns = rules_turns(rules, board_get(&answer->grid, list_button(rules, button)));
        board = pressed(dials, board, button, turns);
        length += abs(turns);
    }
    assert_true(is_won(dials, board));
    assert_int_equal(length, answer->presses);
}

TEST(random_lists_agree_with_a_breadth_first_search)
{
    Random random = {19};
    const RunSettings settings = {&engine_solver, EFFORT_SHORTEST, NEVER, .in_process = true};
    int solvable = 0;
    for (int round = 0; round < 1500; round++) {
        const Dials dials = random_dials(&random);
        const int fewest = fewest_presses(&dials);
        Puzzle puzzle = dials_puzzle(&dials, round % 2);
        Query *query = query_start(&settings, &puzzle, 1);
        while (!query_wait(query, NEVER))
            continue;
        const Answer *answer = query_answer(query, 0);
        assert_int_equal(answer->verdict, fewest < 0 ? VERDICT_UNSOLVABLE : VERDICT_SOLVED);
        if (fewest >= 0) {
            assert_true(answer->shortest);
            assert_int_equal(answer->presses, fewest);
            assert_wins(&dials, &puzzle.rules, answer);
            solvable++;
        }
        query_free(query);
        puzzle_free(&puzzle);
    }
    assert_in_range(solvable, 500, 1200);
}

TEST(rules_read_back_as_they_are_written)
{
    static const char *const texts[] = {
        "rules: hexagon 3 states 1-10 no-self both-ways\nholes: 10\nbutton 1: 2*-1 19*12\n",
        "rules: ring 3 states 1-4\ngoal: 1 4 2\n",
        "rules: triangle 2\ngoal: x/. x\n",
        "rules: graph\nlamps: 厅 a|b c\nedge 厅: 厅 a|b\n",
        "rules: graph\nlamps: 7,\n",
        "rules: list states 3\nlamps: a b\ngoal: same\nbutton b: a\nbutton A: a*2 b\nbutton B:\n",
        "rules: Wazir 2x2 states 1-3\ngoal: 13/21\nwire a1: a2*2\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Puzzle puzzle = puzzle_of(texts[i], NULL);
        char words[RULES_TEXT_SIZE];
        TextBuffer buffer;
        rules_describe(&puzzle.rules, words);
        fprintf(text_buffer_open(&buffer), "rules: %s\n", words);
        write_cell_rules(buffer.stream, &puzzle.rules, "");
        char *text = text_buffer_close(&buffer);
        assert_string_equal(text, texts[i]);
        free(text);
        puzzle_free(&puzzle);
    }
}

TEST(a_hole_that_is_filled_gets_its_wires_back)
{
    Puzzle puzzle = puzzle_of("rules: row 3 states 4\nbutton 1: 2*3 3", "1 2 3");
    puzzle_set_hole(&puzzle, (Cell){1, 0}, true);
    puzzle_set_shape(&puzzle, shape_new(SHAPE_RING, 4));
    rules_set_step(&puzzle.rules, (Cell){0, 0}, (Cell){3, 0}, -1);
    assert_text(&puzzle, "rules: ring 4 states 4\nholes: 2\nbutton 1: 3 4*-1\n1 0 3 0\n");
    puzzle_set_hole(&puzzle, (Cell){1, 0}, false);
    assert_text(&puzzle, "rules: ring 4 states 4\nbutton 1: 2*3 3 4*-1\n1 0 3 0\n");
    puzzle_free(&puzzle);
}

TEST(a_list_keeps_its_wires_as_it_grows_and_shrinks)
{
    Puzzle puzzle = puzzle_of("rules: row 4 no-self\nholes: 4", "x.x.");
    puzzle_make_list(&puzzle);
    puzzle_size_list(&puzzle, 3, 4);
    rules_set_step(&puzzle.rules, list_button(&puzzle.rules, 3), (Cell){2, 0}, 1);
    puzzle_size_list(&puzzle, 4, 4);
    assert_text(&puzzle, "rules: list\nlamps: 4\nbutton 1: 2\nbutton 2: 1 3\nbutton 3: 2\n"
                         "button A: 3\nstart: 1 0 1 0\n");
    puzzle_size_list(&puzzle, 2, 1);
    assert_text(&puzzle, "rules: list\nlamps: 2\nbutton 1: 2\nstart: 1 0\n");
    assert_false(rules_is_button(&puzzle.rules, (Cell){1, 0}));
    puzzle_free(&puzzle);
}

static double apart(const Rules *rules, size_t a, size_t b)
{
    const Point p = cell_centre(rules, cell_at(rules, a)),
                q = cell_centre(rules, cell_at(rules, b));
    return hypot(p.x - q.x, p.y - q.y);
}

TEST(a_figures_lamps_touch_exactly_where_they_are_drawn_so)
{
    for (ShapeKind kind = SHAPE_ROW; kind <= SHAPE_TRIANGLE; kind++) {
        for (int size = 1; size <= 7; size++) {
            Rules rules = {0};
            rules_set_shape(&rules, shape_new(kind, size));
            const int *next = rules.shape->touching;
            for (size_t a = 0; a < rules_place_count(&rules); a++) {
                for (size_t b = 0; b < rules_place_count(&rules); b++)
                    if (a != b && apart(&rules, a, b) < 1.001)
                        assert_int_equal(*next++, b);
                assert_int_equal(next - rules.shape->touching, rules.shape->starts[a + 1]);
            }
            rules_free(&rules);
        }
    }
}

TEST(the_lamps_of_a_graph_never_overlap)
{
    Random random = {7};
    for (int count = 1; count <= 64; count *= 2) {
        for (size_t edge_count = 0; edge_count <= 500; edge_count = 10 * edge_count + 4) {
            Edge edges[500];
            for (size_t i = 0; i < edge_count; i++)
                edges[i] = (Edge){pick(&random, count), pick(&random, count)};
            Rules rules = {0};
            rules_set_shape(&rules, shape_new_graph(names_numbered(0, count), edges, edge_count));
            for (size_t a = 0; a < (size_t)count; a++)
                for (size_t b = 0; b < a; b++)
                    assert_true(apart(&rules, a, b) > 0.999);
            assert_true(places_extent(&rules).x < 2 * count);
            rules_free(&rules);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_lists_agree_with_a_breadth_first_search),
        cmocka_unit_test(rules_read_back_as_they_are_written),
        cmocka_unit_test(a_hole_that_is_filled_gets_its_wires_back),
        cmocka_unit_test(a_list_keeps_its_wires_as_it_grows_and_shrinks),
        cmocka_unit_test(a_figures_lamps_touch_exactly_where_they_are_drawn_so),
        cmocka_unit_test(the_lamps_of_a_graph_never_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
