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
#include "tui/terminal/graphics.h"
#include "views/drawing/print_file.h"

/* This header comes last, since it defines macros with common names such as `lines`. */
#include <term.h>

#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define PIXEL_MOUSE_ON "\033[?1016h"
#define MOUSE_OFF "\033[?1016l\033[?1006l\033[?1002l\033[?1000l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
/* Curses asks for the application keypad, on which PuTTY sends NumLock and / as F1 and F2. */
#define PLAIN_KEYPAD "\033>"
#define KEYBOARD_ON PASTE_ON PLAIN_KEYPAD
/* Synchronized output: some terminals show all that comes between these two at once. */
#define BEGIN_FRAME "\033[?2026h"
#define END_FRAME "\033[?2026l"
/* Curses must find the cursor where it left it, and no scrolling region may cut a picture. */
#define BEFORE_PICTURES "\0337\033[r"
#define AFTER_PICTURES "\0338"

struct terminal {
    SCREEN *screen;
    FILE *keys;
    struct keyboard keyboard;
    sigset_t waiting_mask;
    enum repertoire repertoire;
    int colours;
    const char *mouse_modes; /* The mouse modes now switched on, or NULL. */
    struct event read_ahead;
    struct probe probe;
    struct graphics graphics;
    struct point character; /* A character's size in pixels; zero while no pictures show. */
    enum repaint repaint;
    bool up_to_date; /* The latest sheet was sent, and only its acknowledgement is awaited. */
};

static volatile sig_atomic_t asked_to_end, asked_to_suspend, window_changed;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        asked_to_suspend = true;
    else if (number == SIGWINCH)
        window_changed = true;
    else if (number != SIGCONT)
        asked_to_end = true;
}

/* Says whether to send modes and queries. A terminal with no mouse may be too old for them. */
static bool takes_modes(void)
{
    return tigetstr("kmous") != NULL;
}

static void send_modes(const char *modes)
{
    if (takes_modes())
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
    noqiflush();          /* Otherwise Ctrl-C and Ctrl-Z could cut a picture or a reply in half. */
    idcok(stdscr, FALSE); /* Inserting or deleting characters would shift a picture. */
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
    /* A direct-colour terminal reads colour numbers above 7 as RGB, so it gets only 8. */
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
        if (keys != stdin)
            fclose(keys);
        free(terminal);
        return NULL;
    }
    catch_crashes();
    set_up_keys(terminal);
    curs_set(0);
    terminal->colours = count_colours();
    send_modes(KEYBOARD_ON);
    if (terminal->colours >= 256 && takes_modes())
        probe_ask(&terminal->probe, ASK_BACKGROUND);
    return terminal;
}

int terminal_colours(const struct terminal *terminal)
{
    return terminal->colours;
}

void terminal_copy(const char *text)
{
    struct text request = {0};
    text_add(&request, "\033]52;c;");
    text_add_base64(&request, text, strlen(text));
    text_add(&request, "\a");
    send_modes(text_string(&request));
    text_free(&request);
}

/* Says whether to draw boards as pictures. Tmux can claim support that the outer terminal lacks,
 * and loses pictures anyway. A build without cairo (so without PNG) cannot draw them. */
static bool wants_pictures(const struct terminal *terminal, enum board_style board)
{
    if (!png_format.open || !takes_modes() || terminal->repertoire != REPERTOIRE_UNICODE)
        return false;
    bool in_tmux = getenv("TMUX") || starts_with(termname(), "tmux") ||
                   starts_with(termname(), "screen") || probe_is(&terminal->probe, "tmux");
    return board == BOARD_PIXELS || (board == BOARD_AUTO && terminal->colours > 0 && !in_tmux);
}

/* Returns a character's size in pixels, or zero if the terminal reports no credible size. */
static struct point character_size(const struct terminal *terminal, struct winsize window)
{
    enum { SMALLEST = 4, LARGEST = 256, WIDEST_WINDOW = 16384 };
    struct point size = terminal->probe.character;
    if (size.x == 0 || size.y == 0)
        size = (struct point){window.ws_xpixel / COLS, window.ws_ypixel / LINES};
    bool credible = MIN(size.x, size.y) >= SMALLEST && MAX(size.x, size.y) <= LARGEST &&
                    MAX(size.x * COLS, size.y * LINES) <= WIDEST_WINDOW;
    return credible ? size : (struct point){0, 0};
}

/* Says whether to ask for mouse positions in pixels. Those reports look just like the ones in
 * characters, so only a terminal that is known to send them is asked. */
static bool mouse_is_in_pixels(const struct terminal *terminal)
{
    return terminal->probe.pixel_mouse && terminal->character.x > 0;
}

static void set_mouse_modes(struct terminal *terminal, const char *modes)
{
    if (!terminal->mouse_modes || strcmp(modes, terminal->mouse_modes) != 0)
        send_modes(modes);
    terminal->mouse_modes = modes;
}

struct sheet terminal_sheet(struct terminal *terminal, const struct settings *settings)
{
    struct probe *probe = &terminal->probe;
    struct winsize window = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0 &&
        is_term_resized(window.ws_row, window.ws_col)) {
        resize_term(window.ws_row, window.ws_col);
        window_changed = true;
    }
    if (window_changed && probe->character.x > 0) /* The font may have changed too. */
        probe_ask(probe, ASK_CHARACTER_SIZE);
    if (window_changed)
        terminal->repaint = REPAINT_SCREEN;
    window_changed = false;
    bool wanted = wants_pictures(terminal, settings->board);
    if (wanted)
        probe_continue(probe);
    bool shown = wanted && probe_protocol(probe) != PROTOCOL_NONE;
    terminal->character = shown ? character_size(terminal, window) : (struct point){0, 0};
    const char *modes = mouse_is_in_pixels(terminal) ? MOUSE_ON PIXEL_MOUSE_ON : MOUSE_OFF MOUSE_ON;
    set_mouse_modes(terminal, settings->mouse ? modes : MOUSE_OFF);

    struct sheet sheet = sheet_new(COLS, LINES, terminal->repertoire);
    sheet.colours = terminal->colours;
    sheet.character = terminal->character;
    uint32_t guess = settings->background == BACKGROUND_LIGHT ? 0xffffff : 0;
    sheet.backdrop = probe->has_background ? probe->background : guess;
    return sheet;
}

/* Curses erases blanks and scrolls lines that look alike, and either would spoil a picture. So the
 * characters under one are no-break spaces, but for a plain space whose place differs from line to
 * line. The plain space keeps away from the ends, where curses might rewrite it in passing. */
static void reserve_for_picture(int x, int y, int width)
{
    enum { MARGIN = 4 };
    int plain = width > 2 * MARGIN ? MARGIN + y % (width - 2 * MARGIN) : -1;
    attr_set(A_NORMAL, 0, NULL);
    for (int i = 0; i < width; i++)
        mvaddwstr(y, x + i, i == plain ? L" " : L"\u00a0");
}

static void set_look(const struct terminal *terminal, struct look look)
{
    attr_t attributes = (look.bold ? A_BOLD : 0) | (look.dim ? A_DIM : 0) |
                        (look.underline ? A_UNDERLINE : 0) | (look.reverse ? A_REVERSE : 0);
    int pair = terminal->colours ? alloc_pair(look.foreground, look.background) : 0;
    attr_set(attributes, (short)MAX(pair, 0), NULL);
}

static void show_text(struct terminal *terminal, const struct sheet *sheet,
                      const struct theme *theme)
{
    erase();
    const struct glyph *styled = NULL;
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0, pictured; x < sheet->width; x += MAX(pictured, 1)) {
            const struct glyph *glyph = &sheet->glyphs[y * sheet->width + x];
            pictured = sheet_picture_run(sheet, x, y);
            if (pictured > 0) {
                reserve_for_picture(x, y, pictured);
                styled = NULL;
            } else if (glyph->code != 0 && (glyph->code != ' ' || glyph->background != INK_PLAIN)) {
                if (!styled || styled->ink != glyph->ink || styled->background != glyph->background)
                    set_look(terminal, theme_look(theme, glyph->ink, glyph->background));
                styled = glyph;
                const wchar_t characters[] = {(wchar_t)glyph->code, (wchar_t)glyph->accent, 0};
                mvaddwstr(y, x, characters);
            }
        }
    }
    refresh();
}

/* Xterm keeps only its last 16 pictures, and leaves holes for the others when its window is
 * uncovered. So after many patches all is sent again, in a pause, unless the line is slow. Returns
 * when that is due, or 0. */
static double time_to_resend(const struct terminal *terminal)
{
    const double pause = 0.3, slow_answer = 0.05;
    const struct probe *probe = &terminal->probe;
    const struct graphics *graphics = &terminal->graphics;
    bool due = probe_is(probe, "XTerm") && probe->unanswered == 0 && probe->delay < slow_answer &&
               graphics->pictures > MAX(graphics->tiles.count, 15);
    return due ? probe->asked_at + pause : 0;
}

void terminal_show(struct terminal *terminal, struct sheet sheet, const struct theme *theme)
{
    struct probe *probe = &terminal->probe;
    terminal->up_to_date = false;
    if (sheet.pixels && probe_patience(probe) > 0) {
        sheet_free(&sheet);
        return;
    }
    double resend = time_to_resend(terminal);
    if (resend > 0 && resend <= seconds_now())
        terminal->repaint = MAX(terminal->repaint, REPAINT_PICTURES);
    struct text pictures = {0};
    text_add(&pictures, BEFORE_PICTURES);
    if (graphics_update(&terminal->graphics, &sheet, probe, terminal->repaint, &pictures) ==
        REPAINT_SCREEN)
        clearok(curscr, TRUE);
    terminal->repaint = REPAINT_CHANGES;
    bool any = pictures.length > (int)strlen(BEFORE_PICTURES);
    send_modes(any ? BEGIN_FRAME : "");
    show_text(terminal, &sheet, theme);
    text_add(&pictures, AFTER_PICTURES END_FRAME);
    terminal->up_to_date = any && probe->unanswered == 0;
    if (terminal->up_to_date)
        probe_ask(probe, pictures.bytes);
    else if (any)
        send_modes(pictures.bytes);
    text_free(&pictures);
}

void terminal_redraw(struct terminal *terminal)
{
    terminal->repaint = REPAINT_SCREEN;
}

/* Sets both mouse positions from the raw report in `at`, which counts characters or pixels. */
static void locate_mouse(const struct terminal *terminal, struct mouse *mouse)
{
    struct point size = terminal->character, at = mouse->at;
    if (mouse_is_in_pixels(terminal)) {
        int shift = probe_is(&terminal->probe, "kitty"); /* Kitty counts from 0, others from 1. */
        mouse->pixel = (struct point){at.x + shift, at.y + shift};
        mouse->at = (struct point){mouse->pixel.x / size.x, mouse->pixel.y / size.y};
    } else {
        mouse->pixel = (struct point){at.x * size.x + size.x / 2, at.y * size.y + size.y / 2};
    }
}

bool terminal_read(struct terminal *terminal, struct event *event)
{
    *event = terminal->read_ahead;
    terminal->read_ahead = (struct event){.type = EVENT_NONE};
    if (event->type != EVENT_NONE)
        return true;
    /* An Esc may begin a reply that we are waiting for. Once the reply is overdue, we allow for
     * that only if the terminal has answered before. */
    const struct probe *probe = &terminal->probe;
    const double overdue_wait = 0.3, longest_wait = 2, patience = probe_patience(probe);
    double wait = MAX(patience, probe->unanswered > 0 && probe->answers ? overdue_wait : 0);
    terminal->keyboard.reply_owed = probe->unanswered > 0;
    terminal->keyboard.escape_wait = (int)(MIN(wait, longest_wait) * 1000);
    terminal->keyboard.lagging = terminal->character.x > 0 && patience > 0;
    if (!keyboard_read(&terminal->keyboard, event))
        return false;
    if (event->type == EVENT_MOUSE)
        locate_mouse(terminal, &event->mouse);
    if (event->type == EVENT_REPLY) {
        const char *reply = text_string(&terminal->keyboard.reply);
        probe_hear(&terminal->probe, reply);
        /* Green makes up most of a colour's brightness. */
        if (starts_with(reply, "]11;") && terminal->probe.has_background)
            *event = (struct event){.type = EVENT_BACKGROUND,
                                    .light = (terminal->probe.background & 0xff00) >= 0x8000};
    }
    return true;
}

static bool hung_up(int descriptor)
{
    struct pollfd watched = {.fd = descriptor, .events = POLLIN};
    return poll(&watched, 1, 0) > 0 && watched.revents & (POLLHUP | POLLERR);
}

/* Returns true if the sleep was ended by input from the terminal and nothing else. */
static bool sleep_until(struct terminal *terminal, int descriptor, double deadline)
{
    int keys = fileno(terminal->keys);
    fd_set watched;
    FD_ZERO(&watched);
    FD_SET(keys, &watched);
    FD_SET(descriptor, &watched);
    double seconds = MAX(deadline - seconds_now(), 0);
    struct timespec wait = {(time_t)seconds, (long)((seconds - (double)(time_t)seconds) * 1e9)};
    int ready = pselect(MAX(keys, descriptor) + 1, &watched, NULL, NULL,
                        deadline > 0 ? &wait : NULL, &terminal->waiting_mask);
    return ready == 1 && FD_ISSET(keys, &watched) && !hung_up(keys);
}

static double sooner(double deadline, double other)
{
    return deadline == 0 || (other > 0 && other < deadline) ? other : deadline;
}

/* Reads one event ahead. Returns true if that event only acknowledges a picture, so that no
 * redrawing is needed. */
static bool take_receipt(struct terminal *terminal)
{
    struct event event;
    if (!terminal->up_to_date || !terminal_read(terminal, &event))
        return false;
    terminal->up_to_date = false;
    bool receipt = event.type == EVENT_REPLY && terminal->probe.unanswered == 0;
    if (!receipt)
        terminal->read_ahead = event;
    return receipt;
}

enum waking terminal_wait(struct terminal *terminal, int descriptor, double deadline)
{
    const struct probe *probe = &terminal->probe;
    if (terminal->character.x > 0 && !terminal->up_to_date && probe_patience(probe) > 0)
        deadline = sooner(deadline, seconds_now() + probe_patience(probe));
    while (sleep_until(terminal, descriptor, sooner(deadline, time_to_resend(terminal))))
        if (!take_receipt(terminal))
            break;
    if (asked_to_end || hung_up(fileno(terminal->keys)))
        return WAKE_TO_END;
    return asked_to_suspend ? WAKE_TO_SUSPEND : WAKE_TO_WORK;
}

/* Removes the pictures, and waits for the replies that are due, which the shell would otherwise
 * take for typing. */
static void hand_back(struct terminal *terminal)
{
    if (terminal->graphics.tiles.count > 0)
        terminal_show(terminal, sheet_new(COLS, LINES, terminal->repertoire), &(struct theme){0});
    set_mouse_modes(terminal, MOUSE_OFF);
    int keys = fileno(terminal->keys);
    while (probe_patience(&terminal->probe) > 0 && !hung_up(keys))
        if (!terminal_read(terminal, &(struct event){0}))
            sleep_until(terminal, keys, seconds_now() + probe_patience(&terminal->probe));
    leave_screen();
}

void terminal_close(struct terminal *terminal)
{
    hand_back(terminal);
    delscreen(terminal->screen);
    if (terminal->keys != stdin)
        fclose(terminal->keys);
    text_free(&terminal->keyboard.pasted);
    text_free(&terminal->keyboard.reply);
    sheet_free(&terminal->graphics.shown);
    free(terminal);
}

void terminal_suspend(struct terminal *terminal)
{
    hand_back(terminal);
    asked_to_suspend = false;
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
    window_changed = true; /* A suspended job gets no SIGWINCH. */
}
