#include "ui/board_frame.h"

#include "ui/paint/font.h"

enum { LABEL_ROOM = 24, LABEL_TEXT = 12, MAX_PITCH = 150, FACE_GAP = 11, RIM = 18 };

static int gaps_before(const BoardFrame *frame, int index)
{
    return frame->shape.face ? index / frame->shape.face * frame->gap : 0;
}

BoardFrame frame_fit(const Layout *layout, Rect area, BoardShape shape)
{
    BoardFrame frame = {shape, .gap = layout_pixels(layout, FACE_GAP),
                        .rim = shape.wraps ? layout_pixels(layout, RIM) : 0};
    area.height -= layout_pixels(layout, LABEL_ROOM);
    const int gaps_x = gaps_before(&frame, shape.columns - 1),
              gaps_y = gaps_before(&frame, shape.rows - 1);
    const int largest =
        MAX(layout_pixels(layout, MAX_PITCH), MIN(area.width, area.height) / CLASSIC_SIDE);
    frame.pitch = CLAMP(MIN((area.width - gaps_x - 2 * frame.rim) / shape.columns,
                            (area.height - gaps_y - 2 * frame.rim) / shape.rows),
                        1, largest);
    frame.rim = MIN(frame.rim, frame.pitch);

    const int width = frame.pitch * shape.columns + gaps_x,
              height = frame.pitch * shape.rows + gaps_y;
    frame.rect = (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2,
                        width, height};
    return frame;
}

Rect frame_cell(const BoardFrame *frame, Cell cell)
{
    return (Rect){frame->rect.x + cell.x * frame->pitch + gaps_before(frame, cell.x),
                  frame->rect.y + cell.y * frame->pitch + gaps_before(frame, cell.y), frame->pitch,
                  frame->pitch};
}

Rect frame_target(const BoardFrame *frame, Cell cell)
{
    const Rect before = frame_cell(frame, (Cell){cell.x - 1, cell.y - 1}),
               own = frame_cell(frame, cell),
               after = frame_cell(frame, (Cell){cell.x + 1, cell.y + 1});
    const int left = (before.x + frame->pitch + own.x) / 2,
              top = (before.y + frame->pitch + own.y) / 2;
    return (Rect){left, top, (own.x + frame->pitch + after.x) / 2 - left,
                  (own.y + frame->pitch + after.y) / 2 - top};
}

static TextStyle label_style(const Layout *layout, bool lit, Align align)
{
    TextStyle style = layout_style(
        layout, LABEL_TEXT,
        lit ? layout->theme->of[ROLE_FOREGROUND]
            : mix(theme_muted(layout->theme), layout->theme->of[ROLE_BACKGROUND], 0.15));
    style.align = align;
    return style;
}

void frame_label_row(Layout *layout, const BoardFrame *frame, int y, const char *text, bool lit)
{
    const TextStyle style = label_style(layout, lit, ALIGN_RIGHT);
    layout_text(layout, text, frame->rect.x - frame->rim - layout_pixels(layout, 7),
                frame_cell(frame, (Cell){0, y}).y +
                    (frame->pitch + font_cap_height(style.size)) / 2,
                style);
}

void frame_label_column(Layout *layout, const BoardFrame *frame, int x, const char *text, bool lit)
{
    layout_text(layout, text, frame_cell(frame, (Cell){x, 0}).x + frame->pitch / 2,
                frame->rect.y + frame->rect.height + frame->rim + layout_pixels(layout, 17),
                label_style(layout, lit, ALIGN_CENTRE));
}
