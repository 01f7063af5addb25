#include "x11/receive.h"

#include "play/transfer.h"
#include "ui/pages/dropped_file.h"
#include "x11/drop.h"

static const char STALLED[] = "the other program stopped answering";

static void take_paste(Session *session, const Transfer *transfer, PasteState state)
{
    if (state == PASTE_COMPLETE)
        transfer_paste(session, transfer->bytes, transfer->size);
    else if (state == PASTE_EMPTY)
        session_notify(session, true, "There is no text to paste.");
    else if (state == PASTE_STALLED)
        session_notify(session, true, "Nothing was pasted: %s.", STALLED);
    else
        session_notify(session, true, "Nothing was pasted: the text is past the limit of %d MB.",
                       MAX_TRANSFER >> 20);
}

static bool take_drop(App *app, const Transfer *transfer, PasteState state)
{
    char path[PATH_SIZE];
    Error error;
    if (state == PASTE_STALLED)
        error_set(&error, (Place){0, 0}, "%s", STALLED);
    else if (state != PASTE_COMPLETE)
        error_set(&error, (Place){0, 0}, "drop a file with a puzzle, or a solve_NAME.c");
    else if (drop_path(transfer->bytes, transfer->size, path, &error))
        return open_dropped_file(app, path);
    session_notify(app->session, true, "Nothing was opened: %s.", error.text);
    return false;
}

static void conclude(Client *client, PasteState state)
{
    const Transfer *transfer = &client->paste.transfer;
    app_show_game(&client->app);
    if (transfer->dropped_by)
        drop_finish(client->display, client->window, &client->known, transfer->dropped_by,
                    take_drop(&client->app, transfer, state));
    else
        take_paste(client->app.session, transfer, state);
    paste_end_transfer(&client->paste);
    app_update(&client->app);
}

void receive_step(Client *client)
{
    if (paste_give_up(&client->paste))
        conclude(client, PASTE_STALLED);
    paste_begin_next(&client->paste, client->display, &client->known);
}

/* At once if it can be, for the next event may be a copy that replaces the selection. */
void receive_ask(Client *client, PasteRequest request)
{
    const Window passed_over = client->paste.next.dropped_by;
    if (passed_over)
        drop_finish(client->display, client->window, &client->known, passed_over, false);
    client->paste.next = request;
    receive_step(client);
}

void receive_event(Client *client, XEvent *event)
{
    const PasteState state = paste_receive(&client->paste, &client->known, event);
    if (state != PASTE_PENDING)
        conclude(client, state);
}
