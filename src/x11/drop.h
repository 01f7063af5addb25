/* Our side of XDND, by which a file is dragged in from another program. Every drop is accepted, so
 * that the window can say what is wrong with it. Its list of files is then fetched like a paste. */
#ifndef X11_DROP_H
#define X11_DROP_H

#include "base/error.h"
#include "base/folders.h"
#include "x11/atoms.h"

/* Tells other programs that the window takes drops. */
void drop_invite(Display *display, Window window, const Atoms *known);

/* Answers an XdndPosition. */
void drop_accept(Display *display, Window window, const Atoms *known, Window source);

/* The source may delete a temporary file from here on. */
void drop_finish(Display *display, Window window, const Atoms *known, Window source, bool taken);

/* Reads a text/uri-list that names one file on this machine. */
bool drop_path(const void *list, size_t size, char path[PATH_SIZE], Error *error);

#endif
