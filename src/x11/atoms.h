/* Every atom that we use, fetched in one round trip. */
#ifndef X11_ATOMS_H
#define X11_ATOMS_H

#include <X11/Xlib.h>

typedef enum {
    WM_PROTOCOLS,
    WM_DELETE_WINDOW,
    NET_WM_PING,
    NET_WM_NAME,
    NET_WM_ICON,
    NET_WM_PID,
    NET_WM_STATE,
    MAXIMIZED_VERT,
    MAXIMIZED_HORZ,
    FULLSCREEN,
    UTF8_STRING,
    CLIPBOARD,
    TARGETS,
    MULTIPLE,
    TIMESTAMP,
    TEXT,
    PLAIN_TEXT,
    PLAIN_UTF8_TEXT,
    CLIPBOARD_MANAGER,
    SAVE_TARGETS,
    NO_VALUE,
    INCR,
    PASTED,
    XDND_AWARE,
    XDND_POSITION,
    XDND_STATUS,
    XDND_DROP,
    XDND_FINISHED,
    XDND_SELECTION,
    XDND_ACTION_COPY,
    URI_LIST,
    ATOMS_IN_ALL
} AtomName;

typedef struct {
    Atom of[ATOMS_IN_ALL];
} Atoms;

Atoms atoms_intern(Display *display);

/* The names under which we give and take text, best first. */
typedef struct {
    Atom of[5];
} TextTargets;

TextTargets text_targets(const Atoms *known);

#endif
