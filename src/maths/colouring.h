/* colouring.h: colours for some cells of a square board, with no colour twice in a row or column.
 * The cells are the edges of a bipartite graph of rows and columns, so by König's theorem as many
 * colours are enough as the fullest line has cells. */
#ifndef MATHS_COLOURING_H
#define MATHS_COLOURING_H

#include "base/memory.h"

int colouring_fewest(int side, const int_list *cells);

/* For each cell of the board its colour, from 0, or -1 if it is not listed. Every colour is used;
 * there may be from colouring_fewest up to one for each cell. The caller frees the array. */
int *colouring_find(int side, const int_list *cells, int colours);

#endif
