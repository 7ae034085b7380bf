/* keyboard.h: turns the bytes that a terminal sends into events (keys, the mouse, pastes and
 * replies), and names the keys. */
#ifndef TUI_TERMINAL_KEYBOARD_H
#define TUI_TERMINAL_KEYBOARD_H

#include "views/characters/sheet.h"

/* A key is a byte or one of these. Arrows are in the order of enum direction. */
enum {
    NO_KEY = 0,
    TAB_KEY = '\t',
    ENTER_KEY = '\n',
    ESCAPE_KEY = 27,
    BACKSPACE_KEY = 127,
    ARROW_KEYS = 256,
    SHIFT_ARROW_KEYS = ARROW_KEYS + DIRECTIONS,
    CONTROL_ARROW_KEYS = SHIFT_ARROW_KEYS + DIRECTIONS,
    DELETE_KEY = CONTROL_ARROW_KEYS + DIRECTIONS,
    SHIFT_TAB_KEY,
    HOME_KEY,
    END_KEY,
    PAGE_UP_KEY,
    PAGE_DOWN_KEY,
    ANY_DIGIT_KEY, /* This and ANY_CAPITAL_KEY occur only in bindings. */
    ANY_CAPITAL_KEY,
    FUNCTION_KEYS, /* F1 to F12. */
};
#define CONTROL_KEY(letter) ((letter) - 'a' + 1)

/* Keys have names such as "u", "Space", "Shift-Up", "Ctrl-L", "F1" and "0-9". Names of more than
 * one character are read in any letter case. */
struct word key_label(int key);
int key_named(const char *name); /* Returns NO_KEY for an unknown or unusable name. */
/* Returns why a terminal can never send the named key, such as "is the same as Enter", or NULL if
 * there is no such reason. */
const char *key_obstacle(const char *name);

enum mouse_action { MOUSE_PRESS, MOUSE_DRAG, MOUSE_RELEASE, MOUSE_WHEEL };

struct mouse {
    enum mouse_action action;
    bool secondary;       /* Any button but the left. */
    enum direction wheel; /* For MOUSE_WHEEL. */
    struct point at;      /* The column and row under the mouse. */
    struct point pixel;   /* From the window's corner; if unreported, the character's centre. */
};

enum event_type { EVENT_NONE, EVENT_KEY, EVENT_MOUSE, EVENT_PASTE, EVENT_REPLY, EVENT_BACKGROUND };

enum { LONGEST_PASTE = 1 << 20 }; /* A longer paste is cut short. */

struct event {
    enum event_type type;
    int key;           /* A digit of any script arrives as its ASCII digit. */
    struct word typed; /* The key's character as it came, if it has one. */
    struct mouse mouse;
    const char *pasted; /* Lives until the next event is read. */
    bool light;         /* For EVENT_BACKGROUND: the terminal's background is light. */
};

/* The state of the input decoder. It starts as {0}, and owns its text. */
struct keyboard {
    bool pasting;
    bool after_return; /* The last byte was CR, so an LF now is not a second line end. */
    struct text pasted;
    struct text reply; /* An EVENT_REPLY's text, without the opening Esc or a string's ending. */
    /* The caller sets the members below. */
    bool reply_owed; /* A terminal reply is due, so wait for any sequence to finish. */
    int escape_wait; /* How many more milliseconds a lone Esc waits to become a sequence. */
    bool lagging;    /* A picture is on its way, and keys may have piled up while it was written. */
};

void keyboard_start(void); /* Call it once, after curses has started. */
/* Reads an event if one has begun to arrive, and returns false otherwise. */
bool keyboard_read(struct keyboard *keyboard, struct event *event);

/* Adds a string, with ASCII in place of each script's decimal digits and of the full-width forms
 * that Chinese, Japanese and Korean input methods type. All else stays as it is. */
void text_add_as_ascii(struct text *text, const char *string);

#endif
