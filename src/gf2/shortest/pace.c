#include "gf2/shortest/pace.h"

static const double KNOWN_AFTER = 0.1;     /* seconds */
static const double WORK_PER_THREAD = 5e5; /* starting one takes a small part of that */
static const double MOST_PER_SECOND = 3e9;
static const double LONGEST_PROOF =
    2e14; /* hours on a desktop; beyond it, guessing serves better */

void pace_start(Pace *pace, const Watch *watch, double total)
{
    *pace = (Pace){watch, total, .optimism = 1, .start = clock_now()};
    pthread_mutex_init(&pace->lock, NULL);
}

void pace_end(Pace *pace)
{
    pthread_mutex_destroy(&pace->lock);
}

static bool is_too_slow(const Pace *pace)
{
    const double now = clock_now(), spent = now - pace->start,
                 left = (pace->total - pace->done) / pace->optimism;
    return spent > KNOWN_AFTER && pace->done > 0 &&
           now + spent * left / pace->done > pace->watch->deadline;
}

bool pace_step(Pace *pace, double work)
{
    const Watch *watch = pace->watch;
    pthread_mutex_lock(&pace->lock);
    pace->done += work;
    pace->abandoned = pace->abandoned || watch_expired(watch) || is_too_slow(pace);
    const bool going = !pace->abandoned;
    if (watch->progress && pace->done < pace->total)
        watch->progress(watch->context, going ? pace->done / pace->total : 0);
    pthread_mutex_unlock(&pace->lock);
    return going;
}

size_t pace_threads(double work)
{
    return (size_t)fmin(1 + work / WORK_PER_THREAD, UINT16_MAX);
}

bool pace_is_feasible(const Watch *watch, double work, size_t threads)
{
    return work <= LONGEST_PROOF &&
           clock_now() + work / MOST_PER_SECOND / (double)threads <= watch->deadline;
}
