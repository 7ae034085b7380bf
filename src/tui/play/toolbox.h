/* toolbox.h: what can be clicked in the panel while playing: the digits or colours, and the tools.
 * It works on its screen's board input, and owns its list of buttons. */
#ifndef TUI_PLAY_TOOLBOX_H
#define TUI_PLAY_TOOLBOX_H

#include "tui/widgets/board_input.h"

enum button_type { BUTTON_NUMBER, BUTTON_TOOL, BUTTON_ACTION };

struct button {
    enum button_type type;
    int value;          /* The number, or the tool. */
    const char *action; /* The name of the control that it runs. */
    struct rect rect;
};

struct toolbox {
    bool open;                   /* The tools are on show, and not only the digits. */
    LIST(struct button) buttons; /* Empty this list before each drawing refills it. */
};

/* Writes any tools, and then the digits that are left to place or, while colouring, the colours. */
void toolbox_write(struct toolbox *toolbox, const struct screen *screen, struct panel *panel);
/* Makes the panel's lines from `first_line` on into a button that opens or closes the tools. */
void toolbox_add_handle(struct toolbox *toolbox, const struct panel *panel, int first_line);

void toolbox_click(const struct toolbox *toolbox, struct screen *screen, struct mouse mouse);

#endif
