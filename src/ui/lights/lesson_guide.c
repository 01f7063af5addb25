#include "ui/lights/lesson_guide.h"

#include "ui/board_picture.h"
#include "ui/lights/chase_picture.h"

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

static void add_quiet_patterns(Layout *layout, Rect area)
{
    Board dark = rules_board(&CLASSIC_RULES), pattern = rules_board(&CLASSIC_RULES);
    for (int i = 0; i < CLASSIC_QUIET_PATTERNS; i++) {
        cell_set_to_board(tutor_quiet_pattern(i + 1), &pattern);
        board_picture(layout, layout_part(layout, area, i, 1, CLASSIC_QUIET_PATTERNS),
                      &CLASSIC_RULES, &dark, &pattern);
    }
    board_free(&dark);
    board_free(&pattern);
}

Rect add_lesson_pictures(Layout *layout, Rect area)
{
    const Exercise *exercise = layout->app->view->tutor.exercise;
    if (!exercise || !(exercise->aids & (AID_TABLE | AID_PATTERNS)))
        return area;
    const int height = MIN(layout_pixels(layout, PICTURES_HEIGHT), area.height / 3);
    area.height -= height;
    const int gap = layout_pixels(layout, GAP);
    const Rect foot = {layout->column.x, area.y + area.height + gap / 2, layout->column.width,
                       height - gap};
    if (exercise->aids & AID_TABLE)
        chase_picture(layout, foot, 2);
    else
        add_quiet_patterns(layout, foot);
    return area;
}
