/* Reading and writing a window's properties. */
#ifndef X11_PROPERTY_H
#define X11_PROPERTY_H

#include "base/basics.h"

#include <X11/Xlib.h>

typedef struct {
    Atom type;  /* None if there is no such property */
    int format; /* 8 for text, and 32 for an array of long, however long that is */
    unsigned long count;
    bool is_cut_short;
    unsigned char *data; /* for XFree */
} Property;

/* Up to so many words of 32 bits. It is deleted only if that is all of it. */
Property property_read(Display *display, Window window, Atom name, long most_words, bool deletes);

void property_set_text(Display *display, Window window, Atom name, Atom type, const char *text);

/* Atoms, times and numbers are all longs. */
void property_set_longs(Display *display, Window window, Atom name, Atom type,
                        const unsigned long *values, size_t count);
void property_add_longs(Display *display, Window window, Atom name, Atom type,
                        const unsigned long *values, size_t count);

#endif
