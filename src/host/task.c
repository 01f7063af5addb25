#include "host/task.h"

#include "base/clock.h"
#include "host/suspension.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    LINK = 3,                 /* the child's end */
    DESCRIPTORS_IN_USE = 256, /* ours are all far below this */
    EXIT_NO_MEMORY = 121,
    WATCHER_STACK = 1 << 18,
};

static const double LAST_WORDS = 0.1; /* seconds */

/* The sanitizers reserve terabytes, so no limit on memory can hold with them. */
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif

static void limit_memory(size_t bytes)
{
#ifdef SANITIZED
    (void)bytes;
#else
    const rlim_t most = (rlim_t)bytes;
    struct rlimit limit = {most, most};
    getrlimit(RLIMIT_DATA, &limit); /* a lower limit of the user's stays */
    setrlimit(RLIMIT_DATA, &(struct rlimit){MIN(limit.rlim_cur, most), MIN(limit.rlim_max, most)});
#endif
}

/* Whoever ignores a failed malloc goes on to crash, exit or spin, with errno still telling why. */
static void exit_if_starved(void)
{
    if (errno == ENOMEM) // NOLINT(bugprone-signal-handler): POSIX lets a handler read errno
        _exit(EXIT_NO_MEMORY);
}

static void on_fatal_signal(int number)
{
    exit_if_starved();
    signal(number, SIG_DFL);
    raise(number);
}

/* The parent never writes, so the read ends only when the parent has gone, however it went. */
static void *watch_parent(void *unused)
{
    char byte;
    while (read(LINK, &byte, 1) < 0 && errno == EINTR)
        continue;
    kill(-getpid(), SIGKILL);
    return unused;
}

static void start_watcher(void)
{
    sigset_t all, none;
    pthread_t watcher;
    pthread_attr_t attributes;
    sigfillset(&all);
    sigemptyset(&none);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WATCHER_STACK);
    pthread_sigmask(SIG_SETMASK, &all, NULL); /* signals must find the worker, and its errno */
    pthread_create(&watcher, &attributes, watch_parent, NULL);
    pthread_sigmask(SIG_SETMASK, &none, NULL);
    pthread_attr_destroy(&attributes);
}

static void set_up_child(int link, size_t memory)
{
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGABRT, SIGTERM, SIGINT, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        signal(fatal[i], on_fatal_signal);
    signal(SIGTTOU, SIG_IGN); /* in a group of its own, it may still print */
    atexit(exit_if_starved);

    /* Closing the X connection as a plain descriptor leaves the parent's end alone. */
    dup2(link, LINK);
    fcntl(LINK, F_SETFD, FD_CLOEXEC);
    for (int descriptor = LINK + 1; descriptor < DESCRIPTORS_IN_USE; descriptor++)
        close(descriptor);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0); /* the last line before a crash is the one that matters */
    close(STDIN_FILENO);
    (void)open("/dev/null", O_RDONLY);

    start_watcher();
    limit_memory(memory);
}

bool task_start(Task *task, void (*work)(void *), void *argument, size_t memory)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    signal(SIGCHLD, SIG_DFL); /* inherited as ignored, it would discard the child's status */
    fflush(NULL);

    const pid_t process = suspension_fork();
    const int failure = errno;
    if (process == 0) {
        close(ends[0]);
        set_up_child(ends[1], memory);
        errno = 0;
        work(argument);
        _exit(write(LINK, "", 1) == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(ends[1]);
    if (process < 0)
        close(ends[0]);
    *task = (Task){MAX(process, 0), ends[0]};
    errno = failure;
    return process > 0;
}

bool wait_readable(int descriptor, double moment)
{
    return poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, clock_poll_timeout(moment)) > 0;
}

bool task_has_ended(const Task *task)
{
    return task->process && wait_readable(task->link, 0);
}

Ending task_finish(Task *task)
{
    char byte;
    int status = 0;
    const bool returned = task_has_ended(task) && read(task->link, &byte, 1) == 1;
    kill(-task->process, SIGKILL);
    kill(task->process, SIGKILL); /* in case it has left its group */
    suspension_forget(task->process);
    while (waitpid(task->process, &status, 0) < 0 && errno == EINTR)
        continue;
    close(task->link);
    task->process = 0;

    if (returned)
        return (Ending){ENDING_RETURNED, 0};
    if (WIFSIGNALED(status))
        return (Ending){ENDING_SIGNALLED, WTERMSIG(status)};
    return (Ending){WEXITSTATUS(status) == EXIT_NO_MEMORY ? ENDING_NO_MEMORY : ENDING_EXITED,
                    WEXITSTATUS(status)};
}

Ending task_interrupt(Task *task)
{
    kill(task->process, SIGTERM);
    wait_readable(task->link, clock_now() + LAST_WORDS);
    const Ending ending = task_finish(task);
    return ending.kind == ENDING_SIGNALLED ? (Ending){ENDING_TOO_SLOW, 0} : ending;
}

void task_cancel(Task *task)
{
    if (task->process)
        task_finish(task);
}
