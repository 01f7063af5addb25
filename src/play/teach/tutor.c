#include "play/teach/tutor.h"

#include "base/clock.h"
#include "engine/engine.h"
#include "play/teach/coach.h"
#include "study/chase_table.h"

enum { PRESSES_TO_TRY = 3 };

static CellSet row_set(int row, Word columns)
{
    return (CellSet)columns << row * CLASSIC_SIDE;
}

static CellSet set_of(const Word rows[CLASSIC_SIDE])
{
    CellSet set = 0;
    for (int y = 0; y < CLASSIC_SIDE; y++)
        set |= row_set(y, rows[y]);
    return set;
}

void cell_set_to_board(CellSet set, Board *board)
{
    for (Cell cell = {0, 0}; board_has(board, cell); board_step(board, &cell))
        board_set(board, cell, (set & cell_set_of(cell)) != 0);
}

/* The shortest solution, or else a witness. */
static CellSet engine_answer(const Puzzle *puzzle)
{
    Word rows[CLASSIC_SIDE] = {0};
    Board answer = board_over(rows, CLASSIC_SIDE, CLASSIC_SIDE, 2);
    Engine *engine = engine_new(&puzzle->rules);
    if (engine_solve(engine, &puzzle->lights, &answer))
        engine_shorten(engine, &answer, &(Watch){NEVER});
    engine_free(engine);
    return set_of(rows);
}

/* Makes these presses in the top row, and chases. Returns all the presses. */
static CellSet chase_after(const Position *position, Word top)
{
    Position chased = position_clone(position);
    CellSet presses = 0;
    for (Tip tip = {TIP_CHASE, 0, top}; tip.kind == TIP_CHASE;
         tip = coach_tip(&chased.lights.puzzle)) {
        presses |= row_set(tip.row, tip.presses);
        for (Word rest = tip.presses; rest; rest &= rest - 1)
            chased.game->play(&chased, cell_move((Cell){word_lowest(rest), tip.row}));
    }
    position_free(&chased);
    return presses;
}

/* The top row of a quiet pattern. Number 0 is the empty one. */
static Word quiet_top(int number)
{
    const ChaseTable table = chase_table(CLASSIC_SIDE, CLASSIC_SIDE);
    Word top = 0;
    for (int i = table.rank; i < CLASSIC_SIDE; i++)
        if (number >> (i - table.rank) & 1)
            top ^= table.rows[i].top;
    return top;
}

CellSet tutor_quiet_pattern(int number)
{
    Position dark = lights_position(puzzle_new(&CLASSIC_RULES), NO_ORIGIN);
    const CellSet pattern = chase_after(&dark, quiet_top(number));
    position_free(&dark);
    return pattern;
}

static CellSet smallest_quiet_pattern(void)
{
    CellSet smallest = tutor_quiet_pattern(1);
    for (int number = 2; number <= CLASSIC_QUIET_PATTERNS; number++)
        if (word_count(tutor_quiet_pattern(number)) < word_count(smallest))
            smallest = tutor_quiet_pattern(number);
    return smallest;
}

/* How far the presses made are from those wanted. One to take back outweighs any still to make. */
static int distance(CellSet made, CellSet wanted)
{
    return CLASSIC_SIDE * word_count(made & ~wanted) + word_count(wanted & ~made);
}

/* The table's presses work, and so does their sum with the top of any quiet pattern. This is the
 * one of those that the player is nearest to. */
static CellSet called_for(const Puzzle *puzzle, CellSet made)
{
    const CellSet in_table = (CellSet)coach_tip(puzzle).presses;
    CellSet nearest = in_table;
    for (int number = 1; number <= CLASSIC_QUIET_PATTERNS; number++) {
        const CellSet other = in_table ^ (CellSet)quiet_top(number);
        if (distance(made, other) < distance(made, nearest))
            nearest = other;
    }
    return nearest;
}

/* All that a task wants, from the position in which it began. */
static CellSet presses_for(const LessonTask *task, const Position *position, CellSet made)
{
    const Puzzle *puzzle = &position->lights.puzzle;
    const Tip tip = coach_tip(puzzle);
    Cell cell;
    switch (task->kind) {
    case TASK_PRESS:
        return cell_parse(&puzzle->rules, task->cell, &cell) ? cell_set_of(cell) : 0;
    case TASK_ROW:
        return row_set(tip.row, tip.presses);
    case TASK_CHASE:
        return chase_after(position, 0);
    case TASK_CALL:
        return called_for(puzzle, made);
    case TASK_QUIET:
        return smallest_quiet_pattern();
    case TASK_SHORTEST:
        return engine_answer(puzzle);
    default:
        return 0;
    }
}

static CellSet highest_row(CellSet set)
{
    return set ? set & row_set(word_lowest(set) / CLASSIC_SIDE, low_bits(CLASSIC_SIDE)) : 0;
}

static void add_aid(Tutor *tutor, const Round *round)
{
    const Position *start = round_start(round);
    const unsigned aids = tutor->exercise->aids;
    if (aids & AID_CHASE)
        tutor->rings = chase_after(start, 0);
    if (aids & AID_SWAP)
        tutor->diamonds = tutor->rings ^ engine_answer(&start->lights.puzzle);
    if (aids & AID_WITNESS)
        tutor->diamonds = engine_answer(&start->lights.puzzle);
    tutor->lit_diamonds = word_count(
        tutor->diamonds & set_of(round_position(round)->lights.puzzle.lights.bits.words));
}

static CellSet pressed_at(const Step *step)
{
    return cell_set_of(move_cell(step->move));
}

/* A task, as far as the player has come with it. */
typedef struct {
    const LessonTask *task;
    const Step *first, *step, *last; /* where it began, has come to, and the round stands */
    CellSet made, wanted;
} Attempt;

static bool is_done(const Attempt *attempt)
{
    if (attempt->task->kind == TASK_TRY)
        return attempt->step - attempt->first >= PRESSES_TO_TRY;

    /* The way to one top row that works may lead through another. */
    const bool stays_in_top_row = attempt->task->kind == TASK_CALL &&
                                  attempt->step < attempt->last &&
                                  move_cell(attempt->step[1].move).y == 0;
    return attempt->made == attempt->wanted && !stays_in_top_row;
}

/* Follows the steps until the task is done or they run out. */
static Attempt follow_task(const LessonTask *task, const Step *first, const Step *last)
{
    Attempt attempt = {task, first, first, last, 0, presses_for(task, &first->position, 0)};
    while (!is_done(&attempt) && attempt.step < last) {
        attempt.made ^= pressed_at(++attempt.step);
        if (task->kind == TASK_CALL)
            attempt.wanted = presses_for(task, &first->position, attempt.made);
    }
    return attempt;
}

static void set_task(Tutor *tutor, const Attempt *attempt)
{
    const CellSet left = attempt->wanted & ~attempt->made;
    tutor->task = attempt->task;
    if (attempt->task->kind == TASK_TRY)
        return;
    tutor->next = attempt->task->kind == TASK_CHASE ? highest_row(left) : left;
    tutor->strays = attempt->made & ~attempt->wanted;
}

Tutor tutor_follow(const Round *round)
{
    const Position *now = round_position(round);
    if (now->origin.kind != ORIGIN_LESSON)
        return (Tutor){0};
    Tutor tutor = {lesson_exercise(now->origin.series, now->origin.number)};
    add_aid(&tutor, round);

    const Step *last = &round->steps[round->done - 1], *step = last - now->moves;
    for (int i = 0; i < MAX_TASKS && tutor.exercise->tasks[i].words; i++) {
        const Attempt attempt = follow_task(&tutor.exercise->tasks[i], step, last);
        if (!is_done(&attempt)) {
            tutor.cleared_early = position_is_over(now);
            if (!tutor.cleared_early)
                set_task(&tutor, &attempt);
            return tutor;
        }
        if (tutor.exercise->scored && attempt.task->kind == TASK_SHORTEST)
            tutor.extra_moves = now->moves - word_count(attempt.wanted);
        step = attempt.step;
    }
    return tutor;
}
