#include "tui/terminal/terminal.h"

#include <curses.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "base/budget.h"

/* This comes last, since it makes macros of common words. */
#include <term.h>

#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
/* Curses asks for the application keypad, on which PuTTY sends NumLock and / as F1 and F2. */
#define PLAIN_KEYPAD "\033>"
#define KEYBOARD_ON PASTE_ON PLAIN_KEYPAD
#define ASK_BACKGROUND "\033]11;?\033\\"

struct terminal {
    SCREEN *screen;
    FILE *keys;
    struct keyboard keyboard;
    sigset_t waiting_mask;
    enum repertoire repertoire;
    bool mouse;
    int colours;
};

static volatile sig_atomic_t asked_to_end, asked_to_suspend;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        asked_to_suspend = true;
    else if (number != SIGWINCH && number != SIGCONT)
        asked_to_end = true;
}

/* A terminal without mouse support is probably too old to ignore unknown modes, so it gets none. */
static void send_modes(const char *modes)
{
    if (tigetstr("kmous") == NULL)
        return;
    fputs(modes, stdout);
    fflush(stdout);
}

static void leave_screen(void)
{
    send_modes(MOUSE_OFF PASTE_OFF);
    endwin();
}

/* These calls are not safe in a signal handler, but the program is crashing anyway, and the user's
 * shell needs its terminal back. */
static void restore_and_crash(int number)
{
    leave_screen(); // NOLINT(bugprone-signal-handler)
    raise(number);
}

static void catch_signals(struct terminal *terminal)
{
    static const int noted[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH};
    sigset_t blocked;
    sigemptyset(&blocked);
    for (int i = 0; i < COUNT_OF(noted); i++) {
        sigaddset(&blocked, noted[i]);
        sigaction(noted[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
    pthread_sigmask(SIG_BLOCK, &blocked, &terminal->waiting_mask);
    signal(SIGXFSZ, SIG_IGN); /* A save that is too large for a limit fails like any other. */
}

/* A handler that is already installed, such as a sanitizer's, is kept for its better report. */
static void catch_crashes(void)
{
    static const int fatal[] = {SIGABRT, SIGSEGV, SIGBUS, SIGFPE};
    for (int i = 0; i < COUNT_OF(fatal); i++) {
        struct sigaction old,
            ours = {.sa_handler = restore_and_crash, .sa_flags = (int)SA_RESETHAND};
        if (sigaction(fatal[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(fatal[i], &ours, NULL);
    }
}

static void set_up_keys(struct terminal *terminal)
{
    cbreak();
    noecho();
    nonl();
    keyboard_start();
    typeahead(-1);
    struct termios modes;
    if (tcgetattr(fileno(terminal->keys), &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;   /* Flow control would make Ctrl-S look like a hang. */
        modes.c_lflag &= ~(tcflag_t)IEXTEN; /* The BSDs would swallow Ctrl-O, V and Y. */
        tcsetattr(fileno(terminal->keys), TCSANOW, &modes);
        def_prog_mode();
    }
}

static int count_colours(void)
{
    const char *refusal = getenv("NO_COLOR");
    if ((refusal && *refusal) || !has_colors() || start_color() == ERR)
        return 0;
    use_default_colors();
    /* A terminal of direct colour takes the numbers above 7 for shades of blue. */
    return COLORS > 256 ? 8 : COLORS;
}

static bool start_curses(struct terminal *terminal, struct error *error)
{
    const char *name = getenv("TERM");
    if (!name || !*name)
        return fail(error, "TERM is not set, so the terminal is unknown; try TERM=xterm-256color");
    int found;
    if (setupterm(name, STDOUT_FILENO, &found) == ERR)
        return fail(error, "the terminal type \"%s\" is unknown; try TERM=xterm-256color", name);
    bool moves = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    if (!moves)
        return fail(error, "a terminal of type \"%s\" cannot move its cursor; check TERM", name);
    terminal->screen = newterm(name, stdout, terminal->keys);
    return terminal->screen || fail(error, "the terminal cannot be set up");
}

static void free_terminal(struct terminal *terminal)
{
    if (terminal->keys != stdin)
        fclose(terminal->keys);
    text_free(&terminal->keyboard.pasted);
    free(terminal);
}

struct terminal *terminal_open(struct error *error)
{
    FILE *keys = !isatty(STDOUT_FILENO) ? NULL
                 : isatty(STDIN_FILENO) ? stdin
                                        : fopen("/dev/tty", "r");
    if (!keys) {
        fail(error, "playing and editing need a terminal; see --help for the commands that do not");
        return NULL;
    }
    struct terminal *terminal = NEW(struct terminal, 1);
    terminal->keys = keys;
    setlocale(LC_CTYPE, "");
    terminal->repertoire = repertoire_in_use(true);
    catch_signals(terminal);
    if (!start_curses(terminal, error)) {
        free_terminal(terminal);
        return NULL;
    }
    catch_crashes();
    set_up_keys(terminal);
    curs_set(0);
    terminal->colours = count_colours();
    send_modes(terminal->colours >= 256 ? KEYBOARD_ON ASK_BACKGROUND : KEYBOARD_ON);
    return terminal;
}

void terminal_close(struct terminal *terminal)
{
    leave_screen();
    delscreen(terminal->screen);
    free_terminal(terminal);
}

int terminal_colours(const struct terminal *terminal)
{
    return terminal->colours;
}

void terminal_use_mouse(struct terminal *terminal, bool wanted)
{
    terminal->mouse = wanted;
    send_modes(wanted ? MOUSE_ON : MOUSE_OFF);
}

static void add_base64(struct text *out, const char *text)
{
    static const char digits[] = BASE64_ALPHABET;
    for (size_t at = 0, length = strlen(text); at < length; at += 3) {
        unsigned bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < length ? (unsigned char)text[i] : 0U);
        for (size_t i = 0; i < 4; i++)
            text_add_bytes(out, at + i <= length ? &digits[bits >> (18 - 6 * i) & 63] : "=", 1);
    }
}

void terminal_copy(struct terminal *terminal, const char *text)
{
    (void)terminal;
    struct text request = {0};
    text_add(&request, "\033]52;c;");
    add_base64(&request, text);
    text_add(&request, "\a");
    send_modes(text_string(&request));
    text_free(&request);
}

struct sheet terminal_sheet(const struct terminal *terminal)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0 &&
        is_term_resized(size.ws_row, size.ws_col)) {
        resize_term(size.ws_row, size.ws_col);
        clearok(curscr, TRUE);
    }
    return sheet_new(COLS, LINES, terminal->repertoire);
}

static void set_look(const struct terminal *terminal, struct look look)
{
    attr_t attributes = (look.bold ? A_BOLD : 0) | (look.dim ? A_DIM : 0) |
                        (look.underline ? A_UNDERLINE : 0) | (look.reverse ? A_REVERSE : 0);
    int pair = terminal->colours ? alloc_pair(look.foreground, look.background) : 0;
    attr_set(attributes, (short)MAX(pair, 0), NULL);
}

void terminal_show(struct terminal *terminal, const struct sheet *sheet, const struct theme *theme)
{
    erase();
    const struct glyph *glyph = sheet->glyphs, *styled = NULL;
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++, glyph++) {
            if (glyph->code == 0 || (glyph->code == ' ' && glyph->background == INK_PLAIN))
                continue;
            if (!styled || styled->ink != glyph->ink || styled->background != glyph->background)
                set_look(terminal, theme_look(theme, glyph->ink, glyph->background));
            styled = glyph;
            const wchar_t characters[] = {(wchar_t)glyph->code, (wchar_t)glyph->accent, 0};
            mvaddwstr(y, x, characters);
        }
    }
    refresh();
}

void terminal_redraw(struct terminal *terminal)
{
    (void)terminal;
    clearok(curscr, TRUE);
}

static bool hung_up(int descriptor)
{
    struct pollfd watched = {.fd = descriptor, .events = POLLIN};
    return poll(&watched, 1, 0) > 0 && watched.revents & (POLLHUP | POLLERR);
}

enum waking terminal_wait(struct terminal *terminal, int descriptor, double deadline)
{
    int keys = fileno(terminal->keys);
    fd_set watched;
    FD_ZERO(&watched);
    FD_SET(keys, &watched);
    FD_SET(descriptor, &watched);
    double seconds = MAX(deadline - seconds_now(), 0);
    struct timespec wait = {(time_t)seconds, (long)((seconds - (double)(time_t)seconds) * 1e9)};
    pselect(MAX(keys, descriptor) + 1, &watched, NULL, NULL, deadline > 0 ? &wait : NULL,
            &terminal->waiting_mask);
    if (asked_to_end || hung_up(keys))
        return WAKE_TO_END;
    return asked_to_suspend ? WAKE_TO_SUSPEND : WAKE_TO_WORK;
}

bool terminal_read(struct terminal *terminal, struct event *event)
{
    return keyboard_read(&terminal->keyboard, event);
}

void terminal_suspend(struct terminal *terminal)
{
    asked_to_suspend = false;
    leave_screen();
    struct sigaction ours;
    sigset_t blocked;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    pthread_sigmask(SIG_SETMASK, &terminal->waiting_mask, &blocked);
    raise(SIGTSTP);
    pthread_sigmask(SIG_SETMASK, &blocked, NULL);
    sigaction(SIGTSTP, &ours, NULL);
    refresh();
    keypad(stdscr, TRUE); /* Otherwise curses would do this later, and undo PLAIN_KEYPAD. */
    send_modes(KEYBOARD_ON);
    terminal_use_mouse(terminal, terminal->mouse);
}
