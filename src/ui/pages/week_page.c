/* Today's board and those of the seven days before, with their results. */
#include "play/daily.h"
#include "play/dealer.h"
#include "ui/board_picture.h"
#include "ui/pages/game_actions.h"
#include "ui/pages/pages.h"
#include "ui/pages/progress.h"

enum { PAST_DAYS = 7, LIST_TOP = 94, DAY_HEIGHT = 54, NARROW_DAY_HEIGHT = 62, DAY_GAP = 5 };

static void choose_day(App *app, int day)
{
    play_origin(app, daily_origin(day));
}

static const Action day_action = {.run = choose_day};

static void add_day(Layout *layout, int day, int days_ago)
{
    char note[2 * DATE_TEXT_SIZE], result[LABEL_SIZE];
    date_in_words(day, note);
    append_text(note, sizeof note, " · par %zu", daily_par(day));
    describe_result(daily_result(layout->app->view->profile, day), result, sizeof result);
    const int height = layout_is_narrow(layout) ? NARROW_DAY_HEIGHT : DAY_HEIGHT;
    const Rect picture =
        layout_choice(layout, layout_row(layout, LIST_TOP + days_ago * (height + DAY_GAP), height),
                      (Command){&day_action, day},
                      &(Choice){days_ago == 0 ? "Today" : weekday_name(day), note}, result);

    Puzzle puzzle = deal_origin(daily_origin(day));
    board_picture(layout, picture, &puzzle.rules, &puzzle.lights, NULL);
    puzzle_free(&puzzle);
}

static void lay_out(Layout *layout)
{
    const int today = day_at(time(NULL));
    const Rect foot = layout_frame(layout, "The past week");
    layout_caption(layout, 64, "Only today’s board counts for the streak.");
    const Mark start = layout_mark(layout);
    for (int days_ago = 0; days_ago <= MIN(PAST_DAYS, today); days_ago++)
        add_day(layout, today - days_ago, days_ago);
    layout_make_room(layout, start);
    layout_button(layout, layout_part(layout, foot, 3, 2, 5), (Command){&new_action},
                  "Random board", BUTTON_PLAIN);
    layout->scene->likeliest = (Command){&day_action, layout->app->view->position->origin.number};
    layout_back(layout, foot);
}

static void prepare(App *app)
{
    session_update_profile(app->session);
}

static const Page page = {lay_out, prepare};

const Action open_week_page = {"Week", .opens = &page};
