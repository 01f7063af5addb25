#include "play/errand.h"

#include "base/clock.h"
#include "base/memory.h"
#include "lights/levels.h"

static const size_t ERRAND_MEMORY = (size_t)1 << 30;

static void do_errand(void *argument)
{
    Errand *errand = argument;
    const Request *request = &errand->request;
    Delivery *delivery = errand->delivery;
    Search search = {.memo = &errand->memo};
    if (request->kind == ERRAND_LEVEL) {
        Puzzle level = level_puzzle(request->piece, request->level);
        delivery->board = (WindowBoard){.rules = level.rules};
        Grid lights = board_grid(&delivery->board);
        grid_copy(&lights, &level.lights.bits);
        puzzle_free(&level);
    } else if (request->kind == ERRAND_REPLY) {
        delivery->move =
            player_move(&search, request->position, request->strength, &(Random){random_seed()});
    } else if (search_winning_moves(&search, request->position, &delivery->move, 1) == 0) {
        delivery->move = 0;
    }
}

static bool same_request(const Request *a, const Request *b)
{
    return a->kind == b->kind && a->piece == b->piece && a->level == b->level &&
           a->position == b->position && a->strength == b->strength;
}

void errand_ask(Errand *errand, Request request)
{
    if (same_request(&errand->request, &request))
        return;
    task_cancel(&errand->task);
    errand->request = request;
    errand->failed = false;
    if (request.kind == ERRAND_NONE)
        return;

    if (!errand->delivery) {
        errand->delivery = shared_allocate(sizeof(Delivery));
        errand->memo = memo_new(STANDARD_SIDE);
    }
    errand->asked_at = clock_now();
    errand->failed = !task_start(&errand->task, do_errand, errand, ERRAND_MEMORY);
}

void errand_free(Errand *errand)
{
    task_cancel(&errand->task);
    shared_free(errand->delivery, sizeof(Delivery));
    memo_free(&errand->memo);
}

bool errand_step(Errand *errand)
{
    if (!task_has_ended(&errand->task))
        return false;
    errand->failed = task_finish(&errand->task).kind != ENDING_RETURNED;
    return true;
}

const Delivery *errand_delivery(const Errand *errand, ErrandKind kind)
{
    return errand->request.kind == kind && !errand->task.process && !errand->failed
               ? errand->delivery
               : NULL;
}
