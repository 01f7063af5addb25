/* The list of lessons. */
#include "base/string.h"
#include "ui/pages/game_actions.h"
#include "ui/pages/pages.h"
#include "ui/pages/progress.h"
#include "ui/paint/glyphs.h"
#include "ui/working/working_page.h"

static void choose_lesson(App *app, int lesson)
{
    if (lesson == CARD_LESSON)
        play_card_lesson(app);
    else
        play_origin(app, (Origin){ORIGIN_LESSON, lesson, 0});
}

static const Action lesson_action = {.run = choose_lesson};

static void lay_out(Layout *layout)
{
    static const char *const pictures[LESSON_COUNT] = {
        ".x./xxx/.x.", "x.x/o.o/...", "...oo/...../...../...../x...x",
        "o.o/o.o/...", ".../.../x..", "x.o/.oo/oo."};
    const Profile *profile = layout->app->view->profile;
    const Rect foot = layout_frame(layout, "Learn");
    for (int i = 0; i < LESSON_COUNT; i++) {
        char name[LABEL_SIZE];
        put_text(name, sizeof name, "%d. %s", i + 1, lessons[i].title);
        layout_choice(layout, layout_choice_row(layout, i), (Command){&lesson_action, i},
                      &(Choice){name, lessons[i].summary, pictures[i]},
                      lesson_is_done(profile, i) ? ICON_CHECK " done" : "");
    }
    layout_caption(layout, 502,
                   "About a quarter of an hour in all. After the third, you can "
                   "clear any board that New deals.");
    layout->scene->likeliest = (Command){&lesson_action, MAX(tally_lessons(profile).first_open, 0)};
    layout_back(layout, foot);
}

static const Page page = {lay_out};

const Action open_learn_page = {.opens = &page};
