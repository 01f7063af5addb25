/* How a dropped-in solver is compiled: the compiler's arguments, from the environment and from the
 * file's xlo-libs comments, and a fingerprint of all that goes in. No shell ever sees them. */
#ifndef HOST_DROPIN_RECIPE_H
#define HOST_DROPIN_RECIPE_H

#include "base/error.h"

/* The compiler works in a folder that holds HEADER_FILE, and leaves LIBRARY_FILE there. */
#define HEADER_FILE "xlightoff.h"
#define LIBRARY_FILE "solver.so"

/* The name of the xlo_solver in that library. */
#define ENTRY_SYMBOL "xlo_solver_unnamed"

/* The text of include/xlightoff.h, written by the build. */
extern const unsigned char public_header[];

typedef struct {
    char **words; /* the command, ended by NULL */
    size_t count, capacity;
    uint64_t contents;    /* a hash of the file, and of those that it includes from its folder */
    uint64_t fingerprint; /* of that, the command and the header */
} Recipe;

typedef enum { NO_WARNINGS, ALL_WARNINGS } Warnings;

/* The source's path is absolute. The recipe is to be freed even after a failure. */
bool recipe_read(const char *source, Warnings warnings, Recipe *recipe, Error *error);
void recipe_free(Recipe *recipe);

#endif
