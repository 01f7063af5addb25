/* Writes a picture of the running program, with a solution showing, as PPM: make shot. */
#include "support/sight.h"

#include <stdio.h>

int main(void)
{
    void *desk = NULL;
    desk_set_up(&desk);
    ((Desk *)desk)->program = "./xlightoff";
    desk_play(desk, "--par 7 --seed 11");
    desk_type(desk, "s");
    sight_await_text(desk, "Press the 7 marked lights,");

    Canvas picture = sight_capture(desk);
    printf("P6\n%d %d\n255\n", picture.width, picture.height);
    for (int at = 0; at < picture.width * picture.height; at++)
        for (int shift = 16; shift >= 0; shift -= 8)
            putchar((int)(picture.pixels[at] >> shift & 0xFF));
    canvas_free(&picture);
    return desk_tear_down(&desk);
}
