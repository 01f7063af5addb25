/* The deck as a matrix, with a row for each card and one for the board. */
#include "base/string.h"
#include "ui/paint/font.h"
#include "ui/shown_name.h"
#include "ui/working/deck_views.h"

enum { LABEL_WIDTH = 46, HEAD_LINE = 22, LARGEST_PITCH = 32, HALF_GAP = 8 };

/* In pixels. Below these, 0 is a dot, labels are left out, and any other digit is a speck. */
enum { SMALLEST_ZERO = 12, SMALLEST_LABEL = 9, SMALLEST_DIGIT = 7 };

/* In pixels. */
typedef struct {
    const Deck *deck;
    int left, top; /* of the first entry */
    int across, down, label_width, head_line, gap;
} Ruling;

static Ruling rule_area(const Layout *layout, const Deck *deck, Rect area)
{
    const int columns = deck->start.columns, rows = deck->start.rows;
    const int largest = layout_pixels(layout, LARGEST_PITCH);
    Ruling ruling = {deck, .label_width = layout_pixels(layout, LABEL_WIDTH),
                     .head_line = layout_pixels(layout, HEAD_LINE),
                     .gap = layout_pixels(layout, HALF_GAP)};
    const int beside = ruling.label_width + ruling.gap, head = 2 * ruling.head_line;
    ruling.across = CLAMP((area.width - beside) / columns, 1, largest);
    ruling.down =
        CLAMP((area.height - head - ruling.gap) / rows, 1, MIN(largest, 3 * ruling.across));
    ruling.left = area.x + (area.width - beside - columns * ruling.across) / 2 + ruling.label_width;
    ruling.top = area.y + (area.height - head - ruling.gap - rows * ruling.down) / 2 + head;
    return ruling;
}

/* The presses are set apart from the lights, and the board from the cards. */
static Rect entry_rect(const Ruling *ruling, int row, int column)
{
    const int x_gap = column >= ruling->deck->presses.lamp_count ? ruling->gap : 0,
              y_gap = row == deck_card_count(ruling->deck) ? ruling->gap : 0;
    return (Rect){ruling->left + column * ruling->across + x_gap,
                  ruling->top + row * ruling->down + y_gap, ruling->across, ruling->down};
}

static Rect span(Rect first, Rect last)
{
    return (Rect){first.x, first.y, last.x + last.width - first.x, last.y + last.height - first.y};
}

/* Text that is centred in a tile of just that size, so that rows can lie close together. */
static void put_text_tile(Layout *layout, Rect rect, const char *text, int size, Colour ink)
{
    Look look = {TILE_ENTRY, rect.width, rect.height, .text_size = size, .ink = ink};
    put_text(look.text, sizeof look.text, "%s", text);
    look.text_size = font_fit(look.text, size, rect.width);
    scene_add_tile(layout->scene, rect.x, rect.y, &look);
}

static void draw_entry(Layout *layout, const Ruling *ruling, int row, int column, int digit)
{
    const Theme *theme = layout->theme;
    const Rect rect = entry_rect(ruling, row, column);
    const int size = MIN(MIN(rect.height, rect.width * 3 / 2), layout_pixels(layout, 16));
    const bool is_light = column < ruling->deck->presses.lamp_count;
    const Colour strong = theme->of[is_light ? ROLE_FOREGROUND : ROLE_ACCENT];
    const char text[] = {(char)('0' + digit), '\0'};
    if (size >= SMALLEST_DIGIT)
        put_text_tile(layout, rect, digit == 0 && size < SMALLEST_ZERO ? "·" : text, size,
                      digit ? strong : theme_tone(theme, 0.3));
    else if (digit)
        put_text_tile(layout, rect, "", 0, strong);
}

static void draw_head(Layout *layout, const Ruling *ruling)
{
    const Deck *deck = ruling->deck;
    const int lamps = deck->presses.lamp_count, columns = deck->start.columns;
    const TextStyle style = layout_quiet(layout, SMALL_TEXT);
    const bool has_names = ruling->across >= layout_pixels(layout, 16);
    Rect halves[] = {span(entry_rect(ruling, 0, 0), entry_rect(ruling, 0, lamps - 1)),
                     span(entry_rect(ruling, 0, lamps), entry_rect(ruling, 0, columns - 1))};
    for (int half = 0; half < 2; half++) {
        halves[half].y -= ruling->head_line * (has_names ? 2 : 1);
        halves[half].height = ruling->head_line;
        const char *name = half == 0 ? "Lights" : "Presses";
        if (font_width(name, style.size) + 2 <= halves[half].width)
            layout_name(layout, name, halves[half], style);
    }
    for (int column = 0; column < columns && has_names; column++) {
        char name[LABEL_SIZE];
        const Rect below = entry_rect(ruling, 0, column);
        shown_label(&deck->rules, deck_cell(deck, column), name);
        put_text_tile(layout,
                      (Rect){below.x, below.y - ruling->head_line, below.width, ruling->head_line},
                      name, layout_pixels(layout, 11), style.ink);
    }
}

/* Rows may be only a few pixels high, so their outlines are fine. */
static void mark_row(Layout *layout, Rect row, unsigned flags, bool has_step)
{
    const Theme *theme = layout->theme;
    const double radius = row.height / 4.0;
    const Colour edge = flags & IS_CHOSEN ? theme->of[ROLE_ACCENT] : theme_muted(theme);
    if (has_step || flags & IS_CHOSEN)
        scene_add_figure(layout->scene, plate_figure(row, radius, theme_tone(theme, 0.11)));
    if (flags)
        scene_add_figure(layout->scene, outline_figure(row, radius, 1, edge));
}

static void draw_row(Layout *layout, const Ruling *ruling, const Walkthrough *walk,
                     const MovingRows *rows, Command command)
{
    const Deck *deck = walk->deck;
    const int row = command.value, columns = deck->start.columns;
    const bool is_board = row == deck_card_count(deck);
    const bool is_framed = !is_board && deck_features_card(deck, walk->at, row),
               has_step = !is_board && deck_step_of_card(deck, walk->at, row);
    const Rect first = entry_rect(ruling, row, 0);
    const Rect label = {first.x - ruling->label_width, first.y, ruling->label_width, first.height};
    const Rect whole = span(label, entry_rect(ruling, row, columns - 1));
    if (!is_board) {
        mark_row(layout, whole, layout_flags(layout, command) | (is_framed ? IS_CHOSEN : 0),
                 has_step);
        scene_add_target(layout->scene, whole, command);
    }

    char name[LABEL_SIZE] = "Board";
    if (!is_board)
        put_text(name, sizeof name, "%sR%d", has_step && !is_framed ? "+ " : "", row + 1);
    if (first.height >= SMALLEST_LABEL)
        put_text_tile(layout, label, name, MIN(first.height, layout_pixels(layout, SMALL_TEXT)),
                      theme_muted(layout->theme));
    const Matrix *shown = rows->motions[row].flight > 0.5 ? &rows->after : &rows->before;
    for (int column = 0; column < columns; column++)
        draw_entry(layout, ruling, row, column, matrix_row(shown, row)[column]);
}

/* Between the lights and the presses, and between the cards and the board. */
static void draw_dividers(Layout *layout, const Ruling *ruling)
{
    const Deck *deck = ruling->deck;
    const int board = deck_card_count(deck);
    const Rect all =
        span(entry_rect(ruling, 0, 0), entry_rect(ruling, board, deck->start.columns - 1));
    const Rect corner = entry_rect(ruling, board, deck->presses.lamp_count);
    const Rect upright = {corner.x - ruling->gap / 2, all.y, 1, all.height};
    const Rect level = {all.x, corner.y - ruling->gap / 2, all.width, 1};
    const Colour ink = theme_tone(layout->theme, 0.45);
    scene_add_figure(layout->scene, plate_figure(upright, 0, ink));
    scene_add_figure(layout->scene, plate_figure(level, 0, ink));
}

static void mark_column(Layout *layout, const Ruling *ruling, int column)
{
    const int last_card = deck_card_count(ruling->deck) - 1;
    const Rect all = span(entry_rect(ruling, 0, column), entry_rect(ruling, last_card, column));
    scene_add_figure(layout->scene,
                     outline_figure(all, all.width / 4.0, 1, layout->theme->of[ROLE_LAMP]));
}

void matrix_view(Layout *layout, Rect area, const Walkthrough *walk, const MovingRows *rows,
                 const Action *action)
{
    const Deck *deck = walk->deck;
    const Stage *stage = walkthrough_stage(walk);
    const Ruling ruling = rule_area(layout, deck, area);
    const int board = deck_card_count(deck);
    draw_head(layout, &ruling);
    for (int row = 0; row <= board; row++)
        draw_row(layout, &ruling, walk, rows, (Command){action, row});

    draw_dividers(layout, &ruling);
    if (stage->step_count > 0 && !stage_is_on_board(stage))
        mark_column(layout, &ruling, stage->steps->column);
}
