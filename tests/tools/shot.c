/* Writes a picture of the running program, with a solution showing, as PPM: make shot. */
#include "support/screen.h"

#include <stdio.h>

int main(void)
{
    void *driver = NULL;
    driver_set_up(&driver);
    ((Driver *)driver)->program = "./xlightoff";
    driver_play(driver, "--all-on");
    driver_type(driver, "s");
    screen_await_text(driver, "Press the 15 marked lights,");

    Canvas picture = screen_capture(driver);
    printf("P6\n%d %d\n255\n", picture.width, picture.height);
    for (int at = 0; at < picture.width * picture.height; at++)
        for (int shift = 16; shift >= 0; shift -= 8)
            putchar((int)(picture.pixels[at] >> shift & 0xFF));
    canvas_free(&picture);
    return driver_tear_down(&driver);
}
