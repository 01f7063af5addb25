/* "Pieces and sizes": a new game on any plain board. */
#include "base/string.h"
#include "ui/pages/menu_page.h"
#include "ui/pages/pages.h"
#include "ui/paint/glyphs.h"
#include "ui/variants/variant_choice.h"

enum { SECTION_PITCH = 94 };

static void choose_start(App *app, int start)
{
    new_variant(app)->start = (Start)start;
}

static const Action start_action = {.run = choose_start};

static void flip_torus(App *app, int value UNUSED)
{
    Rules *rules = &new_variant(app)->rules;
    rules->torus = !rules->torus;
}

static const Action torus_action = {.run = flip_torus};

static void play_variant(App *app, int value UNUSED)
{
    const Variant *variant = new_variant(app);
    Puzzle puzzle = puzzle_new(&variant->rules);
    rules_set_goal(&puzzle.rules, variant->start == START_QUINTO ? GOAL_ON : GOAL_OFF);
    puzzle_fill(&puzzle, variant->start == START_ALL_ON);
    Position position = lights_position(puzzle, NO_ORIGIN);
    page_close_all(app);
    if (variant->start != START_RANDOM) {
        session_begin(app->session, position);
        return;
    }
    session_deal(app->session, &position);
    position_free(&position);
}

static const Action play_variant_action = {"Play", play_variant};

/* Adds a line that explains the choice, and returns the row for it. */
static Rect add_section(Layout *layout, int index, const char *caption)
{
    const double top = 76 + index * SECTION_PITCH;
    layout_caption(layout, top + BUTTON_HEIGHT + 6, caption);
    return layout_row(layout, top, BUTTON_HEIGHT);
}

static void add_piece(Layout *layout, const Rules *rules)
{
    const int index = piece_index(rules->piece);
    char name[PIECE_NAME_SIZE], caption[128] = "A piece of your own.", label[LABEL_SIZE];
    piece_name(rules->piece, name);
    if (index >= 0)
        put_text(caption, sizeof caption, "The %s %s.", name, named_pieces[index].description);
    put_text(label, sizeof label, "Piece: %s " ICON_CHEVRON, name);
    layout_button(layout, add_section(layout, 0, caption), (Command){&open_piece_page}, label,
                  BUTTON_PLAIN);
}

static void lay_out(Layout *layout)
{
    static const char *const starts[] = {
        [START_RANDOM] = "Random", [START_ALL_ON] = "All on", [START_QUINTO] = "Quinto"};
    static const char *const about_starts[] = {
        [START_RANDOM] = "A random board that can be solved.",
        [START_ALL_ON] = "Every light starts on. With some pieces, that has no solution.",
        [START_QUINTO] = "Every light starts off, and the goal is to turn them all on."};
    static const char *const about_difficulties[DIFFICULTY_COUNT] = {
        "Just a few presses from solved.", "About twice as many presses as an easy board.",
        "A longer solution than any medium board has."};
    const App *app = layout->app;
    const Variant *variant = new_variant(app);
    const Rules *rules = &variant->rules;
    const int difficulty =
        profile_preference(app->view->profile, PREFER_DIFFICULTY, USUAL_DIFFICULTY);
    const Rect foot = layout_frame(layout, "Pieces and sizes");
    char label[LABEL_SIZE];

    add_piece(layout, rules);
    put_text(label, sizeof label, "Size: %d×%d " ICON_CHEVRON, rules->width, rules->height);
    layout_button(layout, add_section(layout, 1, "From a single light up to 64×64."),
                  (Command){&open_size_page}, label, BUTTON_PLAIN);
    layout_option(
        layout,
        add_section(layout, 2,
                    rules->torus ? "Opposite edges are joined, so a press wraps round."
                                 : "A press stops at the edge. On a torus, it wraps round."),
        (Command){&torus_action}, rules->torus ? "Torus: on" : "Torus: off", rules->torus);
    layout_options(layout, add_section(layout, 3, about_starts[variant->start]), &start_action,
                   starts, (int)COUNT_OF(starts), (int)variant->start);
    if (variant->start == START_RANDOM)
        add_difficulties(layout, add_section(layout, 4, about_difficulties[difficulty]));
    layout_primary(layout, foot, 1, (Command){&play_variant_action}, NULL);
    layout_back(layout, foot);
}

static void prepare(App *app)
{
    new_variant(app)->rules = plain_rules(app);
}

static const Page page = {lay_out, prepare, .state_size = sizeof(Variant)};

const Action open_variant_page = {.opens = &page};
