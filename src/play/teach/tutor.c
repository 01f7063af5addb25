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

/* A chase is linear, so it leads from a quiet top row to the same change on any board. */
static CellSet quiet_pattern(const Position *position)
{
    const ChaseTable table = chase_table(CLASSIC_SIDE, CLASSIC_SIDE);
    CellSet smallest = ~(CellSet)0;
    for (int i = table.rank; i < CLASSIC_SIDE; i++) {
        const CellSet pattern = chase_after(position, table.rows[i].top) ^ chase_after(position, 0);
        if (word_count(pattern) < word_count(smallest))
            smallest = pattern;
    }
    return smallest;
}

bool tutor_rule(int column, Word *top)
{
    const ChaseTable table = chase_table(CLASSIC_SIDE, CLASSIC_SIDE);
    for (int i = 0; i < table.rank; i++)
        if (word_lowest(table.rows[i].bottom) == column)
            return chase_look_up(&table, table.rows[i].bottom, top);
    return false;
}

/* By the three rules, which are easier to remember than the table of fewest presses. Where two
 * name one press, it may be made twice or, as `cancelled`, not at all. */
static CellSet called_for(const Puzzle *puzzle, bool cancelled)
{
    Word all = 0, top = 0;
    for (int x = 0; x < CLASSIC_SIDE; x++)
        if (board_get(&puzzle->lights, (Cell){x, CLASSIC_SIDE - 1}) && tutor_rule(x, &top))
            all = cancelled ? all ^ top : all | top;
    return row_set(0, all);
}

static CellSet presses_for(const LessonTask *task, const Position *position)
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
        return called_for(puzzle, true);
    case TASK_QUIET:
        return quiet_pattern(position);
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
    if (tutor->exercise->aid == AID_SWAP) {
        tutor->rings = chase_after(start, 0);
        tutor->diamonds = tutor->rings ^ engine_answer(&start->lights.puzzle);
    } else if (tutor->exercise->aid == AID_WITNESS) {
        tutor->diamonds = engine_answer(&start->lights.puzzle);
    }
    tutor->lit_diamonds = word_count(
        tutor->diamonds & set_of(round_position(round)->lights.puzzle.lights.bits.words));
}

/* The presses that do no harm on the way to those wanted. */
static CellSet harmless_presses(const LessonTask *task, const Position *position)
{
    if (task->kind == TASK_CALL)
        return called_for(&position->lights.puzzle, false);
    return task->kind == TASK_TRY ? ~(CellSet)0 : 0;
}

static void set_task(Tutor *tutor, const LessonTask *task, CellSet left, CellSet strays)
{
    tutor->task = task;
    if (task->kind == TASK_CHASE)
        tutor->next = highest_row(left);
    else
        tutor->next = task->kind == TASK_TRY ? 0 : left;
    tutor->strays = strays;
}

static bool is_done(const LessonTask *task, int press_count, CellSet made, CellSet wanted)
{
    return task->kind == TASK_TRY ? press_count >= PRESSES_TO_TRY : made == wanted;
}

Tutor tutor_follow(const Round *round)
{
    const Position *now = round_position(round);
    if (now->origin.kind != ORIGIN_LESSON)
        return (Tutor){0};
    Tutor tutor = {lesson_exercise(now->origin.series, now->origin.number)};
    add_aid(&tutor, round);

    const Step *step = &round->steps[round->done - 1 - (size_t)now->moves];
    for (int i = 0; i < MAX_TASKS && tutor.exercise->tasks[i].words; i++) {
        const LessonTask *task = &tutor.exercise->tasks[i];
        const CellSet wanted = presses_for(task, &step->position),
                      allowed = wanted | harmless_presses(task, &step->position);
        CellSet made = 0;
        for (int count = 0; !is_done(task, count, made, wanted); count++) {
            if (&step->position == now) {
                tutor.cleared_early = position_is_over(now);
                if (!tutor.cleared_early)
                    set_task(&tutor, task, (wanted ^ made) & allowed, made & ~allowed);
                return tutor;
            }
            made ^= cell_set_of(move_cell((++step)->move));
        }
    }
    return tutor;
}
