/* The steps depend on each other in this order: the number of states, the lamps, what is said about
 * them, and their lights. */
#include "formats/outline_puzzle.h"

#include "base/string.h"
#include "base/text_buffer.h"
#include "formats/exact/graph6.h"
#include "formats/exact/notation.h"
#include "rules/reach.h"

#include <stdlib.h>

typedef struct {
    Outline *outline;
    Text *text;
    Expectation expected;
    Error *error;
} Reader;

typedef bool Drafter(ShapeDraft *draft, const char *text, Place place, Error *error);

/* A flag that a shape has no use for only gets a warning, but a text must not contradict itself. */
static bool expect_rules(Reader *reader)
{
    Expectation *expected = &reader->expected;
    const char *kind = shape_words[reader->outline->draft.kind];
    StatedSize unused = {0};
    expected->piece_given = expected->rules.torus = false;
    if (!expect_settings(expected, &reader->outline->settings, &unused, reader->error))
        return false;
    if (expected->piece_given || expected->rules.torus)
        return FAIL_AT(reader->error, text_start(reader->text),
                       "a %s has no piece, and is no torus", kind);
    return draft_take_size(&reader->outline->draft, &expected->rules, reader->error) ||
           FAIL_AT(reader->error, text_start(reader->text), "%s", reader->error->text);
}

static bool draft_one(Reader *reader, Drafter *drafter, const Setting *setting)
{
    return drafter(&reader->outline->draft, setting->line, START_OF_VALUE, reader->error) ||
           fail_in_setting(setting, reader->error);
}

static bool draft_each(Reader *reader, Drafter *drafter, const Settings *settings)
{
    for (size_t i = 0; i < settings->count; i++)
        if (!draft_one(reader, drafter, &settings->items[i]))
            return false;
    return true;
}

static bool draft_list(Reader *reader)
{
    const Settings *settings = &reader->outline->settings;
    for (size_t i = 0; i < settings->count; i++)
        if (settings->items[i].key == SET_WIRE &&
            !draft_one(reader, draft_button, &settings->items[i]))
            return false;
    return true;
}

/* ---- Graphs ---- */

static bool draft_graph6(Reader *reader)
{
    Graph6 graph;
    ShapeDraft *draft = &reader->outline->draft;
    Text *text = reader->text;
    if (!graph6_parse(text, reader->outline->graph6, &graph, reader->error))
        return false;
    if (draft->listed == 0)
        draft->names = names_numbered(0, graph.vertex_count);
    if (draft->names.count != graph.vertex_count)
        return FAIL_IN(text, reader->outline->graph6.from, reader->error,
                       "this graph has %d vertices, for %d lamps", graph.vertex_count,
                       draft->listed);
    Grid adjacency = grid_new(graph.vertex_count, graph.vertex_count);
    graph6_fill(&graph, &adjacency);
    for (int a = 0; a < graph.vertex_count; a++)
        for (int b = 0; b < a; b++)
            if (grid_get(&adjacency, b, a))
                draft_add_edge(draft, (Edge){a, b});
    grid_free(&adjacency);
    return true;
}

static bool draft_graph(Reader *reader)
{
    return (!reader->outline->graph6.from || draft_graph6(reader)) &&
           draft_each(reader, draft_edges, &reader->outline->edges);
}

bool outline_draft_graph(Outline *outline, Text *text, Error *error)
{
    return draft_graph(&(Reader){outline, text, .error = error});
}

/* ---- Figures, and the lights of any shape ---- */

static bool count_row(Reader *reader, const Setting *row, size_t *count)
{
    return count_states(row->line, START_OF_VALUE, &reader->expected.rules, count, reader->error) ||
           fail_in_setting(row, reader->error);
}

static bool size_figure(Reader *reader, size_t lamps)
{
    ShapeDraft *draft = &reader->outline->draft;
    if (draft->size > 0 || lamps == 0)
        return true;
    const Place place = reader->outline->start.items->place;
    if (lamps > MAX_LAMPS)
        return FAIL_AT(reader->error, place, "this is past the limit of %d lamps", MAX_LAMPS);
    draft->size = shape_size_within(draft->kind, (int)lamps);
    const int fewer = shape_lamps(draft->kind, draft->size);
    return fewer == (int)lamps ||
           FAIL_AT(reader->error, place, "no %s has %zu lamps; the nearest have %d and %d",
                   shape_words[draft->kind], lamps, fewer,
                   shape_lamps(draft->kind, draft->size + 1));
}

/* Rows of other lengths would put the lamps in the wrong places, as in a triangle on its tip. */
static bool check_rows(Reader *reader, size_t lamps)
{
    const Settings *rows = &reader->outline->start;
    const ShapeDraft *draft = &reader->outline->draft;
    const bool is_one_series = rows->count == 1 || rows->count == lamps;
    const bool is_one_line = draft->kind == SHAPE_ROW || draft->kind == SHAPE_RING;
    if (is_one_line && !is_one_series)
        return FAIL_AT(reader->error, rows->items[1].place, "write a %s on one line%s",
                       shape_words[draft->kind],
                       draft->kind == SHAPE_RING ? ", clockwise from the top" : "");
    for (size_t i = 0; !is_one_series && i < rows->count; i++) {
        const size_t wanted = (size_t)shape_row_length(draft->kind, draft->size, (int)i);
        size_t count = 0;
        if (count_row(reader, &rows->items[i], &count) && count != wanted)
            return FAIL_AT(reader->error, rows->items[i].place,
                           "this row has %zu %s, but row %zu of a %s of size %d has %zu", count,
                           plural(count, "lamp", "lamps"), i + 1, shape_words[draft->kind],
                           draft->size, wanted);
    }
    return true;
}

static bool draft_figure(Reader *reader)
{
    const Settings *rows = &reader->outline->start;
    size_t lamps = 0;
    for (size_t i = 0; i < rows->count; i++) {
        size_t count = 0;
        if (!count_row(reader, &rows->items[i], &count))
            return false;
        lamps += count;
    }
    return size_figure(reader, lamps) && check_rows(reader, lamps);
}

static bool make_shape(Reader *reader)
{
    const Outline *outline = reader->outline;
    const bool is_figure = shape_is_figure(reader->outline->draft.kind);
    const bool skips_lamps = is_figure && outline->repeats_shape;
    Rules *rules = &reader->expected.rules;
    if (!skips_lamps && !draft_each(reader, draft_lamps, &outline->lamps))
        return false;
    if (!draft_graph(reader))
        return false;
    const bool drafted = is_figure ? draft_figure(reader) : draft_list(reader);
    return drafted &&
           draft_finish(&reader->outline->draft, text_start(reader->text), rules, reader->error);
}

static bool read_start(Reader *reader, Puzzle *puzzle)
{
    const Settings *rows = &reader->outline->start;
    TextBuffer buffer;
    text_buffer_open(&buffer);
    for (size_t i = 0; i < rows->count; i++)
        fprintf(buffer.stream, "%s%s", i > 0 ? "/" : "", rows->items[i].line);
    char *joined = text_buffer_close(&buffer);
    const Place start = rows->count == 1 ? START_OF_VALUE : (Place){0, 0};
    const bool valid = parse_lights(joined, start, &puzzle->rules, &puzzle->lights, reader->error);
    free(joined);
    return valid || fail_in_setting(rows->items, reader->error);
}

static bool read_lights(Reader *reader, Puzzle *puzzle)
{
    const Settings *start = &reader->outline->start, *lit = &reader->outline->lit;
    const size_t most_starts = shape_is_figure(reader->outline->draft.kind) ? SIZE_MAX : 1;
    puzzle->lights = rules_board(&puzzle->rules);
    if (start->count > most_starts || (start->count > 0 && lit->count > 0))
        return FAIL_AT(reader->error, start->items[start->count - 1].place,
                       "the lights are stated twice");
    if (start->count > 0)
        return read_start(reader, puzzle);
    if (lit->count == 0 && puzzle->rules.goal == GOAL_OFF)
        puzzle_fill(puzzle, 1);
    for (size_t i = 0; i < lit->count; i++)
        if (!parse_lit_names(lit->items[i].line, START_OF_VALUE, &puzzle->rules, &puzzle->lights,
                             reader->error))
            return fail_in_setting(&lit->items[i], reader->error);
    return true;
}

/* ---- All of it ---- */

static bool does_the_same(const Reach *unwired, Cell button, const Rules *rules)
{
    size_t count = 0;
    for (Walk walk = reach_walk(unwired, button); walk_next(&walk); count++)
        if (rules_step(rules, button, walk.lamp) != 1)
            return false;
    return count == rules_wire(rules, button)->count;
}

/* JSON lists every button. One that only does what the shape says needs no wire. */
static void drop_idle_wires(Rules *rules)
{
    Rules bare = rules_clone(rules);
    for (size_t i = 0; i < rules_cells(rules); i++)
        rules_remove_wire(&bare, cell_at(rules, i));
    Reach unwired = reach_new(&bare);
    for (size_t i = 0; i < rules_cells(rules); i++) {
        const Cell cell = cell_at(rules, i);
        if (rules_wire(rules, cell) && rules_is_button(&bare, cell) &&
            does_the_same(&unwired, cell, rules))
            rules_remove_wire(rules, cell);
    }
    reach_free(&unwired);
    rules_free(&bare);
}

static bool read_all(Reader *reader, Puzzle *puzzle)
{
    const Expectation *expected = &reader->expected;
    if (!expect_rules(reader) || !make_shape(reader) ||
        !expect_cell_rules(expected, &reader->outline->settings, &puzzle->rules, reader->error))
        return false;
    if (reader->outline->repeats_shape)
        drop_idle_wires(&puzzle->rules);
    if (!rules_check_size(&puzzle->rules, expected->for_window, reader->error))
        return FAIL_AT(reader->error, text_start(reader->text), "%s", reader->error->text);
    return read_lights(reader, puzzle);
}

bool puzzle_from_outline(Outline *outline, Text *text, const Expectation *given, Puzzle *puzzle,
                         Error *error)
{
    Reader reader = {outline, text, *given, error};
    *puzzle = (Puzzle){0};
    const bool read = read_all(&reader, puzzle);
    if (!read)
        puzzle_free(puzzle);
    rules_free(&reader.expected.rules);
    return read;
}
