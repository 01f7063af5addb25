#include "x11/events.h"

#include "base/clock.h"
#include "play/transfer.h"
#include "x11/drop.h"
#include "x11/keys.h"
#include "x11/receive.h"

#include <X11/Xatom.h>

static void copy_game(Client *client, Time time)
{
    Session *session = client->app.session;
    if (!offer_text(&client->offer, client->display, client->window, &client->known,
                    transfer_copy(session), time))
        session_notify(session, true, "The clipboard could not be taken.");
    else if (transfer_shares_result(client->app.view))
        session_notify(session, false,
                       "Copied your result, ready to paste. It gives nothing away.");
    else
        session_notify(session, false, "Copied as text.");
}

static void grant_wish(Client *client, Time time)
{
    App *app = &client->app;
    if (app->wish == WISH_QUIT)
        client->done = true;
    else if (app->wish == WISH_PASTE)
        receive_ask(client, (PasteRequest){client->known.of[CLIPBOARD], time});
    else if (app->wish == WISH_COPY)
        copy_game(client, time);
    app->wish = WISH_NONE;
}

/* The server sends no release between the repeats of a held key: see window.c. */
static void on_key(Client *client, XEvent *event)
{
    const unsigned key = key_from_event(&event->xkey);
    if (event->xkey.keycode == client->held_key)
        app_repeat_key(&client->app, key);
    else
        app_key(&client->app, key);
    if (!event->xkey.send_event) /* another program's may have no release */
        client->held_key = event->xkey.keycode;
    grant_wish(client, event->xkey.time);
}

static void on_key_release(Client *client, XEvent *event)
{
    if (event->xkey.keycode == client->held_key)
        client->held_key = 0;
}

/* The release will go elsewhere. */
static void on_focus_out(Client *client, XEvent *event UNUSED)
{
    client->held_key = 0;
}

static void on_button(Client *client, XEvent *event)
{
    const XButtonEvent *button = &event->xbutton;
    app_move_pointer(&client->app, button->x, button->y);
    const bool is_press = event->type == ButtonPress;
    client->app.shift_held = button->state & ShiftMask;
    if (button->button == Button1 && is_press)
        app_press(&client->app);
    else if (button->button == Button1)
        app_release(&client->app);
    else if (button->button == Button2 && is_press)
        receive_ask(client, (PasteRequest){XA_PRIMARY, button->time});
    else if (button->button == Button3 && is_press)
        app_key(&client->app, KEY_RIGHT_BUTTON | (client->app.shift_held ? KEY_SHIFT : 0));
    else if (button->button == Button4 && is_press)
        app_key(&client->app, KEY_PAGE_UP);
    else if (button->button == Button5 && is_press)
        app_key(&client->app, KEY_PAGE_DOWN);
    grant_wish(client, button->time);
}

static void on_motion(Client *client, XEvent *event)
{
    app_move_pointer(&client->app, event->xmotion.x, event->xmotion.y);
}

static void on_enter(Client *client, XEvent *event)
{
    app_move_pointer(&client->app, event->xcrossing.x, event->xcrossing.y);
}

static void on_leave(Client *client, XEvent *event)
{
    if (event->xcrossing.mode == NotifyGrab)
        app_cover_pointer(&client->app);
    else
        app_move_pointer(&client->app, -1, -1);
}

static void on_expose(Client *client, XEvent *event)
{
    client->surface.damaged = true;
    client->exposed |= event->xexpose.count == 0;
}

static void on_configure(Client *client, XEvent *event)
{
    const XConfigureEvent *size = &event->xconfigure;
    if (size->width == client->app.width && size->height == client->app.height)
        return;
    const bool grows = size->width > client->app.width || size->height > client->app.height;
    if (grows && !client->exposed)
        client->is_tiled = true;
    app_resize(&client->app, size->width, size->height);
    if (client->exposed && !client->is_tiled) /* or else it is the window manager's choice */
        client->resized_at = clock_now();
}

static void on_destroy(Client *client, XEvent *event UNUSED)
{
    client->done = true;
}

static void on_mapping(Client *client UNUSED, XEvent *event)
{
    XRefreshKeyboardMapping(&event->xmapping);
}

static void on_protocol(Client *client, XEvent *event)
{
    XClientMessageEvent *message = &event->xclient;
    if ((Atom)message->data.l[0] == client->known.of[WM_DELETE_WINDOW]) {
        client->done = true;
    } else if ((Atom)message->data.l[0] == client->known.of[NET_WM_PING]) {
        message->window = DefaultRootWindow(client->display);
        XSendEvent(client->display, message->window, False,
                   SubstructureNotifyMask | SubstructureRedirectMask, event);
    }
}

static void on_message(Client *client, XEvent *event)
{
    const XClientMessageEvent *message = &event->xclient;
    const Atoms *known = &client->known;
    const Window source = (Window)message->data.l[0];
    if (message->format != 32)
        return;
    if (message->message_type == known->of[WM_PROTOCOLS])
        on_protocol(client, event);
    else if (message->message_type == known->of[XDND_POSITION])
        drop_accept(client->display, client->window, known, source);
    else if (message->message_type == known->of[XDND_DROP])
        receive_ask(client,
                    (PasteRequest){known->of[XDND_SELECTION], (Time)message->data.l[2], source});
}

static void on_selection_request(Client *client, XEvent *event)
{
    offer_answer(&client->offer, &client->known, &event->xselectionrequest);
}

static void on_selection_clear(Client *client, XEvent *event)
{
    offer_withdraw(&client->offer, event->xselectionclear.selection);
}

void events_handle(Client *client, XEvent *event)
{
    static void (*const handlers[LASTEvent])(Client *, XEvent *) = {
        [KeyPress] = on_key,
        [KeyRelease] = on_key_release,
        [FocusOut] = on_focus_out,
        [ButtonPress] = on_button,
        [ButtonRelease] = on_button,
        [MotionNotify] = on_motion,
        [EnterNotify] = on_enter,
        [LeaveNotify] = on_leave,
        [Expose] = on_expose,
        [ConfigureNotify] = on_configure,
        [DestroyNotify] = on_destroy,
        [MappingNotify] = on_mapping,
        [ClientMessage] = on_message,
        [SelectionRequest] = on_selection_request,
        [SelectionClear] = on_selection_clear,
        [SelectionNotify] = receive_event,
        [PropertyNotify] = receive_event,
    };
    if (event->type < LASTEvent && handlers[event->type])
        handlers[event->type](client, event);
}
