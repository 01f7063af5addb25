#include "x11/window.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/string.h"
#include "base/termination.h"
#include "ui/pages/game_page.h"
#include "x11/drop.h"
#include "x11/events.h"
#include "x11/hints.h"
#include "x11/receive.h"
#include "x11/resources.h"

#include <X11/XKBlib.h>
#include <X11/Xresource.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

static const double PARTING_TIME = 1; /* seconds */
/* A window manager may tell that it has maximised the window only after it has resized it. */
static const double STATE_DELAY = 0.25;
static const char SESSION_CONTEXT[] = "session";

/* Any window can vanish between an event and our answer, ours or a pasting program's. */
static int on_error(Display *display, XErrorEvent *error)
{
    char text[128];
    if (error->error_code == BadWindow || error->error_code == BadDrawable ||
        error->error_code >= FirstExtensionError)
        return 0;
    XGetErrorText(display, error->error_code, text, sizeof text);
    complain("the X server refused request %d: %s", error->request_code, text);
    return 0;
}

/* Our children end by themselves when we do. Finding the session takes no request. */
static int on_lost_connection(Display *display)
{
    XPointer session = NULL;
    complain("lost the connection to the X server");
    if (XFindContext(display, None, XStringToContext(SESSION_CONTEXT), &session) == 0)
        session_flush((Session *)(void *)session);
    _Exit(STATUS_FAILED);
}

static const char *instance_name(const WindowRequest *request)
{
    const char *from_environment = getenv("RESOURCE_NAME"), *slash = strrchr(request->program, '/');
    if (request->name)
        return request->name;
    if (from_environment && *from_environment)
        return from_environment;
    return slash ? slash + 1 : request->program;
}

static void update_title(Client *client)
{
    char title[sizeof client->title];
    app_title(&client->app, title, sizeof title);
    if (strcmp(title, client->title) == 0)
        return;
    memcpy(client->title, title, sizeof title);
    hints_set_title(client->display, client->window, &client->known, title);
}

static void remember_size(Client *client)
{
    if (!isinf(client->resized_at) &&
        hints_size_is_normal(client->display, client->window, &client->known))
        session_note_size(client->app.session, client->app.width, client->app.height);
    client->resized_at = NEVER;
}

static void wait_for_news(Client *client, int termination)
{
    int descriptors[SESSION_DESCRIPTORS];
    struct pollfd watched[2 + SESSION_DESCRIPTORS] = {
        {termination, POLLIN, 0}, {ConnectionNumber(client->display), POLLIN, 0}};
    session_descriptors(client->app.session, descriptors);
    for (int i = 0; i < SESSION_DESCRIPTORS; i++)
        watched[2 + i] = (struct pollfd){descriptors[i], POLLIN, 0};
    const double wake_time =
        fmin(app_wake_time(&client->app),
             fmin(paste_wake_time(&client->paste), client->resized_at + STATE_DELAY));
    poll(watched, COUNT_OF(watched), clock_poll_timeout(wake_time));
    client->done |= watched[0].revents != 0;
}

static void run_loop(Client *client, int termination)
{
    while (!client->done) {
        receive_step(client);
        if (clock_now() >= client->resized_at + STATE_DELAY)
            remember_size(client);
        app_update(&client->app);
        if (!app_is_settling(&client->app)) {
            if (client->exposed)
                surface_show(&client->surface, &client->app.scene);
            update_title(client);
        }
        /* XPending flushes, and also finds events that have already left the socket. */
        if (!XPending(client->display))
            wait_for_news(client, termination);
        for (int queued = XPending(client->display); queued > 0 && !client->done; queued--) {
            XEvent event;
            XNextEvent(client->display, &event);
            events_handle(client, &event);
        }
    }
}

/* Before we go, a clipboard manager may fetch what was copied, and the owner of a paste may finish
 * sending it. */
static void finish_transfers(Client *client)
{
    Display *display = client->display;
    const Atoms *known = &client->known;
    const double deadline = clock_now() + PARTING_TIME;
    bool saving = offer_hand_over(&client->offer, display, client->window, known);
    bool pasting = client->paste.transfer.under_way;
    XWithdrawWindow(display, client->window, DefaultScreen(display));
    while ((saving || pasting) && clock_now() < deadline) {
        if (!XPending(display)) {
            poll(&(struct pollfd){ConnectionNumber(display), POLLIN, 0}, 1,
                 clock_poll_timeout(deadline));
            continue;
        }
        XEvent event;
        XNextEvent(display, &event);
        if (event.type == SelectionRequest)
            offer_answer(&client->offer, known, &event.xselectionrequest);
        else if (event.type == SelectionNotify &&
                 event.xselection.selection == known->of[CLIPBOARD_MANAGER])
            saving = false;
        else if (event.type == SelectionNotify || event.type == PropertyNotify)
            pasting &= paste_receive(&client->paste, known, &event) == PASTE_PENDING;
    }
}

static ExitStatus run_on(Display *display, const WindowRequest *request)
{
    const Defaults defaults = resources_read(display, instance_name(request), request->resources,
                                             request->resource_count);
    if (!geometry_is_valid(request->geometry)) {
        complain("-geometry: '%s' is not a size or place such as 480x640+0-0", request->geometry);
        return STATUS_BAD_INPUT;
    }

    Client *client = allocate(1, sizeof *client);
    client->display = display;
    client->resized_at = NEVER;
    client->known = atoms_intern(display);
    Session *session = request->open_session(request->context);
    XSaveContext(display, None, XStringToContext(SESSION_CONTEXT), (const char *)session);
    XSizeHints hints = hints_from_geometry(display, request->geometry, defaults.scale,
                                           session_view(session)->profile);
    app_start(&client->app, &game_page, session, &defaults, hints.width, hints.height);
    client->window = hints_create_window(display, &client->known, &hints, instance_name(request));
    surface_open(&client->surface, display, client->window);
    update_title(client);
    drop_invite(display, client->window, &client->known);
    XkbSetDetectableAutoRepeat(display, True, NULL);
    XMapWindow(display, client->window);
    const int termination = termination_watch();
    run_loop(client, termination);
    remember_size(client);

    XDeleteContext(display, None, XStringToContext(SESSION_CONTEXT));
    app_free(&client->app);
    termination_finish(termination);
    finish_transfers(client);
    surface_close(&client->surface);
    offer_free(&client->offer);
    paste_end_transfer(&client->paste);
    free(client);
    return STATUS_DONE;
}

ExitStatus window_run(const WindowRequest *request)
{
    Display *display = XOpenDisplay(request->display);
    if (!display) {
        const char *name = XDisplayName(request->display);
        const char *advice = "'xlightoff solve' and the other commands need none";
        if (*name)
            complain("cannot open the display '%s'; %s", name, advice);
        else
            complain("cannot open a display, as DISPLAY is not set; %s", advice);
        return STATUS_FAILED;
    }
    XSetErrorHandler(on_error);
    XSetIOErrorHandler(on_lost_connection);
    const ExitStatus status = run_on(display, request);
    XCloseDisplay(display);
    return status;
}
