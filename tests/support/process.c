#include "support/process.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define FORMAT_INTO(buffer, format)                           \
    do {                                                      \
        va_list arguments;                                    \
        va_start(arguments, format);                          \
        vsnprintf(buffer, sizeof(buffer), format, arguments); \
        va_end(arguments);                                    \
    } while (0)

void pause_briefly(void)
{
    nanosleep(&(struct timespec){0, 1000000}, NULL);
}

pid_t process_start(const char *format, ...)
{
    char line[2048];
    FORMAT_INTO(line, format);
    fflush(NULL);
    const pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM); /* even a test that crashes leaves nothing running */
        execl("/bin/sh", "sh", "-c", line, (char *)NULL);
        _exit(127);
    }
    return process;
}

int process_run(const char *format, ...)
{
    char line[2048];
    int status = 0;
    FORMAT_INTO(line, format);
    waitpid(process_start("%s", line), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int process_wait(pid_t process)
{
    int status = 0;
    AWAIT(waitpid(process, &status, WNOHANG) == process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void process_stop(pid_t process, int signal_number)
{
    if (process > 0 && kill(process, signal_number) == 0)
        waitpid(process, NULL, 0);
}

const char *file_text(char *text, size_t size, const char *format, ...)
{
    char path[512];
    FORMAT_INTO(path, format);
    FILE *in = fopen(path, "r");
    text[in ? fread(text, 1, size - 1, in) : 0] = '\0';
    if (in)
        fclose(in);
    return text;
}

long process_figure(pid_t process, const char *key)
{
    char status[4096];
    const char *found = strstr(file_text(status, sizeof status, "/proc/%d/status", process), key);
    return found ? strtol(found + strlen(key), NULL, 10) : -1;
}
