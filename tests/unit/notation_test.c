#include "base/string.h"
#include "formats/exact/pbm.h"
#include "formats/read_puzzle.h"
#include "formats/write/notation_writer.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

/* "Wazir 3x3 xx./..x/x.x", or the error. */
static const char *read_as_text(const char *text, size_t size, Expectation expected, Error *result)
{
    Puzzle puzzle;
    if (read_puzzle_text(text, size, &expected, &puzzle, NULL, result)) {
        rules_describe(&puzzle.rules, result->text);
        FILE *out = fmemopen(result->text, sizeof result->text, "a");
        fputc(' ', out);
        write_board(out, &puzzle.lights, '/');
        fclose(out);
        puzzle_free(&puzzle);
    }
    return result->text;
}

static void expect(const char *text, Expectation expected, const char *part)
{
    Error result;
    if (!strstr(read_as_text(text, strlen(text), expected, &result), part))
        fail_msg("%s\ngave '%s', not '%s'", text, result.text, part);
}

static const char *const notations[] = {
    "xx.\n..x\nx.x\n",
    "XX.\n..X\nX.X",
    "110\n001\n101\n",
    "##.\n..#\n#.#\n",
    "**-\n--*\n*-*\n",
    "xx_\n__x\nx_x\n",
    "##~\n~~#\n#~#\n",
    "xxo\noox\nxox\n",
    "OO.\n..O\nO.O\n",
    "oo-\n--o\no-o\n",
    "# # .\n. . #\n# . #\n",
    "1 1 0\n0 0 1\n1 0 1\n",
    "1\t1\t0\n0\t0\t1\n1\t0\t1\n",
    "1,1,0\n0,0,1\n1,0,1\n",
    "1;1;0\n0;0;1\n1;0;1\n",
    "\"1\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n\"1\",\"0\",\"1\"\n",
    ",1,1,0,,\n,0,0,1,,\n,1,0,1,,\n,,,,,\n",
    "[[1,1,0],[0,0,1],[1,0,1]]",
    "board = [\n  [1, 1, 0],  # top row\n  [0, 0, 1],\n  [1, 0, 1],\n]\n",
    "A = [1 1 0; 0 0 1; 1 0 1];",
    "A = [1 1 0\n     0 0 1\n     1 0 1]",
    "1 1 0; 0 0 1; 1 0 1",
    "[\"xx.\", \"..x\", \"x.x\"]",
    "('xx.', '..x', 'x.x')",
    "[[true,true,false],[false,false,true],[true,false,true]]",
    "b = np.array([[1., 1., 0.],\n [0., 0., 1.],\n [1., 0., 1.]], dtype=float)",
    "1.0,1.0,0.0\n0.0,0.0,1.0\n1.0,0.0,1.0\n",
    "int b[3][3] = {{1,1,0},{0,0,1},{1,0,1}};",
    "[\n[\n1,\n1,\n0\n],\n[\n0,\n0,\n1\n],\n[\n1,\n0,\n1\n]\n]",
    "[\n1,\n1,\n0,\n0,\n0,\n1,\n1,\n0,\n1\n]",
    "[1,1,0]\n[0,0,1]\n[1,0,1]\n",
    "{\"name\":\"a [b]\",\"tags\":[\"easy\"],\"n\":1,\"grid\":[\"xx.\",\"..x\",\"x.x\"]}",
    "{\n\"width\": 3,\n\"board\":\n[[1,1,0],[0,0,1],[1,0,1]]\n}",
    "Level 10\nxx.\n..x\nx.x\n",
    "My board (hard)\n===\n\nxx.\n..x\nx.x\n\nfrom the handheld\n",
    "# a comment\n#\n##.\n..#\n#.#\n",
    "// 1\nxx.\n% 2\n..x\nx.x\n",
    "[Level 1]\nxx.\n..x\nx.x\n",
    "2024-01-31\nxx.\n..x\nx.x\n",
    "3 3\nxx.\n..x\nx.x\n",
    "3x3\n110\n001\n101\n",
    "Level 1\n-------\n1 1 0\n0 0 1\n1 0 1\n",
    "---\n110\n001\n101\n",
    "###\n# Level 1 #\n###\n##.\n..#\n#.#\n",
    "#########\nxx.\n..x\nx.x\n",
    "# ---\n# ===\n# 2\n# A\nxx.\n..x\nx.x\n",
    "# 1\nxx.\n..x\nx.x\n",
    "Puzzle: 1\nxx.\n..x\nx.x\n",
    "# Rules: press a cell to toggle it\n# size: 3 x 3\nxx...xx.x\n",
    "{\"tags\":[\"x\"],\"board\":[[1,1,0],[0,0,1],[1,0,1]],\"also\":[1,0]}",
    "3\nLit cells: a3, b3\nc2, a1, c1",
    "3\n110001101\n",
    "a,b,c\n1,1,0\n0,0,1\n1,0,1\n",
    "c1,c2,c3\n1,1,0\n0,0,1\n1,0,1\n",
    "1E0,1E0,0E0\n0e+00,0.0e+00,1.0e+00\n1,0,1\n",
    "\n\nxx.\n\n..x\n\nx.x\n\n",
    "xx.\n\n..x\nx.x\n",
    "xx.\r\n..x\r\nx.x\r\n",
    "xx.\r..x\rx.x\r",
    "\xEF\xBB\xBFxx.\n..x\nx.x\n",
    "  xx.  \n  ..x\n  x.x\n",
    "xx...xx.x",
    "xx./..x/x.x",
    "xx. ..x x.x",
    "3x3\na3, b3, c2, a1, c1",
    "×\xC2\xA0× ·\n· · ×\n× · ×\n",
    "P1\n# hello\n3 3\n1 1 0\n0 0 1 101\n",
    "P4 3 3\n\xDF\x20\xA0",
};

TEST(every_notation_gives_the_same_board)
{
    for (size_t i = 0; i < COUNT_OF(notations); i++)
        expect(notations[i], NO_EXPECTATION, "Wazir 3x3 xx./..x/x.x");
}

TEST(utf16_is_read_with_or_without_its_mark)
{
    Error result;
    assert_string_equal(read_as_text("\xFF\xFEx\0.\0\r\0\n\0.\0.\0", 14, NO_EXPECTATION, &result),
                        "Wazir 2x2 x./..");
    assert_string_equal(read_as_text("\xFE\xFF\0x\0.\0\n\0.\0.", 12, NO_EXPECTATION, &result),
                        "Wazir 2x2 x./..");
    assert_string_equal(read_as_text("x\0.\0\n\0.\0.\0", 10, NO_EXPECTATION, &result),
                        "Wazir 2x2 x./..");
}

TEST(sizes_rules_and_options_shape_the_board)
{
    const Expectation two_by_three = {.rules = {WAZIR, 2, 3}};
    expect("a2, a3, c1", NO_EXPECTATION, "Wazir 5x5 ...../...../x..../x..../..x..");
    expect("x..xx.", two_by_three, "Wazir 2x3 x./.x/x.");
    expect("x..xx.", NO_EXPECTATION, "Wazir 6x1 x..xx.");
    expect("2 3\nx..\n.x.", NO_EXPECTATION, "Wazir 3x2 x../.x.");
    expect("10 1\n1010101010", NO_EXPECTATION, "Wazir 10x1 x.x.x.x.x.");
    expect("0,1,2,3\n1,0,0,0\n0,0,1,0", NO_EXPECTATION, "Wazir 4x2 x.../..x.");
    expect("###\n#.#\n...", NO_EXPECTATION, "Wazir 3x3 xxx/x.x/...");
    expect("Title\n---\n-x-\n---", NO_EXPECTATION, "Wazir 3x3 .../.x./...");
    expect("{\"size\":[2,2],\"lit\":[\"a1\"]}", NO_EXPECTATION, "Wazir 2x2 ../x.");
    expect("{\"size\":2,\"lit\":[]}", NO_EXPECTATION, "Wazir 2x2 ../..");
    expect("{\"rows\":1,\"cols\":4,\"board\":[1,0,0,1]}", NO_EXPECTATION, "Wazir 4x1 x..x");
    expect("Y N\nN N", (Expectation){.rules = {WAZIR}, .lit = 'Y'}, "2x2 x./..");
    expect("11\n11", (Expectation){.rules = {WAZIR}, .lit = 'x'}, "no cell is written so");
    expect("1 1\n1 0", NO_EXPECTATION, "Wazir 2x2 xx/x.");
    expect("11\n11111111111\n11111111111\n", NO_EXPECTATION, "this says 11x11");
    expect("rules: zebra torus quinto\nx.\n..", NO_EXPECTATION, "Zebra 2x2 torus Quinto x./..");
    expect("P1\n# rules: NN torus\n1 1 1", NO_EXPECTATION, "NN 1x1 torus x");
    expect("rules: L\nx", NO_EXPECTATION, "Camel 1x1 x");
    expect("rules: J\nx", NO_EXPECTATION, "Zebra 1x1 x");
    expect("rules: N0\nx", NO_EXPECTATION, "NN 1x1 x");
    expect("rules: K0\nx", NO_EXPECTATION, "Queen 1x1 x");
    expect("rules: J0WLL\nx", NO_EXPECTATION, "WCCZZ 1x1 x");
    expect("rules: N00\nx", NO_EXPECTATION, "no piece is called 'N00'");
    expect("rules: W2\nx", NO_EXPECTATION, "no piece is called 'W2'");
    expect("{\"piece\": \"DF\", \"torus\": true, \"width\": 1, \"height\": 2, \"grid\": [\"x\", "
           "\".\"]}",
           NO_EXPECTATION, "Ferdaba 1x2 torus x/.");
    expect("#O\nOO", (Expectation){.rules = {WAZIR}, .lit = 'o'}, "2x2 .x/xx");
    expect("##\n##", (Expectation){.rules = {WAZIR}, .lit = '#'}, "2x2 xx/xx");
    expect("@.\n.@", (Expectation){.rules = {WAZIR}, .lit = '@'}, "2x2 x./.x");
    expect("x..\n...\n...", two_by_three,
           "line 1, column 1: this board is 3x3, but its size was given as 2x3");
    expect("rules: King\nx", (Expectation){.rules = {WAZIR}, .piece_given = true},
           "line 1, column 8: 'King' contradicts");
}

TEST(what_is_broken_or_unclear_is_refused_with_its_place)
{
    static const char *const cases[][2] = {
        {"", "there is no board"},
        {"hello", "line 1, column 1: 'h' is not a cell"},
        {"xx.\n..\nx.x", "line 2, column 1: this row has 2 cells, but the first has 3"},
        {"xx.\n.?x\nx.x", "line 2, column 2: '?' is not a cell"},
        {"x?.\n..x\nx.x", "line 1, column 2: '?' is not a cell"},
        {"xx.\n..x\nx.y", "line 3, column 3: 'y' is not a cell"},
        {"xyz\n..x\nx.x", "line 1, column 2: 'y' is not a cell"},
        {"x\xE2\x98\x85.\n..x\nx.x", "line 1, column 2: '★' is not a cell"},
        {"NaN,1,0\n0,0,1\n1,0,1", "line 1, column 1: 'N' is not a cell"},
        {"#DIV/0!,1,0\n0,0,1\n1,0,1", "line 1, column 2: 'D' is not a cell"},
        {"1,1,0\n0,0,1\nabout 1,0,1", "line 3, column 1: 'a' is not a cell"},
        {"xx.\n..x\n#?.", "line 3, column 2"},
        {"x:.\n..x\nx.x", "line 1, column 2"},
        {"xx.\n..x\n%.x", "line 3, column 1"},
        {"2,2,0\n0,0,1\n1,0,1", "line 1, column 1: '2' is not a cell"},
        {"[[1,2,0],\n[0,0,1]]", "line 1, column 5: '2' is not a cell"},
        {"xx.\n.1x\nx.x", "line 2, column 2: '1' is a third symbol"},
        {"x,,.\n,x,x", "line 1, column 4: an empty field"},
        {"x,.,\n,x,x", "line 2, column 2: an empty field"},
        {"x,x,\nx,x,", "line 1, column 1: the empty fields at the edge may be dark cells or not"},
        {"#O\nO#", "line 1, column 2: either '#' or 'O' may be lit; say which with --lit"},
        {"##\n##", "--lit"},
        {"1,0,\n0,1,\n1,1,", "line 3, column 4: a column may be missing"},
        {"c3, d4\na1 and b2", "line 2, column 4: other text stands among the names"},
        {"c3, d4\nb2.", "line 2"},
        {"Level 1: 101\n010\n101", "line 1, column 1"},
        {"x.x (top row)\n.x.\nx.x", "line 1, column 6"},
        {"x   x\n     \nx   x", "a blank may be meant as a dark cell"},
        {"Title\n---\nx-x\n-x-\nx-x",
         "line 2, column 1: this may be a row or a line under the title"},
        {"####\n#.#\n...", "this row has 3 cells"},
        {"{\"size\":[3,2],\"board\":[1,0,1,0,1,0]}", "which of these is the width"},
        {"oo\noo", "--lit"},
        {"x.\n.x\n\nxx\n..", "line 4, column 1: a second board"},
        {"[[1,0],[0,1]]\n[[1,0],[0,1]]", "line 2, column 3: a second board"},
        {"One\nx.\n.x\nAnother\nxx\n..", "line 4, column 1: text stands between rows"},
        {"4 4\nxx.\n..x\nx.x", "line 1, column 1: this says 4x4, but the board is 3x3"},
        {"3 2\nx..xx.", "which of these is the width"},
        {"a1 f1", "line 1, column 4: f1 is not on a board of 5x5"},
        {"a1 a1", "line 1, column 4: a1 is listed twice"},
        {"[[1,0],[0,1]", "line 1, column 1: this bracket is never closed"},
        {"[[[[[[[[[[1", "line 1, column 9: brackets may nest at most 8 deep"},
        {"99999 99999\na1", "past the limit of 20000"},
        {"rules: Zebra 3000x3000\na1", "past the limit of 2000x2000"},
        {"rules: Zebar\nx", "line 1, column 8: no piece is called 'Zebar'; choose Wazir, Fers"},
        {"P4\n99999999999 5\n", "line 2, column 1: this size is past the limit"},
        {"P1 2 2 1 0 1", "the picture ends in row 2 of 2"},
        {"P1 1 1 1\nP1 1 1 0", "line 2, column 1: more follows"},
        {"P5 1 1 255\nx", "P5 is a grey or colour picture"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect(cases[i][0], NO_EXPECTATION, cases[i][1]);
}

/* Whatever single character is typed over a cell, the board never comes out in another size. */
TEST(no_slip_of_one_character_changes_the_shape)
{
    static const char *const boards[] = {"x.x.x\n.xx..\nx...x\n..x..\nxx.xx\n",
                                         "#.#.#\n.##..\n#...#\n..#..\n##.##\n",
                                         "# . # . #\n. # # . .\n# . . . #\n. . # . .\n# # . # #\n",
                                         "1,0,1,1,1\n0,1,1,0,0\n1,0,0,0,1\n0,0,1,0,0\n1,1,0,1,1\n"};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        for (size_t at = 0; boards[i][at]; at++) {
            for (char slip = ' '; slip <= '~' && strchr("x#.01", boards[i][at]); slip++) {
                char text[64];
                Error result;
                put_text(text, sizeof text, "%s", boards[i]);
                text[at] = slip;
                read_as_text(text, strlen(text), NO_EXPECTATION, &result);
                if (strncmp(result.text, "line ", 5) != 0 &&
                    strncmp(result.text, "Wazir 5x5", 9) != 0)
                    fail_msg("%s gave %s", text, result.text);
            }
        }
    }
}

TEST(whatever_we_write_reads_back)
{
    Random random = {1};
    for (int round = 0; round < 3000; round++) {
        const size_t longest = round % 20 == 0 ? 100 : 5;
        const Piece piece = {(uint16_t)(round % 3 ? 1 : 1 + random_below(&random, 511)), 0};
        Rules rules = {piece, 1 + (int)random_below(&random, longest),
                       1 + (int)random_below(&random, longest), round % 5 == 0,
                       .goal = round % 7 == 0};
        rules.piece.rides = (uint16_t)(round % 4 ? 0 : piece.leaps & random_next(&random));
        Puzzle written = puzzle_new(&rules), read;
        grid_randomize(&written.lights.bits, &random);

        char *text = NULL, comment[RULES_LINE_SIZE];
        size_t size = 0;
        FILE *out = open_memstream(&text, &size);
        rules_line(&rules, comment);
        if (random_next(&random) & 1)
            pbm_write(out, &written.lights.bits, comment);
        else
            write_puzzle(out, &written);
        fclose(out);

        Error error;
        Source source = source_from_memory(text, size);
        if (!read_puzzle(&source, &NO_EXPECTATION, &read, NULL, &error))
            fail_msg("%s: %s", text, error.text);
        assert_true(rules_equal(&read.rules, &rules));
        assert_true(board_equal(&read.lights, &written.lights));
        source_free(&source);
        puzzle_free(&read);
        puzzle_free(&written);
        free(text);
    }
}

TEST(cells_are_named_as_in_chess)
{
    const Rules rules = {WAZIR, 800, 30};
    static const struct {
        Cell cell;
        const char *name;
    } cases[] = {{{0, 29}, "a1"},
                 {{25, 0}, "z30"},
                 {{26, 28}, "aa2"},
                 {{701, 29}, "zz1"},
                 {{702, 29}, "aaa1"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char name[CELL_NAME_SIZE];
        Cell cell;
        cell_name(&rules, cases[i].cell, name);
        assert_string_equal(name, cases[i].name);
        assert_true(cell_parse(&rules, name, &cell) && cell.x == cases[i].cell.x &&
                    cell.y == cases[i].cell.y);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_notation_gives_the_same_board),
        cmocka_unit_test(utf16_is_read_with_or_without_its_mark),
        cmocka_unit_test(sizes_rules_and_options_shape_the_board),
        cmocka_unit_test(what_is_broken_or_unclear_is_refused_with_its_place),
        cmocka_unit_test(no_slip_of_one_character_changes_the_shape),
        cmocka_unit_test(whatever_we_write_reads_back),
        cmocka_unit_test(cells_are_named_as_in_chess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
