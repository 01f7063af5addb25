#include "host/dropin/compiler.h"

#include "base/folders.h"
#include "base/string.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): POSIX has it in no header

static bool write_header(void)
{
    FILE *out = fopen(HEADER_FILE, "w");
    if (!out)
        return false;
    const bool written = fputs((const char *)public_header, out) >= 0;
    return fclose(out) == 0 && written;
}

/* The compiler runs in the workshop. An empty entry in PATH or CPATH means the current folder,
 * and must not find programs or headers in the one that we were started in. */
static bool move_into(const char *workshop)
{
    setenv("TMPDIR", workshop, true); /* so that a cancelled compiler leaves nothing elsewhere */
    setenv("LC_ALL", "C", true);      /* so that we can find the word "error" */
    if (chdir(workshop) != 0 || !write_header())
        return false;
    const int log = open(LOG_FILE, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    return log >= 0 && dup2(log, STDOUT_FILENO) >= 0 && dup2(log, STDERR_FILENO) >= 0;
}

/* After a linker's complaint, the compiler adds an "error:" line that only says that linking
 * failed. That one is passed over, so that the complaint itself is quoted. */
static bool states_error(const char *line)
{
    return strstr(line, "error: ") && !strstr(line, "ld returned") &&
           !strstr(line, "linker command failed");
}

/* Our absolute paths would crowd out the message. */
static const char *without_folder(const char *line)
{
    const char *start = line;
    for (const char *at = line; *line == '/' && *at && *at != ':'; at++)
        if (*at == '/')
            start = at + 1;
    return start;
}

/* Falls back on the first line, and leaves `text` alone if there is none. */
static void find_first_error(char *text, size_t size)
{
    FILE *in = fopen(LOG_FILE, "r");
    if (!in)
        return;
    char line[2 * PATH_SIZE];
    for (bool first = true, found = false; !found && fgets(line, sizeof line, in); first = false) {
        trim_end(line, "\r\n");
        found = states_error(line);
        if (found || first)
            put_text(text, size, "%s", without_folder(line));
    }
    fclose(in);
}

bool compiler_run(const Recipe *recipe, const char *workshop, Error *error)
{
    const char *compiler = recipe->words[0];
    if (!move_into(workshop))
        return FAIL(error, "cannot be compiled: %s: %s", workshop, strerror(errno));

    pid_t process;
    const int failure = posix_spawnp(&process, compiler, NULL, NULL, recipe->words, environ);
    if (failure)
        return FAIL(error, "needs a C compiler, and %s cannot be run (%s); install one, or set CC",
                    compiler, strerror(failure));
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR)
        continue;
    if (status == 0 && access(LIBRARY_FILE, F_OK) == 0)
        return true;

    char cause[sizeof error->text];
    put_text(cause, sizeof cause, "%s made nothing, and did not say why", compiler);
    find_first_error(cause, sizeof cause);
    return FAIL(error, "does not compile: %s", cause);
}
