#include "cli/commands.h"
#include "cli/deal.h"
#include "cli/json.h"
#include "cli/svg.h"
#include "lights/pbm.h"
#include "lights/write.h"

ExitStatus command_new(const Options *options)
{
    Puzzle puzzle;
    const ExitStatus status = deal_puzzle(options, &puzzle);
    if (status != STATUS_DONE)
        return status;

    if (options->format == FORMAT_JSON) {
        Json json = json_begin(false);
        json_rules(&json, &puzzle.rules);
        json_grid(&json, "grid", &puzzle.lights);
        json_end(&json);
    } else if (options->format == FORMAT_PBM) {
        char comment[RULES_LINE_SIZE];
        rules_line(&puzzle.rules, comment);
        pbm_write(stdout, &puzzle.lights.bits, comment);
    } else if (options->format == FORMAT_SVG) {
        Figure figure = svg_begin(&puzzle.rules, 1, false);
        svg_picture(&figure, (Picture){&puzzle.lights, .caption = ""});
        svg_end();
    } else {
        write_puzzle(stdout, &puzzle);
    }
    puzzle_free(&puzzle);
    return STATUS_DONE;
}
