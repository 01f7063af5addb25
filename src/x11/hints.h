/* Creating the window, and all that it and the window manager tell each other. */
#ifndef X11_HINTS_H
#define X11_HINTS_H

#include "ui/app.h"
#include "x11/atoms.h"

#include <X11/Xutil.h>

/* The geometry may be NULL. Without one, the window has the size that it was last given. */
bool geometry_is_valid(const char *geometry);
XSizeHints hints_from_geometry(Display *display, const char *text, double scale,
                               const Profile *profile);

/* Not yet mapped. */
Window hints_create_window(Display *display, const Atoms *known, XSizeHints *hints,
                           const char *instance);

/* False if the window is maximised, tiled or full-screen, as far as the window manager tells. */
bool hints_size_is_normal(Display *display, Window window, const Atoms *known);

void hints_set_title(Display *display, Window window, const Atoms *known, const char *title);

#endif
