#include "formats/read_shape.h"

#include "formats/exact/json_parser.h"
#include "formats/exact/outline.h"
#include "formats/loose/loose.h"
#include "formats/outline_puzzle.h"
#include "formats/sheet_puzzle.h"

#include <string.h>

static bool parse_json_object(const Text *text, Tree *tree)
{
    return *slice_skip(text_whole(text), BLANKS "\n") == '{' && json_parse(text->start, tree);
}

static bool has_key(const Sheet *sheet, const char *quoted)
{
    const char *key = strstr(sheet->text.start, quoted);
    return key && key[strlen(quoted)] == ':';
}

/* Where JSON with these keys has a slip in it, its start must not be taken for a grid. */
static bool is_meant_as_json(const Sheet *sheet)
{
    return has_key(sheet, "\"lamps\"") && has_key(sheet, "\"buttons\"");
}

bool is_shape_text(const Sheet *sheet, const Settings *standing, const Expectation *expected)
{
    for (size_t i = 0; standing && i < standing->count; i++)
        if (standing->items[i].key == SET_RULES &&
            rules_line_names_shape(slice_of(standing->items[i].value)))
            return true;
    if (expected->shape != SHAPE_GRID || lines_state_shape(sheet))
        return true;
    if (!strchr(sheet->text.start, '{') ||
        !(has_key(sheet, "\"lamps\"") || has_key(sheet, "\"shape\"")))
        return false;
    Tree tree = {0};
    const bool is_json = json_parse(sheet->text.start, &tree);
    const bool states_shape = is_json ? json_states_shape(tree.values) : is_meant_as_json(sheet);
    tree_free(&tree);
    return states_shape;
}

/* Takes the shape off each rules line, and leaves the words that a grid may have too. */
static bool find_kind(Outline *outline, Error *error)
{
    Settings *settings = &outline->settings;
    for (size_t i = settings->count; i-- > 0;) {
        Setting *setting = &settings->items[i];
        const char *rest = setting->value;
        if (setting->key != SET_RULES)
            continue;
        if (!draft_take_shape(&outline->draft, &rest, error))
            return FAIL_AT(error, setting->place, "%s", error->text);
        rest += strspn(rest, BLANKS ",");
        memmove(setting->value, rest, strlen(rest) + 1);
        if (!*setting->value)
            settings_remove(settings, i);
    }
    if (outline->draft.kind == SHAPE_GRID)
        outline->draft.kind = outline->edges.count > 0 ? SHAPE_GRAPH : SHAPE_LIST;
    return true;
}

/* Above a figure, a comment may be a legend or count the states, as above a grid. */
static void take_comments(Outline *outline, Sheet *sheet)
{
    for (Slice line = line_at(sheet->text.start); *line.from; line = line_at(line.to + 1))
        if (*slice_skip(line, BLANKS) == '#')
            loose_take_phrases(sheet, slice_trim(line, BLANKS), -1);
    for (size_t i = 0; i < sheet->settings.count; i++)
        settings_add(&outline->settings, sheet->settings.items[i]);
}

static bool make_outline(Outline *outline, Sheet *sheet, Error *error)
{
    Tree tree = {0};
    const bool is_json = parse_json_object(&sheet->text, &tree);
    const bool valid = !is_json || outline_take_json(outline, sheet, tree.values, error);
    tree_free(&tree);
    if (is_json)
        return valid && find_kind(outline, error);
    if (is_meant_as_json(sheet))
        return FAIL_AT(
            error, text_start(&sheet->text),
            "this is not exactly one JSON object; look for a comment, a fence or a stray comma");
    outline_take_own_lines(outline, sheet);
    if (!find_kind(outline, error))
        return false;
    if (shape_is_figure(outline->draft.kind))
        take_comments(outline, sheet);
    return outline_take_other_lines(outline, sheet, error);
}

bool read_shape(Sheet *sheet, const Settings *standing, const Expectation *given, Puzzle *puzzle,
                Error *error)
{
    if (given->rules.cell_rules)
        return FAIL(error, "this puzzle is no grid, so it cannot be the game that --game names");
    Outline outline = {.draft.kind = given->shape};
    for (size_t i = 0; standing && i < standing->count; i++)
        settings_add(&outline.settings, standing->items[i]);
    const bool read = make_outline(&outline, sheet, error) &&
                      puzzle_from_outline(&outline, &sheet->text, given, puzzle, error);
    if (read)
        tell_result(sheet, &puzzle->rules);
    outline_free(&outline);
    return read;
}

bool looks_like_graph(Sheet *sheet)
{
    Outline trial = {.draft.kind = SHAPE_GRAPH};
    Error unused;
    const bool is_graph = sheet->text.length <= MAX_LINE_LENGTH &&
                          outline_take_other_lines(&trial, sheet, &unused) &&
                          outline_draft_graph(&trial, &sheet->text, &unused);
    const size_t edges = trial.draft.edge_count, vertices = (size_t)trial.draft.names.count;
    const bool all_pairs = trial.edges.count <= edges;
    assumptions_clear(&sheet->assumptions);
    outline_free(&trial);
    return is_graph && edges > 1 && all_pairs && vertices < 2 * edges;
}
