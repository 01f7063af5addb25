/* X resources. A bad value gets a warning and its default. */
#ifndef X11_RESOURCES_H
#define X11_RESOURCES_H

#include "ui/app.h"

#include <X11/Xlib.h>

#define RESOURCE_CLASS "XLightOff"

Defaults resources_read(Display *display, const char *instance);

#endif
