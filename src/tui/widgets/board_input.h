/* board_input.h: marking a board, by keys and by mouse, in whichever way suits its slots: numbers,
 * shading or lines. A screen that points to one gets its keys and the mouse. It borrows its
 * board and its game, and starts with the rest zero. */
#ifndef TUI_WIDGETS_BOARD_INPUT_H
#define TUI_WIDGETS_BOARD_INPUT_H

#include "tui/app/app.h"
#include "tui/widgets/board.h"

/* What a number does when it is typed. */
enum tool { TOOL_PEN, TOOL_NOTES, TOOL_CORNER_MARKS, TOOL_COLOUR, TOOL_HIGHLIGHT };

struct board_input {
    struct board *board;
    struct game *game;

    enum tool tool, next_tool; /* If `next_tool` differs, it is used for one entry only. */
    int brush;     /* The colour that the mouse paints; the first, until one is chosen. */
    bool letters;  /* The screen sets this to show A for 10. */
    bool pen;      /* The pen is down, so moving draws a line. */
    bool crossing; /* The next direction key puts a cross on that edge. */

    unsigned typed_revision; /* The game's revision after the last digit. */
    bool typed_a_move;
    enum tool typed_tool;

    struct {
        bool under_way, marked, colours;
        slot_value tool, value; /* The mouse button's mark, and what this drag writes (or UNSET). */
        int edge; /* The edge pressed on, which is marked if the mouse does not move. */
    } drag;
};

extern const struct widget board_input_widget;

void board_input_write(struct board_input *input, slot_value number); /* Uses `next_tool`. */
void board_input_choose(struct board_input *input, enum tool tool);   /* Keeps the tool in use. */
/* Switches to a tool for one entry, or until further notice if it is asked for twice in a row.
 * Asking for the current tool switches to the pen instead. */
void board_input_borrow(struct board_input *input, enum tool tool);

/* Writes where the cursor is, the tool, and the cell's notes. */
void board_input_describe(const struct screen *screen, struct panel *panel);

/* These actions suit any screen that has a board, even while it has no input. */
void board_action_select(struct screen *screen, int direction);
void board_action_pick(struct screen *screen, NO_ARGUMENT);
void board_action_switch_half(struct screen *screen, NO_ARGUMENT);
void board_action_zoom(struct screen *screen, NO_ARGUMENT);

#endif
