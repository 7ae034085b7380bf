/* dialog.h: a question in a box over the screen, answered by a key or by a line of text. A dialog
 * copies the question and the choices. Esc closes it with no reply. */
#ifndef TUI_APP_DIALOG_H
#define TUI_APP_DIALOG_H

#include "tui/app/controls.h"

enum { MOST_CHOICES = 8 };

struct choice {
    int key;
    const char *label;                                /* It is shown after the key: "keep it". */
    void (*act)(struct screen *screen, int argument); /* NULL just to close the dialog. */
    int argument;
};

enum prompt_type {
    ENTER_TEXT,    /* The line ends in a paste become spaces. */
    ENTER_NUMBERS, /* The digits of any script are also turned into ASCII. */
    ENTER_LINES,   /* A paste keeps its line ends. */
};

/* Receives the line that was entered. If it fails, the dialog stays open and shows the error. */
typedef bool line_reply(struct screen *screen, const char *line, struct error *error);

/* The state of the dialog box. It starts as {0}, which means that none is open. */
struct dialog {
    struct screen *screen;
    struct text question;
    struct choice choices[MOST_CHOICES + 1];
    struct rect buttons[MOST_CHOICES];
    line_reply *reply;
    struct text line;
    int after;      /* How many bytes of the line lie after the cursor. */
    bool untouched; /* The default text is unedited, so typing replaces it. */
    enum prompt_type type;
    struct error error;
};

/* Asks a question that one key answers. The choices end with {0}, and Enter takes the first. */
void dialog_ask(struct screen *screen, const struct choice *choices, const char *format, ...)
    PRINTF_LIKE(3, 4);
void dialog_prompt(struct screen *screen, enum prompt_type type, const char *question,
                   const char *offered, line_reply *reply);

/* The app offers each event here first. Returns false if the dialog does not take it. */
bool dialog_handle(struct dialog *dialog, const struct event *event);
void dialog_draw(struct dialog *dialog, struct sheet *sheet);
void dialog_close(struct dialog *dialog);

#define LINK_QUESTION "A link, a game ID or a one-line sudoku:"
#define PLACE_QUESTION "Go to: row, Space, column, Enter"

#endif
