/* The computer's moves, winning moves and mistakes, from a search in a child process. */
#include "play/background/analysis.h"

#include "base/clock.h"
#include "base/memory.h"

static const size_t SEARCH_MEMORY = (size_t)1 << 30;

static Topic choose_topic(const Position *position, Advice advice, bool editing)
{
    if (position_is_over(position))
        return stones_player_lost(position) && !editing ? TOPIC_MISTAKE : TOPIC_NONE;
    if (position->game->computer_to_move(position) && !editing)
        return TOPIC_REPLY;
    return advice != ADVICE_NONE ? TOPIC_WINNING_MOVE : TOPIC_NONE;
}

static Stones winning_move(Search *search, Stones stones)
{
    Stones move = 0;
    return search_winning_moves(search, stones, &move, 1) == 1 ? move : 0;
}

/* The loser made the last move, and every second one before it. */
static StonesFinding find_mistake(Search *search, const Position *end)
{
    Stones stones = 0;
    for (int move = end->moves; move > 0; move--) {
        stones |= stones_taken_by(&end->stones, move);
        const Stones better = (end->moves - move) % 2 == 0 ? winning_move(search, stones) : 0;
        if (better)
            return (StonesFinding){better, move - 1};
    }
    return (StonesFinding){0};
}

static void search_in_child(void *argument)
{
    Analysis *analysis = argument;
    const StonesState *state = &analysis->position.stones;
    Search search = {.memo = &analysis->stones.memo};
    StonesFinding *finding = analysis->stones.finding;
    if (analysis->topic == TOPIC_MISTAKE)
        *finding = find_mistake(&search, &analysis->position);
    else if (analysis->topic == TOPIC_REPLY)
        finding->move = player_move(&search, state->now, (Strength)state->setup.opponent,
                                    &(Random){random_seed()});
    else
        finding->move = winning_move(&search, state->now);
}

static AnalysisState start(Analysis *analysis)
{
    StonesAnalysis *stones = &analysis->stones;
    if (!stones->finding) {
        stones->finding = shared_allocate(sizeof(StonesFinding));
        stones->memo = memo_new(STANDARD_SIDE);
    }
    return task_start(&stones->task, search_in_child, analysis, SEARCH_MEMORY) ? ANALYSIS_RUNNING
                                                                               : ANALYSIS_FAILED;
}

static AnalysisState step(Analysis *analysis)
{
    if (!task_has_ended(&analysis->stones.task))
        return ANALYSIS_RUNNING;
    return task_finish(&analysis->stones.task).kind == ENDING_RETURNED ? ANALYSIS_DONE
                                                                       : ANALYSIS_FAILED;
}

static void cancel(Analysis *analysis)
{
    task_cancel(&analysis->stones.task);
}

static void release(Analysis *analysis)
{
    shared_free(analysis->stones.finding, sizeof(StonesFinding));
    memo_free(&analysis->stones.memo);
}

static int descriptor(const Analysis *analysis)
{
    return task_descriptor(&analysis->stones.task);
}

static double wake_time(const Analysis *analysis UNUSED)
{
    return NEVER;
}

static size_t moves(const Analysis *analysis, Move *first)
{
    *first = analysis->stones.finding->move;
    return *first != 0;
}

const Analyst stones_analyst = {
    .topic_of_start = TOPIC_NONE,
    .choose_topic = choose_topic,
    .start = start,
    .step = step,
    .cancel = cancel,
    .descriptor = descriptor,
    .wake_time = wake_time,
    .release = release,
    .moves = moves,
};
