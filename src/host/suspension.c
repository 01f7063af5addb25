#include "host/suspension.h"

#include "base/clock.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

enum { MAX_CHILDREN = 64 };

static const int stop_signals[] = {SIGTSTP, SIGTTIN, SIGTTOU};

static volatile sig_atomic_t children[MAX_CHILDREN]; /* 0 for a free place */

static sigset_t stop_signal_set(void)
{
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
        sigaddset(&set, stop_signals[i]);
    return set;
}

static void signal_children(int number)
{
    for (size_t i = 0; i < MAX_CHILDREN; i++)
        if (children[i])
            kill(-children[i], number);
}

/* Stops by the same signal, so that the shell can say why. Returns once we are continued. */
static void stop_self(int number)
{
    struct sigaction ours;
    sigset_t only, before;
    sigemptyset(&only);
    sigaddset(&only, number);
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(number);
    pthread_sigmask(SIG_UNBLOCK, &only, &before);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    sigaction(number, &ours, NULL);
}

static void suspend(int number)
{
    const int failure = errno;
    const double since = clock_now();
    signal_children(SIGSTOP);
    stop_self(number);
    clock_turn_back(clock_now() - since);
    signal_children(SIGCONT);
    errno = failure;
}

/* A signal that we were started with ignored stays so. */
static void handle_stop_signals(void (*handler)(int))
{
    const struct sigaction action = {
        .sa_handler = handler, .sa_mask = stop_signal_set(), .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        struct sigaction before;
        sigaction(stop_signals[i], NULL, &before);
        if (before.sa_handler != SIG_IGN)
            sigaction(stop_signals[i], &action, NULL);
    }
}

void suspension_set_up(void)
{
    clock_share();
    handle_stop_signals(suspend);
}

static volatile sig_atomic_t *find_place(pid_t child)
{
    for (size_t i = 0; i < MAX_CHILDREN; i++)
        if (children[i] == child)
            return &children[i];
    errno = EAGAIN;
    return NULL;
}

pid_t suspension_fork(void)
{
    volatile sig_atomic_t *place = find_place(0);
    if (!place)
        return -1;

    const sigset_t stops = stop_signal_set();
    sigset_t before;
    pthread_sigmask(SIG_BLOCK, &stops, &before);
    const pid_t child = fork();
    if (child >= 0) {
        setpgid(child, child); /* on both sides, whichever runs first */
        *place = child;
    }
    if (child == 0) {
        handle_stop_signals(SIG_DFL);
        clock_protect();
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return child;
}

void suspension_forget(pid_t child)
{
    volatile sig_atomic_t *place = find_place(child);
    if (place)
        *place = 0;
}
