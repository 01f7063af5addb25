#define _GNU_SOURCE /* for sched_getaffinity */
#include "base/threads.h"

#include "base/memory.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    MAX_THREADS = 256,
    STACK_SIZE = 1 << 18,
    CACHE_LINE = 64,
    MEMORY_SHARE = 4, /* the threads take a quarter of the memory, and leave the rest to the work */
};

typedef struct {
    const Tasks *tasks;
    atomic_size_t next;
    atomic_bool halted;
} Queue;

typedef struct {
    Queue *queue;
    void *scratch;
    pthread_t thread;
} Worker;

size_t threads_available(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return (size_t)MAX(online, 1);
}

static size_t memory_allowed(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_DATA, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
        return SIZE_MAX;
    return (size_t)MIN((uintmax_t)limit.rlim_cur, SIZE_MAX);
}

static size_t threads_wanted(const Tasks *tasks)
{
    const size_t useful = MIN(MIN(tasks->count, tasks->most_threads), MAX_THREADS);
    if (useful <= 1)
        return 1;
    const size_t processors = threads_available(),
                 affordable = memory_allowed() / MEMORY_SHARE / (tasks->scratch_size + STACK_SIZE);
    return MIN(useful, MIN(processors, affordable));
}

static void *work(void *argument)
{
    const Worker *worker = argument;
    Queue *queue = worker->queue;
    while (!queue->halted) {
        const size_t task = queue->next++;
        if (task >= queue->tasks->count)
            break;
        if (!queue->tasks->run(queue->tasks->context, task, worker->scratch))
            queue->halted = true;
    }
    return NULL;
}

static bool start_helper(Worker *helper, Queue *queue, size_t scratch_size)
{
    const int earlier_error = errno; /* doing without a helper is no failure to report later */
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    *helper = (Worker){queue, aligned_alloc(CACHE_LINE, scratch_size)};
    const bool started =
        helper->scratch && pthread_create(&helper->thread, &attributes, work, helper) == 0;
    if (!started)
        free(helper->scratch);
    pthread_attr_destroy(&attributes);
    errno = earlier_error;
    return started;
}

bool threads_run(const Tasks *tasks)
{
    const size_t wanted = threads_wanted(tasks),
                 scratch_size = (tasks->scratch_size / CACHE_LINE + 1) * CACHE_LINE;
    Queue queue = {tasks};
    Worker caller = {&queue, allocate_aligned(scratch_size)}, helpers[MAX_THREADS];
    size_t count = 0;
    while (count + 1 < wanted && start_helper(&helpers[count], &queue, scratch_size))
        count++;

    work(&caller);
    free(caller.scratch);
    for (size_t i = 0; i < count; i++) {
        pthread_join(helpers[i].thread, NULL);
        free(helpers[i].scratch);
    }
    return queue.next >= tasks->count;
}
