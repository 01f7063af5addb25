#include "ui/lights/chase_picture.h"

#include "study/chase_table.h"
#include "ui/paint/font.h"

enum { NARROW_HEADING_TEXT = 12 }; /* where two tables share the width */

static const char BOTTOM_HEADING[] = "Bottom row", TOP_HEADING[] = "Top presses";

static void add_lamps(Layout *layout, Rect half, Word cells, bool as_rings)
{
    const int pitch = MIN(half.height * 3 / 4, half.width / CLASSIC_SIDE),
              left = half.x + (half.width - CLASSIC_SIDE * pitch) / 2;
    for (int x = 0; x < CLASSIC_SIDE; x++) {
        const bool set = cells >> x & 1;
        LampLook lamp = {0};
        if (set && as_rings)
            lamp.presses = 1;
        else if (set)
            lamp.light = FADE_STEPS;
        scene_add_tile(layout->scene, left + x * pitch, half.y + (half.height - pitch) / 2,
                       &(Look){TILE_LAMP, pitch, pitch, .lamp = lamp});
    }
}

/* One side of a line, leaving the middle for an arrow and a margin at each end. */
static Rect half_of(Rect line, bool right)
{
    const int width = line.width * 42 / 100, margin = line.width * 4 / 100;
    return (Rect){right ? line.x + line.width - margin - width : line.x + margin, line.y, width,
                  line.height};
}

void chase_picture(Layout *layout, Rect area, int columns)
{
    const ChaseTable table = chase_table(CLASSIC_SIDE, CLASSIC_SIDE);
    const TextStyle style = layout_quiet(layout, columns > 1 ? NARROW_HEADING_TEXT : SMALL_TEXT);
    const int entries = (1 << table.rank) - 1, rows = (entries + columns - 1) / columns;
    const int width = half_of(layout_part(layout, area, 0, 1, columns), false).width,
              text_height = font_height(style.size);
    const int widest =
        MAX(font_width(BOTTOM_HEADING, style.size), font_width(TOP_HEADING, style.size));
    const bool has_words = area.height / (rows + 1) >= text_height && widest <= width;
    const int heading_rows = has_words ? 1 : 0;
    const Rect first = {area.x, area.y, area.width, area.height / (rows + heading_rows)};
    for (int i = 0; i < entries; i++) {
        const ChaseRow entry = chase_entry(&table, (Word)i + 1);
        Rect line = layout_part(layout, first, i / rows, 1, columns);
        if (has_words && i % rows == 0) {
            layout_centred(layout, BOTTOM_HEADING, half_of(line, false), style);
            layout_centred(layout, TOP_HEADING, half_of(line, true), style);
        }
        line.y += (heading_rows + i % rows) * line.height;
        add_lamps(layout, half_of(line, false), entry.bottom, false);
        add_lamps(layout, half_of(line, true), entry.top, true);
        if (has_words)
            layout_centred(layout, "›", line, style);
    }
}
