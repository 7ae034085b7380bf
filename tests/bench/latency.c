/* Measures what a player waits for, through a real pseudo-terminal.
 *
 *     latency KEYS PROGRAM [ARGUMENT...]
 *
 * It times the first screen, from the start of the process, and then the repaint after each of
 * KEYS, pressed round and round. A screen is whole when the program pauses in its writing. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/budget.h"
#include "support/stopwatch.h"

enum { STARTS = 11, PRESSES = 200, SCREENFUL_BYTES = 600, PAUSE_MS = 1, SETTLE_MS = 15 };

struct launch {
    int terminal;
    pid_t child;
};

static struct launch start(char **command)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0)
        abort();
    ioctl(terminal, TIOCSWINSZ, &(struct winsize){.ws_row = 60, .ws_col = 200});
    pid_t child = fork();
    if (child == 0) {
        setsid();
        int own = open(ptsname(terminal), O_RDWR);
        for (int stream = 0; stream < 3; stream++)
            dup2(own, stream);
        close(terminal);
        execv(command[0], command);
        _exit(127);
    }
    return (struct launch){terminal, child};
}

static void stop(struct launch launch)
{
    kill(launch.child, SIGKILL);
    waitpid(launch.child, NULL, 0);
    close(launch.terminal);
}

/* Reads at least so many bytes and then until a pause. Returns when the last came, or 0. */
static double read_screen(struct launch launch, ssize_t least, int pause)
{
    double last = 0;
    char bytes[65536];
    struct pollfd input = {.fd = launch.terminal, .events = POLLIN};
    for (ssize_t count; poll(&input, 1, least > 0 ? 1000 : pause) > 0 &&
                        (count = read(launch.terminal, bytes, sizeof bytes)) > 0;
         least -= count)
        last = seconds_now();
    return least > 0 ? 0 : last;
}

int main(int count, char **words)
{
    if (count < 3)
        return fputs("usage: latency KEYS PROGRAM [ARGUMENT...]\n", stderr), 2;
    time_list starts = {0}, repaints = {0};
    for (int i = 0; i < STARTS; i++) {
        double before = seconds_now();
        struct launch launch = start(words + 2);
        double shown = read_screen(launch, SCREENFUL_BYTES, PAUSE_MS);
        if (shown > 0)
            LIST_PUSH(starts, (shown - before) * 1e3);
        for (size_t press = 0; i == STARTS - 1 && press < PRESSES; press++) {
            read_screen(launch, 0, SETTLE_MS);
            before = seconds_now();
            if (write(launch.terminal, &words[1][press % strlen(words[1])], 1) == 1 &&
                (shown = read_screen(launch, 1, PAUSE_MS)) > 0)
                LIST_PUSH(repaints, (shown - before) * 1e3);
        }
        stop(launch);
    }
    printf("first screen %.1f ms in the median of %d; %d repaints, median %.2f ms, 99th percentile "
           "%.2f ms\n",
           times_percentile(&starts, 50), starts.count, repaints.count,
           times_percentile(&repaints, 50), times_percentile(&repaints, 99));
    LIST_FREE(starts);
    LIST_FREE(repaints);
    return 0;
}
