/* board_input.h: marking a board, by keys and by mouse, in whichever way suits its slots: numbers,
 * shading or lines. A screen that points to one gets its keys and the mouse. It borrows its
 * board and its game, and starts with the rest zero. */
#ifndef TUI_WIDGETS_BOARD_INPUT_H
#define TUI_WIDGETS_BOARD_INPUT_H

#include "game/play/game.h"
#include "tui/app/app.h"
#include "tui/widgets/board.h"

/* What a number does when it is typed. */
enum tool { TOOL_PEN, TOOL_NOTES, TOOL_CORNER_MARKS, TOOL_COLOUR, TOOL_HIGHLIGHT };

struct board_input {
    struct board *board;
    struct game *game;

    enum tool tool, next_tool; /* The second is for one entry only, where they differ. */
    int brush;     /* The colour that the mouse paints; the first, until one is chosen. */
    bool letters;  /* Set it to have A shown for 10. */
    bool pen;      /* Moving draws. */
    bool crossing; /* The next direction crosses an edge. */

    unsigned typed_revision; /* The game's, after the last digit. */
    bool typed_a_move;
    enum tool typed_tool;

    struct {
        bool under_way, marked, colours;
        slot_value tool, value; /* What the button stands for, and what this drag writes. */
        int edge;               /* Pressed on, to be marked if the mouse does not move. */
    } drag;
};

extern const struct widget board_input_widget;

void board_input_write(struct board_input *input, slot_value number); /* With the next tool. */
void board_input_choose(struct board_input *input, enum tool tool);   /* Until another is chosen. */
/* For one entry; asked for twice, it stays. To ask for the tool in force is to ask for the pen. */
void board_input_borrow(struct board_input *input, enum tool tool);

void board_input_describe(const struct screen *screen,
                          struct panel *panel); /* The cursor and the mode. */
void board_input_describe_briefly(const struct screen *screen,
                                  struct text *line); /* On one line. */

#endif
