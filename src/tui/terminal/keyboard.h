/* keyboard.h: turns the bytes that a terminal sends into events. Curses must have been started. */
#ifndef TUI_TERMINAL_KEYBOARD_H
#define TUI_TERMINAL_KEYBOARD_H

#include "tui/terminal/event.h"

/* Starts as {0}, and owns its text. */
struct keyboard {
    bool pasting;
    bool after_return; /* A line feed that comes now ends the same line. */
    struct text pasted;
};

void keyboard_start(void); /* Once, before any reading. */
/* Never waits for an event to begin. False when there is nothing more to read. */
bool keyboard_read(struct keyboard *keyboard, struct event *event);

#endif
