/* The window, beside Flip and GNOME Lights Off on the same private server. */
#include "base/string.h"
#include "bench/bench.h"
#include "support/traffic.h"

#include <X11/Xutil.h>
#include <signal.h>
#include <unistd.h>

/* A few rows across the middle are enough to tell a picture from a blank, and quick to fetch. */
static bool shows_something(Driver *driver)
{
    XWindowAttributes window;
    if (!XGetWindowAttributes(driver->display, driver->window, &window) || window.width < 50)
        return false;
    XImage *image = XGetImage(driver->display, driver->window, 0, window.height / 2 - 4,
                              (unsigned)window.width, 8, AllPlanes, ZPixmap);
    bool varied = false;
    for (int at = 0; image && at < 8 * window.width; at++)
        varied |= XGetPixel(image, at / 8, at % 8) != XGetPixel(image, 0, 0);
    if (image)
        XDestroyImage(image);
    return varied;
}

/* The least of five starts. */
static Cost first_picture(Driver *driver, const char *program)
{
    Cost least = {NEVER, NEVER};
    for (int run = 0; run < 5; run++) {
        XEvent event;
        process_run("rm -rf %s/xlightoff", driver->folder);
        XSync(driver->display, True);
        const double start = clock_now();
        const pid_t process =
            process_start("NO_AT_BRIDGE=1 GSETTINGS_BACKEND=memory "
                          "DBUS_SESSION_BUS_ADDRESS=disabled: exec %s >/dev/null 2>&1",
                          program);
        AWAIT(XCheckTypedEvent(driver->display, MapNotify, &event));
        driver->window = event.xmap.window;
        AWAIT(shows_something(driver));
        least = (Cost){fmin(least.seconds, clock_now() - start),
                       fmin(least.megabytes, (double)process_figure(process, "VmRSS:") / 1024)};
        process_stop(process, SIGKILL);
    }
    return least;
}

static void bench_idleness(Driver *driver)
{
    char result[32];
    driver_play(driver, "--all-on");
    driver_type(driver, "  s");
    screen_await_text(driver, "marked lights,");
    AWAIT(sleeps_for_good(driver->game));
    const long before = process_figure(driver->game, "voluntary_ctxt_switches:");
    sleep(3);
    const long wakings = process_figure(driver->game, "voluntary_ctxt_switches:") - before;
    driver_quit(driver);
    put_text(result, sizeof result, "%ld", wakings);
    report("window, wake-ups in 3 idle seconds", result, "none", wakings == 0);
}

void bench_window(void)
{
    char result[64];
    void *state = NULL;
    driver_set_up(&state);
    Driver *driver = state;
    driver->program = "./xlightoff";

    const Cost ours = first_picture(driver, driver->program),
               flip = first_picture(driver, "/usr/games/sgt-flip"),
               gnome = first_picture(driver, "/usr/games/lightsoff");
    report_ratio("window, first picture / sgt-flip", ours.seconds, flip.seconds, 4);
    report_ratio("window, first picture / lightsoff", ours.seconds, gnome.seconds, 4);
    put_text(result, sizeof result, "%.1f MB against %.0f and %.0f", ours.megabytes, flip.megabytes,
             gnome.megabytes);
    report("window, resident memory / both", result, "a quarter",
           4 * ours.megabytes <= fmin(flip.megabytes, gnome.megabytes));

    bench_idleness(driver);
    const Traffic most = traffic_of_a_move(driver);
    put_text(result, sizeof result, "%ld", most.replies);
    report("window, round trips for a move", result, "none", most.replies == 0);
    put_text(result, sizeof result, "at most %.1f kB", (double)most.bytes / 1000);
    report("window, bytes for a move", result, "30 kB", most.bytes < 30000);
    driver_tear_down(&state);
}
