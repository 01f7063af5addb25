#include "ui/lights/lesson_guide.h"

#include "ui/board_picture.h"
#include "ui/lights/chase_picture.h"
#include "ui/lights/lights_board.h"

enum { LESSON_LINES = 1, PICTURES_HEIGHT = 124 };

static void describe_task(const SessionView *view, Header *header)
{
    const Tutor *tutor = &view->tutor;
    const char *lights = plural((size_t)word_count(tutor->strays), "light", "lights");
    const bool hint_replaces_aid = view->advice != ADVICE_NONE && tutor->rings;
    if (tutor->strays && tutor->task->kind == TASK_CALL)
        SAY(status,
            "The top row is not yet as the table says. Press the ringed %s again to take that "
            "back, or use Undo.",
            lights);
    else if (tutor->strays)
        SAY(status,
            "That press was not called for, but no harm is done. Press the ringed %s again "
            "to take it back, or use Undo.",
            lights);
    else if (hint_replaces_aid)
        SAY(status, "Now the rings show only what is left to press: the chase, with the pattern "
                    "swapped in. Click Hint again to see the chase.");
    else
        SAY(status, "%s", tutor->task->words);
}

static void describe_end(const SessionView *view, Header *header)
{
    const Tutor *tutor = &view->tutor;
    header->tone = TONE_GOOD;
    if (tutor->cleared_early)
        SAY(status, "You cleared it another way. Restart to see the way that this lesson shows, "
                    "or go on.");
    else if (tutor->extra_moves > 0)
        SAY(status,
            "You found the shortest way, but %d presses on top of it cancelled each other. Restart "
            "to make par, or go on.",
            tutor->extra_moves);
    else
        SAY(status, "%s", tutor->exercise->conclusion);
}

void describe_lesson(const SessionView *view, Header *header)
{
    const Tutor *tutor = &view->tutor;
    header->extra_lines = LESSON_LINES;
    if (!tutor->exercise->scored)
        SAY(score, "Lesson %d of %d", view->position->origin.series + 1, LESSON_COUNT);
    if (tutor->exercise->aids & AID_WITNESS)
        SAY(footnote, "Lit lights with a diamond: %d", tutor->lit_diamonds);
    if (tutor->task)
        describe_task(view, header);
    else
        describe_end(view, header);
}

/* Along the longer side. All three are of one size, and so their lamps are. */
static Rect third_of(const Layout *layout, Rect area, int index)
{
    const int gap = layout_pixels(layout, GAP),
              length = (MAX(area.width, area.height) - 2 * gap) / 3, start = index * (length + gap);
    if (area.width >= area.height)
        return (Rect){area.x + start, area.y, length, area.height};
    return (Rect){area.x, area.y + start, area.width, length};
}

static void add_quiet_patterns(Layout *layout, Rect area)
{
    Board pattern = rules_board(&CLASSIC_RULES);
    for (int i = 0; i < CLASSIC_QUIET_PATTERNS; i++) {
        cell_set_to_board(tutor_quiet_pattern(i + 1), &pattern);
        board_picture(layout, third_of(layout, area, i), &CLASSIC_RULES, NULL, &pattern);
    }
    board_free(&pattern);
}

static void add_pictures(Layout *layout, Rect area, int table_columns)
{
    if (layout->app->view->tutor.exercise->aids & AID_TABLE)
        chase_picture(layout, area, table_columns);
    else
        add_quiet_patterns(layout, area);
}

static Rect add_with_pictures_below(Layout *layout, Rect area)
{
    const int height = MIN(layout_pixels(layout, PICTURES_HEIGHT), area.height / 3),
              gap = layout_pixels(layout, GAP);
    area.height -= height;
    add_pictures(layout,
                 (Rect){layout->column.x, area.y + area.height + gap / 2, layout->column.width,
                        height - gap},
                 2);
    return lights_board(layout, area);
}

static Rect add_with_pictures_beside(Layout *layout, Rect area)
{
    const int both = MIN(area.width, area.height * 2), board = MIN(both * 3 / 5, area.height),
              left = area.x + (area.width - both) / 2, gap = layout_pixels(layout, GAP);
    add_pictures(layout, (Rect){left + board + gap, area.y, both - board - gap, area.height - gap},
                 1);
    lights_board(layout, (Rect){left, area.y, board, area.height});
    return (Rect){left, area.y, both, area.height};
}

Rect lesson_board(Layout *layout, Rect area)
{
    const Exercise *exercise = layout->app->view->tutor.exercise;
    if (!exercise || !(exercise->aids & (AID_TABLE | AID_PATTERNS)))
        return lights_board(layout, area);
    const bool is_wide = area.width > area.height * 4 / 3;
    return is_wide ? add_with_pictures_beside(layout, area) : add_with_pictures_below(layout, area);
}
