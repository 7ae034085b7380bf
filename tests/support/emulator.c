#include "support/emulator.h"

#include <fcntl.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "cli/commands/commands.h"

#define SIXEL "\033[?62;4;22c"
#define NAMED(name) "\033P>|" name "\033\\"
#define KITTY_OK "\033_Gi=31;OK\033\\"
#define PIXEL_MOUSE "\033[?1016;2$y"

const struct model xterm_model = {"\033[?63;1;2;4;6;9;15;16;17;18;21;22;28c",
                                  NAMED("XTerm(379)"),
                                  .colours = "\033[?1;0;1024S",
                                  .largest = "\033[?2;0;1000;1000S",
                                  .pixel_mouse = PIXEL_MOUSE,
                                  .tells_background = true};
const struct model foot_model = {SIXEL,
                                 NAMED("foot(1.13.1)"),
                                 .colours = "\033[?1;0;1024S",
                                 .pixel_mouse = PIXEL_MOUSE,
                                 .tells_character_size = true,
                                 .tells_background = true};
const struct model mlterm_model = {SIXEL, .largest = "\033[?1;3;0S",
                                   .pixel_mouse = "\033[?1016;0$y", .tells_character_size = true,
                                   .tells_background = true};
const struct model kitty_model = {"\033[?62;c",
                                  NAMED("kitty(0.26.5)"),
                                  KITTY_OK,
                                  .pixel_mouse = PIXEL_MOUSE,
                                  .tells_character_size = true,
                                  .tells_background = true};
const struct model konsole_model = {SIXEL,
                                    NAMED("Konsole 22.12.3"),
                                    KITTY_OK,
                                    "\033[?1;0;256S",
                                    .tells_character_size = true,
                                    .tells_background = true};
const struct model wezterm_model = {SIXEL, NAMED("WezTerm 20240203"), KITTY_OK,
                                    .tells_character_size = true, .tells_background = true};
const struct model vte_model = {"\033[?65;1;9c", .tells_background = true};
const struct model tmux_model = {"\033[?1;2;4c", NAMED("tmux 3.6a"), .tells_character_size = true};
const struct model silent_model = {0};

static void run_job(const char *arguments)
{
    char *words[16] = {"quadrille"}, *line = string_copy(arguments), *rest;
    int count = 1;
    for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        words[count++] = word;
    setlocale(LC_CTYPE, "");
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, getpid());
    int status = (int)cli_run(count, words);
    free(line);
    exit(status);
}

static void count_strays(int status)
{
    struct termios cooked, raw;
    tcsetpgrp(STDIN_FILENO, getpid());
    tcgetattr(STDIN_FILENO, &cooked);
    raw = cooked;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    dprintf(STDOUT_FILENO, "\033[H%s $ ",
            WIFSTOPPED(status) ? "stopped"
            : status           ? "failed"
                               : "done");
    int strays = 0;
    for (char byte; read(STDIN_FILENO, &byte, 1) == 1 && byte != '!';)
        strays++;
    dprintf(STDOUT_FILENO, "strays: %d.", strays);
    if (read(STDIN_FILENO, &(char){0}, 1) != 1)
        _exit(0);
    tcsetattr(STDIN_FILENO, TCSANOW, &cooked);
}

static void run_shell(const char *device, const char *arguments, int report)
{
    alarm(120); /* A test that fails does not stop its emulator. */
    setsid();
    int own = open(device, O_RDWR);
    ioctl(own, TIOCSCTTY, 0);
    dup2(own, STDIN_FILENO);
    dup2(own, STDOUT_FILENO);
    signal(SIGTTOU, SIG_IGN);
    signal(SIGSEGV, SIG_DFL); /* Cmocka's handler would carry on with the tests. */
    setenv("TERM", "xterm-256color", true);
    setenv("LC_ALL", "C.UTF-8", true);
    unsetenv("TMUX");
    unsetenv("NO_COLOR");
    pid_t job = fork();
    if (job == 0)
        run_job(arguments);
    if (write(report, &job, sizeof job) != sizeof job)
        abort();
    for (int status; waitpid(job, &status, WUNTRACED) == job; kill(job, SIGCONT)) {
        count_strays(status);
        if (!WIFSTOPPED(status))
            break;
        tcsetpgrp(STDIN_FILENO, job);
    }
    _exit(0);
}

void emulator_resize(struct emulator *emulator, struct point size, struct point character)
{
    enum { BORDER = 4 }; /* Xterm counts it in. */
    display_resize(&emulator->display, size, character);
    struct winsize window = {.ws_row = (unsigned short)size.y, .ws_col = (unsigned short)size.x};
    if (!emulator->model->tells_character_size) {
        window.ws_xpixel = (unsigned short)(size.x * character.x + BORDER);
        window.ws_ypixel = (unsigned short)(size.y * character.y + BORDER);
    }
    ioctl(emulator->terminal, TIOCSWINSZ, &window);
}

struct emulator emulator_start(const struct model *model, const char *arguments)
{
    struct emulator emulator = {.model = model, .terminal = posix_openpt(O_RDWR | O_NOCTTY)};
    int report[2];
    if (emulator.terminal < 0 || grantpt(emulator.terminal) || unlockpt(emulator.terminal) ||
        pipe(report))
        abort();
    emulator_resize(&emulator, (struct point){112, 38}, (struct point){10, 20});
    fflush(NULL);
    emulator.shell = fork();
    if (emulator.shell == 0) {
        char *device = ptsname(emulator.terminal);
        display_free(&emulator.display);
        close(emulator.terminal);
        run_shell(device, arguments, report[1]);
    }
    if (read(report[0], &emulator.job, sizeof emulator.job) != sizeof emulator.job)
        abort();
    close(report[0]);
    close(report[1]);
    return emulator;
}

void emulator_stop(struct emulator *emulator)
{
    if (tcgetpgrp(emulator->terminal) != emulator->shell)
        kill(emulator->job, SIGKILL);
    kill(emulator->shell, SIGKILL);
    waitpid(emulator->shell, NULL, 0);
    close(emulator->terminal);
    display_free(&emulator->display);
    text_free(&emulator->unsent);
}

void emulator_type(struct emulator *emulator, const char *keys)
{
    if (write(emulator->terminal, keys, strlen(keys)) < 0)
        abort();
}

static void answer(struct emulator *emulator, const char *sequence)
{
    const struct model *model = emulator->model;
    struct point character = emulator->display.character;
    struct word size = word_format("\033[6;%d;%dt", character.y, character.x);
    const struct {
        const char *question, *reply;
    } replies[] = {
        {"[c", model->attributes},
        {"[>0q", model->name},
        {"_Gi=31,", model->kitty},
        {"[?1;1;0S", model->colours},
        {"[?2;4;0S", model->largest},
        {"[?1016$p", model->pixel_mouse},
        {"[16t", model->tells_character_size ? size.text : NULL},
        {"]11;?", model->tells_background ? "\033]11;rgb:1414/1616/1b1b\033\\" : NULL},
    };
    emulator->asked_kitty |= starts_with(sequence, "_G");
    for (int i = 0; i < COUNT_OF(replies); i++)
        if (replies[i].reply && starts_with(sequence, replies[i].question))
            text_add(&emulator->unsent, replies[i].reply);
}

static bool send_replies(struct emulator *emulator)
{
    struct text *unsent = &emulator->unsent;
    if (unsent->length == 0 || emulator->withholds)
        return false;
    int count = emulator->gap ? 1 : unsent->length;
    if (write(emulator->terminal, unsent->bytes, (size_t)count) != count)
        abort();
    unsent->length -= count;
    memmove(unsent->bytes, unsent->bytes + count, (size_t)unsent->length + 1);
    poll(NULL, 0, emulator->gap);
    return true;
}

bool emulator_step(struct emulator *emulator, int milliseconds)
{
    bool replied = send_replies(emulator);
    struct pollfd output = {.fd = emulator->terminal, .events = POLLIN};
    char bytes[65536];
    ssize_t count = poll(&output, 1, replied ? 0 : milliseconds) > 0
                        ? read(emulator->terminal, bytes, sizeof bytes)
                        : 0;
    for (ssize_t i = 0; i < count; i++) {
        const char *sequence = display_take(&emulator->display, bytes[i]);
        if (sequence)
            answer(emulator, sequence);
        emulator->received++;
    }
    return replied || count > 0;
}
