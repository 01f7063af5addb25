/* The one window, from opening the display to closing it. This header needs no Xlib. */
#ifndef X11_WINDOW_H
#define X11_WINDOW_H

#include "ui/app.h"

typedef struct {
    const char *display, *geometry, *name; /* each may be NULL */
    const char *program;
    const char *const *resources; /* lines of a resource file */
    size_t resource_count;
    /* Returns a session with a position. It is called once there is a display, so that a start
     * without one leaves the saved game alone. */
    Session *(*open_session)(const void *context);
    const void *context;
} WindowRequest;

ExitStatus window_run(const WindowRequest *request);

#endif
