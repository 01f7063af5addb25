/* A file that was dropped on the window. */
#ifndef UI_PAGES_DROPPED_FILE_H
#define UI_PAGES_DROPPED_FILE_H

#include "ui/page.h"

/* A puzzle opens, and a solver is offered. Anything else gets a notice, and false. */
bool open_dropped_file(App *app, const char *path);

#endif
