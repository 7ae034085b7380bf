/* canvas.h: the few shapes that views draw with. A canvas is made for one puzzle, and places things
 * by its cells and edges. An implementation puts a struct canvas first in a struct of its own.
 *
 * Shapes come from the back to the front: the grid, every line and cross, then cell by cell its
 * shade or ring, its pearl or text, and its flag. */
#ifndef VIEWS_CANVAS_H
#define VIEWS_CANVAS_H

#include "puzzle/position.h"
#include "views/ink.h"

enum grid_style {
    GRID_CELLS,   /* Numbers are written in cells, with heavier grid lines round any boxes. */
    GRID_POINTS,  /* Lines join the centres of cells. */
    GRID_CORNERS, /* Lines join the corners of cells, and clues stand between them. */
};

enum part { PART_WHOLE, PART_FIRST_HALF, PART_SECOND_HALF };

/* A rectangle of cells. */
struct window {
    int top, left;
    struct size size;
};

/* A few characters that show in a legend how the board draws something. */
struct sample {
    struct word text;
    enum ink ink, background;
};

/* Words that describe a board of characters, and what to say instead beside one of pixels. */
struct synonym {
    const char *word, *replacement;
    bool only_if_dark;
};

struct canvas {
    struct window window; /* Nothing is drawn of the cells outside it. */

    void (*grid)(struct canvas *canvas, enum grid_style style);
    void (*line)(struct canvas *canvas, int edge, enum ink ink);
    void (*shade)(struct canvas *canvas, int cell, enum ink ink);
    void (*pearl)(struct canvas *canvas, int cell, bool black, enum ink ink);
    /* The text is digits, or "." for an empty half. The canvas draws what divides two halves. */
    void (*text)(struct canvas *canvas, int cell, enum part part, const char *text, enum ink ink);

    /* These draw the player's working marks. The canvas for print leaves them NULL. */
    void (*cross)(struct canvas *canvas, int edge, enum ink ink);
    void (*ring)(struct canvas *canvas, int cell, enum ink ink);
    void (*flag)(struct canvas *canvas, int cell, enum flag flag);
    /* Writes at most three characters in the space above and to the left of a point. */
    void (*corner)(struct canvas *canvas, int point, const char *text, enum ink ink);
};

#endif
