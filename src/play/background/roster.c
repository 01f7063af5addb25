#include "play/background/roster.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/string.h"

#include <stdlib.h>

static const double LOOK_INTERVAL = 0.5; /* seconds; POSIX has no way to watch a folder */

/* From the best to the worst. */
typedef enum { ANSWERED, ANSWERED_THEN_FAILED, PENDING, NO_ANSWER, FAILED } Outcome;

static Outcome outcome_of(const RosterEntry *entry)
{
    if (!entry->raced)
        return PENDING;
    if (answer_is_usable(&entry->answer))
        return answer_is_failure(&entry->answer) ? ANSWERED_THEN_FAILED : ANSWERED;
    return entry->answer.verdict == VERDICT_FAULT ? FAILED : NO_ANSWER;
}

static int by_rank(const void *a, const void *b)
{
    const RosterEntry *one = *(const RosterEntry *const *)a,
                      *other = *(const RosterEntry *const *)b;
    const Outcome outcome = outcome_of(one);
    if (outcome != outcome_of(other))
        return outcome < outcome_of(other) ? -1 : 1;
    if (outcome < PENDING && one->answer.presses != other->answer.presses)
        return one->answer.presses < other->answer.presses ? -1 : 1;
    if (outcome < PENDING && one->answer.seconds != other->answer.seconds)
        return one->answer.seconds < other->answer.seconds ? -1 : 1;
    return (one > other) - (one < other);
}

static void rank(Roster *roster)
{
    roster->fewest = SIZE_MAX;
    roster->proven = false;
    for (size_t i = 0; i < roster->count; i++) {
        const RosterEntry *entry = &roster->entries[i];
        roster->ranking[i] = entry;
        if (!entry->raced || entry->answer.verdict != VERDICT_SOLVED)
            continue;
        roster->fewest = MIN(roster->fewest, entry->answer.fewest);
        roster->proven |= entry->answer.shortest;
    }
    qsort((void *)roster->ranking, roster->count, sizeof(const RosterEntry *), by_rank);
}

static RosterEntry entry_for(const Roster *roster, const Solver *solver)
{
    for (size_t i = 0; i < roster->count; i++)
        if (solver_equal(&roster->entries[i].solver, solver))
            return roster->entries[i];
    RosterEntry entry = {*solver, .described = solver->entry != NULL};
    if (solver->entry)
        about_read(solver->entry, &entry.about);
    return entry;
}

static void stop_work(Roster *roster)
{
    query_free(roster->query);
    roster->query = NULL;
}

/* A dropped-in solver may include any header in the folder, so an edit makes them all new. */
static void notice_edited_headers(Roster *roster)
{
    const uint64_t stamp = solver_headers_stamp();
    if (stamp == roster->headers_stamp)
        return;
    roster->headers_stamp = stamp;
    stop_work(roster);
    for (size_t i = 0; i < roster->count; i++)
        if (!roster->entries[i].solver.entry)
            roster->entries[i].described = roster->entries[i].raced = false;
}

static void look_at_folder(Roster *roster)
{
    notice_edited_headers(roster);
    SolverList *list = &roster->list;
    solver_list_free(list);
    *list = solver_list();
    RosterEntry *entries = allocate(list->count + 1, sizeof *entries);
    size_t count = 0;
    if (roster->given.path) {
        solver_refresh(&roster->given);
        entries[count++] = entry_for(roster, &roster->given);
    }
    /* The user's solvers go before the built-in ones. */
    for (size_t i = 0; i < list->count; i++)
        if (!list->solvers[i].entry)
            entries[count++] = entry_for(roster, &list->solvers[i]);
    for (size_t i = 0; i < list->count; i++)
        if (list->solvers[i].entry)
            entries[count++] = entry_for(roster, &list->solvers[i]);

    free(roster->entries);
    free((void *)roster->ranking);
    roster->entries = entries;
    roster->ranking = (const RosterEntry **)allocate(count, sizeof(const RosterEntry *));
    roster->count = count;
    roster->look_at = clock_now() + LOOK_INTERVAL;
}

bool roster_is_busy_with(const Roster *roster, const RosterEntry *entry)
{
    return roster->query && solver_equal(&roster->at_work, &entry->solver);
}

/* The first solver that has not had its turn. One that is at work already comes before it. */
static RosterEntry *next_entry(const Roster *roster)
{
    RosterEntry *next = NULL;
    for (size_t i = roster->count; i-- > 0;) {
        RosterEntry *entry = &roster->entries[i];
        if (roster->mode == ROSTER_RACING ? entry->raced : entry->described)
            continue;
        if (roster_is_busy_with(roster, entry))
            return entry;
        next = entry;
    }
    return next;
}

static void start_work(Roster *roster, const Solver *solver)
{
    const RunSettings settings = {solver, EFFORT_SHORTEST, .timeout = roster->timeout,
                                  .strict = true};
    const size_t boards = roster->mode == ROSTER_RACING ? 1 : 0; /* with none, it only loads */
    stop_work(roster);
    roster->at_work = *solver;
    roster->query = query_start(&settings, &roster->board, boards);
}

static void describe_lateness(const Answer *answer, char *text, size_t size)
{
    char time[24];
    format_seconds(time, sizeof time, answer->late_by);
    put_text(text, size, "%s late", time);
    if (answer->too_late)
        append_text(text, size, ", so its %sanswer does not count",
                    answer_is_usable(answer) ? "last " : "");
}

static void record_race(RosterEntry *entry, const Answer *answer)
{
    entry->raced = true;
    entry->answer = *answer;
    entry->answer.grid = (Board){0}; /* these two were only lent */
    entry->answer.reason = NULL;
    entry->remark[0] = '\0';
    const bool has_failed = answer->fault != FAULT_NONE && answer_is_failure(answer);
    if (answer->late_by > 0 && !has_failed)
        describe_lateness(answer, entry->remark, sizeof entry->remark);
    else if (answer_is_failure(answer))
        answer_explain(answer, entry->remark, sizeof entry->remark);
}

/* Returns true if a solver's turn has just ended. */
static bool work(Roster *roster)
{
    RosterEntry *entry = next_entry(roster);
    if (!entry) {
        stop_work(roster);
        return false;
    }
    if (!roster_is_busy_with(roster, entry))
        start_work(roster, &entry->solver);
    if (!query_step(roster->query))
        return false;

    entry->described = true;
    entry->about = *query_about(roster->query);
    if (roster->mode == ROSTER_RACING)
        record_race(entry, query_answer(roster->query, 0));
    stop_work(roster);
    return true;
}

void roster_step(Roster *roster)
{
    if (roster->mode == ROSTER_CLOSED)
        return;
    if (clock_now() >= roster->look_at)
        look_at_folder(roster);
    while (work(roster))
        continue;
    rank(roster);
}

int roster_descriptor(const Roster *roster)
{
    return roster->query ? query_descriptor(roster->query) : -1;
}

double roster_wake_time(const Roster *roster)
{
    if (roster->mode == ROSTER_CLOSED)
        return NEVER;
    return fmin(roster->look_at, roster->query ? query_wake_time(roster->query) : NEVER);
}

/* Takes over the board. */
static void begin(Roster *roster, RosterMode mode, Puzzle board)
{
    stop_work(roster);
    puzzle_free(&roster->board);
    roster->mode = mode;
    roster->board = board;
    if (!solver_folder(roster->folder))
        roster->folder[0] = '\0';
    look_at_folder(roster);
    for (size_t i = 0; i < roster->count; i++)
        roster->entries[i].raced = false;
    roster_step(roster);
}

void roster_list(Roster *roster)
{
    begin(roster, ROSTER_LISTING, (Puzzle){0});
}

void roster_race(Roster *roster, const Puzzle *board, double timeout)
{
    roster->timeout = timeout;
    begin(roster, ROSTER_RACING, puzzle_clone(board));
}

void roster_close(Roster *roster)
{
    stop_work(roster);
    puzzle_free(&roster->board);
    solver_list_free(&roster->list);
    free(roster->entries);
    free((void *)roster->ranking);
    *roster = (Roster){.given = roster->given};
}
