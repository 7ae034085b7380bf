/* layout.h: where the cells of a board fall among characters, at each size that it can be drawn.
 * A layout borrows its puzzle and owns nothing. */
#ifndef VIEWS_CHARACTERS_LAYOUT_H
#define VIEWS_CHARACTERS_LAYOUT_H

#include "views/characters/sheet.h"
#include "views/variants/forms.h"
#include "views/view.h"

/* The sizes of a cell, from the largest down. The first three are 3, 2 and 1 lines high. Open and
 * compact boards have lines between rows only round boxes, so they do not suit a board with clues
 * on its grid lines. */
enum scale { SCALE_LARGE, SCALE_TALL, SCALE_NORMAL, SCALE_OPEN, SCALE_COMPACT };

/* Cells always have one column between them. Rows have `gap` lines between them if `ruled`, and
 * otherwise only where a box or the board ends. */
struct layout {
    const struct puzzle *puzzle;
    enum grid_style grid;
    enum scale scale;
    int text_width, cell_width, cell_height, gap;
    bool ruled;
    bool noted;     /* The cells have been widened for notes. */
    bool is_grown;  /* Pearls and lines are several characters thick. */
    int margin;     /* The width of the row labels; 0 for no labels at all. */
    int label_rows; /* 1, or 0 to set the columns' labels into the top border. */
    struct space_needed space_needed;
    int outside[DIRECTIONS]; /* On each side, the lines or columns kept for outside clues. */
    struct window window;
    struct point top_left;
};

/* Lays out the whole board with its labels, and with its top left corner at 0, 0. */
struct layout layout_new(const struct scene *scene, enum scale scale);
/* Says whether the layout's scale is suitable for this board, with or without notes on it. */
bool layout_suits(const struct layout *layout, bool notes);
enum scale layout_least_scale(const struct layout *layout);
enum scale layout_least_hint_scale(const struct layout *layout);
/* Widens the cells for notes or long clue texts, keeping the board within `columns`. The actual
 * notes are ignored, so that the board keeps still as the player writes them. */
void layout_widen(struct layout *layout, int columns);
void layout_grow(struct layout *layout); /* Enlarges the pearls, if the scale allows it. */
bool layout_fits(const struct layout *layout, struct rect room);
/* Like layout_fits, but a board one line too tall first moves its labels into its border. */
bool layout_squeeze(struct layout *layout, struct rect room);

int layout_width(const struct layout *layout); /* It includes the labels and borders. */
int layout_height(const struct layout *layout);
struct rect layout_grid(const struct layout *layout); /* It includes borders but no labels. */
struct rect layout_cell(const struct layout *layout, int cell); /* It excludes grid lines. */
/* Returns the rectangle of half a cell: left or right in a one-line cell, else top or bottom. */
struct rect layout_part(const struct layout *layout, int cell, enum part part);
struct point layout_centre(const struct layout *layout, int cell);
struct point layout_point(const struct layout *layout, int point); /* Where lines meet. */
/* Returns where a step from a cell to a neighbour crosses a grid line or a corner. */
struct point layout_crossing(const struct layout *layout, int cell, struct offset step);
/* Returns the cell at a screen position. The gaps to its right and below count as part of it. */
int layout_cell_at(const struct layout *layout, struct point point); /* Or NOWHERE. */
bool layout_shows(const struct layout *layout, int cell);            /* Is it in the window? */
struct word layout_label(const struct layout *layout, bool of_row, int index);

#endif
