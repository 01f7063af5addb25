#include "ui/solvers/new_solver_page.h"

#include "base/files.h"
#include "base/string.h"
#include "ui/pages/pages.h"
#include "ui/solvers/solver_rows.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_SOURCE = 1 << 20 };

/* The text is kept from the moment of the drop: the file may be a temporary one. */
typedef struct {
    char folder[PATH_SIZE], destination[PATH_SIZE];
    bool replaces; /* and the page has said so */
    Error failure;
    size_t size;
    char source[MAX_SOURCE];
} NewSolver;

static const Page page;

static bool exists(const char *path)
{
    struct stat unused;
    return lstat(path, &unused) == 0;
}

static void install(App *app, int value UNUSED)
{
    NewSolver *offer = page_state(app, &page);
    if (!offer->replaces && exists(offer->destination)) {
        offer->replaces = true; /* it came while we were asking, so we ask again */
        return;
    }
    make_folders(offer->folder);
    if (file_write(offer->destination, offer->source, offer->size, &offer->failure))
        page_close(app);
}

/* Two actions, so that a double click or the cursor is never carried from one to the other. */
static const Action add_action = {"Add it", install}, replace_action = {"Replace it", install};

static void add_paragraph(Layout *layout, Rect *row, const char *text, Colour ink)
{
    row->y += layout_prose(layout, text, *row, layout_style(layout, BUTTON_TEXT, ink)) +
              layout_pixels(layout, 1.5 * GAP);
}

static void lay_out(Layout *layout)
{
    const NewSolver *offer = page_state(layout->app, &page);
    const Colour *inks = layout->theme->of;
    const Rect foot = layout_frame(layout, "Solvers");
    const Mark start = layout_mark(layout);
    Rect row = layout_row(layout, 72, 0);
    char text[PATH_SIZE], folder[PATH_SIZE];

    if (*offer->failure.text) {
        put_text(text, sizeof text, "It could not be copied: %s.", offer->failure.text);
        add_paragraph(layout, &row, text, inks[ROLE_WARNING]);
    }
    put_text(text, sizeof text,
             offer->replaces ? "You have a %s already. Replace it? The old one will be lost."
                             : "Add %s to your solvers?",
             file_name(offer->destination));
    add_paragraph(layout, &row, text, inks[offer->replaces ? ROLE_WARNING : ROLE_FOREGROUND]);
    add_paragraph(layout, &row,
                  "A solver is a program. It will run with your rights, and can read or change any "
                  "file that you can. Take it only if you trust its author or have read it.",
                  inks[ROLE_FOREGROUND]);
    abbreviate_home(offer->folder, folder, sizeof folder);
    put_text(text, sizeof text, "It will be copied to %s, compiled and loaded.", folder);
    make_printable(text);
    add_paragraph(layout, &row, text, theme_muted(layout->theme));
    layout_make_room(layout, start);

    /* Cancel comes first, so that a stray Enter runs nothing. */
    layout_button(layout, layout_part(layout, foot, 0, 2, 5), (Command){&back_action}, "Cancel",
                  BUTTON_PLAIN);
    layout_button(layout, layout_part(layout, foot, 3, 2, 5),
                  (Command){offer->replaces ? &replace_action : &add_action}, NULL, BUTTON_PRIMARY);
}

static const Page page = {lay_out, .state_size = sizeof(NewSolver)};

static bool holds(const char *path, const char *source, size_t size)
{
    size_t held_size = 0;
    char *held = file_read(path, MAX_SOURCE, &held_size, &(Error){0});
    const bool is_same = held && held_size == size && memcmp(held, source, size) == 0;
    free(held);
    return is_same;
}

static void ask(App *app, const char *destination, const char *source, size_t size)
{
    page_open(app, &page);
    NewSolver *offer = page_state(app, &page);
    solver_folder(offer->folder);
    put_text(offer->destination, sizeof offer->destination, "%s", destination);
    offer->replaces = exists(destination);
    offer->failure = (Error){0};
    offer->size = size;
    memcpy(offer->source, source, size);
    app->focused = (Command){&back_action};
}

bool offer_new_solver(App *app, const char *path, Error *error)
{
    char destination[PATH_SIZE];
    size_t size = 0;
    if (!solver_place_for(file_name(path), destination, error))
        return false;
    char *source = file_read(path, MAX_SOURCE, &size, error);
    if (!source)
        return false;
    app_top(app)->focused = app->focused;
    page_open(app, open_solvers_page.opens);
    if (!holds(destination, source, size))
        ask(app, destination, source, size);
    free(source);
    return true;
}
