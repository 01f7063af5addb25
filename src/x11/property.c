#include "x11/property.h"

#include <string.h>

Property property_read(Display *display, Window window, Atom name, long most_words, bool deletes)
{
    Property property = {None};
    unsigned long remaining = 0;
    if (XGetWindowProperty(display, window, name, 0, most_words, deletes, AnyPropertyType,
                           &property.type, &property.format, &property.count, &remaining,
                           &property.data) != Success)
        return (Property){None};
    property.is_cut_short = remaining > 0;
    return property;
}

void property_set_text(Display *display, Window window, Atom name, Atom type, const char *text)
{
    XChangeProperty(display, window, name, type, 8, PropModeReplace, (const unsigned char *)text,
                    (int)strlen(text));
}

void property_set_longs(Display *display, Window window, Atom name, Atom type,
                        const unsigned long *values, size_t count)
{
    XChangeProperty(display, window, name, type, 32, PropModeReplace, (const unsigned char *)values,
                    (int)count);
}

void property_add_longs(Display *display, Window window, Atom name, Atom type,
                        const unsigned long *values, size_t count)
{
    XChangeProperty(display, window, name, type, 32, PropModeAppend, (const unsigned char *)values,
                    (int)count);
}
