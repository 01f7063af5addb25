/* The census, as PBM and SVG. */
#include "cli/commands/census_command.h"

#include "base/string.h"
#include "formats/exact/pbm.h"
#include "formats/write/svg.h"

/* A PBM file may hold several pictures. The empty pattern stands in where there is no other. */
void census_write_pbm(Census *census)
{
    const int count = engine_generator_count(census->engine, KERNEL_OF_MATRIX);
    if (count == 0)
        pbm_write(stdout, &census->pattern.bits, "the only quiet pattern is empty");
    for (int i = 0; i < count && !ferror(stdout); i++) {
        engine_generator(census->engine, KERNEL_OF_MATRIX, i, &census->pattern);
        pbm_write(stdout, &census->pattern.bits, "a quiet pattern");
    }
}

void census_write_svg(Census *census)
{
    char caption[64];
    const int basic = engine_generator_count(census->engine, KERNEL_OF_MATRIX);
    size_t pictures = (size_t)census->shown_count;
    if (census->detailed)
        pictures += 2;
    else if (basic == 0)
        pictures++;
    Figure figure = svg_begin(census->rules, pictures, census->counted);
    for (int i = 0; i < census->shown_count; i++) {
        const Board *pattern = census_shown_pattern(census, i);
        put_text(caption, sizeof caption, "%s %d of %d",
                 census->all_quiet ? "Quiet pattern" : "Basic quiet pattern", i + 1,
                 census->all_quiet ? census->shown_count : basic);
        svg_picture(&figure, (Picture){.marks = pattern, .caption = caption});
    }
    if (census->detailed) {
        svg_picture(&figure, (Picture){&census->alone, .caption = "Lamps that can change alone"});
        put_text(caption, sizeof caption, "A %s board: %zu %s",
                 census->at_least == census->at_most ? "hardest" : "hard", census->at_least,
                 plural(census->at_least, "press", "presses"));
        svg_picture(&figure, (Picture){&census->hardest.lights, .caption = caption});
    } else if (basic == 0) {
        svg_picture(&figure, (Picture){.caption = "The only quiet pattern is empty"});
    }
    if (census->counted)
        svg_chart(&figure, census->distribution.boards, census->distribution.hardest + 1,
                  "Solvable boards by fewest presses");
    svg_end();
}
