#include "x11/events.h"

#include "play/transfer.h"
#include "x11/keys.h"

#include <X11/Xatom.h>

/* At once if it can be, for the next event may be a copy that replaces the selection. */
static void ask_for_paste(Client *client, Atom selection, Time time)
{
    paste_request(&client->paste, selection, time);
    paste_step(&client->paste, client->display, client->window, &client->known);
}

static void grant_wish(Client *client, Time time)
{
    App *app = &client->app;
    if (app->wish == WISH_QUIT)
        client->done = true;
    else if (app->wish == WISH_PASTE)
        ask_for_paste(client, client->known.of[CLIPBOARD], time);
    else if (app->wish == WISH_COPY) {
        const bool copied = offer_text(&client->offer, client->display, client->window,
                                       &client->known, transfer_copy(app->session), time);
        const char *news = transfer_shares_result(app->view)
                               ? "Copied your result, ready to paste. It gives nothing away."
                               : "Copied as text.";
        session_notify(app->session, !copied, "%s",
                       copied ? news : "The clipboard could not be taken.");
    }
    app->wish = WISH_NONE;
}

static void on_key(Client *client, XEvent *event)
{
    app_key(&client->app, key_from_event(&event->xkey));
    grant_wish(client, event->xkey.time);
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
        ask_for_paste(client, XA_PRIMARY, button->time);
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

static void on_leave(Client *client, XEvent *event UNUSED)
{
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
    if (size->width != client->app.width || size->height != client->app.height)
        app_resize(&client->app, size->width, size->height);
}

static void on_destroy(Client *client, XEvent *event UNUSED)
{
    client->done = true;
}

static void on_mapping(Client *client UNUSED, XEvent *event)
{
    XRefreshKeyboardMapping(&event->xmapping);
}

static void on_message(Client *client, XEvent *event)
{
    XClientMessageEvent *message = &event->xclient;
    if (message->message_type != client->known.of[WM_PROTOCOLS] || message->format != 32)
        return;
    if ((Atom)message->data.l[0] == client->known.of[WM_DELETE_WINDOW]) {
        client->done = true;
    } else if ((Atom)message->data.l[0] == client->known.of[NET_WM_PING]) {
        message->window = DefaultRootWindow(client->display);
        XSendEvent(client->display, message->window, False,
                   SubstructureNotifyMask | SubstructureRedirectMask, event);
    }
}

static void on_selection_request(Client *client, XEvent *event)
{
    offer_answer(&client->offer, &client->known, &event->xselectionrequest);
}

static void on_selection_clear(Client *client, XEvent *event)
{
    offer_withdraw(&client->offer, event->xselectionclear.selection);
}

static void on_pasted_data(Client *client, XEvent *event)
{
    Session *session = client->app.session;
    const PasteState state = paste_receive(&client->paste, &client->known, event);
    if (state == PASTE_PENDING)
        return;
    if (state == PASTE_COMPLETE)
        transfer_paste(session, client->paste.transfer.bytes, client->paste.transfer.size);
    else if (state == PASTE_EMPTY)
        session_notify(session, true, "There is no text to paste.");
    else
        session_notify(session, true, "Nothing was pasted: the text is past the limit of %d MB.",
                       MAX_PASTE >> 20);
    paste_end_transfer(&client->paste);
    app_show_game(&client->app);
    app_update(&client->app);
}

void events_handle(Client *client, XEvent *event)
{
    static void (*const handlers[LASTEvent])(Client *, XEvent *) = {
        [KeyPress] = on_key,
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
        [SelectionNotify] = on_pasted_data,
        [PropertyNotify] = on_pasted_data,
    };
    if (event->type < LASTEvent && handlers[event->type])
        handlers[event->type](client, event);
}
