/* What would give a solution to a drawing that has none: study/near_miss.h, in a child process, so
 * that the window never waits for it. */
#ifndef PLAY_BACKGROUND_DIAGNOSIS_H
#define PLAY_BACKGROUND_DIAGNOSIS_H

#include "host/task.h"
#include "study/near_miss.h"

/* Starts out zeroed. */
typedef struct {
    Task task;
    NearMiss *miss; /* it and the words of its board are shared with the child */
    size_t size;    /* of that memory */
    bool is_complete;
} Diagnosis;

/* For a puzzle that has no solution. Returns false if no child could be started. */
bool diagnosis_start(Diagnosis *diagnosis, const Puzzle *puzzle);

/* Never waits. Returns true if the child has ended, as it has once the task is readable. */
bool diagnosis_step(Diagnosis *diagnosis);

/* NULL unless the child has finished its work. */
const NearMiss *diagnosis_result(const Diagnosis *diagnosis);

/* Ends any child, and leaves it zeroed. */
void diagnosis_free(Diagnosis *diagnosis);

#endif
