#include "x11/drop.h"

#include "base/memory.h"
#include "base/string.h"
#include "x11/property.h"

#include <X11/Xatom.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const unsigned long XDND_VERSION = 5;

void drop_invite(Display *display, Window window, const Atoms *known)
{
    property_set_longs(display, window, known->of[XDND_AWARE], XA_ATOM, &XDND_VERSION, 1);
}

static XEvent message_to(Window source, Atom type, Window from)
{
    return (XEvent){.xclient = {ClientMessage, .window = source, .message_type = type, .format = 32,
                                .data.l = {(long)from}}};
}

/* Always as a copy, whatever the source proposes: after a move it would delete the file. */
void drop_accept(Display *display, Window window, const Atoms *known, Window source)
{
    XEvent status = message_to(source, known->of[XDND_STATUS], window);
    status.xclient.data.l[1] = True;
    status.xclient.data.l[4] = (long)known->of[XDND_ACTION_COPY];
    XSendEvent(display, source, False, NoEventMask, &status);
}

void drop_finish(Display *display, Window window, const Atoms *known, Window source, bool taken)
{
    XEvent finished = message_to(source, known->of[XDND_FINISHED], window);
    finished.xclient.data.l[1] = taken;
    finished.xclient.data.l[2] = taken ? (long)known->of[XDND_ACTION_COPY] : None;
    XSendEvent(display, source, False, NoEventMask, &finished);
}

/* ---- The list of files ---- */

static bool is_this_machine(const char *host, size_t length)
{
    char own[256] = "";
    gethostname(own, sizeof own - 1);
    const char *const names[] = {"", "localhost", own};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strlen(names[i]) == length && strncasecmp(host, names[i], length) == 0)
            return true;
    return false;
}

/* The byte that "%20" stands for, or 0 if the text begins with no such escape. */
static char escaped_byte(const char *text)
{
    if (*text != '%' || strspn(text + 1, "0123456789abcdefABCDEF") < 2)
        return 0;
    return (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
}

/* Programs write file:///path, file://host/path and file:/path. */
static bool path_of_uri(const char *uri, char path[PATH_SIZE], Error *error)
{
    if (strncasecmp(uri, "file:/", strlen("file:/")) != 0)
        return FAIL(error, "that is a link, so save it as a file first");
    uri += strlen("file:");
    if (uri[1] == '/') {
        const char *host = uri + strlen("//");
        uri = host + strcspn(host, "/");
        if (!is_this_machine(host, (size_t)(uri - host)))
            return FAIL(error, "that file is on another machine");
    }

    size_t length = 0;
    for (; *uri && length < PATH_SIZE - 1; uri++, length++) {
        path[length] = escaped_byte(uri);
        if (path[length])
            uri += 2;
        else
            path[length] = *uri;
    }
    path[length] = '\0';
    if (*uri)
        return FAIL(error, "that file's path is too long");
    return true;
}

bool drop_path(const void *list, size_t size, char path[PATH_SIZE], Error *error)
{
    char *text = allocate(size + 1, 1), *rest = NULL;
    const char *uri = NULL;
    int count = 0;
    memcpy(text, list, size);
    for (char *line = strtok_r(text, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        if (*line == '#')
            continue;
        uri = line;
        count++;
    }
    const bool found =
        count == 1 ? path_of_uri(uri, path, error) : FAIL(error, "drop one file at a time");
    free(text);
    return found;
}
