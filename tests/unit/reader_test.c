/* The kinds of text that people bring, what the reader says of them, and our own notation. */
#include "base/string.h"
#include "formats/exact/pbm.h"
#include "formats/read_puzzle.h"
#include "formats/write/notation_writer.h"
#include "support/testing.h"
#include "support/variant.h"

#include <fcntl.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define BOARD "xx.\n..x\nx.x\n"
#define EXPECTING(...) ((Expectation){.rules = {WAZIR}, __VA_ARGS__})

/* `wanted` is the whole puzzle as we write it. Returns what was assumed. */
static Assumptions expect_puzzle(const char *text, Expectation expected, const char *wanted)
{
    Puzzle puzzle;
    Assumptions note;
    Error error;
    if (!read_puzzle_text(text, strlen(text), &expected, &puzzle, &note, &error))
        fail_msg("%s\nwas refused: %s", text, error.text);
    char *written = puzzle_text(&puzzle);
    if (strcmp(written, wanted) != 0)
        fail_msg("%s\nwas read as\n%s", text, written);
    free(written);
    puzzle_free(&puzzle);
    return note;
}

static void expect_error(const char *text, Expectation expected, const char *part)
{
    Puzzle puzzle;
    Error error = {"no error"};
    if (read_puzzle_text(text, strlen(text), &expected, &puzzle, NULL, &error) ||
        !strstr(error.text, part))
        fail_msg("%s\ngave '%s', not '%s'", text, error.text, part);
}

static void expect_all(const char *const *texts, size_t count, const char *wanted)
{
    for (size_t i = 0; i < count; i++)
        expect_puzzle(texts[i], NO_EXPECTATION, wanted);
}

static void expect_errors(const char *const cases[][2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        expect_error(cases[i][0], NO_EXPECTATION, cases[i][1]);
}

/* Under the sanitizer, this shows that nothing is read before the text's start. */
TEST(a_second_cell_may_touch_the_first)
{
    expect_puzzle("%. .\n. . .\n# % = on\n", NO_EXPECTATION, "x..\n...\n");
}

TEST(borders_and_labels_are_no_cells)
{
    static const char *const texts[] = {
        "+---+\n|xx.|\n|..x|\n|x.x|\n+---+",
        "╔═╦═╦═╗\n║1║1║0║\n╠═╬═╬═╣\n║0║0║1║\n╠═╬═╬═╣\n║1║0║1║\n╚═╩═╩═╝",
        " X | X |   \n-----------\n   |   | X \n-----------\n X |   | X ",
        "| a | b | c |\n|---|---|---|\n| x | x | - |\n| - | - | x |\n| x | - | x |",
        "| 1 | 1 | 0 |\n|:-:|:-:|:-:|\n| 0 | 0 | 1 |\n| 1 | 0 | 1 |",
        "|1|1|0|\n|-|-|-|\n|0|0|1|\n|1|0|1|",
        "| | | |\n|-|-|-|\n|x|x| |\n| | |x|\n|x| |x|",
        "+---+---+---+\n| + | + | - |\n+---+---+---+\n| - | - | + |\n+---+---+---+\n| + | - | + |",
        "---\nxx.\n..x\nx.x\n---",
        "3 x x .\n2 . . x\n1 x . x\n  a b c",
        "3 xx. 3\n2 ..x 2\n1 x.x 1\n  abc",
        "\tA\tB\tC\n1\t1\t1\t0\n2\t0\t0\t1\n3\t1\t0\t1",
        ",0,1,2\n0,1,1,0\n1,0,0,1\n2,1,0,1",
        "   0  1  2\n0  1  1  0\n1  0  0  1\n2  1  0  1",
        "     [,1] [,2] [,3]\n[1,]    1    1    0\n[2,]    0    0    1\n[3,]    1    0    1",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,1,0\n\"2\",0,0,1\n\"3\",1,0,1",
        "Row 1: on, on, off\nRow 2: off, off, on\nRow 3: on, off, on",
    };
    expect_all(texts, COUNT_OF(texts), BOARD);
}

TEST(prefixes_fences_and_brackets_round_cells_are_removed)
{
    static const char *const texts[] = {
        "> > xx.\n> > ..x\n> > x.x",
        "# 1 1 0\n# 0 0 1\n# 1 0 1",
        "/*\n * xx.\n * ..x\n * x.x\n */",
        "12:00:01 INFO xx.\n12:00:02 INFO ..x\n12:00:03 INFO x.x",
        "```text\nxx.\n..x\nx.x\n```",
        "```xx-\n--x\nx-x```",
        "[+][+][-]\n[-][-][+]\n[+][-][+]",
        "~~~\n110\n001\n101\n~~~",
        "[x][x][ ]\n[ ][ ][x]\n[x][ ][x]",
        "(1) (1) (0)\n(0) (0) (1)\n(1) (0) (1)",
        "{x}{x}{ }\n{ }{ }{x}\n{x}{ }{x}",
        "x,x,\n,,x\nx,,x",
        "1\t1\t\n\t\t1\n1\t\t1",
    };
    expect_all(texts, COUNT_OF(texts), BOARD);
}

TEST(literals_are_read_whatever_wraps_them)
{
    static const char *const texts[] = {
        "b := [][]int{{1, 1, 0}, {0, 0, 1}, {1, 0, 1}}",
        "var b = new int[3,3] { {1,1,0}, {0,0,1}, {1,0,1} };",
        "val b = arrayOf(intArrayOf(1,1,0), intArrayOf(0,0,1), intArrayOf(1,0,1))",
        "(define board '((1 1 0) (0 0 1) (1 0 1)))",
        "m <- matrix(c(1,1,0,0,0,1,1,0,1), nrow=3, byrow=TRUE)",
        "Matrix(GF(2), [[1,1,0],[0,0,1],[1,0,1]])",
        "s = \"xx.\\n..x\\nx.x\"",
        "grid:\n  - [1, 1, 0]\n  - [0, 0, 1]\n  - [1, 0, 1]",
        "grid:\n  - x x -\n  - - - x\n  - x - x",
        "grid:\n- - 1\n  - 1\n  - 0\n- - 0\n  - 0\n  - 1\n- - 1\n  - 0\n  - 1",
        "---\nname: one\ngrid:\n- xx.\n- ..x\n- x.x",
        "board: |\n  xx.\n  ..x\n  x.x",
        "[[+ + -]\n [- - +]\n [+ - +]]",
    };
    expect_all(texts, COUNT_OF(texts), BOARD);
    expect_puzzle("int b[1][4] = {1,0,1,1};", NO_EXPECTATION, "rules: Wazir 4x1\nx.xx\n");
    expect_puzzle("int b[9][9] = {{1,0},{1,1}};", NO_EXPECTATION, "x.\nxx\n");
    expect_error("matrix(c(1,1,0,0), nrow=2)", NO_EXPECTATION, "goes column by column");
    expect_error("b = [\nfirst: x x\n]", NO_EXPECTATION, "no board");
}

TEST(any_two_symbols_will_do)
{
    static const char *const texts[] = {
        "💡💡⚫\n⚫⚫💡\n💡⚫💡",
        "██░\n░░█\n█░█",
        "☑☑☐\n☐☐☑\n☑☐☑",
        "TTF\nFFT\nTFT",
        "\"Y,Y,N\"\n\"N,N,Y\"\n\"Y,N,Y\"",
        "++-\n--+\n+-+",
    };
    expect_all(texts, COUNT_OF(texts), BOARD);
    expect_error("■■□\n□□■\n■□■", NO_EXPECTATION, "either '■' or '□' may be lit");
    expect_puzzle("□□■\n■■□\n□■□", EXPECTING(.lit = 0x25A1), BOARD);
    expect_puzzle("甲甲乙\n乙乙甲\n甲乙甲", EXPECTING(.lit = 0x7532), BOARD);
    expect_puzzle("||.\n..|\n|.|", EXPECTING(.lit = '|'), BOARD);
    assert_true(expect_puzzle("■■□\n□□■\n■□■", EXPECTING(.guess_lit = true), BOARD).lit_guessed);
}

TEST(a_legend_is_obeyed_or_refused)
{
    static const char *const texts[] = {
        "0 = on, 1 = off\n001\n110\n010",
        "001\n110\n010\n(0 is on, 1 is off)",
        "# 1 = off\n001\n110\n010",
        "ON (0), OFF (1)\n001\n110\n010",
        "In my game 0 = on\n001\n110\n010",
        "Lit lamps are 0\n001\n110\n010",
        "A = on, B = off\nAAB\nBBA\nABA",
        "X: off\nO: on\nOOX\nXXO\nOXO",
        "The O's are on\nOOX\nXXO\nOXO",
        "Lights that are on are marked with O\nOOX\nXXO\nOXO",
        "{\"on\": 0, \"off\": 1, \"grid\": [[0,0,1],[1,1,0],[0,1,0]]}",
    };
    expect_all(texts, COUNT_OF(texts), BOARD);
    expect_error("0 = on, 1 = on\n01\n10", NO_EXPECTATION, "line 1, column 1: this legend");
    expect_error("0 = on\n01\n10", EXPECTING(.lit = '1'), "contradicts --lit");
}

TEST(a_number_of_states_is_obeyed)
{
    static const char *const texts[] = {
        "states: 3\n10\n01",
        "Number of colours: three\n10\n01",
        "3 colours: red, green and blue\n10\n01",
        "A 3-state puzzle\n10\n01",
        "Lights Out (mod 3)\n10\n01",
        "0 = off, 1 = red, 2 = green\n10\n01",
        "Matrix(GF(3), [[1,0],[0,1]])",
        "{\"numColors\": 3, \"cells\": [[1,0],[0,1]]}",
        "{\"width\": 2, \"height\": 2, \"states\": 3.0, \"grid\": [\"10\", \"01\"]}",
        "rules: Wazir 2 states 3\n10\n01",
        "rules: states 3\n10\n01",
        "# 3 states\n10\n01",
        "# Lights Out 2000, so the number of states: 3\n10\n01",
        "states: 3\n1 | 1 0\n2 | 0 1",
    };
    expect_all(texts, COUNT_OF(texts), "rules: Wazir 2x2 states 3\n10\n01\n");
}

TEST(what_only_looks_like_a_frame_or_a_legend_is_left_alone)
{
    static const char *const cases[][2] = {
        {"- x -\n- - x", ".x.\n..x\n"},
        {"-----\n-x---", ".....\n.x...\n"},
        {"1,0,1,\n0,1,0,", "x.x\n.x.\n"},
        {"-  x  # a row\n-  -  # a row", ".x\n..\n"},
        {"1,1,\n1,1", "xx\nxx\n"},
        {"#\n.\n#\n// the end", "x\n.\nx\n"},
        {"#,#  # a row\n#,#  # a row\n#,.", "xx\nxx\nx.\n"},
        {"[\n \"00\",\n \"01\",\n \"00\",\n \"00\"\n]\n# the end", "..\n.x\n..\n..\n"},
        {"One\n---\n[[1,1,1],[1,1,1]]", "xxx\nxxx\n"},
        {"[x]\n[ ]\n[x]", "x\n.\nx\n"},
        {"# 5x5\nmoves = [1, 2]\n" BOARD, BOARD},
        {"Out[3]: [[1,1,0],[0,0,1],[1,0,1]]\nprint(b)", BOARD},
        {"3×3 Matrix{Int64}:\n 1 1 0\n 0 0 1\n 1 0 1", BOARD},
        {"Level 1 on hard\n" BOARD, BOARD},
        {"Lights Out - 1\n" BOARD, BOARD},
        {"The 1991s are dark\n110\n001\n101", BOARD},
        {"Level 1: Dark\n110\n001\n101", BOARD},
        {"Goal: lights off\n" BOARD, BOARD},
        {"# not the 3 states version\n110\n001\n101", BOARD},
        {"// saved from level mod 7\n110\n001\n101", BOARD},
        {"I tried 3 colors of pen\n" BOARD, BOARD},
        {"|x|x|\n|-|-|\n|x|x|", "xx\n..\nxx\n"},
        {"s = \"...\" +\n    \"...\"", "...\n...\n"},
        {"xx\n  xx\n  xx", "xx\nxx\nxx\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_puzzle(cases[i][0], NO_EXPECTATION, cases[i][1]);
}

/* What is told of a text, without the part that says what was read. */
static void expect_told(const char *text, Expectation expected, const char *wanted,
                        const char *told)
{
    const Assumptions assumed = expect_puzzle(text, expected, wanted);
    char notice[TOLD_SIZE];
    assumptions_tell(&assumed, true, notice);
    assert_string_equal(*notice ? strchr(notice, ';') + 2 : "", told);
}

TEST(every_assumption_is_told)
{
    static const char *const cases[][2] = {
        {BOARD, ""},
        {"# a comment\n+---+\n|xx.|\n|..x|\n|x.x|\n+---+", ""},
        {"3 x x .\n2 . . x\n1 x . x\n  a b c", ""},
        {"Level 3\n" BOARD "Help!", "skipped \"Level 3\", \"Help!\""},
        {"### Level 3\n##.\n..#\n#.#", "skipped \"### Level 3\""},
        {"XXO\nOOX\nXOX", "'X' is lit (--lit names the lit symbol)"},
        {"> xx.\n> ..x\n> x.x", "each row had the prefix \">\""},
        {"#> 1 1 0\n#> 0 0 1\n#> 1 0 1", "each row had the prefix \"#>\""},
        {"  A B C\n1 x x .\n2 . . x\n3 x . x", "our a1 is your A3"},
        {"0 xx.\n1 ..x\n2 x.x", "our row 1 is your row 2"},
        {"xx...xx.x", "folded a line of 9 cells into a square (--size Nx1 keeps a row of N)"},
        {"# size: 3\nxx...xx.x", "took a rule from \"size: 3\""},
        {"{\"cols\": 3, \"cells\": [1,1,0,0,0,1,1,0,1]}", "took a rule from '\"cols\": 3'"},
        {"m = 1 - np.array([[1,1,0],[0,0,1],[1,0,1]])", "did not apply \"1 -\""},
        {"m = np.flipud([[1,1,0],[0,0,1],[1,0,1]]) % 2", "did not apply \"np.flipud\", \"% 2\""},
        {"{\"grid\": [\"xx.\", \"..x\", \"x.x\"], \"goal\": \"win\"}",
         "skipped '\"goal\": \"win\"'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_told(cases[i][0], NO_EXPECTATION, BOARD, cases[i][1]);
    expect_told("|x|-|\n|-|-|\n|-|x|", NO_EXPECTATION, "x.\n..\n.x\n",
                "took the dashes on line 2 as a row");
    expect_told("[\"110001101\", \"000010000\"]", NO_EXPECTATION, "xx...xx.x\n....x....\n",
                "took the rows as one board, though each could be a 3x3 of its own (solve --each "
                "with --size parts them)");
}

TEST(a_flag_overrides_states_that_would_be_assumed)
{
    static const char text[] = "# 3 colours\n10\n01";
    expect_told(text, NO_EXPECTATION, "rules: Wazir 2x2 states 3\n10\n01\n",
                "took the states from \"3 colours\" (--states overrides that)");
    expect_told(text, EXPECTING(.states_given = true), "x.\n.x\n", "skipped \"3 colours\"");
}

TEST(only_a_whole_comment_or_the_boards_own_keys_state_anything)
{
    static const char *const texts[] = {
        "# Stage 1 = dark\n110\n001\n101",
        "Stage 1 = dark\n110\n001\n101",
        "# not 3 colours\n110\n001\n101",
        "# uses 3 colours\n110\n001\n101",
        "{\"skin\": {\"colors\": 4}, \"last\": {\"torus\": true}, \"board\": \"110/001/101\"}",
        "{\"torus\": true, \"level\": {\"cells\": [\"110\", \"001\", \"101\"]}}",
        "b = {skin: {colors: 4}, board: ['110', '001', '101']}",
    };
    expect_all(texts, COUNT_OF(texts), BOARD);
    expect_puzzle("Goal: on\n" BOARD, NO_EXPECTATION, "rules: Wazir quinto\n" BOARD);
    expect_puzzle("Holes: b2\nWire a1: a1\n" BOARD, NO_EXPECTATION,
                  "rules: Wazir 3x3\nholes: b2\nwire a1: a1\n" BOARD);
}

TEST(json_is_parsed_by_its_grammar)
{
    static const char *const texts[] = {
        "{\"board\": [\"\\u0078x.\", \"..x\", \"x.x\"], \"url\": \"a\\/b \\\"[\"}",
        "{\"name\": \"“x” // # [\", \"board\"\n:\n\"xx.\\/..x\\nx.x\"}",
        "[[\"\\ud83d\\udca1\", \"💡\", \"\\u26ab\"], \"\\u26ab⚫\\ud83d\\udca1\", \"💡⚫💡\"]",
        "[[1.0, 1e0, 0], [0.0e+00, false, true], [1, 0, 1]]",
        "|**X**|**X**|**.**|\n|:-:|:-:|:-:|\n|**.**|**.**|**X**|\n|**X**|**.**|**X**|",
    };
    expect_all(texts, COUNT_OF(texts), BOARD);
    expect_error("{\"solvable\": true, \"solver\": \"sweep\", \"grid\": [\"x.\"]}", NO_EXPECTATION,
                 "its grid is the presses");
}

/* Long rows take another path, on which the cells between separators are no tokens of their own. */
TEST(a_wide_board_reads_alike_in_any_notation)
{
    enum { WIDTH = 300, HEIGHT = 3 };
    static const char *const dresses[][4] = {{"", ",", "\n", ""},
                                             {"", " ", "\n", ""},
                                             {"[[", ", ", "],\n[", "]]"},
                                             {"b = [[", ",", "],[", "]]"}};
    for (size_t i = 0; i < COUNT_OF(dresses); i++) {
        char text[4 * WIDTH * HEIGHT], wanted[2 * WIDTH * HEIGHT] = "";
        Random random = {i};
        put_text(text, sizeof text, "%s", dresses[i][0]);
        for (int cell = 1; cell <= WIDTH * HEIGHT; cell++) {
            const bool lit = random_below(&random, 2), ends_row = cell % WIDTH == 0;
            const size_t after = 1 + (size_t)ends_row + (cell == WIDTH * HEIGHT);
            append_text(text, sizeof text, "%d%s", lit, dresses[i][after]);
            append_text(wanted, sizeof wanted, "%c%s", ".x"[lit], ends_row ? "\n" : "");
        }
        expect_puzzle(text, NO_EXPECTATION, wanted);
    }
}

TEST(an_error_points_past_the_frame_at_its_cause)
{
    static const char *const cases[][2] = {
        {"+---+\n|xx.|\n|.?x|\n|x.x|\n+---+", "line 3, column 3: '?' is not a cell"},
        {"| a | b |\n|---|---|\n| 1 | 1 |\n| 0 | 2 |", "line 4, column 7: '2' is not a cell"},
        {"  a b c\n3 x x .\n2 . ? x\n1 x . x", "line 3, column 5: '?' is not a cell"},
        {"  a b c\n3 x x .\n2 . x\n1 x . x", "line 3, column 3: this row has 2 cells"},
        {",0,1,2\n0,1,1,0\n1,0,NaN,1\n2,1,0,1", "line 3, column 5: 'N' is not a cell"},
        {",0,1\n0,NaN,1\n1,0,1", "line 2, column 3: 'N' is not a cell"},
        {"  a b c\n3 x x .\n2 . . x\n1 NaN NaN x", "line 4, column 3: 'N' is not a cell"},
        {"[[1, 0], [null, 1]]", "line 1, column 11: 'n' is not a cell"},
        {"2 2 0\n0 2 2\n2 0 0", "or --lit 2 if it is the lit symbol"},
        {"\x89PNG\r\n\x1A\n", "this is a PNG picture"},
        {"> xx.\n> .?x\n> x.x", "line 2, column 4: '?' is not a cell"},
        {"[x][x][ ]\n[ ][?][x]\n[x][ ][x]", "line 2, column 5: '?' is not a cell"},
    };
    expect_errors(cases, COUNT_OF(cases));
}

TEST(labels_are_no_cells_though_their_digits_are_states)
{
    static const char *const texts[] = {
        "states: 4\n| 1 | 2 | 3 |\n|---|---|---|\n| 0 | 1 | 0 |\n| 1 | 2 | 0 |\n| 0 | 0 | 3 |",
        "states: 4\n0 | 0 1 0\n1 | 1 2 0\n2 | 0 0 3",
        "states: 4\n|0|1|0|\n|-|-|-|\n|1|2|0|\n|0|0|3|",
    };
    expect_all(texts, COUNT_OF(texts), "rules: Wazir 3x3 states 4\n010\n120\n003\n");
}

TEST(what_may_be_another_board_is_refused)
{
    static const char *const cases[][2] = {
        {"+---+\n|x  |\n| x |\n|  x|\n+---+", "line 4, column 4: a blank may be meant"},
        {"xx \n xx\nx x", "line 3, column 1: a blank may be meant"},
        {"101   111\n010   111\n110   111", "line 1, column 7: several rows seem to share"},
        {"states: 3\n1. 2. 0.\n2. 1. 1.\n0. 0. 0.", "several rows seem to share"},
        {"my board is - - x\n- x -\nx - -", "line 1, column 1: 'm' is not a cell"},
        {"XOO\nOXO\nOOO any ideas?", "line 3, column 5: 'a' is not a cell"},
        {"states: 4\n22215", "line 2, column 5: '5' is too high"},
        {"222\n010\n100\n001", "line 1, column 1: '2' is not a cell"},
    };
    expect_errors(cases, COUNT_OF(cases));
}

TEST(our_lines_and_json_state_the_same_puzzle)
{
    static const char puzzle[] = "rules: Wazir 2x2 states 4 no-self\nholes: b1\ngoal: 12/30\n"
                                 "wire a2:\nwire b1: a2 a1\n03\n20\n";
    static const char *const texts[] = {
        puzzle,
        "03\n20\nwire b1: a2, a1\ngoal: 12/30\nholes: b1\nwire a2:\nrules: no-self states 4",
        "{\"grid\": [\"11\", \"10\"], \"board\": [[0, 3], [2, 0]], \"states\": 4, \"no_self\": "
        "true,\n"
        "\"holes\": [\"b1\"], \"goal\": [\"12\", \"30\"], \"wires\": {\"b1\": [\"a2\", \"a1\"], "
        "\"a2\": []}}",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        expect_puzzle(texts[i], NO_EXPECTATION, puzzle);
    expect_puzzle("rules: states 4 no-self\nwire a2:\nwire b1: a2 a1\n03\n20",
                  EXPECTING(.holes = "b1", .goal = "12/30"), puzzle);
}

TEST(a_bad_line_of_ours_is_refused_with_its_place)
{
    static const char *const cases[][2] = {
        {"wire a1: a1 z9\nx.", "line 1, column 13: 'z9' is not a cell of this 2x1 board"},
        {"wire a1 b1\nx.", "line 1, column 9: a colon must follow"},
        {"wire a1: a1\nwire a1: b1\nx.", "line 2, column 6: a1 already has another wire"},
        {"holes: b1\nwire a1: b1\nx.", "line 2, column 10: b1 is a hole"},
        {"holes: a1\nx.", "line 2, column 1: a1 is a hole, and cannot be lit"},
        {"rules: Wazir states 3\n013", "line 2, column 3: '3' is too high"},
        {"rules: Wazir states 11\n1", "line 1, column 8: '11' is not a number of states"},
        {"rules: press a cell to toggle it\nx.", "line 1, column 8: no piece is called 'press'"},
        {"rules: KK\nx.", "line 1, column 8: a doubled K is no piece"},
        {"goal: x./..\n" BOARD, "line 1, column 7: these rows make 2x2, but the board is 3x3"},
        {"goal: lights off\nx.", "line 1, column 7: 'lights off' is not a goal"},
        {"rules: Wazir 200x200 states 3\na1", "line 2, column 1: 200x200 is past the limit"},
        {"{\"grid\": [\"x.\"],\n\"wires\": {\"a1\": [\"b1\",\n\"q7\"]}}", "line 3, column 2: 'q7'"},
        {"{\"grid\": [\"x.\"], \"holes\": {\"b1\": true}}", "line 1, column 27"},
        {"P1\n# rules: Wazir states 3\n1 1 1", "PBM has only two states"},
    };
    expect_errors(cases, COUNT_OF(cases));
}

TEST(json_that_contradicts_a_flag_is_refused)
{
    static const struct {
        const char *member;
        Expectation flags;
        const char *message;
    } cases[] = {
        {"\"torus\": false", {{{1}, .torus = true}}, "rules out --torus"},
        {"\"no_self\": false", {{{1}, .no_self = true}}, "rules out --no-self"},
        {"\"quinto\": false", {{{1}, .goal = GOAL_ON}}, "rules out Quinto"},
        {"\"piece\": \"King\"", {{{1}}, .piece_given = true}, "'King' contradicts"},
        {"\"states\": 3", {{{1}}, .states_given = true}, "is 3 here, but was given as 2"},
        {"\"width\": 2", {{{1}, 3, 3}}, "is 2 here, but was given as 3"},
        {"\"goal\": \"off\"", {{{1}}, .goal = "same"}, "contradicts the goal"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[80];
        put_text(text, sizeof text, "{\"grid\": [\"10\", \"01\"], %s}", cases[i].member);
        expect_error(text, cases[i].flags, cases[i].message);
    }
}

TEST(any_puzzle_that_we_write_reads_back_in_silence)
{
    Random random = {1};
    for (int round = 0; round < 3000; round++) {
        const Variant variant = variant_random(&random);
        Puzzle written = variant_puzzle(&variant), read;
        char *text = NULL;
        size_t size = 0;
        FILE *out = open_memstream(&text, &size);
        (variant.states == 2 && round % 2 ? pbm_write_puzzle : write_puzzle)(out, &written);
        fclose(out);

        Assumptions note;
        Error error;
        if (!read_puzzle_text(text, size, &NO_EXPECTATION, &read, &note, &error))
            fail_msg("%s: %s", text, error.text);
        if (assumptions_exist(&note) || !rules_equal(&read.rules, &written.rules) ||
            !board_equal(&read.lights, &written.lights))
            fail_msg("%s", text);
        puzzle_free(&read);
        puzzle_free(&written);
        free(text);
    }
}

TEST(a_flip_id_needs_wires_only_where_a_press_is_no_cross)
{
    static const char *const cases[][2] = {
        {"2x2:edb,8", "line 1, column 5: the matrix of this Flip game has 3 hexadecimal digits"},
        {"2x2:edb7", "line 1, column 9: the grid of this Flip game has 0"},
        {"5x5r#12345", "Flip's random seed; give its game ID"},
        {"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n", "is cut short"},
        {"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :3:Net\n",
         "of \"Net\", not"},
        {"+---+---+\n|   |   |\n| ##|.. |\n| # | . |\n+---+---+\n", "Flip's copied text"},
    };
    expect_puzzle("2x2:edb7,8", NO_EXPECTATION, "x.\n..\n");
    expect_puzzle("2x2r:cdb7,1", NO_EXPECTATION, "rules: Wazir 2x2\nwire a2: a2 b2\n..\n.x\n");
    expect_errors(cases, COUNT_OF(cases));
}

TEST(pbm_is_read_as_netpbm_reads_it)
{
    static const char *const texts[] = {
        "P1 3 3# a comment\n110 001 101",    "P1#one\r3#two\n3 1 1 0 # three\n0 0 1 1 0 1",
        "P1 3 3 110001101 made by hand\n",   "P4 3 3# a comment\n\xDF\x20\xA0",
        "P4 3 3# a comment\n\n\xDF\x20\xA0", "P4 3 3# a comment\n \xDF\x20\xA0",
    };
    expect_all(texts, COUNT_OF(texts), BOARD);
    expect_puzzle("P4 3 2# the first row is a space\n\x20\xA0", NO_EXPECTATION, "..x\nx.x\n");
}

/* The writer holds back each byte until the last is taken, so the reader finds the pipe empty. */
TEST(a_descriptor_that_does_not_block_is_waited_for)
{
    int ends[2], status = 1;
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(fcntl(ends[0], F_SETFL, O_NONBLOCK), 0);
    const pid_t writer = fork();
    if (writer == 0) {
        alarm(20);
        for (const char *c = BOARD; *c && write(ends[1], c, 1) == 1; c++)
            for (int unread = 1; unread > 0 && ioctl(ends[0], FIONREAD, &unread) == 0;)
                sched_yield();
        _exit(0);
    }
    close(ends[1]);

    Puzzle puzzle;
    Error error;
    Source source = source_from_descriptor(ends[0]);
    if (!read_puzzle(&source, &NO_EXPECTATION, &puzzle, NULL, &error))
        fail_msg("%s", error.text);
    char *written = puzzle_text(&puzzle);
    assert_string_equal(written, BOARD);
    assert_int_equal(waitpid(writer, &status, 0), writer);
    free(written);
    puzzle_free(&puzzle);
    source_free(&source);
    close(ends[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_cell_may_touch_the_first),
        cmocka_unit_test(borders_and_labels_are_no_cells),
        cmocka_unit_test(prefixes_fences_and_brackets_round_cells_are_removed),
        cmocka_unit_test(literals_are_read_whatever_wraps_them),
        cmocka_unit_test(any_two_symbols_will_do),
        cmocka_unit_test(a_legend_is_obeyed_or_refused),
        cmocka_unit_test(a_number_of_states_is_obeyed),
        cmocka_unit_test(what_only_looks_like_a_frame_or_a_legend_is_left_alone),
        cmocka_unit_test(every_assumption_is_told),
        cmocka_unit_test(a_flag_overrides_states_that_would_be_assumed),
        cmocka_unit_test(only_a_whole_comment_or_the_boards_own_keys_state_anything),
        cmocka_unit_test(json_is_parsed_by_its_grammar),
        cmocka_unit_test(a_wide_board_reads_alike_in_any_notation),
        cmocka_unit_test(an_error_points_past_the_frame_at_its_cause),
        cmocka_unit_test(labels_are_no_cells_though_their_digits_are_states),
        cmocka_unit_test(what_may_be_another_board_is_refused),
        cmocka_unit_test(our_lines_and_json_state_the_same_puzzle),
        cmocka_unit_test(a_bad_line_of_ours_is_refused_with_its_place),
        cmocka_unit_test(json_that_contradicts_a_flag_is_refused),
        cmocka_unit_test(any_puzzle_that_we_write_reads_back_in_silence),
        cmocka_unit_test(a_flip_id_needs_wires_only_where_a_press_is_no_cross),
        cmocka_unit_test(pbm_is_read_as_netpbm_reads_it),
        cmocka_unit_test(a_descriptor_that_does_not_block_is_waited_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
