/* board.h: a board on the screen, with its cursor. It chooses the largest scale that fits, scrolls
 * if none does, and knows what is under the mouse. It borrows its puzzle and owns its selection. */
#ifndef TUI_WIDGETS_BOARD_H
#define TUI_WIDGETS_BOARD_H

#include "tui/app/frame.h"
#include "tui/terminal/keyboard.h"
#include "views/characters/painter.h"

/* How a screen wants its board to be drawn. */
struct board_options {
    bool notes;      /* Leave room for notes, whether or not there are any. */
    bool sets_clues; /* Show the cursor on its cell, and not at its grid point. */
    bool hides_cursor;
};

/* Where a board lies on a terminal that shows pictures. */
struct pixel_layout {
    struct point origin; /* The corner of the first cell, in pixels from the window's corner. */
    int cell;            /* A cell's height in pixels. It is 0 if characters were drawn. */
    int cell_width;      /* A cell's width, as a percentage of its height. */
    int zooms;           /* How many times the player has zoomed. */
};

struct board {
    const struct puzzle *puzzle;
    int cursor, half;
    int point;          /* The cursor's grid point: a cell's centre, or a corner. */
    int_list selection; /* The selected cells in the order added. It is often empty. */
    bool picking;       /* The selection stays while the cursor moves. */

    int64_t typed;   /* The number being typed at the cursor, or UNSET. */
    double typed_at; /* When the last digit was typed, by seconds_now. */
    bool zoomed;     /* The player has chosen the scale. */
    bool roaming;    /* The view has been scrolled by mouse, and ignores the cursor. */
    bool dragging;   /* A button went down on the board, and is held. */

    /* These members record how the board was last drawn. */
    struct board_options options;
    struct layout layout; /* For a board in pixels, only the window is set. */
    struct pixel_layout pixels;
};

/* Makes a board with the cursor on the kind's first cell. Make a new one if the puzzle changes its
 * size; for a copy of the same shape, just set `puzzle`. */
struct board board_new(const struct puzzle *puzzle);
void board_free(struct board *board);

/* Divides the frame and draws a scene of the puzzle, with the board's cursor. */
void board_draw(struct board *board, struct scene *scene, struct board_options options,
                struct frame *frame);
/* Draws a small board with no labels, cut off if need be, as the next lines of a panel. */
void board_preview(const struct scene *scene, struct panel *panel, int most_lines);
/* Steps through the scales, and at last back to the best fit. */
void board_zoom(struct board *board);

bool board_shows(const struct board *board, int cell); /* False if it is scrolled out of sight. */
void board_go(struct board *board, int cell); /* Moves the cursor; deselects unless `picking`. */
void board_move(struct board *board, enum direction direction);
enum stride { STRIDE_BOX, STRIDE_SCREEN, STRIDE_END };
void board_jump(struct board *board, enum direction direction, enum stride stride);
/* Moves to the next or previous unmarked cell, wrapping round. Returns false if there is none. */
bool board_seek_empty(struct board *board, const slot_value *marks, bool forward);
void board_go_to_point(struct board *board, int point);
void board_move_point(struct board *board, enum direction direction);
int board_slot(const struct board *board); /* Returns the slot at the cursor, or NOWHERE. */

/* Lists the selected cells or, if there are none, the cursor's cell. The caller frees the list. */
int_list board_chosen(const struct board *board);
/* Moves the cursor to a cell by straight and diagonal steps, selecting every cell from its start
 * onwards. NOWHERE, or the cursor's own cell, changes nothing. */
void board_extend(struct board *board, int cell);
/* Selects or deselects the cursor's cell. The selection then stays as the cursor moves. */
void board_pick(struct board *board);
void board_deselect(struct board *board);
/* The left button moves the cursor and, dragged, selects; the right one picks cells. */
void board_select_by_mouse(struct board *board, struct mouse mouse);

/* Appends a digit to `typed` and returns true, or starts a new number if that would exceed
 * `largest`. Moving the cursor ends the number, and so does a pause if `largest` is below 100. */
bool board_type(struct board *board, int digit, int64_t largest);
void board_stop_typing(struct board *board);

/* What lies under the mouse. Each member is NOWHERE if there is no such thing there. */
struct hit {
    int cell, half, point;
    int edge; /* The edge between cells. It is set only on a board of lines. */
    int face;
};

struct hit board_hit(const struct board *board, struct mouse mouse);
void board_scroll(struct board *board, enum direction direction);

#endif
