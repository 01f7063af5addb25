/* Random boards, dressed as people write them, read back the same or are refused. */
#include "base/string.h"
#include "formats/read_puzzle.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 1 << 14, ROUNDS = 20000 };

typedef struct {
    const char *lit, *dark, *legend;
} Symbols;

/* What comes before the rows, before, within and after each, and after them all. */
typedef struct {
    const char *head, *open, *between, *close, *tail;
    const char *rule; /* drawn above and below, once for each column */
    bool takes_labels;
} Layout;

typedef enum { NO_LABELS, FROM_0, FROM_1, DOWN_TO_1, LETTERS, NUMBERINGS } Numbering;

static const Symbols symbols[] = {
    {"x", "."},
    {"1", "0"},
    {"1", "0"},
    {"#", "."},
    {"X", "-"},
    {"*", "_"},
    {"X", "O"},
    {"o", "."},
    {"on", "off"},
    {"True", "False"},
    {"1.0", "0.0"},
    {"🟨", "⬛"},
    {"💡", "·"},
    {"■", "."},
    {"Y", "N"},
    {"x", ""},
    {"1", ""},
    {"0", "1", "0 = on, 1 = off"},
    {"O", "X", "# O is lit"},
    {"0", "1", "Lit lamps are shown as 0."},
    {"□", "■", "on: □, off: ■"},
};

static const Layout layouts[] = {
    {"", "", "", "", "", "", true},
    {"", "", " ", "", "", "", true},
    {"", "", "  ", "", "", "", true},
    {"", "", ",", "", "", "", true},
    {"", "", ";", "", "", "", true},
    {"", "", "\t", "", "", "", true},
    {"", "\"", "\",\"", "\"", "", "", true},
    {"", "| ", " | ", " |", "", "", true},
    {"", "| ", " | ", " |", "", "+---", true},
    {"", "│ ", " │ ", " │", "", "┼───", true},
    {"", "\"", ",", "\"", "", ""},
    {"", "|", "", "|", "", "+-"},
    {"", "", " ", "", "", "==", true},
    {"", "[", "][", "]", "", ""},
    {"", "{", "}{", "}", "", ""},
    {"", "( ", " ) ( ", " )", "", ""},
    {"[", "  [", ", ", "],", "]", ""},
    {"board = np.array([", "  [", ", ", "],", "], dtype=int)", ""},
    {"int[][] b = new int[][] {", "  new int[] {", ", ", "},", "};", ""},
    {"let b: [[u8; 5]; 5] = vec![", "  vec![", ", ", "], // a row", "];", ""},
    {"m <- rbind(", "  c(", ", ", "),", ")", ""},
    {"A = [", "", " ", ";", "];", ""},
    {"{\"name\": \"b [1]\", \"grid\": [", "\"", "", "\",", "], \"moves\": [1, 0]}", ""},
    {"grid:", "  - [", ", ", "]", "", ""},
    {"grid:", "  - ", " ", "", "", ""},
    {"board = \"\"\"", "", "", "", "\"\"\"", ""},
    {"\\begin{bmatrix}", "", " & ", " \\\\", "\\end{bmatrix}", ""},
};

static const char *const prefixes[] = {"",     "",    "",    "",   "",      "    ",           "> ",
                                       "> > ", "// ", "## ", "% ", "INFO ", "12:00:07 DEBUG "};
static const char *const wrappers[][2] = {
    {"", ""},
    {"", ""},
    {"```", "```"},
    {"Level 12", ""},
    {"Level 1 on hard", ""},
    {"My board (hard):", "Thanks for any help!"},
    {"# Lights Out (1995)", ""},
};

#define ANY_OF(array) (&(array)[random_below(random, COUNT_OF(array))])

typedef struct {
    char text[TEXT_SIZE];
    const char *prefix;
} Page;

static void add_line(Page *page, const char *line)
{
    if (*line)
        append_text(page->text, TEXT_SIZE, "%s%s\n", page->prefix, line);
}

static void add_label(char *line, Numbering numbering, int index, int count)
{
    if (numbering == LETTERS)
        append_text(line, TEXT_SIZE, "%c", 'A' + index);
    else
        append_text(line, TEXT_SIZE, "%d",
                    numbering == DOWN_TO_1 ? count - index : index + (numbering == FROM_1));
}

static void add_rule(Page *page, const Layout *layout, int width)
{
    char line[TEXT_SIZE] = "";
    for (int x = 0; x <= width; x++)
        append_text(line, TEXT_SIZE, "%s", layout->rule);
    add_line(page, line);
}

static void add_header(Page *page, const Layout *layout, Numbering columns, bool corner, int width)
{
    char line[TEXT_SIZE] = "";
    const char *gap = *layout->between ? layout->between : "  ";
    put_text(line, TEXT_SIZE, "%s%s%s", layout->open, corner && *layout->between == ' ' ? " " : "",
             corner ? gap : "");
    for (int x = 0; x < width; x++) {
        add_label(line, columns, x, width);
        append_text(line, TEXT_SIZE, "%s", x + 1 < width ? layout->between : layout->close);
    }
    add_line(page, line);
    if (*layout->open == '|' && !*layout->rule)
        add_rule(page, &(Layout){.rule = "|---"}, width);
}

/* False for a dress that hides the board, such as empty cells between spaces. */
static bool dress(const Grid *grid, Random *random, Page *page)
{
    const Symbols *cells = ANY_OF(symbols);
    const Layout *layout = ANY_OF(layouts);
    const char *const *wrapper = *ANY_OF(wrappers);
    const bool labelled = layout->takes_labels && random_below(random, 2);
    const Numbering rows = labelled ? (Numbering)random_below(random, NUMBERINGS) : NO_LABELS;
    Numbering columns = labelled ? (Numbering)random_below(random, NUMBERINGS) : NO_LABELS;
    columns = columns == DOWN_TO_1 ? LETTERS : columns;
    const bool wordy = is_letter(cells->lit[0]) ? cells->lit[1] : cells->lit[1] == '.';
    const bool one_string = *layout->open == '"' && *layout->between == ',';
    const bool fields =
        (!*layout->head && strpbrk(layout->between, ",;\t|[({")) || strstr(layout->between, "│");
    if ((wordy && (!*layout->between || one_string)) ||
        (!*cells->dark && (!fields || one_string || grid_is_empty(grid))))
        return false;
    /* Labels that are all 0 or 1 are cells to anyone, unless both kinds show each other up. */
    if (grid->width == 2 && columns == FROM_0 && !rows)
        return false;
    if (grid->height == 2 && rows == FROM_0 && !columns)
        return false;

    *page = (Page){"", *ANY_OF(prefixes)};
    add_line(page, wrapper[0]);
    add_line(page, cells->legend ? cells->legend : "");
    add_line(page, layout->head);
    if (columns)
        add_header(page, layout, columns, rows, grid->width);
    add_rule(page, layout, grid->width);
    for (int y = 0; y < grid->height; y++) {
        char line[TEXT_SIZE];
        put_text(line, TEXT_SIZE, "%s", layout->open);
        if (rows) {
            add_label(line, rows, y, grid->height);
            append_text(line, TEXT_SIZE, "%s", *layout->between ? layout->between : " ");
        }
        for (int x = 0; x < grid->width; x++)
            append_text(line, TEXT_SIZE, "%s%s", grid_get(grid, x, y) ? cells->lit : cells->dark,
                        x + 1 < grid->width ? layout->between : layout->close);
        add_line(page, line);
    }
    add_rule(page, layout, grid->width);
    add_line(page, layout->tail);
    add_line(page, wrapper[1]);
    return true;
}

TEST(a_dressed_board_is_read_or_refused_and_never_misread)
{
    Random random = {1};
    size_t tried = 0, refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const int width = 2 + (int)random_below(&random, round % 8 ? 5 : 12);
        Grid grid = grid_new(width, round % 2 ? width : 2 + (int)random_below(&random, 5));
        grid_randomize(&grid, &random);
        Page page;
        Puzzle read;
        Error error;
        if (dress(&grid, &random, &page)) {
            tried++;
            if (!read_puzzle_text(page.text, strlen(page.text), &NO_EXPECTATION, &read, NULL,
                                  &error)) {
                refused++;
            } else {
                if (read.rules.width != grid.width || read.rules.height != grid.height ||
                    !grid_equal(&read.lights.bits, &grid))
                    fail_msg("read a %dx%d board as %dx%d:\n%s", grid.width, grid.height,
                             read.rules.width, read.rules.height, page.text);
                puzzle_free(&read);
            }
        }
        grid_free(&grid);
    }
    assert_in_range(refused, 0, tried / 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dressed_board_is_read_or_refused_and_never_misread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
