#include "play/background/diagnosis.h"

#include "base/memory.h"

#include <string.h>

static const size_t CHILD_MEMORY = (size_t)1 << 30;

typedef struct {
    NearMiss miss;
    Word words[];
} SharedMiss;

typedef struct {
    const Puzzle *puzzle;
    NearMiss *shared;
} Request;

static void find_in_child(void *argument)
{
    const Request *request = argument;
    Engine *engine = engine_new(&request->puzzle->rules);
    NearMiss miss = near_miss_find(engine, request->puzzle);
    board_copy(&request->shared->lamps, &miss.lamps);
    memcpy(request->shared->reaches, miss.reaches, sizeof miss.reaches);
    near_miss_free(&miss);
    engine_free(engine);
}

bool diagnosis_start(Diagnosis *diagnosis, const Puzzle *puzzle)
{
    const Board *lights = &puzzle->lights;
    diagnosis->size = sizeof(SharedMiss) + board_words(lights) * sizeof(Word);
    SharedMiss *shared = shared_allocate(diagnosis->size);
    shared->miss.lamps =
        board_over(shared->words, lights->bits.width, lights->bits.height, lights->states);
    diagnosis->miss = &shared->miss;
    return task_start(&diagnosis->task, find_in_child, &(Request){puzzle, diagnosis->miss},
                      CHILD_MEMORY);
}

bool diagnosis_step(Diagnosis *diagnosis)
{
    if (!task_has_ended(&diagnosis->task))
        return false;
    diagnosis->is_complete = task_finish(&diagnosis->task).kind == ENDING_RETURNED;
    return true;
}

const NearMiss *diagnosis_result(const Diagnosis *diagnosis)
{
    return diagnosis->is_complete ? diagnosis->miss : NULL;
}

void diagnosis_free(Diagnosis *diagnosis)
{
    task_cancel(&diagnosis->task);
    shared_free(diagnosis->miss, diagnosis->size);
    *diagnosis = (Diagnosis){0};
}
