#include "base/error.h"

#include "base/string.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, Place place, const char *format, ...)
{
    char cause[sizeof error->text]; /* apart, since an argument may be the old text */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    error->place = place;
    error->text[0] = '\0';
    if (place.line > 0)
        put_text(error->text, sizeof error->text, "line %ld, column %d: ", place.line,
                 place.column);
    append_text(error->text, sizeof error->text, "%s", cause);
    make_printable(error->text);
}

void complain(const char *format, ...)
{
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    make_printable(line);
    fprintf(stderr, "xlightoff: %s\n", line);
}
