/* clue_canvas.h: the shapes that constraints are drawn with, in characters and in print. Like a
 * canvas, it is made for one puzzle, and an implementation puts it first in a struct of its own.
 *
 * Shapes come in the order in which they are listed here. Each returns false if it found no room
 * to show in full. */
#ifndef VIEWS_VARIANTS_CLUE_CANVAS_H
#define VIEWS_VARIANTS_CLUE_CANVAS_H

#include "views/scene.h"

/* Some cells of one constraint, borrowed, and how to draw them. */
struct piece {
    const int *cells;
    int count;
    const struct constraint_look *look;
    enum flag flag;
    clue_id id;
};

/* What a clue reads. */
struct caption {
    struct word text;   /* "17", "24×", "w4", "X", "23↘", or nothing. */
    struct word number; /* Just that of it. */
    value_set digits;   /* If it lists what a cell may hold; else 0. */
    bool overlaps;      /* Its cage lies over another. */
};

struct clue_canvas {
    /* A cage's border. `tint` is from 0, or NOWHERE if it lies over another cage. */
    bool (*border)(struct clue_canvas *canvas, struct piece piece, int tint);
    /* From the centre of each cell to that of the next, and with the look's sign. */
    bool (*path)(struct clue_canvas *canvas, struct piece piece, struct caption caption);
    /* A shape in each cell, which a ring joins up. `letter` tells it from its like, or is 0.
     * With SHAPE_NONE there is only the letter. */
    bool (*emblem)(struct clue_canvas *canvas, struct piece piece, enum shape shape, char letter);
    /* On the side that two cells share, with the look's shape. */
    bool (*edge)(struct clue_canvas *canvas, struct piece piece, struct caption caption);
    /* Where four cells meet: at the top left of `cell`. */
    bool (*corner)(struct clue_canvas *canvas, struct piece piece, int cell,
                   const int_list *digits);
    /* At the top left of the cells. */
    bool (*label)(struct clue_canvas *canvas, struct piece piece, struct caption caption);
    /* Outside the board, a step short of the first cell. */
    bool (*outside)(struct clue_canvas *canvas, struct piece piece, struct offset inward,
                    struct caption caption);

    /* Told of each constraint that did not show in full. It may be NULL. */
    void (*hidden)(struct clue_canvas *canvas, clue_id id);
};

static inline bool piece_has(struct piece piece, int cell)
{
    for (int i = 0; i < piece.count; i++)
        if (piece.cells[i] == cell)
            return true;
    return false;
}

/* A cage that lies over another has its label at the other end. */
static inline int label_cell(struct piece piece, struct caption caption)
{
    int cell = piece.cells[0];
    for (int i = 1; i < piece.count; i++)
        cell = caption.overlaps ? MAX(cell, piece.cells[i]) : MIN(cell, piece.cells[i]);
    return cell;
}

/* Shades differ only in hue, so in print a capital in the corner says which is which. */
static inline bool look_has_initial(const struct constraint_look *look)
{
    return look->shape == SHAPE_SHADE && look->sign[0] >= 'A' && look->sign[0] <= 'Z';
}

#endif
