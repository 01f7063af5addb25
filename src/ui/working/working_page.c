#include "ui/working/working_page.h"

#include "base/clock.h"
#include "base/string.h"
#include "play/teach/lessons.h"
#include "ui/lights/lights_marks.h"
#include "ui/working/deck_views.h"
#include "ui/working/narration.h"

enum { REFUSAL_TOP = 68, SWITCH_WIDTH = 76 };

enum { SMALLEST_WORDS = 9 }; /* pixels */

typedef struct {
    Walkthrough walk;
    Error refusal; /* why there is no deck */
    bool as_matrix;
} WorkingState;

static const Page page;

static WorkingState *state_of(const App *app)
{
    return page_state(app, &page);
}

static Walkthrough *walk_of(const App *app)
{
    return &state_of(app)->walk;
}

/* ---- Opening ---- */

static void begin_exercise(App *app, const CardExercise *exercise)
{
    walkthrough_begin(walk_of(app), card_exercise_deck(exercise), exercise);
}

void play_card_lesson(App *app)
{
    page_open(app, &page);
    const Walkthrough *walk = walk_of(app);
    const bool was_left_midway = walk->exercise && !deck_is_at_end(walk->deck, walk->at);
    if (was_left_midway)
        return;
    state_of(app)->as_matrix = false;
    begin_exercise(app, &card_exercises[0]);
}

static void run_lesson(App *app, int value UNUSED)
{
    play_card_lesson(app);
}

static const Action lesson_action = {"See the lesson", run_lesson};

static bool shows_answer(const App *app)
{
    const SessionView *view = app->view;
    const bool is_asked_for = view->editing || view->advice == ADVICE_SOLVE;
    if (view->position->game->kind != GAME_LIGHTS || !is_asked_for)
        return false;
    const Answer *answer = shown_answer(view);
    return answer && (answer->verdict == VERDICT_UNSOLVABLE || answer->presses > 0);
}

static void show_working(App *app, int value UNUSED)
{
    const Answer *answer = shown_answer(app->view);
    const Board *presses = answer->verdict == VERDICT_SOLVED ? &answer->grid : NULL;
    walkthrough_begin(walk_of(app), deck_new(app_puzzle(app), presses, &state_of(app)->refusal),
                      NULL);
    session_play_out(app->session, false);
}

const Action open_working_page = {.label = "How?",
                                  .run = show_working,
                                  .is_enabled = shows_answer,
                                  .opens = &page,
                                  .keys = {'w'},
                                  .help = "How the solution was found"};

/* ---- Going through it ---- */

static bool has_begun(const App *app)
{
    const Walkthrough *walk = walk_of(app);
    return walk->at.stage > 0 || walk->at.taken != 0;
}

static bool can_go_on(const App *app)
{
    return !deck_is_at_end(walk_of(app)->deck, walk_of(app)->at);
}

static void touch_card(App *app, int card)
{
    walkthrough_touch(walk_of(app), card);
}

static const Action card_action = {.run = touch_card, .is_grid = true};

static void step_on(App *app, int value UNUSED)
{
    walkthrough_step(walk_of(app));
}

static const Action step_action = {"Step", step_on, can_go_on, .keys = {'s'}};

static void run_play(App *app, int value UNUSED)
{
    walkthrough_play(walk_of(app), !walk_of(app)->playing);
}

static const Action play_action = {"Play out", run_play, can_go_on, .keys = {'p'}};

static void step_back(App *app, int value UNUSED)
{
    walkthrough_undo(walk_of(app));
}

static const Action step_back_action = {"Undo", step_back, has_begun,
                                        .keys = {'u', KEY_CONTROL | 'z'}};

static void run_rewind(App *app, int value UNUSED)
{
    walkthrough_restart(walk_of(app));
}

static const Action rewind_action = {"Restart", run_rewind, has_begun, .keys = {'r'}};

static void switch_view(App *app, int value UNUSED)
{
    state_of(app)->as_matrix = !state_of(app)->as_matrix;
}

static const Action matrix_action = {"Matrix", switch_view, .keys = {'m'}};

static bool is_last_exercise(const Walkthrough *walk)
{
    return walk->exercise == &card_exercises[CARD_EXERCISE_COUNT - 1];
}

static void leave_exercise(App *app, int value UNUSED)
{
    if (is_last_exercise(walk_of(app)))
        page_close(app);
    else
        begin_exercise(app, walk_of(app)->exercise + 1);
}

static const Action leave_action = {"Next", leave_exercise};

/* ---- The page ---- */

/* It does not depend on the words, so that the cards stay where they are. */
static int words_height(const Layout *layout, Rect body)
{
    const int line = layout_line_height(layout_text_size(layout, BODY_TEXT));
    int lines = layout->is_tight ? 4 : 3;
    if (layout_is_narrow(layout))
        lines++;
    return MIN(lines * line, body.height * 2 / 5);
}

/* They shrink until they fit. The prompt stands at the bottom, next to the cards. */
static void add_words(Layout *layout, Rect box, const Narration *words)
{
    TextStyle style = layout_plain(layout, BODY_TEXT);
    while (style.size > SMALLEST_WORDS &&
           layout_paragraph_height(words->reason, box.width, style.size) +
                   layout_paragraph_height(words->prompt, box.width, style.size) >
               box.height)
        style.size--;
    const int prompt = layout_paragraph_height(words->prompt, box.width, style.size);
    box.height -= prompt;
    layout_paragraph(layout, words->reason, box, style);
    style.ink = layout->theme->of[ROLE_ACCENT];
    layout_paragraph(layout, words->prompt, (Rect){box.x, box.y + box.height, box.width, prompt},
                     style);
}

/* At the right of the title, which makes room for it. */
static void add_switch(Layout *layout, Rect title, bool as_matrix)
{
    const int width = layout_pixels(layout, SWITCH_WIDTH);
    layout_option(layout, (Rect){title.x + title.width - width, title.y, width, title.height},
                  (Command){&matrix_action}, NULL, as_matrix);
    layout->title_rect.width -= width + layout_pixels(layout, GAP);
}

/* The lesson's first cards are for clicking, so no button there draws the eye from them. */
static Command likeliest_button(const Walkthrough *walk)
{
    const bool has_steps = walkthrough_stage(walk)->step_count > 0;
    if (!walk->exercise)
        return (Command){&step_action};
    if (walk->exercise->is_watched && (has_steps || walk->at.stage == 0))
        return (Command){&play_action};
    return has_steps ? NO_COMMAND : (Command){&step_action};
}

/* In one of the five places of the foot. */
static void add_button(Layout *layout, Rect foot, int place, const Action *action,
                       const char *label)
{
    const bool is_likeliest = action == layout->scene->likeliest.action;
    layout_button(layout, layout_part(layout, foot, place, 1, 5), (Command){action}, label,
                  is_likeliest ? BUTTON_PRIMARY : BUTTON_PLAIN);
}

static void add_foot(Layout *layout, Rect foot, const Walkthrough *walk)
{
    layout->scene->likeliest = likeliest_button(walk);
    add_button(layout, foot, 1, &rewind_action, NULL);
    add_button(layout, foot, 2, &step_back_action, NULL);
    if (walk->exercise && deck_is_at_end(walk->deck, walk->at)) {
        layout_primary(layout, foot, 2, (Command){&leave_action},
                       is_last_exercise(walk) ? "Done" : NULL);
    } else {
        add_button(layout, foot, 3, &play_action, walk->playing ? "Stop" : NULL);
        add_button(layout, foot, 4, &step_action, NULL);
    }
    layout_back(layout, foot);
}

static void lay_out_refusal(Layout *layout, const Error *refusal)
{
    char text[2 * sizeof refusal->text];
    const Rect foot = layout_frame(layout, lessons[CARD_LESSON].title);
    put_text(text, sizeof text,
             "This puzzle has no cards, because %s. The lesson shows the method "
             "on the classic boards.",
             refusal->text);
    layout_prose(layout, text, layout_row(layout, REFUSAL_TOP, BUTTON_HEIGHT),
                 layout_plain(layout, BUTTON_TEXT));
    layout_primary(layout, foot, 2, (Command){&lesson_action}, NULL);
    layout_back(layout, foot);
}

static void lay_out(Layout *layout)
{
    const WorkingState *state = state_of(layout->app);
    const Walkthrough *walk = &state->walk;
    if (!walk->deck) {
        lay_out_refusal(layout, &state->refusal);
        return;
    }
    MovingRows rows = moving_rows_new(walk);
    const Narration words =
        state->as_matrix ? narrate_matrix(walk, &rows.before) : narrate_cards(walk, &rows.before);
    const Frame frame = layout_filled_frame(layout, lessons[CARD_LESSON].title);
    const int gap = layout_pixels(layout, GAP), height = words_height(layout, frame.body);
    const int top = frame.body.y + height + gap / 2;
    const Rect area = {frame.body.x + gap / 2, top, frame.body.width - gap,
                       frame.foot.y - gap - top};
    add_switch(layout, frame.title, state->as_matrix);
    add_words(layout, (Rect){frame.title.x, frame.body.y, frame.title.width, height}, &words);
    if (state->as_matrix)
        matrix_view(layout, area, walk, &rows, &card_action);
    else
        cards_view(layout, area, walk, &rows, &card_action);
    add_foot(layout, frame.foot, walk);
    moving_rows_free(&rows);
}

static void follow(App *app)
{
    Walkthrough *walk = walk_of(app);
    if (!walk->deck)
        return;
    walkthrough_follow(walk, app_is_animated(app), clock_now());
    if (is_last_exercise(walk) && deck_is_at_end(walk->deck, walk->at))
        session_finish_lesson(app->session, CARD_LESSON);
}

static double wake_time(const App *app)
{
    return walkthrough_wake_time(walk_of(app));
}

static void release(void *state)
{
    deck_free(((WorkingState *)state)->walk.deck);
}

static const Page page = {lay_out, .follow = follow, .wake_time = wake_time, .release = release,
                          .state_size = sizeof(WorkingState)};
