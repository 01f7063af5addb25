#include "x11/atoms.h"

Atoms atoms_intern(Display *display)
{
    char *names[ATOMS_IN_ALL] = {
        [WM_PROTOCOLS] = "WM_PROTOCOLS",
        [WM_DELETE_WINDOW] = "WM_DELETE_WINDOW",
        [NET_WM_PING] = "_NET_WM_PING",
        [NET_WM_NAME] = "_NET_WM_NAME",
        [NET_WM_ICON] = "_NET_WM_ICON",
        [NET_WM_PID] = "_NET_WM_PID",
        [UTF8_STRING] = "UTF8_STRING",
        [CLIPBOARD] = "CLIPBOARD",
        [TARGETS] = "TARGETS",
        [MULTIPLE] = "MULTIPLE",
        [TIMESTAMP] = "TIMESTAMP",
        [TEXT] = "TEXT",
        [INCR] = "INCR",
        [PASTED] = "_XLIGHTOFF_PASTED",
    };
    Atoms interned = {{None}};
    XInternAtoms(display, names, ATOMS_IN_ALL, False, interned.of);
    return interned;
}
