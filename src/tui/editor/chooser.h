/* chooser.h: a list of things to do to a draft, beside the board as each would leave it. It is a
 * screen of its own over the editor, and owns its options. */
#ifndef TUI_EDITOR_CHOOSER_H
#define TUI_EDITOR_CHOOSER_H

#include "puzzle/puzzle.h"
#include "tui/app/app.h"

struct chooser_option {
    const char *group; /* The heading over neighbouring options that share it, or NULL. */
    struct word label;
    char *detail;           /* Shown while the option is selected; or NULL. */
    struct puzzle *outcome; /* To be shown in place of the draft; or NULL. */
    clue_id subject;        /* A constraint to point out; or 0. */
    bool refused;           /* The option cannot be chosen, and `detail` says why. */
    int value;
    /* Optional slow checks, which run when the option is first selected. */
    void (*examine)(const struct puzzle *draft, struct chooser_option *option);
};

void chooser_refuse(struct chooser_option *option, const struct error *why);

typedef LIST(struct chooser_option) option_list;

/* The reply is called once the editor is on top again. */
typedef void chooser_reply(struct screen *editor, const struct chooser_option *option);

struct chooser_request {
    const char *title;
    option_list options;      /* The chooser takes these over. There must be at least one. */
    struct word *last_chosen; /* The list opens at this label, and stores the new choice here. */
    chooser_reply *reply;
};

void chooser_open(struct screen *editor, struct chooser_request request);

#endif
