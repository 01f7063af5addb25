/* The pages that are lists of large choices: what lies behind the title, the lessons, and more
 * games. */
#include "base/string.h"
#include "deal/games.h"
#include "play/daily.h"
#include "ui/pages/pages.h"
#include "ui/pages/progress.h"
#include "ui/paint/glyphs.h"

typedef enum { LEARN, LEVELS, DAILY, CHALLENGE, MORE, OWN, STONES, HOME_CHOICES } HomeChoice;

static const struct {
    Choice choice;
    Command command;
} home[HOME_CHOICES] = {
    [LEARN] = {{"Learn", "Five short lessons in clearing any board", "x.x/o.o/..."},
               {ACTION_PAGE, PAGE_LEARN}},
    [LEVELS] = {{"Levels", "From one press to the hardest board", "...x/..xx/.xxx/xxxx"},
                {ACTION_PAGE, PAGE_LEVELS}},
    [DAILY] = {{"Today’s board", "New each day, and harder through the week",
                "x.x.x/.xxx./xxxxx/.xxx./x.x.x"},
               {ACTION_DAILY}},
    [CHALLENGE] = {{"Wazir Challenge", "All lights on, with thirteen chess pieces",
                    ".x.x./x...x/..x../x...x/.x.x."},
                   {ACTION_PAGE, PAGE_CHALLENGE}},
    [MORE] = {{"More games", "Any piece and size, more colours, and a cube", "12./3.1/.23"},
              {ACTION_PAGE, PAGE_MORE}},
    [OWN] = {{"Your own puzzle", "Stuck in another game? Draw it here", "x.x/o ./.xo"},
             {ACTION_OWN_PUZZLE}},
    [STONES] = {{"Solomon’s Stones", "A game for two: don’t take the last stone",
                 "s   /ss  /sss /ssss"},
                {ACTION_PAGE, PAGE_STONES}},
};

static void describe_tally(Tally tally, char text[LABEL_SIZE])
{
    if (tally.done > 0)
        put_text(text, LABEL_SIZE, "%d of %d", tally.done, tally.count);
}

void home_page(Layout *layout)
{
    const Profile *profile = layout->app->view->profile;
    const Rect foot = layout_frame(layout, "What to play");
    const int today = day_at(time(NULL)), streak = daily_streak(profile, today);
    const bool won_today = profile_result(profile, daily_origin(today)).merit != MERIT_OPEN;
    const Tally lessons_done = tally_lessons(profile);
    char progress[HOME_CHOICES][LABEL_SIZE] = {""};
    describe_tally(lessons_done, progress[LEARN]);
    describe_tally(tally_levels(profile, 0), progress[LEVELS]);
    describe_tally(tally_challenge(profile), progress[CHALLENGE]);
    if (streak > 0)
        put_text(progress[DAILY], LABEL_SIZE, "%s%d %s in a row", won_today ? ICON_CHECK " " : "",
                 streak, plural((size_t)streak, "day", "days"));

    for (int i = 0; i < HOME_CHOICES; i++)
        layout_choice(layout, i, home[i].command, &home[i].choice, progress[i]);
    const bool learning = lessons_done.first_open >= 0 && streak == 0;
    layout->scene->likeliest = home[learning ? LEARN : won_today ? LEVELS : DAILY].command;
    layout_back(layout, foot);
}

void learn_page(Layout *layout)
{
    static const char *const pictures[LESSON_COUNT] = {".x./xxx/.x.", "x.x/o.o/...",
                                                       "...oo/...../...../...../x...x",
                                                       "o.o/o.o/...", ".../.../x.."};
    const Profile *profile = layout->app->view->profile;
    const Rect foot = layout_frame(layout, "Learn");
    for (int i = 0; i < LESSON_COUNT; i++) {
        char name[LABEL_SIZE];
        put_text(name, sizeof name, "%d. %s", i + 1, lessons[i].title);
        layout_choice(layout, i, (Command){ACTION_LESSON, i},
                      &(Choice){name, lessons[i].summary, pictures[i]},
                      lesson_is_done(profile, i) ? ICON_CHECK " done" : "");
    }
    layout_caption(layout, 436,
                   "About ten minutes in all, played on the board itself. After the third, you can "
                   "clear any board that New deals.");
    layout->scene->likeliest = (Command){ACTION_LESSON, MAX(tally_lessons(profile).first_open, 0)};
    layout_back(layout, foot);
}

void more_page(Layout *layout)
{
    static const Choice variants = {"Pieces and sizes", "Any board up to 64×64, a torus, or Quinto",
                                    "x...x/.x.x./..x../.x.x./x...x"};
    const Rect foot = layout_frame(layout, "More games");
    layout_choice(layout, 0, (Command){ACTION_PAGE, PAGE_VARIANT}, &variants, "");
    for (int i = 0; i < NAMED_GAMES; i++) {
        const NamedGame *game = &named_games[i];
        layout_choice(layout, i + 1, (Command){ACTION_NAMED_GAME, i},
                      &(Choice){game->title, game->explanation, game->picture}, "");
    }
    layout_back(layout, foot);
}
