/* For LD_PRELOAD: a machine with PROCESSORS processors, if that is set, on which a process can
 * start MOST_THREADS threads. Each thread that starts adds a line to the file "threads". */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* POSIX's way around C's ban on turning a pointer into a function. */
#define FIND_REAL(pointer, name) (*(void **)&(pointer) = dlsym(RTLD_NEXT, name))

static long setting(const char *name, long otherwise)
{
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : otherwise;
}

long sysconf(int name)
{
    long (*real)(int);
    FIND_REAL(real, "sysconf");
    return name == _SC_NPROCESSORS_ONLN ? setting("PROCESSORS", real(name)) : real(name);
}

/* ALLOWED is how many of them the process may use. */
int sched_getaffinity(pid_t pid __attribute__((unused)), size_t size, cpu_set_t *set)
{
    CPU_ZERO_S(size, set);
    for (long i = setting("ALLOWED", sysconf(_SC_NPROCESSORS_ONLN)); i > 0; i--)
        CPU_SET_S((size_t)i - 1, size, set);
    return 0;
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attr, void *(*routine)(void *),
                   void *arg)
{
    static long started;
    if (started >= setting("MOST_THREADS", started + 1))
        return EAGAIN;
    started++;
    FILE *log = fopen("threads", "a");
    if (log) {
        fputs("started\n", log);
        fclose(log);
    }
    int (*real)(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
    FIND_REAL(real, "pthread_create");
    return real(thread, attr, routine, arg);
}
