/* The pages for a board of any piece and size. */
#include "base/string.h"
#include "ui/pages/pages.h"
#include "ui/pages/variant_choice.h"
#include "ui/paint/glyphs.h"

enum { SECTION_PITCH = 94, BIG_STEP = 8, PICKER_SIDE = 10, PICKER_PITCH = 36 };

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
    layout_button(layout, add_section(layout, 0, caption), (Command){ACTION_PAGE, PAGE_PIECE},
                  label, BUTTON_PLAIN);
}

void variant_page(Layout *layout)
{
    static const char *const starts[] = {
        [START_RANDOM] = "Random", [START_ALL_ON] = "All on", [START_QUINTO] = "Quinto"};
    static const char *const about_starts[] = {
        [START_RANDOM] = "A random board that can be solved.",
        [START_ALL_ON] = "Every light starts on. With some pieces, that has no solution.",
        [START_QUINTO] = "Every light starts off, and the goal is to turn them all on."};
    static const char *const about_difficulties[DIFFICULTY_COUNT] = {
        "Just a few presses from solved.", "About a quarter of the lights need a press.",
        "Any solvable board at all."};
    const App *app = layout->app;
    const Rules *rules = &app->variant;
    const int difficulty =
        profile_preference(app->view->profile, PREFER_DIFFICULTY, USUAL_DIFFICULTY);
    const Rect foot = layout_frame(layout, "Pieces and sizes");
    char label[LABEL_SIZE];

    add_piece(layout, rules);
    put_text(label, sizeof label, "Size: %d×%d " ICON_CHEVRON, rules->width, rules->height);
    layout_button(layout, add_section(layout, 1, "From a single light up to 64×64."),
                  (Command){ACTION_PAGE, PAGE_SIZE}, label, BUTTON_PLAIN);
    layout_option(
        layout,
        add_section(layout, 2,
                    rules->torus ? "Opposite edges are joined, so a press wraps round."
                                 : "A press stops at the edge. On a torus, it wraps round."),
        (Command){ACTION_TORUS, 0}, rules->torus ? "Torus: on" : "Torus: off", rules->torus);
    layout_options(layout, add_section(layout, 3, about_starts[app->start]), ACTION_START, starts,
                   (int)COUNT_OF(starts), (int)app->start);
    if (app->start == START_RANDOM)
        layout_options(layout, add_section(layout, 4, about_difficulties[difficulty]),
                       ACTION_DIFFICULTY, difficulty_names, DIFFICULTY_COUNT, difficulty);
    layout_primary(layout, foot, 1, (Command){ACTION_PLAY_VARIANT, 0}, NULL);
    layout_back(layout, foot);
}

/* Big and small steps down, the value, and small and big steps up. */
static void add_stepper(Layout *layout, Rect rect, Action action, int value, const char *unit)
{
    static const struct {
        const char *label;
        int change;
    } steps[] = {{"«", -BIG_STEP}, {"−", -1}, {"+", 1}, {"»", BIG_STEP}};
    const int width = layout_pixels(layout, 28), pitch = width + layout_pixels(layout, 3);
    for (int i = 0; i < (int)COUNT_OF(steps); i++) {
        const int x = i < 2 ? rect.x + i * pitch : rect.x + rect.width - width - (3 - i) * pitch;
        layout_button(layout, (Rect){x, rect.y, width, rect.height},
                      (Command){action, steps[i].change}, steps[i].label, BUTTON_PLAIN);
    }
    char text[24];
    put_text(text, sizeof text, "%d %s", value, unit);
    layout_centred(layout, text, rect,
                   layout_style(layout, BUTTON_TEXT, layout->theme->of[ROLE_FOREGROUND]));
}

void size_page(Layout *layout)
{
    const Rules *rules = chosen_rules(layout->app);
    const Command pointed = app_pointed(layout->app, ACTION_SIZE);
    const Cell chosen = {rules->width - 1, rules->height - 1},
               corner = pointed.action == ACTION_SIZE ? move_cell((Move)pointed.value) : chosen;
    const Rect foot = layout_frame(layout, "Size"), steppers = layout_row(layout, 492, 36);
    const int pitch = layout_pixels(layout, PICKER_PITCH), top = layout_row(layout, 104, 0).y,
              left = layout->column.x + (layout->column.width - PICKER_SIDE * pitch) / 2;
    layout_caption(layout, 62, "Click the bottom right corner, or step up to 64×64 below.");

    for (int y = 0; y < PICKER_SIDE; y++) {
        for (int x = 0; x < PICKER_SIDE; x++) {
            const uint8_t light = x <= corner.x && y <= corner.y ? FADE_STEPS : 0;
            layout_control(layout, (Rect){left + x * pitch, top + y * pitch, pitch, pitch},
                           (Command){ACTION_SIZE, (int)cell_move((Cell){x, y})},
                           (Look){TILE_LAMP, .lamp.light = light});
        }
    }
    add_stepper(layout, layout_part(layout, steppers, 0, 14, 29), ACTION_WIDTH, corner.x + 1,
                "wide");
    add_stepper(layout, layout_part(layout, steppers, 15, 14, 29), ACTION_HEIGHT, corner.y + 1,
                "high");
    layout_primary(layout, foot, 1, (Command){ACTION_BACK, 0}, "Done");
    if (MAX(chosen.x, chosen.y) < PICKER_SIDE)
        layout->scene->likeliest = (Command){ACTION_SIZE, (int)cell_move(chosen)};
}
