#include "x11/atoms.h"

#include <X11/Xatom.h>

Atoms atoms_intern(Display *display)
{
    char *names[ATOMS_IN_ALL] = {
        [WM_PROTOCOLS] = "WM_PROTOCOLS",
        [WM_DELETE_WINDOW] = "WM_DELETE_WINDOW",
        [NET_WM_PING] = "_NET_WM_PING",
        [NET_WM_NAME] = "_NET_WM_NAME",
        [NET_WM_ICON] = "_NET_WM_ICON",
        [NET_WM_PID] = "_NET_WM_PID",
        [NET_WM_STATE] = "_NET_WM_STATE",
        [MAXIMIZED_VERT] = "_NET_WM_STATE_MAXIMIZED_VERT",
        [MAXIMIZED_HORZ] = "_NET_WM_STATE_MAXIMIZED_HORZ",
        [FULLSCREEN] = "_NET_WM_STATE_FULLSCREEN",
        [UTF8_STRING] = "UTF8_STRING",
        [CLIPBOARD] = "CLIPBOARD",
        [TARGETS] = "TARGETS",
        [MULTIPLE] = "MULTIPLE",
        [TIMESTAMP] = "TIMESTAMP",
        [TEXT] = "TEXT",
        [PLAIN_TEXT] = "text/plain",
        [PLAIN_UTF8_TEXT] = "text/plain;charset=utf-8",
        [CLIPBOARD_MANAGER] = "CLIPBOARD_MANAGER",
        [SAVE_TARGETS] = "SAVE_TARGETS",
        [NO_VALUE] = "NULL",
        [INCR] = "INCR",
        [PASTED] = "_XLIGHTOFF_PASTED",
        [XDND_AWARE] = "XdndAware",
        [XDND_POSITION] = "XdndPosition",
        [XDND_STATUS] = "XdndStatus",
        [XDND_DROP] = "XdndDrop",
        [XDND_FINISHED] = "XdndFinished",
        [XDND_SELECTION] = "XdndSelection",
        [XDND_ACTION_COPY] = "XdndActionCopy",
        [URI_LIST] = "text/uri-list",
    };
    Atoms interned = {{None}};
    XInternAtoms(display, names, ATOMS_IN_ALL, False, interned.of);
    return interned;
}

TextTargets text_targets(const Atoms *known)
{
    return (TextTargets){{known->of[UTF8_STRING], known->of[PLAIN_UTF8_TEXT], XA_STRING,
                          known->of[PLAIN_TEXT], known->of[TEXT]}};
}
