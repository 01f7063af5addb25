/* X resources. A bad value gets a warning and its default. */
#ifndef X11_RESOURCES_H
#define X11_RESOURCES_H

#include "ui/app.h"

#include <X11/Xlib.h>

#define RESOURCE_CLASS "XLightOff"

/* The lines are those given by -xrm. */
Defaults resources_read(Display *display, const char *instance, const char *const *lines,
                        size_t line_count);

#endif
