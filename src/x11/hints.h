/* Creating the window, and all that it tells the window manager. */
#ifndef X11_HINTS_H
#define X11_HINTS_H

#include "ui/app.h"
#include "x11/atoms.h"

#include <X11/Xutil.h>

/* The geometry may be NULL. Returns false if it is malformed. */
bool hints_from_geometry(Display *display, const char *geometry, double scale, XSizeHints *hints);

/* Not yet mapped. */
Window hints_create_window(Display *display, const Atoms *known, XSizeHints *hints,
                           const char *instance);

void hints_set_title(Display *display, Window window, const Atoms *known, const char *title);

#endif
