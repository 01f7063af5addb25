/* After a win over par: where the extra moves went. */
#include "play/teach/review.h"
#include "ui/board_picture.h"
#include "ui/pages/game_actions.h"
#include "ui/pages/pages.h"

enum { TOP = 72, ADVICE_TOP = 504, HEADING_HEIGHT = 30, PICTURE_HEIGHT = 116, LABEL_HEIGHT = 24 };

static void add_heading(Layout *layout, double top, const char *text)
{
    layout_name(layout, text, layout_row(layout, top, HEADING_HEIGHT - GAP),
                layout_plain(layout, HEADING_TEXT));
}

static void add_cancelled(Layout *layout, double top, const Review *review)
{
    Rules rules = app_puzzle(layout->app)->rules;
    rules.both_ways = false; /* the numbers are counts, and none stands for a way back */
    const bool is_alone = review->replaced == 0; /* and so has room for a larger picture */
    const int parts = is_alone ? 2 : 3;
    const Rect row =
        layout_row(layout, top + HEADING_HEIGHT, PICTURE_HEIGHT * (is_alone ? 1.7 : 1));
    char text[256];
    put_text(text, sizeof text, "%zu presses cancelled each other", review->cancelled);
    add_heading(layout, top, text);
    const Mark start = layout_mark(layout);
    Rect picture = layout_part(layout, row, 0, 1, parts);
    picture.height = MIN(picture.height, picture.width);
    board_picture(layout, picture, &rules, NULL, &review->repeats);

    if (rules_states(&rules) == 2)
        put_text(text, sizeof text,
                 "A second press undoes the first, however much later it comes.");
    else
        put_text(text, sizeof text,
                 "Presses that add up to a whole turn of the %d states do nothing.",
                 rules_states(&rules));
    append_text(text, sizeof text, " The rings show where that happened, and to how many presses.");
    Rect beside = layout_part(layout, row, 1, parts - 1, parts);
    beside.x += layout_pixels(layout, GAP);
    beside.width -= layout_pixels(layout, GAP);
    layout_prose(layout, text, beside, layout_quiet(layout, BODY_TEXT));
    layout_make_room(layout, start);
}

static void add_quiet_pattern(Layout *layout, double top, const Review *review)
{
    const Rules *rules = &app_puzzle(layout->app)->rules;
    const Board *const pictures[] = {&review->yours, &review->better, &review->quiet};
    const Rect row = layout_row(layout, top + HEADING_HEIGHT, PICTURE_HEIGHT),
               under = layout_row(layout, top + HEADING_HEIGHT + PICTURE_HEIGHT, LABEL_HEIGHT);
    const bool is_narrow = layout_is_narrow(layout);
    char text[256], labels[COUNT_OF(pictures)][LABEL_SIZE];
    put_text(text, sizeof text, "A quiet pattern would have saved %zu%s",
             review->replaced - review->replacing, review->cancelled > 0 ? " more" : "");
    const Mark start = layout_mark(layout);
    add_heading(layout, top, text);

    put_text(labels[0], LABEL_SIZE, is_narrow ? "Your %zu" : "You pressed %zu", review->replaced);
    if (review->replacing > 0)
        put_text(labels[1], LABEL_SIZE, "%zu would do", review->replacing);
    else
        put_text(labels[1], LABEL_SIZE, is_narrow ? "None" : "None would do");
    put_text(labels[2], LABEL_SIZE, is_narrow ? "Quiet" : "The quiet pattern");
    for (int i = 0; i < (int)COUNT_OF(pictures); i++) {
        board_picture(layout, layout_part(layout, row, i, 1, 3), rules, NULL, pictures[i]);
        layout_centred(layout, labels[i], layout_part(layout, under, i, 1, 3),
                       layout_plain(layout, BODY_TEXT));
    }
    layout_keep_together(layout, start);

    put_text(text, sizeof text,
             "A quiet pattern is presses that %s. So the first picture and the second do the same "
             "work. Your other presses were right.",
             rules->goal == GOAL_SAME ? "change all the lights alike" : "together change nothing");
    layout_caption(layout, top + HEADING_HEIGHT + PICTURE_HEIGHT + LABEL_HEIGHT + GAP, text);
}

static void lay_out(Layout *layout)
{
    const SessionView *view = layout->app->view;
    const Answer *par = view_par(view);
    Review review = review_new(view->round, &par->grid);
    char title[LABEL_SIZE];
    put_text(title, sizeof title, "Why %d moves, not %zu?", view->position->moves, par->presses);
    const Rect foot = layout_frame(layout, title);

    double top = TOP;
    if (review.cancelled > 0) {
        add_cancelled(layout, top, &review);
        top += HEADING_HEIGHT + PICTURE_HEIGHT + 2 * GAP;
    }
    if (review.replaced > 0)
        add_quiet_pattern(layout, top, &review);
    review_free(&review);

    char advice[256] = "To plan first, mark presses in pencil: right click, or X.";
    if (view->position->origin.kind != ORIGIN_NONE)
        append_text(advice, sizeof advice, " After this page, the next win here counts as helped.");
    layout_caption(layout, ADVICE_TOP, advice);
    layout_primary(layout, foot, 2, (Command){&restart_action}, "Play it again");
    layout_back(layout, foot);
}

static bool has_review(const App *app)
{
    const SessionView *view = app->view;
    const Answer *par = view_par(view);
    const bool is_own_win = view->won && !view->played_out && !view->editing;
    return is_own_win && !view->tutor.exercise && par &&
           (size_t)view->position->moves > par->presses;
}

static void prepare(App *app)
{
    session_note_review(app->session);
}

/* Pages that are opened over this one can change the game. */
static void follow(App *app)
{
    if (!has_review(app))
        page_close_all(app);
}

static const Page page = {lay_out, prepare, follow};

const Action open_review_page = {"Review", .is_enabled = has_review, .opens = &page};
