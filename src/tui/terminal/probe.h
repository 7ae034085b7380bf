/* probe.h: asks a terminal what it can do, and notes its replies as they come in among the keys.
 * Each batch of questions ends with one that every terminal answers, so that silence about the rest
 * means no. That last answer also shows that the terminal has caught up with all that was sent. A
 * probe starts as {0}, and owns nothing. */
#ifndef TUI_TERMINAL_PROBE_H
#define TUI_TERMINAL_PROBE_H

#include "base/text.h"
#include "views/rect.h"

#define ASK_BACKGROUND "\033]11;?\033\\"
#define ASK_CHARACTER_SIZE "\033[16t"

enum protocol { PROTOCOL_NONE, PROTOCOL_SIXEL, PROTOCOL_KITTY };

struct probe {
    /* Each of these members is zero until the terminal reports it. */
    struct word name; /* For example "XTerm(379)". */
    bool answers;     /* The terminal has replied at least once. */
    bool sixel, kitty, pixel_mouse, has_background;
    uint32_t background;                   /* 0xRRGGBB. */
    struct point character, largest_sixel; /* In pixels. */
    int sixel_colours;

    int rounds;               /* How many of the two rounds of questions have been asked. */
    int unanswered;           /* How many batches of queries still await a reply. */
    double asked_at, overdue; /* When the last batch went, and when to stop waiting for it. */
    double delay;             /* How many seconds the last answer took. */
};

/* Writes a batch: some questions, or a picture whose arrival should be confirmed. */
void probe_ask(struct probe *probe, const char *batch);
/* Asks the next round of questions about pictures, if one is due. It never waits. */
void probe_continue(struct probe *probe);
/* Records one reply from the terminal, given without its opening Esc or string terminator. */
void probe_hear(struct probe *probe, const char *reply);

double probe_patience(const struct probe *probe); /* Seconds left to wait for an answer, or 0. */
bool probe_is(const struct probe *probe, const char *name); /* `name` may be only a prefix. */
enum protocol probe_protocol(const struct probe *probe);

#endif
