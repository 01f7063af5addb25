/* The program's icon. */
#ifndef UI_PAINT_ICON_H
#define UI_PAINT_ICON_H

#include "ui/paint/canvas.h"

/* Its pixels are 0xAARRGGBB. The caller frees it. */
Canvas icon_paint(int size);

#endif
