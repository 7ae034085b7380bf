#include "tui/terminal/keyboard.h"

#include <curses.h>
#include <limits.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

/* Besides bytes and curses keys, getch returns these codes when a terminal's report begins. */
enum report {
    REPORT_MOUSE = 0x4000,
    REPORT_MOUSE_BYTES,
    REPORT_PASTE,
    REPORT_PASTE_END,
    REPORT_REPLY, /* The reply has been read to its end already. */
};

enum { MOST_SPELLINGS = 4, NO_CODE = INT_MIN };
/* Curses has no codes for Ctrl with an arrow. */
enum { CTRL_CODES = REPORT_MOUSE - DIRECTIONS };

/* The bytes that follow Esc for each key in xterm, PuTTY, rxvt and the Linux console. All are
 * accepted, since most terminals call themselves xterm whichever they send. */
static const struct {
    int code, key;
    const char *label, *spellings[MOST_SPELLINGS];
} known_codes[] = {
    {KEY_UP, ARROW_KEYS + NORTH, "Up", {"[A", "OA"}},
    {KEY_DOWN, ARROW_KEYS + SOUTH, "Down", {"[B", "OB"}},
    {KEY_RIGHT, ARROW_KEYS + EAST, "Right", {"[C", "OC"}},
    {KEY_LEFT, ARROW_KEYS + WEST, "Left", {"[D", "OD"}},
    {KEY_SR, SHIFT_ARROW_KEYS + NORTH, "Shift-Up", {"[1;2A", "O1;2A", "[a"}},
    {KEY_SF, SHIFT_ARROW_KEYS + SOUTH, "Shift-Down", {"[1;2B", "O1;2B", "[b"}},
    {KEY_SRIGHT, SHIFT_ARROW_KEYS + EAST, "Shift-Right", {"[1;2C", "O1;2C", "[c"}},
    {KEY_SLEFT, SHIFT_ARROW_KEYS + WEST, "Shift-Left", {"[1;2D", "O1;2D", "[d"}},
    {CTRL_CODES + NORTH, CONTROL_ARROW_KEYS + NORTH, "Ctrl-Up", {"[1;5A", "O1;5A", "Oa"}},
    {CTRL_CODES + SOUTH, CONTROL_ARROW_KEYS + SOUTH, "Ctrl-Down", {"[1;5B", "O1;5B", "Ob"}},
    {CTRL_CODES + EAST, CONTROL_ARROW_KEYS + EAST, "Ctrl-Right", {"[1;5C", "O1;5C", "Oc"}},
    {CTRL_CODES + WEST, CONTROL_ARROW_KEYS + WEST, "Ctrl-Left", {"[1;5D", "O1;5D", "Od"}},
    {KEY_BTAB, SHIFT_TAB_KEY, "Shift-Tab", {"[Z"}},
    {KEY_BACKSPACE, BACKSPACE_KEY, "Backspace", {0}},
    {'\b', BACKSPACE_KEY, "Backspace", {0}},
    {KEY_ENTER, ENTER_KEY, "Enter", {"OM"}},
    {'\r', ENTER_KEY, "Enter", {0}},
    {KEY_DC, DELETE_KEY, "Del", {"[3~"}},
    {KEY_HOME, HOME_KEY, "Home", {"[H", "OH", "[1~", "[7~"}},
    {KEY_END, END_KEY, "End", {"[F", "OF", "[4~", "[8~"}},
    {KEY_PPAGE, PAGE_UP_KEY, "PgUp", {"[5~"}},
    {KEY_NPAGE, PAGE_DOWN_KEY, "PgDn", {"[6~"}},
    {KEY_F(1), FUNCTION_KEYS, "F1", {"OP", "[P", "[11~", "[[A"}},
    {KEY_F(2), FUNCTION_KEYS + 1, "F2", {"OQ", "[12~", "[[B"}},
    {KEY_F(3), FUNCTION_KEYS + 2, "F3", {"OR", "[13~", "[[C"}},
    {KEY_F(4), FUNCTION_KEYS + 3, "F4", {"OS", "[14~", "[[D"}},
    {KEY_F(5), FUNCTION_KEYS + 4, "F5", {"[15~", "[[E"}},
    {KEY_F(6), FUNCTION_KEYS + 5, "F6", {"[17~"}},
    {KEY_F(7), FUNCTION_KEYS + 6, "F7", {"[18~"}},
    {KEY_F(8), FUNCTION_KEYS + 7, "F8", {"[19~"}},
    {KEY_F(9), FUNCTION_KEYS + 8, "F9", {"[20~"}},
    {KEY_F(10), FUNCTION_KEYS + 9, "F10", {"[21~"}},
    {KEY_F(11), FUNCTION_KEYS + 10, "F11", {"[23~"}},
    {KEY_F(12), FUNCTION_KEYS + 11, "F12", {"[24~"}},
    {KEY_DC, DELETE_KEY, "Delete", {0}},
    {' ', ' ', "Space", {0}},
    {TAB_KEY, TAB_KEY, "Tab", {0}},
    {ESCAPE_KEY, ESCAPE_KEY, "Esc", {0}},
    {NO_CODE, ANY_DIGIT_KEY, "0-9", {0}},
    {NO_CODE, ANY_CAPITAL_KEY, "A-Z", {0}},
    {REPORT_MOUSE, NO_KEY, "", {"[<"}},
    {REPORT_MOUSE_BYTES, NO_KEY, "", {"[M"}},
    {REPORT_PASTE, NO_KEY, "", {"[200~"}},
    {REPORT_PASTE_END, NO_KEY, "", {"[201~"}},
};

struct word key_label(int key)
{
    for (int i = 0; i < COUNT_OF(known_codes); i++)
        if (known_codes[i].key == key)
            return word_format("%s", known_codes[i].label);
    return key < ' ' ? word_format("Ctrl-%c", key + '@') : word_format("%c", key);
}

const char *key_obstacle(const char *name)
{
    static const struct {
        const char *name, *obstacle;
    } taken[] = {
        {"Ctrl-C", "ends the program"},     {"Ctrl-H", "is the same as Backspace"},
        {"Ctrl-I", "is the same as Tab"},   {"Ctrl-J", "is the same as Enter"},
        {"Ctrl-M", "is the same as Enter"}, {"Ctrl-Z", "suspends the program"},
    };
    for (int i = 0; i < COUNT_OF(taken); i++)
        if (strcasecmp(taken[i].name, name) == 0)
            return taken[i].obstacle;
    return NULL;
}

int key_named(const char *name)
{
    if (strlen(name) == 1)
        return name[0] >= ' ' && name[0] <= '~' ? name[0] : NO_KEY;
    for (int i = 0; i < COUNT_OF(known_codes); i++)
        if (strcasecmp(known_codes[i].label, name) == 0)
            return known_codes[i].key;
    for (int key = CONTROL_KEY('a'); key <= CONTROL_KEY('z'); key++)
        if (strcasecmp(key_label(key).text, name) == 0)
            return key_obstacle(name) ? NO_KEY : key;
    return NO_KEY;
}

/* The code point of zero in each script of Unicode's basic plane. Digits 1 to 9 follow each. */
static const wchar_t zeros[] = {
    0x0660, 0x06f0, 0x07c0, 0x0966, 0x09e6, 0x0a66, 0x0ae6, 0x0b66, 0x0be6, 0x0c66, 0x0ce6, 0x0d66,
    0x0de6, 0x0e50, 0x0ed0, 0x0f20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90,
    0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0,
};

/* Returns the ASCII equivalent of a character, or 0 if it has none. */
static char ascii_of(wchar_t character)
{
    enum { WIDE_SPACE = 0x3000, WIDE_EXCLAMATION = 0xff01, WIDE_TILDE = 0xff5e };
    if (character == WIDE_SPACE)
        return ' ';
    if (character >= WIDE_EXCLAMATION && character <= WIDE_TILDE)
        return (char)('!' + character - WIDE_EXCLAMATION);
    for (int i = 0; i < COUNT_OF(zeros); i++)
        if (character >= zeros[i] && character <= zeros[i] + 9)
            return (char)('0' + character - zeros[i]);
    return 0;
}

void text_add_as_ascii(struct text *text, const char *string)
{
    for (const char *start = string; *string; start = string) {
        char ascii = ascii_of((wchar_t)utf8_next(&string));
        text_add_bytes(text, ascii ? &ascii : start, ascii ? 1 : (size_t)(string - start));
    }
}

static int key_of_code(int code)
{
    for (int i = 0; i < COUNT_OF(known_codes); i++)
        if (known_codes[i].code == code)
            return known_codes[i].key;
    return code > 0 && code < KEY_MIN ? code : NO_KEY;
}

enum { ESCAPE_WAIT_MS = 25, SEQUENCE_WAIT_MS = 50, REPLY_WAIT_MS = 10000 };
enum { FARTHEST = 9999, LONGEST_REPLY = 4096 };

static const struct event no_event = {.type = EVENT_NONE};

void keyboard_start(void)
{
    keypad(stdscr, TRUE);
    keyok(KEY_MOUSE, FALSE); /* Curses would merge and reorder the reports of a fast drag. */
    define_key("\177", 0);   /* Byte 127 must stay a byte: it can be part of a mouse report. */
    /* A keypad in application mode sends "*+,-./0123456789" as the letters from j to y. Terminfo
     * names them by their places, and differently for each terminal. */
    for (int character = '*'; character <= '9'; character++)
        define_key(word_format("\033O%c", character - '*' + 'j').text, character);
    /* Registers each escape sequence with curses, unless terminfo gives it to a key that we use. */
    for (int i = 0; i < COUNT_OF(known_codes); i++)
        for (int j = 0; j < MOST_SPELLINGS && known_codes[i].spellings[j]; j++) {
            struct word sequence = word_format("\033%s", known_codes[i].spellings[j]);
            if (key_of_code(key_defined(sequence.text)) == NO_KEY)
                define_key(sequence.text, known_codes[i].code);
        }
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

static int code_within(int milliseconds)
{
    timeout(milliseconds);
    int code = getch();
    timeout(0);
    return code;
}

/* Waits for the next byte of an escape sequence: briefly, unless the terminal owes us a reply. A
 * byte outside `least` to `most` is put back, and ERR is returned. */
static int next_byte(int least, int most, bool owed)
{
    int code = code_within(MAX(get_escdelay(), owed ? REPLY_WAIT_MS : SEQUENCE_WAIT_MS));
    if (code >= least && code <= most)
        return code;
    put_back(code);
    return ERR;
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

/* An SGR mouse report is "CODE;X;Y" followed by M, or by m for a release. */
static struct event read_mouse_report(void)
{
    long numbers[3] = {0};
    for (int i = 0, byte; (byte = next_byte(' ', '~', false)) != ERR;) {
        if (byte == 'M' || byte == 'm')
            return mouse_event(numbers[0], numbers[1], numbers[2], byte == 'm');
        if (byte == ';' && i < 2)
            i++;
        else if (byte == '-') /* A drag has left the window at the top or the left. */
            numbers[i] = -1;
        else if (numbers[i] >= 0)
            numbers[i] = MIN(10 * numbers[i] + byte - '0', FARTHEST);
    }
    return no_event;
}

/* An X10 mouse report is three bytes, each 32 more than its number, or 0 if that is too large. */
static struct event read_mouse_bytes(void)
{
    long numbers[3];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        int byte = next_byte(0, UCHAR_MAX, false);
        if (byte == ERR)
            return no_event;
        numbers[i] = byte < ' ' ? FARTHEST : byte - ' ';
    }
    return mouse_event(numbers[0], numbers[1], numbers[2], false);
}

/* Reads the remaining bytes of the character that `first` begins. */
static struct word read_character(int first)
{
    const size_t incomplete = (size_t)-2;
    struct word character = {{(char)first}};
    for (size_t length = 1; mbrlen(character.text, length, &(mbstate_t){0}) == incomplete;) {
        int byte = next_byte(SCHAR_MAX + 1, UCHAR_MAX, false);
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

static bool opens_string(int code)
{
    return code == ']' || code == 'P' || code == '_';
}

static bool opens_sequence(int code)
{
    return code == '[' || code == 'O' || opens_string(code);
}

/* Reads the rest of a terminal's string reply, which ends with BEL, or with Esc and a backslash.
 * Its second byte distinguishes it from a key that was pressed with Alt. */
static int finish_string(struct text *string, bool owed)
{
    int second = string->bytes[0] == 'P' ? '>' : string->bytes[0] == '_' ? 'G' : '1';
    if (next_byte(second, second, owed) == ERR)
        return NO_KEY;
    text_format(string, "%c", second);
    for (int byte;
         string->length < LONGEST_REPLY && (byte = next_byte(' ', UCHAR_MAX, owed)) != ERR;)
        text_add_bytes(string, &(char){(char)byte}, 1);
    if (next_byte('\a', '\a', false) == ERR && next_byte(ESCAPE_KEY, ESCAPE_KEY, false) != ERR)
        next_byte('\\', '\\', owed);
    return REPORT_REPLY;
}

/* Reads an escape sequence that curses did not match, because it came too slowly, is a reply or is
 * unknown. It is read to its end so that its digits are not taken for moves. Some of rxvt's keys
 * end in a dollar sign. */
static int finish_sequence(struct keyboard *keyboard, int opening)
{
    struct text *sequence = &keyboard->reply;
    bool owed = keyboard->reply_owed;
    text_clear(sequence);
    text_format(sequence, "%c", opening);
    if (opens_string(opening))
        return finish_string(sequence, owed);
    for (int byte; sequence->length < LONGEST_REPLY && (byte = next_byte(' ', '~', owed)) != ERR;) {
        text_format(sequence, "%c", byte);
        /* The code is ERR if the sequence so far is the start of a known key. */
        int code = key_defined(word_format("\033%s", sequence->bytes).text);
        bool reply = starts_with(sequence->bytes, "[?") || (opening == '[' && byte == 't');
        if (reply && byte >= '@')
            return REPORT_REPLY;
        if (!reply && (code > 0 || (code == 0 && (byte >= '@' || byte == '$'))))
            return code;
    }
    return NO_KEY;
}

/* Tells the Esc key from an Esc that opens a sequence, and from one that says that Alt was held
 * with the next key. Nothing is bound to Alt, so that key is dropped, unless the two may
 * have been typed apart while the program was writing. */
static int resolve_escape(struct keyboard *keyboard)
{
    int next = getch();
    bool alone = next == ERR || keyboard->lagging;
    if (next == ERR) {
        next = code_within(keyboard->escape_wait);
    } else if (next == ESCAPE_KEY && !alone) {
        int third = getch();
        if (opens_sequence(third))
            next = finish_sequence(keyboard, third);
        else
            put_back(third);
    }
    if (opens_sequence(next))
        return finish_sequence(keyboard, next);
    if (alone || next == ESCAPE_KEY || next >= REPORT_MOUSE) {
        put_back(next);
        return ESCAPE_KEY;
    }
    read_key(next);
    return NO_KEY;
}

static struct event read_event(struct keyboard *keyboard, int code)
{
    switch (code) {
    case REPORT_MOUSE:
        return read_mouse_report();
    case REPORT_MOUSE_BYTES:
        return read_mouse_bytes();
    case REPORT_REPLY:
        return (struct event){.type = EVENT_REPLY};
    case REPORT_PASTE:
        keyboard->pasting = true;
        text_clear(&keyboard->pasted);
        return no_event;
    case REPORT_PASTE_END:
        if (!keyboard->pasting)
            return no_event;
        keyboard->pasting = false;
        return (struct event){.type = EVENT_PASTE, .pasted = text_string(&keyboard->pasted)};
    default:
        keyboard->pasting &= code != ESCAPE_KEY; /* Esc ends a paste whose end was lost. */
        return read_key(code);
    }
}

bool keyboard_read(struct keyboard *keyboard, struct event *event)
{
    int code = getch();
    if (code == ERR)
        return false;
    *event = read_event(keyboard, code == ESCAPE_KEY ? resolve_escape(keyboard) : code);
    if (keyboard->pasting && event->type == EVENT_KEY) {
        if (keyboard->pasted.length <= LONGEST_PASTE && !(code == '\n' && keyboard->after_return))
            text_add(&keyboard->pasted, event->typed.text);
        *event = no_event;
    }
    keyboard->after_return = code == '\r';
    return true;
}
