/* What lies behind the title: everything that there is to play. */
#include "base/string.h"
#include "deal/levels.h"
#include "play/daily.h"
#include "ui/pages/game_actions.h"
#include "ui/pages/pages.h"
#include "ui/pages/progress.h"
#include "ui/paint/glyphs.h"

static void choose_daily(App *app, int value UNUSED)
{
    play_origin(app, daily_origin(day_at(time(NULL))));
}

static const Action daily_action = {.run = choose_daily};

typedef enum { LEARN, LEVELS, DAILY, CHALLENGE, MORE, OWN, STONES, HOME_CHOICES } HomeChoice;

static const struct {
    Choice choice;
    Command command;
} home[HOME_CHOICES] = {
    [LEARN] = {{"Learn", "Six short lessons in clearing any board", "x.x/o.o/..."},
               {&open_learn_page}},
    [LEVELS] = {{"Levels", "The classic game, tangles, islands and more", "...x/..xx/.xxx/xxxx"},
                {&open_packs_page}},
    [DAILY] = {{"Today’s board", "New each day, and harder through the week",
                "x.x.x/.xxx./xxxxx/.xxx./x.x.x"},
               {&daily_action}},
    [CHALLENGE] = {{"Wazir Challenge", "All lights on, with thirteen chess pieces",
                    ".x.x./x...x/..x../x...x/.x.x."},
                   {&open_challenge_page}},
    [MORE] = {{"More games", "Any piece and size, more colours, and a cube", "12./3.1/.23"},
              {&open_more_page}},
    [OWN] = {{"Your own puzzle", "Stuck in another game? Draw it here", "x.x/o ./.xo"},
             {&open_shape_page}},
    [STONES] = {{"Solomon’s Stones", "A game for two: don’t take the last stone",
                 "s   /ss  /sss /ssss"},
                {&open_stones_page}},
};

static void describe_tally(Tally tally, char text[LABEL_SIZE])
{
    if (tally.done > 0)
        put_text(text, LABEL_SIZE, "%d of %d", tally.done, tally.count);
}

static void describe_levels(const Profile *profile, char text[LABEL_SIZE])
{
    int done = 0;
    for (int pack = 0; pack < PACK_COUNT; pack++)
        done += tally_levels(profile, pack).done;
    if (done > 0)
        put_text(text, LABEL_SIZE, "%d done", done);
}

static HomeChoice likeliest_choice(bool learning, bool won_today)
{
    if (learning)
        return LEARN;
    return won_today ? LEVELS : DAILY;
}

static void lay_out(Layout *layout)
{
    const Profile *profile = layout->app->view->profile;
    const Rect foot = layout_frame(layout, "What to play");
    const int today = day_at(time(NULL)), streak = daily_streak(profile, today);
    const bool won_today = daily_was_won_in_time(profile, today);
    const Tally lessons_done = tally_lessons(profile);
    char progress[HOME_CHOICES][LABEL_SIZE] = {""};
    describe_tally(lessons_done, progress[LEARN]);
    describe_levels(profile, progress[LEVELS]);
    describe_tally(tally_challenge(profile), progress[CHALLENGE]);
    if (streak > 0)
        put_text(progress[DAILY], LABEL_SIZE, "%s%d %s in a row", won_today ? ICON_CHECK " " : "",
                 streak, plural((size_t)streak, "day", "days"));

    for (int i = 0; i < HOME_CHOICES; i++)
        layout_choice(layout, layout_choice_row(layout, i), home[i].command, &home[i].choice,
                      progress[i]);
    const bool learning = lessons_done.first_open >= 0 && streak == 0;
    layout->scene->likeliest = home[likeliest_choice(learning, won_today)].command;
    layout_back(layout, foot);
}

static void prepare(App *app)
{
    session_update_profile(app->session);
}

static const Page page = {lay_out, prepare};

const Action open_home_page = {
    .opens = &page, .keys = {'g'}, .help = "Choose what to play", .on_any_page = true};
