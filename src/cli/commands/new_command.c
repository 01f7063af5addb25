#include "cli/commands/commands.h"
#include "cli/described_board.h"
#include "formats/exact/pbm.h"
#include "formats/write/notation_writer.h"
#include "formats/write/puzzle_json.h"
#include "formats/write/svg.h"

ExitStatus command_new(const Options *options)
{
    if (!options_format_suits(options, &options->rules))
        return STATUS_BAD_INPUT;
    Puzzle puzzle;
    const ExitStatus status = deal_puzzle(options, &puzzle);
    if (status != STATUS_DONE)
        return status;
    if (!options_format_suits(options, &puzzle.rules)) { /* a file's rules are known only now */
        puzzle_free(&puzzle);
        return STATUS_BAD_INPUT;
    }

    if (options->format == FORMAT_JSON) {
        Json json = json_begin(false);
        json_rules(&json, &puzzle.rules);
        json_lamps_and_buttons(&json, &puzzle.rules);
        json_lights(&json, puzzle.rules.shape ? "start" : "grid", &puzzle.rules, &puzzle.lights);
        json_end(&json);
    } else if (options->format == FORMAT_PBM) {
        pbm_write_puzzle(stdout, &puzzle);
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
