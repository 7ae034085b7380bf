/* Measures what a board in pixels costs, through a pseudo-terminal that answers as a real one does.
 *
 *     pixels KEYS FILE...
 *
 * It plays KEYS on each puzzle, and then moves the cursor over the board and has the whole screen
 * drawn again. A time is all that the program spent on the processor for one key. */
#include <stdio.h>
#include <time.h>

#include "support/emulator.h"
#include "support/stopwatch.h"

enum { QUIET_MS = 25, START_MS = 500, REDRAWS = 11 };

struct costs {
    time_list milliseconds, kilobytes;
};

static double job_milliseconds(const struct emulator *emulator)
{
    clockid_t clock;
    struct timespec time;
    if (clock_getcpuclockid(emulator->job, &clock) != 0 || clock_gettime(clock, &time) != 0)
        abort();
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void press(struct emulator *emulator, char key, struct costs *costs)
{
    double before = job_milliseconds(emulator);
    long received = emulator->received;
    int frames = emulator->display.frames;
    emulator_type(emulator, (char[]){key, '\0'});
    while (emulator_step(emulator, emulator->display.frames == frames ? START_MS : QUIET_MS))
        continue;
    LIST_PUSH(costs->milliseconds, job_milliseconds(emulator) - before);
    LIST_PUSH(costs->kilobytes, (double)(emulator->received - received) / 1e3);
}

static void report(const char *what, struct costs *costs)
{
    printf("  %s: median %.1f ms and %.1f kB, worst %.1f ms and %.1f kB\n", what,
           times_percentile(&costs->milliseconds, 50), times_percentile(&costs->kilobytes, 50),
           times_percentile(&costs->milliseconds, 100), times_percentile(&costs->kilobytes, 100));
    LIST_FREE(costs->milliseconds);
    LIST_FREE(costs->kilobytes);
}

static void measure(const char *protocol, const struct model *model, const char *keys,
                    const char *path)
{
    char *arguments = string_format("play %s", path);
    struct emulator emulator = emulator_start(model, arguments);
    emulator_resize(&emulator, (struct point){112, 39}, (struct point){10, 20});
    emulator_type(&emulator, keys);
    while (emulator_step(&emulator, START_MS))
        continue;
    struct rect picture = display_pictured(&emulator.display);
    printf("%s, %s, %dx%d pixels\n", path, protocol, picture.width, picture.height);
    struct costs costs = {0};
    for (const char *key = "lllllllljjhhhhhhhhjjlllllllljjhhhhhhhhjjkkkkkkkk"; *key; key++)
        press(&emulator, *key, &costs);
    report("cursor move", &costs);
    for (int i = 0; i < REDRAWS; i++)
        press(&emulator, '\f', &costs);
    report("whole board", &costs);
    emulator_stop(&emulator);
    free(arguments);
}

int main(int count, char **words)
{
    if (count < 3)
        return fputs("usage: pixels KEYS FILE...\n", stderr), 2;
    for (int i = 2; i < count; i++) {
        measure("sixel", &foot_model, words[1], words[i]);
        measure("kitty", &kitty_model, words[1], words[i]);
    }
    return 0;
}
