/* geometry.h: where a kind's slots lie on the grid, and how they are named and reached.
 * Geometries are constants. Only a kind names one; other code asks through the functions of
 * puzzle.h. */
#ifndef PUZZLE_GEOMETRY_H
#define PUZZLE_GEOMETRY_H

#include <stdint.h>

#include "puzzle/grid.h"

/* What a slot holds. It is wide enough for the numbers of the mex table. */
typedef int64_t slot_value;
enum { UNSET = -1 };

struct geometry {
    const char *nouns[2]; /* "cell", "cells" */
    int (*count)(struct size size);
    struct ends (*cells)(struct size size, int slot);
    /* How many slots lie within each cell. They are numbered cell by cell, and the cursor is on one
     * at a time. */
    int parts;
    /* Optional. Returns the letter that tells a slot from the others of its cell, as in r3c4a. */
    char (*letter)(struct size size, int slot);
    /* Optional. The slot that a move out of a cell passes over, or NOWHERE. */
    int (*towards)(struct size size, int cell, enum direction direction);
    bool corners; /* Slots join the corners of cells, not their centres. */
    /* Optional, where a player colours the faces between lines and not the cells. Returns the face
     * nearest to a cell, or NOWHERE. A face has the number of the cell at its top left. */
    int (*face)(struct size size, int cell);
};

extern const struct geometry cell_geometry, half_geometry, edge_geometry;

#endif
