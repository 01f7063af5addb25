#include "base/termination.h"

#include "base/basics.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t write_end = -1;

static void on_signal(int number)
{
    const int saved = errno;
    const unsigned char byte = (unsigned char)number;
    if (write(write_end, &byte, 1) != 1)
        raise(number);
    errno = saved;
}

int termination_watch(void)
{
    static const int numbers[] = {SIGTERM, SIGINT, SIGHUP};
    int ends[2];
    if (pipe(ends) != 0)
        return -1;
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    write_end = ends[1];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction action = {0};
        if (sigaction(numbers[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = on_signal;
        action.sa_flags = (int)(SA_RESETHAND | SA_RESTART);
        sigaction(numbers[i], &action, NULL);
    }
    return ends[0];
}

void termination_finish(int descriptor)
{
    unsigned char number = 0;
    if (read(descriptor, &number, 1) == 1)
        raise(number);
}
