#include "support/traffic.h"

#include "base/string.h"
#include "play/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The kernel shows the call that a process is blocked in. The third argument of poll is -1 for
 * no time-out, and that of ppoll, which stands in for it on some processors, is NULL. */
bool sleeps_for_good(pid_t process)
{
    char call[256], *rest = call;
    file_text(call, sizeof call, "/proc/%d/syscall", process);
    if (!*call)
        skip();
    for (int i = 0; i < 2; i++)
        cut_word(&rest);
    const bool watches_all = strtol(cut_word(&rest), NULL, 16) == 2 + SESSION_DESCRIPTORS;
    const char *timeout = cut_word(&rest);
    return watches_all && (strncmp(timeout, "0xffffffff", 10) == 0 || strcmp(timeout, "0x0") == 0);
}

/* A line is "000:<:0012: 16: Request..." or "000:>:0012:32: Reply to...". */
static Traffic read_log(FILE *log)
{
    Traffic traffic = {0, 0};
    char *line = NULL;
    size_t capacity = 0;
    clearerr(log);
    while (getline(&line, &capacity, log) > 11) {
        if (line[4] == '<')
            traffic.bytes += strtol(line + 11, NULL, 10);
        traffic.replies += line[4] == '>' && strstr(line, " Reply to ");
    }
    free(line);
    return traffic;
}

static void come_to_rest(Driver *driver, pid_t game)
{
    driver_settle(driver);
    AWAIT(sleeps_for_good(game));
    driver_settle(driver);
}

Traffic traffic_of_a_move(Driver *driver)
{
    static const char solution[] = "xx...xx.xx..xxx.xxx..xx.x";
    char path[64];
    long game = 0;
    put_text(path, sizeof path, "%s/trace", driver->folder);
    driver->helper = process_start("exec xtrace -n -m 4 -D :%d -o %s %s --all-on >/dev/null 2>&1",
                                   500 + driver->number, path, driver->program);
    driver_await_window(driver, 0);
    driver_property(driver, driver->window, "_NET_WM_PID", &game, sizeof game);
    const Lamps lamps = screen_await_lamps(driver, 25);
    FILE *log = fopen(path, "r");
    assert_non_null(log);

    Traffic most = {0, 0};
    for (int round = 0; round < 3; round++) {
        const bool counts = round == 2; /* the words for a first win are not those for a second */
        for (int i = 0; i < lamps.count; i++) {
            if (solution[i] != 'x')
                continue;
            come_to_rest(driver, (pid_t)game);
            read_log(log);
            driver_click(driver, lamps.centres[i], Button1);
            come_to_rest(driver, (pid_t)game);
            const Traffic move = read_log(log);
            most = (Traffic){counts ? MAX(most.bytes, move.bytes) : 0,
                             MAX(most.replies, move.replies)};
        }
        driver_await_title(driver, "Wazir 5x5, 15 moves, solved");
        driver_type(driver, counts ? "q" : "r");
    }
    fclose(log);
    process_wait(driver->helper);
    driver->helper = 0;
    process_run("rm -f /tmp/.X11-unix/X%d", 500 + driver->number);
    return most;
}
