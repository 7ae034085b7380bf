/* hint_display.h: a hint as the player is given it, a little at a time: where to look, then why,
 * then the move. It starts as {0} and owns its hint. */
#ifndef TUI_PLAY_HINT_DISPLAY_H
#define TUI_PLAY_HINT_DISPLAY_H

#include "solver/hint.h"
#include "tui/app/app.h"
#include "views/scene.h"

enum hint_stage { STAGE_NONE, STAGE_AWAITED, STAGE_WHERE, STAGE_REASON };

struct hint_display {
    enum hint_stage stage;
    struct hint hint;
    int inference; /* The inference on show, counted from 1, or 0 for the whole step. */
    int cursor;    /* Where the cursor was when the hint's picture last changed. */
    int presses;   /* How often the hint key was pressed before the hint arrived. */
};

bool hint_display_has_move(const struct hint_display *display);
bool hint_display_has_chain(const struct hint_display *display);
bool hint_display_has_more_steps(const struct hint_display *display); /* Before the next mark. */
/* Returns the cell that the hint is about just now, or NOWHERE. */
int hint_display_cell(const struct hint_display *display, const struct puzzle *puzzle);

void hint_display_overlay(const struct hint_display *display, struct scene *scene);
/* Claims the room that the hint's words need. Call it before drawing the board. */
void hint_display_make_room(const struct hint_display *display, const struct screen *screen,
                            const struct scene *scene, struct frame *frame);
void hint_display_write(const struct hint_display *display, const struct screen *screen,
                        const struct scene *scene, struct panel *panel);

#endif
