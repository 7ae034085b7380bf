#include "tui/terminal/keyboard.h"

#include <curses.h>
#include <limits.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"
#include "tui/terminal/key_codes.h"
#include "tui/terminal/scripts.h"

enum { ESCAPE_WAIT_MS = 25, SEQUENCE_WAIT_MS = 50, FARTHEST = 9999 };

static const struct event no_event = {.type = EVENT_NONE};

void keyboard_start(void)
{
    keypad(stdscr, TRUE);
    key_codes_define();
    timeout(0);
    const char *delay = getenv("ESCDELAY"); /* Curses has read it; its default is a whole second. */
    if (!delay || !parse_number(delay, INT_MAX, &(uint64_t){0}))
        set_escdelay(ESCAPE_WAIT_MS);
}

static void put_back(int code)
{
    if (code != ERR)
        ungetch(code);
}

/* The next byte of something begun, if it lies in the range. Anything else stays to be read. */
static int next_byte(int least, int most)
{
    timeout(MAX(get_escdelay(), SEQUENCE_WAIT_MS));
    int code = getch();
    timeout(0);
    if (code >= least && code <= most)
        return code;
    put_back(code);
    return ERR;
}

/* Printable bytes, up to the first of `ends` and with it. */
static struct word read_until(const char *ends)
{
    struct word word = {""};
    for (int i = 0, byte; i < COUNT_OF(word.text) - 1 && (byte = next_byte(' ', '~')) != ERR; i++) {
        word.text[i] = (char)byte;
        if (strchr(ends, byte))
            break;
    }
    return word;
}

static struct event mouse_event(long code, long x, long y, bool released)
{
    enum { BUTTON = 3, SHIFT = 4, MOTION = 32, WHEEL = 64, SIDE_BUTTON = 128 };
    static const enum direction wheels[] = {NORTH, SOUTH, WEST, EAST};
    if (code & SIDE_BUTTON || (code & WHEEL && released))
        return no_event;
    struct mouse mouse = {
        .action = code & MOTION ? MOUSE_DRAG : MOUSE_PRESS,
        .secondary = (code & BUTTON) != 0,
        .wheel = wheels[(code & BUTTON) | (code & SHIFT ? 2 : 0)],
        .at = {(int)MIN(MAX(x, 1), FARTHEST) - 1, (int)MIN(MAX(y, 1), FARTHEST) - 1},
    };
    if (code & WHEEL)
        mouse.action = MOUSE_WHEEL;
    else if (released || (code & BUTTON) == BUTTON)
        mouse.action = MOUSE_RELEASE;
    return (struct event){.type = EVENT_MOUSE, .mouse = mouse};
}

/* "CODE;X;Y", and M or, for a release, m. */
static struct event read_mouse_report(void)
{
    struct word report = read_until("Mm");
    long numbers[3];
    char *at = report.text, *end = NULL;
    for (int i = 0; i < COUNT_OF(numbers); i++, at = *end ? end + 1 : end)
        numbers[i] = strtol(at, &end, 10);
    return *end ? mouse_event(numbers[0], numbers[1], numbers[2], *end == 'm') : no_event;
}

/* The older form: three bytes, each 32 more than its number, or 0 if that is too large. */
static struct event read_mouse_bytes(void)
{
    long numbers[3];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        int byte = next_byte(0, UCHAR_MAX);
        if (byte == ERR)
            return no_event;
        numbers[i] = byte < ' ' ? FARTHEST : byte - ' ';
    }
    return mouse_event(numbers[0], numbers[1], numbers[2], false);
}

/* "rgb:RRRR/GGGG/BBBB", ended by BEL or by Esc and a backslash. Green is most of brightness. */
static struct event read_background(void)
{
    struct word reply = read_until("");
    if (next_byte('\a', ESCAPE_KEY) == ESCAPE_KEY)
        next_byte('\\', '\\');
    const char *green = strchr(reply.text, '/');
    if (!starts_with(reply.text, "rgb") || !green)
        return no_event;
    return (struct event){.type = EVENT_BACKGROUND, .light = green[1] >= '8'};
}

/* All the bytes of the character that `first` begins. */
static struct word read_character(int first)
{
    const size_t incomplete = (size_t)-2;
    struct word character = {{(char)first}};
    for (size_t length = 1; mbrlen(character.text, length, &(mbstate_t){0}) == incomplete;) {
        int byte = next_byte(SCHAR_MAX + 1, UCHAR_MAX);
        if (byte == ERR)
            break;
        character.text[length++] = (char)byte;
    }
    return character;
}

static struct event read_key(int code)
{
    struct event event = {.type = EVENT_KEY, .key = key_of_code(code)};
    if (event.key == NO_KEY)
        return no_event;
    if (event.key < ARROW_KEYS) {
        struct text ascii = {0};
        event.typed = read_character(event.key);
        text_add_as_ascii(&ascii, event.typed.text);
        event.key = (unsigned char)ascii.bytes[0];
        text_free(&ascii);
    }
    return event;
}

static bool opens_sequence(int code)
{
    return code == '[' || code == 'O' || code == ']';
}

/* Curses did not match this sequence: it came too slowly, or it means nothing here. That is read to
 * its end all the same, lest its digits be taken for moves. Some of rxvt's end in a dollar. */
static int finish_sequence(int opening)
{
    struct word sequence = {{ESCAPE_KEY, (char)opening}};
    for (int i = 2, byte; i < COUNT_OF(sequence.text) - 1 && (byte = next_byte(' ', '~')) != ERR;
         i++) {
        sequence.text[i] = (char)byte;
        int code = key_defined(sequence.text); /* ERR for the start of one that is known. */
        if (code > 0 || (code == 0 && (byte >= '@' || byte == '$')))
            return code;
    }
    return NO_KEY;
}

/* Tells the Esc key from an Esc that opens a sequence, and from one that says that Alt was held
 * with the next key. Nothing is bound to Alt, so that key is dropped. */
static int resolve_escape(void)
{
    int next = getch();
    if (next == ESCAPE_KEY) {
        int third = getch();
        if (opens_sequence(third))
            next = finish_sequence(third);
        else
            put_back(third);
    }
    if (next == ERR || next == ESCAPE_KEY || code_is_report(next)) {
        put_back(next);
        return ESCAPE_KEY;
    }
    if (opens_sequence(next))
        return finish_sequence(next);
    read_key(next);
    return NO_KEY;
}

static struct event read_event(struct keyboard *keyboard, int code)
{
    bool pasting = keyboard->pasting;
    switch (code) {
    case REPORT_MOUSE:
        return read_mouse_report();
    case REPORT_MOUSE_BYTES:
        return read_mouse_bytes();
    case REPORT_BACKGROUND:
        return read_background();
    case REPORT_PASTE:
        keyboard->pasting = true;
        text_clear(&keyboard->pasted);
        return no_event;
    case REPORT_PASTE_END:
        keyboard->pasting = false;
        return pasting
                   ? (struct event){.type = EVENT_PASTE, .pasted = text_string(&keyboard->pasted)}
                   : no_event;
    case ESCAPE_KEY:
        keyboard->pasting = false; /* A way out of a paste whose end was lost. */
        return read_key(code);
    default:
        return read_key(code);
    }
}

bool keyboard_read(struct keyboard *keyboard, struct event *event)
{
    int code = getch();
    if (code == ERR)
        return false;
    *event = read_event(keyboard, code == ESCAPE_KEY ? resolve_escape() : code);
    if (keyboard->pasting && event->type == EVENT_KEY) {
        if (keyboard->pasted.length <= LONGEST_PASTE && !(code == '\n' && keyboard->after_return))
            text_add(&keyboard->pasted, event->typed.text);
        *event = no_event;
    }
    keyboard->after_return = code == '\r';
    return true;
}
