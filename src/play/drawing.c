#include "play/drawing.h"

#include "base/memory.h"
#include "base/text_buffer.h"

#include <stdlib.h>

void drawing_load(Position *drawing, const Profile *profile)
{
    char *text = copy_string(profile_drawing(profile));
    position_free(drawing);
    lights_game.parse(text, drawing);
    free(text);
}

void drawing_keep(Position *drawing, Profile *profile, const Position *position)
{
    if (!lights_puzzle_of(position) || position_equal(position, drawing))
        return;
    position_free(drawing);
    *drawing = position_clone(position);

    TextBuffer buffer;
    lights_game.write(position, text_buffer_open(&buffer));
    char *text = text_buffer_close(&buffer);
    profile_keep_drawing(profile, text);
    free(text);
}
