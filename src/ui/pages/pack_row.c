#include "ui/pages/pack_row.h"

#include "deal/levels.h"
#include "ui/board_picture.h"
#include "ui/variants/variant_choice.h"

void add_pack_row(Layout *layout, int index, Command command, int pack, const char *name,
                  const char *progress)
{
    char note[PACK_NOTE_SIZE];
    pack_describe(pack, note);
    const Rect picture = layout_choice(layout, layout_choice_row(layout, index), command,
                                       &(Choice){name, note, pack_picture(pack)}, progress);
    if (pack_picture(pack))
        return;
    Puzzle move = pack_move(pack);
    board_picture(layout, picture, &move.rules, &move.lights, NULL);
    puzzle_free(&move);
}

int pack_in_play(const App *app)
{
    const Origin origin = app->view->position->origin;
    if (origin.kind == ORIGIN_LEVEL)
        return origin.series;
    return MAX(piece_index(plain_rules(app).piece), PACK_CLASSIC);
}
