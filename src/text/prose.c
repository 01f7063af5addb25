#include "text/prose.h"

#include "text/collect.h"

/* Many a word has an o, so that says nothing. */
static uint32_t symbol_bit(char symbol)
{
    return symbol && symbol != 'o' ? (uint32_t)1 << symbol % 32 : 0;
}

static void measure(Sketch *sketch, const Source *source, Prose *prose)
{
    const char *cursor = source->line;
    for (const char *c = cursor; *c; c++) {
        prose->length += !is_punctuation(*c);
        prose->symbols |= symbol_bit(alphabet_symbol(&sketch->alphabet, *c));
    }
    for (Token token; (token = token_next(&cursor)).kind != TOKEN_END;) {
        if (token.kind != TOKEN_WORD)
            continue;
        if (!token_stray(&token, &sketch->alphabet))
            prose->longest_run = MAX(prose->longest_run, token.length);
        token.length -= token.length > 0 && token.text[token.length - 1] == '.';
        if (token_is_name(&token) && sketch->progress.with_names.line == 0)
            sketch->progress.with_names = prose->place;
    }
}

bool prose_pass_over(Sketch *sketch, const Source *source, const char *stray, Error *error)
{
    Prose prose = {{source->line_number, (int)(stray - source->line) + 1}, *stray};
    if (!is_prose(source->line))
        return fail_on_stray(sketch, error, prose.place, *stray);
    if (!is_column_header(source->line))
        measure(sketch, source, &prose);
    if (sketch->cell_count == 0)
        sketch->progress.above = prose;
    else if (sketch->progress.below.place.line == 0)
        sketch->progress.below = prose;
    return true;
}

/* It has the board's symbols, and it or a word of it is just as long as the row beside it. */
static bool check_beside(const Sketch *sketch, const Prose *prose, const SketchRow *row,
                         Error *error)
{
    const uint32_t own = symbol_bit(sketch->symbols[0]) | symbol_bit(sketch->symbols[1]);
    const bool fits =
        prose->length == row->length || (prose->longest_run == row->length && row->length > 1);
    return !fits || !(prose->symbols & own) ||
           fail_on_stray(sketch, error, prose->place, prose->stray);
}

bool prose_check(const Sketch *sketch, Error *error)
{
    const SketchProgress *at = &sketch->progress;
    if (sketch->cell_count == 0 && at->with_names.line > 0)
        return FAIL_AT(error, at->with_names, "other text stands among the names of cells");
    return sketch->row_count == 0 ||
           (check_beside(sketch, &at->above, sketch->rows, error) &&
            check_beside(sketch, &at->below, &sketch->rows[sketch->row_count - 1], error));
}
