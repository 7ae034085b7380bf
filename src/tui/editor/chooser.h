/* chooser.h: a list of things to do to a draft, beside the board as each would leave it. It is a
 * screen of its own over the editor, and owns its options. */
#ifndef TUI_EDITOR_CHOOSER_H
#define TUI_EDITOR_CHOOSER_H

#include "tui/editor/state.h"

struct chooser_option {
    const char *group; /* The heading over neighbouring options that share it, or NULL. */
    struct word label;
    char *detail;                 /* Shown while the option is selected; or NULL. */
    struct puzzle *outcome;       /* To be shown in place of the draft; or NULL. */
    clue_id subject;              /* A constraint to point out; or 0. */
    bool refused;                 /* The option cannot be chosen, and `detail` says why. */
    struct constraint constraint; /* The one to add, if any. */
    struct generator_parameters parameters; /* How to complete the pattern. */
    /* Optional slow checks, which run when the option is first selected. */
    void (*examine)(const struct puzzle *draft, struct chooser_option *option);
};

void chooser_refuse(struct chooser_option *option, const struct error *why);

typedef LIST(struct chooser_option) option_list;

/* The reply is called once the editor is on top again. */
typedef void chooser_reply(struct screen *editor, const struct chooser_option *option);

/* Takes over the options, of which there is at least one. The list opens at the last choice that
 * was made for this purpose. */
void chooser_open(struct screen *editor, enum purpose purpose, option_list options,
                  chooser_reply *reply);

#endif
