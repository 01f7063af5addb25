#include "ui/pages/dropped_file.h"

#include "base/files.h"
#include "base/string.h"
#include "play/transfer.h"
#include "ui/solvers/new_solver_page.h"

#include <stdlib.h>

static bool open_puzzle(App *app, const char *path, Error *error)
{
    size_t size = 0;
    char *bytes = file_read(path, MAX_TRANSFER, &size, error);
    const bool opened = bytes && transfer_take(app->session, bytes, size, "Opened", error);
    free(bytes);
    return opened;
}

bool open_dropped_file(App *app, const char *path)
{
    Error error;
    const bool opened =
        is_c_file(path) ? offer_new_solver(app, path, &error) : open_puzzle(app, path, &error);
    if (!opened) {
        char name[LABEL_SIZE];
        put_text(name, sizeof name, "%s", *file_name(path) ? file_name(path) : path);
        make_printable(name);
        session_notify(app->session, true, "%s was not opened: %s.", name, error.text);
    }
    return opened;
}
